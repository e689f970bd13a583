"""MuJoCo does the contact and the motion, independently of us."""

from functools import partial

import pytest
from against_mujoco import REFERENCE, compare, false_rests, ours, theirs
from placements import Placement, beside_towers, placements, verdict
from support.scenes import flat, leaner, stacks

from polarity.physics.kernels.stepping import LONGEST_STEP
from polarity.physics.named_sets import NAMED_SETS, THIN


def test_lone_leaners_lean_fall_and_snap_as_in_mujoco():
    lets_go = [(1, 38), (1, 42), (1, 45), (1, 48), (1, 51), (2, 53), (2, 54), (2, 58)]
    cases = [
        Placement(tuple(stacks(flat(0, 0, size=size), leaner((0, 0), 20, pivot, 42))), size)
        for size, pivot in lets_go
    ]
    figures = compare(cases, partial(theirs, settings=REFERENCE))
    assert (figures["disagreements"], figures["tilts within 2°"]) == ({}, 1)


@pytest.mark.parametrize("pivots", [3, pytest.param(20, marks=pytest.mark.full)])
def test_thin_discs_lean_fall_and_snap_beside_towers_as_in_mujoco(pivots):
    cases = beside_towers(THIN, pivots)
    assert {verdict(case, ours(case).stacks).played for case in cases} == {"lean", "flat", "touch"}
    figures = compare(cases, partial(theirs, settings=REFERENCE))
    assert min(figures["played disc agrees"], figures["tilts within 2°"]) >= 0.98


def test_the_played_disc_fares_the_same_in_the_first_placements_of_a_game():
    figures = compare(placements(20), partial(theirs, settings=REFERENCE))
    assert min(figures["played disc agrees"], figures["tilts within 2°"]) >= 0.95


@pytest.fixture(scope="module", params=NAMED_SETS)
def cases(request):
    return placements(480, request.param)


@pytest.mark.full
def test_placements_from_bot_games_agree_with_mujoco(cases):
    figures = compare(cases, partial(theirs, settings=REFERENCE))
    assert figures["played disc agrees"] >= 0.98
    assert min(figures["verdicts agree"], figures["tilts within 2°"]) >= 0.95


@pytest.mark.full
@pytest.mark.parametrize("options", [{"longest_step": LONGEST_STEP / 2}, {"may_sleep": False}])
def test_neither_the_step_nor_sleeping_decides_the_verdict(cases, options):
    figures = compare(cases, partial(ours, **options))
    assert figures["played disc agrees"] >= 0.98
    assert figures["verdicts agree"] >= 0.95  # Whom a chain reaction brings down is chaotic.


@pytest.mark.full
def test_what_is_declared_at_rest_stays_so(cases):
    assert false_rests(cases)["over 0.5 mm"] == 0
