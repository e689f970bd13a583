from collections import Counter

import pytest

from polarity.lab.seating import tournament_seats


def tables(bots, players, games):
    return [tournament_seats(bots, players, 7, game) for game in range(games)]


@pytest.mark.parametrize("players", range(2, 7))
@pytest.mark.parametrize("bots", ["a", "ab", "abc", "abb", "abcd", "abcdefg"])
def test_every_round_puts_each_bot_once_in_each_seat(bots, players):
    played = tables(bots, players, 5 * len(bots))
    for start in range(0, len(played), len(bots)):
        for seat in zip(*played[start : start + len(bots)], strict=True):
            assert sorted(seat) == sorted(bots)


@pytest.mark.parametrize("players", [4, 6])
def test_one_bot_plays_a_whole_team_against_another(players):
    for table in tables("abc", players, 12):
        assert table == table[:2] * (players // 2)
        assert table[0] != table[1]


@pytest.mark.parametrize(("bots", "players"), [("abc", 3), ("abcde", 3), ("abc", 5), ("abcdef", 5)])
def test_each_bot_plays_as_often_after_another_as_before_it(bots, players):
    played = tables(bots, players, 2 * len(bots))
    follows = Counter((table[seat - 1], table[seat]) for table in played for seat in range(players))
    assert all(count == follows[second, first] for (first, second), count in follows.items())


def test_with_more_bots_than_seats_every_pair_meets_about_as_often():
    meetings = Counter(frozenset(table) for table in tables("abcdef", 2, 1500))
    assert len(meetings) == 15
    assert 70 < min(meetings.values()) <= max(meetings.values()) < 130
