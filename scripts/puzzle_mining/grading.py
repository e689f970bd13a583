"""From a position to a graded puzzle, by rehearsals. The cheapest tests come first."""

from collections.abc import Collection

from polarity.puzzles.puzzle import Grade, Line, Position, Puzzle
from puzzle_mining.clue import gauge_agrees
from puzzle_mining.ideas import plausible_lines
from puzzle_mining.rehearsal import solves

FEWEST_LINES = 3
# Leans are tried in order of promise, so if the first few fail the rest will too.
HOPELESS_LEANS = 4
MOST_SOLUTIONS_TRIED = 2
# Shares of the plausible lines that work.
TOO_EASY, HARD = 3 / 4, 1 / 4
# Seeds of the tremor. The tests use others.
SURVEY, CONFIRMATION = 0, range(1, 11)


def puzzle_from(position: Position, name: str, grades: Collection[Grade]) -> Puzzle | None:
    """None if nearly anything works, if nothing works every time, or if it has another grade."""
    ideas = plausible_lines(position)
    if (obvious := next(ideas, None)) is None:
        return None
    working = [obvious] if solves(position, obvious, SURVEY) else []
    if working and "easy" not in grades:
        return None
    lines = [obvious, *ideas]
    if len(lines) < FEWEST_LINES:
        return None
    most = len(lines) * (HARD if set(grades) == {"hard"} else TOO_EASY)
    for tried, line in enumerate(lines[1:], start=2):
        if solves(position, line, SURVEY):
            working.append(line)
        is_hopeless = position.kind == "lean" and tried == HOPELESS_LEANS and not working
        if is_hopeless or len(working) > most:
            return None
    if (solution := _sure(position, working)) is None:
        return None
    may_work = obvious in working or any(solves(position, obvious, s) for s in CONFIRMATION)
    grade = grade_of(len(working) / len(lines), obvious_may_work=may_work)
    if grade not in grades:
        return None
    return Puzzle(
        id=name,
        grade=grade,
        tried=len(lines),
        worked=len(working),
        solution=solution,
        obvious=obvious,
        position=position,
    )


def grade_of(share: float, *, obvious_may_work: bool) -> Grade:
    return "easy" if obvious_may_work else "hard" if share <= HARD else "medium"


def _sure(position: Position, working: list[Line]) -> Line | None:
    for line in working[:MOST_SOLUTIONS_TRIED]:
        checks = (solves, gauge_agrees)
        if all(check(position, line, seed) for check in checks for seed in CONFIRMATION):
            return line
    return None
