import numpy as np
import pytest
from scipy import stats

from polarity.lab.intervals import Figure, clearly_differ, rate
from polarity.lab.sample_size import games_to_compare, games_to_settle, is_close


def wins_in(wins, games) -> Figure:
    return rate(np.arange(games) < wins)


@pytest.mark.parametrize("players", [2, 3, 5])
def test_the_games_asked_for_settle_fairness_whatever_the_first_player_wins(players):
    def unsettled(games):
        for first in range(games // players - 150, games // players + 150):
            wins = [first, *[(games - first) / (players - 1)] * (players - 1)]
            if not is_close(wins_in(first, games), 1 / players):
                yield stats.chisquare(wins).pvalue >= 0.05

    needed = games_to_settle(1 / players, players)
    assert not any(unsettled(needed))
    assert any(unsettled(needed * 3 // 4))


def test_the_games_asked_for_show_a_change_of_five_points():
    def shows(games):
        return clearly_differ(wins_in(0.525 * games, games), wins_in(0.475 * games, games), 11)

    assert (shows(games_to_compare(11)), shows(games_to_compare(11) - 300)) == (True, False)
