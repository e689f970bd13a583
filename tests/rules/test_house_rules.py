from dataclasses import asdict, replace

import pytest
from support.outcomes import (
    drop_on_base,
    fault,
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
from polarity.rules.house_rules import HouseRules
from polarity.rules.opening import new_game
from polarity.rules.pieces import ByColour, Group, Tower
from polarity.rules.turns import colours_are_stuck, colours_to_play, resign


def test_defaults():
    assert asdict(HouseRules.from_options({})) == {
        "discs": 52,
        "bases": None,
        "hand_cost": None,
        "tries": 10,
        "capture": "turn",
        "played": "stay",
        "red": "strict",
        "elimination": "alternate",
        "last_round": "stop",
        "passing": "free",
        **{"bet_4": 4, "bet_5": 5, "bet_6": 6, "price_4": 0, "price_5": 0, "price_6": 0},
        **{"start_1": 0, "start_2": 0, "start_3": 0, "start_4": 0, "start_5": 0},
    }


def test_a_departure_is_judged_against_the_game_being_played():
    rules = HouseRules(bases=2, hand_cost=1, tries=3)
    assert rules.departures(3) == {"hand_cost": 1, "tries": 3}
    assert rules.departures(2) == {"bases": 2, "tries": 3}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"trys": 3}, "no house rule 'trys'"),
        ({"tries": 0}, "tries must be a whole number from 1 to 100"),
        ({"tries": 101}, "tries must be"),
        ({"tries": True}, "tries must be"),
        ({"discs": 52.0}, "discs must be"),
        ({"discs": None}, "discs must be"),
        ({"bases": 0}, "bases must be a whole number from 1 to 12"),
        ({"hand_cost": -1}, "hand_cost must be a whole number from 0 to 20"),
        ({"discs": 105}, "discs must be"),
        ({"red": "soft"}, "red must be strict or forgiving"),
        ({"played": ["return"]}, "played must be stay or return"),
    ],
)
def test_bad_options_are_named(options, message):
    with pytest.raises(RuleError, match=message):
        HouseRules.from_options(options)


def test_discs_sets_the_deal():
    state = started(3, discs=47)
    assert (state.hands, state.unused) == ((13, 13, 13), 2)


def test_tries_sets_the_misses_that_end_a_turn():
    state = miss(started(tries=2))
    assert (state.seat, miss(state).seat) == (0, 1)


def test_capture_choice_frees_the_towers_colour_but_not_the_leans():
    state = lift(drop_on_base(started(capture="choice")))
    assert colours_to_play(state) == ("black", "white")
    state = set_down(state, "white")
    assert state.mat.towers == (Tower("white", 2),)
    assert colours_to_play(state) == ("black",)


def test_capture_choice_can_leave_the_turns_colour_without_a_base():
    state = with_mat(started(capture="choice"), bases=ByColour(0, 3), groups=(Group(2),))
    assert set_down(lift(state), "black").duty == "lay_base"


@pytest.mark.parametrize("players", [2, 4, 6])
def test_capture_choice_is_for_the_variant_only(players):
    with pytest.raises(RuleError, match="variant only"):
        new_game(players, HouseRules(capture="choice"))


def test_played_return_gives_the_disc_back_after_a_fault():
    state = started(played="return")
    assert fault(state, "touched").hands == (15, 15, 15)
    with pytest.raises(RuleError, match="played=return"):
        drop_on_base(state)


def test_played_return_leaves_a_clean_lean_alone():
    assert lean(started(played="return")).hands == (14, 15, 15)


def test_red_forgiving_only_ends_the_turn():
    state = started(red="forgiving")
    mat = replace(state.mat, bases=more(state.mat.bases, "white", -1))
    state = fault(state, "red", mat=mat, to_hand=1)
    assert (state.eliminated, state.hands, state.removed) == ((), (16, 15, 15), 0)
    assert turn_of(state) == (1, "black")


def test_red_forgiving_takes_no_disc_out_of_the_game():
    with pytest.raises(RuleError, match="red=forgiving"):
        fault(started(red="forgiving"), "red", played=True, removed=1)


def test_elimination_skip_lets_survivors_play_both_colours():
    state = fault(started(elimination="skip"), "red")
    assert next_turns(state, 4) == [(1, "black"), (2, "white"), (1, "white"), (2, "black")]
    assert not colours_are_stuck(state)


def test_elimination_skip_gives_each_seat_the_colours_it_would_have_had():
    state = started(5, elimination="skip")
    expected = [turn for turn in next_turns(state, 15) if turn[0] not in (0, 1)]
    assert next_turns(resign(resign(state, 1), 0), 9) == expected
