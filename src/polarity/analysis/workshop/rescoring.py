"""One game, scored again under every number that each player could have bet.

The colours bet on stay as they were, because they decide what a player captures.
"""

from collections.abc import Sequence
from functools import cache
from itertools import product
from math import prod
from typing import NamedTuple

from polarity.analysis.workshop.sample import Count
from polarity.rules.bets import BET_NUMBERS, Bet
from polarity.rules.house_rules import MOST_DISCS
from polarity.rules.scoring import Scoring

CLOSE = 6  # points between the first two: what one disc in a tower can be worth as written

Picks = tuple[int, ...]
"""For each player, an index into `BET_NUMBERS`."""
Case = tuple[int, Picks]
"""One player's pick, and the others' in ascending order."""

_HAND_STEPS = MOST_DISCS + 1  # A merit is a score, with the hand below it to break ties.
_OUT = -(10**9)


class Rescored(NamedTuple):
    by_position: list[float]
    """Each player's share of the win."""
    by_case: list[float]
    """For each of `cases`, the share of the win over all the ways in which it can come about."""
    margin: float | None
    """The mean lead of the winner over the next player. None if all the others are out."""
    close: float | None
    """The share of the leads that are no more than `CLOSE`."""


@cache
def every_pick(players: int) -> list[Picks]:
    return list(product(range(len(BET_NUMBERS)), repeat=players))


@cache
def cases(players: int) -> list[Case]:
    return sorted({_case(picks, 0) for picks in every_pick(players)})


def rescore(count: Count, scoring: Scoring, mix: Sequence[float] | None = None) -> Rescored:
    """Each number is bet as often as `mix` says, or else equally often. `by_case` ignores it."""
    players = len(count.hands)
    by_position, by_case = [0.0] * players, [0.0] * len(cases(players))
    margin = close = 0.0
    odds = _odds(players, tuple(mix or [1 / len(BET_NUMBERS)] * len(BET_NUMBERS)))
    every_merit = product(*(_merits(count, scoring, position) for position in range(players)))
    for merits, chance, indexes in zip(every_merit, odds, _case_indexes(players), strict=True):
        second, best = sorted(merits)[-2:]
        tied = merits.count(best) if second == best else 1
        winner = -1
        for _ in range(tied):
            winner = merits.index(best, winner + 1)
            by_position[winner] += chance / tied
            by_case[indexes[winner]] += 1 / tied / players
        lead = best // _HAND_STEPS - second // _HAND_STEPS
        margin += chance * lead
        close += chance * (lead <= CLOSE)
    if count.hands.count(None) >= players - 1:
        return Rescored(by_position, by_case, None, None)
    return Rescored(by_position, by_case, margin, close)


def _merits(count: Count, scoring: Scoring, position: int) -> list[int]:
    hand, colour = count.hands[position], count.colours[position]
    if hand is None:
        return [_OUT] * len(BET_NUMBERS)
    scores = (scoring.score(Bet(colour, n), hand, count.towers, position) for n in BET_NUMBERS)
    return [score * _HAND_STEPS + MOST_DISCS - hand for score in scores]


def _case(picks: Picks, position: int) -> Case:
    return picks[position], tuple(sorted(picks[:position] + picks[position + 1 :]))


@cache
def _case_indexes(players: int) -> list[list[int]]:
    index = {case: at for at, case in enumerate(cases(players))}
    return [[index[_case(picks, at)] for at in range(players)] for picks in every_pick(players)]


def _odds(players: int, mix: tuple[float, ...]) -> list[float]:
    return list(map(prod, product(mix, repeat=players)))
