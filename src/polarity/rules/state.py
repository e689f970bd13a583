"""Everything the rules know about a game."""

from dataclasses import dataclass, replace
from typing import Literal, TypeVar

from polarity.rules.bets import Bet
from polarity.rules.errors import BadValueError, RuleError
from polarity.rules.house_rules import HouseRules
from polarity.rules.outcome import Duty, Fault
from polarity.rules.pieces import Colour, Group, Mat, RedFace
from polarity.rules.scoring import Scoring, scoring_of
from polarity.rules.seats import count_sides, is_variant

Phase = Literal["betting", "bases", "playing", "over"]
Ending = Literal["empty_hand", "last_player", "no_base", "turn_limit"]
ExitCause = Literal["red", "resigned"]

T = TypeVar("T")


@dataclass(frozen=True)
class Exit:
    """Who put a side out of the game, and how."""

    seat: int
    cause: ExitCause


@dataclass(frozen=True)
class State:
    players: int
    rules: HouseRules
    phase: Phase
    hands: tuple[int, ...]
    """One for each side."""
    bets: tuple[Bet | None, ...]
    mat: Mat
    unused: int
    removed: int = 0

    drawn: int | None = None
    """The variant's first player, or the seat that won the base game's toss."""
    odd_base: Colour | None = None
    """The colour drawn for the last base, if the total is odd."""
    white_side: int | None = None
    """In the base game, the side that plays white."""
    approved: frozenset[int] = frozenset()
    """The sides content with the bases."""
    red_face: RedFace | None = None

    seat: int | None = None
    colour: Colour | None = None
    lifted: Group | None = None
    misses: int = 0
    eliminated: tuple[int, ...] = ()
    """Sides, in the order they went out."""
    exits: tuple[Exit, ...] = ()
    ending: Ending | None = None
    chosen_duty: Duty | None = None
    """Set at a table with no turns, such as a sandbox, where the player picks what to do next."""

    turns: int = 0
    leans: int = 0
    peak_leaners: int = 0
    faults: tuple[Fault, ...] = ()
    swings: tuple[tuple[int, int], ...] = ()
    """Each try that changed `coming_gap`: its seat, and by how much."""

    @property
    def variant(self) -> bool:
        return is_variant(self.players)

    @property
    def sides(self) -> int:
        return count_sides(self.players)

    @property
    def scoring(self) -> Scoring:
        return scoring_of(self.players, self.rules)

    def side_of(self, seat: int) -> int:
        return seat % self.sides

    def hand_of(self, seat: int) -> int:
        return self.hands[self.side_of(seat)]

    def position_of(self, seat: int) -> int | None:
        """In the variant's order of play, from 0, once it is drawn."""
        return (
            (seat - self.drawn) % self.players if self.variant and self.drawn is not None else None
        )

    def is_out(self, seat: int) -> bool:
        return self.side_of(seat) in self.eliminated

    def exit_of(self, seat: int) -> Exit | None:
        return next((e for e in self.exits if self.side_of(e.seat) == self.side_of(seat)), None)

    def colour_owned_by(self, seat: int) -> Colour | None:
        if self.white_side is None:
            return None
        return "white" if self.side_of(seat) == self.white_side else "black"

    @property
    def duty(self) -> Duty | None:
        """What the player whose turn it is must do next."""
        if self.phase != "playing" or self.colour is None:
            return None
        if self.chosen_duty:
            return self.chosen_duty
        if self.lifted:
            return "set_down"
        if self.mat.groups:
            return "lift"
        return "lean" if self.mat.has_support(self.colour) else "lay_base"

    @property
    def scoring_mat(self) -> Mat:
        """The mat, with a group that is being captured counted as if it were still there."""
        if self.lifted is None:
            return self.mat
        return replace(self.mat, groups=(*self.mat.groups, self.lifted))

    @property
    def coming_gap(self) -> int:
        """Discs in white towers less those in black, once the groups are captured in this turn.

        Under `capture=choice` their colour is not known until then, so they count as they do now.
        """
        mat, sign = self.scoring_mat, {"white": 1, "black": -1}
        if self.phase != "playing" or self.colour is None or self.rules.capture == "choice":
            return mat.tower_discs.white - mat.tower_discs.black
        standing = sum(sign[tower.colour] * tower.size for tower in mat.towers)
        return standing + sign[self.colour] * sum(group.size for group in mat.groups)

    def require_phase(self, *phases: Phase) -> None:
        if self.phase not in phases:
            raise RuleError(
                "wrong_phase",
                f"that belongs to the phase {' or '.join(phases)}, and the game is in {self.phase}",
            )

    def require_seat(self, seat: int) -> None:
        if type(seat) is not int or seat not in range(self.players):
            raise BadValueError(
                "no_such_seat", f"seats go from 0 to {self.players - 1}, not {seat!r}"
            )


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
