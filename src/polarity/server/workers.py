"""Threads for the physics, so that the event loop never waits for it."""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")


class Workers:
    """Three queues: a moving hand must not wait behind a whole gesture, nor that behind a bot."""

    def __init__(self) -> None:
        cores = os.cpu_count() or 1
        self._hands = ThreadPoolExecutor(cores, "hand")
        self._actions = ThreadPoolExecutor(2 * cores, "action")
        self._bots = ThreadPoolExecutor(max(1, cores - 1), "bot")

    async def for_hand(self, job: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self._hands.submit(job))

    async def for_action(self, job: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self._actions.submit(job))

    async def for_bot(self, job: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self._bots.submit(job))

    def close(self) -> None:
        for pool in (self._hands, self._actions, self._bots):
            pool.shutdown(wait=False, cancel_futures=True)
