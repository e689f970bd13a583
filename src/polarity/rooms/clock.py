"""The time, as rooms read it."""

import asyncio
import time
from collections.abc import Awaitable
from typing import Protocol, TypeVar

T = TypeVar("T")


class Clock(Protocol):
    def now(self) -> float:
        """Seconds, from any origin. It never goes back."""

    async def sleep(self, seconds: float) -> None: ...


class SystemClock:
    def now(self) -> float:
        return time.perf_counter()  # `monotonic` ticks every 16 ms on Windows.

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)


async def within(clock: Clock, seconds: float, awaited: Awaitable[T]) -> T | None:
    """What `awaited` gives, or None if `seconds` pass first."""
    work, alarm = asyncio.ensure_future(awaited), asyncio.ensure_future(clock.sleep(seconds))
    try:
        await asyncio.wait((work, alarm), return_when=asyncio.FIRST_COMPLETED)
        return work.result() if work.done() else None
    finally:
        work.cancel()
        alarm.cancel()
