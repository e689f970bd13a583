"""A person's fingers over the mat, stepped in real time."""

import asyncio
from functools import partial

from polarity.game.model.log import GameState
from polarity.physics.gesture import FRAME
from polarity.rooms.audience import Audience, Watcher
from polarity.rooms.live_gesture import LiveGesture
from polarity.rooms.messages import Begin, Steer
from polarity.rooms.moves import Move
from polarity.rooms.services import Services
from polarity.rooms.workers import Urgency

LATE = FRAME / 4  # behind time, from which a frame leaves out the work that can wait


class LiveFingers:
    def __init__(self, game: GameState, seat: int, owner: Watcher, message: Begin) -> None:
        self.owner, self.seat = owner, seat
        self.gone = asyncio.Event()
        """Set once what they did is in the log, or has been refused."""
        self._gesture = LiveGesture(game, seat, message.colour, message.aim)
        self._aim, self._number = message.aim, 0
        self._release: bool | None = None
        self._has_newcomer = False

    def steer(self, message: Steer) -> None:
        if self._release is None:
            self._aim, self._number = message.aim, message.number

    def end(self, *, release: bool) -> None:
        if self._release is None:
            self._release = release

    def welcome_newcomer(self) -> None:
        self._has_newcomer = True

    async def lift_away(self) -> None:
        self.end(release=False)
        await self.gone.wait()

    async def follow(self, services: Services, audience: Audience) -> Move:
        """Show each frame until the gesture ends."""
        gesture, clock, run = self._gesture, services.clock, services.workers.run
        due = clock.now()
        while True:
            # Read first, so that the aim sent just before letting go is still applied.
            release = self._release
            if self._has_newcomer:
                self._has_newcomer = False
                gesture.show_all_again()
            is_late = clock.now() > due + LATE
            step = partial(gesture.step, self._aim, self._number, is_late=is_late)
            audience.tell_all(await run(Urgency.FINGERS, step))
            if release is not None or gesture.is_over:
                finish = partial(gesture.finish, release=bool(release))
                return Move(*await run(Urgency.VERDICT, finish))
            # A server that falls far behind slows the fingers down rather than rushing them.
            due = max(due + FRAME, clock.now() - 2 * FRAME)
            await clock.sleep(due - clock.now())
