"""The shipped puzzles, as parameters of a test."""

import pytest

from polarity.puzzles.collection import shipped

FIRST_OF_KIND = {puzzle.position.kind: puzzle for puzzle in reversed(shipped())}
# Seeds of the tremor that the mining never uses.
FRESH_TREMORS = range(1000, 1005)
MOST_OF_THEM = 3


def each_puzzle(wanted=lambda puzzle: True, quick=None):
    """All but the `quick` ones are marked `full`. By default, those are the first of each kind."""
    quick = FIRST_OF_KIND.values() if quick is None else quick
    return pytest.mark.parametrize(
        "puzzle",
        [
            pytest.param(puzzle, id=puzzle.id, marks=() if puzzle in quick else pytest.mark.full)
            for puzzle in shipped()
            if wanted(puzzle)
        ],
    )
