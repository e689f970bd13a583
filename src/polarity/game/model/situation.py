"""What a referee needs to know before a try, and says after it. None of it is secret."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from polarity.game.model.board import Board, Spot
from polarity.physics.disc_set import DiscSet
from polarity.rules.house_rules import HouseRules
from polarity.rules.outcome import Duty, Fault, Outcome
from polarity.rules.pieces import Colour

Miss = Literal[
    "withdrawn", "out", "flat", "tilted", "steep", "wrong_face", "wrong_support", "restless"
]


@dataclass(frozen=True)
class Situation:
    disc_set: DiscSet
    rules: HouseRules
    board: Board
    duty: Duty
    colour: Colour
    """The face up on what is brought in."""
    lifted: int = 0
    """The size of the tower to set down."""
    anchors: Mapping[int, Spot] | None = None
    """Where each disc stood when the turn began, or was set down, if not where it is."""


@dataclass(frozen=True)
class Mark:
    """A disc concerned by a fault: where it came to rest or, if it is gone, where it had stood."""

    fault: Fault
    x: float
    y: float


@dataclass(frozen=True)
class Ruling:
    outcome: Outcome
    board: Board
    marks: tuple[Mark, ...] = ()
    miss: Miss | None = None
