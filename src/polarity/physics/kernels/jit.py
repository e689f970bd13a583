"""How kernels are compiled and cached."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import platformdirs

F = TypeVar("F", bound=Callable[..., Any])

# Without the runtime there is no reference counting on each array passed.
# NaN and infinity keep their meaning, so `fastmath` is only partly on.
_OPTIONS = {
    "_nrt": False,
    "error_model": "numpy",
    "fastmath": {"contract", "arcp", "nsz", "reassoc"},
}
_INNER = {**_OPTIONS, "no_cpython_wrapper": True, "no_cfunc_wrapper": True}


def _cache_folder() -> Path:
    """Numba notices edits to a function's own file only, so key the folder on all of them."""
    sources = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
    key = hashlib.sha256(sources + numba.__version__.encode()).hexdigest()[:16]
    return platformdirs.user_cache_path("polarity") / "kernels" / key


CACHE_FOLDER = _cache_folder()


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
    theirs, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(CACHE_FOLDER)
    try:
        compiled.enable_caching()
    except RuntimeError:
        pass  # Nowhere to write: compile at each start.
    finally:
        numba.config.CACHE_DIR = theirs
    return cast(F, compiled)
