"""A game as a file. It opens from its outcomes alone, whatever the physics has become."""

import gzip
import io
import zlib
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO, Literal

from polarity.formats.errors import FormatError
from polarity.formats.json_file import parse_json, validate
from polarity.formats.text import MEGABYTE, read_limited
from polarity.game.fold.entries import fold
from polarity.game.model.actions import Play
from polarity.game.model.log import Entry, GameState, Setup
from polarity.game.model.values import Model
from polarity.rules.errors import RuleError

FORMAT = "polarity-record"
VERSION = 1
LARGEST_RECORD = 50 * MEGABYTE
GZIP_MARK = b"\x1f\x8b"


class Record(Model):
    format: Literal["polarity-record"]
    version: Literal[1]
    setup: Setup
    shortened: bool = False
    """Whether paths, and the poses after misses, were left out to fit the limit."""
    log: tuple[Entry, ...]


def write_record(game: GameState, limit: int = LARGEST_RECORD) -> bytes:
    record = Record(format="polarity-record", version=1, setup=game.setup, log=game.log)
    data = record.model_dump_json(exclude_none=True).encode()
    if len(data) > limit:
        short = record.model_copy(update={"shortened": True, "log": tuple(_shortened(game))})
        data = short.model_dump_json(exclude_none=True).encode()
    return data


def read_record(source: Path | BinaryIO) -> Record:
    """Plain, or gzipped."""
    raw = read_limited(source, LARGEST_RECORD, "record")
    data = parse_json(_unpacked(raw) if raw.startswith(GZIP_MARK) else raw, "record")
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise FormatError(f'this is not a game record: it lacks "format": "{FORMAT}"')
    version = data.get("version")
    if type(version) is int and version > VERSION:
        raise FormatError(
            f"the record has format version {version}, and this program reads up to {VERSION}: "
            "upgrade it"
        )
    return validate(Record, data, "record")


def game_of(record: Record) -> GameState:
    place = "setup"
    try:
        game = GameState.new(record.setup)
        for index, entry in enumerate(record.log):
            place = f"log[{index}]"
            game = fold(game, entry)
    except RuleError as error:
        raise FormatError(f"in the record, {place}: {error}") from None
    return replace(game, log=record.log)


def _unpacked(packed: bytes) -> bytes:
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(packed)) as file:
            data = file.read(LARGEST_RECORD + 1)
    except (OSError, EOFError, zlib.error):
        raise FormatError("the record is gzipped, and damaged or cut short") from None
    return read_limited(io.BytesIO(data), LARGEST_RECORD, "record")


def _shortened(game: GameState) -> list[Entry]:
    entries, mat = [], None
    for entry in game.log:
        action, outcome, board = entry.action, entry.outcome, entry.board
        if isinstance(action, Play):
            action = action.model_copy(update={"path": action.path[-1:], "id": None})
        if outcome and outcome.verdict == "missed" and outcome.mat == mat:
            board = None
        mat = outcome.mat if outcome else mat
        entries.append(entry.model_copy(update={"action": action, "board": board}))
    return entries
