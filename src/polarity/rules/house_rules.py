"""The options a game is created with."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, Literal, get_args

from polarity.rules.errors import BadValueError

FULL_SET = 52
MOST_DISCS = 2 * FULL_SET
MOST_TRIES = 100

_HIGHEST = {"discs": MOST_DISCS, "tries": MOST_TRIES}


@dataclass(frozen=True)
class HouseRules:
    discs: int = FULL_SET
    tries: int = 10
    capture: Literal["turn", "choice"] = "turn"
    played: Literal["stay", "return"] = "stay"
    red: Literal["strict", "forgiving"] = "strict"
    elimination: Literal["alternate", "skip"] = "alternate"

    def __post_init__(self) -> None:
        for option in fields(self):
            value = getattr(self, option.name)
            if highest := _HIGHEST.get(option.name):
                allowed = type(value) is int and 1 <= value <= highest
                expected = f"a whole number from 1 to {highest}"
            else:
                allowed = value in get_args(option.type)
                expected = " or ".join(get_args(option.type))
            if not allowed:
                raise BadValueError("bad_rule", f"{option.name} must be {expected}, not {value!r}")

    @classmethod
    def from_options(cls, options: Mapping[str, Any]) -> "HouseRules":
        known = [option.name for option in fields(cls)]
        for name in options:
            if name not in known:
                raise BadValueError(
                    "bad_rule", f"there is no house rule {name!r}; they are {', '.join(known)}"
                )
        return cls(**options)
