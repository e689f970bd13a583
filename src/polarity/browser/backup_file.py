"""All that a browser holds, as one file: gzipped lines of JSON, a head and then each game."""

import gzip
import io
import json
import zlib
from collections.abc import Iterator
from typing import Any, Literal

from polarity.formats.errors import FormatError
from polarity.formats.json_file import validate
from polarity.formats.record import GZIP_MARK, LARGEST_RECORD
from polarity.formats.text import MEGABYTE
from polarity.game.model.values import Model
from polarity.rules.errors import BadValueError

FORMAT = "polarity-backup"
VERSION = 1
LONGEST_LINE = 2 * LARGEST_RECORD
LARGEST_BACKUP = 2000 * MEGABYTE  # unpacked


class Head(Model):
    format: Literal["polarity-backup"]
    version: Literal[1]
    games: int
    page: Any
    """What the page remembers. Only the page reads it."""


class StoredGame(Model):
    """Exactly as the database holds it, so that even a game that no longer opens is kept."""

    code: str
    room: str
    log: tuple[str, ...]


def packed(line: Head | StoredGame) -> bytes:
    return f"{line.model_dump_json()}\n".encode()


def read_backup(file: bytes) -> tuple[Head, Iterator[StoredGame]]:
    """The games are read one at a time. Only their end shows that the file is whole."""
    values = _values(file)
    first = next(values, None)
    if not isinstance(first, dict) or first.get("format") != FORMAT:
        raise FormatError(f'this is not a backup: it lacks "format": "{FORMAT}"')
    if type(version := first.get("version")) is int and version > VERSION:
        raise BadValueError(
            "newer_backup",
            f"the backup has format version {version}, and this site reads up to {VERSION}",
        )
    head = validate(Head, first, "backup")
    return head, _games(values, head.games)


def _games(values: Iterator[Any], expected: int) -> Iterator[StoredGame]:
    count = 0
    for value in values:
        if (count := count + 1) > expected:
            break
        yield validate(StoredGame, value, "backup")
    if count != expected:
        raise FormatError(f"the backup should hold {expected} games, and does not")


def _values(file: bytes) -> Iterator[Any]:
    """Safari may unpack the file as it saves it."""
    source, size = io.BytesIO(file), 0
    try:
        with gzip.GzipFile(fileobj=source) if file.startswith(GZIP_MARK) else source as lines:
            while line := lines.readline(LONGEST_LINE + 1):
                if len(line) > LONGEST_LINE or (size := size + len(line)) > LARGEST_BACKUP:
                    raise FormatError("the backup is larger than any that the site writes")
                if line.strip():
                    yield json.loads(line)
    except FormatError:
        raise
    except (OSError, EOFError, zlib.error, ValueError, RecursionError):
        raise FormatError("this is not a backup, or it is damaged or cut short") from None
