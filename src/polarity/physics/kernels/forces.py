"""Summing the magnets' forces, with little work for pairs that barely change.

Distant pairs, and near pairs that are both asleep, are summed once into `cached_force` and
`cached_torque`. Only the near pairs of a body that is awake are worked out at each step.
"""

import numpy as np

from polarity.physics.kernels.collisions import WIDEST_MARGIN, may_touch
from polarity.physics.kernels.distant import beyond_near, repost
from polarity.physics.kernels.jit import kernel
from polarity.physics.kernels.layout import Array, Body, Index, Pairs, Spec
from polarity.physics.kernels.machine import lowest_bit
from polarity.physics.kernels.magnets import between, pose_of
from polarity.physics.kernels.vectors import Vec, bump, dot, put, sub, vec
from polarity.physics.kernels.work import AWAKE_BODY, near_pair_work

HAIR = 4e-3  # radians, or the same in radii; at NEAR it is worth 0.03% of a disc's tipping moment


@kernel
def _are_near(spec: Spec, first: Body, second: Body) -> bool:
    offset = sub(vec(first.posted_pos), vec(second.posted_pos))
    return beyond_near(spec, offset, float(first.posted_count + second.posted_count)) < 0


@kernel
def _cache(source: Body, target: Body, wrenches: tuple[Vec, Vec, Vec], sign: float) -> None:
    force, torque, reaction = wrenches
    bump(target.cached_force, force, sign)
    bump(target.cached_torque, torque, sign)
    bump(source.cached_force, force, -sign)
    bump(source.cached_torque, reaction, sign)
    source.reposted = target.reposted = True


@kernel
def _is_stale(spec: Spec, body: Body) -> bool:
    shift, turn = (
        sub(vec(body.pos), vec(body.posted_pos)),
        sub(vec(body.axis), vec(body.posted_axis)),
    )
    moved = dot(shift, shift) / (4 * spec.radius**2) + dot(turn, turn)
    return bool(body.count != body.posted_count or (body.count > 0 and moved > HAIR * HAIR))


@kernel
def set_asleep(spec: Spec, table: Array, bodies: Array, i: Index, asleep: bool) -> None:
    for j in range(len(bodies)):
        if j != i and bodies[j].asleep and _are_near(spec, bodies[i], bodies[j]):
            source, target = bodies[min(i, j)], bodies[max(i, j)]
            wrenches = between(spec, table, pose_of(source), pose_of(target))
            _cache(source, target, wrenches, 1.0 if asleep else -1.0)
    bodies[i].asleep = asleep


@kernel
def sum_forces(
    spec: Spec, table: Array, bodies: Array, pairs: Pairs, present: Array, awake: Array
) -> int:
    """Also marks the bodies that are close enough to another to touch it. Returns the work."""
    work = slots = len(bodies)
    for i in awake:
        if _is_stale(spec, bodies[i]):
            repost(spec, bodies, pairs, present, np.int64(i))
            work += 2 * bodies[i].count * slots
    for i in present:
        body = bodies[i]
        force, torque = vec(body.cached_force), vec(body.cached_torque)
        put(body.force, force)
        put(body.torque, torque)
        body.stirred, body.reposted, body.close = body.reposted, False, False
    near = pairs[0]
    for i in awake:
        if bodies[i].count == 0:
            continue
        work += AWAKE_BODY + slots // 4
        for word in range(near.shape[1]):
            bits = near[i, word]
            while bits:
                j = np.uint32(64 * word + lowest_bit(bits))
                bits &= bits - 1
                other = bodies[j]
                if other.count > 0 and (other.asleep or j > i):
                    _add_pair(spec, table, bodies[min(i, j)], bodies[max(i, j)])
                    work += near_pair_work(bodies[i].count, other.count)
    return work


@kernel
def _add_pair(spec: Spec, table: Array, source: Body, target: Body) -> None:
    force, torque, reaction = between(spec, table, pose_of(source), pose_of(target))
    bump(target.force, force, 1.0)
    bump(target.torque, torque, 1.0)
    bump(source.force, force, -1.0)
    bump(source.torque, reaction, 1.0)
    source.stirred = target.stirred = True
    if may_touch(source, target, WIDEST_MARGIN):
        source.close = target.close = True
