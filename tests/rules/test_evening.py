from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from polarity.rules.evening import (
    Played,
    champions_of,
    next_starter,
    points_of,
    seats_for,
    standings_of,
    who_sits_out,
)
from polarity.rules.pieces import ByColour
from polarity.rules.ranking import Result, Standing


def played(first=None, **ranks):
    players = tuple(Standing(name, None, 0, False, 0, rank) for name, rank in ranks.items())
    winners = tuple(name for name, rank in ranks.items() if rank == 1)
    return Played(Result(ByColour(0, 0), players, winners), first or players[0].name)


@pytest.mark.parametrize(
    ("ranks", "points"),
    [
        ((1, 2, 3, 4, 5), (4, 3, 2, 1, 0)),
        ((3, 1, 2), (0, 4, 2)),
        ((1, 1, 3), (3, 3, 0)),
        ((1, 2, 2, 4, 4), (4, 2.5, 2.5, 0.5, 0.5)),
        ((2, 1), (0, 4)),
        ((1, 2, 1, 2, 1, 2), (4, 0, 4, 0, 4, 0)),
        ((1, 1, 1, 1), (2, 2, 2, 2)),
    ],
)
def test_points_go_evenly_from_first_to_last(ranks, points):
    assert points_of(played(**dict(zip("ABCDEF", ranks, strict=False))).result) == points


def test_a_missed_game_is_worth_a_middle_place_and_wins_break_a_tie():
    games = [played(A=1, B=2, C=3), played(A=3, B=2, D=1)]
    table = [(s.name, s.rank, s.points, s.played, s.present) for s in standings_of(games, "ABD")]
    assert table == [
        ("D", 1, 6, 1, True),
        ("A", 2, 4, 2, True),
        ("B", 3, 4, 2, True),
        ("C", 4, 2, 1, False),
    ]


def test_champions_come_at_the_end_and_may_share_the_title():
    games = [played(A=1, B=2, C=3), played(A=2, B=1, C=3)]
    assert champions_of(games, 3) == ()
    assert champions_of(games, 2) == ("A", "B")


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.data())
def test_a_game_shares_out_two_points_a_head_so_a_bystander_never_leads(data):
    games = []
    for _ in range(data.draw(st.integers(1, 5))):
        names = data.draw(st.permutations("ABCDEFG"))[: data.draw(st.sampled_from([2, 3, 5]))]
        merits = [data.draw(st.integers(0, 3)) for _ in names]
        ranks = [1 + sum(other > merit for other in merits) for merit in merits]
        games.append(played(**dict(zip(names, ranks, strict=True))))
    standings = standings_of(games, ["Z"])
    assert sum(each.points for each in standings) == 2 * len(games) * len(standings)
    assert all(each.played for each in standings if each.rank == 1)


def test_how_many_play():
    assert [seats_for(present, variant=True) for present in range(2, 9)] == [2, 3, 3, 5, 5, 5, 5]
    assert [seats_for(present, variant=False) for present in range(2, 9)] == [2, 3, 4, 5, 6, 6, 6]


@pytest.mark.parametrize("first", range(3))
@pytest.mark.parametrize("present", [3, 4, 5, 6, 7])
def test_over_as_many_games_as_people_each_rests_alike_and_nobody_starts_twice_running(
    present, first
):
    chairs, seats, games, rests = "ABCDEFG"[:present], seats_for(present, variant=True), [], []
    for _ in range(2 * present):
        rests.append(who_sits_out(games, chairs, seats))
        playing = [name for name in chairs if name not in rests[-1]]
        starter = next_starter(games, chairs, playing) if games else playing[first]
        games.append(played(starter, **dict.fromkeys(playing, 1)))
    for names in (rests[:present], rests[present:]):
        rested = Counter(name for game in names for name in game)
        assert {rested[name] for name in chairs} == {present - seats}
    starts = Counter(game.first for game in games)
    assert max(starts.values()) - min(starts[name] for name in chairs) <= 2 * (present != seats)
    assert all(a.first != b.first for a, b in pairwise(games))
    if present == seats:
        assert "".join(game.first for game in games) == (chairs * 3)[first:][: 2 * present]


def test_a_late_arrival_plays_at_once_and_a_volunteer_rests_first():
    games = [played(A=1, B=2, C=3)]
    assert who_sits_out(games, "ABCD", 3) == ("C",)
    assert who_sits_out(games, "ABCD", 3, ["A"]) == ("A",)


def test_the_start_goes_on_when_the_last_starter_has_left():
    games = [played("A", A=1, B=2, C=3), played("B", A=1, B=2, C=3)]
    assert next_starter(games, "ADC", "ADC") == "D"
