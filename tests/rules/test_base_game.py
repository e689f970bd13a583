from dataclasses import replace

import pytest
from support.outcomes import (
    NAMES,
    fault,
    lean,
    lift,
    next_turns,
    result_of,
    set_down,
    started,
    with_mat,
)

from polarity.rules.pieces import ByColour, Group, Tower
from polarity.rules.turns import colours_are_stuck, resign

pytestmark = pytest.mark.parametrize("players", [2, 4, 6])


def standings(state):
    """Hand, score and rank of each side, which all its players must show."""
    players = result_of(state, NAMES[: state.players]).players
    rows = [(player.hand, player.score, player.rank) for player in players]
    assert rows == rows[:2] * (state.players // 2)
    assert all(player.bet is None for player in players)
    return rows[:2]


def test_sides_sit_alternately_and_keep_their_colour(players):
    one_round = [(seat, ("white", "black")[seat % 2]) for seat in range(players)]
    assert next_turns(started(players), 2 * players) == 2 * one_round
    assert not colours_are_stuck(started(players))


def test_a_side_shares_one_hand(players):
    assert lean(lean(lean(started(players)))).hands == (19, 20)


def test_a_side_scores_its_towers_less_its_hand(players):
    state = with_mat(started(players), towers=(Tower("white", 5), Tower("black", 9)))
    state = lean(replace(state, hands=(1, 3)))
    assert state.ending == "empty_hand"
    assert standings(state) == [(0, 5, 2), (3, 6, 1)]
    assert result_of(state, NAMES[:players]).winners == NAMES[1:players:2]


def test_a_tie_goes_to_the_smaller_hand(players):
    state = with_mat(started(players), towers=(Tower("black", 3),))
    assert standings(lean(replace(state, hands=(1, 3)))) == [(0, 0, 1), (3, 0, 2)]


def test_a_side_with_no_base_loses_whatever_its_score(players):
    state = with_mat(started(players), bases=ByColour(5, 0), leaners=ByColour(0, 1))
    state = lean(replace(state, hands=(20, 2)))
    assert state.ending == "no_base"
    assert standings(state) == [(19, -19, 1), (2, -2, 2)]


def test_a_capture_saves_a_side_with_no_base(players):
    state = started(players)
    mat = replace(state.mat, bases=ByColour(5, 0), groups=(Group(5),))
    state = set_down(lift(fault(state, "touched", mat=mat)))
    assert (state.phase, state.duty) == ("playing", "lean")


def test_a_red_fault_loses_at_once(players):
    state = fault(started(players), "red")
    assert state.ending == "last_player"
    assert standings(state) == [(0, None, 2), (21, -21, 1)]


def test_one_players_resignation_loses_for_the_side(players):
    assert standings(resign(started(players), players - 1)) == [(21, -21, 1), (0, None, 2)]
