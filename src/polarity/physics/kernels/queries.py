"""What Python asks of the bodies, and does to them, between steps."""

from polarity.physics.kernels.bodies import weigh
from polarity.physics.kernels.collisions import may_touch, touch_discs
from polarity.physics.kernels.footing import imbalance
from polarity.physics.kernels.forces import start_afresh, sum_forces
from polarity.physics.kernels.jit import brief_entry_point, entry_point
from polarity.physics.kernels.layout import Array
from polarity.physics.kernels.magnets import between, level_offset, pose_of
from polarity.physics.kernels.vectors import Vec, add, norm, put, sub, vec


@entry_point
def refresh(specs: Array, table: Array, bodies: Array) -> int:
    """Wake every body and sum the forces, after any change from outside. Returns the work."""
    discs = 0
    for body in bodies:
        body.hinged = False
        body.crowded = True  # Until the next step has looked.
        if body.count > 0:
            weigh(specs[0], body)
            discs += body.count
    start_afresh(specs[0], bodies)
    return discs * len(bodies) // 2 + sum_forces(specs[0], table, bodies)


@brief_entry_point
def wrench_from(
    specs: Array, table: Array, bodies: Array, source: int, target: int
) -> tuple[Vec, Vec]:
    force, torque, _ = between(specs[0], table, pose_of(bodies[source]), pose_of(bodies[target]))
    return force, torque


@brief_entry_point
def imbalance_of(specs: Array, bodies: Array, index: int) -> float:
    return imbalance(specs[0], bodies[index])


@brief_entry_point
def list_contacts(specs: Array, bodies: Array, margin: float, contacts: Array) -> int:
    count = 0
    for i in range(len(bodies)):
        for j in range(i + 1, len(bodies)):
            if min(bodies[i].count, bodies[j].count) > 0 and may_touch(
                bodies[i], bodies[j], margin
            ):
                count = touch_discs(specs[0], bodies, i, j, margin, contacts, count)
    return count


@brief_entry_point
def disc_poses(specs: Array, bodies: Array, poses: Array) -> None:
    """Fill a row for each disc still there: its centre, then its axis."""
    for index in range(len(bodies)):
        disc = bodies[index]
        if disc.root >= 0:
            body = bodies[disc.root]
            offset = level_offset(specs[0], vec(body.axis), body.count, disc.level)
            put(poses[index, :3], add(vec(body.pos), offset))
            put(poses[index, 3:], vec(body.axis))


@brief_entry_point
def has_shifted(bodies: Array, seen: Array, leeway: float) -> bool:
    """Whether a body has been touched, or a loose one is `leeway` from its row in `seen`.

    If so, `seen` is brought up to date.
    """
    shifted = False
    for index in range(len(bodies)):
        body = bodies[index]
        shift = norm(sub(vec(body.pos), vec(seen[index, :3])))
        shift += norm(sub(vec(body.axis), vec(seen[index, 3:]))) * body.reach
        shifted |= body.touched or (body.count > 0 and not body.held and shift > leeway)
    if shifted:
        for index in range(len(bodies)):
            put(seen[index, :3], vec(bodies[index].pos))
            put(seen[index, 3:], vec(bodies[index].axis))
    return shifted
