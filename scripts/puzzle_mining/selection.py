"""Which of the puzzles that were found are shipped, and in what order."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import zip_longest

from polarity.puzzles.puzzle import GRADES, KINDS, Grade, Puzzle, PuzzleKind

Wanted = dict[PuzzleKind, list[Grade]]

SPARE = 1.2  # The common sorts make up for those that stay rare.


def still_wanted(found: Sequence[Puzzle], count: int) -> Wanted:
    """The grades of each kind that do not have their share yet."""
    share = math.ceil(SPARE * count / (len(KINDS) * len(GRADES)))
    have = Counter((puzzle.position.kind, puzzle.grade) for puzzle in found)
    short = {kind: [grade for grade in GRADES if have[kind, grade] < share] for kind in KINDS}
    return {kind: grades for kind, grades in short.items() if grades}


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
