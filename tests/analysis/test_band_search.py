import pytest

from polarity.analysis.band_search import PRECISION, BandSearch

DIAMETER, GUESS = 36, (54.0, 64.0)


def searched(leans):
    search, trials = BandSearch(DIAMETER, GUESS), 0
    while (reach := search.next_reach()) is not None:
        search.note(reach, leans=leans(reach))
        trials += 1
        assert trials < 40
    return search, trials


@pytest.mark.parametrize("band", [GUESS, (50, 58.3), (60, 72), (44, 48), (57, 60.5), (45, 75)])
def test_both_edges_are_found_from_inside(band):
    search, _ = searched(lambda reach: band[0] <= reach <= band[1])
    assert 0 <= search.band[0] - band[0] <= 1.02 * PRECISION * DIAMETER
    assert 0 <= band[1] - search.band[1] <= 1.02 * PRECISION * DIAMETER


def test_a_right_guess_is_confirmed_in_five_trials():
    assert searched(lambda reach: GUESS[0] <= reach <= GUESS[1])[1] == 5


def test_the_search_ends_if_nothing_leans_or_everything_does():
    assert searched(lambda _: False)[0].band is None
    assert searched(lambda _: True)[0].band is not None


def test_a_reach_is_known_only_between_close_trials_that_agree():
    search = BandSearch(DIAMETER, GUESS)
    for reach, leans in ((40, True), (55, True), (58, True), (60, False)):
        search.note(reach, leans=leans)
    known = [search.leans_at(reach) for reach in (30, 47, 56.5, 59, 60)]
    assert known == [None, None, True, None, False]
    search.note(58.05, leans=False)
    assert (search.leans_at(58), search.leans_at(59)) == (False, False)
