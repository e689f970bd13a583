"""One game, scored again under every number that each player could have bet.

The colours bet on stay as they were, because they decide what a player captures. Five players can
bet in 243 ways, and a phone scores hundreds of games at each change, so the ways are counted
rather than tried one by one.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations_with_replacement, product
from math import prod
from typing import NamedTuple

from polarity.analysis.workshop.sample import Count
from polarity.rules.bets import BET_NUMBERS, Bet
from polarity.rules.house_rules import MOST_DISCS
from polarity.rules.pieces import Colour
from polarity.rules.scoring import Scoring

CLOSE = 6  # points between the first two: what one disc in a tower can be worth as written

_PICKS = range(len(BET_NUMBERS))  # A pick is an index into `BET_NUMBERS`.
_EVEN_MIX = [1 / len(_PICKS)] * len(_PICKS)
_HAND_STEPS = MOST_DISCS + 1  # A merit is a score, with the hand below it to break ties.
_OUT = -(10**9)

Merits = list[int]
"""One player's, for each pick."""
Standing = tuple[int, ...]
"""For each of a rival's picks: 1 if it beats a given merit, 0 if it ties, and -1 if it loses."""


class Rescored(NamedTuple):
    by_position: list[float]
    """Each player's share of the win."""
    by_case: list[float]
    """For each pick against each field, the share of the win over all the ways it can come about.

    A field is the rivals' picks in ascending order, and they come in the order of `field_odds`.
    """
    margin: float | None
    """The mean lead of the winner over the next player. None if all the others are out."""
    close: float | None
    """The share of the leads that are no more than `CLOSE`."""


def field_odds(mix: Sequence[float], players: int) -> list[float]:
    """For each field, the chance of any one way in which the rivals can make it up."""
    return list(map(prod, combinations_with_replacement(mix, players - 1)))


def rescore(count: Count, scoring: Scoring, mix: Sequence[float] = _EVEN_MIX) -> Rescored:
    """Each number is bet as often as `mix` says. `by_case` ignores it."""
    players = len(count.hands)
    merits, odds = [_merits(count, scoring, at) for at in range(players)], field_odds(mix, players)
    by_position, by_case = [0.0] * players, [0.0] * len(_PICKS) * len(odds)
    least_to_win = max(map(min, merits))
    for position, own in enumerate(merits):
        rivals = merits[:position] + merits[position + 1 :]
        for pick, merit in enumerate(own):
            if merit < least_to_win:
                continue
            standings = (tuple([(m > merit) - (m < merit) for m in each]) for each in rivals)
            for field, share in _wins_by_field(tuple(sorted(standings))):
                by_position[position] += mix[pick] * odds[field] * share
                by_case[pick * len(odds) + field] += share / players
    scores = [[merit // _HAND_STEPS for merit in own] for own in merits if own[0] != _OUT]
    if len(scores) < 2:
        return Rescored(by_position, by_case, None, None)
    leads = _leads(scores, mix)
    margin = sum(lead * chance for lead, chance in leads)
    return Rescored(by_position, by_case, margin, sum(c for lead, c in leads if lead <= CLOSE))


def _merits(count: Count, scoring: Scoring, position: int) -> Merits:
    hand, towers = count.hands[position], count.towers
    if hand is None:
        return [_OUT] * len(_PICKS)
    scores = (
        white * towers.white + black * towers.black + fixed - scoring.hand_cost * hand
        for white, black, fixed in _rates(scoring, count.colours[position], position)
    )
    return [score * _HAND_STEPS + MOST_DISCS - hand for score in scores]


@lru_cache(maxsize=64)
def _rates(scoring: Scoring, colour: Colour, position: int) -> list[tuple[int, int, int]]:
    """For each pick, the points for a disc in white towers, for one in black, and the rest."""
    bets = [Bet(colour, number) for number in BET_NUMBERS]
    points = zip(bets, map(scoring.tower_points, bets), strict=True)
    return [(of["white"], of["black"], scoring.fixed_points(bet, position)) for bet, of in points]


@lru_cache(maxsize=4096)
def _wins_by_field(rivals: tuple[Standing, ...]) -> list[tuple[int, float]]:
    """The fields that a merit is not beaten by, each with its wins. A tie shares a win."""
    wins: defaultdict[int, float] = defaultdict(float)
    for picks in product(*([pick for pick in _PICKS if each[pick] <= 0] for each in rivals)):
        tied = sum(each[pick] == 0 for each, pick in zip(rivals, picks, strict=True))
        wins[_fields(len(rivals)).index(tuple(sorted(picks)))] += 1 / (1 + tied)
    return list(wins.items())


@cache
def _fields(rivals: int) -> list[tuple[int, ...]]:
    return list(combinations_with_replacement(_PICKS, rivals))


def _leads(scores: list[list[int]], mix: Sequence[float]) -> list[tuple[int, float]]:
    """Each lead that the winner may have, with its chance."""
    floor = sorted(map(min, scores))[-2]  # The first two always reach it.
    top_two = {(floor, floor): 1.0}
    for own in scores:
        if max(own) <= floor:
            continue
        before, top_two = top_two, defaultdict(float)
        for (best, second), chance in before.items():
            for score, often in zip(own, mix, strict=True):
                after = (score, best) if score > best else (best, max(score, second))
                top_two[after] += chance * often
    return [(best - second, chance) for (best, second), chance in top_two.items()]
