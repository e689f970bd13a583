from dataclasses import asdict, replace

import pytest
from support.outcomes import NAMES, drop_on_base, fault, lean, lift, result_of, set_down, started

from polarity.rules.bets import Bet
from polarity.rules.editions import EDITIONS, carried_over, changes_of, edition_of, rules_chosen
from polarity.rules.errors import RuleError
from polarity.rules.final_count import check_final_count
from polarity.rules.house_rules import AS_WRITTEN, HouseRules
from polarity.rules.opening import new_game
from polarity.rules.pieces import ByColour
from polarity.rules.ranking import Finisher, begun_by, other_bets, rank
from polarity.rules.scoring import scoring_of
from polarity.rules.turns import is_last_round, resign, time_out

TOWERS = ByColour(11, 9)
AUTHORS = (
    Finisher("Philippe", 0, Bet("white", 4)),
    Finisher("Isabelle", 5, Bet("black", 6)),
    Finisher("Claude", 3, Bet("white", 5)),
)


def scores(options, first=0):
    scoring = scoring_of(3, rules_chosen(options, 3))
    return [player.score for player in rank(begun_by(first, AUTHORS), TOWERS, scoring).players]


@pytest.mark.parametrize("players", [3, 5])
@pytest.mark.parametrize("edition", EDITIONS)
def test_an_edition_can_be_dealt_and_is_recognised_whatever_the_set(edition, players):
    rules = rules_chosen({"preset": edition, "discs": 40, "red": "forgiving"}, players)
    assert new_game(players, rules).rules.discs == 40
    assert edition_of(rules, players) == edition
    assert "preset" not in asdict(rules)


@pytest.mark.parametrize("players", [3, 5])
def test_each_edition_adds_to_the_one_before(players):
    original, clean, balanced = (changes_of(edition, players).items() for edition in EDITIONS)
    assert original < clean < balanced
    assert rules_chosen({"preset": "original"}, players) == rules_chosen({}, players) == AS_WRITTEN


@pytest.mark.parametrize("edition", ["original", "clean"])
def test_the_authors_example_holds_whoever_began(edition):
    assert all(scores({"preset": edition}, first) == [62, 44, 58] for first in range(3))


@pytest.mark.parametrize("edition", EDITIONS)
def test_the_base_game_is_the_same_in_every_edition(edition):
    assert rules_chosen({"preset": edition}, 4) == AS_WRITTEN
    assert edition_of(AS_WRITTEN, 4) is None


def test_other_rules_override_a_preset_and_make_it_no_edition():
    rules = rules_chosen({"played": "stay", "preset": "clean"}, 3)
    assert (rules.played, rules.capture, edition_of(rules, 3)) == ("stay", "choice", None)


def test_an_edition_follows_the_table_and_other_rules_do_not():
    three, five = (rules_chosen({"preset": "balanced", "tries": 4}, n) for n in (3, 5))
    assert carried_over(three, 3, 5) == five
    assert carried_over(five, 5, 4) == HouseRules(tries=4)
    own = replace(three, price_4=1)
    assert carried_over(own, 3, 5) == own


@pytest.mark.parametrize("preset", ["fair", "", None, 1, ["clean"], {}])
def test_an_unknown_preset_is_refused(preset):
    with pytest.raises(RuleError, match="preset must be original or clean or balanced"):
        rules_chosen({"preset": preset}, 3)


@pytest.mark.parametrize(
    ("players", "rule", "tables"), [(3, "start_4", ": 5 players"), (2, "price_6", "3 or 5 players")]
)
def test_a_rule_that_could_do_nothing_is_refused(players, rule, tables):
    with pytest.raises(RuleError, match=tables):
        new_game(players, HouseRules(**{rule: 1}))


def test_values_prices_and_starting_points_add_up():
    assert scores({"price_4": 1, "price_5": 2, "price_6": 6}) == [61, 38, 56]
    assert scores({"bet_4": 3, "bet_6": 8}) == [3 * 11 + 3 * 9, 8 * 9 - 2 * 11 - 10, 58]
    assert scores({"start_2": 1, "start_3": 7}, first=0) == [62, 45, 65]
    assert scores({"start_2": 1, "start_3": 7}, first=2) == [63, 51, 58]


def test_the_arithmetic_shows_a_price_and_starting_points_only_where_there_are_any():
    scoring = scoring_of(3, HouseRules(price_6=6, start_3=1))

    def extras(number, position):
        terms = scoring.terms(Bet("black", number), 5, TOWERS, position)
        return [(term.kind, term.discs * term.each) for term in terms[2:]]

    assert extras(6, 2) == [("hand", -10), ("price", -6), ("start", 1)]
    assert extras(5, 1) == [("hand", -10)]
    assert other_bets(begun_by(1, AUTHORS)[0], TOWERS, scoring)[Bet("white", 6)] == 66 - 6 + 1


def test_a_count_must_say_who_began_only_if_that_changes_a_score():
    check_final_count(AUTHORS, TOWERS, HouseRules(price_6=6))
    check_final_count(begun_by(1, AUTHORS), TOWERS, HouseRules(start_2=1))
    with pytest.raises(RuleError, match="who played first"):
        check_final_count(AUTHORS, TOWERS, HouseRules(start_2=1))


def test_starting_points_go_by_the_draw_and_not_by_the_seat():
    state = replace(started(first=2, start_2=5), hands=(1, 1, 1))
    assert [p.score for p in result_of(lean(state), NAMES[:3]).players] == [5 - 2, -2, 0]


def one_disc_each(players=3, first=1):
    return replace(started(players, first=first, last_round="finish"), hands=(1,) * players)


@pytest.mark.parametrize("players", [3, 5])
def test_a_finished_round_gives_everyone_as_many_turns(players):
    for goes_out in range(players):
        state = one_disc_each(players)
        while state.phase == "playing":
            assert is_last_round(state) == (state.turns > players + goes_out)
            state = (
                lean(state) if state.turns == players + goes_out else time_out(state, state.seat)
            )
        assert (state.turns, state.ending) == (2 * players, "empty_hand")


def test_several_can_go_out_in_the_last_round_and_share_the_win():
    state = lean(lean(lean(one_disc_each())))
    assert result_of(state, NAMES[:3]).winners == NAMES[:3]
    empty = [replace(finisher, hand=0) for finisher in AUTHORS]
    check_final_count(empty, TOWERS, state.rules)
    with pytest.raises(RuleError, match="empty hands"):
        check_final_count(empty, TOWERS)


def test_the_last_round_ends_with_the_last_player_who_is_still_in():
    two_turns = lean(lean(one_disc_each()))
    assert resign(two_turns, 0).ending == fault(two_turns, "red").ending == "empty_hand"
    assert lean(resign(lean(one_disc_each()), 0)).ending == "empty_hand"


def test_play_goes_on_if_the_player_who_went_out_resigns():
    state = resign(lean(one_disc_each()), 1)
    assert time_out(time_out(state, 2), 0).phase == "playing"


def test_where_the_captor_picks_the_colour_the_swing_is_the_captors():
    state = set_down(lift(drop_on_base(started(capture="choice"))), "white")
    assert state.swings == ((1, 2),)
