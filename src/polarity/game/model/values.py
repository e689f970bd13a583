"""The values that actions are made of, each with its range."""

from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    Strict,
)
from pydantic_core import CoreSchema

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


def _stop_at_first_error(node: Any, handler: GetCoreSchemaHandler) -> None:
    """In every list under `node`. Only one error is shown, and a million would take gigabytes.

    Pydantic's `FailFast` does this for one field, and cannot be put on the rules' own dataclasses.
    """
    if isinstance(node, list | tuple):
        for part in node:
            _stop_at_first_error(part, handler)
    elif isinstance(node, dict):
        kind = node.get("type")
        if kind == "definition-ref":
            _stop_at_first_error(handler.resolve_ref_schema(node), handler)
        elif kind in ("list", "tuple", "set", "frozenset", "dict"):
            node["fail_fast"] = True
        _stop_at_first_error(list(node.values()), handler)


class Model(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    @classmethod
    def __get_pydantic_core_schema__(
        cls, source: type, handler: GetCoreSchemaHandler
    ) -> CoreSchema:
        schema = handler(source)
        _stop_at_first_error(schema, handler)
        return schema


class Identified(Model):
    id: Annotated[str, Field(min_length=1, max_length=100)] | Whole | None = None
    """Chosen by the sender. An action sent again with the same id is applied once."""


class Shown(Model):
    """What the server sends, in which every field is always present."""

    model_config = ConfigDict(json_schema_serialization_defaults_required=True)
