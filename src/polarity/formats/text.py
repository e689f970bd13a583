"""From a file to text, however it was saved."""

import codecs
from pathlib import Path
from typing import BinaryIO

from polarity.formats.errors import FormatError

MEGABYTE = 1_000_000

# UTF-32 comes first because its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)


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


def decode_text(data: bytes, what: str) -> str:
    """Decode UTF-8, UTF-16 or Windows-1252, and drop any byte-order mark."""
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.lstrip("\ufeff")
    raise FormatError(f"the {what} is not text in UTF-8, UTF-16 or Windows-1252")


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return (encoding,)
    # Unmarked UTF-16 shows by the zero byte beside each Latin character.
    zeros_first, zeros_second = data[0::2].count(0), data[1::2].count(0)
    if max(zeros_first, zeros_second) > len(data) // 8:
        return ("utf-16-be" if zeros_first > zeros_second else "utf-16-le",)
    return ("utf-8", "cp1252")
