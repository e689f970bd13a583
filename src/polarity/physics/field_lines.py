"""The magnetic field of a whole position, and the lines that follow it."""

import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from polarity.physics.arrays import Floats, Mask
from polarity.physics.disc_set import DiscSet
from polarity.physics.field import cylinder_field
from polarity.physics.stack import Stack

LINES_A_STACK = 8
# Where lines leave a face, in radii of the magnet. In turn, they make wide and tight loops.
START_RADII = (0.48, 0.64)
STEP = 0.25  # radii of the magnet
MOST_STEPS = 64
CELLS, CELLS_A_REACH = 192, 24  # Beyond 8 bounding radii, a dipole is within 2%.


@lru_cache(maxsize=8)
def _table_of(disc_set: DiscSet) -> tuple[Floats, float]:
    """One magnet's exact B_ρ/(ρz) and B_z over (ρ, z ≥ 0), and the cells in a millimetre."""
    radius, half_height = disc_set.magnet_diameter / 2, disc_set.magnet_thickness / 2
    cells_a_mm = CELLS_A_REACH / math.hypot(radius, half_height)
    nodes = (np.arange(CELLS + 1) + 1e-3) / cells_a_mm  # Off the axis, where the ratio is 0/0.
    rho, z = np.meshgrid(nodes, nodes, indexing="ij")
    radial, axial = cylinder_field(radius, half_height, rho, z)
    table = disc_set.remanence * np.stack([radial / (rho * z), axial], axis=-1)
    return np.nan_to_num(table), cells_a_mm


class Field:
    """B in tesla, at points in millimetres."""

    def __init__(self, disc_set: DiscSet, stacks: Sequence[Stack]) -> None:
        self._set = disc_set
        self._centres = np.array([c for stack in stacks for c in stack.disc_centres(disc_set)])
        axes = np.array([stack.axis for stack in stacks for _ in stack.discs], float)
        self._axes = axes / np.linalg.norm(axes, axis=1, keepdims=True)
        self._table, self._cells_a_mm = _table_of(disc_set)

    def at(self, points: Floats) -> Floats:
        outward, rho, z = self._seen_from_each(points)
        radial, axial = self._of_a_dipole(rho, z)
        row, column = rho * self._cells_a_mm, np.abs(z) * self._cells_a_mm
        near = np.maximum(row, column) < CELLS
        radial[near], axial[near] = self._looked_up(row[near], column[near]).T
        field: Floats = np.einsum("pm,pmi->pi", radial * z, outward) + axial @ self._axes
        return field

    def is_in_a_disc(self, points: Floats) -> Mask:
        _, rho, z = self._seen_from_each(points)
        inside = (rho < self._set.radius) & (np.abs(z) < self._set.thickness / 2)
        return np.asarray(inside.any(axis=1))

    def _seen_from_each(self, points: Floats) -> tuple[Floats, Floats, Floats]:
        """For each point and magnet: the offset from its axis, that offset's length, and height."""
        offset = points[:, None] - self._centres
        z = np.einsum("pmi,mi->pm", offset, self._axes)
        outward = offset - z[..., None] * self._axes
        return outward, np.sqrt(np.einsum("pmi,pmi->pm", outward, outward)), z

    def _of_a_dipole(self, rho: Floats, z: Floats) -> tuple[Floats, Floats]:
        """B_ρ/(ρz) and B_z, as in the table, for use beyond it."""
        magnet = self._set
        strength = magnet.remanence * magnet.magnet_diameter**2 * magnet.magnet_thickness / 16
        square = np.maximum(rho**2 + z**2, 1.0)
        scale = strength / (square * square * np.sqrt(square))
        return 3 * scale, (3 * z**2 - square) * scale

    def _looked_up(self, row: Floats, column: Floats) -> Floats:
        i, j, table = row.astype(int), column.astype(int), self._table
        u, v = (row - i)[:, None], (column - j)[:, None]
        inner = (1 - v) * table[i, j] + v * table[i, j + 1]
        outer = (1 - v) * table[i + 1, j] + v * table[i + 1, j + 1]
        values: Floats = (1 - u) * inner + u * outer
        return values


def field_lines(disc_set: DiscSet, stacks: Sequence[Stack]) -> list[Floats]:
    """From the upper face of each stack, until they meet a disc or the mat. Midpoint rule."""
    if not stacks or not disc_set.remanence:
        return []
    field, step = Field(disc_set, stacks), STEP * disc_set.magnet_diameter / 2
    points = np.concatenate([_starts(disc_set, stack) for stack in stacks])
    # The field goes into a black face, so from there it is followed backwards.
    senses = np.repeat([1 if stack.white_up else -1 for stack in stacks], LINES_A_STACK)
    trail, lengths = [points], np.ones(len(points), int)
    going = np.flatnonzero(~field.is_in_a_disc(points))

    def stride(at: Floats) -> Floats:
        b = field.at(at)
        scale: Floats = step * senses[going] / np.maximum(np.linalg.norm(b, axis=1), 1e-30)
        return b * scale[:, None]

    while len(going) and len(trail) <= MOST_STEPS:
        points = points.copy()
        points[going] += stride(points[going] + stride(points[going]) / 2)
        trail.append(points)
        lengths[going] += 1
        going = going[(points[going, 2] > 0) & ~field.is_in_a_disc(points[going])]
    lines = np.stack(trail, axis=1)
    kept = (line[:length] for line, length in zip(lines, lengths, strict=True) if length > 2)
    return [_ending_on_the_mat(line) for line in kept]


def _starts(disc_set: DiscSet, stack: Stack) -> Floats:
    up = np.array(stack.axis) * (1 if stack.white_up else -1)
    heading = math.radians(stack.heading)
    across = np.array([-math.sin(heading), math.cos(heading), 0])
    angles = np.arange(LINES_A_STACK) * 2 * math.pi / LINES_A_STACK
    radii = np.resize(START_RADII, LINES_A_STACK) * disc_set.magnet_diameter / 2
    ring = np.outer(np.cos(angles), across) + np.outer(np.sin(angles), np.cross(up, across))
    face = stack.centre + up * (len(stack.discs) / 2 + 0.02) * disc_set.thickness
    starts: Floats = face + radii[:, None] * ring
    return starts


def _ending_on_the_mat(line: Floats) -> Floats:
    above, below = line[-2], line[-1]
    if below[2] < 0 < above[2]:
        line[-1] = above + (below - above) * above[2] / (above[2] - below[2])
    return line
