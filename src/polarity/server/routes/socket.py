"""The socket: pushed updates, and the live hand."""

import asyncio
import time
from collections import deque
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter, ValidationError

from polarity.formats.json_file import describe
from polarity.rooms import live_fingers
from polarity.rooms.audience import Watcher
from polarity.rooms.limits import LARGEST_SOCKET_MESSAGE, MESSAGES_A_SECOND
from polarity.rooms.messages import Begin, End, Hello, Incoming, Ping, Seen, Steer, complaint
from polarity.rooms.refusals import Refusal, status_of
from polarity.rooms.room import Room
from polarity.rules.errors import RuleError
from polarity.server.routes.dependencies import Address, AllRooms

HELLO_WITHIN = 10.0  # s
POLICY_VIOLATION, TRY_AGAIN = 1008, 1013
_FATAL = ("too_large", "too_fast")

_INCOMING: TypeAdapter[Incoming] = TypeAdapter(Incoming)

router = APIRouter()


@router.websocket("/api/rooms/{code}/socket")
async def watch_room(socket: WebSocket, code: str, rooms: AllRooms, address: Address) -> None:
    await socket.accept()
    inbox = _Inbox(socket)
    with suppress(WebSocketDisconnect):
        try:
            room, caller = await rooms.enter(code, await inbox.hello(), address)
            await _converse(socket, inbox, room, Watcher(caller))
        except RuleError as error:
            await socket.send_text(complaint(error))
            await socket.close(TRY_AGAIN if status_of(error) in (429, 503) else POLICY_VIOLATION)


class _Inbox:
    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._arrivals: deque[float] = deque(maxlen=MESSAGES_A_SECOND)

    async def hello(self) -> tuple[str, ...]:
        with suppress(TimeoutError):
            message = await asyncio.wait_for(self.next(), HELLO_WITHIN)
            if isinstance(message, Hello):
                return message.tokens
        raise Refusal("bad_request", 'the first message must be {"type": "hello"}')

    async def next(self) -> Incoming:
        event = await self._socket.receive()
        if event["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        now = asyncio.get_running_loop().time()
        if len(self._arrivals) == MESSAGES_A_SECOND and now - self._arrivals[0] < 1:
            raise Refusal(
                "too_fast", f"a socket takes at most {MESSAGES_A_SECOND} messages a second"
            )
        self._arrivals.append(now)
        data = event.get("bytes") or (event.get("text") or "").encode()
        if len(data) > LARGEST_SOCKET_MESSAGE:
            raise Refusal("too_large", f"a message has at most {LARGEST_SOCKET_MESSAGE} bytes")
        try:
            return _INCOMING.validate_json(data)
        except ValidationError as error:
            raise Refusal("bad_request", describe(error.errors()[0])) from None


async def _converse(socket: WebSocket, inbox: _Inbox, room: Room, watcher: Watcher) -> None:
    room.audience.add(watcher)
    watcher.send(room.update_for(watcher.caller))
    room.audience.tell_all(room.presence())
    if room.hand:
        room.hand.welcome_newcomer()
    sender = asyncio.create_task(_deliver(socket, watcher))
    try:
        while True:
            try:
                await _handle(room, watcher, await inbox.next())
            except RuleError as error:
                if error.code in _FATAL:
                    raise
                watcher.send(complaint(error))
                watcher.send(room.update_for(watcher.caller))
    finally:
        sender.cancel()
        room.audience.remove(watcher)
        room.audience.tell_all(room.presence())
        room.last_used = time.monotonic()
        if room.hand and room.hand.owner is watcher:
            room.hand.end(release=False)


async def _handle(room: Room, watcher: Watcher, message: Incoming) -> None:
    # Aims still on their way when a fault ended the gesture are no error.
    hand = room.hand if room.hand and room.hand.owner is watcher else None
    match message:
        case Begin():
            await live_fingers.begin(room, watcher, message)
        case Steer() if hand:
            hand.steer(message)
        case End() if hand:
            hand.end(release=message.type == "release")
        case Seen():
            room.audience.note_seen(watcher, message.version)
        case Ping():
            watcher.send(room.presence())
        case Hello():
            raise Refusal("bad_request", "hello comes only once")


async def _deliver(socket: WebSocket, watcher: Watcher) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        while (message := await watcher.outbox.get()) is not None:
            await socket.send_text(message)
        await socket.close(TRY_AGAIN)
