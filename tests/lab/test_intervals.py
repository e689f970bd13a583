import numpy as np
import pytest
from scipy import stats

from polarity.lab.intervals import clearly_differ, difference, mean, rate, share_of_sums


def successes(k, n):
    return rate([1] * k + [0] * (n - k))


@pytest.mark.parametrize(("k", "n"), [(0, 10), (1, 1), (7, 20), (333, 1000)])
def test_a_rate_has_scipys_wilson_interval(k, n):
    theirs, ours = stats.binomtest(k, n).proportion_ci(method="wilson"), successes(k, n)
    assert (ours.low, ours.high, ours.n) == pytest.approx((theirs.low, theirs.high, n))


def test_a_mean_has_scipys_interval_and_skips_what_is_unknown():
    theirs, ours = (
        stats.ttest_1samp([3, 9, 4, 7], 0).confidence_interval(),
        mean([3, 9, None, 4, 7]),
    )
    assert (ours.low, ours.high, ours.n) == pytest.approx((theirs.low, theirs.high, 4))
    assert mean([3]) is rate([]) is share_of_sums([0, 0], [0, 0]) is None


def test_a_difference_matches_newcombes_published_example():
    change = difference(successes(56, 70), successes(48, 80))
    assert (change.low, change.high) == pytest.approx((0.0524, 0.3339), abs=1e-4)


def test_a_shares_interval_covers_the_truth_even_when_turns_in_a_game_are_alike():
    random, covered = np.random.default_rng(1), 0
    for _ in range(400):
        turns = random.integers(30, 60, 80)
        share = share_of_sums(random.binomial(turns, random.beta(3, 1, 80)), turns)
        covered += share.low <= 0.75 <= share.high
    assert 0.92 <= covered / 400 <= 0.98


def test_a_change_that_is_clear_alone_may_not_be_among_many():
    new, old = successes(56, 70), successes(48, 80)
    assert clearly_differ(new, old, 1)
    assert not clearly_differ(new, old, 11)
