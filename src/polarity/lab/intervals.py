"""Figures, each with its 95% interval and the size of its sample."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy import stats

CONFIDENCE = 0.95
Z = float(stats.norm.ppf((1 + CONFIDENCE) / 2))

Values = Any
"""An array, or a column."""


@dataclass(frozen=True)
class Figure:
    value: float
    low: float
    high: float
    n: int


def rate(shares: Values) -> Figure | None:
    """Wilson's interval. A shared win is a fraction, which only makes it cautious."""
    shares = _known(shares)
    return _wilson(float(shares.mean()), len(shares)) if len(shares) else None


def rate_of(successes: float, n: int) -> Figure:
    return _wilson(successes / n, n)


def _wilson(value: float, n: int) -> Figure:
    centre = (value + Z**2 / (2 * n)) / (1 + Z**2 / n)
    half = Z * math.sqrt(value * (1 - value) / n + Z**2 / (4 * n**2)) / (1 + Z**2 / n)
    return Figure(
        value, min(value, max(0.0, centre - half)), max(value, min(1.0, centre + half)), n
    )


def mean(values: Values) -> Figure | None:
    """Student's interval, which takes two values at least."""
    values = _known(values)
    if (n := len(values)) < 2:
        return None
    value = float(values.mean())
    if not np.ptp(values):  # SciPy gives no interval when all the values are equal.
        return Figure(value, value, value, n)
    low, high = stats.t.interval(CONFIDENCE, n - 1, loc=value, scale=stats.sem(values))
    return Figure(value, float(low), float(high), n)


def share_of_sums(parts: Values, wholes: Values) -> Figure | None:
    """Σ parts / Σ wholes, by the delta method: games are the sample, not the turns in them."""
    parts, wholes = np.asarray(parts, float), np.asarray(wholes, float)
    known = ~np.isnan(parts + wholes)
    parts, wholes = parts[known], wholes[known]
    if not wholes.sum():
        return None
    value = float(parts.sum() / wholes.sum())
    spread = mean((parts - value * wholes) / wholes.mean())
    if spread is None:
        return None
    return Figure(value, max(0.0, value - spread.high), min(1.0, value + spread.high), spread.n)


def resampled(value: float, resamples: Values, n: int) -> Figure:
    """The bootstrap's percentile interval."""
    low, high = np.quantile(resamples, [(1 - CONFIDENCE) / 2, (1 + CONFIDENCE) / 2]).tolist()
    return Figure(float(value), min(float(value), low), max(float(value), high), n)


def difference(new: Figure, old: Figure, widen: float = 1.0) -> Figure:
    """Of two independent figures, by Newcombe's method."""
    value = new.value - old.value
    below = math.hypot(new.value - new.low, old.high - old.value)
    above = math.hypot(new.high - new.value, old.value - old.low)
    return Figure(value, value - widen * below, value + widen * above, min(new.n, old.n))


def z_among(comparisons: int) -> float:
    """Allowing, as Bonferroni does, for how many figures are compared at once."""
    return float(stats.norm.ppf(1 - (1 - CONFIDENCE) / (2 * comparisons)))


def clearly_differ(new: Figure, old: Figure, comparisons: int) -> bool:
    change = difference(new, old, z_among(comparisons) / Z)
    return change.low > 0 or change.high < 0


def _known(values: Values) -> Values:
    values = np.asarray(values, float)
    return values[~np.isnan(values)]
