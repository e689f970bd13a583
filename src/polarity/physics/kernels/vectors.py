"""3-vectors as tuples, which stay in registers."""

import math
from typing import Any

from polarity.physics.kernels.jit import kernel

Vec = tuple[float, float, float]

ZERO: Vec = (0.0, 0.0, 0.0)
UP: Vec = (0.0, 0.0, 1.0)


@kernel
def vec(array: Any) -> Vec:
    return (array[0], array[1], array[2])


@kernel
def put(array: Any, a: Vec) -> None:
    array[0], array[1], array[2] = a


@kernel
def bump(array: Any, a: Vec, times: float) -> None:
    array[0] += a[0] * times
    array[1] += a[1] * times
    array[2] += a[2] * times


@kernel
def add(a: Vec, b: Vec) -> Vec:
    return (a[0] + b[0], a[1] + b[1], a[2] + b[2])


@kernel
def sub(a: Vec, b: Vec) -> Vec:
    return (a[0] - b[0], a[1] - b[1], a[2] - b[2])


@kernel
def scale(a: Vec, times: float) -> Vec:
    return (a[0] * times, a[1] * times, a[2] * times)


@kernel
def along(a: Vec, b: Vec, times: float) -> Vec:
    """a + times × b"""
    return (a[0] + b[0] * times, a[1] + b[1] * times, a[2] + b[2] * times)


@kernel
def dot(a: Vec, b: Vec) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


@kernel
def cross(a: Vec, b: Vec) -> Vec:
    return (a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0])


@kernel
def norm(a: Vec) -> float:
    return math.sqrt(dot(a, a))


@kernel
def unit(a: Vec) -> Vec:
    return scale(a, 1.0 / norm(a))


@kernel
def capped(a: Vec, longest: float) -> Vec:
    squared = dot(a, a)
    return a if squared <= longest * longest else scale(a, longest / math.sqrt(squared))


@kernel
def across(axis: Vec, towards: Vec) -> Vec:
    """The unit vector square to `axis` that is nearest `towards`; any one if they are in line."""
    side = along(towards, axis, -dot(towards, axis))
    if dot(side, side) < 1e-18:
        side = cross(axis, (0.0, 1.0, 0.0) if abs(axis[1]) < 0.9 else UP)
    return unit(side)


@kernel
def turned(axis: Vec, rotation: Vec) -> Vec:
    """A unit vector after a small rotation, to second order."""
    first = cross(rotation, axis)
    return unit(along(add(axis, first), cross(rotation, first), 0.5))
