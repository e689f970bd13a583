"""Which of the puzzles that were found are shipped, and in what order."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from polarity.puzzles.puzzle import GRADES, KINDS, Puzzle, PuzzleKind


def select(found: Sequence[Puzzle], count: int) -> list[Puzzle]:
    """The kinds take turns, and so do the grades of a kind, so that the days differ."""
    return _by_turns(_of_kind(found, kind) for kind in KINDS)[:count]


def _of_kind(found: Sequence[Puzzle], kind: PuzzleKind) -> list[Puzzle]:
    own = [puzzle for puzzle in found if puzzle.position.kind == kind]
    first = KINDS.index(kind) % len(GRADES)  # Or five days in a row would have the same grade.
    grades = (*GRADES[first:], *GRADES[:first])
    return _by_turns([puzzle for puzzle in own if puzzle.grade == grade] for grade in grades)


def _by_turns(lists: Iterable[list[Puzzle]]) -> list[Puzzle]:
    return [puzzle for row in zip_longest(*lists) for puzzle in row if puzzle]
