"""Work done on request for those who study a game, kept so that asking again costs nothing."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, field
from functools import partial
from weakref import WeakKeyDictionary

from pydantic import BaseModel

from polarity.analysis.aids import require_aids
from polarity.analysis.replay import moments_of
from polarity.game.model.log import GameState
from polarity.rooms.records import recorded_game
from polarity.rooms.room import Room

REPLAYS_KEPT = 4

Pool = Callable[[Callable[[], str]], Awaitable[str]]


@dataclass
class _CachedAnswer:
    """One kind of work for one room: a job at a time, and its latest answer."""

    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    question: Hashable = None
    answer: str = ""

    async def answer_to(self, question: Hashable, pool: Pool, work: Callable[[], BaseModel]) -> str:
        """Within `lock`."""
        if self.question != question:
            self.answer = await pool(lambda: work().model_dump_json())
            self.question = question
        return self.answer


class Study:
    def __init__(self) -> None:
        self._desks: WeakKeyDictionary[Room, defaultdict[str, _CachedAnswer]] = WeakKeyDictionary()
        self._replays: WeakKeyDictionary[Room, list[GameState]] = WeakKeyDictionary()

    async def answer(
        self, room: Room, kind: str, question: Hashable, pool: Pool, work: Callable[[], BaseModel]
    ) -> str:
        """As JSON. However many people ask the same, the work is done once."""
        desk = self._desk(room, kind)
        async with desk.lock:
            return await desk.answer_to(question, pool, work)

    async def overlay(self, room: Room, draw: Callable[[GameState], BaseModel]) -> str:
        """For the position when its turn comes: pages ask at each change, and want the last."""
        desk = self._desk(room, draw.__name__)
        async with desk.lock:
            game = room.game
            require_aids(game)
            return await desk.answer_to(game.version, room.workers.for_action, partial(draw, game))

    async def moments(self, room: Room) -> list[GameState]:
        """A finished room's game at each step."""
        async with self._desk(room, "moments").lock:
            moments = self._replays.pop(room, None)
            if moments is None:
                game = await recorded_game(room)
                moments = await room.workers.for_action(partial(moments_of, game))
            self._replays[room] = moments
            if len(self._replays) > REPLAYS_KEPT:
                del self._replays[next(iter(self._replays))]
            return moments

    def _desk(self, room: Room, kind: str) -> _CachedAnswer:
        return self._desks.setdefault(room, defaultdict(_CachedAnswer))[kind]
