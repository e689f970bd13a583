"""Fits the master's judgement to games that it plays, and rewrites its file of weights.

Each round is played with the weights of the round before, and the first with rough guesses. The
games are kept in the folder given, so the same command goes on where it was stopped.
"""

import argparse
import json
from dataclasses import asdict, replace
from pathlib import Path

from master_fitting.examples import example_in
from master_fitting.fit import STARTING, fit
from master_fitting.tables import Table, records_of

from polarity.bots.judgement.forecast import WEIGHTS_FILE
from polarity.rules.editions import changes_of

QUICK = 8  # rehearsals a move: many quick games teach more than a few careful ones
RETURN = {"played": "return"}
CLEAN = changes_of("clean", 3)
SHORT = {"discs": 27}  # A crowded mat is slow to simulate, so most games have half the discs.
THREE = ("master",) * 3
TABLES = (
    Table("short", 15, THREE, RETURN | SHORT),
    Table("short-stay", 6, THREE, SHORT),
    Table("short-experts", 6, ("master", "expert", "expert"), RETURN | SHORT),
    Table("short-five", 3, ("master",) * 5, RETURN | {"discs": 30}),
    Table("short-two", 3, ("master",) * 2, {"discs": 24}),
    Table("steadies", 3, ("master", "steady", "steady"), RETURN),
    Table("whole", 4, THREE, RETURN),
    Table("short-clean", 15, THREE, CLEAN | SHORT),
    Table("short-clean-five", 3, ("master",) * 5, CLEAN | {"discs": 30}),
    Table("whole-clean", 4, THREE, CLEAN),
)
"""The games of one round. To fit the master to other rules, add a table for them."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", default=Path("playtests/master"))
    parser.add_argument("--rounds", type=int, choices=range(1, 10), default=2)
    arguments = parser.parse_args()
    weights, records = STARTING, list[Path]()
    for number in range(1, arguments.rounds + 1):
        for table in TABLES:
            table = replace(table, name=f"fit-{number}-{table.name}", most_rehearsals=QUICK)
            records += records_of(table, arguments.folder, weights)
            print(f"{table.name}: {table.games} games", flush=True)
        examples = [example for example in map(example_in, records) if example]
        weights = fit(examples)
    fitted = {"games": len(examples), "weights": asdict(weights)}
    WEIGHTS_FILE.write_text(json.dumps(fitted, indent=2) + "\n", "utf-8")
    print(f"Fitted to {len(examples)} games: {WEIGHTS_FILE}")


if __name__ == "__main__":
    main()
