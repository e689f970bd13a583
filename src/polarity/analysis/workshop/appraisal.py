"""What a set of rules does to the seats, the bets and the margins of a sample of games."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from math import inf, sqrt
from random import Random
from statistics import fmean, stdev

from polarity.analysis.workshop.equilibrium import equilibrium, wins_against
from polarity.analysis.workshop.rescoring import CLOSE, rescore
from polarity.analysis.workshop.sample import Count, Sampled, shipped
from polarity.rules.bets import BET_NUMBERS
from polarity.rules.editions import rules_chosen
from polarity.rules.errors import BadValueError
from polarity.rules.house_rules import DECLARED, PRESET, HouseRules
from polarity.rules.scoring import Scoring, scoring_of
from polarity.rules.seats import is_variant

Z = 1.96  # standard errors on each side of a 95% interval
RESAMPLES = 79  # The second lowest and the second highest of so many hold 95% between them.
LEAST_SHARE = 0.1  # of the equilibrium, for a bet to be worth making
PLACES = 4  # decimals, so that every host gives the same figures


@dataclass(frozen=True)
class Estimate:
    """With its 95% interval."""

    value: float
    low: float
    high: float


@dataclass(frozen=True)
class BetWorth:
    number: int
    share: Estimate
    """How often it is bet at the equilibrium."""
    wins: Estimate
    """Its chance of winning, against players who bet as the equilibrium does."""
    worth_making: bool
    """Whether its share is at least a tenth."""


@dataclass(frozen=True)
class Appraisal:
    games: int
    positions: tuple[Estimate, ...]
    """The share of the wins by position, with the numbers bet at random."""
    bets: tuple[BetWorth, ...]
    margin: Estimate
    """The points by which the winner leads the next player."""
    close: Estimate
    """The share of the games in which that is no more than `close_margin`."""
    close_margin: int = CLOSE
    played_under: Sampled | None = None
    unseen: tuple[str, ...] = ()
    """The rules that would change the play itself, of which these games can show nothing."""


@lru_cache(maxsize=64)
def appraise_rules(rules: HouseRules, players: int) -> Appraisal:
    """On the shipped games that were played most nearly under them."""
    if not is_variant(players):
        raise BadValueError("bad_players", f"the workshop is for 3 or 5 players, not {players}")
    edition: Sampled = "clean" if rules.capture == "choice" else "original"
    played = rules_chosen({PRESET: edition}, players)
    unseen = tuple(
        name
        for name, rule in DECLARED.items()
        if not (rule.in_workshop or name == "hand_cost")
        and rules.value(name, players) != played.value(name, players)
    )
    found = appraise(shipped(edition, players), scoring_of(players, rules))
    return replace(found, played_under=edition, unseen=unseen)


def appraise(counts: Sequence[Count], scoring: Scoring) -> Appraisal:
    players = len(counts[0].hands)
    games = [rescore(count, scoring) for count in counts]
    tables = [game.by_case for game in games]
    mix = equilibrium(mean_of(tables), players)
    random = Random(0)  # The same games always give the same intervals.
    resamples = (random.choices(tables, k=len(tables)) for _ in range(RESAMPLES))
    mixes = [equilibrium(mean_of(resample), players) for resample in resamples]
    wins = [wins_against(mix, table, players) for table in tables]
    return Appraisal(
        games=len(games),
        positions=tuple(_mean([g.by_position[at] for g in games]) for at in range(players)),
        bets=tuple(
            BetWorth(
                number,
                share=_spread(mix[at], [each[at] for each in mixes]),
                wins=_mean([each[at] for each in wins]),
                worth_making=mix[at] >= LEAST_SHARE,
            )
            for at, number in enumerate(BET_NUMBERS)
        ),
        margin=_mean([game.margin for game in games if game.margin is not None], most=inf),
        close=_mean([game.close for game in games if game.close is not None]),
    )


def mean_of(rows: Sequence[Sequence[float]]) -> list[float]:
    return [sum(column) / len(rows) for column in zip(*rows, strict=True)]


def _mean(values: Sequence[float], most: float = 1.0) -> Estimate:
    """One value for each game, as the ways of betting on one game are not independent."""
    value, error = fmean(values), Z * stdev(values) / sqrt(len(values))
    return _rounded(value, max(0.0, value - error), min(most, value + error))


def _spread(value: float, resampled: Sequence[float]) -> Estimate:
    _, low, *_, high, _ = sorted(resampled)
    return _rounded(value, min(value, low), max(value, high))


def _rounded(*figures: float) -> Estimate:
    return Estimate(*(round(figure, PLACES) for figure in figures))
