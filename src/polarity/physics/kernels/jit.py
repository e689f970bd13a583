"""How kernels are compiled."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba.core import codegen, compiler

from polarity.physics.kernels.cache import CACHE_FOLDER, keep_in

F = TypeVar("F", bound=Callable[..., Any])

# Without the runtime there is no reference counting on each array passed.
# NaN and infinity keep their meaning, so `fastmath` is only partly on.
_OPTIONS = {
    "_nrt": False,
    "error_model": "numpy",
    "fastmath": {"contract", "arcp", "nsz", "reassoc"},
}


class _OnlyForLinking(codegen.JITCodeLibrary):  # type: ignore[misc]
    """A kernel gets no machine code of its own, only within each entry point that uses it.

    The process that compiled it would run that code instead of what it puts in the cache. The two
    round differently, so its records would not verify afterwards.
    """

    def _finalize_final_module(self) -> None:
        self._finalized = True
        self._get_module_for_linking()  # Numba keeps this copy.
        for function in self._final_module.functions:
            if not function.is_declaration:
                function.linkage = "available_externally"
        super()._finalize_final_module()


class _InnerCompiler(compiler.Compiler):  # type: ignore[misc]
    def compile_extra(self, function: Any) -> Any:
        self.state.library = _OnlyForLinking(self.state.targetctx.codegen(), function.__qualname__)
        return super().compile_extra(function)


_INNER = {
    **_OPTIONS,
    "no_cpython_wrapper": True,
    "no_cfunc_wrapper": True,
    "pipeline_class": _InnerCompiler,
}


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
