"""A lone body that the mat grips. Contact then has a closed form, and a still body can sleep."""

import math

from polarity.physics.kernels.bodies import clearance, hinge_of, low_edge, momentum, sine_of_tilt
from polarity.physics.kernels.collisions import RESTING_ARM
from polarity.physics.kernels.jit import kernel
from polarity.physics.kernels.layout import GRAVITY, Body, Spec
from polarity.physics.kernels.vectors import (
    UP,
    ZERO,
    Vec,
    add,
    along,
    cross,
    dot,
    norm,
    put,
    scale,
    sub,
    vec,
)

ON_MAT = 2e-5  # m
FLAT = 1e-4  # sine of a tilt too small to matter
LEVEL = 2e-3  # sine of the tilt below which a body stands on its face


@kernel
def _grips_face(spec: Spec, push: Vec, twist: Vec) -> bool:
    """Whether the mat can surely supply this force and moment. In doubt, the solver decides."""
    if push[2] <= 0:
        return False
    pressure_centre = scale(cross(UP, twist), 1 / push[2])
    room = spec.radius - norm(pressure_centre)
    if room <= 0:
        return False
    # A load borne near the rim leaves friction little arm to stop the disc pivoting there.
    pivoting = (twist[2] - cross(pressure_centre, push)[2]) / (room / 2)
    return bool(push[0] ** 2 + push[1] ** 2 + pivoting**2 <= (spec.friction * push[2]) ** 2)


@kernel
def _grips_edge(spec: Spec, push: Vec, twist: Vec) -> bool:
    """Whether the mat can supply this force and moment, or these impulses."""
    sideways = push[0] ** 2 + push[1] ** 2
    return bool(
        push[2] > 0
        and sideways <= (spec.friction * push[2]) ** 2
        and dot(twist, twist) <= (RESTING_ARM * push[2]) ** 2
    )


@kernel
def imbalance(spec: Spec, body: Body) -> float:
    """The moment, about `hinge_of` and over weight × radius, that a body lacks to stay still.

    Infinite if the mat would let it slide, roll or rise.
    """
    push = along(scale(vec(body.force), -1.0), UP, body.mass * GRAVITY)
    on_face = sine_of_tilt(body) < LEVEL
    foot = scale(UP, -body.half_height) if on_face else low_edge(spec, body)
    twist = sub(cross(push, foot), vec(body.torque))
    if on_face:
        return 0.0 if _grips_face(spec, push, twist) else math.inf
    hinge = hinge_of(body)
    tipping = dot(twist, hinge)
    if not _grips_edge(spec, push, along(twist, hinge, -tipping)):
        return math.inf
    return float(tipping / (body.mass * GRAVITY * spec.radius))


@kernel
def try_hinge(spec: Spec, body: Body, margin: float) -> bool:
    """Make a body on its edge tip about it, if friction allows: moment of momentum is kept."""
    only_edge = min(spec.radius * sine_of_tilt(body), body.half_height * abs(body.axis[2])) > margin
    if not only_edge or abs(clearance(spec, body)) > ON_MAT:
        return False
    arm = scale(low_edge(spec, body), -1.0)
    hinge = hinge_of(body)
    own = momentum(body, vec(body.spin))
    about_edge = along(own, cross(arm, vec(body.vel)), body.mass)
    spin = scale(hinge, dot(about_edge, hinge) / (body.tip_inertia + body.mass * dot(arm, arm)))
    velocity = cross(spin, arm)
    push = scale(sub(velocity, vec(body.vel)), body.mass)
    twist = add(sub(scale(spin, body.tip_inertia), own), cross(arm, push))
    if not _grips_edge(spec, push, twist):
        return False
    put(body.vel, velocity)
    put(body.spin, spin)
    return True


@kernel
def try_stand(spec: Spec, body: Body) -> bool:
    """Stop a body that lies on its face, if the mat can."""
    if sine_of_tilt(body) > FLAT or abs(clearance(spec, body)) > ON_MAT:
        return False
    push = scale(vec(body.vel), -body.mass)
    twist = sub(cross(push, scale(UP, -body.half_height)), momentum(body, vec(body.spin)))
    if not _grips_face(spec, push, twist):
        return False
    put(body.vel, ZERO)
    put(body.spin, ZERO)
    return True
