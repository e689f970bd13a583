"""A process to play in, so that no bot can hang the command, crash it, or write in its output."""

import multiprocessing
import os
import shutil
import signal
import sys
import tempfile
import threading
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, wait
from pathlib import Path
from typing import Any, NoReturn, Self, TypeVar, cast

from polarity.bots.blame import in_words
from polarity.lab.watchdog import MOVE_SECONDS, Watchdog, read_note
from polarity.rules.errors import BadValueError

T = TypeVar("T")

MOST_CRASHES = 3  # of workers in one job, before the job itself is suspected
# A dead worker's pipe stays open if a bot's child process has inherited it.
SECONDS_BETWEEN_LOOKS = 0.5
SECONDS_TO_EXIT = 2  # for a bot's own files to be flushed
_ONLY_TO_START = "polarity"  # a value of PYTHONSAFEPATH that bots are not to inherit


class Worker:
    """It does one job at a time, and its process starts with the first.

    A job is a function, which is also given the keyword `watch`. If the process is killed from
    outside, the job is done again in a new one. One that `reads_stdin` can be used with a debugger.
    """

    def __init__(self, move_seconds: float = MOVE_SECONDS, *, reads_stdin: bool = False) -> None:
        self.move_seconds, self._reads_stdin = move_seconds, reads_stdin
        self._process: _Process | None = None
        self._job: tuple[Callable[..., Any], tuple[Any, ...]] | None = None
        self._crashes = 0
        self.answer: Any = None
        """What the finished job returned."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def call(self, function: Callable[..., T], *arguments: Any) -> T:
        self.begin(function, *arguments)
        while not self.has_finished():
            wait_for_any([self])
        return cast(T, self.answer)

    def begin(self, function: Callable[..., Any], *arguments: Any) -> None:
        self._job, self._crashes = (function, arguments), 0
        self._hand_over()

    def has_finished(self) -> bool:
        """Raises what the job raised, or an error that says how a bot ended the process."""
        process = self._process
        assert process is not None
        is_alive = process.handle.is_alive()
        try:
            if process.pipe.poll():
                error, self.answer = process.pipe.recv()
            elif is_alive:
                return False
            else:
                raise EOFError
        except (EOFError, OSError):
            self._after_death(process)
            return False
        self._job = None
        if error:
            raise error
        return True

    def close(self) -> None:
        """A job in progress is not waited for."""
        if self._process:
            self._process.stop(0 if self._job else SECONDS_TO_EXIT)
        self._process = None

    def _hand_over(self) -> None:
        self._process = self._process or _Process(self.move_seconds, self._reads_stdin)
        with suppress(OSError):  # It has died, which `has_finished` will see.
            self._process.pipe.send(self._job)

    def _after_death(self, process: "_Process") -> None:
        process.handle.join(SECONDS_TO_EXIT)
        note, status = read_note(process.note), process.handle.exitcode
        self.close()
        self._crashes += 1
        place = in_words(note.place)
        if note.timed_out:
            _fail(
                f"{note.who} was stopped after {self.move_seconds:g} s{place}. "
                "If it needs longer, raise --move-seconds"
            )
        if note.who and note.crash:
            _fail(f"{note.who} crashed Python: {note.crash}{place}")
        if note.who and status is not None and status >= 0:
            _fail(f"{note.who} ended the process, with status {status}")
        if self._crashes < MOST_CRASHES:
            self._hand_over()
        elif note.who:
            _fail(f"{note.who} was killed {MOST_CRASHES} times: it may be using up the memory")
        else:
            _fail(f"the workers keep dying ({note.crash or f'status {status}'}){place}")


def wait_for_any(workers: Iterable[Worker]) -> None:
    """Until one of them may have finished."""
    wait([w._process.pipe for w in workers if w._process], SECONDS_BETWEEN_LOOKS)


def _fail(message: str) -> NoReturn:
    raise BadValueError("bad_bot", message) from None


class _Process:
    def __init__(self, move_seconds: float, reads_stdin: bool) -> None:
        context = multiprocessing.get_context("spawn")
        self.note = Path(tempfile.mkdtemp(prefix="polarity-")) / "note"
        self.pipe, theirs = context.Pipe()
        arguments = (theirs, self.note, move_seconds, reads_stdin)
        self.handle = context.Process(target=_serve, args=arguments)
        with theirs, _safe_path():
            self.handle.start()

    def stop(self, patience: float) -> None:
        self.pipe.close()
        self.handle.join(patience)
        _kill_group(self.handle.pid)
        self.handle.kill()
        self.handle.join()
        shutil.rmtree(self.note.parent, ignore_errors=True)


@contextmanager
def _safe_path() -> Iterator[None]:
    """Or a starting Python would take a bot saved as `signal.py` for its own module."""
    was_set = "PYTHONSAFEPATH" in os.environ
    os.environ.setdefault("PYTHONSAFEPATH", _ONLY_TO_START)
    try:
        yield
    finally:
        if not was_set:
            del os.environ["PYTHONSAFEPATH"]


def _kill_group(leader: int | None) -> None:
    """A worker, and the processes that its bots have started."""
    if sys.platform != "win32" and leader:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(leader, signal.SIGKILL)


def _serve(pipe: Connection, note: Path, move_seconds: float, reads_stdin: bool) -> None:
    _keep_apart(reads_stdin)
    threading.Thread(target=_exit_with_parent, args=(note,), daemon=True).start()
    watchdog = Watchdog(note, move_seconds)
    with suppress(EOFError, ConnectionError):
        while True:
            function, arguments = pipe.recv()
            try:
                pipe.send((None, function(*arguments, watch=watchdog.watch)))
            except Exception as error:
                error.add_note(f"In the worker:\n{traceback.format_exc()}")
                pipe.send((error, None))
    shutil.rmtree(note.parent, ignore_errors=True)


def _keep_apart(reads_stdin: bool) -> None:
    """From the command's Ctrl+C and its stdout."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.setsid()
    if os.environ.get("PYTHONSAFEPATH") == _ONLY_TO_START:
        del os.environ["PYTHONSAFEPATH"]
    nothing = os.open(os.devnull, os.O_RDWR)
    if not reads_stdin:
        os.dup2(nothing, 0)
    sys.stdin = os.fdopen(0, closefd=False)  # multiprocessing has closed the first.
    os.dup2(2 if sys.stderr else nothing, 1)
    sys.stdout = sys.stderr


def _exit_with_parent(note: Path) -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    shutil.rmtree(note.parent, ignore_errors=True)
    _kill_group(os.getpid())
    os._exit(1)
