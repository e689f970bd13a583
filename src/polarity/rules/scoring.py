"""What discs are worth. Whatever scores, weighs or explains a position reads one `Scoring`."""

from dataclasses import dataclass

from polarity.rules.bets import STAKES, Bet, Stake
from polarity.rules.house_rules import AS_WRITTEN, HouseRules
from polarity.rules.pieces import COLOURS, ByColour, Colour, opposite
from polarity.rules.seats import is_variant

Backing = Bet | Colour | None
"""What a player's towers score by: a bet in the variant, or a colour in the base game."""


@dataclass(frozen=True)
class Term:
    """One product of a score's sum."""

    of: Colour | None
    """The towers of a colour, or None for the hand."""
    discs: int
    each: int


@dataclass(frozen=True)
class Scoring:
    stakes: tuple[Stake, ...]
    """The numbers that can be bet. The base game has none."""
    tower_disc: int
    """In the base game, the points for a disc in a tower of one's own colour."""
    hand_cost: int
    """The points lost for a disc in hand."""

    @property
    def bet_numbers(self) -> tuple[int, ...]:
        return tuple(stake.number for stake in self.stakes)

    @property
    def bets(self) -> tuple[Bet, ...]:
        return tuple(Bet(colour, number) for colour in COLOURS for number in self.bet_numbers)

    def tower_points(self, backing: Backing) -> dict[Colour, int]:
        """The points for a disc in towers of each colour that scores, the backed colour first."""
        if isinstance(backing, Bet):
            stake = self.stakes[self.bet_numbers.index(backing.number)]
            return {backing.colour: stake.own, opposite(backing.colour): stake.other}
        return {backing: self.tower_disc} if backing else {}

    def lead_points(self, backing: Backing) -> float:
        """The points for each disc by which the white towers lead the black ones.

        The rest of what towers score is the same for every player.
        """
        points = self.tower_points(backing)
        return (points.get("white", 0) - points.get("black", 0)) / 2

    def terms(self, backing: Backing, hand: int, towers: ByColour) -> tuple[Term, ...]:
        """The arithmetic of a score."""
        points = self.tower_points(backing)
        scored = (Term(colour, towers.of(colour), each) for colour, each in points.items())
        return (*scored, Term(None, hand, -self.hand_cost))

    def score(self, backing: Backing, hand: int, towers: ByColour) -> int:
        return sum(term.discs * term.each for term in self.terms(backing, hand, towers))


def scoring_of(players: int, rules: HouseRules = AS_WRITTEN) -> Scoring:
    hand_cost = rules.number("hand_cost", players)
    return Scoring(STAKES, 0, hand_cost) if is_variant(players) else Scoring((), 1, hand_cost)
