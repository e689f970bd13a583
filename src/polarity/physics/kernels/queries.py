"""What Python asks of the bodies, and does to them, between steps."""

from polarity.physics.kernels.bodies import weigh
from polarity.physics.kernels.collisions import may_touch, touch_discs
from polarity.physics.kernels.distant import post_all
from polarity.physics.kernels.footing import imbalance
from polarity.physics.kernels.forces import sum_forces
from polarity.physics.kernels.jit import brief_entry_point, entry_point, kernel
from polarity.physics.kernels.layout import Array, Pairs
from polarity.physics.kernels.magnets import between, level_offset, pose_of
from polarity.physics.kernels.rolls import list_present
from polarity.physics.kernels.vectors import add, norm, put, sub, vec


@brief_entry_point
def place(bodies: Array, rows: Array) -> None:
    """Put discs in empty slots, from the rows that `Stack.packed` gives."""
    for row in rows:
        body = bodies[int(row[0])]
        body.root = body.kin = int(row[1])
        body.level, body.count = int(row[2]), int(row[3])
        put(body.pos, (row[4], row[5], row[6]))
        put(body.axis, (row[7], row[8], row[9]))


@entry_point
def refresh(
    specs: Array, table: Array, runs: Array, bodies: Array, _: Array, rolls: Array, pairs: Pairs
) -> int:
    """Wake every body and sum the forces, after any change from outside. Returns the work."""
    run, discs = runs[0], 0
    run.quiet, run.contacts, run.all_asleep = 0.0, 0, False
    for body in bodies:
        body.hinged = body.asleep = body.close = False
        body.crowded = True  # Until the next step has looked.
        if body.count > 0:
            weigh(specs[0], body)
            discs += body.count
    post_all(specs[0], bodies, pairs)
    present = rolls[0][: list_present(bodies, rolls[0])]
    return discs * len(bodies) // 2 + sum_forces(specs[0], table, bodies, pairs, present, present)


@brief_entry_point
def wrenches_on(specs: Array, table: Array, bodies: Array, target: int, wrenches: Array) -> None:
    """Fill a row for each other body: its force on `target`, then its torque."""
    pose = pose_of(bodies[target])
    for source in range(len(bodies)):
        if source != target and bodies[source].count > 0:
            force, torque, _ = between(specs[0], table, pose_of(bodies[source]), pose)
            put(wrenches[source, :3], force)
            put(wrenches[source, 3:], torque)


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


@kernel
def any_shifted(bodies: Array, seen: Array, leeway: float) -> bool:
    """Whether a body has been touched, or a loose one is `leeway` from its row in `seen`."""
    for index in range(len(bodies)):
        body = bodies[index]
        if body.touched:
            return True
        if body.count > 0 and not body.held:
            shift = norm(sub(vec(body.pos), vec(seen[index, :3])))
            if shift + norm(sub(vec(body.axis), vec(seen[index, 3:]))) * body.reach > leeway:
                return True
    return False


@brief_entry_point
def has_shifted(bodies: Array, seen: Array, leeway: float) -> bool:
    """`any_shifted`. If so, `seen` is brought up to date."""
    shifted = any_shifted(bodies, seen, leeway)
    if shifted:
        for index in range(len(bodies)):
            put(seen[index, :3], vec(bodies[index].pos))
            put(seen[index, 3:], vec(bodies[index].axis))
    return shifted
