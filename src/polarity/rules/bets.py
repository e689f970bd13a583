"""The variant's secret bet."""

from dataclasses import dataclass

from polarity.rules.errors import BadValueError
from polarity.rules.pieces import COLOURS, Colour

BET_NUMBERS = (4, 5, 6)
POINTS_TO_SHARE = 6


@dataclass(frozen=True)
class Bet:
    colour: Colour
    number: int

    def __post_init__(self) -> None:
        if self.colour not in COLOURS:
            raise BadValueError("bad_bet", f"a bet's colour is white or black, not {self.colour!r}")
        if type(self.number) is not int or self.number not in BET_NUMBERS:
            raise BadValueError("bad_bet", f"a bet's number is 4, 5 or 6, not {self.number!r}")

    def points_a_disc(self, colour: Colour) -> int:
        return self.number if colour == self.colour else POINTS_TO_SHARE - self.number


BETS = tuple(Bet(colour, number) for colour in COLOURS for number in BET_NUMBERS)
