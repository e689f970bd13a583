"""Force and torque between two disc magnets."""

import math

import numpy as np

from polarity.physics.kernels.jit import inlined, kernel
from polarity.physics.kernels.layout import Array, Body, Spec, circle_points
from polarity.physics.kernels.machine import interpolate, one_at_a_time, stack_memory
from polarity.physics.kernels.vectors import (
    ZERO,
    Vec,
    across,
    add,
    along,
    cross,
    dot,
    norm,
    scale,
    sub,
    vec,
)

Wrench = tuple[Vec, Vec]
Pose = tuple[Vec, Vec, int]  # centre, axis and number of discs

# Distances between centres, in a magnet's bounding radii, over which one model fades into the next.
FINE_UNTIL, COARSE_FROM = 2.45, 2.7
COARSE_UNTIL, FAR_FROM = 4.7, 5.2


def _rim_rule(points: int, rings: int) -> Array:
    """Cosines, sines, heights and weights: evenly round the rim, Gauss–Legendre up it."""
    heights, weights = np.polynomial.legendre.leggauss(rings)
    rows = [
        (cos, sin, height, weight * math.pi / points)
        for height, weight in zip(heights, weights, strict=True)
        for cos, sin in circle_points(points)
    ]
    return np.ascontiguousarray(np.transpose(rows))


FINE_RULE = _rim_rule(36, 4)
COARSE_RULE = _rim_rule(12, 2)
MOST_POINTS = FINE_RULE.shape[1]


@inlined
def _lorentz(spec: Spec, table: Array, rule: Array, source: Vec, axis: Vec, offset: Vec) -> Wrench:
    """Sum I dl × B over the rim of the magnet at `offset`.

    In that magnet's own frame only two parts of B count, the radial and the axial. The look-ups
    have a loop to themselves, so that the compiler does the other two several points at once.
    """
    front = across(axis, offset)
    side = cross(axis, front)
    a1, a2, a3 = dot(source, front), dot(source, side), dot(source, axis)
    ahead, above, height_at_centre = dot(offset, front), dot(offset, axis), dot(offset, source)
    radius, half_height, cells = spec.magnet_radius, spec.magnet_half_height, spec.cells_a_metre
    points = rule.shape[1]
    heights, places = stack_memory(MOST_POINTS), stack_memory(MOST_POINTS)
    us, vs = stack_memory(MOST_POINTS), stack_memory(MOST_POINTS)
    ratios, axials = stack_memory(MOST_POINTS), stack_memory(MOST_POINTS)
    for k in range(points):
        cos, sin, up = rule[0, k], rule[1, k], rule[2, k] * half_height
        height = height_at_centre + radius * (a1 * cos + a2 * sin) + up * a3
        squared = ahead * ahead + radius * radius + 2 * radius * ahead * cos + (above + up) ** 2
        row, column = math.sqrt(abs(squared - height * height)) * cells, abs(height) * cells
        i, j = np.floor(row), np.floor(column)
        heights[k], places[k], us[k], vs[k] = height, i * table.shape[1] + j, row - i, column - j
    for k in range(points):
        one_at_a_time()  # The table has B_ρ/(ρz) and B_z.
        ratios[k], axials[k] = interpolate(table, np.int32(places[k]), us[k], vs[k])
    f1 = f2 = f3 = t1 = t2 = 0.0
    for k in range(points):
        cos, sin, up, weight = rule[0, k], rule[1, k], rule[2, k] * half_height, rule[3, k]
        spread = weight * ratios[k] * heights[k]
        parallel = weight * axials[k] - spread * heights[k]
        b_axial = a3 * parallel + (above + up) * spread
        b_radial = (a1 * cos + a2 * sin) * parallel + (ahead * cos + radius) * spread
        turning = radius * b_radial + up * b_axial
        f1, f2, f3 = f1 + cos * b_axial, f2 + sin * b_axial, f3 - b_radial
        t1, t2 = t1 - sin * turning, t2 + cos * turning
    strength = spec.current * radius
    force = along(along(scale(front, f1), side, f2), axis, f3)
    return scale(force, strength), scale(along(scale(front, t1), side, t2), strength)


@inlined
def _against_dipole(third: float, fifth: float, a: float, b: float, c: float) -> Array:
    """Terms c P'ₗ(a) − b P'ₗ₊₁(a), l = 3 and 5: their sum weighted by the power of 1/r, and
    the plain sum's derivatives by a, b and c."""
    aa = a * a
    p3, p4 = 7.5 * aa - 1.5, a * (17.5 * aa - 7.5)
    p5, p6 = (39.375 * aa - 26.25) * aa + 1.875, a * ((86.625 * aa - 78.75) * aa + 13.125)
    by_r = 5 * third * (c * p3 - b * p4) + 7 * fifth * (c * p5 - b * p6)
    by_a = third * (c * 15 * a - b * (52.5 * aa - 7.5)) + fifth * (
        c * a * (157.5 * aa - 52.5) - b * ((433.125 * aa - 236.25) * aa + 13.125)
    )
    return by_r, by_a, -third * p4 - fifth * p6, third * p3 + fifth * p5


@inlined
def multipoles(spec: Spec, source: Vec, axis: Vec, offset: Vec, distance: float) -> Wrench:
    """The gradient of the axial multipole expansion of the energy, down to 1/r⁷.

    The energy is a function of r and three cosines: a and b of each axis with the line of
    centres, and c between the axes.
    """
    inverse = 1.0 / distance
    line = scale(offset, inverse)
    a, b, c = dot(source, line), dot(axis, line), dot(source, axis)
    squared = inverse * inverse
    third, fifth = spec.octupole * squared, spec.fifth_moment * squared * squared

    r1, a1, b1, c1 = _against_dipole(third, fifth, a, b, c)
    r2, b2, a2, c2 = _against_dipole(third, fifth, b, a, c)

    # Octupole against octupole, in p = ab and s = a² + b².
    p, s, both = a * b, a * a + b * b, -third * third
    energy = p * (288.75 * p * p - 78.75 * s - 236.25 * p * c + 26.25 + 52.5 * c * c) + c * (
        26.25 * s - 3.75 - 2.5 * c * c
    )
    by_p = 866.25 * p * p - 78.75 * s - 472.5 * p * c + 26.25 + 52.5 * c * c
    by_s = 26.25 * c - 78.75 * p
    c3 = 26.25 * s - 236.25 * p * p + 105 * p * c - 3.75 - 7.5 * c * c

    by_r = 3 * (c - 3 * p) + r1 + r2 + 7 * both * energy
    by_a = a1 + a2 - 3 * b + both * (by_p * b + 2 * by_s * a)
    by_b = b1 + b2 - 3 * a + both * (by_p * a + 2 * by_s * b)
    by_c = 1 + c1 + c2 + both * c3

    strength = spec.dipole_energy * squared * inverse
    force = along(along(scale(line, by_r + by_a * a + by_b * b), source, -by_a), axis, -by_b)
    torque = cross(along(scale(line, by_b), source, by_c), axis)
    return scale(force, strength * inverse), scale(torque, strength)


@kernel
def _fade(near: Wrench, far: Wrench, share: float) -> Wrench:
    smooth = share * share * (3 - 2 * share)
    return (
        along(near[0], sub(far[0], near[0]), smooth),
        along(near[1], sub(far[1], near[1]), smooth),
    )


@kernel
def _nearby(spec: Spec, table: Array, source: Vec, axis: Vec, offset: Vec, radii: float) -> Wrench:
    # Two rings are too few for a stout magnet until it is farther off.
    slim = radii - min(1.5, max(0.0, 3 * (spec.magnet_half_height / spec.magnet_reach - 0.18)))
    if slim <= FINE_UNTIL:
        return _lorentz(spec, table, FINE_RULE, source, axis, offset)
    coarse = _lorentz(spec, table, COARSE_RULE, source, axis, offset)
    if slim < COARSE_FROM:
        fine = _lorentz(spec, table, FINE_RULE, source, axis, offset)
        return _fade(fine, coarse, (slim - FINE_UNTIL) / (COARSE_FROM - FINE_UNTIL))
    if radii > COARSE_UNTIL:
        far = multipoles(spec, source, axis, offset, radii * spec.magnet_reach)
        return _fade(coarse, far, (radii - COARSE_UNTIL) / (FAR_FROM - COARSE_UNTIL))
    return coarse


@kernel
def level_offset(spec: Spec, axis: Vec, count: int, level: int) -> Vec:
    """From a stack's centre to that of one of its discs."""
    return scale(axis, (level - (count - 1) / 2) * spec.thickness)


@kernel
def pose_of(body: Body) -> Pose:
    return vec(body.pos), vec(body.axis), body.count


@inlined
def _two_magnets(spec: Spec, table: Array, source: Vec, axis: Vec, offset: Vec) -> Wrench:
    distance = norm(offset)
    if distance < FAR_FROM * spec.magnet_reach:
        return _nearby(spec, table, source, axis, offset, distance / spec.magnet_reach)
    return multipoles(spec, source, axis, offset, distance)


@inlined
def between(spec: Spec, table: Array, source: Pose, target: Pose) -> tuple[Vec, Vec, Vec]:
    """The force on `target`, the torque on it, and the torque on `source`, about their centres."""
    (source_pos, source_axis, source_count), (pos, axis, count) = source, target
    centres = sub(pos, source_pos)
    force, torque = ZERO, ZERO
    for level in range(count):
        arm = level_offset(spec, axis, count, level)
        for source_level in range(source_count):
            source_arm = level_offset(spec, source_axis, source_count, source_level)
            offset = sub(add(centres, arm), source_arm)
            push, twist = _two_magnets(spec, table, source_axis, axis, offset)
            force, torque = add(force, push), add(torque, add(twist, cross(arm, push)))
    return force, torque, sub(cross(force, centres), torque)
