"""The puzzles that come with the game, and which is the day's."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from polarity.puzzles.puzzle import Puzzle

PUZZLES_FILE = Path(__file__).with_name("puzzles.jsonl")


def read_puzzles(path: Path) -> tuple[Puzzle, ...]:
    return tuple(map(Puzzle.model_validate_json, path.read_bytes().splitlines()))


def as_lines(puzzles: Iterable[Puzzle]) -> bytes:
    return "".join(f"{puzzle.model_dump_json()}\n" for puzzle in puzzles).encode()


@cache
def shipped() -> tuple[Puzzle, ...]:
    return read_puzzles(PUZZLES_FILE)


def puzzle_of_day(day: int) -> Puzzle:
    """They come round in the file's order. Days are counted from 1 January 1970."""
    return shipped()[day % len(shipped())]
