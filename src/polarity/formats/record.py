"""A game as a file. It opens from its outcomes alone, whatever the physics has become."""

import gzip
import io
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, BinaryIO, Literal

from pydantic import ValidationError

from polarity.formats.errors import FormatError
from polarity.formats.json_file import LONGEST_QUOTE, describe, validate
from polarity.formats.json_stream import JsonStream
from polarity.formats.record_detail import Detail, LogWriter
from polarity.formats.text import MEGABYTE, read_limited
from polarity.game.fold.entries import fold
from polarity.game.model.log import Entry, GameState, Setup
from polarity.game.model.values import Model
from polarity.rules.errors import RuleError

FORMAT = "polarity-record"
VERSION = 1
LARGEST_RECORD = 50 * MEGABYTE
MOST_ENTRIES = 200_000  # twice as many as the shortest tries that fit in the largest record
# Each report is kept in memory for undoing. No companion's game has been allowed 34,000 entries.
MOST_COMPANION_ENTRIES = 40_000
MOST_KEYS = 20  # at the top level, past which a file is plainly no record
GZIP_MARK = b"\x1f\x8b"
CLOSING = b"]}"


class Record(Model):
    format: Literal["polarity-record"]
    version: Literal[1]
    setup: Setup
    shortened: bool = False
    """Whether paths were left out to fit the limit, so that it cannot be verified."""
    log: tuple[Entry, ...]


def opening_of(setup: Setup, *, shortened: bool) -> bytes:
    """A record up to its first entry. `CLOSING` follows its last."""
    empty = Record(format="polarity-record", version=1, setup=setup, shortened=shortened, log=())
    return empty.model_dump_json(exclude_none=True).encode().removesuffix(CLOSING)


def write_record(game: GameState, limit: int = LARGEST_RECORD) -> bytes:
    """In the most detail that fits."""
    entries = [entry.model_dump_json(exclude_none=True) for entry in game.log]
    for detail in Detail:
        writer = LogWriter(detail)
        opening = opening_of(game.setup, shortened=detail is Detail.OUTCOMES)
        data = b"".join((opening, writer.write(entries), writer.finish(), CLOSING))
        if len(data) <= limit:
            break
    return data


class RecordReader:
    """A record, plain or gzipped, read entry by entry."""

    def __init__(self, source: Path | BinaryIO) -> None:
        data = read_limited(source, LARGEST_RECORD, "record")
        data = _unpacked(data) if data.startswith(GZIP_MARK) else data
        _check_count(data.count(b'"action"'), MOST_ENTRIES)  # Much sooner than by reading so many.
        self._json = JsonStream(data, "record")
        self._head: dict[str, Any] = {}

    def entries(self) -> Iterator[Entry]:
        stream, head = self._json, self._head
        if stream.peek() != "{":
            stream.value("the top level")
            return
        for key in stream.members():
            if key == "log" and stream.peek() == "[":
                head["log"] = []
                yield from map(self._entry, stream.indexes())
            else:
                head[key] = stream.value(key[:LONGEST_QUOTE])
            if len(head) > MOST_KEYS:
                return
        stream.end()

    def head(self) -> Record:
        """All but the log. Keys may come in any order, so this follows `entries`."""
        if self._head.get("format") != FORMAT:
            raise FormatError(f'this is not a game record: it lacks "format": "{FORMAT}"')
        self._check_version()
        return validate(Record, self._head, "record")

    def _entry(self, index: int) -> Entry:
        _check_count(index + 1, MOST_ENTRIES)
        try:
            return Entry.model_validate(self._json.value(f"log[{index}]"))
        except ValidationError as error:
            self._check_version()
            first = error.errors()[0]
            cause = describe({**first, "loc": ("log", index, *first["loc"])})
            raise FormatError(f"in the record, {cause}") from None

    def _check_version(self) -> None:
        version = self._head.get("version")
        if type(version) is int and version > VERSION:
            raise FormatError(
                f"the record has format version {version}, and this program reads up to "
                f"{VERSION}: upgrade it"
            )


def read_record(source: Path | BinaryIO) -> Record:
    reader = RecordReader(source)
    log = tuple(reader.entries())
    return reader.head().model_copy(update={"log": log})


def game_of(record: Record) -> GameState:
    game = first_state(record.setup, len(record.log))
    return replace(continued(game, record.log), log=record.log)


def first_state(setup: Setup, entries: int) -> GameState:
    if setup.mode == "companion":
        _check_count(entries, MOST_COMPANION_ENTRIES)
    try:
        return GameState.new(setup)
    except RuleError as error:
        raise FormatError(f"in the record, setup: {error}") from None


def continued(game: GameState, entries: Iterable[Entry]) -> GameState:
    """After the next entries of its record, which it does not keep."""
    try:
        for entry in entries:
            game = fold(game, entry)
    except RuleError as error:
        raise FormatError(f"in the record, log[{game.version}]: {error}") from None
    return game


def _check_count(entries: int, most: int) -> None:
    if entries > most:
        raise FormatError(f"the record has more entries than the limit of {most}")


def _unpacked(packed: bytes) -> bytes:
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(packed)) as file:
            data = file.read(LARGEST_RECORD + 1)
    except (OSError, EOFError, zlib.error):
        raise FormatError("the record is gzipped, and damaged or cut short") from None
    return read_limited(io.BytesIO(data), LARGEST_RECORD, "record")
