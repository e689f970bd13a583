"""What came of one try, whether a referee read it off the simulation or people saw it."""

from dataclasses import dataclass
from typing import Literal, get_args

from polarity.rules.pieces import Mat

Fault = Literal["fell", "touched", "snapped", "out", "moved", "red"]
Verdict = Literal["leaned", "laid", "lifted", "captured", "missed", "fault"]
Duty = Literal["lift", "set_down", "lean", "lay_base"]

FAULTS: tuple[Fault, ...] = get_args(Fault)

SUCCESS: dict[Duty, Verdict] = {
    "lift": "lifted",
    "set_down": "captured",
    "lean": "leaned",
    "lay_base": "laid",
}

DUTY_WORDS: dict[Duty, str] = {
    "lift": "lift a group",
    "set_down": "set the lifted tower down",
    "lean": "lean a disc",
    "lay_base": "lay a new base",
}


@dataclass(frozen=True)
class Outcome:
    verdict: Verdict
    mat: Mat
    """The mat afterwards, at rest."""
    faults: tuple[Fault, ...] = ()
    played: bool = False
    """Whether the disc brought in has left the hand for good."""
    to_hand: int = 0
    """Discs from the mat, or from the lifted tower, that go to the player's hand."""
    removed: int = 0
    """Discs that leave the game to free the red disc."""
