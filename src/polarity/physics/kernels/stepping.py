"""Time: semi-implicit Euler, with steps that shorten when anything moves fast."""

import math

from polarity.physics.kernels.bodies import (
    are_face_to_face,
    clearance,
    merge,
    momentum,
    rim_speed,
    spin_from,
)
from polarity.physics.kernels.collisions import may_touch, touch_discs, touch_mat
from polarity.physics.kernels.footing import ON_MAT, try_hinge
from polarity.physics.kernels.jit import entry_point, kernel
from polarity.physics.kernels.layout import GRAVITY, MAT, Array, Body, Run, Spec
from polarity.physics.kernels.sleep import sleep_or_wake, sum_forces, wake
from polarity.physics.kernels.solver import solve
from polarity.physics.kernels.vectors import (
    UP,
    along,
    bump,
    capped,
    cross,
    norm,
    put,
    scale,
    sub,
    turned,
    vec,
)

LONGEST_STEP = 2e-3  # s
SHORTEST_STEP = 2e-5
TRAVEL_A_STEP = 0.2  # m for each second of the longest step: 0.4 mm
CONTACT_MARGIN = 1e-4  # m, beyond what the step can cover
TOP_SPEED = 20.0  # m/s; only an absurd set gets there

# Canvas soaks up rocking. Being viscous, this cannot hold a disc off its balance.
MAT_DAMPING = 50.0  # per second, about the centre: a leaner's sway decays at about 5 a second

GRIP_FREQUENCY = 120.0  # rad/s, critically damped
STRONGEST_GRIP = 3.0  # N, beyond carrying the weight

STILL = 2e-5  # m
QUIET_FOR_REST = 0.4  # s


@kernel
def _choose_step(bodies: Array, longest: float, left: float) -> float:
    step, travel = longest, longest * TRAVEL_A_STEP
    for body in bodies:
        if body.count > 0 and not body.asleep:
            pull = norm(vec(body.force)) / body.mass
            pull += norm(vec(body.torque)) * body.reach / body.tip_inertia
            step = min(step, travel / (rim_speed(body) + 1e-9), math.sqrt(travel / (pull + 1e-9)))
    return left / math.ceil(left / max(step, SHORTEST_STEP) - 1e-6)


@kernel
def _grip(body: Body, step: float) -> None:
    """The fingers: a damped spring of limited force towards where they want the body."""
    stiffness, damping = GRIP_FREQUENCY**2, 2 * GRIP_FREQUENCY
    pull = scale(sub(vec(body.aim_pos), vec(body.pos)), stiffness)
    pull = along(pull, sub(vec(body.aim_vel), vec(body.vel)), damping)
    bump(body.vel, capped(pull, STRONGEST_GRIP / body.mass), step)
    turn = scale(cross(vec(body.axis), vec(body.aim_axis)), stiffness)
    turn = along(turn, sub(vec(body.aim_spin), vec(body.spin)), damping)
    bump(body.spin, capped(turn, STRONGEST_GRIP * body.reach / body.tip_inertia), step)
    bump(body.aim_pos, vec(body.aim_vel), step)
    put(body.aim_axis, turned(vec(body.aim_axis), scale(vec(body.aim_spin), step)))


@kernel
def _accelerate(spec: Spec, run: Run, body: Body, step: float) -> None:
    damping = run.damping
    if body.held:
        _grip(body, step)
    else:
        bump(body.vel, UP, -GRAVITY * step)
        if clearance(spec, body) < 5 * ON_MAT:
            damping += MAT_DAMPING
    velocity = along(
        scale(vec(body.vel), 1 - run.damping * step), vec(body.force), step / body.mass
    )
    spin = along(scale(vec(body.spin), 1 - damping * step), spin_from(body, vec(body.torque)), step)
    put(body.vel, capped(velocity, TOP_SPEED))
    put(body.spin, capped(spin, TOP_SPEED / body.reach))


@kernel
def _collide(
    spec: Spec, table: Array, run: Run, bodies: Array, contacts: Array, step: float
) -> int:
    count = 0
    for body in bodies:
        body.crowded = False
    # A blow can hand one disc's speed to another within the step, so all get the widest margin.
    margin = CONTACT_MARGIN
    for body in bodies:
        if body.count > 0 and not body.asleep:
            margin = max(margin, CONTACT_MARGIN + 2 * rim_speed(body) * step)
    for i in range(len(bodies)):
        if bodies[i].count == 0 or bodies[i].asleep:
            continue
        for j in range(len(bodies)):
            other = bodies[j]
            if other.count > 0 and (other.asleep or j > i) and may_touch(bodies[i], other, margin):
                before, count = count, touch_discs(spec, bodies, i, j, margin, contacts, count)
                if count > before:
                    bodies[i].crowded = other.crowded = True
    for i in range(len(bodies)):
        body = bodies[i]
        if body.asleep and body.crowded:
            wake(spec, table, bodies, i)
            _accelerate(spec, run, body, step)
        if body.count > 0 and not body.asleep:
            alone = not (body.crowded or body.held)
            own_margin = CONTACT_MARGIN + rim_speed(body) * step if alone else margin
            body.hinged = alone and try_hinge(spec, body, own_margin)
            if not body.hinged:
                count = touch_mat(spec, bodies, i, own_margin, contacts, count)
    return count


@kernel
def _move(spec: Spec, body: Body, step: float) -> None:
    bump(body.pos, vec(body.vel), step)
    twist = momentum(body, vec(body.spin))
    put(body.axis, turned(vec(body.axis), scale(vec(body.spin), step)))
    put(body.spin, spin_from(body, twist))  # Momentum is what is kept as the body turns.
    if body.hinged:
        body.pos[2] -= clearance(spec, body)


@kernel
def _note_touches(spec: Spec, bodies: Array, contacts: Array) -> None:
    for contact in contacts:
        if contact.second == MAT or contact.push == 0:
            continue
        first, second = bodies[contact.first], bodies[contact.second]
        if first.kin != second.kin:
            first.touched = second.touched = True
        if first.count > 0 and second.count > 0 and are_face_to_face(spec, first, second):
            if second.held:
                merge(spec, bodies, contact.second, contact.first)
            else:
                merge(spec, bodies, contact.first, contact.second)


@kernel
def _keep_quiet_time(run: Run, bodies: Array, step: float) -> bool:
    """Returns whether the board is at rest."""
    all_asleep = True
    run.quiet += step
    for body in bodies:
        if body.count > 0 and not body.asleep:
            all_asleep = False
            moved = norm(sub(vec(body.pos), vec(body.mark_pos)))
            moved += norm(sub(vec(body.axis), vec(body.mark_axis))) * body.reach
            if moved > STILL or body.held:
                run.quiet = 0.0
                put(body.mark_pos, vec(body.pos))
                put(body.mark_axis, vec(body.axis))
    return bool(all_asleep or run.quiet >= QUIET_FOR_REST)


@entry_point
def advance(
    specs: Array,
    table: Array,
    runs: Array,
    bodies: Array,
    buffers: Array,
    seconds: float,
    until_rest: bool,
) -> tuple[float, bool]:
    """Returns the time simulated, and whether the board is at rest."""
    spec, run = specs[0], runs[0]
    left, at_rest = seconds, False
    while left > 1e-9 and not (at_rest and until_rest):
        sum_forces(spec, table, bodies)
        if run.may_sleep:
            for i in range(len(bodies)):
                sleep_or_wake(spec, table, bodies, i)
        step = _choose_step(bodies, run.longest_step, left)
        for body in bodies:
            if body.count > 0 and not body.asleep:
                _accelerate(spec, run, body, step)

        contacts, earlier = buffers[run.steps % 2], buffers[1 - run.steps % 2]
        count = _collide(spec, table, run, bodies, contacts, step)
        solve(bodies, contacts[:count], earlier[: run.contacts], step, run.last_step)
        for body in bodies:
            if body.count > 0 and not body.asleep:
                _move(spec, body, step)
        _note_touches(spec, bodies, contacts[:count])

        run.steps, run.contacts, run.last_step = run.steps + 1, count, step
        left -= step
        at_rest = _keep_quiet_time(run, bodies, step)
    return seconds - left, at_rest
