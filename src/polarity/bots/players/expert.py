"""A bot that plays for the win: it rehearses moves of every kind, and weighs where each leads."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from random import Random
from statistics import fmean

from polarity.bots import motions, places
from polarity.bots.judgement.bets import sound_numbers
from polarity.bots.judgement.forecast import fitted_weights
from polarity.bots.opening import BuiltInBot
from polarity.bots.prospects import chance_to_win
from polarity.bots.turn import Move, Turn
from polarity.game.model.actions import Lift, Play
from polarity.game.model.board import Board
from polarity.game.view import View
from polarity.physics.gesture import Gesture
from polarity.rules import turns
from polarity.rules.scoring import scoring_of
from polarity.rules.state import State

TRIALS = 64
"""Whole rehearsals for one move, at most. Counted in trials, a game can be played again."""
CONFIRMATIONS = 12  # rehearsals, each with its own tremor, before a move is trusted
SPOTS_TO_GLIMPSE = 30
CLEAN_IDEAS, DOUBTFUL_IDEAS, CONVERSIONS, DROPS = 10, 3, 5, 4

# Room round a site, in diameters, and the discs that a player with no better one stands to lose.
SAFE_ROOM, NO_ROOM = 2.2, 1.2
CORNERED = 1.0
TIGHT_SPOT = 2.4  # the least room in which it tries to set a tower down


class Expert(BuiltInBot):
    def bet_number(self, view: View, random: Random) -> int:
        if view.scoring.stakes == scoring_of(view.seats).stakes:
            return max(view.scoring.bet_numbers)
        mix = sound_numbers(view.seats, view.rules, view.scoring, fitted_weights())
        return random.choices(list(mix), list(mix.values()))[0]

    def move(self, turn: Turn) -> Lift | Play:
        if turn.situation.duty == "lift" and len(turn.groups()) == 1:
            return turn.action(turn.groups()[0])
        chances = {move: [_rehearsed(turn, move)] for move in islice(_ideas(turn), TRIALS)}
        if turn.situation.duty in ("lean", "lay_base"):
            # Using up the tries is a pass, which puts off the end.
            passed = turns.give_up(turn.state, turn.seat)
            chances[turn.withdrawal()] = [_chance(turn, passed, turn.situation.board)] * TRIALS
        while True:
            best = max(chances, key=lambda move: fmean(chances[move]))
            if len(chances[best]) >= CONFIRMATIONS or turn.trials >= TRIALS:
                return turn.action(best)
            chances[best].append(_rehearsed(turn, best))


def _ideas(turn: Turn) -> Iterator[Move]:
    duty = turn.situation.duty
    if duty == "lift":
        yield from turn.groups()
    elif duty == "lean":
        yield from _screened(turn, turn.leans(blur=0.3))
        yield from islice(turn.conversions(), CONVERSIONS)
        # The next player captures in the other colour, so a drop is a gift to that colour.
        yield from islice(turn.drops(), DROPS if turn.situation.colour != turn.backed else 1)
    else:
        yield from _screened(turn, _open_and_crowding(turn))


def _screened(turn: Turn, ideas: Iterable[Gesture]) -> list[Gesture]:
    clean: list[Gesture] = []
    doubtful: list[Gesture] = []
    for idea in islice(ideas, SPOTS_TO_GLIMPSE):
        (clean if turn.glimpse(idea) else doubtful).append(idea)
        if len(clean) == CLEAN_IDEAS:
            return clean
    return clean + doubtful[:DOUBTFUL_IDEAS]


def _open_and_crowding(turn: Turn) -> Iterator[Gesture]:
    """By turns, the most open spot left and the one nearest to the next player's best site."""
    situation = turn.situation
    disc_set = situation.disc_set
    clearings = places.clearings(situation, turn.random)
    colour = turns.time_out(turn.state, turn.seat).colour or situation.colour
    site = next(places.lean_sites(disc_set, situation.board, colour, turn.random), None)
    crowding = [spot for spot, room in clearings if room >= TIGHT_SPOT]
    if site:
        x, y = motions.towards(site.support.spot, site.bearing, site.stance.pivot)
        crowding.sort(key=lambda spot: (spot[0] - x) ** 2 + (spot[1] - y) ** 2)
    for index, (spot, _) in enumerate(clearings):
        yield motions.lay_flat(disc_set, spot)
        yield from (motions.lay_flat(disc_set, near) for near in crowding[index : index + 1])


def _rehearsed(turn: Turn, move: Move) -> float:
    ruling = turn.rehearse(move)
    state = turn.after(ruling.outcome)
    if ruling.outcome.verdict == "missed":  # Worth no more than never getting it right.
        state = turns.give_up(turn.state, turn.seat)
    return _chance(turn, state, ruling.board)


def _chance(turn: Turn, state: State, board: Board) -> float:
    """To win, allowing for how cramped the board leaves each of the coming turns."""
    burdens, coming = [0.0] * state.sides, state
    for _ in range(min(3, state.sides)):
        if coming.phase != "playing" or coming.seat is None or coming.colour is None:
            break
        site = next(places.lean_sites(turn.view.set, board, coming.colour, turn.random, 0), None)
        cramp = (SAFE_ROOM - site.room) / (SAFE_ROOM - NO_ROOM) if site else 0.0
        burdens[state.side_of(coming.seat)] += CORNERED * min(1.0, max(0.0, cramp))
        if coming.seat == turn.seat and coming.turns == turn.state.turns:
            burdens[state.side_of(turn.seat)] -= 1  # A capture under way: the lean is yet to come.
        coming = turns.time_out(replace(coming, lifted=None), coming.seat)
    swings = [player.swing for player in turn.view.players]
    return chance_to_win(state, turn.seat, swings, burdens)
