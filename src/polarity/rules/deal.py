"""Sharing out the set."""

from dataclasses import dataclass

from polarity.rules.errors import BadValueError
from polarity.rules.house_rules import AS_WRITTEN, HouseRules
from polarity.rules.seats import count_sides, require_players

MOST_BASES = 30  # in all; with more, the circle has no room left to lean a disc in


@dataclass(frozen=True)
class Deal:
    bases: int
    hand: int
    unused: int


def deal(players: int, rules: HouseRules = AS_WRITTEN) -> Deal:
    """The bases in all, each side's hand, and the discs left in the box."""
    require_players(players)
    rules.require_applicable(players)
    sides = count_sides(players)
    bases = sides * rules.number("bases", players)
    if bases > MOST_BASES:
        raise BadValueError(
            "bad_rule",
            f"bases={rules.bases} makes {bases} bases for {players} players, "
            f"and the circle has room for {MOST_BASES}",
        )
    if rules.discs < bases + sides:
        raise BadValueError(
            "too_few_discs",
            f"{players} players need at least {bases + sides} discs, not {rules.discs}: "
            f"{bases} for the bases and one for each hand",
        )
    hand, unused = divmod(rules.discs - bases, sides)
    return Deal(bases, hand, unused)
