"""Inelastic contact with Coulomb friction, by warm-started sequential impulses."""

from polarity.physics.kernels.bodies import spin_from
from polarity.physics.kernels.jit import kernel
from polarity.physics.kernels.layout import MAT, Array, Body, Contact
from polarity.physics.kernels.vectors import (
    ZERO,
    Vec,
    across,
    add,
    along,
    bump,
    capped,
    cross,
    dot,
    put,
    scale,
    sub,
    vec,
)
from polarity.physics.kernels.work import CONTACT_SWEEP, NEW_CONTACT

MOST_SWEEPS = 40
CONVERGED = 2e-6  # m/s of change in a sweep
ALLOWED_OVERLAP = 1e-5  # m
FASTEST_PARTING = 0.02  # m/s; undoing an overlap must not throw a disc


@kernel
def _kick(body: Body, arm: Vec, impulse: Vec) -> None:
    bump(body.vel, impulse, 1 / body.mass)
    bump(body.spin, spin_from(body, cross(arm, impulse)), 1.0)


@kernel
def _apply(bodies: Array, contact: Contact, impulse: Vec) -> None:
    _kick(bodies[contact.first], vec(contact.first_arm), impulse)
    if contact.second != MAT:
        _kick(bodies[contact.second], vec(contact.second_arm), scale(impulse, -1.0))


@kernel
def _point_velocity(body: Body, arm: Vec) -> Vec:
    return add(vec(body.vel), cross(vec(body.spin), arm))


@kernel
def _relative_velocity(bodies: Array, contact: Contact) -> Vec:
    velocity = _point_velocity(bodies[contact.first], vec(contact.first_arm))
    if contact.second == MAT:
        return velocity
    return sub(velocity, _point_velocity(bodies[contact.second], vec(contact.second_arm)))


@kernel
def _give(body: Body, arm: Vec, direction: Vec) -> float:
    lever = cross(arm, direction)
    return float(1 / body.mass + dot(lever, spin_from(body, lever)))


@kernel
def _compliance(bodies: Array, contact: Contact, direction: Vec) -> float:
    give = _give(bodies[contact.first], vec(contact.first_arm), direction)
    if contact.second != MAT:
        give += _give(bodies[contact.second], vec(contact.second_arm), direction)
    return give


@kernel
def _prepare(bodies: Array, contact: Contact) -> None:
    normal = vec(contact.normal)
    tangent = across(normal, vec(contact.first_arm))
    contact.normal_mass = 1 / _compliance(bodies, contact, normal)
    # One mass for both tangents, so that friction opposes the sliding whatever its direction.
    contact.slide_mass = 1 / max(
        _compliance(bodies, contact, tangent), _compliance(bodies, contact, cross(normal, tangent))
    )
    body = bodies[contact.first]
    contact.roll_inertia = min(body.tip_inertia, body.spin_inertia)
    contact.push = 0.0
    put(contact.drag, ZERO)
    put(contact.twist, ZERO)


@kernel
def _resume(bodies: Array, contact: Contact, earlier: Contact, share: float) -> None:
    normal, drag = vec(contact.normal), scale(vec(earlier.drag), share)
    contact.push = earlier.push * share
    put(contact.drag, along(drag, normal, -dot(drag, normal)))
    _apply(bodies, contact, along(vec(contact.drag), normal, contact.push))
    if contact.rolling > 0:
        body, hinge = bodies[contact.first], vec(contact.hinge)
        twist = scale(vec(earlier.twist), share)
        put(contact.twist, along(twist, hinge, -dot(twist, hinge)))
        bump(body.spin, spin_from(body, vec(contact.twist)), 1.0)


@kernel
def _warm_start(bodies: Array, contacts: Array, earlier: Array, share: float) -> None:
    # Contacts come in much the same order each step, so search on from the last one found.
    cursor = 0
    for contact in contacts:
        _prepare(bodies, contact)
        for _ in range(len(earlier)):
            old = earlier[cursor]
            cursor = cursor + 1 if cursor + 1 < len(earlier) else 0
            same_pair = old.first == contact.first and old.second == contact.second
            if same_pair and old.feature == contact.feature:
                _resume(bodies, contact, old, share)
                break


@kernel
def _relax(bodies: Array, contact: Contact, step: float) -> float:
    """Bring one contact within its limits. Returns the square of the change in speed."""
    normal = vec(contact.normal)
    if contact.gap > 0:
        least_speed = -contact.gap / step  # It may close the gap, and no more.
    else:
        overlap = max(0.0, -contact.gap - ALLOWED_OVERLAP)
        least_speed = min(FASTEST_PARTING, 0.2 * overlap / step)
    lacking = least_speed - dot(_relative_velocity(bodies, contact), normal)
    push = max(0.0, contact.push + lacking * contact.normal_mass)
    if push == 0 and contact.push == 0:
        return 0.0
    _apply(bodies, contact, scale(normal, push - contact.push))
    change = ((push - contact.push) / contact.normal_mass) ** 2
    contact.push = push

    velocity = _relative_velocity(bodies, contact)
    sliding = along(velocity, normal, -dot(velocity, normal))
    drag = capped(along(vec(contact.drag), sliding, -contact.slide_mass), contact.friction * push)
    extra = sub(drag, vec(contact.drag))
    _apply(bodies, contact, extra)
    put(contact.drag, drag)

    if contact.rolling > 0:
        body, hinge = bodies[contact.first], vec(contact.hinge)
        rolling = along(vec(body.spin), hinge, -dot(vec(body.spin), hinge))
        twist = along(vec(contact.twist), rolling, -contact.roll_inertia)
        twist = capped(twist, contact.rolling * push)
        bump(body.spin, spin_from(body, sub(twist, vec(contact.twist))), 1.0)
        put(contact.twist, twist)
    return float(change + dot(extra, extra) / contact.slide_mass**2)


@kernel
def solve(bodies: Array, contacts: Array, earlier: Array, step: float, last_step: float) -> int:
    """Returns the work."""
    _warm_start(bodies, contacts, earlier, min(1.0, step / last_step))
    work = NEW_CONTACT * len(contacts)
    for _ in range(MOST_SWEEPS):
        work += CONTACT_SWEEP * len(contacts)
        change = 0.0
        for contact in contacts:
            change = max(change, _relax(bodies, contact, step))
        if change < CONVERGED**2:
            break
    return work
