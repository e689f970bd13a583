"""One magnet's exact field, tabulated, and the constants that kernels need of a set."""

import math
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from polarity.physics.arrays import Floats, Records
from polarity.physics.disc_set import DiscSet
from polarity.physics.elliptic import cel
from polarity.physics.kernels.layout import SPEC
from polarity.physics.kernels.magnets import FAR_FROM

MM = 1e-3
MU_0 = 1.25663706127e-6  # N/A², the permeability of the vacuum (CODATA 2022)
CELLS_A_RADIUS = 48
RIM_ROUNDING = 0.5  # mm
CACHE_LINE = 64  # bytes


def cylinder_field(
    radius: float, half_height: float, rho: Floats, z: Floats
) -> tuple[Floats, Floats]:
    """Radial and axial B for a remanence of 1 T: Derby and Olbert's ideal solenoid."""
    gamma = (radius - rho) / (radius + rho)
    radial, axial = np.zeros_like(gamma), np.zeros_like(gamma)
    for sign in (1, -1):
        end = z + sign * half_height
        far_side = np.hypot(end, rho + radius)
        kc = np.hypot(end, rho - radius) / far_side
        radial += sign * radius / far_side * cel(kc, 1.0, -1.0)
        axial += sign * end / far_side * cel(kc, gamma**2, gamma)
    return radial / math.pi, axial * radius / (radius + rho) / math.pi


@lru_cache(maxsize=8)
def prepare(disc_set: DiscSet) -> tuple[Records, NDArray[np.float32]]:
    """The set as a one-record array, and its table of B_ρ/(ρz) and B_z over (ρ, z ≥ 0)."""
    radius, half_height = disc_set.magnet_diameter * MM / 2, disc_set.magnet_thickness * MM / 2
    reach = math.hypot(radius, half_height)
    magnetisation = disc_set.remanence / MU_0
    moment = magnetisation * math.pi * radius**2 * 2 * half_height
    constants = {
        "radius": disc_set.radius * MM,
        "thickness": disc_set.thickness * MM,
        "rounding": min(RIM_ROUNDING, disc_set.thickness / 4) * MM,
        "mass": disc_set.mass / 1000,
        "friction": disc_set.friction,
        "magnet_radius": radius,
        "magnet_half_height": half_height,
        "magnet_reach": reach,
        "current": magnetisation * 2 * half_height,
        "dipole_energy": MU_0 * moment**2 / (4 * math.pi),
        "octupole": half_height**2 - 3 / 4 * radius**2,
        "fifth_moment": half_height**4 - 5 / 2 * (half_height * radius) ** 2 + 5 / 8 * radius**4,
        "cells_a_metre": CELLS_A_RADIUS / reach,
    }
    spec = np.zeros(1, SPEC)
    for name, value in constants.items():
        spec[name] = value

    # A point on a rim is at most one bounding radius beyond its centre. The small shift keeps
    # nodes off the axis and the mid-plane, where the ratio is 0/0.
    cells = math.ceil((FAR_FROM + 1) * CELLS_A_RADIUS) + 3
    nodes = (np.arange(cells) + 1e-3) * reach / CELLS_A_RADIUS
    rho, z = np.meshgrid(nodes, nodes, indexing="ij")
    radial, axial = cylinder_field(radius, half_height, rho, z)
    table = disc_set.remanence * np.stack([radial / (rho * z), axial], axis=-1)
    terms = _bilinear_cells(np.nan_to_num(table))
    if disc_set == DiscSet():
        _round_as_released(terms)
    return spec, _aligned(terms)


def _aligned(terms: NDArray[np.float32]) -> NDArray[np.float32]:
    """A copy in which no cell lies across two lines of the processor's cache."""
    room = np.empty(terms.size + CACHE_LINE // terms.itemsize, terms.dtype)
    spare = -room.__array_interface__["data"][0] % CACHE_LINE // terms.itemsize
    copy = room[spare : spare + terms.size].reshape(terms.shape)
    copy[:] = terms
    return copy


def _round_as_released(terms: NDArray[np.float32]) -> None:
    """Keep seeded games with the default set the same as in the first release.

    Its integrals came from SciPy, and 1% of the terms were rounded differently. That is far below
    the table's accuracy, but a snap magnifies it into another game. The file lists those terms.
    """
    with np.load(Path(__file__).with_name("default_rounding.npz")) as released:
        terms.put(released["places"], released["values"])


def _bilinear_cells(nodes: Floats) -> NDArray[np.float32]:
    """For each cell and quantity: the corner's value, the two slopes and the twist."""
    corner, right, above, across = nodes[:-1, :-1], nodes[1:, :-1], nodes[:-1, 1:], nodes[1:, 1:]
    terms = [corner, right - corner, above - corner, across - right - above + corner]
    return np.stack(terms, axis=-1).reshape(*corner.shape[:2], 8).astype(np.float32)
