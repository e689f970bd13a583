"""A socket's conversation with a room: pushed updates one way, live fingers the other."""

import asyncio
from contextlib import suppress
from typing import Protocol

from pydantic import TypeAdapter, ValidationError

from polarity.formats.json_file import describe
from polarity.rooms.audience import Goodbye, Watcher
from polarity.rooms.clock import Clock, within
from polarity.rooms.errors import (
    FAILURES,
    BadMessageError,
    StorageError,
    TooFastError,
    TooLargeError,
    TooManyError,
)
from polarity.rooms.limits import AIMS, LARGEST_SOCKET_MESSAGE, MESSAGES_A_SECOND
from polarity.rooms.live_fingers import LiveFingers
from polarity.rooms.messages import (
    Begin,
    End,
    Hello,
    Incoming,
    Ping,
    Reveal,
    Seen,
    Steer,
    complaint,
)
from polarity.rooms.permissions import require_no_stand_in, require_token, seats_of
from polarity.rooms.rates import RateWindow
from polarity.rooms.registry import Rooms
from polarity.rooms.room import Room, fingers_busy
from polarity.rules.errors import RuleError

HELLO_WITHIN = 10.0  # s

_INCOMING: TypeAdapter[Incoming] = TypeAdapter(Incoming)


class DisconnectedError(Exception):
    """The other end has gone."""


class Socket(Protocol):
    """Each method raises DisconnectedError once the other end has gone."""

    async def receive(self) -> bytes: ...

    async def send(self, message: str) -> None: ...

    async def close(self, goodbye: Goodbye) -> None: ...


async def converse(rooms: Rooms, code: str, socket: Socket, address: str = "") -> None:
    """Returns when either end has closed the socket."""
    inbox = _Inbox(socket, rooms.services.clock)
    with suppress(DisconnectedError):
        try:
            room, caller = await rooms.enter(code, await inbox.hello(), address)
            await _watch(room, Watcher(caller), socket, inbox)
        except FAILURES as error:
            await socket.send(complaint(error))
            may_pass = isinstance(error, TooManyError | StorageError)
            await socket.close(Goodbye.TRY_AGAIN if may_pass else Goodbye.FOR_GOOD)


class _Inbox:
    def __init__(self, socket: Socket, clock: Clock) -> None:
        self._socket, self._clock = socket, clock
        self._aims, self._others = RateWindow(*AIMS, clock), RateWindow(MESSAGES_A_SECOND, 1, clock)

    async def hello(self) -> tuple[str, ...]:
        message = await within(self._clock, HELLO_WITHIN, self.next())
        if not isinstance(message, Hello):
            raise BadMessageError("bad_request", 'the first message must be {"type": "hello"}')
        return message.tokens

    async def next(self) -> Incoming:
        data = await self._socket.receive()
        if len(data) > LARGEST_SOCKET_MESSAGE:
            raise TooLargeError(
                "too_large", f"a message has at most {LARGEST_SOCKET_MESSAGE} bytes"
            )
        try:
            message = _INCOMING.validate_json(data)
        except ValidationError as error:
            _count(self._others)
            raise BadMessageError("bad_request", describe(error.errors()[0])) from None
        _count(self._aims if isinstance(message, Steer) else self._others)
        return message


def _count(arrivals: RateWindow) -> None:
    if arrivals.seconds_to_wait:
        raise TooFastError(
            "too_fast", f"a socket takes at most {MESSAGES_A_SECOND} messages a second"
        )
    arrivals.count()


async def _watch(room: Room, watcher: Watcher, socket: Socket, inbox: _Inbox) -> None:
    room.audience.add(watcher)
    room.hear(watcher.caller)
    watcher.send(room.update_for(watcher.caller))
    room.announce_presence()
    if room.fingers:
        room.fingers.welcome_newcomer()
    sender = asyncio.create_task(_deliver(watcher, socket))
    try:
        while True:
            try:
                await _handle(room, watcher, await inbox.next())
            except (TooFastError, TooLargeError):
                raise
            except FAILURES as error:
                watcher.send(complaint(error))
                watcher.send(room.update_for(watcher.caller))
    finally:
        sender.cancel()
        room.audience.remove(watcher)
        room.announce_presence()
        if fingers := _fingers_of(room, watcher):
            fingers.end(release=False)


async def _handle(room: Room, watcher: Watcher, message: Incoming) -> None:
    # Aims still on their way when a fault ended the gesture are no error.
    fingers = _fingers_of(room, watcher)
    match message:
        case Begin():
            await _begin(room, watcher, message)
        case Steer() if fingers:
            fingers.steer(message)
        case End() if fingers:
            fingers.end(release=message.type == "release")
        case Seen():
            room.audience.note_seen(watcher, message.version)
        case Reveal():
            _reveal(room, watcher, message.bets)
        case Ping():
            watcher.send(room.presence().model_dump_json())
        case Hello():
            raise BadMessageError("bad_request", "hello comes only once")


async def _begin(room: Room, watcher: Watcher, message: Begin) -> None:
    async with room.changing():
        game, seat = room.game, room.game.state.seat
        if seat is None or seat not in seats_of(game, watcher.caller):
            raise RuleError("not_your_turn", "it is not the turn of a seat that this socket holds")
        require_no_stand_in(game, seat)
        if not (game.last.index if game.last else -1) < message.version <= game.version:
            raise RuleError("stale_view", "the game has moved on from that version")
        if room.fingers:
            if room.fingers.owner is not watcher:
                room.fingers.end(release=False)  # Most likely left behind by a dead connection.
            raise fingers_busy()
        room.bring_in(LiveFingers(game, seat, watcher, message))


def _reveal(room: Room, watcher: Watcher, bets: int) -> None:
    require_token(watcher.caller, "seat")
    if room.game.phase != "over":
        raise RuleError("wrong_phase", "the bets are revealed once the game is over")
    room.revealed = max(room.revealed, min(bets, len(room.game.players)))
    room.announce_presence()


def _fingers_of(room: Room, watcher: Watcher) -> LiveFingers | None:
    return room.fingers if room.fingers and room.fingers.owner is watcher else None


async def _deliver(watcher: Watcher, socket: Socket) -> None:
    with suppress(DisconnectedError):
        while isinstance(message := await watcher.outbox.get(), str):
            await socket.send(message)
        await socket.close(message)
