"""Where discs touch, or could within a step: the mat, and each other."""

import math

from polarity.physics.kernels.bodies import clearance, hinge_of, low_edge, sine_of_tilt, upper_axis
from polarity.physics.kernels.jit import kernel
from polarity.physics.kernels.layout import MAT, Array, Body, Index, Spec, circle_points
from polarity.physics.kernels.vectors import (
    UP,
    ZERO,
    Vec,
    across,
    add,
    along,
    cross,
    dot,
    norm,
    put,
    scale,
    sub,
    unit,
    vec,
)

DISC_FRICTION = 0.3  # plastic on plastic
# A rough rim sinks into canvas, and the more so when it is nearly still. With one resistance for
# both, a leaner would stop right at the limit, and creep on from there for many seconds.
ROLLING_ARM, RESTING_ARM = 1e-3, 1.4e-3  # m
ROLLING_FROM = 0.3  # rad/s
WIDEST_MARGIN = 1.5e-3  # m within which two discs are given a contact

RIM_SAMPLES = 16
RIM = circle_points(RIM_SAMPLES)
SAMPLE_TANGENT = math.tan(2 * math.pi / RIM_SAMPLES)
FEET = circle_points(4)
GOLDEN = (math.sqrt(5) - 1) / 2


@kernel
def _add_contact(
    contacts: Array, count: int, first: int, second: int, feature: int, gap: float, normal: Vec
) -> int:
    if count == len(contacts) - 1:
        return count  # Full: the last record is a spare, which takes the caller's writes.
    contact = contacts[count]
    contact.first, contact.second, contact.feature = first, second, feature
    contact.gap = gap
    contact.rolling = 0.0
    put(contact.normal, normal)
    return count + 1


@kernel
def _add_foot(
    spec: Spec, bodies: Array, index: int, contacts: Array, count: int, feature: int, arm: Vec
) -> int:
    contacts[count].friction = spec.friction
    put(contacts[count].first_arm, arm)
    return _add_contact(contacts, count, index, MAT, feature, bodies[index].pos[2] + arm[2], UP)


@kernel
def touch_mat(
    spec: Spec, bodies: Array, index: int, margin: float, contacts: Array, count: int
) -> int:
    """The lowest point of each rim, and four feet that carry a body lying flat."""
    body = bodies[index]
    if clearance(spec, body) > margin:
        return count
    axis = upper_axis(body)
    if sine_of_tilt(body) > 1e-4:
        lowest = low_edge(spec, body)
        for rim in range(2):
            arm = along(lowest, axis, 2 * rim * body.half_height)
            if body.pos[2] + arm[2] <= margin:
                edge = contacts[count]
                count = _add_foot(spec, bodies, index, contacts, count, rim, arm)
                edge.rolling = ROLLING_ARM if body.rolls else RESTING_ARM
                put(edge.hinge, hinge_of(body))
    if spec.radius * sine_of_tilt(body) < 2 * margin:
        front = across(axis, (1.0, 0.0, 0.0))
        side = cross(axis, front)
        for foot in range(len(FEET)):
            outward = along(scale(front, FEET[foot, 0]), side, FEET[foot, 1])
            arm = along(scale(axis, -body.half_height), outward, spec.radius)
            count = _add_foot(spec, bodies, index, contacts, count, 2 + foot, arm)
    return count


# Against each other, discs are a core cylinder with a thin round skin. Cores never meet, so the
# nearest points of two cores always give a direction to push in.


@kernel
def _beyond_core(spec: Spec, body: Body, point: Vec) -> tuple[float, float, float, Vec]:
    """How far outside the core's side and face a point is; its height; its offset off the axis."""
    offset = sub(point, vec(body.pos))
    height = dot(offset, vec(body.axis))
    outward = along(offset, vec(body.axis), -height)
    side = norm(outward) - spec.radius + spec.rounding
    return side, abs(height) - body.half_height + spec.rounding, height, outward


@kernel
def _gap(spec: Spec, body: Body, point: Vec) -> float:
    """Between the skin round `point` and the body's: a cylinder's signed distance."""
    side, face, _, _ = _beyond_core(spec, body, point)
    distance = math.sqrt(side * side + face * face) if side > 0 and face > 0 else max(side, face)
    return float(distance - 2 * spec.rounding)


@kernel
def _normal(spec: Spec, body: Body, point: Vec) -> Vec:
    side, face, height, outward = _beyond_core(spec, body, point)
    out_of_face = scale(vec(body.axis), 1.0 if height > 0 else -1.0)
    if side > 0 and face > 0:
        return unit(along(scale(unit(outward), side), out_of_face, face))
    return across(vec(body.axis), outward) if side > face else out_of_face


@kernel
def _add_touch(
    spec: Spec,
    bodies: Array,
    first: int,
    second: int,
    feature: int,
    point: Vec,
    contacts: Array,
    count: int,
) -> int:
    """A contact between a point of the first body's core and the second body."""
    other = bodies[second]
    normal = _normal(spec, other, point)
    surface = along(point, normal, -spec.rounding)
    contact = contacts[count]
    contact.friction = DISC_FRICTION
    put(contact.first_arm, sub(surface, vec(bodies[first].pos)))
    put(contact.second_arm, sub(surface, vec(other.pos)))
    return _add_contact(contacts, count, first, second, feature, _gap(spec, other, point), normal)


@kernel
def _on_rim(centre: Vec, spoke: Vec, tangent: Vec, slope: float) -> Vec:
    return along(centre, along(spoke, tangent, slope), 1 / math.sqrt(1 + slope * slope))


@kernel
def _nearest_on_rim(spec: Spec, other: Body, centre: Vec, spoke: Vec, tangent: Vec) -> Vec:
    """Golden-section search between the samples on either side of `spoke`."""
    low, high = -SAMPLE_TANGENT, SAMPLE_TANGENT
    best = low + GOLDEN * (high - low)
    least = _gap(spec, other, _on_rim(centre, spoke, tangent, best))
    for _ in range(18):
        probe = low + high - best
        gap = _gap(spec, other, _on_rim(centre, spoke, tangent, probe))
        if gap < least:
            best, probe, least = probe, best, gap
        if probe < best:
            low = probe
        else:
            high = probe
    return _on_rim(centre, spoke, tangent, best)


@kernel
def _sample(front: Vec, side: Vec, k: int) -> Vec:
    return along(scale(front, RIM[k % RIM_SAMPLES, 0]), side, RIM[k % RIM_SAMPLES, 1])


@kernel
def _touch_rims(
    spec: Spec, bodies: Array, first: int, second: int, margin: float, contacts: Array, count: int
) -> int:
    """Points of the first body's two rims near the second: each local minimum, and samples."""
    body, other = bodies[first], bodies[second]
    axis = vec(body.axis)
    radius = spec.radius - spec.rounding
    front = scale(across(axis, sub(vec(other.pos), vec(body.pos))), radius)
    side = cross(axis, front)
    for rim in range(2):
        centre = along(vec(body.pos), axis, (2 * rim - 1) * (body.half_height - spec.rounding))
        before = _gap(spec, other, add(centre, _sample(front, side, RIM_SAMPLES - 1)))
        here = _gap(spec, other, add(centre, front))
        for k in range(RIM_SAMPLES):
            after = _gap(spec, other, add(centre, _sample(front, side, k + 1)))
            spoke = _sample(front, side, k)
            point, gap = add(centre, spoke), here
            is_dip = here <= min(before, after) and here < max(before, after) - 1e-6
            if is_dip and here < margin + radius * SAMPLE_TANGENT / 2:
                point = _nearest_on_rim(spec, other, centre, spoke, cross(axis, spoke))
                gap = _gap(spec, other, point)
            if gap < margin:
                feature = rim * RIM_SAMPLES + k
                count = _add_touch(spec, bodies, first, second, feature, point, contacts, count)
            before, here = here, after
    return count


@kernel
def _crossing_sides(spec: Spec, body: Body, other: Body) -> tuple[bool, Vec]:
    """Where two bodies' sides cross like logs, away from every rim: the first core's point."""
    axis, other_axis = vec(body.axis), vec(other.axis)
    normal = cross(axis, other_axis)
    sine_squared = dot(normal, normal)
    if sine_squared < 1e-4:
        return False, ZERO
    offset = sub(vec(other.pos), vec(body.pos))
    height = dot(cross(offset, other_axis), normal) / sine_squared
    other_height = dot(cross(offset, axis), normal) / sine_squared
    inside = (
        abs(height) < body.half_height - spec.rounding
        and abs(other_height) < other.half_height - spec.rounding
    )
    reach = math.copysign(spec.radius - spec.rounding, dot(offset, normal))
    return inside, along(along(vec(body.pos), axis, height), unit(normal), reach)


@kernel
def may_touch(body: Body, other: Body, margin: float) -> bool:
    offset = sub(vec(other.pos), vec(body.pos))
    return bool(dot(offset, offset) < (body.reach + other.reach + margin) ** 2)


@kernel
def touch_discs(
    spec: Spec,
    bodies: Array,
    first: Index,
    second: Index,
    margin: float,
    contacts: Array,
    count: int,
) -> int:
    count = _touch_rims(spec, bodies, first, second, margin, contacts, count)
    count = _touch_rims(spec, bodies, second, first, margin, contacts, count)
    crossing, point = _crossing_sides(spec, bodies[first], bodies[second])
    if crossing and _gap(spec, bodies[second], point) < margin:
        count = _add_touch(spec, bodies, first, second, 2 * RIM_SAMPLES, point, contacts, count)
    return count
