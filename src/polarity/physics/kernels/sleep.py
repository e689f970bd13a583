"""A body sleeps only while statics shows that the mat holds it, under that very step's forces."""

import math

import numpy as np

from polarity.physics.kernels.bodies import clearance, hinge_of, rim_speed, sine_of_tilt
from polarity.physics.kernels.footing import LEVEL, ON_MAT, imbalance
from polarity.physics.kernels.forces import set_asleep
from polarity.physics.kernels.jit import kernel
from polarity.physics.kernels.layout import Array, Body, Spec
from polarity.physics.kernels.machine import fused
from polarity.physics.kernels.vectors import ZERO, dot, put, vec

SLEEP_SPEED = 3e-4  # m/s
MOST_IMBALANCE = 2e-3  # of weight × radius; it falls asleep under half of this
MOST_TILT_ERROR = 2e-3  # radians from its true balance


@kernel
def _is_balanced(spec: Spec, body: Body, last_step: float) -> bool:
    """Also sets how much imbalance the body may then sleep through."""
    if rim_speed(body) > 2 * SLEEP_SPEED:
        body.imbalance = math.nan
        return False
    before, body.imbalance = body.imbalance, imbalance(spec, body)
    body.tolerance = MOST_IMBALANCE
    if sine_of_tilt(body) >= LEVEL:
        # Tipping further must call up a moment against it. On a knife edge none comes, and on the
        # verge of falling so little that the smallest imbalance matters.
        stiffness = (body.imbalance - before) / (dot(vec(body.spin), hinge_of(body)) * last_step)
        if not stiffness > 0:
            return False
        body.tolerance = min(MOST_IMBALANCE, stiffness * MOST_TILT_ERROR)
    return bool(abs(body.imbalance) <= body.tolerance / 2 and rim_speed(body) <= SLEEP_SPEED)


@kernel
def _may_fall_asleep(spec: Spec, body: Body, last_step: float) -> bool:
    if body.count == 0 or body.held or body.crowded or abs(clearance(spec, body)) > ON_MAT:
        return False
    return _is_balanced(spec, body, last_step)


@kernel
def _lie_still(spec: Spec, body: Body) -> None:
    if sine_of_tilt(body) < LEVEL:
        put(body.axis, (0.0, 0.0, 1.0 if body.axis[2] > 0 else -1.0))
    # Down onto the mat, rounded as the first release did it, so that its records verify.
    x, y, z = vec(body.axis)
    body.pos[2] = fused(spec.radius, math.sqrt(fused(x, x, y * y)), body.half_height * abs(z))
    put(body.vel, ZERO)
    put(body.spin, ZERO)


@kernel
def sleep_or_wake(
    spec: Spec, table: Array, bodies: Array, present: Array, last_step: float
) -> bool:
    """Returns whether any body did either."""
    any_did = False
    for i in present:
        body = bodies[i]
        if body.asleep:
            if body.stirred and abs(imbalance(spec, body)) > body.tolerance:
                set_asleep(spec, table, bodies, np.int64(i), False)
                any_did = True
        elif _may_fall_asleep(spec, body, last_step):
            _lie_still(spec, body)
            set_asleep(spec, table, bodies, np.int64(i), True)
            any_did = True
    return any_did
