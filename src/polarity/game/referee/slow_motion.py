"""A closer look at the moments that are too quick for a film's 25 frames a second."""

from typing import TYPE_CHECKING

from polarity.game.referee.film import AXIS_PLACES, PLACES, Camera, Frame
from polarity.physics.budget import Budget
from polarity.physics.errors import WorkLimitError
from polarity.physics.gesture import FRAME
from polarity.physics.stack import Stack

if TYPE_CHECKING:
    from polarity.physics.arrays import Floats, Mask, Records
    from polarity.physics.world import World

LOOKS_A_FRAME = 8
# What a loose disc must do within one frame to count as quick. A leaner's sway is well below it.
QUICK_TRAVEL = 1.5  # mm
QUICK_TURN = 0.12  # rad
MOST_QUICK_FRAMES = 60  # in one try, which bounds the message


class HighSpeedCamera(Camera):
    """Fills in `Frame.between`, by simulating a quick frame again on a copy of the world.

    Stopping the real world more often would change its steps, and so what comes of the try.
    """

    def __init__(self) -> None:
        super().__init__()
        self._before: tuple[Records, Floats] | None = None
        self._quick_frames = 0
        self._budget = Budget()  # Not the try's own, or filming could change its verdict.

    def frame_of(self, world: "World") -> Frame:
        frame, before, poses = super().frame_of(world), self._before, world.poses()
        self._before = (world.bodies.copy(), poses)
        if before is None or frame.gone or self._quick_frames >= MOST_QUICK_FRAMES:
            return frame
        bodies, change = before[0], poses - before[1]
        bodies["held"] &= world.bodies["held"].any()  # The fingers let go between two frames.
        travel, turn = (change[:, :3] ** 2).sum(axis=1), (change[:, 3:] ** 2).sum(axis=1)
        quick = (travel > QUICK_TRAVEL**2) | (turn > QUICK_TURN**2)
        if not (quick & ~bodies["held"][bodies["root"]]).any():
            return frame
        self._quick_frames += 1
        moving = (travel > 0.05**2) | (turn > 0.005**2)
        try:
            between = _look_between(world, bodies, moving, self._budget)
        except WorkLimitError:
            return frame
        return frame.model_copy(update={"between": between})


def _look_between(
    world: "World", bodies: "Records", moving: "Mask", budget: Budget
) -> tuple[tuple[Stack, ...], ...]:
    copy = type(world)(world.disc_set, [], capacity=len(bodies), budget=budget)
    copy.bodies[:] = bodies
    copy.refresh()
    looks = []
    for _ in range(LOOKS_A_FRAME - 1):
        copy.advance(FRAME / LOOKS_A_FRAME)
        looks.append(tuple(s.rounded(PLACES, AXIS_PLACES) for s in copy.stacks(holding=moving)))
    return tuple(looks)
