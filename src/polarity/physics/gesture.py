"""What a player does with the fingers, as data. Importing this does not load Numba."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

TICK = 0.02  # s between two inputs
TICKS_A_FRAME = 2
FRAME = TICKS_A_FRAME * TICK  # s between two looks of an observer
MOST_TICKS = 6000  # two minutes


class Aim(NamedTuple):
    """Where the player wants what they hold, in millimetres and degrees."""

    x: float
    y: float
    height: float
    """Of its lowest point."""
    tilt: float = 0.0
    heading: float = 0.0
    """Where its raised edge points."""

    def quantised(self) -> "Aim":
        return Aim(*(round(value, 1) + 0.0 for value in self))


class Stroke(NamedTuple):
    """A straight, even move to `aim` from the aim before."""

    ticks: int
    aim: Aim


@dataclass(frozen=True)
class Gesture:
    path: tuple[Stroke, ...]
    release: bool
    """Let go at the end, or else lift away."""

    def aims(self) -> Iterator[Aim]:
        """One for each tick."""
        start = self.path[0].aim
        for ticks, end in self.path:
            x, y, height, tilt, heading = start
            dx, dy, rise, tip = end.x - x, end.y - y, end.height - height, end.tilt - tilt
            turn = (end.heading - heading + 180) % 360 - 180
            for tick in range(1, ticks):
                share = tick / ticks
                yield Aim(
                    x + dx * share,
                    y + dy * share,
                    height + rise * share,
                    tilt + tip * share,
                    heading + turn * share,
                )
            yield end
            start = end


def extend(path: list[Stroke], aim: Aim) -> None:
    """Add one tick of live input. Fingers that keep still take no more room."""
    if len(path) > 1 and path[-1].aim == path[-2].aim == aim:
        path[-1] = Stroke(path[-1].ticks + 1, aim)
    else:
        path.append(Stroke(1, aim))
