"""The arm: it follows the player's aim at a limited speed, and trembles."""

import math

from polarity.physics.kernels.jit import kernel
from polarity.physics.kernels.layout import Array
from polarity.physics.kernels.vectors import (
    Vec,
    across,
    add,
    along,
    bump,
    capped,
    cross,
    dot,
    norm,
    put,
    scale,
    sub,
    turned,
    vec,
)

TOP_SPEED = 0.45  # m/s
TOP_ACCELERATION = 4.0  # m/s²
TOP_TURN = 6.0  # rad/s


@kernel
def _waves(channel: Array, seconds: float) -> float:
    total = 0.0
    for k in range(len(channel)):
        total += channel[k, 0] * math.sin(channel[k, 1] * seconds + channel[k, 2])
    return total


@kernel
def _shake(tremor: Array, first: int, seconds: float) -> Vec:
    x, y, z = tremor[first], tremor[first + 1], tremor[first + 2]
    return (_waves(x, seconds), _waves(y, seconds), _waves(z, seconds))


@kernel
def steer(states: Array, tremor: Array, bodies: Array, pos: Vec, axis: Vec, tick: float) -> bool:
    """Tell the fingers where to take their load over the coming tick. Returns whether at `pos`."""
    fingers = states[0]
    fingers.seconds += tick
    way = sub(pos, vec(fingers.pos))
    move = capped(way, min(TOP_SPEED, fingers.speed + TOP_ACCELERATION * tick) * tick)
    fingers.speed = norm(move) / tick
    bump(fingers.pos, move, 1.0)

    facing = vec(fingers.axis)
    angle = min(math.atan2(norm(cross(facing, axis)), dot(facing, axis)), TOP_TURN * tick)
    put(fingers.axis, along(scale(facing, math.cos(angle)), across(facing, axis), math.sin(angle)))

    shaken = add(vec(fingers.pos), _shake(tremor, 0, fingers.seconds))
    shaken_axis = turned(vec(fingers.axis), _shake(tremor, 3, fingers.seconds))
    for body in bodies:
        if body.held:
            put(body.aim_vel, scale(sub(add(shaken, vec(body.grip)), vec(body.aim_pos)), 1 / tick))
            if fingers.turns_its_load:
                put(body.aim_spin, scale(cross(vec(body.aim_axis), shaken_axis), 1 / tick))
    return bool(norm(sub(way, move)) < 1e-9)
