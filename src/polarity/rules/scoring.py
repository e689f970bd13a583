"""What discs are worth. Whatever scores, weighs or explains a position reads one `Scoring`."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from polarity.rules.bets import BET_NUMBERS, BOTH_COLOURS, Bet, Stake
from polarity.rules.house_rules import AS_WRITTEN, HouseRules
from polarity.rules.pieces import COLOURS, ByColour, Colour, opposite
from polarity.rules.seats import is_variant

Backing = Bet | Colour | None
"""What a player's towers score by: a bet in the variant, or a colour in the base game."""


@dataclass(frozen=True)
class Term:
    """One product of a score's sum."""

    of: Colour | None
    """The towers of a colour, or None for the other kinds."""
    discs: int
    """1 for a price or starting points."""
    each: int
    kind: Literal["towers", "hand", "price", "start"] = "towers"


@dataclass(frozen=True)
class Scoring:
    stakes: tuple[Stake, ...]
    """The numbers that can be bet. The base game has none."""
    tower_disc: int
    """In the base game, the points for a disc in a tower of one's own colour."""
    hand_cost: int
    """The points lost for a disc in hand."""
    starts: tuple[int, ...] = ()
    """The starting points by position, the first player's first. Empty if nobody has any."""

    @property
    def bet_numbers(self) -> tuple[int, ...]:
        return tuple(stake.number for stake in self.stakes)

    @property
    def bets(self) -> tuple[Bet, ...]:
        return tuple(Bet(colour, number) for colour in COLOURS for number in self.bet_numbers)

    def stake_of(self, bet: Bet) -> Stake:
        return self.stakes[self.bet_numbers.index(bet.number)]

    def tower_points(self, backing: Backing) -> dict[Colour, int]:
        """The points for a disc in towers of each colour that scores, the backed colour first."""
        if isinstance(backing, Bet):
            stake = self.stake_of(backing)
            return {backing.colour: stake.own, opposite(backing.colour): stake.other}
        return {backing: self.tower_disc} if backing else {}

    def lead_points(self, backing: Backing) -> float:
        """The points for each disc by which the white towers lead the black ones.

        The rest of what towers score is the same for every player.
        """
        points = self.tower_points(backing)
        return (points.get("white", 0) - points.get("black", 0)) / 2

    def fixed_points(self, backing: Backing, position: int | None = None) -> int:
        """The points that no count changes."""
        return self.score(backing, 0, ByColour(), position)

    def terms(
        self, backing: Backing, hand: int, towers: ByColour, position: int | None = None
    ) -> tuple[Term, ...]:
        """The arithmetic of a score. With no `position`, it leaves out the starting points."""
        points = self.tower_points(backing)
        scored = (Term(colour, towers.of(colour), each) for colour, each in points.items())
        price = self.stake_of(backing).price if isinstance(backing, Bet) else 0
        start = self.starts[position] if self.starts and position is not None else 0
        fixed = (Term(None, 1, -price, "price"), Term(None, 1, start, "start"))
        return (*scored, Term(None, hand, -self.hand_cost, "hand"), *(t for t in fixed if t.each))

    def score(
        self, backing: Backing, hand: int, towers: ByColour, position: int | None = None
    ) -> int:
        return sum(term.discs * term.each for term in self.terms(backing, hand, towers, position))


@lru_cache(maxsize=256)  # Bots ask at every position that they weigh.
def scoring_of(players: int, rules: HouseRules = AS_WRITTEN) -> Scoring:
    hand_cost = rules.number("hand_cost", players)
    if not is_variant(players):
        return Scoring((), 1, hand_cost)

    def stake(number: int) -> Stake:
        own = rules.number(f"bet_{number}", players)
        return Stake(number, own, BOTH_COLOURS - own, rules.number(f"price_{number}", players))

    starts = tuple(rules.number(f"start_{place + 1}", players) for place in range(players))
    return Scoring(tuple(map(stake, BET_NUMBERS)), 0, hand_cost, starts if any(starts) else ())
