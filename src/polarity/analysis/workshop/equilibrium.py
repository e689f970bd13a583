"""How often to bet each number, so that nobody would win more by betting otherwise."""

from collections.abc import Sequence
from math import exp
from operator import mul

from polarity.analysis.workshop.rescoring import field_odds
from polarity.rules.bets import BET_NUMBERS

ROUNDS = 300
LEARNING_RATE = 7.0  # From about 9 on, the mix of five players can swing for ever.
SETTLED = 1e-6  # The search stops early once no number would gain so much.


def wins_against(mix: Sequence[float], by_case: Sequence[float], players: int) -> list[float]:
    """The chance of winning with each number, if the others draw theirs from `mix`."""
    odds = field_odds(mix, players)
    starts = range(0, len(by_case), len(odds))
    return [sum(map(mul, odds, by_case[at : at + len(odds)])) for at in starts]


def equilibrium(by_case: Sequence[float], players: int) -> list[float]:
    """By multiplicative weights from an even mix: numbers that win more are bet more often.

    Each step allows for the change since the last (the optimistic form), which stops the mix from
    going round in circles.
    """
    mix = [1 / len(BET_NUMBERS)] * len(BET_NUMBERS)
    earlier = wins_against(mix, by_case, players)
    for _ in range(ROUNDS):
        wins = wins_against(mix, by_case, players)
        if max(wins) - sum(map(mul, mix, wins)) < SETTLED:
            break
        steps = zip(mix, wins, earlier, strict=True)
        mix = [often * exp(LEARNING_RATE * (2 * now - before)) for often, now, before in steps]
        total = sum(mix)
        mix, earlier = [often / total for often in mix], wins
    return mix
