"""Whether a playtest's saved games are still those that this program would play.

Two of them are played again. Unlike a version number, that cannot be forgotten, and unlike a
digest of the source, it takes no notice of a change that alters no game.
"""

import io
from collections.abc import Callable
from pathlib import Path

from polarity.formats.errors import FormatError
from polarity.formats.record import Record, read_record
from polarity.lab.folder import record_path, saved_games
from polarity.lab.plan import Plan
from polarity.lab.pools import play_one
from polarity.lab.rows import Row
from polarity.lab.worker import Worker


def warn_of_drift(folder: Path, plan: Plan, worker: Worker, warn: Callable[[str], None]) -> None:
    for rows in _first_and_latest(folder):
        if not _plays_the_same(folder, plan, rows, worker):
            warn(
                f"game {rows[0]['game']} no longer plays as it was saved: the bots, the physics or "
                "the kind of processor have changed. The old games will be counted with any "
                "new ones; use another folder to keep them apart"
            )
            return


def _first_and_latest(folder: Path) -> list[list[Row]]:
    kept: list[list[Row]] = []
    for rows in saved_games(folder):
        kept[1:] = [rows]
    return kept


def _plays_the_same(folder: Path, plan: Plan, saved: list[Row], worker: Worker) -> bool:
    number = saved[0]["game"]
    rows, record = play_one(plan, number, worker)
    if rows != saved:
        return False
    try:
        earlier = read_record(record_path(folder, number))
    except FormatError:  # The report does not need the records, so they may have been deleted.
        return True
    return _moves(earlier) == _moves(read_record(io.BytesIO(record)))


def _moves(record: Record) -> list[object]:
    """Bots aim by where the discs lie, so their moves follow any change in the physics too."""
    return [entry.action for entry in record.log]
