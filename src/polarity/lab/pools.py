"""Who plays a playtest's games: this process, several, or a Ray cluster."""

import gzip
import multiprocessing
import os
import signal
import threading
from collections.abc import Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from itertools import islice
from typing import Any

from polarity.bots.match import play_match
from polarity.formats.record import write_record
from polarity.lab.plan import Plan
from polarity.lab.rows import Row, rows_of
from polarity.rules.errors import BadValueError, RuleError

Played = tuple[list[Row], bytes]
"""A game's rows, and its record gzipped."""
Stream = Generator[Played, None, None]

MOST_LOSSES = 3  # workers lost in a row, before the games themselves are suspected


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
    if jobs == 1:
        yield from (play_one(plan, number) for number in numbers)
        return
    flying: dict[Future[Played], int] = {}
    again: list[int] = []
    losses = 0
    while losses < MOST_LOSSES:
        pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _become_a_worker)
        try:
            while True:
                again += islice(numbers, max(0, 2 * jobs - len(flying) - len(again)))
                while again:
                    flying[pool.submit(play_one, plan, again[0])] = again[0]
                    del again[0]
                if not flying:
                    return
                for future in wait(flying, return_when=FIRST_COMPLETED).done:
                    yield future.result()
                    del flying[future]
                    losses = 0
        except BrokenProcessPool:
            again, flying, losses = [*again, *flying.values()], {}, losses + 1
        finally:
            # Shutting down would wait for the games in flight, which an expert makes long.
            for worker in list(pool._processes.values()):
                worker.kill()
            pool.shutdown(cancel_futures=True)
    raise BadValueError("bad_bot", f"the workers keep dying, in one of the games {sorted(again)}")


def _become_a_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent answers Ctrl-C.
    os.dup2(2, 1)  # What a bot prints must not spoil `--json`.
    threading.Thread(target=_die_with_the_parent, daemon=True).start()


def _die_with_the_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)


def on_ray(plan: Plan, numbers: Iterator[int], address: str, jobs: int | None) -> Stream:
    """Ray plays again any game whose worker dies. Every node needs this package and the bots."""
    import ray

    options: dict[str, Any] = {"log_to_driver": False, "logging_level": "error"}
    if address == "local":
        os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
        options |= {"num_cpus": jobs, "include_dashboard": False, "object_store_memory": 10**8}
    try:
        ray.init(address, **options)
    except (ConnectionError, ValueError) as error:
        raise RuleError("no_cluster", f"there is no Ray cluster at {address!r}: {error}") from None
    try:
        task = ray.remote(max_retries=MOST_LOSSES)(play_one)
        flying: list[Any] = []
        while True:
            cores = max(1, int(ray.cluster_resources().get("CPU", 1)))
            room = max(0, (jobs or 2 * cores) - len(flying))
            flying += [task.remote(plan, number) for number in islice(numbers, room)]
            if not flying:
                return
            (ended,), flying = ray.wait(flying)
            yield ray.get(ended)
    except ray.exceptions.RayTaskError as error:
        raise error.cause from None
    except ray.exceptions.WorkerCrashedError:
        raise BadValueError("bad_bot", "the workers keep dying in the same game") from None
    finally:
        ray.shutdown()
