"""Claiming the host's powers, and what a rematch keeps of the seats."""

import pytest
from support.games import seated, started, with_bets

from polarity.game.acting import act
from polarity.game.model.actions import ClaimHost, HandBack, HandOver, Resign, StandIn, Unseat
from polarity.game.rematch import rematch_of
from polarity.game.view import view_of
from polarity.rules.errors import RuleError


def hosting(game):
    view = view_of(game)
    return view.host_seat, view.host_claimed


def test_claimed_powers_stay_limited_until_their_owner_takes_them_back():
    game = act(seated(), 1, ClaimHost())
    assert hosting(game) == (1, True)
    game = act(game, None, HandOver(seat=2))
    assert hosting(game) == (2, True)
    game = act(game, 0, ClaimHost())
    assert hosting(game) == (0, True)
    assert hosting(act(game, None, ClaimHost())) == (None, False)


def test_a_seated_host_gets_full_powers_back_by_claim_or_hand_over():
    game = act(act(seated(), None, HandOver(seat=0)), 1, ClaimHost())
    assert hosting(act(game, 0, ClaimHost())) == (0, False)
    assert hosting(act(game, None, HandOver(seat=0))) == (0, False)
    with pytest.raises(RuleError, match="already"):
        act(game, 1, ClaimHost())


def test_a_seat_that_changed_hands_brings_no_full_powers():
    game = act(seated(), None, HandOver(seat=0))
    assert hosting(act(game, None, HandBack(seat=0))) == (0, True)
    claimed = act(game, 1, ClaimHost())
    assert hosting(act(act(claimed, None, HandBack(seat=0)), 0, ClaimHost())) == (0, True)
    assert act(claimed, None, Unseat(seat=0)).hosting.claimed_from is None


def finished(game):
    return act(act(game, 0, Resign()), 1, Resign())


def test_a_recovered_seat_is_shown_its_bet_only_at_the_reveal():
    game = act(started(), None, HandBack(seat=2))
    assert [player.bet is None for player in view_of(game, [1, 2]).players] == [True, False, True]
    assert view_of(finished(game), [2]).players[2].bet.number == 6


def test_a_rematch_keeps_its_stand_ins_and_its_claimed_host():
    game = act(act(started(), 2, ClaimHost()), None, StandIn(seat=0, bot="novice"))
    again, _ = rematch_of(finished(act(game, None, HandBack(seat=1))), 5)
    assert [player.stand_in for player in again.players] == ["novice", None, None]
    assert hosting(again) == (2, True)
    assert hosting(act(again, None, ClaimHost())) == (None, False)
    assert view_of(with_bets(again), [1]).players[1].bet is not None
