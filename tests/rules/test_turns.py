from dataclasses import replace

import pytest
from support.outcomes import (
    drop_on_base,
    fault,
    lay_base,
    lean,
    lift,
    miss,
    more,
    next_turns,
    set_down,
    started,
    turn_of,
    with_mat,
)

from polarity.rules.errors import RuleError
from polarity.rules.outcome import Outcome
from polarity.rules.pieces import ByColour, Group, Tower
from polarity.rules.turns import apply_outcome, pass_turn, require_turn, time_out


def facing_two_groups(**rules):
    return with_mat(started(**rules), groups=(Group(3), Group(2)))


def test_play_goes_in_seat_order_and_everyone_plays_both_colours():
    seats, colours = zip(*next_turns(started(first=1), 6), strict=True)
    assert seats == (1, 2, 0, 1, 2, 0)
    assert colours == ("white", "black") * 3


def test_a_lean_takes_a_disc_from_the_hand():
    state = lean(started())
    assert (state.hands, state.turns, state.leans) == ((14, 15, 15), 1, 1)


def test_nobody_plays_out_of_turn():
    state = started()
    with pytest.raises(RuleError, match="turn of seat 0"):
        apply_outcome(state, 1, Outcome("missed", state.mat))
    with pytest.raises(RuleError, match="turn of seat 0"):
        time_out(state, 1)


@pytest.mark.parametrize("kind", ["fell", "touched", "snapped", "out", "moved"])
def test_a_fault_ends_the_turn_and_the_colour_changes(kind):
    state = fault(started(), kind)
    assert (turn_of(state), state.faults, state.leans) == ((1, "black"), (kind,), 0)


def test_a_conversion_gains_a_base_and_costs_the_turn():
    state = with_mat(started(), leaners=ByColour(1, 0))
    mat = replace(state.mat, bases=ByColour(4, 3), leaners=ByColour())
    state = fault(state, "fell", mat=mat)
    assert (state.mat.bases.white, state.hands[0], state.seat) == (4, 15, 1)


def test_faults_that_happen_together_each_have_their_effect():
    state = started()
    mat = replace(state.mat, bases=ByColour(1, 1), groups=(Group(2),))
    state = fault(state, "touched", "snapped", "out", mat=mat, to_hand=2)
    assert (state.hands, state.duty) == ((17, 15, 15), "lift")
    assert state.faults == ("touched", "snapped", "out")


def test_the_peak_of_leaners_outlives_them():
    state = lean(lean(started()))
    mat = replace(state.mat, bases=ByColour(4, 4), leaners=ByColour())
    assert fault(state, "fell", mat=mat).peak_leaners == 2


def test_the_tenth_miss_ends_the_turn_and_the_player_keeps_the_disc():
    state = started()
    for _ in range(9):
        state = miss(state)
    assert turn_of(state) == (0, "white")
    state = miss(state)
    assert (turn_of(state), state.misses, state.faults) == ((1, "black"), 0, ())
    assert state.hands == (15, 15, 15)


def test_a_base_pushed_up_into_a_lean_is_no_fault():
    state = started()
    mat = replace(state.mat, bases=more(state.mat.bases, "black", -1), leaners=ByColour(0, 1))
    state = apply_outcome(state, 0, Outcome("missed", mat))
    assert (state.seat, state.mat.leaners.black) == (0, 1)


def test_the_next_player_captures_in_that_turns_colour():
    state = drop_on_base(started())
    assert (state.hands, state.seat, state.duty) == ((14, 15, 15), 1, "lift")
    assert set_down(lift(state)).mat.towers == (Tower("black", 2),)
    with pytest.raises(RuleError, match="shows black"):
        set_down(lift(state), "white")


def test_every_group_is_captured_before_the_lean():
    state = set_down(lift(facing_two_groups()))
    with pytest.raises(RuleError, match="must now lift a group"):
        require_turn(state, 0, "lean")
    state = set_down(lift(state))
    assert require_turn(state, 0, "lean") == ("lean", "white")
    assert state.mat.tower_discs == ByColour(5, 0)


def test_a_captured_tower_may_change_colour():
    state = with_mat(started(), groups=(Group(4, (Tower("black", 3),)),))
    assert set_down(lift(state)).mat.tower_discs == ByColour(4, 0)


def test_a_fault_in_a_capture_pockets_the_tower_and_passes_the_other_groups_on():
    state = fault(lift(facing_two_groups()), "moved", to_hand=3)
    assert (state.hands, state.lifted) == ((18, 15, 15), None)
    assert (turn_of(state), state.mat.groups) == ((1, "black"), (Group(2),))


def test_a_tower_set_down_badly_is_set_down_again():
    state = miss(lift(facing_two_groups()))
    assert (state.seat, state.duty, state.lifted) == (0, "set_down", Group(3))


def test_a_lifted_tower_goes_to_the_hand_when_the_tries_or_the_clock_run_out():
    holding = lift(facing_two_groups(tries=1))
    for state in (miss(holding), time_out(holding, 0)):
        assert (state.hands, state.seat, state.mat.groups) == ((18, 15, 15), 1, (Group(2),))


def test_a_clock_that_runs_out_passes_the_groups_on():
    state = time_out(facing_two_groups(), 0)
    assert (turn_of(state), state.duty, state.hands) == ((1, "black"), "lift", (15, 15, 15))


def test_captures_and_the_lean_share_the_tries():
    state = set_down(miss(lift(miss(drop_on_base(started(tries=3))))))
    assert (state.seat, miss(state).seat) == (1, 2)


def test_with_no_base_of_its_colour_the_variants_turn_is_to_lay_one():
    state = with_mat(started(), bases=ByColour(0, 3), leaners=ByColour(1, 0))
    assert state.duty == "lay_base"
    state = lay_base(state)
    assert (state.mat.bases.white, state.hands[0], state.seat, state.leans) == (1, 14, 1, 0)


def test_a_tower_just_captured_is_enough_to_lean_on():
    state = with_mat(started(), bases=ByColour(0, 3), groups=(Group(2),))
    assert set_down(lift(state)).duty == "lean"


def test_a_disc_cannot_be_got_rid_of_by_laying_it_flat():
    with pytest.raises(RuleError, match="'laid' cannot come of a try to lean"):
        lay_base(started())


@pytest.mark.parametrize("is_capturing", [False, True])
def test_a_pass_does_just_what_using_up_the_tries_does(is_capturing):
    state = started()
    if is_capturing:
        state = lift(with_mat(state, groups=(Group(2), Group(3))))
    missed = state
    for _ in range(state.rules.tries):
        missed = miss(missed)
    assert pass_turn(state, state.seat) == missed


def test_a_pass_is_no_way_to_dodge_a_capture():
    state = with_mat(started(), groups=(Group(2),))
    with pytest.raises(RuleError, match="must now lift a group"):
        pass_turn(state, state.seat)
