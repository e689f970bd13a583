"""With nothing held, energy does not grow. The magnets' energy is from magpylib's field."""

import itertools

import numpy as np
import pytest
from magpylib_reference import magnets
from scipy.constants import mu_0
from support.scenes import SET, flat, leaner, scatter, world_of

TOLERANCE = 0.02 * 0.009 * 9.81 * 0.014  # J: 2% of lifting a disc by its radius


def volume_rule():
    """Points in a magnet, and the volume that each stands for: the energy is −∫ M·B dV."""
    radii, radial = np.polynomial.legendre.leggauss(10)
    heights, axial = np.polynomial.legendre.leggauss(3)
    angles = np.arange(24) * 2 * np.pi / 24
    r, z, angle = np.meshgrid(0.0055 * (radii + 1), 0.002 * heights, angles, indexing="ij")
    volumes = r * np.outer(0.0055 * radial, 0.002 * axial)[..., None] * 2 * np.pi / 24
    return np.stack([r * np.cos(angle), r * np.sin(angle), z], -1).reshape(-1, 3), volumes.ravel()


def energy(world):
    points, volumes = volume_rule()
    total = 0.0
    for source, target in itertools.combinations(
        [m for s in world.stacks() for m in magnets(SET, s)], 2
    ):
        field = source.getB(target.orientation.apply(points) + target.position)
        total -= volumes @ field @ target.orientation.apply((0, 0, SET.remanence / mu_0))
    for body in world.bodies[world.bodies["count"] > 0]:
        about_axis = body["spin"] @ body["axis"]
        total += body["mass"] * (9.81 * body["pos"][2] + body["vel"] @ body["vel"] / 2)
        total += body["tip_inertia"] * (body["spin"] @ body["spin"] - about_axis**2) / 2
        total += body["spin_inertia"] * about_axis**2 / 2
    return total


def energies(pieces):
    world = world_of(*pieces)
    found = [energy(world)]
    for _ in range(25):
        world.advance(0.02)
        found.append(energy(world))
    return np.array(found)


@pytest.mark.parametrize(
    "pieces",
    [
        [flat(0, 0), leaner((0, 0), tilt=60), leaner((0, 0), 150, 52)],
        [flat(0, 0), leaner((0, 0), pivot=38)],
        [flat(0, 0), flat(31, 0, "black"), flat(62, 3)],
        [flat(0, 0, size=4) | {"tilt": 60}],
        *(scatter(seed, 4, 35) for seed in range(3)),
    ],
    ids=["sway", "snap", "edge to edge", "topple", "heap 1", "heap 2", "heap 3"],
)
def test_energy_never_grows(pieces):
    found = energies(pieces)
    assert found[-1] < found[0]
    assert (found - np.minimum.accumulate(found)).max() < TOLERANCE
