"""How many games an answer needs. Finding no difference in a few games shows nothing."""

import math

from scipy import stats

from polarity.lab.intervals import CONFIDENCE, Figure, Z, z_among

MARGIN = 0.05
"""Rates that are closer than this count as the same."""
FEWEST_EXPECTED_WINS = 5
"""With fewer, the normal approximation behind a comparison of win rates fails."""
FEWEST_FOR_A_SHARE = 60
"""By the rule of three, fewer games can miss altogether what happens in one game of twenty."""


def is_close(wins: Figure, share: float) -> bool:
    """Whether the whole interval lies within the margin of `share`."""
    return share - MARGIN <= wins.low and wins.high <= share + MARGIN


def games_to_settle(share: float, rates: int = 1) -> int:
    """With so many, win rates either differ clearly from their equal `share`, or are close to it.

    A rate that Pearson's test lets pass is within √χ² standard errors of its share, and its
    interval reaches Z further.
    """
    passes = math.sqrt(stats.chi2.ppf(CONFIDENCE, max(1, rates - 1)))
    widest = min(0.5, share + MARGIN)
    return _games(passes + Z, widest * (1 - widest))


def games_to_compare(comparisons: int) -> int:
    """In each of two runs, for a change of the margin in a rate near one half to be clear."""
    return _games(z_among(comparisons), 2 * 0.5 * 0.5)


def _games(standard_errors: float, variance: float) -> int:
    return 100 * math.ceil(variance * (standard_errors / MARGIN) ** 2 / 100)
