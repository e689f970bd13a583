"""LLVM's code for a Python extension module, in which each function calls one entry point.

It does what Numba's own wrappers do, for a 32-bit Python that has no Numba.
"""

from collections.abc import Iterator
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.registry import cpu_target

CONTEXT = cpu_target.target_context
INT, LONG, DOUBLE, POINTER = ir.IntType(32), ir.IntType(64), ir.DoubleType(), cgutils.voidptr_t
NULL = POINTER(None)

# From Python's stable ABI.
METH_VARARGS, BUFFER_WRITABLE, BUFFER_STRIDES, BUFFER_C_CONTIGUOUS = 0x1, 0x1, 0x18, 0x38
BUFFER = {
    "buf": POINTER,
    "obj": POINTER,
    **dict.fromkeys(["len", "itemsize", "readonly", "ndim"], INT),
    "format": POINTER,
    **dict.fromkeys(["shape", "strides", "suboffsets"], INT.as_pointer()),
    "internal": POINTER,
}


def extension_module(name: str, entry_points: dict[str, Any]) -> Any:
    module = ir.Module(name)
    methods = [
        [_text(module, full), _Wrapper(module, full, compiled).function, INT(METH_VARARGS), NULL]
        for full, compiled in entry_points.items()
    ]
    end = [NULL, NULL, INT(0), NULL]
    table = _variable(module, "methods", [field for row in [*methods, end] for field in row])
    head = [INT(1), NULL, NULL, INT(0), NULL]
    fields = [*head, _text(module, name), NULL, INT(0), table, NULL, NULL, NULL, NULL]
    start = ir.Function(module, ir.FunctionType(POINTER, []), f"PyInit_{name}")
    builder = ir.IRBuilder(start.append_basic_block())
    builder.ret(_call(builder, "PyModuleDef_Init", POINTER, _variable(module, "module", fields)))
    return module


class _Wrapper:
    def __init__(self, module: Any, name: str, compiled: Any) -> None:
        self.function = ir.Function(module, ir.FunctionType(POINTER, [POINTER, POINTER]), name)
        self._module, self._name = module, name
        self._builder = builder = ir.IRBuilder(self.function.append_basic_block())
        takes, returns = compiled.signature.args, compiled.signature.return_type
        arguments = self._arguments(takes)
        kernel = CONTEXT.declare_function(module, compiled.fndesc)
        status, result = CONTEXT.call_conv.call_function(builder, kernel, returns, takes, arguments)
        self._raise_if(status.is_error, "RuntimeError", "raised an exception")
        form, values = _text(module, _form(returns)), self._to_c(returns, result)
        builder.ret(_call(builder, "Py_BuildValue", POINTER, form, more=list(values)))

    def _arguments(self, takes: tuple[Any, ...]) -> list[Any]:
        builder = self._builder
        leaves = [leaf for kind in takes for leaf in _leaves(kind)]
        slots = [cgutils.alloca_once(builder, _in_c(leaf)[1]) for leaf in leaves]
        form = _text(self._module, f"{''.join(map(_form, takes))}:{self._name}")
        parsed = _call(builder, "PyArg_ParseTuple", INT, self.function.args[1], form, more=slots)
        self._leave_if(cgutils.is_null(builder, parsed))
        values = iter([builder.load(slot) for slot in slots])
        return [self._from_c(kind, values) for kind in takes]

    def _from_c(self, kind: Any, values: Iterator[Any]) -> Any:
        if isinstance(kind, types.BaseTuple):
            parts = [self._from_c(part, values) for part in kind]
            return CONTEXT.make_tuple(self._builder, kind, parts)
        if isinstance(kind, types.Array):
            return self._array(kind, next(values))
        if isinstance(kind, types.Boolean):
            return cgutils.is_not_null(self._builder, next(values))
        return CONTEXT.cast(self._builder, next(values), _in_c(kind)[2], kind)

    def _to_c(self, kind: Any, value: Any) -> Iterator[Any]:
        if isinstance(kind, types.BaseTuple):
            for index, part in enumerate(kind):
                yield from self._to_c(part, self._builder.extract_value(value, index))
        elif kind != types.none:
            yield CONTEXT.cast(self._builder, value, kind, _in_c(kind)[2])

    def _array(self, kind: Any, given: Any) -> Any:
        builder = self._builder
        view = cgutils.alloca_once(builder, ir.LiteralStructType(BUFFER.values()))
        flags = BUFFER_C_CONTIGUOUS if kind.layout == "C" else BUFFER_STRIDES
        flags |= BUFFER_WRITABLE * kind.mutable
        address = builder.bitcast(view, POINTER)
        failed = _call(builder, "PyObject_GetBuffer", INT, given, address, INT(flags))
        self._leave_if(cgutils.is_not_null(builder, failed))
        field = dict(zip(BUFFER, cgutils.unpack_tuple(builder, builder.load(view)), strict=True))
        # The caller still holds the array, and so its data, shape and strides.
        _call(builder, "PyBuffer_Release", ir.VoidType(), address)

        size = CONTEXT.get_abi_sizeof(CONTEXT.get_data_type(kind.dtype))
        for name, wanted in (("ndim", kind.ndim), ("itemsize", size)):
            differs = builder.icmp_signed("!=", field[name], INT(wanted))
            self._raise_if(differs, "TypeError", f"was compiled for an {name} of {wanted}")

        def each_axis(numbers: Any) -> list[Any]:
            places = [builder.gep(numbers, [INT(axis)]) for axis in range(kind.ndim)]
            return [builder.sext(builder.load(place), LONG) for place in places]

        array = CONTEXT.make_array(kind)(CONTEXT, builder)
        CONTEXT.populate_array(
            array,
            data=builder.bitcast(field["buf"], array.data.type),
            shape=each_axis(field["shape"]),
            strides=each_axis(field["strides"]),
            itemsize=size,
            meminfo=None,
        )
        return array._getvalue()

    def _leave_if(self, failed: Any) -> None:
        """Python has already set the exception."""
        with self._builder.if_then(failed, likely=False):
            self._builder.ret(NULL)

    def _raise_if(self, failed: Any, exception: str, words: str) -> None:
        builder, module, name = self._builder, self._module, f"PyExc_{exception}"
        kind = module.globals.get(name) or ir.GlobalVariable(module, POINTER, name)
        with builder.if_then(failed, likely=False):
            message = _text(module, f"{self._name} {words}")
            _call(builder, "PyErr_SetString", ir.VoidType(), builder.load(kind), message)
            builder.ret(NULL)


def _in_c(kind: Any) -> tuple[str, Any, Any]:
    """Its letter in Python's format strings, and the C type for that, in LLVM and in Numba."""
    if isinstance(kind, types.Array):
        return "O", POINTER, None
    if isinstance(kind, types.Boolean):
        return "p", INT, types.int32
    if isinstance(kind, types.Integer):
        return ("L", LONG, types.int64) if kind.signed else ("K", LONG, types.uint64)
    if isinstance(kind, types.Float):
        return "d", DOUBLE, types.float64
    raise SystemExit(f"An entry point takes arrays, numbers and tuples of them, not {kind}")


def _form(kind: Any) -> str:
    if isinstance(kind, types.BaseTuple):
        return f"({''.join(map(_form, kind))})"
    return "" if kind == types.none else _in_c(kind)[0]


def _leaves(kind: Any) -> list[Any]:
    is_tuple = isinstance(kind, types.BaseTuple)
    return [leaf for part in kind for leaf in _leaves(part)] if is_tuple else [kind]


def _call(builder: Any, name: str, returns: Any, *fixed: Any, more: list[Any] | None = None) -> Any:
    """`more` is for a function that takes any number of arguments."""
    kind = ir.FunctionType(returns, [each.type for each in fixed], var_arg=more is not None)
    function = cgutils.get_or_insert_function(builder.module, kind, name)
    return builder.call(function, [*fixed, *(more or [])])


def _text(module: Any, text: str) -> Any:
    return CONTEXT.insert_const_string(module, text)


def _variable(module: Any, name: str, fields: list[Any]) -> Any:
    value = ir.Constant.literal_struct(fields)
    variable = ir.GlobalVariable(module, value.type, name)
    variable.initializer = value
    return variable.bitcast(POINTER)
