"""A rigid stack of discs: its inertia, its shape, and two stacks becoming one."""

import math

from polarity.physics.kernels.jit import kernel
from polarity.physics.kernels.layout import Array, Body, Spec
from polarity.physics.kernels.vectors import (
    UP,
    Vec,
    across,
    add,
    along,
    bump,
    cross,
    dot,
    norm,
    put,
    scale,
    sub,
    unit,
    vec,
)

FINGER_MASS = 0.04  # kg that move with whatever is held

MERGE_COSINE = math.cos(math.radians(4))
MERGE_OFFSET = 0.25  # radii off centre
MERGE_GAP = 0.3e-3


@kernel
def weigh(spec: Spec, body: Body) -> None:
    """Set what follows from a body's number of discs, and from being held."""
    body.half_height = body.count * spec.thickness / 2
    body.reach = math.hypot(spec.radius, body.half_height)
    body.mass = body.count * spec.mass
    body.spin_inertia = body.mass * spec.radius**2 / 2
    body.tip_inertia = body.spin_inertia / 2 + body.mass * body.half_height**2 / 3
    if body.held:
        body.mass += FINGER_MASS
        body.spin_inertia = body.tip_inertia = body.mass * body.reach**2


@kernel
def momentum(body: Body, spin: Vec) -> Vec:
    """I ω"""
    axis = vec(body.axis)
    extra = body.spin_inertia - body.tip_inertia
    return along(scale(spin, body.tip_inertia), axis, extra * dot(spin, axis))


@kernel
def spin_from(body: Body, twist: Vec) -> Vec:
    """I⁻¹ L"""
    axis = vec(body.axis)
    extra = 1 / body.spin_inertia - 1 / body.tip_inertia
    return along(scale(twist, 1 / body.tip_inertia), axis, extra * dot(twist, axis))


@kernel
def rim_speed(body: Body) -> float:
    """No point of the body is faster than this."""
    return float(norm(vec(body.vel)) + norm(vec(body.spin)) * body.reach)


@kernel
def upper_axis(body: Body) -> Vec:
    return scale(vec(body.axis), 1.0 if body.axis[2] >= 0 else -1.0)


@kernel
def sine_of_tilt(body: Body) -> float:
    return math.sqrt(body.axis[0] ** 2 + body.axis[1] ** 2)


@kernel
def hinge_of(body: Body) -> Vec:
    """The level line that a tilted body tips about."""
    return unit(cross(UP, vec(body.axis)))


@kernel
def rocking(body: Body, spin: Vec) -> Vec:
    """The part of a spin that tips a body. Near flat, or among other discs, all of it may."""
    if sine_of_tilt(body) < 0.1 or body.crowded:
        return spin
    return scale(hinge_of(body), dot(spin, hinge_of(body)))


@kernel
def low_edge(spec: Spec, body: Body) -> Vec:
    """From the centre to the lowest point."""
    axis = upper_axis(body)
    return along(scale(axis, -body.half_height), across(axis, UP), -spec.radius)


@kernel
def clearance(spec: Spec, body: Body) -> float:
    """The height of the lowest point."""
    depth = spec.radius * sine_of_tilt(body) + body.half_height * abs(body.axis[2])
    return float(body.pos[2] - depth)


@kernel
def are_face_to_face(spec: Spec, first: Body, second: Body) -> bool:
    if dot(vec(first.axis), vec(second.axis)) < MERGE_COSINE:
        return False
    axis = unit(add(vec(first.axis), vec(second.axis)))
    offset = sub(vec(second.pos), vec(first.pos))
    height = dot(offset, axis)
    gap = abs(height) - first.half_height - second.half_height
    return bool(gap < MERGE_GAP and norm(along(offset, axis, -height)) < MERGE_OFFSET * spec.radius)


@kernel
def merge(spec: Spec, bodies: Array, kept: int, joined: int) -> None:
    """Make one centred stack of two, with their momentum. Their hold is too strong to part."""
    first, second = bodies[kept], bodies[joined]
    offset = sub(vec(second.pos), vec(first.pos))
    on_top = dot(offset, vec(first.axis)) > 0
    for disc in bodies:
        if disc.root == (joined if on_top else kept):
            disc.level += first.count if on_top else second.count
        if disc.root == joined:
            disc.root = kept

    share = second.mass / (first.mass + second.mass)
    closing = sub(vec(second.vel), vec(first.vel))
    twist = add(momentum(first, vec(first.spin)), momentum(second, vec(second.spin)))
    twist = along(twist, cross(offset, closing), first.mass * share)
    if first.held:
        # The fingers keep their disc where it is.
        shift = scale(vec(first.axis), second.half_height if on_top else -second.half_height)
        bump(first.aim_pos, shift, 1.0)
        bump(first.grip, shift, 1.0)
    else:
        shift = scale(offset, share)
        put(first.axis, unit(along(scale(vec(first.axis), 1 - share), vec(second.axis), share)))
    bump(first.pos, shift, 1.0)
    bump(first.vel, closing, share)
    first.count += second.count
    second.count = 0
    second.held = False
    weigh(spec, first)
    put(first.spin, spin_from(first, twist))
    first.pos[2] -= min(0.0, clearance(spec, first))
