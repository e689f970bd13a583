"""A room's conversation, over a WebSocket."""

from collections.abc import Iterator
from contextlib import contextmanager

from fastapi import APIRouter, WebSocket, WebSocketDisconnect, status

from polarity.rooms.audience import Goodbye
from polarity.rooms.operations.conversation import DisconnectedError, converse
from polarity.server.routing import AllRooms, TheAddress

_CLOSE_CODES = {
    Goodbye.TRY_AGAIN: status.WS_1013_TRY_AGAIN_LATER,
    Goodbye.FOR_GOOD: status.WS_1008_POLICY_VIOLATION,
}

router = APIRouter()


@router.websocket("/api/rooms/{code}/socket")
async def watch_room(socket: WebSocket, code: str, rooms: AllRooms, address: TheAddress) -> None:
    await socket.accept()
    await converse(rooms, code, _Socket(socket), address)


class _Socket:
    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket

    async def receive(self) -> bytes:
        event = await self._socket.receive()
        if event["type"] == "websocket.disconnect":
            raise DisconnectedError
        return event.get("bytes") or (event.get("text") or "").encode()

    async def send(self, message: str) -> None:
        with _while_connected():
            await self._socket.send_text(message)

    async def close(self, goodbye: Goodbye) -> None:
        with _while_connected():
            await self._socket.close(_CLOSE_CODES[goodbye])


@contextmanager
def _while_connected() -> Iterator[None]:
    try:
        yield
    except (WebSocketDisconnect, RuntimeError):  # The latter, once this end has closed it.
        raise DisconnectedError from None
