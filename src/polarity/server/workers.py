"""Threads for the physics, so that the event loop never waits for it."""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

from polarity.rooms.workers import Urgency, WorkQueue

T = TypeVar("T")

GIVE_WAY = 1.0  # s at most that a job holds back for more urgent ones, so that none starves


class _Pool:
    def __init__(self, name: str, threads: int, *gives_way_to: "_Pool") -> None:
        self._threads, self._queue = ThreadPoolExecutor(threads, name), WorkQueue(threads)
        self._gives_way_to = gives_way_to
        self._jobs = 0
        self._idle = asyncio.Event()

    async def run(self, urgency: Urgency, job: Callable[[], T]) -> T:
        self._jobs += 1
        self._idle.clear()
        try:
            return await self._run_in_turn(urgency, job)
        finally:
            self._jobs -= 1
            if not self._jobs:
                self._idle.set()

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

    async def _run_in_turn(self, urgency: Urgency, job: Callable[[], T]) -> T:
        await self._queue.enter(urgency)
        try:
            await self._give_way()
            running = asyncio.wrap_future(self._threads.submit(job))
        except BaseException:
            self._queue.leave()
            raise
        # A thread cannot be stopped, so its place stays taken even if the caller has gone.
        running.add_done_callback(lambda _: self._queue.leave())
        return await asyncio.shield(running)

    async def _give_way(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(GIVE_WAY):
                while busy := [pool for pool in self._gives_way_to if pool._jobs]:
                    await busy[0]._idle.wait()


class ThreadWorkers:
    """Separate pools, because a job that has started cannot be interrupted by a more urgent one.

    Every running job also takes its share of the GIL. So all that can wait shares one thread, and
    no job starts while more urgent ones are under way.
    """

    def __init__(self) -> None:
        cores = os.cpu_count() or 1
        verdicts = _Pool("verdict", 2 * cores)
        tables = _Pool("table", max(1, cores - 1), verdicts)
        spare = _Pool("spare", 1, verdicts, tables)
        self._pools = {
            Urgency.FINGERS: _Pool("fingers", cores),
            Urgency.VERDICT: verdicts,
            Urgency.TABLE: tables,
            Urgency.EXTRA: spare,
            Urgency.UNWATCHED: spare,
            Urgency.REVIEW: spare,
        }

    async def run(self, urgency: Urgency, job: Callable[[], T]) -> T:
        return await self._pools[urgency].run(urgency, job)

    def close(self) -> None:
        for pool in self._pools.values():
            pool.close()
