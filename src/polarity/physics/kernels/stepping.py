"""Time: semi-implicit Euler, with steps that shorten when anything moves fast."""

import math

import numpy as np

from polarity.physics.kernels.bodies import (
    are_face_to_face,
    clearance,
    hinge_of,
    merge,
    momentum,
    rim_speed,
    rocking,
    sine_of_tilt,
    spin_from,
)
from polarity.physics.kernels.collisions import (
    ROLLING_FROM,
    WIDEST_MARGIN,
    may_touch,
    touch_discs,
    touch_mat,
)
from polarity.physics.kernels.footing import FLAT, ON_MAT, try_hinge, try_stand
from polarity.physics.kernels.forces import set_asleep
from polarity.physics.kernels.jit import kernel
from polarity.physics.kernels.layout import GRAVITY, MAT, Array, Body, Run, Spec
from polarity.physics.kernels.rolls import list_awake
from polarity.physics.kernels.sleep import sleep_or_wake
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

LONGEST_STEP = 4e-3  # s
SHORTEST_STEP = 2e-5
TRAVEL_A_STEP = 0.025  # m for each second of the longest step: 0.1 mm
HELD_TRAVEL = 6.0  # times as far for what the fingers steer, while it is clear of other discs
CONTACT_MARGIN = 1e-4  # m, beyond what the step can cover
TOP_SPEED = 20.0  # m/s; only an absurd set gets there

# Canvas soaks up rocking. Being viscous, this cannot hold a disc off its balance. It spares
# rolling, which it would draw out into a creep of many seconds.
MAT_DAMPING = 50.0  # per second, about the centre: a leaner's sway decays at about 5 a second

GRIP_FREQUENCY = 120.0  # rad/s, critically damped
STRONGEST_GRIP = 3.0  # N, beyond carrying the weight

STILL = 2e-5  # m
QUIET_FOR_REST = 0.4  # s


@kernel
def _choose_step(bodies: Array, awake: Array, longest: float, left: float) -> float:
    step = longest
    for i in awake:
        body = bodies[i]
        if body.count > 0:
            # Only a lone body on its edge sways slowly enough for the longest step.
            if not (body.hinged or body.held):
                step = min(step, longest / 2)
            travel = longest * TRAVEL_A_STEP * (HELD_TRAVEL if body.held and not body.close else 1)
            pull = norm(vec(body.force)) / body.mass
            pull += norm(vec(body.torque)) * body.reach / body.tip_inertia
            step = min(
                step, travel / (rim_speed(body) + 1e-9), math.sqrt(4 * travel / (pull + 1e-9))
            )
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
    damped = scale(vec(body.spin), run.damping)
    if body.held:
        _grip(body, step)
    else:
        bump(body.vel, UP, -GRAVITY * step)
        if clearance(spec, body) < 5 * ON_MAT:
            damped = along(damped, rocking(body, vec(body.spin)), MAT_DAMPING)
    velocity = along(
        scale(vec(body.vel), 1 - run.damping * step), vec(body.force), step / body.mass
    )
    spin = along(vec(body.spin), sub(spin_from(body, vec(body.torque)), damped), step)
    put(body.vel, capped(velocity, TOP_SPEED))
    put(body.spin, capped(spin, TOP_SPEED / body.reach))


@kernel
def _margin(bodies: Array, awake: Array, step: float) -> float:
    """A blow can pass one disc's speed to another within the step, so all get the widest."""
    fastest = 0.0
    for i in awake:
        bodies[i].crowded = False
        if bodies[i].count > 0:
            fastest = max(fastest, rim_speed(bodies[i]))
    return min(CONTACT_MARGIN + 2 * fastest * step, WIDEST_MARGIN)


@kernel
def _meet_discs(
    spec: Spec, bodies: Array, present: Array, awake: Array, margin: float, contacts: Array
) -> int:
    count = 0
    for i in awake:
        if not bodies[i].close:
            continue
        for j in present:
            other = bodies[j]
            if other.close and (other.asleep or j > i) and may_touch(bodies[i], other, margin):
                before, first, second = count, np.int64(i), np.int64(j)
                count = touch_discs(spec, bodies, first, second, margin, contacts, count)
                if count > before:
                    bodies[i].crowded = other.crowded = True
    return count


@kernel
def _wake_the_crowded(
    spec: Spec, table: Array, run: Run, bodies: Array, awake: Array, step: float
) -> None:
    for i in awake:
        if bodies[i].asleep:
            set_asleep(spec, table, bodies, np.int64(i), False)
            _accelerate(spec, run, bodies[i], step)


@kernel
def _meet_mat(
    spec: Spec, bodies: Array, awake: Array, margin: float, step: float, contacts: Array, count: int
) -> int:
    for i in awake:
        body = bodies[i]
        if body.count > 0:
            alone = not (body.crowded or body.held)
            own_margin = CONTACT_MARGIN + rim_speed(body) * step if alone else margin
            body.hinged = alone and (try_hinge(spec, body, own_margin) or try_stand(spec, body))
            if not body.hinged:
                count = touch_mat(spec, bodies, i, own_margin, contacts, count)
    return count


@kernel
def _move(spec: Spec, body: Body, step: float) -> None:
    bump(body.pos, vec(body.vel), step)
    twist = momentum(body, vec(body.spin))
    put(body.axis, turned(vec(body.axis), scale(vec(body.spin), step)))
    put(body.spin, spin_from(body, twist))  # Momentum is what is kept as the body turns.
    body.rolls = False
    if body.hinged:
        body.pos[2] -= clearance(spec, body)
    elif sine_of_tilt(body) > FLAT:
        body.rolls = norm(cross(vec(body.spin), hinge_of(body))) > ROLLING_FROM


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
def _keep_quiet_time(run: Run, bodies: Array, awake: Array, step: float) -> bool:
    """Returns whether every body is asleep."""
    all_asleep = True
    run.quiet += step
    for i in awake:
        body = bodies[i]
        if body.count > 0:
            all_asleep = False
            moved = norm(sub(vec(body.pos), vec(body.mark_pos)))
            moved += norm(sub(vec(body.axis), vec(body.mark_axis))) * body.reach
            if moved > STILL or body.held:
                run.quiet = 0.0
                put(body.mark_pos, vec(body.pos))
                put(body.mark_axis, vec(body.axis))
    return all_asleep


@kernel
def take_step(
    spec: Spec,
    table: Array,
    run: Run,
    bodies: Array,
    buffers: Array,
    present: Array,
    roll: Array,
    how_many: int,
    left: float,
) -> int:
    """Under the forces just summed. `roll` lists `how_many` awake bodies; returns how many now."""
    awake = roll[:how_many]
    if run.may_sleep and sleep_or_wake(spec, table, bodies, present, run.last_step):
        awake = roll[: list_awake(bodies, present, roll)]
    step = _choose_step(bodies, awake, run.longest_step, left)
    for i in awake:
        if bodies[i].count > 0:
            _accelerate(spec, run, bodies[i], step)

    contacts, earlier = buffers[run.steps % 2], buffers[1 - run.steps % 2]
    margin = _margin(bodies, awake, step)
    between_discs = _meet_discs(spec, bodies, present, awake, margin, contacts)
    if between_discs:
        awake = roll[: list_awake(bodies, present, roll)]
        _wake_the_crowded(spec, table, run, bodies, awake, step)
    count = _meet_mat(spec, bodies, awake, margin, step, contacts, between_discs)
    if count:
        run.work += solve(bodies, contacts[:count], earlier[: run.contacts], step, run.last_step)
    for i in awake:
        if bodies[i].count > 0:
            _move(spec, bodies[i], step)
    _note_touches(spec, bodies, contacts[:count])

    run.steps, run.contacts, run.last_step = run.steps + 1, count, step
    run.all_asleep = _keep_quiet_time(run, bodies, awake, step)
    return len(awake)
