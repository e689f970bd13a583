"""A person's hand over the mat, stepped in real time."""

import asyncio
from functools import partial

from polarity.physics.gesture import FRAME
from polarity.rooms.audience import Watcher
from polarity.rooms.live_gesture import LiveGesture
from polarity.rooms.messages import Begin, Steer, complaint
from polarity.rooms.refusals import Refusal
from polarity.rooms.room import Room
from polarity.rules.errors import RuleError


async def begin(room: Room, watcher: Watcher, message: Begin) -> None:
    async with room.changing():
        game, seat = room.game, room.game.state.seat
        if seat is None or seat not in room.seats_of(watcher.caller):
            raise Refusal("not_your_turn", "it is not the turn of a seat that this socket holds")
        room.require_own_seat(seat)
        if not (game.last.index if game.last else -1) < message.version <= game.version:
            raise Refusal("stale_view", "the game has moved on from that version")
        if room.hand:
            if room.hand.owner is not watcher:
                room.hand.end(release=False)  # Most likely left behind by a dead connection.
            raise Refusal("hand_busy", "this seat's hand is already over the mat")
        room.hand = LiveFingers(room, watcher, seat, message)


class LiveFingers:
    def __init__(self, room: Room, owner: Watcher, seat: int, message: Begin) -> None:
        self.owner, self.seat = owner, seat
        self._room = room
        self._gesture = LiveGesture(room.game, seat, message.colour, message.aim)
        self._aim, self._number = message.aim, 0
        self._release: bool | None = None
        self._has_newcomer = False
        self._task = asyncio.create_task(self._run())

    def steer(self, message: Steer) -> None:
        if self._release is None:
            self._aim, self._number = message.aim, message.number

    def end(self, *, release: bool) -> None:
        if self._release is None:
            self._release = release

    def welcome_newcomer(self) -> None:
        self._has_newcomer = True

    async def lift_away(self) -> None:
        """Withdraw, and wait until what happened is in the log."""
        self.end(release=False)
        await asyncio.shield(self._task)

    async def _run(self) -> None:
        room = self._room
        try:
            release = await self._follow()
            ending = await room.workers.for_action(partial(self._gesture.finish, release=release))
            async with room.changing():
                room.hand = None
                await room.commit(*ending)
        except RuleError as error:  # It could not be saved, or the last rival has resigned.
            room.audience.tell_all(complaint(error))
            room.announce()
        finally:
            if room.hand is self:
                room.hand = None

    async def _follow(self) -> bool:
        """Returns whether the player let go."""
        room, gesture, clock = self._room, self._gesture, asyncio.get_running_loop().time
        due = clock()
        while True:
            # Read first, so that the aim sent just before letting go is still applied.
            release = self._release
            if self._has_newcomer:
                self._has_newcomer = False
                gesture.show_all_again()
            frame = await room.workers.for_hand(partial(gesture.step, self._aim, self._number))
            room.audience.tell_all(frame)
            if release is not None or gesture.is_over:
                return bool(release)
            # A server that falls far behind slows the hand down rather than rushing it.
            due = max(due + FRAME, clock() - 2 * FRAME)
            await asyncio.sleep(due - clock())
