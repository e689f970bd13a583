"""Mechanics against textbook answers, and snaps, pile-ups and rests."""

import math

import numpy as np
import pytest
from support.scenes import SET, flat, leaner, scatter, settled, stack_of, world_of

from polarity.physics import world as world_module
from polarity.physics.disc_set import DiscSet
from polarity.physics.errors import PhysicsError
from polarity.physics.stack import Stack
from polarity.physics.world import World

WOODEN = DiscSet(remanence=0)


def test_a_dropped_disc_falls_freely_then_lies_flat():
    world = World(WOODEN, [Stack((0,), (0, 0, 100), (0, 0, 1))])
    world.advance(0.1)
    assert stack_of(world, 0).centre[2] == pytest.approx(100 - 9810 * 0.1**2 / 2, abs=0.8)
    assert world.settle()
    assert stack_of(world, 0).centre == pytest.approx((0, 0, 3), abs=0.01)


@pytest.mark.parametrize("heading", [0, 30, 45])
def test_a_sliding_disc_stops_where_coulomb_says_in_any_direction(heading):
    world = world_of(flat(0, 0), disc_set=WOODEN)
    direction = np.array([math.cos(math.radians(heading)), math.sin(math.radians(heading)), 0])
    world.bodies["vel"][0] = 0.6 * direction
    world.settle()
    distance = 1000 * 0.6**2 / (2 * 0.9 * 9.81)
    assert stack_of(world, 0).spot == pytest.approx(distance * direction[:2], abs=0.5)


def test_a_tower_topples_once_its_centre_passes_its_edge():
    tipping = math.degrees(math.atan2(14, 8 * 3))
    tilts = [
        stack_of(settled(flat(0, 0, size=8) | {"tilt": tilt}, disc_set=WOODEN), 0).tilt
        for tilt in (tipping - 2, tipping + 2)
    ]
    assert tilts == pytest.approx([0, 90], abs=0.1)


@pytest.mark.parametrize(("pivot", "tilt"), [(42, 37), (45, 34), (48, 26)])
@pytest.mark.parametrize("let_go_at", [30, 55])
def test_a_leaner_finds_the_tilt_where_the_moments_balance(pivot, tilt, let_go_at):
    world = settled(flat(0, 0), leaner((0, 0), pivot=pivot, tilt=let_go_at))
    assert stack_of(world, 1).tilt == pytest.approx(tilt, abs=1)
    assert world.cushion(1) == pytest.approx(1, abs=0.005)
    assert world.main_support(1) == 0


def test_too_far_it_falls():
    world = settled(flat(0, 0), leaner((0, 0), pivot=51))
    assert stack_of(world, 1).tilt == 0
    assert not world.touched()


def test_too_near_it_snaps_into_a_centred_stack():
    world = settled(flat(0, 0), leaner((0, 0), pivot=38))
    [stack] = world.stacks()
    assert (stack.discs, stack.tilt, stack.centre[2]) == ((0, 1), 0, pytest.approx(6))
    assert world.touched() == {0, 1}


def test_a_balance_on_a_knife_edge_is_no_rest():
    low, high = 55.0, 80.0
    for _ in range(30):
        middle = (low + high) / 2
        world = world_of(flat(0, 0, size=2), leaner((0, 0), pivot=53, tilt=middle))
        low, high = (middle, high) if world.cushion(2) < 1 else (low, middle)
    world = settled(flat(0, 0, size=2), leaner((0, 0), pivot=53, tilt=middle - 0.02))
    assert abs(stack_of(world, 2).tilt - middle) > 5


@pytest.mark.parametrize("seed", [0, 1, 2, 3, 38, 48])
def test_a_pile_up_loses_no_disc_passes_through_nothing_and_truly_rests(seed):
    world, depths = world_of(*scatter(seed)), [0]

    def measure(seen):
        depths.extend(seen.gaps().values())
        depths.extend(stack.centre[2] - stack.depth(SET) for stack in seen.stacks())

    world.observer = measure
    assert world.settle()
    assert min(depths) > -1  # Centring a new stack can press it into a neighbour for a moment.
    assert min(world.gaps().values(), default=0) > -0.05
    assert sorted(disc for stack in world.stacks() for disc in stack.discs) == list(range(20))
    assert max(map(len, world.clusters())) >= 4

    awake = World(SET, [stack.rounded() for stack in world.stacks()], may_sleep=False)
    before = awake.poses()
    awake.advance(3)
    assert np.abs(awake.poses() - before)[:, :3].max() < 0.5


def test_a_board_that_will_not_rest_is_damped_after_ten_seconds():
    world = world_of(flat(0, 0), disc_set=DiscSet(friction=0))
    world.bodies["vel"][0] = (0.01, 0, 0)
    assert not world.settle()
    assert world_module.PATIENCE == 10 < world.seconds < 11
    coasting = 10 / world_module.FORCED_DAMPING  # mm that damping takes to stop 10 mm/s
    assert stack_of(world, 0).spot[0] == pytest.approx(100 + coasting, abs=0.1)


def test_looking_changes_nothing():
    watched, alone = world_of(*scatter(5, 8, 50)), world_of(*scatter(5, 8, 50))
    watched.observer = World.stacks
    watched.settle()
    alone.settle()
    assert watched.stacks() == alone.stacks()


@pytest.mark.parametrize(
    ("values", "named"),
    [
        ({"mass": 0}, "mass"),
        ({"remanence": math.nan}, "remanence"),
        ({"magnet_diameter": 30}, "magnet_diameter"),
        ({"mass": 1}, "less than any magnet"),
    ],
)
def test_an_absurd_set_is_refused_by_name(values, named):
    with pytest.raises(PhysicsError, match=named):
        DiscSet(**values)


def test_a_disc_rolls_on_its_rim_and_stops():
    world = world_of(flat(0, 0) | {"tilt": 90}, disc_set=WOODEN)
    world.bodies["vel"][0], world.bodies["spin"][0] = (0, 0.3, 0), (-0.3 / 0.014, 0, 0)
    assert world.settle()
    assert stack_of(world, 0).tilt == pytest.approx(90, abs=0.5)
    assert 5 < stack_of(world, 0).spot[1] < 100


def test_a_row_of_alternate_colours_closes_into_a_chain():
    world = settled(*(flat(29 * i, 0, ("white", "black")[i % 2]) for i in range(6)))
    assert world.clusters() == [set(range(6))]
    assert max(stack.tilt for stack in world.stacks()) < 1


@pytest.mark.parametrize(
    "extreme",
    [
        DiscSet(remanence=1.6, magnet_diameter=28, magnet_thickness=6, mass=7.4, friction=0),
        DiscSet(remanence=1.6, friction=3),
        DiscSet(thickness=1, magnet_thickness=0.5, mass=0.4, remanence=1.6),
    ],
)
def test_the_most_extreme_sets_end_with_finite_poses(extreme):
    world = world_of(flat(0, 0), flat(29, 0, "black"), leaner((0, 0), 120, 38), disc_set=extreme)
    world.settle()
    assert world.seconds < 13.1
    assert np.isfinite(world.poses()[:3]).all()
