"""Two things that kernels need of the processor and Numba has no word for."""

from typing import Any

from numba import types
from numba.core import cgutils
from numba.extending import intrinsic


def _stack_memory(_: Any, size: Any) -> Any:
    """A pointer to `size` floats, a constant, that last until the calling kernel returns."""

    def build(context: Any, builder: Any, *_: Any) -> Any:
        element = context.get_value_type(types.float64)
        return cgutils.alloca_once(builder, element, size=size.literal_value)

    return types.CPointer(types.float64)(size), build


def _one_at_a_time(_: Any) -> Any:
    """Keeps a loop scalar: vector look-ups are several times slower on many processors."""

    def build(context: Any, builder: Any, *_: Any) -> Any:
        builder.asm(cgutils.ir.FunctionType(cgutils.ir.VoidType(), []), "", "", [], True)
        return context.get_dummy_value()

    return types.none(), build


stack_memory = intrinsic(prefer_literal=True)(_stack_memory)
one_at_a_time = intrinsic(_one_at_a_time)
