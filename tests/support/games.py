"""Games at known stages."""

from functools import cache

from polarity.bots.match import play_match
from polarity.game.acting import act
from polarity.game.model.actions import Approve, Join, PlaceBet
from polarity.game.model.log import GameState, Setup
from polarity.rules.house_rules import HouseRules

NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo")


def seated(players=3, seed=1, tremor=1.0, **rules):
    game = GameState.new(Setup(players=players, seed=seed, rules=HouseRules(**rules)))
    for name in NAMES[:players]:
        game = act(game, None, Join(name=name, tremor=tremor))
    return game


def with_bets(game):
    for seat in range(game.setup.players):
        game = act(game, seat, PlaceBet(colour="white", number=4 + seat % 3))
    return game


def started(**options):
    game = with_bets(seated(**options))
    for seat in range(game.setup.players):
        game = act(game, seat, Approve())
    return game


@cache
def bot_game(players=3, seed=1, discs=21):
    setup = Setup(players=players, seed=seed, rules=HouseRules(discs=discs))
    return play_match(setup, ["steady"] * players)
