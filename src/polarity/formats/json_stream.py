"""Reading a long JSON file one value at a time. Parsed whole, it takes many times its size."""

import codecs
import io
import json
import re
from collections.abc import Iterator
from functools import partial
from itertools import count
from typing import Any

from polarity.formats.errors import FormatError
from polarity.formats.json_file import DEEPEST, checked_object, note_key
from polarity.formats.text import MEGABYTE, decode_text

LONGEST_VALUE = 2 * MEGABYTE  # characters; the longest gesture, indented by four, has 1.4 million
_READ_AHEAD = LONGEST_VALUE // 4

_SPACE = re.compile(r"[ \t\n\r]*")


class JsonStream:
    """`members` and `indexes` walk an object and a list. After each step, take its value."""

    def __init__(self, data: bytes, what: str) -> None:
        """`what` is a noun, as "record"."""
        utf_8 = data if _is_utf_8(data) else decode_text(data, what).encode()
        self._file = io.TextIOWrapper(io.BytesIO(utf_8), "utf-8-sig", newline="")
        self._what = what
        # A method as the hook would make a cycle, and keep the file until a full collection.
        self._decoder = json.JSONDecoder(object_pairs_hook=partial(checked_object, what=what))
        self._text, self._at, self._is_all_read = "", 0, False
        self._lines_before = self._columns_before = 0
        if not self.peek():
            raise FormatError(f"the {what} is empty")

    def peek(self) -> str:
        """The next character that is not a space; empty at the end."""
        while True:
            self._fill()
            space = _SPACE.match(self._text, self._at)
            assert space is not None
            if space.end() == self._at:
                return self._text[self._at : self._at + 1]
            self._at = space.end()

    def members(self) -> Iterator[str]:
        seen: set[str] = set()
        for _ in self._parts("{", "}"):
            if self.peek() != '"':
                raise self._invalid("Expecting property name enclosed in double quotes", self._at)
            key = self.value("a key")
            note_key(key, seen, self._what)
            self._take(":")
            yield key

    def indexes(self) -> Iterator[int]:
        return self._parts("[", "]")

    def value(self, place: str) -> Any:
        self.peek()
        start = self._at
        try:
            value, self._at = self._decoder.raw_decode(self._text, start)
        except json.JSONDecodeError as error:
            stop = len(self._text) if error.msg.startswith("Unterminated") else error.pos
            self._check_length(stop - start, place)
            raise self._invalid(error.msg, error.pos) from None
        except RecursionError:
            raise FormatError(
                f"the {self._what} is nested deeper than the limit of {DEEPEST}"
            ) from None
        except FormatError:
            raise
        except ValueError:
            raise FormatError(f"the {self._what} holds a number with too many digits") from None
        self._check_length(self._at - start, place)
        return value

    def end(self) -> None:
        if self.peek():
            raise self._invalid("Extra data", self._at)

    def _parts(self, opening: str, closing: str) -> Iterator[int]:
        self._take(opening)
        for index in count():
            if self.peek() == closing:
                break
            if index:
                self._take(",")
            yield index
        self._take(closing)

    def _take(self, delimiter: str) -> None:
        if self.peek() != delimiter:
            raise self._invalid(f"Expecting {delimiter!r} delimiter", self._at)
        self._at += 1

    def _fill(self) -> None:
        """Keep in view more than the longest value, but little more, which bounds each parse."""
        while not self._is_all_read and len(self._text) - self._at < LONGEST_VALUE + _READ_AHEAD:
            self._lines_before, self._columns_before = self._position(self._at)
            more = self._file.read(_READ_AHEAD)
            self._text, self._at, self._is_all_read = self._text[self._at :] + more, 0, not more

    def _position(self, at: int) -> tuple[int, int]:
        """How many lines, then columns, come before a place in the text."""
        lines = self._text.count("\n", 0, at)
        columns = at - self._text.rfind("\n", 0, at) - 1 if lines else self._columns_before + at
        return self._lines_before + lines, columns

    def _invalid(self, cause: str, at: int) -> FormatError:
        lines, columns = self._position(at)
        place = f"line {lines + 1}, column {columns + 1}"
        return FormatError(f"the {self._what} is not valid JSON: {cause} ({place})")

    def _check_length(self, length: int, place: str) -> None:
        if length > LONGEST_VALUE:
            limit = f"{LONGEST_VALUE / MEGABYTE:g} MB"
            raise FormatError(f"in the {self._what}, {place} is larger than the limit of {limit}")


def _is_utf_8(data: bytes) -> bool:
    """Checked a part at a time: as one string, a file with an emoji takes four times its size."""
    parts = (data[start : start + MEGABYTE] for start in range(0, len(data), MEGABYTE))
    try:
        return not any("\0" in text for text in codecs.iterdecode(parts, "utf-8"))
    except UnicodeDecodeError:
        return False
