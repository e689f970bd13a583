"""Answers that are slow to work out, kept so that asking again costs nothing."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable
from dataclasses import dataclass
from typing import Any, Generic, Self, TypeVar

from pydantic import BaseModel

T = TypeVar("T")
M = TypeVar("M", bound=BaseModel)


@dataclass(frozen=True)
class JsonOf(Generic[M]):
    """A model already written as JSON, by the worker that made it."""

    text: str


def json_of(model: M) -> JsonOf[M]:
    return JsonOf(model.model_dump_json())


@dataclass(frozen=True)
class Download:
    """An answer that may be too long to hold in memory."""

    chunks: AsyncIterator[bytes]
    media_type: str = "application/json"
    file_name: str | None = None

    @classmethod
    def of(cls, whole: bytes, media_type: str, file_name: str | None = None) -> Self:
        async def chunks() -> AsyncIterator[bytes]:
            yield whole

        return cls(chunks(), media_type, file_name)


class AnswerCache:
    """For each kind of question about a room: one job at a time, and the latest answer."""

    def __init__(self) -> None:
        self._locks: dict[str, asyncio.Lock] = {}
        self._latest: dict[str, tuple[Hashable, Any]] = {}

    async def get(
        self,
        kind: str,
        question: Callable[[], Hashable],
        work: Callable[[], Awaitable[tuple[Hashable, T]]],
    ) -> T:
        """However many people ask the same, the work is done once.

        The game may move on while they wait. So `question` is read when their turn comes, and
        `work` returns the question that it did answer.
        """
        async with self._locks.setdefault(kind, asyncio.Lock()):
            if kind not in self._latest or self._latest[kind][0] != question():
                self._latest[kind] = await work()
            answer: T = self._latest[kind][1]
            return answer
