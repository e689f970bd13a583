"""The pieces on the mat between two tries: what each is, and where."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count, islice
from typing import Literal

from polarity.physics.stack import Stack
from polarity.rules.errors import RuleError
from polarity.rules.judging import is_flat
from polarity.rules.pieces import ByColour, Colour, Group, Mat, Tower

RED = 0
"""The red disc's number. The others take the lowest free number as they come in."""

FARTHEST = 10_000  # mm

Kind = Literal["base", "leaner", "tower", "group", "red"]
Spot = tuple[float, float]


@dataclass(frozen=True)
class Captured:
    """A tower's discs, and the colour it scores for."""

    colour: Colour
    discs: tuple[int, ...]


@dataclass(frozen=True)
class Piece:
    kind: Kind
    stacks: tuple[Stack, ...]
    """One, except in a group."""
    caught: tuple[Captured, ...] = ()
    """The towers in a group."""

    @property
    def discs(self) -> frozenset[int]:
        if len(self.stacks) == 1:  # Nearly always, and this is asked very often.
            return self.stacks[0].members
        return frozenset(disc for stack in self.stacks for disc in stack.discs)

    @property
    def colour(self) -> Colour | None:
        return None if self.kind in ("group", "red") else face_of(self.stacks[0])

    @property
    def spot(self) -> Spot:
        return self.stacks[0].spot

    @property
    def towers(self) -> tuple[Captured, ...]:
        if self.kind == "tower":
            return (Captured(face_of(self.stacks[0]), self.stacks[0].discs),)
        return self.caught


Board = tuple[Piece, ...]


def face_of(stack: Stack) -> Colour:
    return "white" if stack.white_up else "black"


def stacks_of(board: Board) -> list[Stack]:
    return [stack for piece in board for stack in piece.stacks]


def piece_with(board: Board, disc: int) -> Piece | None:
    return next((piece for piece in board for stack in piece.stacks if disc in stack.discs), None)


def free_numbers(board: Board, how_many: int) -> tuple[int, ...]:
    taken = {disc for stack in stacks_of(board) for disc in stack.discs}
    return tuple(islice((disc for disc in count(RED + 1) if disc not in taken), how_many))


def sort_into_pieces(
    stacks: Iterable[Stack], clusters: Iterable[frozenset[int]], towers: Iterable[Captured]
) -> Board:
    """Name what stands on the mat. A stack is a tower only if it is one of `towers`, upright."""
    by_disc = {stack.discs[0]: stack.recorded for stack in stacks}
    towers = list(towers)
    pieces = []
    for cluster in sorted(clusters, key=min):
        if len(cluster) == 1:
            [disc] = cluster
            kind: Kind = (
                "red" if disc == RED else "base" if is_flat(by_disc[disc].tilt) else "leaner"
            )
            pieces.append(Piece(kind, (by_disc[disc],)))
            continue
        parts = tuple(by_disc[disc] for disc in sorted(cluster) if disc in by_disc)
        caught = tuple(tower for tower in towers if cluster.issuperset(tower.discs))
        upright = len(parts) == 1 and is_flat(parts[0].tilt)
        if upright and any(len(tower.discs) == len(cluster) for tower in caught):
            pieces.append(Piece("tower", parts))
        else:
            pieces.append(Piece("group", parts, caught))
    return tuple(pieces)


def census(board: Board) -> Mat:
    """The board as the rules see it."""

    def by_colour(kind: Kind) -> ByColour:
        faces = [piece.stacks[0].white_up for piece in board if piece.kind == kind]
        return ByColour(white=faces.count(True), black=faces.count(False))

    def towers(piece: Piece) -> tuple[Tower, ...]:
        return tuple(Tower(tower.colour, len(tower.discs)) for tower in piece.towers)

    return Mat(
        bases=by_colour("base"),
        leaners=by_colour("leaner"),
        towers=tuple(towers(piece)[0] for piece in board if piece.kind == "tower"),
        groups=tuple(Group(len(p.discs), towers(p)) for p in board if p.kind == "group"),
    )


def check_board(board: Board, mat: Mat, discs: int, *, has_red: bool) -> None:
    """Refuse poses, as a record may hold, that are not those of `mat`."""
    stacks = stacks_of(board)
    numbers = [disc for stack in stacks for disc in stack.discs]
    reds = [piece.discs for piece in board if piece.kind == "red"]
    if not all(piece.stacks for piece in board) or not all(stack.discs for stack in stacks):
        problem = "a piece has no disc"
    elif len(set(numbers)) < len(numbers) or not all(RED <= disc <= discs for disc in numbers):
        problem = f"the discs are numbered from {RED} to {discs}, once each"
    elif reds != [{RED}] * has_red:
        problem = "the red disc is on the mat during play, and only then"
    elif any(abs(math.hypot(*stack.axis) - 1) > 0.01 for stack in stacks):
        problem = "an axis is not a unit vector"
    elif any(math.hypot(*stack.centre) > FARTHEST for stack in stacks):
        problem = "a piece is far from the mat"
    elif census(board) != mat or len(numbers) != mat.discs + has_red:
        problem = "the poses and the outcome count different pieces"
    else:
        return
    raise RuleError("impossible_outcome", problem)
