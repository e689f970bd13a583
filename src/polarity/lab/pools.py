"""Playing a playtest's games in this process, or in several."""

import gzip
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from itertools import islice

from polarity.bots.match import play_match
from polarity.formats.record import write_record
from polarity.lab.plan import Plan
from polarity.lab.rows import Row, rows_of
from polarity.rules.errors import BadValueError, RuleError

Played = tuple[list[Row], bytes]
"""A game's rows, and its record gzipped."""
Stream = Generator[Played, None, None]

MOST_CRASHES = 3  # of workers in a row, before the games themselves are suspected
MOST_JOBS_ON_WINDOWS = 61  # ProcessPoolExecutor refuses more


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play_one(plan: Plan, number: int) -> Played:
    try:
        game = play_match(plan.setup_of(number), plan.bots_of(number), tremor=plan.tremor)
    except RuleError as error:
        raise RuleError(error.code, f"in game {number}, {error}") from None
    return rows_of(game, number), gzip.compress(write_record(game), compresslevel=6, mtime=0)


def in_processes(plan: Plan, numbers: Iterator[int], jobs: int) -> Stream:
    """Games as they end. Few are handed out at a time, so that memory stays flat."""
    if sys.platform == "win32":
        jobs = min(jobs, MOST_JOBS_ON_WINDOWS)
    if jobs == 1:
        yield from (play_one(plan, number) for number in numbers)
        return
    running: dict[Future[Played], int] = {}
    waiting: list[int] = []
    crashes = 0
    while crashes < MOST_CRASHES:
        pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _set_up_worker)
        try:
            while True:
                waiting += islice(numbers, max(0, 2 * jobs - len(running) - len(waiting)))
                while waiting:
                    running[pool.submit(play_one, plan, waiting[0])] = waiting[0]
                    del waiting[0]
                if not running:
                    return
                for future in wait(running, return_when=FIRST_COMPLETED).done:
                    yield future.result()
                    del running[future]
                    crashes = 0
        except BrokenProcessPool:
            waiting, running, crashes = [*waiting, *running.values()], {}, crashes + 1
        finally:
            # Shutting down would wait for the running games, which an expert makes long.
            for worker in list(pool._processes.values()):
                worker.kill()
            pool.shutdown(cancel_futures=True)
    raise BadValueError("bad_bot", f"the workers keep dying, in one of the games {sorted(waiting)}")


def _set_up_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent answers Ctrl-C.
    os.dup2(2, 1)  # What a bot prints must not spoil `--json`.
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
