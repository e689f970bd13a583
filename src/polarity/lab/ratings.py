"""Ratings from who won at which table, with their intervals.

In Luce's choice model each bot has a strength, and a side wins in proportion to its bot's. The
strengths are fitted to all the games at once, from counts alone, so the order of the games cannot
matter. One made-up table seats every bot and gives each a fraction of a win, which keeps a bot that
never won, or never lost, at a finite rating.
"""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import optimize, special

from polarity.lab.intervals import Figure, Z, rate_of

Floats = NDArray[np.float64]

POINTS = 400 / math.log(10)  # As in Elo's scale, 400 points more is 10 times as likely to win.
PARTS_OF_A_WIN = 60  # which up to 6 sides can share evenly
MADE_UP_WINS = 0.5  # for each bot, as in the Haldane–Anscombe correction


@dataclass(frozen=True)
class Side:
    """A player of the variant, or a team, in one finished game."""

    bot: str
    rank: int


@dataclass(frozen=True)
class Rating:
    bot: str
    rating: float
    """0 is the mean strength of the bots rated."""
    low: float
    high: float
    games: int
    wins: float
    win_rate: Figure
    """Of the sides that it played."""
    mean_rank: float
    lead: Figure | None
    """In points, over the next bot."""


def rate_bots(games: Iterable[Sequence[Side]]) -> list[Rating]:
    """Best first, for the bots that played."""
    counts = _Counts(games)
    bots = sorted(counts.sides)
    tables = sorted(counts.tables)
    strengths, covariance = _fit(
        seats=np.array([[table.count(bot) for bot in bots] for table in tables], float),
        games=np.array([counts.tables[table] for table in tables], float),
        wins=np.array([counts.wins(bot) for bot in bots], float),
    )
    # Rounded, so that bots with the same wins are told apart by their ranks, not by noise.
    order = sorted(
        range(len(bots)), key=lambda n: (-strengths.round(5)[n], counts.mean_rank(bots[n]))
    )
    ratings = []
    for n, below in zip(order, [*order[1:], None], strict=True):
        bot, games_played = bots[n], counts.games_of(bots[n])
        lead = None
        if below is not None:
            direction = np.eye(len(bots))[n] - np.eye(len(bots))[below]
            gap = _interval(direction @ strengths, direction, covariance)
            lead = Figure(*_rounded(POINTS * gap), min(games_played, counts.games_of(bots[below])))
        ratings.append(
            Rating(
                bot,
                *_rounded(_rating(n, strengths, covariance)),
                games=games_played,
                wins=counts.wins(bot),
                win_rate=counts.win_rate(bot),
                mean_rank=counts.mean_rank(bot),
                lead=lead,
            )
        )
    return ratings


class _Counts:
    """Whole numbers, which add up to the same in any order."""

    def __init__(self, games: Iterable[Sequence[Side]]) -> None:
        self.tables: Counter[tuple[str, ...]] = Counter()
        self._parts: Counter[str] = Counter()
        self._ranks: Counter[str] = Counter()
        self.sides: Counter[str] = Counter()
        for sides in games:
            self.tables[tuple(sorted(side.bot for side in sides))] += 1
            share = PARTS_OF_A_WIN // sum(side.rank == 1 for side in sides)
            for side in sides:
                self._parts[side.bot] += share * (side.rank == 1)
                self._ranks[side.bot] += side.rank
                self.sides[side.bot] += 1

    def games_of(self, bot: str) -> int:
        return sum(games for table, games in self.tables.items() if bot in table)

    def wins(self, bot: str) -> float:
        return self._parts[bot] / PARTS_OF_A_WIN

    def mean_rank(self, bot: str) -> float:
        return self._ranks[bot] / self.sides[bot]

    def win_rate(self, bot: str) -> Figure:
        """Sides at one table cannot all win, which only makes Wilson's interval cautious."""
        return rate_of(self.wins(bot), self.sides[bot])


def _fit(seats: Floats, games: Floats, wins: Floats) -> tuple[Floats, Floats]:
    """The likeliest logarithms of the strengths, and their covariance by Laplace's method.

    `seats` has a row for each kind of table, with the number of sides that each bot holds at it.
    """
    count = len(wins)
    seats = np.vstack([seats, np.ones(count)])
    games, wins = np.append(games, MADE_UP_WINS * count), wins + MADE_UP_WINS

    def chances(logs: Floats) -> Floats:
        weights = seats * np.exp(logs - logs.max())
        return weights / weights.sum(axis=1, keepdims=True)  # type: ignore[no-any-return]

    # Only ratios of strengths matter, so a term is added that holds the logarithms' sum at 0.
    def cost(logs: Floats) -> tuple[float, Floats]:
        totals = np.log(seats @ np.exp(logs - logs.max())) + logs.max()
        slope = games @ chances(logs) - wins + logs.sum()
        return games @ totals - wins @ logs + logs.sum() ** 2 / 2, slope

    def curvature(logs: Floats) -> Floats:
        chance = chances(logs)
        return np.diag(games @ chance) - chance.T @ (games[:, None] * chance) + 1

    best = optimize.minimize(
        cost, np.zeros(count), jac=True, hess=curvature, method="trust-exact", tol=1e-8
    ).x
    return best, np.asarray(np.linalg.inv(curvature(best)), float)


def _rating(bot: int, strengths: Floats, covariance: Floats) -> Floats:
    """The interval is found on the log odds of beating all the others, which are near normal.

    Centring on the mean strength, not the mean rating, keeps one hopeless bot from blurring all.
    """
    if len(strengths) == 1:
        return np.zeros(3)
    others = np.where(np.arange(len(strengths)) == bot, -np.inf, strengths)
    rest = np.logaddexp.reduce(others)
    direction = np.eye(len(strengths))[bot] - np.exp(others - rest)
    odds = _interval(strengths[bot] - rest, direction, covariance)
    return np.asarray(POINTS * (special.log_expit(odds) + math.log(len(strengths))))


def _interval(value: float, direction: Floats, covariance: Floats) -> Floats:
    margin = Z * math.sqrt(direction @ covariance @ direction)
    return np.array([value, value - margin, value + margin])


def _rounded(points: Floats) -> tuple[float, float, float]:
    value, low, high = (round(float(part), 1) + 0.0 for part in points)  # No "-0.0".
    return value, low, high
