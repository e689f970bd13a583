import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.scenes import NO_TREMOR, SET, flat, settled, stack_of, world_of

from polarity.physics.fingers import Fingers, tremor_waves
from polarity.physics.gesture import TICK, Aim, Gesture, extend


def hold(world, aim, ticks, discs=(50,), tremor=NO_TREMOR):
    fingers = Fingers.bring_in(world, discs, True, aim, tremor)
    places = []
    for _ in range(ticks):
        fingers.follow(aim)
        places.append(stack_of(world, discs[0]).centre)
    return fingers, np.array(places)


def test_the_hand_has_a_top_speed_and_arrives():
    _, places = hold(world_of(), Aim(10, 20, 5), 40)
    assert np.linalg.norm(np.diff(places, axis=0), axis=1).max() / TICK < 550
    assert places[-1] == pytest.approx((10, 20, 8), abs=0.01)


def test_the_hand_cannot_push_a_disc_through_the_mat_or_another():
    world = world_of()
    hold(world, Aim(0, 0, -30), 40)
    assert world.height(50) > -0.05
    wooden = world_of(flat(0, 0), disc_set=type(SET)(remanence=0))
    hold(wooden, Aim(8, 0, -30), 40)
    assert min(wooden.gaps().values()) > -0.2


def test_tremor_comes_from_the_seed_and_grows_with_its_level():
    def wander(seed, level):
        return hold(world_of(), Aim(0, 0, 20), 400, tremor=tremor_waves(seed, level))[1][40:]

    assert np.array_equal(wander(1, 1), wander(1, 1))
    assert not np.allclose(wander(1, 1), wander(2, 1), atol=0.05)
    assert [wander(1, level)[:, :2].std() for level in (0, 1, 3)] == pytest.approx(
        [0, 0.4, 1.2], rel=0.3, abs=0.01
    )


def test_the_held_disc_is_a_magnet_and_what_snaps_to_it_comes_away():
    world = settled(flat(0, 0), flat(150, 0))
    fingers, _ = hold(world, Aim(0, 0, 20), 40)
    assert fingers.lift_away() == {0, 50}
    assert world.clusters() == [{1}]


def test_discs_stuck_edge_to_edge_are_lifted_together():
    world = settled(flat(0, 0), flat(30, 0, "black"), flat(150, 0))
    assert Fingers.grasp(world, {0, 1}, NO_TREMOR).lift_away() == {0, 1}
    assert math.dist(stack_of(world, 2).spot, (150, 0)) < 0.01


@pytest.mark.parametrize("size", [2, 6, 14])
def test_a_tower_is_set_down_upright(size):
    world = world_of()
    fingers, _ = hold(world, Aim(40, -30, 0), 40, tuple(range(size)), tremor_waves(size, 1))
    fingers.release()
    assert world.settle()
    [tower] = world.stacks()
    assert tower.tilt == 0
    assert tower.centre == pytest.approx((40, -30, 3 * size), abs=1.5)


@settings(max_examples=50, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([Aim(0, 0, 0), Aim(1, 0, 0, 0, 350), Aim(1, 2, 3)]), min_size=1))
def test_live_input_is_recorded_exactly(aims):
    path = []
    for aim in aims:
        extend(path, aim)
    assert list(Gesture(tuple(path), release=True).aims()) == aims


def test_a_still_hand_takes_no_room_in_the_record():
    path = []
    for _ in range(6000):
        extend(path, Aim(1, 2, 3))
    assert len(path) == 2
