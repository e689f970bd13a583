"""Finds puzzles in games between bots, and rewrites the file of those that are shipped.

What each game gave is kept in the folder given, so the same command goes on where it was stopped.
Empty that folder after a change to the physics, the bots or the mining.
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from puzzle_mining.grading import puzzle_from
from puzzle_mining.positions import promising, turns_of_game
from puzzle_mining.selection import Wanted, select, still_wanted

from polarity.formats.saving import replace_file
from polarity.puzzles.collection import PUZZLES_FILE, as_lines, read_puzzles
from polarity.puzzles.puzzle import GRADES, KINDS, Puzzle

POSITIONS_TRIED = 15  # of each kind, in one game


def puzzles_in_game(seed: int, wanted: Wanted) -> Iterator[Puzzle]:
    """At most one of each kind, since the positions of a game are much alike."""
    turns = turns_of_game(seed)
    for kind, grades in wanted.items():
        positions = islice(promising(turns, kind), POSITIONS_TRIED)
        puzzles = (puzzle_from(position, f"{kind}-{seed}", grades) for position in positions)
        yield from islice(filter(None, puzzles), 1)


def mined(folder: Path, seed: int, wanted: Wanted) -> tuple[Puzzle, ...]:
    path = folder / f"game-{seed:04}.jsonl"
    if not path.exists():
        start, puzzles = time.process_time(), list(puzzles_in_game(seed, wanted))
        replace_file(path, as_lines(puzzles))
        names = ", ".join(f"{p.id} ({p.grade}, {p.worked} of {p.tried})" for p in puzzles)
        print(f"Game {seed}, {time.process_time() - start:.0f} s: {names or 'none'}", flush=True)
    return read_puzzles(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", default=Path("playtests/puzzles"))
    parser.add_argument("--games", type=int, default=69, help="the most games to search")
    parser.add_argument("--count", type=int, default=100, help="the most puzzles to ship")
    parser.add_argument("--out", type=Path, default=PUZZLES_FILE)
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    found: list[Puzzle] = []
    for seed in range(1, arguments.games + 1):
        if wanted := still_wanted(found, arguments.count):
            found += mined(arguments.folder, seed, wanted)
    if not (chosen := select(found, max(0, arguments.count))):
        parser.exit(1, f"No puzzle was chosen, so {arguments.out} is unchanged.\n")
    replace_file(arguments.out, as_lines(chosen))
    sorts = Counter((puzzle.position.kind, puzzle.grade) for puzzle in chosen)
    for kind in KINDS:
        print(f"{kind}: " + ", ".join(f"{sorts[kind, grade]} {grade}" for grade in GRADES))
    print(f"{len(chosen)} of {len(found)} puzzles: {arguments.out}")


if __name__ == "__main__":
    main()
