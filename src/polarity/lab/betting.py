"""The bet as a game of its own: every game is scored again under every bet of every player.

That holds the play as it was, so it says nothing of players who would have played otherwise.
"""

from collections import Counter
from dataclasses import dataclass
from itertools import combinations_with_replacement, product

import numpy as np
import polars as pl

from polarity.lab.intervals import Figure, Values, resampled
from polarity.rules.bets import Bet
from polarity.rules.house_rules import MOST_DISCS
from polarity.rules.pieces import ByColour
from polarity.rules.scoring import Scoring

RESAMPLES = 200
ROUNDS, LEARNING_RATE = 3000, 2.0


@dataclass(frozen=True)
class Reply:
    others: tuple[str, ...]
    best: str
    wins: Figure
    over_best_six: Figure
    """What the best of the 4s and 5s wins more than the better 6."""


@dataclass(frozen=True)
class BettingGame:
    against_random_bets: dict[str, Figure]
    best_replies: list[Reply]
    equilibrium: dict[str, Figure]
    equilibrium_under_six: Figure
    regret: float
    """The most that leaving the equilibrium would gain: 0 if it has been found exactly."""


def name_of(bet: Bet) -> str:
    return f"{bet.number} {bet.colour}"


def solve(seats: pl.DataFrame, players: int, scoring: Scoring) -> BettingGame:
    bets = scoring.bets
    fields = list(combinations_with_replacement(range(len(bets)), players - 1))
    counts = np.array([np.bincount(field, minlength=len(bets)) for field in fields])
    orders = Counter(tuple(sorted(made)) for made in product(range(len(bets)), repeat=players - 1))
    ways = np.array([orders[field] for field in fields])
    tables, n = _win_tables(seats, players, scoring, fields, ways), len(seats) // players

    def wins_against(mixes: Values) -> Values:
        odds = ways * np.exp(np.log(mixes + 1e-300) @ counts.T)
        return np.einsum("sbf,sf->sb", tables, odds)

    def figures(samples: Values) -> dict[str, Figure]:
        return {name_of(bet): _figure(samples[:, b], n) for b, bet in enumerate(bets)}

    mixes = np.full(tables.shape[:2], 1 / len(bets))
    against_random = wins_against(mixes)
    for _ in range(ROUNDS):  # Multiplicative weights: bets that win more are made more often.
        mixes *= np.exp(LEARNING_RATE * wins_against(mixes))
        mixes /= mixes.sum(axis=1, keepdims=True)
    at_equilibrium = wins_against(mixes)[0]
    return BettingGame(
        against_random_bets=figures(against_random),
        best_replies=[_reply(bets, field, tables[:, :, f], n) for f, field in enumerate(fields)],
        equilibrium=figures(mixes.round(6)),
        equilibrium_under_six=_figure(mixes[:, ~_boldest(bets)].sum(axis=1).round(6), n),
        regret=round(float(at_equilibrium.max() - at_equilibrium @ mixes[0]), 6),
    )


def _boldest(bets: tuple[Bet, ...]) -> Values:
    numbers = np.array([bet.number for bet in bets])
    return np.equal(numbers, numbers.max())


def _figure(samples: Values, n: int) -> Figure:
    return resampled(samples[0], samples[1:], n)


def _reply(bets: tuple[Bet, ...], field: tuple[int, ...], wins: Values, n: int) -> Reply:
    best = int(wins[0].argmax())
    modest, bold = (
        wins[:, among][:, wins[0, among].argmax()] for among in (~_boldest(bets), _boldest(bets))
    )
    others = tuple(name_of(bets[bet]) for bet in field)
    return Reply(others, name_of(bets[best]), _figure(wins[:, best], n), _figure(modest - bold, n))


def _win_tables(
    seats: pl.DataFrame, players: int, scoring: Scoring, fields: list[tuple[int, ...]], ways: Values
) -> Values:
    """Win rate by sample, own bet and the others' bets. Sample 0 is the games as they were."""
    bets = scoring.bets
    profiles = np.array(list(product(range(len(bets)), repeat=players)))
    place = {field: index for index, field in enumerate(fields)}
    cells = np.array(
        [
            [made[s] * len(fields) + place[tuple(sorted(np.delete(made, s)))] for made in profiles]
            for s in range(players)
        ]
    ).ravel()
    random = np.random.default_rng(0)  # The same games always give the same intervals.
    sums, weights = np.zeros((RESAMPLES + 1, len(bets) * len(fields))), np.zeros(RESAMPLES + 1)
    for game in seats.iter_slices(players):
        merits = np.take_along_axis(_merits(game, scoring), profiles.T, axis=1)
        winners = merits == merits.max(axis=0)
        table = np.bincount(cells, (winners / winners.sum(axis=0)).ravel(), sums.shape[1])
        draws = random.exponential(size=RESAMPLES + 1)  # The Bayesian bootstrap, in one pass.
        draws[0] = 1
        sums += np.outer(draws, table)
        weights += draws
    return (sums / weights[:, None]).reshape(-1, len(bets), len(fields)) / (ways * players)


def _merits(game: pl.DataFrame, scoring: Scoring) -> Values:
    """By seat and bet, a number that orders players as the rules rank them."""
    bets = scoring.bets
    merits = np.full((len(game), len(bets)), -np.inf)
    for seat, row in enumerate(game.iter_rows(named=True)):
        if not row["eliminated"]:
            towers = ByColour(row["white"], row["black"])
            tie_break = row["hand"] / (MOST_DISCS + 1)
            scores = [scoring.score(bet, row["hand"], towers, row["position"]) for bet in bets]
            merits[seat] = np.subtract(scores, tie_break)
    return merits
