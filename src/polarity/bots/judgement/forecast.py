"""A forecast of the final counts, and the chances that a game's own scoring makes of them."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from polarity.bots.judgement.features import Features, evidence_of
from polarity.bots.judgement.position import Numbers, Position

WEIGHTS_FILE = Path(__file__).with_name("weights.json")

# The final gaps that are weighed. Each stands for those nearest to it.
_WHITE_LEADS = np.array([1.0, 2, 3, 4, 6, 8, 11, 15, 20, 27, 36])
GAPS = np.concatenate([-_WHITE_LEADS[::-1], [0], _WHITE_LEADS])
_EDGES = np.concatenate([[-np.inf], (GAPS[1:] + GAPS[:-1]) / 2, [np.inf]])
TIE_BREAK = 0.01  # points for each disc, as a tie goes to the smaller hand


@dataclass(frozen=True, eq=False)
class Weights:
    """By feature, for each part of `Evidence` and for `tells_of`."""

    gap: Mapping[str, float]
    hands: Mapping[str, float]
    gap_doubt: Mapping[str, float]
    hands_doubt: Mapping[str, float]
    tells: Mapping[str, float]


class Forecast(NamedTuple):
    """Each has a row for each guess at the bets."""

    gaps: Numbers
    odds: Numbers
    """Of each of the `gaps`."""
    hands: Numbers
    hands_doubt: Numbers


@cache
def fitted_weights() -> Weights:
    return Weights(**json.loads(WEIGHTS_FILE.read_text("utf-8"))["weights"])


def weighed(features: Features, weights: Mapping[str, float]) -> Numbers:
    """A feature that has not been fitted yet counts for nothing."""
    return np.asarray(sum(np.multiply(x, weights.get(name, 0.0)) for name, x in features.items()))


def logistic(x: Numbers) -> Numbers:
    return np.asarray((1 + np.tanh(x / 2)) / 2)


def forecast_of(position: Position, backed: Numbers, weights: Weights) -> Forecast:
    evidence = evidence_of(position, backed)._asdict()
    return forecast_from(*(weighed(evidence[part], getattr(weights, part)) for part in evidence))


def forecast_from(
    gap: Numbers, hands: Numbers, gap_doubt: Numbers, hands_doubt: Numbers
) -> Forecast:
    """From the weighed parts of `Evidence`. The gap's error follows a logistic law."""
    odds = np.diff(logistic((_EDGES - gap) / np.exp(gap_doubt)), axis=1)
    return Forecast(GAPS, odds, hands, np.exp(hands_doubt))


def certainty(gap: int, hands: Numbers) -> Forecast:
    """The counts of a game that is over."""
    return Forecast(np.array([gap], float), np.ones((1, 1)), hands[None], np.full((1, 1), 1e-6))


def win_shares(forecast: Forecast, by_gap: Numbers, fixed: Numbers, hand_cost: int) -> Numbers:
    """Each side's chance, for each guess. A side scores `fixed`, and `by_gap` for white's lead.

    Errors in the hands are taken to follow Gumbel's law, under which the chances are a softmax.
    """
    cost = hand_cost + TIE_BREAK
    scores = (fixed - cost * forecast.hands)[:, :, None] + by_gap[:, :, None] * forecast.gaps
    scores -= scores.max(axis=1, keepdims=True)
    shares = np.exp(np.maximum(scores / (cost * forecast.hands_doubt[:, :, None]), -50))
    shares *= forecast.odds[:, None] / shares.sum(axis=1, keepdims=True)
    return np.asarray(shares.sum(axis=2))
