"""From a file to text, however it was saved."""

import math
from pathlib import Path
from typing import BinaryIO, NamedTuple

import charset_normalizer

from polarity.formats.errors import FormatError

MEGABYTE = 1_000_000

_UNICODE = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"]
_LEGACY = ["cp1252", "mac_roman"]


class Decoded(NamedTuple):
    text: str
    is_unicode: bool
    """If not, accents may be wrong: a few lines do not always tell Windows from Mac."""


def read_limited(source: Path | BinaryIO, limit: int, what: str) -> bytes:
    """All of `source`, if that is at most `limit` bytes. `what` is a noun, as "score sheet"."""
    subject = f"the {what} {str(source)!r}" if isinstance(source, Path) else f"the {what}"
    try:
        if not isinstance(source, Path):
            data = source.read(limit + 1)
        elif source.is_dir():
            raise FormatError(f"{subject} is a folder, not a file")
        else:
            with source.open("rb") as file:
                data = file.read(limit + 1)
    except FileNotFoundError:
        raise FormatError(f"{subject} does not exist") from None
    except OSError as error:
        raise FormatError(f"{subject} cannot be read: {error.strerror or error}") from None
    if len(data) > limit:
        size = f"{limit / MEGABYTE:g} MB" if limit >= MEGABYTE else f"{limit} bytes"
        raise FormatError(f"{subject} is larger than the limit of {size}")
    return data


def decode(data: bytes, what: str) -> Decoded:
    """Unicode, Windows-1252 or Mac Roman, without its byte-order mark."""
    # The library would otherwise reject, or rank lower, the true reading of names full of symbols.
    readings = charset_normalizer.from_bytes(
        data, cp_isolation=_UNICODE + _LEGACY, threshold=math.inf, preemptive_behaviour=False
    )
    for reading in sorted(readings, key=lambda reading: reading.encoding != "utf_8"):
        if "\0" not in (text := str(reading)):
            return Decoded(text.lstrip("\ufeff"), reading.encoding not in _LEGACY)
    raise FormatError(f"the {what} is not text in Unicode, Windows-1252 or Mac Roman")


def decode_text(data: bytes, what: str) -> str:
    return decode(data, what).text
