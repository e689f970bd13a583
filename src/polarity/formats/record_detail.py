"""Writing a record's log a part at a time, and leaving out what a very long one can spare."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import Any

from pydantic_core import from_json, to_json


class Detail(Enum):
    """From the most to the least."""

    WHOLE = auto()
    GESTURES = auto()
    """In a run of misses, only the last keeps its poses. Verifying works the others out again."""
    OUTCOMES = auto()
    """No miss keeps its poses, and each path keeps only its end."""


class LogWriter:
    """Takes entries as they are stored, in JSON, which is far quicker than through their model."""

    def __init__(self, detail: Detail) -> None:
        self._detail = detail
        self._has_begun = False
        self._mat: Any = None
        self._waiting_miss: dict[str, Any] | None = None
        """Not yet written, since that depends on the entry after it."""

    def write(self, entries: Iterable[str]) -> bytes:
        if self._detail is Detail.WHOLE:
            return self._listed([entry.encode() for entry in entries])
        return self._listed([to_json(e) for text in entries for e in self._trim(from_json(text))])

    def finish(self) -> bytes:
        return self._listed([to_json(self._waiting_miss)] if self._waiting_miss else [])

    def _trim(self, entry: dict[str, Any]) -> list[dict[str, Any]]:
        """The entries that are now ready."""
        outcome, action = entry.get("outcome"), entry["action"]
        is_miss = outcome and outcome["verdict"] == "missed" and outcome["mat"] == self._mat
        self._mat = outcome["mat"] if outcome else self._mat
        if self._detail is Detail.OUTCOMES:
            if action["type"] == "play":
                action["path"] = action["path"][-1:]
                action.pop("id", None)
            if is_miss:
                entry.pop("board", None)
            return [entry]
        earlier, self._waiting_miss = self._waiting_miss, entry if is_miss else None
        if earlier and is_miss:
            earlier.pop("board", None)
        return ([earlier] if earlier else []) + ([] if is_miss else [entry])

    def _listed(self, entries: list[bytes]) -> bytes:
        comma = b"," if self._has_begun and entries else b""
        self._has_begun |= bool(entries)
        return comma + b",".join(entries)
