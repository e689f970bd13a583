"""From a position to a graded puzzle, by rehearsals."""

from polarity.puzzles.puzzle import Grade, Position, Puzzle
from puzzle_mining.ideas import plausible_lines
from puzzle_mining.rehearsal import solves

FEWEST_LINES = 3
MOST_SOLUTIONS_TRIED = 2
# Shares of the plausible lines that work.
TOO_EASY, HARD = 3 / 4, 1 / 4
# Seeds of the tremor. The tests use others.
SURVEY, SOLUTION_WORKS, OBVIOUS_FAILS = 0, range(1, 11), range(1, 5)


def puzzle_from(position: Position, name: str) -> Puzzle | None:
    """None if nearly anything works, or if nothing works every time."""
    lines = plausible_lines(position)
    if len(lines) < FEWEST_LINES:
        return None
    working = [line for line in lines if solves(position, line, SURVEY)]
    share = len(working) / len(lines)
    if share > TOO_EASY:
        return None
    sure = (
        line
        for line in working[:MOST_SOLUTIONS_TRIED]
        if all(solves(position, line, seed) for seed in SOLUTION_WORKS)
    )
    if (solution := next(sure, None)) is None:
        return None
    obvious = lines[0]
    may_work = obvious in working or any(solves(position, obvious, s) for s in OBVIOUS_FAILS)
    return Puzzle(
        id=name,
        grade=grade_of(share, obvious_may_work=may_work),
        tried=len(lines),
        worked=len(working),
        solution=solution,
        obvious=obvious,
        position=position,
    )


def grade_of(share: float, *, obvious_may_work: bool) -> Grade:
    return "easy" if obvious_may_work else "hard" if share <= HARD else "medium"
