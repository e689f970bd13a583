"""Time: semi-implicit Euler, with steps that shorten when anything moves fast."""

import math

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
from polarity.physics.kernels.forces import set_asleep, sum_forces
from polarity.physics.kernels.jit import entry_point, kernel
from polarity.physics.kernels.layout import GRAVITY, MAT, Array, Body, Run, Spec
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
from polarity.physics.kernels.work import WORK_A_CALL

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
def _choose_step(bodies: Array, longest: float, left: float) -> float:
    step = longest
    for body in bodies:
        if body.count > 0 and not body.asleep:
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
def _collide(
    spec: Spec, table: Array, run: Run, bodies: Array, contacts: Array, step: float
) -> int:
    count = 0
    for body in bodies:
        body.crowded = False
    # A blow can pass one disc's speed to another within the step, so all get the widest margin.
    margin = CONTACT_MARGIN
    for body in bodies:
        if body.count > 0 and not body.asleep:
            margin = max(margin, CONTACT_MARGIN + 2 * rim_speed(body) * step)
    margin = min(margin, WIDEST_MARGIN)
    for i in range(len(bodies)):
        if not bodies[i].close or bodies[i].asleep:
            continue
        for j in range(len(bodies)):
            other = bodies[j]
            if other.close and (other.asleep or j > i) and may_touch(bodies[i], other, margin):
                before, count = count, touch_discs(spec, bodies, i, j, margin, contacts, count)
                if count > before:
                    bodies[i].crowded = other.crowded = True
    for i in range(len(bodies)):
        body = bodies[i]
        if body.asleep and body.crowded:
            set_asleep(spec, table, bodies, i, False)
            _accelerate(spec, run, body, step)
        if body.count > 0 and not body.asleep:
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
def _keep_quiet_time(run: Run, bodies: Array, step: float) -> bool:
    """Returns whether every body is asleep."""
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
    return all_asleep


@entry_point
def advance(
    specs: Array,
    table: Array,
    runs: Array,
    bodies: Array,
    buffers: Array,
    seconds: float,
    times: int,
    until_rest: bool,
) -> tuple[float, bool, int, int]:
    """Run for a span of `seconds`, so many `times`, or pause after `WORK_A_CALL`.

    Returns the time simulated, whether all rests, the work, and the spans still to run.
    A call for those carries on with the very steps that would have followed.
    """
    run, elapsed, at_rest = runs[0], 0.0, False
    run.work = 0
    while times > 0 and run.work < WORK_A_CALL:
        more, at_rest = _run_for(specs[0], table, run, bodies, buffers, seconds, until_rest)
        elapsed += more
        if run.left == 0:
            times = 0 if at_rest and until_rest else times - 1
    return elapsed, at_rest, run.work, times


@kernel
def _run_for(
    spec: Spec,
    table: Array,
    run: Run,
    bodies: Array,
    buffers: Array,
    seconds: float,
    until_rest: bool,
) -> tuple[float, bool]:
    left, at_rest = run.left if run.left > 0 else seconds, False
    run.left = 0.0
    while left > 1e-9 and not (at_rest and until_rest):
        if run.all_asleep:  # Nothing is left to change a force.
            return 0.0 if until_rest else seconds, True
        if run.work >= WORK_A_CALL:
            run.left = left
            return 0.0, False
        run.work += sum_forces(spec, table, bodies)
        if run.may_sleep:
            for i in range(len(bodies)):
                sleep_or_wake(spec, table, bodies, i, run.last_step)
        step = _choose_step(bodies, run.longest_step, left)
        for body in bodies:
            if body.count > 0 and not body.asleep:
                _accelerate(spec, run, body, step)

        contacts, earlier = buffers[run.steps % 2], buffers[1 - run.steps % 2]
        count = _collide(spec, table, run, bodies, contacts, step)
        run.work += solve(bodies, contacts[:count], earlier[: run.contacts], step, run.last_step)
        for body in bodies:
            if body.count > 0 and not body.asleep:
                _move(spec, body, step)
        _note_touches(spec, bodies, contacts[:count])

        run.steps, run.contacts, run.last_step = run.steps + 1, count, step
        left -= step
        run.all_asleep = _keep_quiet_time(run, bodies, step)
        at_rest = run.all_asleep or run.quiet >= QUIET_FOR_REST
    return seconds - left, at_rest
