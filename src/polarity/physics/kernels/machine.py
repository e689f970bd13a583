"""Things that kernels need of the processor and Numba has no word for."""

from typing import Any

from numba import types
from numba.core import cgutils
from numba.cpython.unsafe.numbers import trailing_zeros
from numba.extending import intrinsic


def _stack_memory(_: Any, size: Any) -> Any:
    """A pointer to `size` floats, a constant, that last until the calling kernel returns."""

    def build(context: Any, builder: Any, *_: Any) -> Any:
        element = context.get_value_type(types.float64)
        return cgutils.alloca_once(builder, element, size=size.literal_value)

    return types.CPointer(types.float64)(size), build


def _one_at_a_time(_: Any) -> Any:
    """Keeps a loop scalar: vector look-ups can be far slower, and vector sums round otherwise."""

    def build(context: Any, builder: Any, *_: Any) -> Any:
        builder.asm(cgutils.ir.FunctionType(cgutils.ir.VoidType(), []), "", "", [], True)
        return context.get_dummy_value()

    return types.none(), build


def _interpolate(_: Any, table: Any, cell: Any, u: Any, v: Any) -> Any:
    """Both quantities of a table's cell at once: (a + u b) + v (c + u d), for each four floats."""

    def build(context: Any, builder: Any, _: Any, given: Any) -> Any:
        ir = cgutils.ir

        def vector(size: int) -> Any:
            return ir.VectorType(ir.DoubleType(), size)

        def pick(values: Any, *lanes: int) -> Any:
            mask = ir.Constant(ir.VectorType(cgutils.int32_t, len(lanes)), lanes)
            return builder.shuffle_vector(*values, mask)

        def along(start: Any, slope: Any, share: Any) -> Any:
            kind, first = start.type, cgutils.int32_t(0)
            shares = pick([builder.insert_element(kind(None), share, first)] * 2, *[0] * kind.count)
            return _multiply_add(builder, shares, slope, start)

        data = context.make_array(table)(context, builder, given[0]).data
        fours = builder.bitcast(data, ir.VectorType(ir.FloatType(), 4).as_pointer())
        first = builder.shl(given[1], given[1].type(1))
        places = (builder.gep(fours, [at]) for at in (first, builder.add(first, first.type(1))))
        terms = [builder.fpext(builder.load(place, align=4), vector(4)) for place in places]
        edges = [along(pick(terms, 0, 4, 2, 6), pick(terms, 1, 5, 3, 7), given[2])] * 2
        both = along(pick(edges, 0, 1), pick(edges, 2, 3), given[3])
        parts = [builder.extract_element(both, cgutils.int32_t(lane)) for lane in range(2)]
        return cgutils.pack_array(builder, parts)

    return types.UniTuple(types.float64, 2)(table, types.int64, u, v), build


def _fused(_: Any, a: Any, b: Any, c: Any) -> Any:
    """a × b + c, in that order whatever the compiler would choose."""

    def build(context: Any, builder: Any, _: Any, given: Any) -> Any:
        return _multiply_add(builder, *given)

    return types.float64(*[types.float64] * 3), build


def _multiply_add(builder: Any, a: Any, b: Any, c: Any) -> Any:
    kind = a.type
    lanes = f"v{kind.count}" if isinstance(kind, cgutils.ir.VectorType) else ""
    takes = cgutils.ir.FunctionType(kind, [kind] * 3)
    function = cgutils.get_or_insert_function(builder.module, takes, f"llvm.fmuladd.{lanes}f64")
    return builder.call(function, [a, b, c])


fused = intrinsic(_fused)
lowest_bit = trailing_zeros
interpolate = intrinsic(_interpolate)
stack_memory = intrinsic(prefer_literal=True)(_stack_memory)
one_at_a_time = intrinsic(_one_at_a_time)
