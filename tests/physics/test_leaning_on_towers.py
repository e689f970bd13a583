"""What players say of towers and of the Coup Gordon, by releases in the full simulation."""

from functools import cache

import pytest
from lean_statics import static_windows
from lean_windows import (
    grows_steeper_and_farther,
    leaner_on,
    middle,
    place,
    steepest_rest,
    sure_share,
    tower,
    width,
    window,
)
from set_search import best_of, screened

from polarity.physics.named_sets import CLASSIC, NAMED_SETS, THIN
from polarity.rules.judging import STEEPEST_LEAN

LEAST_WIDTHS = {1: 5, 2: 5, 3: 5, 4: 5, 5: 2}


@cache
def on(size, disc_set=THIN):
    return window(disc_set, tower(disc_set, size))


@pytest.mark.parametrize(("size", "least"), LEAST_WIDTHS.items())
def test_thin_towers_are_ordinary_supports(size, least):
    assert width(on(size)) >= least


@pytest.mark.parametrize("size", LEAST_WIDTHS)
@pytest.mark.parametrize(
    ("step", "tries"), [(1, 4), pytest.param(0.5, 100, marks=pytest.mark.full)]
)
def test_the_fingers_can_lean_a_disc_on_each(size, step, tries):
    scene = tower(THIN, size)
    assert width(window(THIN, scene, step=step, how=place)) >= LEAST_WIDTHS[size]
    assert sure_share(THIN, scene, middle(on(size)), tries) >= 0.95


def test_the_taller_the_tower_the_steeper_and_farther_the_leaner():
    assert grows_steeper_and_farther([on(size) for size in LEAST_WIDTHS])
    on_base, on_tower = on(1, CLASSIC), on(2, CLASSIC)
    assert on_tower[0].pivot > on_base[-1].pivot
    assert all(on_tower[end].tilt > on_base[end].tilt for end in (0, -1))


def test_a_thin_tower_of_two_is_easier_than_a_base():
    assert width(on(2)) > width(on(1))


def test_very_tall_towers_are_hard_and_their_leaners_steep():
    assert width(on(1)) > 1.5 * width(on(6)) > 3 * width(on(7))
    assert on(7)
    assert not on(8)
    assert on(5)[0].tilt > 65


@pytest.mark.parametrize("name", NAMED_SETS)
@pytest.mark.parametrize(
    ("sizes", "step"), [((2, 5), 3), pytest.param(range(1, 13), 1, marks=pytest.mark.full)]
)
def test_the_rules_limit_on_tilt_excludes_no_lean(name, sizes, step):
    assert 45 < max(steepest_rest(NAMED_SETS[name], size, step) for size in sizes) < STEEPEST_LEAN


def test_the_coup_gordon_is_possible_with_thin_discs_but_only_behind_a_shallow_leaner():
    def by_fingers(size, bearing):
        return window(THIN, leaner_on(THIN, size, middle(on(size))), bearing, 1, place)

    assert width(by_fingers(1, 0)) > 2 * width(by_fingers(2, 0)) > 0
    assert not by_fingers(1, 120)
    assert not by_fingers(4, 0)


def test_classic_discs_have_no_coup_gordon():
    assert not window(CLASSIC, leaner_on(CLASSIC, 1, middle(on(1, CLASSIC))), step=1)


@pytest.mark.full
def test_the_statics_of_the_search_finds_the_same_windows():
    for size, stances in zip(range(1, 7), static_windows(THIN), strict=False):
        ends = [on(size)[end].pivot for end in (0, -1)]
        assert [stances[end].pivot for end in (0, -1)] == pytest.approx(ends, abs=1.5)


@pytest.mark.full
def test_the_search_finds_the_thin_set():
    assert THIN in best_of(screened(THIN.diameter))
