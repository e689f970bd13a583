"""The evidence behind the editions, which docs/players/playtest.md reports.

play    plays the games that the plan still lacks. It can be stopped and started again.
left    says how many those are, and what they should cost.
tune    searches the tuning games for the prices and starting points of `balanced`.
report  prints the figures of the other games.
sample  writes the workshop's sample of games.
"""

import argparse
import json
from collections.abc import Sequence
from fnmatch import fnmatch
from pathlib import Path
from statistics import fmean

from edition_study import figures, tuning
from edition_study.games import Run, play_one, saved
from edition_study.plan import BY_NAME, HONEST_RUNS, RUNS, TABLES

from polarity.analysis.workshop.sample import SAMPLE_FILE

SAMPLE_GAMES = 300  # for each edition and table. The workshop scores them all at each change.


def play(runs: Sequence[Run], folder: Path, most: int | None) -> None:
    """Always for the run that is furthest behind, so that any moment is a good one to stop."""
    folder.mkdir(parents=True, exist_ok=True)
    done = {run.name: len(saved(run, folder)) for run in runs}
    while due := [run for run in runs if done[run.name] < min(run.games, most or run.games)]:
        run = min(due, key=lambda run: done[run.name] / run.games)
        play_one(run, done[run.name], folder)
        done[run.name] += 1


def print_what_is_left(runs: Sequence[Run], folder: Path) -> None:
    for run in runs:
        seconds = [game["seconds"] for game in saved(run, folder)]
        left = max(0, run.games - len(seconds))
        cost = f"about {left * fmean(seconds) / 60:.0f}" if seconds else "unknown"
        print(f"{run.name}: {len(seconds)} played, {left} left, {cost} core-minutes")


def write_sample(folder: Path) -> None:
    def counts(names: Sequence[str], players: int) -> list[str]:
        games = [game for name in names for game in saved(BY_NAME[f"{name}-{players}"], folder)]
        return [figures.count_of(game["honest"]).as_text() for game in games[:SAMPLE_GAMES]]

    sample = {name: {n: counts(runs, n) for n in TABLES} for name, runs in HONEST_RUNS.items()}
    SAMPLE_FILE.write_text(json.dumps(sample, indent=0) + "\n", "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("step", choices=("play", "left", "tune", "report", "sample"))
    parser.add_argument("--folder", type=Path, default=Path("playtests/editions"))
    parser.add_argument("--runs", nargs="+", default=["*"], help="names, such as '*-tricks-*'")
    parser.add_argument("--most", type=int, help="the games at which to stop playing a run")
    given = parser.parse_args()
    runs = [run for run in RUNS if any(fnmatch(run.name, pattern) for pattern in given.runs)]
    if not runs:
        parser.error(f"the runs are {', '.join(run.name for run in RUNS)}")
    match given.step:
        case "play":
            play(runs, given.folder, given.most)
        case "left":
            print_what_is_left(runs, given.folder)
        case "tune":
            print(*tuning.lines(given.folder), sep="\n")
        case "report":
            print(*figures.lines(runs, given.folder), sep="\n")
        case "sample":
            write_sample(given.folder)


if __name__ == "__main__":
    main()
