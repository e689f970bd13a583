"""Measures the master's strength, and the chances that it gives against what then happened.

The seeds are not those of the fit. The games are kept in the folder given, so the same command goes
on where it was stopped. After a new fit, use a new folder.
"""

import argparse
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path

import numpy as np
from master_fitting.tables import Table, records_of, stated_in, win_share

from polarity.bots.judgement.forecast import fitted_weights
from polarity.formats.record import game_of, read_record
from polarity.game.model.log import GameState
from polarity.lab import intervals
from polarity.lab.intervals import Figure

RETURN = {"played": "return"}
TABLES = (
    Table("experts", 150, ("master", "expert", "expert"), RETURN),
    Table("short-masters", 150, ("master",) * 3, RETURN | {"discs": 27}, most_rehearsals=8),
)
FIFTHS = 5


def shown(figure: Figure | None) -> str:
    if figure is None:
        return "too few games"
    return f"{figure.value:.1%} ({figure.low:.1%} to {figure.high:.1%})"


def print_strength(table: Table, games: Sequence[GameState]) -> None:
    """Of the master that moves on by one seat with each game."""
    seats = [number % len(table.bots) for number in range(len(games))]
    wins = [win_share(game, seat) for game, seat in zip(games, seats, strict=True)]
    leans, turns = np.array([_leans_and_turns(*each) for each in zip(games, seats, strict=True)]).T
    print(f"{table.name}, {len(games)} games: master wins {shown(intervals.rate(wins))}")
    print(f"  and leans on {shown(intervals.share_of_sums(leans, turns))} of its turns")


def _leans_and_turns(game: GameState, seat: int) -> tuple[int, int]:
    moves = [entry for entry in game.log if entry.action.type in ("play", "lift", "pass")]
    verdicts = [entry.outcome.verdict for entry in moves if entry.seat == seat and entry.outcome]
    movers = [mover for mover, _ in groupby(entry.seat for entry in moves)]
    return verdicts.count("leaned"), movers.count(seat)


def print_calibration(records: Sequence[Path], games: Sequence[GameState]) -> None:
    """A game's moves share one ending, so the intervals count games and not moves."""
    moves, said, won = np.zeros((3, FIFTHS, len(games)))
    for number, (record, game) in enumerate(zip(records, games, strict=True)):
        for seat, chance in stated_in(record):
            cell = min(int(chance * FIFTHS), FIFTHS - 1), number
            moves[cell] += 1
            said[cell] += chance
            won[cell] += win_share(game, seat)
    for fifth in np.flatnonzero(moves.sum(axis=1)):
        print(
            f"  said {said[fifth].sum() / moves[fifth].sum():.1%},"
            f" won {shown(intervals.share_of_sums(won[fifth], moves[fifth]))}:"
            f" {moves[fifth].sum():.0f} moves in {np.count_nonzero(moves[fifth])} games"
        )


def report(table: Table, records: Sequence[Path]) -> None:
    games = [game_of(read_record(record)) for record in records]
    print_strength(table, games)
    print_calibration(records, games)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", default=Path("playtests/master-measured"))
    parser.add_argument("--table", choices=[table.name for table in TABLES], help="only this one")
    parser.add_argument("--games", type=int, help="so many of each, instead of 150")
    arguments = parser.parse_args()
    for table in TABLES:
        if arguments.table in (None, table.name):
            table = replace(table, games=arguments.games or table.games)
            report(table, list(records_of(table, arguments.folder, fitted_weights())))


if __name__ == "__main__":
    main()
