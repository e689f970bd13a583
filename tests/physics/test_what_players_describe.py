"""What owners of the real game report, each coming out of the simulation unscripted."""

import math

import pytest
from support.scenes import (
    NO_TREMOR,
    SET,
    flat,
    gesture,
    leaner,
    lower_over,
    settled,
    stack_of,
)

from polarity.bots.motions import lean_aim
from polarity.physics.fingers import Fingers

HELD = 50


def perform(world, gesture, white_up=True):
    fingers = Fingers.bring_in(world, (HELD,), white_up, gesture.path[0].aim, NO_TREMOR)
    for aim in gesture.aims():
        fingers.follow(aim)
    return fingers


def convert(pivot, gesture):
    world = settled(flat(0, 0), leaner((0, 0), pivot=pivot))
    carried = perform(world, gesture).lift_away()
    world.settle()
    if carried != {HELD}:
        return "jumped"
    if world.touched():
        return "touched"
    return "converted" if stack_of(world, 1).tilt < 1 else "nothing"


def test_a_good_leaner_barely_moves_when_let_go():
    world = settled(flat(0, 0))
    steep, resting = (lean_aim(SET, (0, 0), 0, 44, tilt) for tilt in (45, 35))
    above = steep._replace(height=40)
    fingers = perform(world, gesture((20, *above), (20, *steep), (15, *resting), (10, *resting)))
    held = stack_of(world, HELD)
    assert world.cushion(HELD) == pytest.approx(1, abs=0.05)
    fingers.release()
    assert world.settle()
    assert stack_of(world, HELD).tilt == pytest.approx(held.tilt, abs=2)
    assert math.dist(stack_of(world, HELD).centre, held.centre) < 0.5
    assert math.hypot(*stack_of(world, 0).spot) < 0.01


def leaning_range(size):
    """The pivots at which a disc stays up beside a stack, with its tilt at each."""
    found = {}
    for pivot in range(38, 62):
        world = settled(flat(0, 0, size=size), leaner((0, 0), pivot=pivot, tilt=42))
        if not world.touched() and 5 < (tilt := stack_of(world, size).tilt) < 80:
            found[pivot] = tilt
    return found


def test_the_taller_the_tower_the_steeper_and_farther_the_leaner():
    on_base, on_tower = leaning_range(1), leaning_range(2)
    assert min(on_tower) > max(on_base)
    assert max(on_tower.values()) > max(on_base.values())
    assert min(on_tower.values()) > min(on_base.values())


def test_a_flat_disc_over_the_base_converts_and_too_low_the_base_jumps():
    outcomes = [convert(47, lower_over(0, 0, height)) for height in (55, 34, 26)]
    assert outcomes == ["nothing", "converted", "jumped"]


def test_an_upright_disc_over_the_gap_converts_with_less_risk():
    def clean_heights(x, tilt):
        return sum(
            convert(pivot, lower_over(x, 0, height, tilt, 180)) == "converted"
            for pivot in (42, 44, 46)
            for height in range(12, 40, 4)
        )

    assert all(convert(p, lower_over(17, 0, 14, 80, 180)) == "converted" for p in (42, 44, 46))
    assert clean_heights(17, 80) > 3 * clean_heights(0, 0) > 0


def test_like_colours_push_apart_and_opposite_colours_pull_together():
    alike, opposite = (settled(flat(0, 0), flat(31, 0, colour)) for colour in ("white", "black"))
    assert math.dist(*(stack.spot for stack in alike.stacks())) > 33
    assert not alike.touched()
    assert opposite.clusters() == [{0, 1}]


def test_bringing_a_disc_near_sets_leaners_swaying():
    world = settled(flat(0, 0), leaner((0, 0), pivot=46))
    rest, tilts = stack_of(world, 1).tilt, []
    world.observer = lambda seen: tilts.append(stack_of(seen, 1).tilt)
    perform(world, gesture((18, 85, 0, 10, 45, 180), release=False)).lift_away()
    world.settle()
    assert max(abs(tilt - rest) for tilt in tilts) > 2
    assert min(tilts) < rest - 0.1 < rest + 0.1 < max(tilts)
    assert stack_of(world, 1).tilt == pytest.approx(rest, abs=0.5)


def test_one_fall_can_set_off_a_chain():
    def tilts(neighbours_pivot):
        bases = (flat(0, 0), flat(70, 10))
        world = settled(*bases, leaner((0, 0), 0, 47, 28), leaner((70, 10), 90, neighbours_pivot))
        assert not world.touched()
        return [stack_of(world, disc).tilt for disc in (2, 3)]

    # Alone the first leans at 37°. Its neighbour, even standing, presses it down to 23°.
    assert tilts(45) == pytest.approx([23, 35], abs=1)
    assert tilts(52) == [0, 0]
