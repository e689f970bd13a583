"""How often to bet each number, so that nobody would win more by betting otherwise."""

from collections.abc import Sequence
from math import exp, prod

from polarity.analysis.workshop.rescoring import cases
from polarity.rules.bets import BET_NUMBERS

ROUNDS, LEARNING_RATE = 160, 3.0


def wins_against(mix: Sequence[float], by_case: Sequence[float], players: int) -> list[float]:
    """The chance of winning with each number, if the others draw theirs from `mix`."""
    fields = len(by_case) // len(BET_NUMBERS)
    odds = [prod([mix[pick] for pick in others]) for _, others in cases(players)[:fields]]
    starts = range(0, len(by_case), fields)
    return [sum(map(float.__mul__, odds, by_case[at : at + fields])) for at in starts]


def equilibrium(by_case: Sequence[float], players: int) -> list[float]:
    """By multiplicative weights from an even mix: numbers that win more are bet more often.

    Each step allows for the change since the last (the optimistic form), which stops the mix from
    going round in circles.
    """
    mix = [1 / len(BET_NUMBERS)] * len(BET_NUMBERS)
    earlier = wins_against(mix, by_case, players)
    for _ in range(ROUNDS):
        wins = wins_against(mix, by_case, players)
        gains = (2 * now - before for now, before in zip(wins, earlier, strict=True))
        mix = [p * exp(LEARNING_RATE * players * g) for p, g in zip(mix, gains, strict=True)]
        total = sum(mix)
        mix, earlier = [p / total for p in mix], wins
    return mix
