"""Sharing out the set."""

from dataclasses import dataclass

from polarity.rules.errors import BadValueError
from polarity.rules.house_rules import FULL_SET, HouseRules

PLAYER_COUNTS = range(2, 7)
BASES_A_PLAYER = 2
BASES_A_SIDE = 5


@dataclass(frozen=True)
class Deal:
    bases: int
    hand: int
    unused: int


def is_variant(players: int) -> bool:
    return players % 2 == 1


def count_sides(players: int) -> int:
    """A side is whoever shares a hand: one player in the variant, a team in the base game."""
    return players if is_variant(players) else 2


def deal(players: int, discs: int = FULL_SET) -> Deal:
    """The bases in all, each side's hand, and the discs left in the box."""
    if type(players) is not int or players not in PLAYER_COUNTS:
        raise BadValueError("bad_players", f"Polarity is for 2 to 6 players, not {players!r}")
    discs = HouseRules(discs=discs).discs
    sides = count_sides(players)
    bases = sides * (BASES_A_PLAYER if is_variant(players) else BASES_A_SIDE)
    if discs < bases + sides:
        raise BadValueError(
            "too_few_discs",
            f"{players} players need at least {bases + sides} discs, not {discs}: "
            f"{bases} for the bases and one for each hand",
        )
    hand, unused = divmod(discs - bases, sides)
    return Deal(bases, hand, unused)
