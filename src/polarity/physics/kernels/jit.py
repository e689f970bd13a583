"""How kernels are compiled."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

from polarity.physics.kernels.cache import CACHE_FOLDER, keep_in

F = TypeVar("F", bound=Callable[..., Any])

# Without the runtime there is no reference counting on each array passed.
# NaN and infinity keep their meaning, so `fastmath` is only partly on.
_OPTIONS = {
    "_nrt": False,
    "error_model": "numpy",
    "fastmath": {"contract", "arcp", "nsz", "reassoc"},
}
_INNER = {**_OPTIONS, "no_cpython_wrapper": True, "no_cfunc_wrapper": True}


def kernel(function: F) -> F:
    """Compile a function that only other kernels call."""
    return cast(F, numba.njit(**_INNER)(function))


def inlined(function: F) -> F:
    """A kernel on the hottest path, too large for the compiler to inline by itself."""
    return cast(F, numba.njit(**_INNER, forceinline=True)(function))


def entry_point(function: F) -> F:
    """Compile a function that Python calls, and cache it with all the kernels under it."""
    return _cached(function, nogil=True)


def brief_entry_point(function: F) -> F:
    """One so quick that it keeps the GIL: on a busy server, getting it back takes far longer."""
    return _cached(function, nogil=False)


def _cached(function: F, *, nogil: bool) -> F:
    compiled = numba.njit(**_OPTIONS, nogil=nogil)(function)
    keep_in(CACHE_FOLDER, compiled)
    return cast(F, compiled)
