"""Telling people on stderr what they are waiting for."""

import math
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta

from rich.console import Console

from polarity.physics.disc_set import DiscSet

INTERRUPTED = 130  # the status after Ctrl+C
SECONDS_BETWEEN_LINES = 15
FIRST_GUESS = 5  # reports of progress before the time left is worth a line


def note(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def prepare_physics(disc_set: DiscSet) -> None:
    from polarity.physics.warm_up import warm_up

    message = "Compiling the magnet physics. This happens once, and takes under a minute…"
    warm_up(disc_set, on_compiling=lambda: note(message))


@contextmanager
def status_line() -> Iterator[Callable[[str], None]]:
    """A line that rewrites itself on a terminal, and prints nothing elsewhere."""
    with Console(stderr=True).status("") as status:
        yield status.update


@contextmanager
def games_progress(total: int) -> Iterator[Callable[[int], None]]:
    """Games done and the time left: one line on a terminal, and elsewhere a line now and then."""
    calls, started, logged = 0, 0.0, -math.inf

    def tell(done: int) -> None:
        nonlocal calls, started, logged
        now, calls = time.monotonic(), calls + 1
        line = f"{done} of {total} games"
        if calls <= 2:  # The first game's time includes starting the workers.
            started = now
        elif done < total:
            left = (now - started) / (calls - 2) * (total - done)
            line += f", about {timedelta(seconds=round(left))} left"
        show(line)
        is_news = done == total or calls == FIRST_GUESS or now - logged > SECONDS_BETWEEN_LINES
        if is_news and not sys.stderr.isatty():
            note(line)
            logged = now

    with status_line() as show:
        yield tell
