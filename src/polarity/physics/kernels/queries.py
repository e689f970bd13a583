"""What Python asks of the bodies, and does to them, between steps."""

from polarity.physics.kernels.bodies import weigh
from polarity.physics.kernels.collisions import may_touch, touch_discs
from polarity.physics.kernels.jit import entry_point
from polarity.physics.kernels.layout import Array
from polarity.physics.kernels.magnets import between, level_offset
from polarity.physics.kernels.sleep import sum_forces
from polarity.physics.kernels.vectors import ZERO, Vec, add, put, vec


@entry_point
def refresh(specs: Array, table: Array, bodies: Array) -> None:
    """After bodies were added, taken, gripped or let go: wake all, and work out the forces."""
    for body in bodies:
        body.asleep = body.hinged = False
        body.crowded = True  # Until the next step has looked.
        put(body.still_force, ZERO)
        put(body.still_torque, ZERO)
        if body.count > 0:
            weigh(specs[0], body)
    sum_forces(specs[0], table, bodies)


@entry_point
def wrench_from(
    specs: Array, table: Array, bodies: Array, source: int, target: int
) -> tuple[Vec, Vec]:
    force, torque, _ = between(specs[0], table, bodies[source], bodies[target])
    return force, torque


@entry_point
def list_contacts(specs: Array, bodies: Array, margin: float, contacts: Array) -> int:
    count = 0
    for i in range(len(bodies)):
        for j in range(i + 1, len(bodies)):
            if min(bodies[i].count, bodies[j].count) > 0 and may_touch(
                bodies[i], bodies[j], margin
            ):
                count = touch_discs(specs[0], bodies, i, j, margin, contacts, count)
    return count


@entry_point
def disc_poses(specs: Array, bodies: Array, poses: Array) -> None:
    """Fill a row for each disc still there: its centre, then its axis."""
    for index in range(len(bodies)):
        disc = bodies[index]
        if disc.root >= 0:
            body = bodies[disc.root]
            put(poses[index, :3], add(vec(body.pos), level_offset(specs[0], body, disc.level)))
            put(poses[index, 3:], vec(body.axis))
