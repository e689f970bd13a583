import pytest
from support.outcomes import all_bets_in, started, turn_of

from polarity.rules import opening
from polarity.rules.bets import Bet
from polarity.rules.errors import RuleError
from polarity.rules.house_rules import HouseRules
from polarity.rules.pieces import ByColour

WHITE_4, BLACK_6 = Bet("white", 4), Bet("black", 6)


def betting():
    return opening.new_game(3, HouseRules())


def tossed(players=2):
    """Seat 1 has won the toss and taken black."""
    return opening.choose_colour(opening.draw(all_bets_in(players), 1), 1, "black")


@pytest.mark.parametrize(
    ("colour", "number"), [("white", 3), ("white", 7), ("white", 4.0), ("red", 4)]
)
def test_a_bet_is_white_or_black_and_four_to_six(colour, number):
    with pytest.raises(RuleError, match="a bet's"):
        Bet(colour, number)


@pytest.mark.parametrize(("players", "each"), [(2, 5), (3, 3), (4, 5), (5, 5), (6, 5)])
def test_half_the_bases_are_white(players, each):
    assert opening.new_game(players, HouseRules()).mat.bases == ByColour(each, each)


def test_a_bet_can_be_changed_until_the_last_is_in():
    state = betting()
    for seat, bet in [(2, WHITE_4), (0, WHITE_4), (2, BLACK_6), (1, WHITE_4)]:
        state = opening.place_bet(state, seat, bet)
    assert (state.bets, state.phase) == ((WHITE_4, WHITE_4, BLACK_6), "bases")
    with pytest.raises(RuleError, match="phase betting"):
        opening.place_bet(state, 0, BLACK_6)


@pytest.mark.parametrize("seat", [-1, 3, 1.0])
def test_a_bet_needs_a_seat(seat):
    with pytest.raises(RuleError, match="seats go from 0 to 2"):
        opening.place_bet(betting(), seat, WHITE_4)


def test_nothing_is_drawn_until_all_bets_are_in():
    state = opening.place_bet(betting(), 0, WHITE_4)
    assert (state.drawn, state.red_face) == (None, None)
    with pytest.raises(RuleError, match="in betting"):
        opening.draw(state, 0)


def test_the_draw_is_made_once_and_before_play():
    with pytest.raises(RuleError, match="first player is drawn"):
        opening.start(all_bets_in(), "+")
    with pytest.raises(RuleError, match="has been made"):
        opening.draw(opening.draw(all_bets_in(), 0), 1)


def test_bets_are_kept_when_the_seats_change():
    state = opening.reseat(5, betting().rules, [None, None, BLACK_6])
    assert (state.bets, state.hands) == ((None, None, BLACK_6, None, None), (8,) * 5)


def test_seats_are_fixed_by_the_last_bet_or_the_choice_of_colour():
    states = (betting(), all_bets_in(), opening.draw(all_bets_in(2), 1), tossed())
    assert [opening.may_reseat(state) for state in states] == [True, False, True, False]


def test_anyone_may_move_a_base_and_that_clears_the_approvals():
    state = opening.approve(opening.approve(opening.draw(all_bets_in(), 0), 0), 1)
    assert not opening.all_approve(state)
    assert opening.all_approve(opening.approve(state, 2))
    assert opening.move_base(state, 1, "black").approved == frozenset()


@pytest.mark.parametrize(("red_face", "colour"), [("+", "white"), ("-", "black")])
def test_the_red_face_gives_the_first_players_colour(red_face, colour):
    assert turn_of(started(5, first=3, red_face=red_face)) == (3, colour)


def test_the_base_game_has_no_bets():
    with pytest.raises(RuleError, match="phase betting"):
        opening.place_bet(opening.new_game(4, HouseRules()), 0, WHITE_4)


def test_only_the_side_that_won_the_toss_chooses_and_only_once():
    state = opening.draw(all_bets_in(4), 1)
    assert [opening.must_choose_colour(state, seat) for seat in range(4)] == [False, True] * 2
    with pytest.raises(RuleError, match="colours are chosen"):
        opening.start(state, "+")
    with pytest.raises(RuleError, match="won the toss"):
        opening.choose_colour(state, 0, "white")
    with pytest.raises(RuleError, match="once"):
        opening.choose_colour(tossed(4), 3, "white")


def test_white_lays_its_bases_and_then_black():
    state = tossed()
    with pytest.raises(RuleError, match="turn to lay bases"):
        opening.move_base(state, 1, "black")
    with pytest.raises(RuleError, match="own colour"):
        opening.move_base(state, 0, "black")
    state = opening.approve(opening.move_base(state, 0, "white"), 0)
    assert [opening.may_arrange(state, seat) for seat in (0, 1)] == [False, True]
    assert opening.all_approve(opening.approve(opening.move_base(state, 1, "black"), 1))


@pytest.mark.parametrize("red_face", ["+", "-"])
def test_white_plays_first_whatever_the_red_face(red_face):
    assert turn_of(opening.start(tossed(), red_face)) == (0, "white")
