"""The simulated fingers that people and bots play with."""

import math
from collections.abc import Collection, Iterable, Iterator

import numpy as np

from polarity.physics.arrays import Floats
from polarity.physics.errors import WorkLimitError
from polarity.physics.field import MM
from polarity.physics.gesture import TICK, TICKS_A_FRAME, Aim
from polarity.physics.kernels import running
from polarity.physics.kernels.layout import FINGERS
from polarity.physics.stack import Stack, axis_of, depth_of
from polarity.physics.world import World

# Standard deviations at tremor level 1: along x, y and z in metres, then about them in radians.
TREMOR_SIZE = np.array([0.4 * MM, 0.4 * MM, 0.15 * MM, *[math.radians(0.7)] * 3])
# A slow drift and a little of the physiological tremor: lowest and highest Hz, share of variance.
TREMOR_BANDS = np.array([(0.15, 0.5, 0.55), (0.5, 1.2, 0.35), (1.2, 2.5, 0.09), (8, 11, 0.01)])

HEADROOM = 4.0  # diameters above the highest disc, where the fingers come in and go out
TICKS_TO_RISE = 50  # handed to the kernel at a time, as the fingers lift away


def tremor_waves(seed: int, level: float) -> Floats:
    """Amplitude, angular frequency and phase, for each channel and band."""
    random = np.random.default_rng(seed)
    shape = (len(TREMOR_SIZE), len(TREMOR_BANDS))
    lowest, highest, share = TREMOR_BANDS.T
    amplitude = level * np.outer(TREMOR_SIZE, np.sqrt(2 * share))
    frequency = 2 * math.pi * random.uniform(lowest, highest, shape)
    return np.stack([amplitude, frequency, random.uniform(0, 2 * math.pi, shape)], axis=-1)


class Fingers:
    """Holds discs in a world for one gesture. Make one with `bring_in` or `grasp`."""

    def __init__(
        self, world: World, discs: Collection[int], tremor: Floats, ceiling: float
    ) -> None:
        self._world, self._discs, self._tremor = world, frozenset(discs), tremor
        self._ceiling = ceiling
        self._ticks = 0
        bodies = world.bodies
        roots = np.array(sorted(set(bodies["root"][list(discs)].tolist())))
        self._state = np.zeros(1, FINGERS)
        self._state["pos"], self._state["axis"] = bodies["pos"][roots[0]], bodies["axis"][roots[0]]
        self._state["turns_its_load"] = len(roots) == 1
        self._white_up = bool(bodies["axis"][roots[0], 2] >= 0)
        bodies["held"][roots] = True
        bodies["aim_pos"][roots] = bodies["pos"][roots]
        bodies["aim_axis"][roots] = bodies["axis"][roots]
        bodies["grip"][roots] = bodies["pos"][roots] - self._state["pos"]
        world.refresh()

    @classmethod
    def bring_in(
        cls, world: World, discs: tuple[int, ...], white_up: bool, aim: Aim, tremor: Floats
    ) -> "Fingers":
        """Come in high above `aim`, holding a disc or a tower."""
        ceiling = _ceiling(world)
        height = ceiling + depth_of(world.disc_set, len(discs), aim.tilt)
        world.add([Stack(discs, (aim.x, aim.y, height), axis_of(white_up, aim.tilt, aim.heading))])
        fingers = cls(world, discs, tremor, height)
        fingers._white_up = white_up
        return fingers

    @classmethod
    def grasp(cls, world: World, discs: Collection[int], tremor: Floats) -> "Fingers":
        """Close the fingers round discs on the mat, as they lie."""
        return cls(world, discs, tremor, _ceiling(world))

    def follow(self, *aims: Aim) -> None:
        """Move towards each aim for one tick."""
        for _ in self.shifts_along(aims, math.inf):
            pass

    def shifts_along(self, aims: Iterable[Aim], leeway: float) -> Iterator[None]:
        """`follow`, with a pause after each tick at which `World.has_shifted` would be true."""
        disc_set, count = self._world.disc_set, len(self._discs)
        rows: list[float] = []
        for x, y, height, tilt, heading in aims:
            z = height + depth_of(disc_set, count, tilt)
            rows += (x * MM, y * MM, z * MM, *axis_of(self._white_up, tilt, heading))
        return self._stops_along(np.array(rows).reshape(-1, 6), leeway, until_there=False)

    def release(self) -> None:
        self._world.bodies["held"] = False
        self._world.refresh()

    def lift_away(self) -> frozenset[int]:
        """Rise straight out of the board's reach. Returns all the discs that came along."""
        x, y, z = self._state["pos"][0].tolist()
        top = (x, y, max(z, self._ceiling * MM), *self._state["axis"][0].tolist())
        path = np.full((TICKS_TO_RISE, 6), top)
        while not any(True for _ in self._stops_along(path, math.inf, until_there=True)):
            pass
        carried = frozenset().union(*(c for c in self._world.clusters() if c & self._discs))
        self._world.take(carried)
        return carried

    def _stops_along(self, path: Floats, leeway: float, *, until_there: bool) -> Iterator[None]:
        world = self._world
        while len(path):
            errand = (self._state, self._tremor, path, world.seen, leeway * MM)
            asked = 1 if world.observer else len(path)
            _, stopped, work, left = running.advance(
                *world.arrays, errand, TICK, asked, until_there
            )
            ticks = asked - left
            path = path[ticks:]
            world.seconds += ticks * TICK
            try:
                world.budget.spend(work)
            except WorkLimitError:
                self._count(1)  # Live play needs even the frame in which the budget ran out.
                raise
            self._count(ticks)
            if stopped:
                yield

    def _count(self, ticks: int) -> None:
        self._ticks += ticks
        if ticks and self._world.observer and self._ticks % TICKS_A_FRAME == 0:
            self._world.observer(self._world)


def _ceiling(world: World) -> float:
    bodies = world.bodies
    highest = (bodies["pos"][:, 2] + bodies["reach"])[bodies["count"] > 0].max(initial=0.0)
    return float(highest / MM + HEADROOM * world.disc_set.diameter)
