"""The rulings a referee needs to turn what was seen into an outcome."""

from typing import Any

from polarity.rules.house_rules import HouseRules
from polarity.rules.pieces import Colour

FLATTEST_LEAN = 5.0  # degrees
STEEPEST_LEAN = 80.0
DOT_DIAMETER = 10.0  # mm
DOT_WARNING = 0.6  # warn when `dot_cover` falls below this


def is_flat(tilt: Any) -> Any:
    """For one tilt, or an array of them."""
    return tilt < FLATTEST_LEAN


def is_proper_lean(tilt: float, face: Colour, support: Colour | None, turn: Colour) -> bool:
    """`support` is the colour of what does most to hold the disc up: None for the red disc."""
    return FLATTEST_LEAN <= tilt <= STEEPEST_LEAN and face == turn and support == turn


def played_disc_stays(rules: HouseRules, *, proper_lean: bool, in_group: bool) -> bool:
    """Whether a disc that was let go stays on the mat after a fault."""
    return rules.played == "stay" and (proper_lean or in_group)


def has_moved(distance: Any, diameter: float) -> Any:
    """For one distance, or an array of them."""
    return distance > diameter


def dot_cover(offset: float, diameter: float) -> float:
    """How far a red disc, `offset` mm off centre, is from baring the dot: 1 covered, 0 bare."""
    left = (diameter + DOT_DIAMETER) / 2 - offset
    return min(1.0, max(0.0, left / DOT_DIAMETER))
