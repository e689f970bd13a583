"""Summing the magnets' forces, without the work for pairs that are both still.

A body sleeps only while statics shows that the mat holds it, under the forces of that very step.
"""

from polarity.physics.kernels.bodies import clearance, hinge_of, rim_speed, sine_of_tilt
from polarity.physics.kernels.footing import LEVEL, ON_MAT, imbalance
from polarity.physics.kernels.jit import kernel
from polarity.physics.kernels.layout import Array, Body, Spec
from polarity.physics.kernels.magnets import between
from polarity.physics.kernels.vectors import ZERO, bump, dot, put, vec

SLEEP_SPEED = 3e-4  # m/s
SLEEP_IMBALANCE = 1e-3
WAKE_IMBALANCE = 2e-3


@kernel
def sum_forces(spec: Spec, table: Array, bodies: Array) -> None:
    for body in bodies:
        put(body.force, vec(body.still_force))
        put(body.torque, vec(body.still_torque))
    for i in range(len(bodies)):
        if bodies[i].count == 0 or bodies[i].asleep:
            continue
        for j in range(len(bodies)):
            if bodies[j].count > 0 and (bodies[j].asleep or j > i):
                source, target = bodies[min(i, j)], bodies[max(i, j)]
                force, torque, reaction = between(spec, table, source, target)
                bump(target.force, force, 1.0)
                bump(target.torque, torque, 1.0)
                bump(source.force, force, -1.0)
                bump(source.torque, reaction, 1.0)


@kernel
def _share_with_sleepers(spec: Spec, table: Array, bodies: Array, i: int, sign: float) -> None:
    for j in range(len(bodies)):
        if bodies[j].asleep:
            source, target = bodies[min(i, j)], bodies[max(i, j)]
            force, torque, reaction = between(spec, table, source, target)
            bump(target.still_force, force, sign)
            bump(target.still_torque, torque, sign)
            bump(source.still_force, force, -sign)
            bump(source.still_torque, reaction, sign)


@kernel
def wake(spec: Spec, table: Array, bodies: Array, index: int) -> None:
    body = bodies[index]
    body.asleep = False
    _share_with_sleepers(spec, table, bodies, index, -1.0)
    put(body.still_force, ZERO)
    put(body.still_torque, ZERO)


@kernel
def _is_balanced(spec: Spec, body: Body) -> bool:
    before, body.imbalance = body.imbalance, imbalance(spec, body)
    if abs(body.imbalance) > SLEEP_IMBALANCE or rim_speed(body) > SLEEP_SPEED:
        return False
    if sine_of_tilt(body) < LEVEL:
        return True
    # A balance on a knife edge is no rest: tipping further must call up a moment against it.
    return bool((body.imbalance - before) * dot(vec(body.spin), hinge_of(body)) > 0)


@kernel
def sleep_or_wake(spec: Spec, table: Array, bodies: Array, index: int) -> None:
    body = bodies[index]
    if body.asleep:
        if abs(imbalance(spec, body)) > WAKE_IMBALANCE:
            wake(spec, table, bodies, index)
        return
    if body.count == 0 or body.held or body.crowded or abs(clearance(spec, body)) > ON_MAT:
        return
    if _is_balanced(spec, body):
        if sine_of_tilt(body) < LEVEL:
            put(body.axis, (0.0, 0.0, 1.0 if body.axis[2] > 0 else -1.0))
        body.pos[2] -= clearance(spec, body)
        put(body.vel, ZERO)
        put(body.spin, ZERO)
        _share_with_sleepers(spec, table, bodies, index, 1.0)
        body.asleep = True
