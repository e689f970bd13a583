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


STAKES = tuple(Stake(number, number, 6 - number) for number in (4, 5, 6))


@dataclass(frozen=True)
class Bet:
    colour: Colour
    number: int

    def __post_init__(self) -> None:
        if self.colour not in COLOURS:
            raise BadValueError("bad_bet", f"a bet's colour is white or black, not {self.colour!r}")
        *others, last = numbers = [stake.number for stake in STAKES]
        if type(self.number) is not int or self.number not in numbers:
            allowed = f"{', '.join(map(str, others))} or {last}"
            raise BadValueError("bad_bet", f"a bet's number is {allowed}, not {self.number!r}")
