"""The page's line to a room, which stands where the server has a WebSocket."""

import asyncio
from typing import Protocol

from polarity.rooms.audience import Goodbye
from polarity.rooms.operations.conversation import DisconnectedError


class Listener(Protocol):
    def tell(self, line: str, message: str) -> None: ...

    def closed(self, line: str, goodbye: str) -> None: ...


class Line:
    def __init__(self, name: str, code: str | None, listener: Listener) -> None:
        self._name, self.code, self._listener = name, code, listener
        self._said: asyncio.Queue[str | None] = asyncio.Queue()
        self._is_open = True

    def say(self, message: str) -> None:
        self._said.put_nowait(message)

    def hang_up(self) -> None:
        """What was said before is still heard."""
        self._is_open = False
        self._said.put_nowait(None)

    async def receive(self) -> bytes:
        if (message := await self._said.get()) is None:
            raise DisconnectedError
        return message.encode(errors="replace")

    async def send(self, message: str) -> None:
        if not self._is_open:
            raise DisconnectedError
        self._listener.tell(self._name, message)

    async def close(self, goodbye: Goodbye) -> None:
        if self._is_open:
            self.hang_up()
            self._listener.closed(self._name, goodbye.value)
