"""The pieces on the mat between two tries: what each is, and where."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count, islice
from typing import Literal

from polarity.physics.stack import Stack
from polarity.rules.judging import is_flat
from polarity.rules.pieces import COLOURS, ByColour, Colour, Group, Mat, Tower

RED = 0
"""The red disc's number. The others take the lowest free number as they come in."""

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
    return next((piece for piece in board if disc in piece.discs), None)


def free_numbers(board: Board, how_many: int) -> tuple[int, ...]:
    taken = {disc for stack in stacks_of(board) for disc in stack.discs}
    return tuple(islice((disc for disc in count(RED + 1) if disc not in taken), how_many))


def sort_into_pieces(
    stacks: Iterable[Stack], clusters: Iterable[frozenset[int]], towers: Iterable[Captured]
) -> Board:
    """Name what stands on the mat. A stack is a tower only if it is one of `towers`, upright."""
    by_disc = {stack.discs[0]: stack.rounded() for stack in stacks}
    towers = list(towers)
    pieces = []
    for cluster in sorted(clusters, key=min):
        parts = tuple(by_disc[disc] for disc in sorted(cluster) if disc in by_disc)
        caught = tuple(tower for tower in towers if cluster.issuperset(tower.discs))
        upright = len(parts) == 1 and is_flat(parts[0].tilt)
        if cluster == {RED}:
            pieces.append(Piece("red", parts))
        elif len(cluster) == 1:
            pieces.append(Piece("base" if upright else "leaner", parts))
        elif upright and any(len(tower.discs) == len(cluster) for tower in caught):
            pieces.append(Piece("tower", parts))
        else:
            pieces.append(Piece("group", parts, caught))
    return tuple(pieces)


def census(board: Board) -> Mat:
    """The board as the rules see it."""

    def by_colour(kind: Kind) -> ByColour:
        colours = [piece.colour for piece in board if piece.kind == kind]
        return ByColour(*(colours.count(colour) for colour in COLOURS))

    def towers(piece: Piece) -> tuple[Tower, ...]:
        return tuple(Tower(tower.colour, len(tower.discs)) for tower in piece.towers)

    return Mat(
        bases=by_colour("base"),
        leaners=by_colour("leaner"),
        towers=tuple(towers(piece)[0] for piece in board if piece.kind == "tower"),
        groups=tuple(Group(len(p.discs), towers(p)) for p in board if p.kind == "group"),
    )
