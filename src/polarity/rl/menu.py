"""Numbered actions. Each is a real gesture, and the magnets decide what comes of it."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from itertools import accumulate, product
from random import Random

from polarity.bots import knack, motions, places
from polarity.bots.turn import Turn
from polarity.game.model.actions import ChooseColour, PlaceBet, Play, SeatAction
from polarity.game.model.board import Piece, Spot
from polarity.game.view import View
from polarity.physics.leaning import Stance
from polarity.rules.house_rules import FULL_SET
from polarity.rules.pieces import COLOURS, Colour
from polarity.rules.scoring import scoring_of

BETS = scoring_of(3).bets
"""In the order of their action numbers, which are the same in every game."""
BEARINGS, GRID = 12, 13
CONVERSION_REACH, DROP_HEIGHT = 0.58, 1.7  # diameters

# Where each kind of action begins. A piece is named by its lowest disc, from 1 to 52.
BET, COLOUR, WITHDRAW, LIFT, CONVERT, DROP, LEAN, LAY, ACTIONS = accumulate(
    (0, len(BETS), len(COLOURS), 1, *[FULL_SET] * 3, FULL_SET * BEARINGS, len(COLOURS) * GRID**2)
)

Choice = Callable[[], SeatAction]


def menu(view: View, seat: int) -> dict[int, Choice]:
    """The actions open to a seat that the game is waiting for, by number."""
    may = view.players[seat].may
    if "bet" in may:
        return {
            BET + BETS.index(bet): partial(PlaceBet, colour=bet.colour, number=bet.number)
            for bet in view.scoring.bets
        }
    if "choose_colour" in may:
        return {COLOUR + n: partial(ChooseColour, colour=c) for n, c in enumerate(COLOURS)}
    turn = Turn(view, seat, Random(0))  # Nothing is rehearsed, so nothing is drawn.
    if turn.situation.duty == "lift":
        return {LIFT + _index(group): partial(turn.action, group) for group in turn.groups()}
    choices: dict[int, Choice] = {WITHDRAW: partial(turn.action, turn.withdrawal())}
    for support in places.supports(turn.situation.board, turn.situation.colour):
        choices[DROP + _index(support)] = partial(_drop, turn, support)
    return choices | dict(_leans(turn) if turn.situation.duty == "lean" else _layings(turn))


def _index(piece: Piece) -> int:
    return min(piece.discs) - 1


def _leans(turn: Turn) -> Iterator[tuple[int, Choice]]:
    situation = turn.situation
    for support in places.supports(situation.board, situation.colour):
        if stance := knack.natural_stance(situation.disc_set, len(support.discs)):
            for side in range(BEARINGS):
                lean = partial(_lean, turn, support, side * 360 / BEARINGS, stance)
                yield LEAN + _index(support) * BEARINGS + side, lean
    for piece in situation.board:
        if piece.kind == "leaner":
            yield CONVERT + _index(piece), partial(_convert, turn, piece)


def _layings(turn: Turn) -> Iterator[tuple[int, Choice]]:
    assert turn.view.turn is not None
    circle = turn.view.set.circle
    lines = [circle * ((n + 0.5) / GRID - 0.5) for n in range(GRID)]
    for number, (colour, y, x) in enumerate(product(COLOURS, lines, lines)):
        if colour in turn.view.turn.colours and math.hypot(x, y) <= circle / 2:
            yield LAY + number, partial(_lay, turn, (x, y), colour)


def _lean(turn: Turn, support: Piece, bearing: float, stance: Stance) -> SeatAction:
    return turn.action(turn.lean_at(places.LeanSite(support, bearing, stance, 0)))


def _convert(turn: Turn, leaner: Piece) -> SeatAction:
    alike = leaner.colour == turn.situation.colour
    return turn.action(motions.convert(turn.view.set, leaner.stacks[0], alike, CONVERSION_REACH))


def _drop(turn: Turn, target: Piece) -> SeatAction:
    return turn.action(motions.drop(turn.view.set, target.stacks[0], DROP_HEIGHT))


def _lay(turn: Turn, spot: Spot, colour: Colour) -> SeatAction:
    return Play.of(motions.lay_flat(turn.view.set, spot), colour)
