"""Runs that were never played, whose statistics are known beforehand."""

from random import Random

from polarity.lab.rows import COLUMNS
from polarity.lab.runs import Conditions, run_of
from polarity.physics.disc_set import DiscSet
from polarity.rules.house_rules import HouseRules
from polarity.rules.pieces import ByColour
from polarity.rules.ranking import Finisher, rank
from polarity.rules.scoring import scoring_of


def made_up(games, ending, *, bots=("steady",) * 3, turns=40, seed=0, **rules):
    """`ending(random)` gives white, black and the hands in turn order. Bets are random."""
    random, players = Random(seed), len(bots)
    scoring = scoring_of(players, HouseRules(**rules))

    def rows(game):
        white, black, hands = ending(random)
        finishers = [
            Finisher(str(s), hand, random.choice(scoring.bets)) for s, hand in enumerate(hands)
        ]
        result = rank(finishers, ByColour(white, black), scoring)
        shared = {"game": game, "players": players, "white": white, "black": black}
        shared |= {"turns": turns + game % 3 - 1, "leans": 30, "end": "empty_hand"}
        shared |= {"first_colour": ("white", "black")[game % 2], "largest_tower": 5}
        return [
            dict.fromkeys(COLUMNS)
            | shared
            | {"seat": seat, "position": seat, "bot": bots[seat], "hand": player.hand}
            | {"score": player.score, "rank": player.rank, "eliminated": False}
            | {"win": (player.rank == 1) / len(result.winners), "went_out": player.hand == 0}
            | {"bet_colour": player.bet.colour, "bet_number": player.bet.number}
            for seat, player in enumerate(result.players)
        ]

    conditions = Conditions(players, tuple(sorted(bots)), HouseRules(**rules), DiscSet(), 1.0)
    return run_of(conditions, map(rows, range(games)))


def coin_toss(players=3):
    """One colour has all the towers, and the hands are equal: only the bets count."""
    return lambda random: (*random.sample([20, 0], 2), (1,) * players)


def first_goes_out(_):
    """The colours are level, so the bets count for nothing."""
    return 8, 8, (0, 2, 5)
