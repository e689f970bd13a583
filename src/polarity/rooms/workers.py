"""Slow work, and the order that it is done in."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from heapq import heappop, heappush
from itertools import count
from typing import Generic, Protocol, TypeVar

T = TypeVar("T")


class Urgency(IntEnum):
    """The most urgent first."""

    FINGERS = 0
    """One frame of a person's moving fingers."""
    VERDICT = 1
    """What comes of a person's action."""
    TABLE = 2
    """What people at a table wait for: a bot's move, or their room to load."""
    EXTRA = 3
    """Aids, hints, records and replays."""
    UNWATCHED = 4
    """A bot's move that nobody watches."""
    REVIEW = 5
    """The coach's review of a game that is over."""


@dataclass(frozen=True)
class Portable(Generic[T]):
    """A long job that only computes, so that a host may have another process do it."""

    prepare: Callable[[], Callable[[], T]]
    """Called when the job's turn comes. It gives the work, which must survive pickling."""

    def __call__(self) -> T:
        return self.prepare()()


class Workers(Protocol):
    async def run(self, urgency: Urgency, job: Callable[[], T]) -> T:
        """A job that has not started is dropped if the caller is cancelled."""


class WorkQueue:
    """Lets so many jobs run at once: the most urgent first, and equals in order of arrival."""

    def __init__(self, places: int) -> None:
        self._free = places
        self._waiting: list[tuple[Urgency, int, asyncio.Future[None]]] = []
        self._arrivals = count()

    async def enter(self, urgency: Urgency) -> None:
        """Wait for a place, which `leave` gives back."""
        if self._free:
            self._free -= 1
            return
        place = asyncio.get_running_loop().create_future()
        heappush(self._waiting, (urgency, next(self._arrivals), place))
        try:
            await place
        except asyncio.CancelledError:
            if not place.cancelled():  # It was given the place just before.
                self.leave()
            raise

    def leave(self) -> None:
        while self._waiting:
            *_, place = heappop(self._waiting)
            if not place.cancelled():
                place.set_result(None)
                return
        self._free += 1


class OneThreadWorkers:
    """Runs each job on the event loop itself, for a host that has no threads."""

    def __init__(self) -> None:
        self._queue = WorkQueue(1)

    async def run(self, urgency: Urgency, job: Callable[[], T]) -> T:
        await self._queue.enter(urgency)
        try:
            await asyncio.sleep(0)  # Messages and timers get their turn between two jobs.
            return job()
        finally:
            self._queue.leave()
