"""Our forces against magpylib's."""

import numpy as np
import pytest
from magpylib_reference import SOURCE, magnets, poses_from_contact, reference_wrench
from numpy.linalg import norm
from support.scenes import SET, flat, leaner, stacks

from polarity.physics.disc_set import DiscSet
from polarity.physics.field import cylinder_field
from polarity.physics.leaning import Stance, beside_a_stack
from polarity.physics.named_sets import THIN
from polarity.physics.stack import Stack
from polarity.physics.world import World

THICK = DiscSet(diameter=20, thickness=10, magnet_diameter=14, magnet_thickness=8, remanence=1.1)


def assert_agrees(disc_set, source, target):
    """Within 1%. Where the torque vanishes, within 1% of the force at an arm of 1 mm."""
    force, torque = reference_wrench(disc_set, source, target)
    our_force, our_torque = World(disc_set, [source, target]).wrench(target.discs[0])
    assert norm(force - our_force) <= 0.01 * norm(force)
    assert norm(torque - our_torque) <= 0.01 * max(norm(torque), 0.001 * norm(force))


def test_the_field_is_magpylibs():
    rho, z = np.random.default_rng(0).uniform(0.003, 0.05, (2, 50))
    [magnet] = magnets(SET, Stack((0,), (0, 0, 0), (0, 0, 1)))
    expected = magnet.getB(np.stack([rho, 0 * rho, z], axis=1)) / SET.remanence
    radial, axial = cylinder_field(0.011, 0.002, rho, z)
    np.testing.assert_allclose(np.stack([radial, axial], axis=1), expected[:, ::2], rtol=1e-6)


@pytest.mark.parametrize(("pivot", "tilt"), [(41, 38), (44, 35), (48, 26), (45, 60), (55, 15)])
@pytest.mark.parametrize("size", [1, 3])
def test_force_and_torque_at_leaning_distance(pivot, tilt, size):
    support, disc = stacks(flat(0, 0, size=size), leaner((0, 0), 25, pivot, tilt))
    assert_agrees(SET, support, disc)
    assert_agrees(SET, disc, support)


@pytest.mark.parametrize(
    ("size", "pivot", "tilt"), [(1, 51, 26), (1, 57, 20), (3, 62, 42), (5, 65, 66), (5, 74, 40)]
)
def test_force_and_torque_where_thin_discs_lean(size, pivot, tilt):
    disc, support = beside_a_stack(THIN, size, Stance(pivot, tilt))
    assert_agrees(THIN, support, disc)
    assert_agrees(THIN, disc, support)


@pytest.mark.parametrize("disc_set", [SET, THIN, THICK], ids=["classic", "thin", "thick"])
@pytest.mark.parametrize("seed", range(4))
def test_force_and_torque_from_contact_to_150_mm(disc_set, seed):
    for pose in poses_from_contact(disc_set, seed):
        assert_agrees(disc_set, SOURCE, pose)


@pytest.mark.parametrize("disc_set", [SET, THIN], ids=["classic", "thin"])
def test_discs_stuck_face_to_face_and_edge_to_edge(disc_set):
    assert_agrees(disc_set, SOURCE, Stack((1,), (2, 0, disc_set.thickness), (0, 0, 1)))
    assert_agrees(disc_set, SOURCE, Stack((1,), (disc_set.diameter, 0, 0), (0, 0, -1)))


def test_a_pair_exerts_no_net_force_or_moment():
    pair = stacks(flat(0, 0, size=2), leaner((0, 0), 70, 47, 50, "black"))
    world = World(SET, pair)
    (f1, t1), (f2, t2) = (np.array(world.wrench(stack.discs[0])) for stack in pair)
    arm = (np.array(pair[1].centre) - pair[0].centre) / 1000
    np.testing.assert_allclose(f1 + f2, 0, atol=1e-15)
    np.testing.assert_allclose(t1 + t2 + np.cross(arm, f2), 0, atol=1e-15)


def test_the_force_has_no_jump_between_models():
    distances = np.arange(26, 70, 0.05)
    forces = []
    for distance in distances:
        target = Stack((1,), (0.6 * distance, 0, 0.8 * distance), (0.6, 0, 0.8))
        forces.append(World(SET, [Stack((0,), (0, 0, 0), (0, 0, 1)), target]).wrench(1)[0])
    steps = np.diff(np.log(np.linalg.norm(forces, axis=1)))
    assert np.abs(np.diff(steps)).max() < 2e-4
