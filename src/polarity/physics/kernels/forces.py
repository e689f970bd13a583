"""Summing the magnets' forces, with little work for pairs that barely change.

Each body has a *posted* pose, which is brought up to date when it has moved a hair. Distant pairs
at their posted poses, and near pairs that are both asleep, are summed once into `cached_force` and
`cached_torque`. Only the near pairs of a body that is awake are worked out at each step.
"""

import numpy as np

from polarity.physics.kernels.collisions import WIDEST_MARGIN, may_touch
from polarity.physics.kernels.jit import inlined, kernel
from polarity.physics.kernels.layout import Array, Body, Spec
from polarity.physics.kernels.machine import stack_memory
from polarity.physics.kernels.magnets import between, level_offset, multipoles, pose_of
from polarity.physics.kernels.vectors import ZERO, Vec, add, bump, cross, dot, norm, put, sub, vec
from polarity.physics.kernels.work import AWAKE_BODY, near_pair_work

NEAR = 6.5  # bounding radii of a magnet, between the nearest magnets of two bodies
HAIR = 4e-3  # radians, or the same in radii; at NEAR it is worth 0.03% of a disc's tipping moment

# Distant discs are laid out in columns, so that the compiler does several at once.
BATCH = 64
OFFSET, AXIS, FORCE, TORQUE, OWNER, BATCH_FLOATS = (BATCH * n for n in (0, 3, 6, 9, 12, 13))


@kernel
def _are_near(spec: Spec, first: Body, second: Body) -> bool:
    offset = sub(vec(first.posted_pos), vec(second.posted_pos))
    length = (first.posted_count + second.posted_count - 2) * spec.thickness / 2
    reach = (
        max(NEAR * spec.magnet_reach, 2.5 * spec.radius + spec.thickness + WIDEST_MARGIN) + length
    )
    return bool(dot(offset, offset) < reach * reach)


@kernel
def _cache(source: Body, target: Body, wrenches: tuple[Vec, Vec, Vec], sign: float) -> None:
    force, torque, reaction = wrenches
    bump(target.cached_force, force, sign)
    bump(target.cached_torque, torque, sign)
    bump(source.cached_force, force, -sign)
    bump(source.cached_torque, reaction, sign)
    source.reposted = target.reposted = True


@kernel
def _cache_distant(spec: Spec, bodies: Array, i: int, first: int, sign: float) -> None:
    """A body's pairs with the distant bodies from `first` on, a batch of their discs at a time."""
    body = bodies[i]
    batch = stack_memory(BATCH_FLOATS)
    filled = 0
    for j in range(first, len(bodies)):
        other = bodies[j]
        if other.posted_count == 0 or _are_near(spec, body, other):
            continue
        axis, centres = vec(other.posted_axis), sub(vec(body.posted_pos), vec(other.posted_pos))
        for level in range(other.posted_count):
            arm = level_offset(spec, axis, other.posted_count, level)
            _write(batch, OFFSET, filled, sub(centres, arm))
            _write(batch, AXIS, filled, axis)
            _write(batch, FORCE, filled, ZERO)
            _write(batch, TORQUE, filled, ZERO)
            batch[OWNER + filled] = j
            filled += 1
            if filled == BATCH:
                _cache_batch(spec, bodies, body, batch, filled, sign)
                filled = 0
    _cache_batch(spec, bodies, body, batch, filled, sign)


@inlined
def _cache_batch(
    spec: Spec, bodies: Array, body: Body, batch: Array, filled: int, sign: float
) -> None:
    axis = vec(body.posted_axis)
    for level in range(body.posted_count):
        arm = level_offset(spec, axis, body.posted_count, level)
        for k in range(filled):
            offset = add(_read(batch, OFFSET, k), arm)
            push, twist = multipoles(spec, _read(batch, AXIS, k), axis, offset, norm(offset))
            _write(batch, FORCE, k, add(_read(batch, FORCE, k), push))
            _write(batch, TORQUE, k, add(_read(batch, TORQUE, k), add(twist, cross(arm, push))))
    for k in range(filled):
        other = bodies[np.uint64(batch[OWNER + k])]
        force, torque = _read(batch, FORCE, k), _read(batch, TORQUE, k)
        reaction = sub(cross(force, sub(vec(body.posted_pos), vec(other.posted_pos))), torque)
        _cache(other, body, (force, torque, reaction), sign)


@inlined
def _read(batch: Array, column: int, k: int) -> Vec:
    return batch[column + k], batch[column + BATCH + k], batch[column + 2 * BATCH + k]


@inlined
def _write(batch: Array, column: int, k: int, vector: Vec) -> None:
    batch[column + k], batch[column + BATCH + k], batch[column + 2 * BATCH + k] = vector


@kernel
def _post(body: Body) -> None:
    put(body.posted_pos, vec(body.pos))
    put(body.posted_axis, vec(body.axis))
    body.posted_count = body.count


@kernel
def _repost(spec: Spec, bodies: Array, i: int) -> None:
    if bodies[i].posted_count > 0:
        _cache_distant(spec, bodies, i, 0, -1.0)
    _post(bodies[i])
    if bodies[i].count > 0:
        _cache_distant(spec, bodies, i, 0, 1.0)


@kernel
def _is_stale(spec: Spec, body: Body) -> bool:
    shift, turn = (
        sub(vec(body.pos), vec(body.posted_pos)),
        sub(vec(body.axis), vec(body.posted_axis)),
    )
    moved = dot(shift, shift) / (4 * spec.radius**2) + dot(turn, turn)
    return bool(body.count != body.posted_count or (body.count > 0 and moved > HAIR * HAIR))


@kernel
def start_afresh(spec: Spec, bodies: Array) -> None:
    """Wake every body, and cache from nothing."""
    for body in bodies:
        body.asleep = False
        put(body.cached_force, ZERO)
        put(body.cached_torque, ZERO)
        _post(body)
    for i in range(len(bodies)):
        if bodies[i].count > 0:
            _cache_distant(spec, bodies, i, i + 1, 1.0)


@kernel
def set_asleep(spec: Spec, table: Array, bodies: Array, i: int, asleep: bool) -> None:
    for j in range(len(bodies)):
        if j != i and bodies[j].asleep and _are_near(spec, bodies[i], bodies[j]):
            source, target = bodies[min(i, j)], bodies[max(i, j)]
            wrenches = between(spec, table, pose_of(source), pose_of(target))
            _cache(source, target, wrenches, 1.0 if asleep else -1.0)
    bodies[i].asleep = asleep


@kernel
def sum_forces(spec: Spec, table: Array, bodies: Array) -> int:
    """Also marks the bodies that are close enough to another to touch it. Returns the work."""
    work = slots = len(bodies)
    for i in range(len(bodies)):
        if not bodies[i].asleep and _is_stale(spec, bodies[i]):
            _repost(spec, bodies, i)
            work += 2 * bodies[i].count * slots
    for body in bodies:
        put(body.force, vec(body.cached_force))
        put(body.torque, vec(body.cached_torque))
        body.stirred, body.reposted, body.close = body.reposted, False, False
    for i in range(len(bodies)):
        if bodies[i].count == 0 or bodies[i].asleep:
            continue
        work += AWAKE_BODY + slots // 4
        for j in range(len(bodies)):
            other = bodies[j]
            if other.count > 0 and (other.asleep or j > i) and _are_near(spec, bodies[i], other):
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
