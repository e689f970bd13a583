"""The values that actions are made of, each with its range."""

from typing import Annotated

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, Strict

from polarity.physics.gesture import MOST_TICKS
from polarity.rules.house_rules import MOST_DISCS
from polarity.rules.integers import plain_int

USUAL_TREMOR = 1.0
MOST_TREMOR = 4.0
SHORTEST_CLOCK, LONGEST_CLOCK = 5, 3600

_OF_ANY_KIND = BeforeValidator(plain_int)

Whole = Annotated[int, Strict(), _OF_ANY_KIND]
Seat = Annotated[Whole, Field(ge=0, le=5)]
Disc = Annotated[Whole, Field(ge=0, le=MOST_DISCS)]
Count = Annotated[Whole, Field(ge=0, le=MOST_DISCS)]
Coordinate = Annotated[float, Strict(), Field(ge=-3000, le=3000)]
Height = Annotated[float, Strict(), Field(ge=0, le=500)]
Tilt = Annotated[float, Strict(), Field(ge=0, le=90)]
Heading = Annotated[float, Strict(), Field(ge=-360, le=360)]
Ticks = Annotated[Whole, Field(ge=1, le=MOST_TICKS)]
Tremor = Annotated[float, Strict(), Field(ge=0, le=MOST_TREMOR)]


def _none_or_long_enough(seconds: int) -> int:
    if 0 < seconds < SHORTEST_CLOCK:
        raise ValueError(f"a turn lasts at least {SHORTEST_CLOCK} s, not {seconds}; 0 is no clock")
    return seconds


Clock = Annotated[Whole, Field(ge=0, le=LONGEST_CLOCK), AfterValidator(_none_or_long_enough)]
"""Seconds for a turn; 0 for no clock."""


class Model(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class Identified(Model):
    id: Annotated[str, Field(min_length=1, max_length=100)] | Whole | None = None
    """Chosen by the sender. An action sent again with the same id is applied once."""


class Shown(Model):
    """What the server sends, in which every field is always present."""

    model_config = ConfigDict(json_schema_serialization_defaults_required=True)
