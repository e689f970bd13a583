"""Where the bases go."""

import math
from dataclasses import replace
from functools import lru_cache
from typing import get_args

from polarity.game.model.board import RED, Board, Piece, stacks_of
from polarity.physics.disc_set import DiscSet
from polarity.physics.errors import PhysicsError, WorkLimitError
from polarity.physics.stack import standing
from polarity.rules.deal import deal
from polarity.rules.errors import BadValueError, RuleError
from polarity.rules.pieces import Colour, RedFace
from polarity.rules.seats import PLAYER_COUNTS

STABLE = 0.5  # mm that a base may shift when the red disc comes
# The radii of rings of bases, in radii of the circle.
ONE_RING, STAGGERED_RINGS, INNER_RING, OUTER_RING = 0.58, (0.48, 0.74), 0.45, 0.8
STAGGERED_COUNT = 10  # Fewer bases than this lie in one ring, and more in two.


def propose(disc_set: DiscSet, bases: int, odd: Colour | None = None) -> Board:
    """An even layout that is fair: turning or mirroring the mat exchanges the colours.

    If the total is odd, the last base shows `odd`, and lies on the line of the mirror.
    """
    pieces = []
    for index, (radius, angle) in enumerate(_places(bases)):
        distance = radius * disc_set.circle / 2
        x, y = distance * math.cos(angle), distance * math.sin(angle)
        white_up = odd == "white" if odd and index == bases - 1 else index % 2 == 0
        stack = standing(disc_set, (index + 1,), x, y, white_up=white_up)
        pieces.append(Piece("base", (stack.rounded(),)))
    return tuple(pieces)


def _places(bases: int) -> list[tuple[float, float]]:
    """Each base's radius and angle. The colours alternate along the list."""
    if bases < STAGGERED_COUNT:
        return [(ONE_RING, 2 * math.pi * index / bases) for index in range(bases)]
    if bases == STAGGERED_COUNT:  # The base opposite has the other colour, and takes the same ring.
        return [
            (STAGGERED_RINGS[index % (bases // 2) % 2], 2 * math.pi * index / bases)
            for index in range(bases)
        ]
    inner = 2 * (bases // 5)
    return _mirrored_ring(INNER_RING, inner) + _mirrored_ring(OUTER_RING, bases - inner)


def _mirrored_ring(radius: float, bases: int) -> list[tuple[float, float]]:
    """Even about the x axis, on which an odd ring has its last base."""
    first = 1 if bases % 2 else 0.5
    return [(radius, 2 * math.pi * (first + index) / bases) for index in range(bases)]


def with_red(disc_set: DiscSet, board: Board, face: RedFace) -> Board:
    red = standing(disc_set, (RED,), 0, 0, white_up=face == "+")
    return (Piece("red", (red.rounded(),)), *board)


def move(disc_set: DiscSet, board: Board, base: Piece, x: float, y: float) -> Board:
    stack = base.stacks[0]
    stack = replace(stack, centre=(x, y, stack.centre[2])).rounded()
    if stack.is_out(disc_set):
        raise RuleError("base_outside", "a base must be inside the circle")
    board = tuple(Piece("base", (stack,)) if piece == base else piece for piece in board)
    if not all(is_stable(disc_set, with_red(disc_set, board, face)) for face in ("+", "-")):
        raise RuleError(
            "base_unstable", "a base would not stay still there: it is too near another or the dot"
        )
    return board


def check_set(disc_set: DiscSet) -> None:
    """Refuse a set with which a game could not begin."""
    for count in sorted({deal(players).bases for players in PLAYER_COUNTS}):
        if not lie_still(disc_set, count):
            raise PhysicsError(
                f"with this set {count} bases will not lie still in a circle of "
                f"{disc_set.circle:g} mm: it needs a larger circle, or more friction",
            )


def check_room_for(disc_set: DiscSet, count: int) -> None:
    if not lie_still(disc_set, count):
        raise BadValueError(
            "bad_rule", f"with this set {count} bases will not lie still: use fewer"
        )


@lru_cache(maxsize=64)
def lie_still(disc_set: DiscSet, count: int) -> bool:
    """Whether the proposed layout is stable under either face of the red disc."""
    # An odd base's two colours give mirror images, so one of them is enough.
    board = propose(disc_set, count, "white" if count % 2 else None)
    return all(is_stable(disc_set, with_red(disc_set, board, face)) for face in get_args(RedFace))


def is_stable(disc_set: DiscSet, board: Board) -> bool:
    from polarity.physics.world import World

    world = World(disc_set, stacks_of(board))
    if world.gaps():
        return False
    try:
        world.settle()
    except WorkLimitError:
        return False
    shifts = zip(world.stacks(), stacks_of(board), strict=False)
    return not world.touched() and all(math.dist(a.centre, b.centre) < STABLE for a, b in shifts)
