"""Where the bases go."""

import math
from dataclasses import replace
from itertools import product
from typing import get_args

from polarity.game.model.board import RED, Board, Piece, stacks_of
from polarity.physics.disc_set import DiscSet
from polarity.physics.errors import PhysicsError
from polarity.physics.stack import standing
from polarity.rules.errors import RuleError
from polarity.rules.pieces import RedFace

STABLE = 0.5  # mm that a base may shift when the red disc comes
# Radii of the rings that bases alternate between, in radii of the circle.
ONE_RING, TWO_RINGS = (0.58, 0.58), (0.48, 0.74)


def propose(disc_set: DiscSet, bases: int) -> Board:
    """An even layout, in which a half-turn of the mat exchanges the colours."""
    rings = ONE_RING if bases <= 6 else TWO_RINGS
    pieces = []
    for index in range(bases):
        # Half the count is odd, so the base opposite has the other colour. It takes the same ring.
        radius = rings[index % (bases // 2) % 2] * disc_set.circle / 2
        angle = 2 * math.pi * index / bases
        x, y = radius * math.cos(angle), radius * math.sin(angle)
        stack = standing(disc_set, (index + 1,), x, y, white_up=index % 2 == 0)
        pieces.append(Piece("base", (stack.rounded(),)))
    return tuple(pieces)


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
    for count, face in product((6, 10), get_args(RedFace)):
        if not is_stable(disc_set, with_red(disc_set, propose(disc_set, count), face)):
            raise PhysicsError(
                f"with this set {count} bases will not lie still in a circle of "
                f"{disc_set.circle:g} mm: it needs a larger circle, or more friction",
            )


def is_stable(disc_set: DiscSet, board: Board) -> bool:
    from polarity.physics.world import World

    world = World(disc_set, stacks_of(board))
    if world.gaps():
        return False
    world.settle()
    shifts = zip(world.stacks(), stacks_of(board), strict=False)
    return not world.touched() and all(math.dist(a.centre, b.centre) < STABLE for a, b in shifts)
