"""Playing a plan's games in this process, or in several."""

import gzip
import os
import sys
from collections.abc import Generator, Iterator, Sequence
from contextlib import ExitStack, contextmanager, nullcontext
from itertools import islice

from polarity.bots.asking import Watch
from polarity.bots.match import play_match
from polarity.formats.record import write_record
from polarity.game.model.log import Setup
from polarity.lab.plan import Plan
from polarity.lab.rows import Row, rows_of
from polarity.lab.worker import Worker, wait_for_any
from polarity.rules.errors import RuleError

Played = tuple[list[Row], bytes]
"""A game's rows, and its record gzipped."""
Stream = Generator[Played, None, None]

MOST_JOBS_ON_WINDOWS = 61  # It cannot wait for many more pipes at once.


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play_one(plan: Plan, number: int, worker: Worker) -> Played:
    """A user's bot plays in `worker`. The built-in ones need no watching."""
    with _naming_game(number):
        return worker.call(_play, plan, number) if plan.has_own_bots else _play(plan, number)


def in_processes(plan: Plan, numbers: Iterator[int], jobs: int, first: Worker) -> Stream:
    """Games as they end. Each worker is handed one at a time, so that memory stays flat."""
    if sys.platform == "win32":
        jobs = min(jobs, MOST_JOBS_ON_WINDOWS)
    if jobs == 1:
        yield from (play_one(plan, number, first) for number in numbers)
        return
    with ExitStack() as others:
        playing: dict[Worker, int] = {}
        for number in islice(numbers, jobs):
            worker = others.enter_context(Worker(first.move_seconds)) if playing else first
            worker.begin(_play, plan, number)
            playing[worker] = number
        while playing:
            wait_for_any(playing)
            for worker, number in list(playing.items()):
                with _naming_game(number):
                    if not worker.has_finished():
                        continue
                played = worker.answer
                del playing[worker]
                if (following := next(numbers, None)) is not None:
                    worker.begin(_play, plan, following)
                    playing[worker] = following
                yield played


def record_of_match(setup: Setup, bots: Sequence[str], watch: Watch) -> bytes:
    """A worker's job, for a single game."""
    return write_record(play_match(setup, bots, watch=watch))


def _play(plan: Plan, number: int, watch: Watch = nullcontext) -> Played:
    game = play_match(plan.setup_of(number), plan.bots_of(number), tremor=plan.tremor, watch=watch)
    return rows_of(game, number), gzip.compress(write_record(game), compresslevel=6, mtime=0)


@contextmanager
def _naming_game(number: int) -> Iterator[None]:
    try:
        yield
    except RuleError as error:
        raise RuleError(error.code, f"in game {number}, {error}") from None
