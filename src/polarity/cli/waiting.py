"""Telling people on stderr what they are waiting for."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console

from polarity.physics.disc_set import DiscSet


def note(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def prepare_physics(disc_set: DiscSet) -> None:
    from polarity.physics.warm_up import is_compiled, warm_up

    if not is_compiled():
        note("Compiling the magnet physics. This happens once, and takes under a minute…")
    warm_up(disc_set)


@contextmanager
def status_line() -> Iterator[Callable[[str], None]]:
    """A line that rewrites itself on a terminal, and prints nothing elsewhere."""
    with Console(stderr=True).status("") as status:
        yield status.update
