"""Discs as one rigid body, somewhere. Importing this does not load Numba."""

import math
import struct
from dataclasses import dataclass
from functools import cached_property

from polarity.physics.disc_set import DiscSet

Vector = tuple[float, float, float]

PLACES, AXIS_PLACES = 3, 5
PACKED_FLOATS = 10
_RIM_POINTS = 72


@dataclass(frozen=True)
class Stack:
    """One disc, or several stuck face to face."""

    discs: tuple[int, ...]
    """Their numbers, in order along the axis."""
    centre: Vector
    """In millimetres from the centre of the mat, z up."""
    axis: Vector
    """A unit vector out of the white face."""

    @cached_property
    def white_up(self) -> bool:
        return self.axis[2] >= 0

    @cached_property
    def tilt(self) -> float:
        return math.degrees(math.atan2(math.hypot(*self.axis[:2]), abs(self.axis[2])))

    @property
    def heading(self) -> float:
        """Where the raised edge points, anticlockwise from +x."""
        sign = -1 if self.white_up else 1
        return math.degrees(math.atan2(sign * self.axis[1], sign * self.axis[0])) % 360

    @cached_property
    def spot(self) -> tuple[float, float]:
        return self.centre[:2]

    @cached_property
    def members(self) -> frozenset[int]:
        return frozenset(self.discs)

    @cached_property
    def packed(self) -> bytes:
        """For the kernels, each disc's number, root, level and count, and the pose in metres."""
        (x, y, z), (a, b, c), root = self.centre, self.axis, self.discs[0]
        length = math.sqrt(a * a + b * b + c * c)
        pose = (x * 1e-3, y * 1e-3, z * 1e-3, a / length, b / length, c / length)
        floats = [root, root, 0, len(self.discs), *pose]
        for level, disc in enumerate(self.discs[1:], 1):
            floats += (disc, root, level, 0, 0, 0, 0, 0, 0, 0)
        return struct.pack(f"{len(floats)}d", *floats)

    @cached_property
    def recorded(self) -> "Stack":
        """To a micrometre, as records keep it."""
        return self.rounded()

    def depth(self, disc_set: DiscSet) -> float:
        """From the centre down to the lowest point."""
        return depth_of(disc_set, len(self.discs), self.tilt)

    def on_mat(self, disc_set: DiscSet) -> "Stack":
        return Stack(self.discs, (*self.spot, self.depth(disc_set)), self.axis)

    def disc_centres(self, disc_set: DiscSet) -> list[Vector]:
        middle = (len(self.discs) - 1) / 2
        return [
            _along(self.centre, self.axis, (level - middle) * disc_set.thickness)
            for level in range(len(self.discs))
        ]

    def is_out(self, disc_set: DiscSet) -> bool:
        """Whether, seen from above, all of it is outside the circle."""
        line, half_height = disc_set.circle / 2, len(self.discs) * disc_set.thickness / 2
        if math.hypot(*self.spot) <= line:
            return False
        heading, tilt = math.radians(self.heading), math.radians(self.tilt)
        ahead = self.centre[0] * math.cos(heading) + self.centre[1] * math.sin(heading)
        aside = self.centre[1] * math.cos(heading) - self.centre[0] * math.sin(heading)
        sweep = half_height * math.sin(tilt)
        for point in range(-_RIM_POINTS // 2, _RIM_POINTS // 2):  # The innermost first.
            angle = math.atan2(aside, ahead) + 2 * math.pi * point / _RIM_POINTS
            forward = abs(ahead + disc_set.radius * math.cos(angle) * math.cos(tilt))
            sideways = aside + disc_set.radius * math.sin(angle)
            if math.hypot(max(0.0, forward - sweep), sideways) <= line:
                return False
        return True

    def rounded(self, places: int = PLACES, axis_places: int = AXIS_PLACES) -> "Stack":
        x, y, z = (round(value, places) + 0.0 for value in self.centre)
        a, b, c = (round(value, axis_places) + 0.0 for value in self.axis)
        return Stack(self.discs, (x, y, z), (a, b, c))


def axis_of(white_up: bool, tilt: float, heading: float) -> Vector:
    sign = 1 if white_up else -1
    tilt, heading = math.radians(tilt), math.radians(heading)
    lean = -sign * math.sin(tilt)
    return (lean * math.cos(heading), lean * math.sin(heading), sign * math.cos(tilt))


def depth_of(disc_set: DiscSet, count: int, tilt: float) -> float:
    tilt = math.radians(tilt)
    return disc_set.radius * math.sin(tilt) + count * disc_set.thickness / 2 * math.cos(tilt)


def edge_to_centre(disc_set: DiscSet, tilt: float) -> float:
    """Along the mat, from the edge a tilted disc stands on to below its centre."""
    tilt = math.radians(tilt)
    return disc_set.radius * math.cos(tilt) - disc_set.thickness / 2 * math.sin(tilt)


def standing(
    disc_set: DiscSet,
    discs: tuple[int, ...],
    x: float,
    y: float,
    *,
    white_up: bool = True,
    tilt: float = 0,
    heading: float = 0,
) -> Stack:
    """A stack with its centre over (x, y) and its lowest point on the mat."""
    return Stack(discs, (x, y, 0), axis_of(white_up, tilt, heading)).on_mat(disc_set)


def _along(start: Vector, direction: Vector, distance: float) -> Vector:
    x, y, z = (a + b * distance for a, b in zip(start, direction, strict=True))
    return (x, y, z)
