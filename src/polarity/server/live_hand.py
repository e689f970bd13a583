"""A person's hand over the mat, stepped in real time."""

import asyncio
import math
from contextlib import suppress
from functools import partial

from polarity.game.acting import PLAY_DUTIES, entry_of, situation_for, tremor_for
from polarity.game.actions import Play
from polarity.game.film import Camera
from polarity.game.log import Entry
from polarity.physics.gesture import MOST_TICKS, TICK, Gesture, Stroke, extend
from polarity.rules.errors import RuleError
from polarity.server.audience import Watcher
from polarity.server.messages import Begin, Feel, Live
from polarity.server.refusals import Refusal
from polarity.server.room import FRAME_SECONDS, Room

TICKS_A_FRAME = round(FRAME_SECONDS / TICK)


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
        self._room, self._game = room, room.game
        self._situation = situation_for(room.game, seat, PLAY_DUTIES, message.colour)
        self._camera = Camera(room.game.board)
        self._path: list[Stroke] = []
        self._ticks = 0
        self._release: bool | None = None
        self._faulted = False
        self._task = asyncio.create_task(self._run())

    def end(self, *, release: bool) -> None:
        if self._release is None:
            self._release = release

    async def lift_away(self) -> None:
        """Withdraw, and wait until what happened is in the log."""
        self.end(release=False)
        await asyncio.shield(self._task)

    async def _run(self) -> None:
        room, clock = self._room, asyncio.get_running_loop().time
        try:
            await room.workers.for_action(self._come_in)
            due = clock()
            while True:
                # Read first, so that the aim sent just before letting go is still applied.
                release = self._release
                frame = await room.workers.for_hand(self._step)
                room.audience.tell_all(frame)
                if release is not None or self._faulted or self._ticks >= MOST_TICKS:
                    break
                # A server that falls behind slows the hand down rather than rushing it.
                due = max(due + FRAME_SECONDS, clock() - FRAME_SECONDS)
                await asyncio.sleep(due - clock())
            entry = await room.workers.for_action(partial(self._finish, bool(release)))
            async with room.lock:
                room.hand = None
                with suppress(RuleError):  # The last rival resigned meanwhile.
                    await room.commit(entry, self._camera.take())
        finally:
            if room.hand is self:
                room.hand = None

    def _come_in(self) -> None:
        from polarity.game.referee import Attempt

        tremor, aim = tremor_for(self._game, self.seat), self.aim
        self._attempt = Attempt.bring_in(self._situation, aim, tremor, self._camera)
        self._first_aim = aim

    def _step(self) -> str:
        for _ in range(TICKS_A_FRAME):
            if not self._faulted:
                aim = self.aim if self._path else self._first_aim
                extend(self._path, aim)
                self._ticks += 1
                self._faulted = not self._attempt.follow(aim)
        if self._ticks % TICKS_A_FRAME:
            self._camera(self._attempt.world)
        [frame] = self._camera.take()
        return Live(seat=self.seat, frame=frame, feel=self._feel()).model_dump_json()

    def _feel(self) -> Feel:
        world, discs = self._attempt.world, tuple(sorted(self._attempt.held))
        force, _ = world.wrench(discs[0])
        return Feel(
            discs=discs,
            cushion=round(world.cushion(discs[0]), 3),
            force=round(math.hypot(*force) / world.weight(discs[0]), 3),
            height=round(world.height(discs[0]), 1),
        )

    def _finish(self, release: bool) -> Entry:
        ruling = self._attempt.finish(release=release)
        action = Play.of(Gesture(tuple(self._path), release), self._situation.colour)
        return entry_of(self.seat, action, ruling)
