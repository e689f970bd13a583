"""What the view goes on telling a player until they act."""

from support.games import seated, started

from polarity.game.acting import act
from polarity.game.model.actions import (
    ClaimHost,
    Configure,
    Pass,
    PlaceBet,
    Reorder,
    Resign,
    StandIn,
    TakeBack,
    TimeOut,
)
from polarity.game.view import view_of

BET = PlaceBet(colour="white", number=5)


def notices(game):
    return [(notice.kind, notice.seat) for notice in view_of(game).notices]


def test_running_out_of_time_is_told_until_that_player_acts():
    game = started()
    late = game.state.seat
    game = act(game, late, TimeOut())
    for _ in range(2):
        game = act(game, game.state.seat, Pass())
        assert notices(game) == [("timed_out", late)]
    assert notices(act(game, late, Pass())) == []


def test_waiting_for_the_clock_costs_what_a_pass_does_and_the_disc_is_told():
    game = started(passing="costly")
    late = game.state.seat
    timed_out, passed = (act(game, late, action) for action in (TimeOut(), Pass()))
    assert timed_out.state.hands == passed.state.hands != game.state.hands
    assert [notice.discs for notice in view_of(timed_out).notices] == [1]


def test_a_change_of_rules_is_told_to_those_who_had_bet_wherever_they_move():
    game = act(seated(), 1, BET)
    assert notices(act(game, None, Configure(clock=60, rules={"bases": 2}))) == []
    game = act(game, None, Configure(rules={"hand_cost": 5}))
    game = act(game, None, Reorder(order=(1, 2, 0)))
    assert notices(game) == [("rules_changed", 0)]
    assert notices(act(game, 0, BET)) == []


def test_a_stand_ins_bet_is_still_told_once_the_seat_is_taken_back():
    game = act(act(seated(), None, StandIn(seat=2)), 2, BET)
    assert notices(act(game, 2, TakeBack())) == [("stand_in_bet", 2)]


def test_only_the_latest_change_of_host_is_told():
    game = act(seated(), 1, ClaimHost())
    assert notices(act(game, 1, BET)) == [("host_claimed", 1)]
    assert notices(act(game, None, ClaimHost())) == [("host_returned", None)]


def test_the_view_says_who_put_each_player_out():
    players = view_of(act(started(), 1, Resign())).players
    assert [p.exit and (p.exit.seat, p.exit.cause) for p in players] == [
        None,
        (1, "resigned"),
        None,
    ]
