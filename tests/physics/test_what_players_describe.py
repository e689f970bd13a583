"""What owners of the real game report, each coming out of the simulation unscripted."""

import math
from typing import NamedTuple

import pytest
from support.scenes import NO_TREMOR, flat, gesture, lower_over, settled, stack_of

from polarity.bots.motions import lean_aim
from polarity.physics.disc_set import DiscSet
from polarity.physics.fingers import Fingers
from polarity.physics.named_sets import CLASSIC, THIN

HELD = 50


class Table(NamedTuple):
    """A set, and pivots and tilts for a leaner on one of its bases."""

    disc_set: DiscSet
    usual: tuple[float, float]
    shallow: tuple[float, float]
    too_near: float

    def leaner(self, pivot, tilt=None, support=(0, 0), bearing=0):
        aim = lean_aim(self.disc_set, support, bearing, pivot, tilt or self.usual[1])
        return {**flat(aim.x, aim.y), "tilt": aim.tilt, "heading": aim.heading}

    def settled(self, *pieces):
        return settled(*pieces, disc_set=self.disc_set)


TABLES = {
    "classic": Table(CLASSIC, usual=(44, 35), shallow=(47, 30), too_near=30),
    "thin": Table(THIN, usual=(54, 24), shallow=(57, 21), too_near=36),
}


@pytest.fixture(params=TABLES)
def table(request):
    return TABLES[request.param]


def perform(world, gesture):
    fingers = Fingers.bring_in(world, (HELD,), True, gesture.path[0].aim, NO_TREMOR)
    for aim in gesture.aims():
        fingers.follow(aim)
    return fingers


def convert(table, pivot, gesture):
    world = table.settled(flat(0, 0), table.leaner(pivot))
    assert stack_of(world, 1).tilt > 15
    carried = perform(world, gesture).lift_away()
    world.settle()
    if carried != {HELD}:
        return "jumped"
    if world.touched():
        return "touched"
    return "converted" if stack_of(world, 1).tilt < 1 else "nothing"


def test_a_good_leaner_barely_moves_when_let_go(table):
    world, (pivot, usual) = table.settled(flat(0, 0)), table.usual
    steep, resting = (lean_aim(table.disc_set, (0, 0), 0, pivot, tilt) for tilt in (45, usual))
    above = steep._replace(height=40)
    fingers = perform(world, gesture((20, *above), (20, *steep), (15, *resting), (10, *resting)))
    held = stack_of(world, HELD)
    assert world.cushion(HELD) == pytest.approx(1, abs=0.05)
    fingers.release()
    assert world.settle()
    assert stack_of(world, HELD).tilt == pytest.approx(held.tilt, abs=2)
    assert math.dist(stack_of(world, HELD).centre, held.centre) < 0.5
    assert math.hypot(*stack_of(world, 0).spot) < 0.01


def test_a_disc_held_too_near_and_steep_sucks_its_base_up(table):
    def held_at(pivot):
        world, aim = table.settled(flat(0, 0)), lean_aim(table.disc_set, (0, 0), 0, pivot, 45)
        perform(world, gesture((20, *aim._replace(height=40)), (30, *aim), (20, *aim)))
        return world

    assert not held_at(table.usual[0]).touched()
    too_near = held_at(table.too_near)
    assert too_near.clusters() == [{0, HELD}]
    assert too_near.poses()[0, 2] > table.disc_set.radius / 2


def test_a_flat_disc_over_the_base_converts_and_too_low_the_base_jumps(table):
    outcomes = [convert(table, table.shallow[0], lower_over(0, 0, h)) for h in (55, 33, 26)]
    assert outcomes == ["nothing", "converted", "jumped"]


@pytest.mark.parametrize(
    ("name", "pivots", "gap"), [("classic", (42, 44, 46), 17), ("thin", (53.5, 55, 57), 18)]
)
def test_an_upright_disc_over_the_gap_converts_with_less_risk(name, pivots, gap):
    def converts(pivot, x, height, tilt):
        return convert(TABLES[name], pivot, lower_over(x, 0, height, tilt, 180)) == "converted"

    def clean_heights(x, tilt):
        return sum(converts(p, x, height, tilt) for p in pivots for height in range(12, 40, 4))

    assert all(converts(pivot, gap, 14, 80) for pivot in pivots)
    assert clean_heights(gap, 80) > 3 * clean_heights(0, 0) > 0


def test_like_colours_push_apart_and_opposite_colours_pull_together(table):
    apart = table.disc_set.diameter + 3
    alike, opposite = (table.settled(flat(0, 0), flat(apart, 0, c)) for c in ("white", "black"))
    assert math.dist(*(stack.spot for stack in alike.stacks())) > apart + 2
    assert not alike.touched()
    assert opposite.clusters() == [{0, 1}]


@pytest.mark.parametrize(("name", "pivot", "passing"), [("classic", 46, 85), ("thin", 55, 98)])
def test_bringing_a_disc_near_sets_leaners_swaying(name, pivot, passing):
    world = TABLES[name].settled(flat(0, 0), TABLES[name].leaner(pivot))
    rest, tilts = stack_of(world, 1).tilt, []
    world.observer = lambda seen: tilts.append(stack_of(seen, 1).tilt)
    perform(world, gesture((18, passing, 0, 10, 45, 180), release=False)).lift_away()
    world.settle()
    assert max(abs(tilt - rest) for tilt in tilts) > 2
    assert min(tilts) < rest - 0.1 < rest + 0.1 < max(tilts)
    assert stack_of(world, 1).tilt == pytest.approx(rest, abs=0.5)


@pytest.mark.parametrize(
    ("name", "neighbour", "bearing", "first", "sound", "too_far"),
    [("classic", (70, 10), 90, (47, 28), 45, 52), ("thin", (40, 76), 300, (60, 21), 55, 64)],
)
def test_one_fall_can_set_off_a_chain(name, neighbour, bearing, first, sound, too_far):
    def tilts(pivot):
        table = TABLES[name]
        leaners = table.leaner(*first), table.leaner(pivot, None, neighbour, bearing)
        world = table.settled(flat(0, 0), flat(*neighbour), *leaners)
        assert not world.touched()
        return [stack_of(world, disc).tilt for disc in (2, 3)]

    assert min(tilts(sound)) > 15
    assert tilts(too_far) == [0, 0]
