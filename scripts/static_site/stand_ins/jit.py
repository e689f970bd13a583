"""Takes the place of `polarity.physics.kernels.jit` on the site, where all is compiled ahead."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

_COMPILED = import_module("polarity.physics.kernels._compiled")


def kernel(function: Callable[..., Any]) -> None:
    """Only other kernels call it, and they have their own copy."""


def entry_point(function: Callable[..., Any]) -> Any:
    return getattr(_COMPILED, f"{function.__module__}.{function.__name__}")


inlined = kernel
brief_entry_point = entry_point
