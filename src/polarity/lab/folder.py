"""A playtest's or tournament's folder. Each game is saved as it ends, so a run can resume."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from polarity.formats.errors import FormatError
from polarity.formats.json_file import parse_json, validate
from polarity.formats.saving import replace_file
from polarity.formats.text import MEGABYTE, read_limited
from polarity.lab.plan import VERSION, Plan
from polarity.lab.rows import COLUMNS, Row
from polarity.rules.house_rules import DECLARED

PLAN, JOURNAL, RECORDS, LOCK = "settings.json", "games.jsonl", "records", ".lock"
LONGEST_LINE = MEGABYTE  # A game takes a few kilobytes.


def read_plan(folder: Path) -> Plan | None:
    if not (folder / PLAN).exists():
        return None
    what = f"playtest's {PLAN}"
    data = parse_json(read_limited(folder / PLAN, MEGABYTE, what), what)
    version = data.get("version") if isinstance(data, dict) else None
    if type(version) is int and version > VERSION:
        raise FormatError(
            f"the playtest has format version {version}, and this program reads up to {VERSION}: "
            "upgrade it"
        )
    return validate(Plan, data, what)


@contextmanager
def claimed(folder: Path, plan: Plan) -> Iterator[None]:
    """Make the folder this plan's, or check that it is, and keep other runs out of it."""
    _require_same(folder, plan)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / LOCK, timeout=0):
            _require_same(folder, plan)
            replace_file(folder / PLAN, plan.model_dump_json(indent=2).encode() + b"\n")
            (folder / RECORDS).mkdir(exist_ok=True)
            _drop_torn_line(folder / JOURNAL)
            yield
    except Timeout:
        raise FormatError(f"another {plan.kind} is running in {str(folder)!r}") from None
    except OSError as error:
        raise FormatError(f"cannot write in {str(folder)!r}: {error.strerror or error}") from None


def saved_games(folder: Path) -> Iterator[list[Row]]:
    """Each game's rows, in the order the games ended. A line cut short by a kill is no game."""
    if not (folder / JOURNAL).exists():
        return
    with (folder / JOURNAL).open("rb") as journal:
        for number, line in enumerate(journal, 1):
            if line.endswith(b"\n") and line.strip():
                yield _rows_in(line, f"line {number} of {str(folder / JOURNAL)!r}")


def save_game(folder: Path, rows: list[Row], packed_record: bytes) -> None:
    replace_file(record_path(folder, rows[0]["game"]), packed_record)
    with (folder / JOURNAL).open("ab") as journal:
        journal.write(json.dumps(rows, separators=(",", ":")).encode() + b"\n")
        journal.flush()
        os.fsync(journal.fileno())


def record_path(folder: Path, game: int) -> Path:
    return folder / RECORDS / f"{game:06}.json.gz"


def _rows_in(line: bytes, place: str) -> list[Row]:
    try:
        rows: list[Row] = json.loads(line) if len(line) <= LONGEST_LINE else []
        if rows and all(row.keys() >= COLUMNS.keys() for row in rows):
            return rows
    except (ValueError, TypeError, AttributeError, RecursionError):
        pass
    raise FormatError(f"{place} is damaged: delete that line, and its game will be played again")


def _require_same(folder: Path, plan: Plan) -> None:
    if folder.exists() and not folder.is_dir():
        raise FormatError(f"{str(folder)!r} is a file, not a folder")
    earlier = read_plan(folder)
    if earlier is None:
        ours = (JOURNAL, RECORDS, "report.html", "summary.json", "games.parquet")
        if taken := [name for name in ours if (folder / name).exists()]:
            raise FormatError(
                f"{str(folder)!r} is no {plan.kind}, and its {taken[0]} would be lost"
            )
        return
    if earlier.kind != plan.kind:
        raise FormatError(f"{str(folder)!r} holds a {earlier.kind}: use another folder")
    was, now = _flat(earlier), _flat(plan)
    changes = [f"{key} {was[key]}, not {now[key]}" for key in was if was[key] != now[key]]
    if next(saved_games(folder), None):  # A bot that has not finished a game may be repaired.
        changes += [
            f"the bot {bot} has been edited since"
            for bot, digest in plan.bot_code.items()
            if earlier.bot_code.get(bot, digest) != digest
        ]
    if changes:
        raise FormatError(
            f"{str(folder)!r} was made with other settings ({'; '.join(changes)}): "
            "use another folder"
        )


def _flat(plan: Plan) -> dict[str, Any]:
    settings = plan.model_dump(exclude={"rules", "bot_code"})
    rules = {name: plan.rules.value(name, plan.players) for name in DECLARED}
    return {**rules, **settings.pop("set"), **settings, "bots": ",".join(plan.bots)}


def _drop_torn_line(path: Path) -> None:
    if path.exists():
        with path.open("r+b") as journal:
            journal.truncate(sum(len(line) for line in journal if line.endswith(b"\n")))
