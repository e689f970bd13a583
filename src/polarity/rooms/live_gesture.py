"""A gesture that arrives aim by aim. Its methods are slow, and meant for the workers."""

import math
from functools import cached_property
from typing import TYPE_CHECKING

from polarity.game.model.actions import Play
from polarity.game.model.log import Entry, GameState
from polarity.game.referee.film import Frame
from polarity.game.referee.slow_motion import HighSpeedCamera
from polarity.game.referee.tries import PlayInProgress
from polarity.physics.gesture import MOST_TICKS, TICKS_A_FRAME, Aim, Gesture, Stroke, extend
from polarity.rooms.messages import Feel, Live
from polarity.rules.pieces import Colour

if TYPE_CHECKING:
    from polarity.analysis.gauge import Gauge


class LiveGesture:
    def __init__(self, game: GameState, seat: int, colour: Colour | None, first_aim: Aim) -> None:
        self._seat, self._first_aim = seat, first_aim
        self._camera = HighSpeedCamera()
        self._play = PlayInProgress(game, seat, colour, self._camera)
        self._path: list[Stroke] = []
        self._ticks = 0
        self._faulted = False
        self._has_gauge = self._play.situation.duty == "lean" and not game.by_feel

    @property
    def is_over(self) -> bool:
        """Whether a fault or the time limit has ended it."""
        return self._faulted or self._ticks >= MOST_TICKS

    @property
    def seconds(self) -> float:
        return self._play.attempt.world.seconds

    def step(self, aim: Aim, number: int = 0, *, is_late: bool = False) -> str:
        """Follow `aim` for one frame. Returns the message that shows it."""
        for _ in range(TICKS_A_FRAME):
            if not self._faulted:
                applied = aim if self._path else self._first_aim
                extend(self._path, applied)
                self._ticks += 1
                self._faulted = not self._play.follow(applied)
        if self._ticks % TICKS_A_FRAME:
            self._camera(self._play.attempt.world)
        [frame] = self._camera.take()
        feel = self._feel(aim, is_late)
        return Live(seat=self._seat, frame=frame, feel=feel, aim_number=number).model_dump_json()

    def show_all_again(self) -> None:
        """Make the next frame whole, for someone who has just come."""
        self._camera.forget()

    def finish(self, *, release: bool) -> tuple[Entry, tuple[Frame, ...]]:
        """The entry for the log, and the frames not yet shown."""
        action = Play.of(Gesture(tuple(self._path), release), self._play.situation.colour)
        return self._play.finish(action), self._camera.take()

    @cached_property
    def _gauge(self) -> "Gauge":
        from polarity.analysis.gauge import Gauge

        attempt = self._play.attempt
        return Gauge(self._play.situation, attempt.world, min(attempt.held))

    def _feel(self, aim: Aim, is_late: bool) -> Feel:
        world, discs = self._play.attempt.world, tuple(sorted(self._play.attempt.held))
        force, _ = world.wrench(discs[0])
        has_gauge = self._has_gauge and not self._faulted
        return Feel(
            discs=discs,
            cushion=round(world.cushion(discs[0]), 3),
            force=round(math.hypot(*force) / world.weight(discs[0]), 3),
            height=round(world.height(discs[0]), 1),
            gauge=self._gauge.read(aim, is_late=is_late) if has_gauge else None,
        )
