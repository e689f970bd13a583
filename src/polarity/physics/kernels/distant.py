"""The forces between distant bodies, at their *posted* poses, and which bodies are not distant.

A body's posted pose is brought up to date when it has moved a hair. Its old wrenches are then taken
out of every `cached_force` and `cached_torque`, and the new ones put in. The old ones are kept from
the last time, and worked out again only for the bodies that have been posted since.
"""

import numpy as np

from polarity.physics.kernels.collisions import WIDEST_MARGIN
from polarity.physics.kernels.jit import inlined, kernel
from polarity.physics.kernels.layout import (
    AXIS,
    CENTRE,
    COUNT,
    OWNER,
    POS,
    RISE,
    Array,
    Body,
    Index,
    Pairs,
    Spec,
)
from polarity.physics.kernels.machine import one_at_a_time, stack_memory
from polarity.physics.kernels.magnets import level_offset, multipoles
from polarity.physics.kernels.vectors import (
    ZERO,
    Vec,
    add,
    along,
    bump,
    cross,
    dot,
    norm,
    put,
    scale,
    sub,
    vec,
)

NEAR = 6.5  # bounding radii of a magnet, between the nearest magnets of two bodies

# A batch of discs is laid out in rows, so that the compiler does `LANES` of them at once.
BATCH, LANES = 64, 4
OFFSETS, AXES, FORCES, TORQUES, BEYOND, BATCH_FLOATS = (BATCH * n for n in (0, 3, 6, 9, 12, 13))


@kernel
def beyond_near(spec: Spec, offset: Vec, discs: float) -> float:
    """Negative if two bodies, of so many discs in all, are near."""
    least = max(NEAR * spec.magnet_reach, 2.5 * spec.radius + spec.thickness + WIDEST_MARGIN)
    reach = least + (discs - 2) * spec.thickness / 2
    return float(dot(offset, offset) - reach * reach)


@inlined
def _read(batch: Array, row: int, k: int) -> Vec:
    return batch[row + k], batch[row + BATCH + k], batch[row + 2 * BATCH + k]


@inlined
def _write(batch: Array, row: int, k: int, vector: Vec) -> None:
    batch[row + k], batch[row + BATCH + k], batch[row + 2 * BATCH + k] = vector


@inlined
def _posted(posted: Array, row: int, disc: Index) -> Vec:
    return posted[row, disc], posted[row + 1, disc], posted[row + 2, disc]


@inlined
def _note_whether_near(near: Array, i: Index, j: Index, is_near: bool) -> None:
    if (near[i, np.uint64(j >> 6)] >> (j & 63)) & 1 != is_near:
        near[i, j >> 6] ^= 1 << (j & 63)
        if i != j:
            near[j, i >> 6] ^= 1 << (i & 63)


@kernel
def _work_out(spec: Spec, body: Body, pairs: Pairs, i: Index, first: Index, last: Index) -> None:
    """Keep the wrenches between body `i` and the posted discs from `first` up to `last`."""
    near, posted, rows = pairs
    kept, batch = rows[i % len(rows)], stack_memory(BATCH_FLOATS)
    pos, axis, count = vec(body.posted_pos), vec(body.posted_axis), body.posted_count
    for start in range(first, last, BATCH):
        filled = min(BATCH, last - start)
        padded = (filled + LANES - 1) // LANES * LANES
        for k in range(padded):
            disc = np.uint64(start + k)
            centres = sub(pos, _posted(posted, POS, disc))
            # One sum in two orders, as the first release rounded it, so that its records verify.
            x = centres[0] - posted[AXIS, disc] * posted[RISE, disc]
            _, y, z = sub(pos, _posted(posted, CENTRE, disc))
            _write(batch, OFFSETS, k, (x, y, z))
            _write(batch, AXES, k, _posted(posted, AXIS, disc))
            _write(batch, FORCES, k, ZERO)
            _write(batch, TORQUES, k, ZERO)
            batch[BEYOND + k] = beyond_near(spec, centres, count + posted[COUNT, disc])
        for level in range(count):
            arm = level_offset(spec, axis, count, level)
            for k in range(padded):
                offset = add(_read(batch, OFFSETS, k), arm)
                push, twist = multipoles(spec, _read(batch, AXES, k), axis, offset, norm(offset))
                twist = add(twist, cross(arm, push))
                _write(batch, FORCES, k, add(_read(batch, FORCES, k), push))
                _write(batch, TORQUES, k, add(_read(batch, TORQUES, k), twist))
        for k in range(filled):
            disc, is_near = np.uint64(start + k), batch[BEYOND + k] < 0
            _note_whether_near(near, np.uint32(i), np.int64(posted[OWNER, disc]), is_near)
            force, torque = ZERO, ZERO
            if not is_near:
                force, torque = _read(batch, FORCES, k), _read(batch, TORQUES, k)
            reaction = sub(cross(force, sub(pos, _posted(posted, POS, disc))), torque)
            wrenches = kept[disc]
            put(wrenches.force, force)
            put(wrenches.torque, torque)
            put(wrenches.recoil, scale(force, -1.0))
            put(wrenches.reaction, reaction)


@kernel
def _cache(bodies: Array, pairs: Pairs, i: Index, first: Index, last: Index, sign: float) -> None:
    """Put in or take out the wrenches that are kept for body `i`."""
    _, posted, rows = pairs
    body, kept = bodies[i], rows[i % len(rows)]
    force, torque = vec(body.cached_force), vec(body.cached_torque)
    for disc in range(np.uint64(first), np.uint64(last)):
        one_at_a_time()  # Or, on some processors, the sums are reordered and seeded games change.
        other, wrenches = bodies[np.uint32(posted[OWNER, disc])], kept[disc]
        force = along(force, vec(wrenches.force), sign)
        torque = along(torque, vec(wrenches.torque), sign)
        recoil, reaction = vec(wrenches.recoil), vec(wrenches.reaction)
        bump(other.cached_force, recoil, sign)
        bump(other.cached_torque, reaction, sign)
        other.reposted = True
    put(body.cached_force, force)
    put(body.cached_torque, torque)


@kernel
def _take_pose(body: Body) -> None:
    put(body.posted_pos, vec(body.pos))
    put(body.posted_axis, vec(body.axis))
    body.posted_count = body.count


@kernel
def _list_discs(spec: Spec, body: Body, posted: Array, i: int) -> None:
    pos, axis = vec(body.posted_pos), vec(body.posted_axis)
    for level in range(body.posted_count):
        disc = np.int64(body.first_posted) + level
        rise = (level - (body.posted_count - 1) / 2) * spec.thickness
        centre = along(pos, axis, rise)
        posted[POS, disc], posted[POS + 1, disc], posted[POS + 2, disc] = pos
        posted[AXIS, disc], posted[AXIS + 1, disc], posted[AXIS + 2, disc] = axis
        posted[CENTRE, disc], posted[CENTRE + 1, disc], posted[CENTRE + 2, disc] = centre
        posted[RISE, disc], posted[COUNT, disc], posted[OWNER, disc] = rise, body.posted_count, i


@kernel
def _list_every_disc(spec: Spec, bodies: Array, posted: Array) -> None:
    discs = 0
    for i in range(len(bodies)):
        bodies[i].first_posted = discs
        _list_discs(spec, bodies[i], posted, i)
        discs += bodies[i].posted_count
    for body in bodies:
        body.stale_from, body.stale_to = 0, discs


@kernel
def _end_of(body: Body) -> int:
    return int(np.int64(body.first_posted) + body.posted_count)


@kernel
def post_all(spec: Spec, bodies: Array, pairs: Pairs) -> None:
    """Cache from nothing."""
    for body in bodies:
        put(body.cached_force, ZERO)
        put(body.cached_torque, ZERO)
        _take_pose(body)
    _list_every_disc(spec, bodies, pairs[1])
    for i in range(len(bodies)):
        if bodies[i].count > 0:
            first, last = _end_of(bodies[i]), _end_of(bodies[-1])
            _work_out(spec, bodies[i], pairs, i, first, last)
            _cache(bodies, pairs, i, first, last, 1.0)


@kernel
def repost(spec: Spec, bodies: Array, pairs: Pairs, present: Array, i: Index) -> None:
    _, posted, rows = pairs
    body, first = bodies[i], np.int64(0)  # A literal would compile these kernels a second time.
    if body.posted_count > 0:
        _work_out(spec, body, pairs, i, np.int64(body.stale_from), np.int64(body.stale_to))
        _cache(bodies, pairs, i, first, _end_of(bodies[-1]), -1.0)
    has_merged = body.count != body.posted_count
    _take_pose(body)
    if has_merged:
        _list_every_disc(spec, bodies, posted)
    if body.count == 0:
        return
    _list_discs(spec, body, posted, i)
    start, end, last = body.first_posted, _end_of(body), _end_of(bodies[-1])
    _work_out(spec, body, pairs, i, first, last)
    _cache(bodies, pairs, i, first, last, 1.0)
    for j in present:
        other = bodies[j]
        other.stale_from, other.stale_to = min(other.stale_from, start), max(other.stale_to, end)
    for j in range(i % len(rows), len(bodies), len(rows)):  # Those whose row it has taken.
        bodies[j].stale_from, bodies[j].stale_to = first, last
    body.stale_from, body.stale_to = last, first
