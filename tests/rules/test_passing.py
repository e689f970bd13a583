"""The house rule `passing`."""

from dataclasses import replace

import pytest
from support.outcomes import drop_on_base, fault, lift, miss, started

from polarity.rules.turns import give_up, pass_turn, resign, time_out


def holding(*hands, first=0, passing="costly"):
    return replace(started(len(hands), first=first, passing=passing, tries=2), hands=hands)


WAYS_TO_GIVE_UP = {
    "a pass": lambda state: pass_turn(state, state.seat),
    "the clock": lambda state: give_up(state, state.seat),
    "the tries": lambda state: miss(miss(state)),
}


@pytest.mark.parametrize("way", WAYS_TO_GIVE_UP.values(), ids=WAYS_TO_GIVE_UP)
def test_a_turn_that_comes_to_nothing_brings_a_disc_only_under_the_rule(way):
    assert way(holding(9, 4, 6)).hands == (10, 4, 5)
    assert way(holding(9, 4, 6, passing="free")).hands == (9, 4, 6)


def test_of_rivals_who_hold_as_many_the_next_to_play_gives():
    assert pass_turn(holding(5, 5, 5, 2, 3, first=3), 3).hands == (4, 5, 5, 3, 3)
    assert pass_turn(holding(5, 5, 5, 2, 3, first=1), 1).hands == (5, 6, 4, 2, 3)


def test_nobody_goes_out_by_giving_a_disc():
    after = pass_turn(holding(4, 1, 1), 0)
    assert (after.hands, after.phase) == ((4, 1, 1), "playing")


def test_a_player_who_is_out_gives_nothing():
    assert pass_turn(resign(holding(4, 9, 3), 1), 0).hands == (5, 0, 2)


def test_a_lifted_tower_joins_the_hand_as_well():
    lifted = lift(drop_on_base(holding(9, 4, 6)))
    assert pass_turn(lifted, 1).hands == (7, 4 + 2 + 1, 6)


def test_a_miss_a_fault_and_a_real_tables_next_turn_cost_nothing():
    state = holding(9, 4, 6)
    for after in (miss(state), fault(miss(state), "touched"), time_out(state, 0)):
        assert after.hands == state.hands
