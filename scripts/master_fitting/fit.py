"""Fitting the master's weights to finished games.

The final counts are forecast by least squares, with TD(λ) targets: each position learns mostly from
the forecasts of the next few, which is far less noisy than the end alone. The doubts are then
chosen to make the real winners likeliest, and the tells the real bets.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.signal import lfilter

from master_fitting.examples import Example
from polarity.bots.judgement.features import Evidence, Features, evidence_of, tells_of
from polarity.bots.judgement.forecast import Weights, forecast_from, win_shares
from polarity.bots.judgement.position import Numbers

LAMBDA = 0.85
SWEEPS = 40
RIDGE = 100.0  # A starting weight counts for so many positions that have its feature.
LIKELIHOOD_RIDGE = 2.0  # the cost of moving a doubt or a tell by 1, in the games' log-likelihood
STRIDE = 3  # Neighbouring positions say much the same of the doubts.

STARTING = Weights(
    gap={
        "gap": 1.0,
        "gap_fought_over": -0.5,
        "pull": 2.0,
        "keen_pull": 6.0,
        "masters_pull": 4.0,
        "spoilers_prize": 1.5,
        "turn_to_attack": 1.0,
        "exposed_threat": 0.7,
    },
    hands={
        "hand": 1.0,
        "order": 1.0,
        "cramped_now": 0.6,
        "cramped_soon": 0.3,
        "spoilt_capture": 1.0,
        "tempted": 0.5,
    },
    gap_doubt={"always": -0.7, "turns_left": 0.55, "towers": 0.25},
    hands_doubt={"always": -1.4, "turns_left": 0.5},
    tells={"any_swing": 0.3, "clear_swing": 0.5, "keen_swing": 1.0},
)
"""Rough guesses, with which the first round of games is played."""


class _Game(NamedTuple):
    """Each part of the evidence, by position, then side (or one for all), then feature."""

    example: Example
    gap: Numbers
    hands: Numbers
    gap_doubt: Numbers
    hands_doubt: Numbers


def fit(examples: Sequence[Example]) -> Weights:
    games = [_game_of(example) for example in examples]
    evidence = evidence_of(examples[0].positions[0], np.sign(examples[0].by_gap)[None])
    names = {part: list(features) for part, features in evidence._asdict().items()}
    names["tells"] = list(tells_of(0, "keen"))
    start = {part: _listed(getattr(STARTING, part), names[part]) for part in names}

    gaps = [np.array([game.example.gap], float) for game in games]
    gap = forecaster([game.gap for game in games], gaps, start["gap"])
    ends = [game.example.hands - game.example.hands.mean() for game in games]
    hands = forecaster([game.hands for game in games], ends, start["hands"])
    doubts = _likeliest(
        _surprise_at_winners(games, gap, hands), np.r_[start["gap_doubt"], start["hands_doubt"]]
    )
    tells = _likeliest(_surprise_at_bets(examples), start["tells"])
    fitted = (gap, hands, *np.split(doubts, [len(names["gap_doubt"])]), tells)
    return Weights(
        *(
            dict(zip(names[part], values.round(3).tolist(), strict=True))
            for part, values in zip(names, fitted, strict=True)
        )
    )


def _listed(weights: Mapping[str, float], names: Sequence[str]) -> Numbers:
    return np.array([weights.get(name, 0.0) for name in names])


def _game_of(example: Example) -> _Game:
    parts: list[list[Numbers]] = [[] for _ in Evidence._fields]
    for position in example.positions:
        in_turn_order = [example.sides.index(side) for side in position.sides]
        backed = np.sign(example.by_gap)[None, in_turn_order]
        gap, hands, *doubts = map(_stacked, evidence_of(position, backed))
        hands = (hands - hands.mean(axis=0))[np.argsort(in_turn_order)]
        for part, rows in zip(parts, (gap, hands, *doubts), strict=True):
            part.append(rows)
    return _Game(example, *map(np.array, parts))


def _stacked(features: Features) -> Numbers:
    return np.asarray(np.stack(np.broadcast_arrays(*features.values()), axis=-1)[0], float)


def forecaster(features: Sequence[Numbers], ends: Sequence[Numbers], start: Numbers) -> Numbers:
    rows = np.concatenate([game.reshape(-1, len(start)) for game in features])
    ridge = RIDGE * (rows**2).sum(axis=0) / np.maximum(1, np.count_nonzero(rows, axis=0)) + 1
    normal = rows.T @ rows + np.diag(ridge)
    weights = start
    for _ in range(SWEEPS):
        targets = [_targets(game @ weights, end) for game, end in zip(features, ends, strict=True)]
        weights = np.linalg.solve(normal, rows.T @ np.concatenate(targets) + ridge * start)
    return weights


def _targets(forecasts: Numbers, end: Numbers) -> Numbers:
    """From the end backwards: λ of the next position's target, and the rest of its forecast."""
    news = np.concatenate([[end], (1 - LAMBDA) * forecasts[:0:-1]])
    return np.asarray(lfilter([1], [1, -LAMBDA], news, axis=0)[::-1].ravel())


def _likeliest(surprise: Callable[[Numbers], float], start: Numbers) -> Numbers:
    def cost(weights: Numbers) -> float:
        return surprise(weights) + LIKELIHOOD_RIDGE * float(((weights - start) ** 2).sum())

    return np.asarray(minimize(cost, start, method="L-BFGS-B", options={"ftol": 1e-6}).x)


def _surprise_at_winners(
    games: Sequence[_Game], gap_weights: Numbers, hands_weights: Numbers
) -> Callable[[Numbers], float]:
    """The negative log-likelihood of the doubts' weights. Each game counts once."""
    alike = defaultdict(list)
    for game in games:
        example, some = game.example, slice(None, None, -STRIDE)
        forecasts = (game.gap[some] @ gap_weights, game.hands[some] @ hands_weights)
        count = len(forecasts[0])
        doubts = (game.gap_doubt[some], game.hands_doubt[some])
        by_side = (example.by_gap, example.fixed, example.wins / count)
        repeated = (np.tile(each, (count, 1)) for each in by_side)
        alike[len(example.sides), example.hand_cost].append((*forecasts, *doubts, *repeated))
    batches = [
        (cost, [np.concatenate(part) for part in zip(*rows, strict=True)])
        for (_, cost), rows in alike.items()
    ]

    def surprise(weights: Numbers) -> float:
        total = 0.0
        for cost, (gap, hands, gap_doubt, hands_doubt, by_gap, fixed, wins) in batches:
            of_gap, of_hands = np.split(weights, [gap_doubt.shape[-1]])
            forecast = forecast_from(gap, hands, gap_doubt @ of_gap, hands_doubt @ of_hands)
            total -= (wins * np.log(win_shares(forecast, by_gap, fixed, cost) + 1e-4)).sum()
        return total

    return surprise


def _surprise_at_bets(examples: Sequence[Example]) -> Callable[[Numbers], float]:
    tells = [(tell, 1 / len(example.tells)) for example in examples for tell in example.tells]
    rows = np.array([list(tells_of(tell.swing, tell.style).values()) for tell, _ in tells])
    rows = rows.reshape(len(tells), len(tells_of(0, "keen")))  # There may be none.
    signs = np.array([1 if tell.backed_white else -1 for tell, _ in tells])
    counts = np.array([count for _, count in tells])
    return lambda weights: float(counts @ np.logaddexp(0, -signs * (rows @ weights)))
