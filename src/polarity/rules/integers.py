"""Whole numbers as programs hand them over."""

from numbers import Integral
from typing import Any


def plain_int(value: Any) -> Any:
    """Python's own `int` for any other integer, such as NumPy's. Anything else is unchanged."""
    if isinstance(value, int) or not isinstance(value, Integral):
        return value
    return int(value)
