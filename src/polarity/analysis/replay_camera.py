"""Filming a past try without the time in which the player only kept still."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from polarity.game.referee.film import Camera
from polarity.physics.gesture import TICK, TICKS_A_FRAME, Gesture

if TYPE_CHECKING:
    from polarity.physics.arrays import Floats
    from polarity.physics.world import World

LONGEST_PAUSE = 0.8  # s: time for the fingers to arrive, and for a pause to be seen as one
SUDDEN = 2.0  # mm from one frame to the next, which is more than any tremor


class ReplayCamera(Camera):
    """A tremor moves the held disc in every frame, so idleness is read from the gesture."""

    def __init__(self, gesture: Gesture) -> None:
        super().__init__()
        self._idle = _idle_frames(gesture)
        self._seen: Floats | None = None

    def __call__(self, world: "World") -> None:
        before, self._seen = self._seen, world.poses()
        is_idle = next(self._idle, False)
        # Discs may snap together while the fingers keep still.
        if not is_idle or before is None or (abs(self._seen - before) > SUDDEN).any():
            super().__call__(world)


def _idle_frames(gesture: Gesture) -> Iterator[bool]:
    latest, since = None, 0
    for tick, aim in enumerate(gesture.aims(), 1):
        if aim != latest:
            latest, since = aim, tick
        if tick % TICKS_A_FRAME == 0:
            yield (tick - since) * TICK > LONGEST_PAUSE
