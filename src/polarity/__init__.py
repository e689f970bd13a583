"""Polarity on simulated magnets.

The names in `__all__`, and `polarity.rl.env`, are the public API; every other module is internal.
They are loaded on first use, so that commands start quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from polarity.api import (
        Approve,
        ChooseColour,
        FormatError,
        Game,
        Lift,
        MoveBase,
        Pass,
        PlaceBet,
        Play,
        Resign,
        RuleError,
        View,
        bot,
        candidates,
        rehearse,
    )

__all__ = [
    "Approve",
    "ChooseColour",
    "FormatError",
    "Game",
    "Lift",
    "MoveBase",
    "Pass",
    "PlaceBet",
    "Play",
    "Resign",
    "RuleError",
    "View",
    "bot",
    "candidates",
    "rehearse",
]


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module 'polarity' has no attribute {name!r}")
    return getattr(import_module("polarity.api"), name)


def __dir__() -> list[str]:
    return __all__
