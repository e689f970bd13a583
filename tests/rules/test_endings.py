"""Eliminations, resignations and the ways the variant ends."""

from dataclasses import replace

import pytest
from support.outcomes import (
    NAMES,
    drop_on_base,
    fault,
    lean,
    lift,
    miss,
    next_turns,
    result_of,
    started,
    turn_of,
    with_mat,
)

from polarity.rules.errors import RuleError
from polarity.rules.pieces import ByColour, Group, Tower
from polarity.rules.turns import colours_are_stuck, colours_to_play, resign, time_out


def at_the_last_disc():
    return replace(started(), hands=(1, 5, 3))


def result(state):
    return result_of(state, NAMES[: state.players])


def test_a_red_fault_takes_the_hand_and_the_stuck_discs_out_of_the_game():
    state = started()
    mat = replace(state.mat, bases=ByColour(2, 3))
    state = fault(state, "red", mat=mat, played=True, removed=2)
    assert (state.eliminated, state.hands, state.removed) == ((0,), (0, 15, 15), 16)
    assert (state.phase, state.red_face) == ("playing", "+")


def test_the_other_effects_of_a_red_fault_apply():
    state = started()
    mat = replace(state.mat, bases=ByColour(1, 2), groups=(Group(2),))
    state = fault(state, "red", "touched", "out", mat=mat, to_hand=1)
    assert (state.removed, state.seat, state.duty) == (16, 1, "lift")


def test_the_next_player_still_in_the_game_captures():
    state = drop_on_base(resign(started(), 1))
    assert (turn_of(state), state.duty) == ((2, "black"), "lift")


def test_two_survivors_keep_one_colour_each():
    assert next_turns(fault(started(), "red"), 4) == [(1, "black"), (2, "white")] * 2


def test_colours_are_stuck_while_an_even_number_survive():
    state, stuck = started(5), []
    for _ in range(4):
        stuck.append(colours_are_stuck(state))
        state = fault(state, "red")
    assert stuck == [False, True, False, True]


def test_a_red_fault_with_the_last_disc_does_not_end_the_game():
    state = fault(at_the_last_disc(), "red", played=True, removed=1)
    assert lean(state).phase == "playing"


def test_the_last_player_wins_at_once_and_the_first_out_is_last():
    state = with_mat(started(first=2), towers=(Tower("white", 2),))
    state = fault(fault(state, "red"), "red")
    assert state.ending == "last_player"
    assert [(p.score, p.rank) for p in result(state).players] == [(None, 2), (-22, 1), (None, 3)]


def test_an_empty_hand_ends_the_game():
    state = lean(at_the_last_disc())
    assert (state.ending, state.duty, colours_to_play(state)) == ("empty_hand", None, ())
    with pytest.raises(RuleError, match="in over"):
        miss(state)


def test_a_hand_that_the_last_discs_fault_refills_is_not_empty():
    state = at_the_last_disc()
    mat = replace(state.mat, bases=ByColour(3, 2), leaners=ByColour(1, 0))
    state = fault(state, "out", mat=mat, played=True, to_hand=1)
    assert (state.phase, state.hands[0]) == ("playing", 1)


def test_a_last_disc_dropped_on_a_tower_does_not_erase_it():
    state = with_mat(at_the_last_disc(), towers=(Tower("black", 4),))
    mat = replace(state.mat, towers=(), groups=(Group(5, state.mat.towers),))
    state = fault(state, "touched", mat=mat, played=True)
    assert (state.ending, result(state).towers) == ("empty_hand", ByColour(0, 4))


def test_the_game_is_scored_as_it_stands_after_300_turns():
    state = started()
    while state.phase == "playing":
        state = time_out(state, state.seat)
    assert (state.turns, state.ending) == (300, "turn_limit")
    assert result(state).winners == NAMES[:3]


def test_there_is_no_result_before_the_end():
    with pytest.raises(RuleError, match="phase over"):
        result(started())


def test_resigning_out_of_turn_leaves_the_board_and_the_turn_alone():
    before = miss(started())
    after = resign(before, 2)
    assert (after.mat, turn_of(after), after.misses) == (before.mat, (0, "white"), 1)
    assert (after.eliminated, after.removed) == ((2,), 15)


def test_resigning_in_turn_hands_the_unplayed_colour_on():
    state = resign(miss(started()), 0)
    assert (turn_of(state), state.turns, state.misses) == ((1, "white"), 0, 0)


def test_a_tower_held_by_a_player_who_resigns_leaves_with_the_hand():
    state = resign(lift(drop_on_base(started())), 1)
    assert (state.removed, state.lifted, state.duty) == (17, None, "lean")


def test_a_tower_held_when_the_others_resign_scores_as_before():
    state = lift(with_mat(started(), groups=(Group(3, (Tower("black", 2),)),)))
    assert result(resign(resign(state, 1), 2)).towers == ByColour(0, 2)


def test_a_player_resigns_once():
    with pytest.raises(RuleError, match="already out"):
        resign(resign(started(), 1), 1)
