"""Ratings of games that were never played, between bots whose strengths are known."""

import math
from functools import cache
from random import Random
from statistics import fmean

import pytest

from polarity.lab.ratings import Side, rate_bots
from polarity.lab.seating import tournament_seats

seats = cache(tournament_seats)


def won_by(table, *winners):
    return [Side(bot, 1 if seat in winners else 2) for seat, bot in enumerate(table)]


def made_up(points, bots, players, games, seed, shared=0.0):
    random = Random(seed)
    for game in range(games):
        table = seats(bots, players, seed % 10, game)
        weights = [10 ** (points[bot] / 400) for bot in table]
        winners = random.choices(range(players), weights, k=1 + (random.random() < shared))
        yield won_by(table, *winners)


def coverage(points, bots, players, games, tournaments, shared=0.0):
    """For each bot's rating, and then for the leads, how often the interval holds the truth."""
    middle = 400 * math.log10(fmean(10 ** (value / 400) for value in points.values()))
    held = {bot: [] for bot in (*points, "leads")}
    for seed in range(tournaments):
        ratings = rate_bots(made_up(points, bots, players, games, seed, shared))
        for rated, below in zip(ratings, [*ratings[1:], None], strict=True):
            held[rated.bot].append(rated.low <= points[rated.bot] - middle <= rated.high)
            if below:
                gap = points[rated.bot] - points[below.bot]
                held["leads"].append(rated.lead.low <= gap <= rated.lead.high)
    return {bot: fmean(hits) for bot, hits in held.items()}


LADDER = {"a": 0, "b": -150, "c": -400, "d": -800}
FIELDS = {
    "equal": (dict.fromkeys("abc", 0), "abc", 3, 60),
    "ladder": (LADDER, "abcd", 3, 100),
    "few games": (LADDER, "abcd", 3, 12),
    "pairs": (LADDER, "abcd", 2, 200),
    "fewer bots than seats": ({"a": 0, "b": -100}, "ab", 5, 50),
    "repeated": ({"a": 0, "b": -120}, "abb", 3, 150),
    "many": ({bot: -80 * n for n, bot in enumerate("abcdefghij")}, "abcdefghij", 2, 200),
}


def test_intervals_hold_the_true_ratings_95_times_in_100():
    held = coverage(*FIELDS["ladder"], tournaments=200)
    assert min(held.values()) > 0.9
    assert 0.93 < fmean(held.values()) < 0.98


@pytest.mark.full
@pytest.mark.parametrize("field", FIELDS)
@pytest.mark.parametrize("shared", [0, 0.2])
def test_they_do_so_in_every_kind_of_field(field, shared):
    held = coverage(*FIELDS[field], tournaments=400, shared=shared)
    print(field, shared, held)
    # In a dozen games, one lucky win is enough to put a hopeless bot's interval too high.
    assert min(held.values()) > (0.88 if field == "few games" else 0.9)
    assert fmean(held.values()) > 0.93


def test_two_bots_get_the_textbook_interval_for_log_odds():
    first, second = rate_bots([won_by("ab", 0)] * 30 + [won_by("ba", 0)] * 10)
    odds, error = math.log(30.5 / 10.5), 1.96 * math.sqrt(1 / 30.5 + 1 / 10.5)
    expected = [400 / math.log(10) * (odds + way * error) for way in (0, -1, 1)]
    assert [first.lead.value, first.lead.low, first.lead.high] == pytest.approx(expected, abs=0.06)
    assert (first.bot, first.wins, first.win_rate.value, second.lead) == ("a", 30, 0.75, None)
    assert first.rating - second.rating == pytest.approx(first.lead.value, abs=0.11)


def test_the_order_of_the_games_changes_nothing():
    games = list(made_up(LADDER, "abcd", 3, 200, seed=1, shared=0.3))
    assert rate_bots(games) == rate_bots(Random(1).sample(games, len(games)))


def test_a_shared_win_is_split_and_a_second_seat_is_no_advantage():
    ratings = rate_bots([won_by("abb", 0, 1, 2)] * 3000)
    assert {r.bot: (r.wins, r.games, r.win_rate.n) for r in ratings} == {
        "a": (1000, 3000, 3000),
        "b": (2000, 3000, 6000),
    }
    assert [r.rating for r in ratings] == pytest.approx([0, 0], abs=0.2)


def test_bots_that_never_win_are_ordered_by_rank_and_do_not_blur_the_winner():
    ratings = rate_bots([[Side("a", 3), Side("b", 2), Side("c", 1)]] * 10_000)
    assert [r.bot for r in ratings] == ["c", "b", "a"]
    assert all(math.isfinite(r.low) and r.low <= r.rating <= r.high for r in ratings)
    assert ratings[0].high - ratings[0].low < 1
    assert ratings[1].lead.low < 0 < ratings[0].lead.low


def test_bots_that_never_met_even_through_others_are_not_told_apart():
    games = [won_by(table, n % 2) for table in ("ab", "cd") for n in range(500)]
    assert all(r.low < -100 and r.high > 50 for r in rate_bots(games))
