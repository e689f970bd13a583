"""A note that outlives a worker: which bot was running, and where it hung or crashed.

`faulthandler` writes the stack from a thread of its own that needs no GIL, so it also catches a
bot that is stuck in native code.
"""

import faulthandler
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from polarity.bots.blame import Place, authors_place

MOVE_SECONDS = 60.0
MOST_MOVE_SECONDS = 1_000_000

_FRAME = re.compile(r'^  File "(.*)", line (\d+) in ', re.MULTILINE)
_THREAD = re.compile(r"^(?:Current thread|Thread) 0x", re.MULTILINE)
_ESCAPE = re.compile(r"\\(x[89a-f][0-9a-f]|u[0-9a-f]{4}|U[0-9a-f]{8})")
_FATAL = re.compile(r"^(?:Fatal Python error|Windows fatal exception): (.*)", re.MULTILINE)


class Watchdog:
    """In the worker. It ends the process when a bot takes longer than `seconds`, unless 0."""

    def __init__(self, note: Path, seconds: float) -> None:
        self._note, self._seconds = note.open("wb", buffering=0), seconds
        faulthandler.enable(self._note)

    @contextmanager
    def watch(self, who: str) -> Iterator[None]:
        self._note.write(who.encode(errors="backslashreplace") + b"\n")
        if self._seconds:
            faulthandler.dump_traceback_later(self._seconds, file=self._note, exit=True)
        try:
            yield
        finally:
            faulthandler.cancel_dump_traceback_later()
            self._note.seek(0)
            self._note.truncate()


@dataclass(frozen=True)
class Note:
    who: str
    """Empty if no bot of a user's was running."""
    timed_out: bool
    crash: str | None
    place: Place | None


def read_note(note: Path) -> Note:
    text = note.read_bytes().decode(errors="replace") if note.exists() else ""
    who, _, dump = text.partition("\n")
    crash = _FATAL.search(text)
    # The main thread is written last, and each thread has its innermost call first.
    frames = reversed(_FRAME.findall(_THREAD.split(dump)[-1]))
    stack = [(_ESCAPE.sub(_unescaped, file), int(line)) for file, line in frames]
    return Note(
        who="" if _FATAL.match(who) else who,
        timed_out=dump.startswith("Timeout"),
        crash=crash[1] if crash else None,
        place=authors_place(stack),
    )


def _unescaped(escape: re.Match[str]) -> str:
    return chr(int(escape[1][1:], 16))
