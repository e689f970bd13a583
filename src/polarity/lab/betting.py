"""The bet as a game of its own: every game is scored again under every bet of every player.

That holds the play as it was, so it says nothing of players who would have played otherwise.
"""

from collections import Counter
from dataclasses import dataclass
from itertools import combinations_with_replacement, product

import numpy as np
import polars as pl

from polarity.lab.intervals import Figure, Values, resampled
from polarity.rules.bets import BETS, Bet
from polarity.rules.house_rules import MOST_DISCS
from polarity.rules.pieces import ByColour
from polarity.rules.scoring import Finisher, other_bets

RESAMPLES = 200
ROUNDS, LEARNING_RATE = 3000, 2.0
BOLD = np.array([bet.number == max(other.number for other in BETS) for bet in BETS])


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


def solve(seats: pl.DataFrame, players: int) -> BettingGame:
    fields = list(combinations_with_replacement(range(len(BETS)), players - 1))
    counts = np.array([np.bincount(field, minlength=len(BETS)) for field in fields])
    orders = Counter(tuple(sorted(bets)) for bets in product(range(len(BETS)), repeat=players - 1))
    ways = np.array([orders[field] for field in fields])
    tables, n = _win_tables(seats, players, fields, ways), len(seats) // players

    def wins_against(mixes: Values) -> Values:
        odds = ways * np.exp(np.log(mixes + 1e-300) @ counts.T)
        return np.einsum("sbf,sf->sb", tables, odds)

    def figures(samples: Values) -> dict[str, Figure]:
        return {name_of(bet): _figure(samples[:, b], n) for b, bet in enumerate(BETS)}

    mixes = np.full(tables.shape[:2], 1 / len(BETS))
    against_random = wins_against(mixes)
    for _ in range(ROUNDS):  # Multiplicative weights: bets that win more are made more often.
        mixes *= np.exp(LEARNING_RATE * wins_against(mixes))
        mixes /= mixes.sum(axis=1, keepdims=True)
    at_equilibrium = wins_against(mixes)[0]
    return BettingGame(
        against_random_bets=figures(against_random),
        best_replies=[_reply(field, tables[:, :, f], n) for f, field in enumerate(fields)],
        equilibrium=figures(mixes.round(6)),
        equilibrium_under_six=_figure(mixes[:, ~BOLD].sum(axis=1).round(6), n),
        regret=round(float(at_equilibrium.max() - at_equilibrium @ mixes[0]), 6),
    )


def _figure(samples: Values, n: int) -> Figure:
    return resampled(samples[0], samples[1:], n)


def _reply(field: tuple[int, ...], wins: Values, n: int) -> Reply:
    best = int(wins[0].argmax())
    modest, bold = (wins[:, among][:, wins[0, among].argmax()] for among in (~BOLD, BOLD))
    others = tuple(name_of(BETS[bet]) for bet in field)
    return Reply(others, name_of(BETS[best]), _figure(wins[:, best], n), _figure(modest - bold, n))


def _win_tables(
    seats: pl.DataFrame, players: int, fields: list[tuple[int, ...]], ways: Values
) -> Values:
    """Win rate by sample, own bet and the others' bets. Sample 0 is the games as they were."""
    profiles = np.array(list(product(range(len(BETS)), repeat=players)))
    place = {field: index for index, field in enumerate(fields)}
    cells = np.array(
        [
            [bets[s] * len(fields) + place[tuple(sorted(np.delete(bets, s)))] for bets in profiles]
            for s in range(players)
        ]
    ).ravel()
    random = np.random.default_rng(0)  # The same games always give the same intervals.
    sums, weights = np.zeros((RESAMPLES + 1, len(BETS) * len(fields))), np.zeros(RESAMPLES + 1)
    for game in seats.iter_slices(players):
        merits = np.take_along_axis(_merits(game), profiles.T, axis=1)
        winners = merits == merits.max(axis=0)
        table = np.bincount(cells, (winners / winners.sum(axis=0)).ravel(), sums.shape[1])
        draws = random.exponential(size=RESAMPLES + 1)  # The Bayesian bootstrap, in one pass.
        draws[0] = 1
        sums += np.outer(draws, table)
        weights += draws
    return (sums / weights[:, None]).reshape(-1, len(BETS), len(fields)) / (ways * players)


def _merits(game: pl.DataFrame) -> Values:
    """By seat and bet, a number that orders players as the rules rank them."""
    merits = np.full((len(game), len(BETS)), -np.inf)
    for seat, row in enumerate(game.iter_rows(named=True)):
        if not row["eliminated"]:
            towers = ByColour(row["white"], row["black"])
            scores = other_bets(Finisher("", row["hand"], BETS[0]), towers)
            merits[seat] = [scores[bet] - row["hand"] / (MOST_DISCS + 1) for bet in BETS]
    return merits
