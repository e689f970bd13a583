"""What the master notices of a position."""

import math
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from polarity.bots import places
from polarity.game.model.board import Board
from polarity.physics.disc_set import DiscSet
from polarity.rules import turns
from polarity.rules.house_rules import HouseRules
from polarity.rules.pieces import COLOURS, Colour
from polarity.rules.state import State

Numbers = NDArray[np.float64]
Style = Literal["casual", "keen", "master"]
"""A casual player bets at random, and makes no fault on purpose."""

SIGN: dict[Colour, int] = {"white": 1, "black": -1}
LEANING_REACH = 2.2  # diameters from a tower, within which a leaner can be knocked onto it


class Position(NamedTuple):
    """Colours are signs. The arrays follow `sides`."""

    sides: list[int]
    """Those still playing, in the order of their coming turns."""
    hands: Numbers
    keen: Numbers
    """1 for a side that makes faults on purpose, as masters do too."""
    masters: Numbers
    colours: Numbers
    """Of the turns of the next two rounds."""
    room: Numbers
    """In diameters, round the best place to lean in the side's next colour."""
    tallest: Numbers
    """The tallest tower of that colour."""
    exposed: Numbers
    """The tallest that has a leaner beside it."""
    gap: int
    """Discs in standing white towers, less those in black ones."""
    towers: int
    to_capture: int
    turns_allowed: int
    variant: bool
    rules: HouseRules


def style_of(bot: str | None) -> Style:
    """People, and bots that it does not know, are taken to be keen."""
    if bot == "master":
        return "master"
    return "casual" if bot in ("novice", "steady") else "keen"


def position_of(state: State, board: Board, disc_set: DiscSet, styles: Sequence[Style]) -> Position:
    """`styles` are by seat."""
    count = state.sides - len(state.eliminated)
    seats, colours = _coming_turns(state, 2 * count)
    by_colour = {colour: _prospects(board, disc_set, colour) for colour in COLOURS}
    room, tallest, exposed = np.array([by_colour[colour] for colour in colours[:count]]).T
    seats, mat = seats[:count], state.scoring_mat
    return Position(
        sides=[state.side_of(seat) for seat in seats],
        hands=np.array([state.hand_of(seat) for seat in seats], float),
        keen=np.array([styles[seat] != "casual" for seat in seats], float),
        masters=np.array([styles[seat] == "master" for seat in seats], float),
        colours=np.array([SIGN[colour] for colour in colours], float),
        room=room,
        tallest=tallest,
        exposed=exposed,
        gap=sum(SIGN[tower.colour] * tower.size for tower in mat.towers),
        towers=mat.tower_discs.total,
        to_capture=sum(group.size for group in mat.groups),
        turns_allowed=turns.TURN_LIMIT - state.turns,
        variant=state.variant,
        rules=state.rules,
    )


def _coming_turns(state: State, count: int) -> tuple[list[int], list[Colour]]:
    """If nobody went out, or lost for want of a base."""
    seats, colours = [], []
    state = replace(state, lifted=None, turns=0, hands=(1,) * state.sides)
    for _ in range(count):
        assert state.seat is not None
        assert state.colour is not None
        seats.append(state.seat)
        colours.append(state.colour)
        state = turns.time_out(replace(state, phase="playing"), state.seat)
    return seats, colours


def _prospects(board: Board, disc_set: DiscSet, colour: Colour) -> tuple[float, int, int]:
    supports = places.supports(board, colour)
    site = next(places.lean_sites(disc_set, board, colour, Random(0), blur=0), None)
    # With no support at all, the turn is to lay a new base, which is easy.
    room = site.room if site else 0.0 if supports else places.AMPLE_ROOM
    towers = [piece for piece in supports if piece.kind == "tower"]
    leaners = [piece.spot for piece in board if piece.kind == "leaner"]
    reach = LEANING_REACH * disc_set.diameter
    exposed = [t for t in towers if any(math.dist(t.spot, spot) < reach for spot in leaners)]
    tallest, tallest_exposed = (
        max((len(tower.discs) for tower in some), default=0) for some in (towers, exposed)
    )
    return room, tallest, tallest_exposed
