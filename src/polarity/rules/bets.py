"""The variant's secret bet. `Scoring` says what each is worth."""

from dataclasses import dataclass

from polarity.rules.errors import BadValueError
from polarity.rules.pieces import COLOURS, Colour


@dataclass(frozen=True)
class Stake:
    """The points for a disc in towers of the colour bet on, and of the other, under one number."""

    number: int
    own: int
    other: int
    price: int = 0
    """The points that it costs to bet this number."""


BET_NUMBERS = (4, 5, 6)
BOTH_COLOURS = 6  # the points for a disc of each colour, which a bet shares out between them


@dataclass(frozen=True)
class Bet:
    colour: Colour
    number: int

    def __post_init__(self) -> None:
        if self.colour not in COLOURS:
            raise BadValueError("bad_bet", f"a bet's colour is white or black, not {self.colour!r}")
        *others, last = BET_NUMBERS
        if type(self.number) is not int or self.number not in BET_NUMBERS:
            allowed = f"{', '.join(map(str, others))} or {last}"
            raise BadValueError("bad_bet", f"a bet's number is {allowed}, not {self.number!r}")
