"""A person's hand over the mat, stepped in real time."""

import asyncio
from contextlib import suppress
from functools import partial

from polarity.physics.gesture import FRAME
from polarity.rules.errors import RuleError
from polarity.server.audience import Watcher
from polarity.server.live_gesture import LiveGesture
from polarity.server.messages import Begin
from polarity.server.refusals import Refusal
from polarity.server.room import Room


async def begin(room: Room, watcher: Watcher, message: Begin) -> None:
    async with room.lock:
        seat = room.game.state.seat
        if seat is None or seat not in room.seats_of(watcher.caller):
            raise Refusal("not_your_turn", "it is not the turn of a seat that this socket holds")
        if message.version != len(room.game.log):
            raise Refusal("stale_view", "the game has moved on from that version")
        if room.hand:
            raise Refusal("hand_busy", "this seat's hand is already over the mat")
        room.hand = LiveHand(room, watcher, seat, message)


class LiveHand:
    def __init__(self, room: Room, owner: Watcher, seat: int, message: Begin) -> None:
        self.owner, self.seat, self.aim = owner, seat, message.aim
        self._room = room
        self._gesture = LiveGesture(room.game, seat, message.colour, message.aim)
        self._release: bool | None = None
        self._task = asyncio.create_task(self._run())

    def end(self, *, release: bool) -> None:
        if self._release is None:
            self._release = release

    async def lift_away(self) -> None:
        """Withdraw, and wait until what happened is in the log."""
        self.end(release=False)
        await asyncio.shield(self._task)

    async def _run(self) -> None:
        room, gesture, clock = self._room, self._gesture, asyncio.get_running_loop().time
        try:
            await room.workers.for_action(gesture.come_in)
            due = clock()
            while True:
                # Read first, so that the aim sent just before letting go is still applied.
                release = self._release
                frame = await room.workers.for_hand(partial(gesture.step, self.aim))
                room.audience.tell_all(frame)
                if release is not None or gesture.is_over:
                    break
                # A server that falls behind slows the hand down rather than rushing it.
                due = max(due + FRAME, clock() - FRAME)
                await asyncio.sleep(due - clock())
            ending = await room.workers.for_action(partial(gesture.finish, release=bool(release)))
            async with room.lock:
                room.hand = None
                with suppress(RuleError):  # The last rival resigned meanwhile.
                    await room.commit(*ending)
        finally:
            if room.hand is self:
                room.hand = None
