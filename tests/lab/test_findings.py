import pytest
from support.made_up_games import coin_toss, first_goes_out, made_up

from polarity.lab.findings import find


def covers(figure, truth):
    return figure.low - 1e-9 <= truth <= figure.high + 1e-9


@pytest.fixture(scope="module")
def bets_alone():
    return find(made_up(600, coin_toss()))


def test_a_game_that_the_first_player_always_wins():
    found = find(made_up(60, first_goes_out))
    assert [figure.value for figure in found.wins_by_position.values()] == [1, 0, 0]
    assert found.positions_p_value < 1e-9
    headlines = {name: figure.value for name, figure in found.headlines.items()}
    assert headlines == {
        **{"first_player_wins": 1, "going_out_wins": 1, "spread_from_bets": 0, "elimination": 0},
        **{"leans": 0.75, "turns": 40, "tower_discs": 16, "gap": 0, "largest_tower": 5},
        "six_wins": pytest.approx(1 / 3, abs=0.15),
        "under_six_at_equilibrium": pytest.approx(2 / 3, abs=1e-4),  # No bet is better.
    }
    assert found.turns["35–39"].value == pytest.approx(1 / 3)
    assert found.turns["40–44"].value == pytest.approx(2 / 3)


def test_a_game_of_bets_alone_is_fair_and_all_luck(bets_alone):
    assert bets_alone.positions_p_value > 0.05
    assert bets_alone.headlines["spread_from_bets"].value == 1
    assert bets_alone.headlines["going_out_wins"] is None


def test_each_bets_chance_is_the_one_worked_out_by_hand(bets_alone):
    # The six bets finish in order, one way or the other. With k of them lower, a bet wins alone,
    # with one other or with both.
    def with_lower(k):
        return (k * k + 2 * k / 2 + 1 / 3) / 36

    for number, k in ((4, 3), (5, 4), (6, 5)):
        truth = (with_lower(k) + with_lower(5 - k)) / 2
        assert covers(bets_alone.betting.against_random_bets[f"{number} white"], truth)
        assert bets_alone.wins_by_number[str(number)].value == pytest.approx(truth, abs=0.05)


def test_the_best_reply_to_two_sixes_on_white_is_any_bet_that_wins_when_black_does(bets_alone):
    replies = {reply.others: reply for reply in bets_alone.betting.best_replies}
    assert len(replies) == 21
    assert replies["6 white", "6 white"].best != "6 white"
    assert covers(replies["6 white", "6 white"].wins, 0.5)
    # Between two opposite sixes, a 4 or a 5 never wins and a 6 shares half of the wins.
    assert replies["6 white", "6 black"].over_best_six.value == pytest.approx(-0.25, abs=0.03)


@pytest.mark.parametrize("players", [3, 5])
def test_when_only_bets_count_the_equilibrium_is_a_six_of_either_colour(players):
    solved = find(made_up(100, coin_toss(players), bots=("steady",) * players)).betting
    assert covers(solved.equilibrium["6 white"], 0.5)
    assert solved.equilibrium_under_six.high < 0.01
    assert solved.regret < 1e-3


def test_other_bets_are_scored_with_the_runs_own_cost_of_a_disc_in_hand():
    def white_leads_by_two(_):
        return 10, 8, (0, 1, 1)

    # At 20 a disc, no bet makes up for a disc in hand. At 0, only the bets count.
    dear, free = (find(made_up(10, white_leads_by_two, hand_cost=cost)) for cost in (20, 0))
    assert dear.betting.against_random_bets["6 black"].value == pytest.approx(1 / 3)
    assert free.betting.against_random_bets["6 black"].value == pytest.approx(1 / 108)
    assert free.headlines["spread_from_bets"].value == 1


def test_a_bot_that_holds_two_seats_is_counted_by_the_seat():
    found = find(made_up(30, first_goes_out, bots=("novice", "expert", "novice")))
    assert {bot: (f.value, f.n) for bot, f in found.wins_by_bot.items()} == {
        "novice": (0.5, 30),
        "expert": (0, 30),
    }
