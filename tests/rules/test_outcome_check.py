from dataclasses import replace

import pytest
from support.outcomes import apply, drop_on_base, fault, lift, started

from polarity.rules.errors import RuleError
from polarity.rules.pieces import ByColour, Group, Mat, Tower

ONE_BASE_FEWER = Mat(bases=ByColour(2, 3))
ONE_LEANER_MORE = Mat(bases=ByColour(3, 3), leaners=ByColour(1, 0))
MOVED = {"faults": ("moved",)}


@pytest.mark.parametrize(
    ("verdict", "mat", "effects", "message"),
    [
        ("captured", None, {}, "cannot come of a try to lean"),
        ("fault", None, {}, "faults are listed"),
        ("missed", None, MOVED, "faults are listed"),
        ("fault", None, {"faults": ("sneezed",)}, "the faults are fell"),
        ("fault", None, {"faults": ("out", "out")}, "listed once"),
        ("fault", ONE_LEANER_MORE, {**MOVED, "to_hand": -1}, "negative"),
        ("fault", Mat(bases=ByColour(7, -1)), MOVED, "negative"),
        ("fault", Mat(groups=(Group(6, (Tower("white", 7),)),)), MOVED, "negative"),
        ("fault", replace(ONE_BASE_FEWER, towers=(Tower("white", 1),)), MOVED, "a tower has"),
        ("fault", replace(ONE_BASE_FEWER, groups=(Group(1),)), MOVED, "a group has"),
        ("leaned", None, {}, "takes a disc from the hand"),
        ("missed", ONE_LEANER_MORE, {"played": True}, "keeps the disc"),
        ("missed", ONE_BASE_FEWER, {"to_hand": 1}, "only a fault sends"),
        ("leaned", replace(ONE_BASE_FEWER, groups=(Group(2),)), {"played": True}, "touching"),
        ("fault", ONE_BASE_FEWER, {**MOVED, "removed": 1}, "only a red fault"),
        ("fault", ONE_BASE_FEWER, MOVED, "6 discs were in play, and 5"),
    ],
)
def test_impossible_outcomes_of_a_lean(verdict, mat, effects, message):
    with pytest.raises(RuleError, match=message) as refusal:
        apply(started(), verdict, mat, **effects)
    assert refusal.value.code == "impossible_outcome"


def test_a_lift_takes_one_group():
    with pytest.raises(RuleError, match="exactly one group"):
        apply(drop_on_base(started()), "lifted")


def test_no_disc_is_played_during_a_capture():
    with pytest.raises(RuleError, match="during a capture"):
        fault(drop_on_base(started()), "moved", played=True)


def test_a_lifted_tower_cannot_vanish_in_a_fault():
    with pytest.raises(RuleError, match="7 discs were in play, and 5"):
        fault(lift(drop_on_base(started())), "moved")


def test_a_capture_makes_one_tower_of_the_whole_group():
    state = replace(started(), lifted=Group(4))
    halves = replace(state.mat, towers=(Tower("white", 2),) * 2)
    with pytest.raises(RuleError, match="a tower of 4 discs"):
        apply(state, "captured", halves)
