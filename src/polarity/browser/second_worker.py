"""Long jobs go to a second worker, since a browser's Python has no threads and cannot be paused."""

import asyncio
import pickle
from collections.abc import Awaitable, Callable
from typing import Protocol, TypeVar

from polarity.rooms.workers import OneThreadWorkers, Portable, Urgency, WorkQueue

T = TypeVar("T")


class Bytes(Protocol):
    """A `Uint8Array`, as Pyodide shows it."""

    def to_bytes(self) -> bytes: ...


class SecondWorker(Protocol):
    """`web/src/engine/second-worker-link.ts`."""

    def start(self) -> Awaitable[bool]:
        """Whether it has started. Asking again starts no other."""

    def run(self, job: bytes) -> Awaitable[Bytes | None]:
        """What `work` returns there. None if the worker has died."""


class TwoWorkers:
    """The second starts with the first job for it. If it fails, the first does all the work."""

    def __init__(self, second: SecondWorker) -> None:
        self._first, self._second = OneThreadWorkers(), second
        self._queue = WorkQueue(1)
        self._started: asyncio.Future[bool] | None = None

    async def run(self, urgency: Urgency, job: Callable[[], T]) -> T:
        if isinstance(job, Portable) and await self._is_second_for(urgency):
            outcome = await self._send(urgency, job)
            if outcome is not None:
                result: T
                error, result = pickle.loads(outcome.to_bytes())
                if error:
                    raise error
                return result
        return await self._first.run(urgency, job)

    async def _is_second_for(self, urgency: Urgency) -> bool:
        self._started = self._started or asyncio.ensure_future(self._second.start())
        # No fingers move on a mat while its bot is to play, so that need not wait for the start.
        if urgency <= Urgency.TABLE and not self._started.done():
            return False
        return await asyncio.shield(self._started)

    async def _send(self, urgency: Urgency, job: Portable[T]) -> Bytes | None:
        await self._queue.enter(urgency)
        try:
            running = asyncio.ensure_future(self._second.run(pickle.dumps(job.prepare())))
        except BaseException:
            self._queue.leave()
            raise
        # It cannot be stopped, so its place stays taken even if the caller has gone.
        running.add_done_callback(lambda _: self._queue.leave())
        return await asyncio.shield(running)


def work(job: Bytes) -> bytes:
    """All that the second worker does."""
    try:
        return pickle.dumps((None, pickle.loads(job.to_bytes())()))
    except Exception as error:
        return pickle.dumps((error, None))
