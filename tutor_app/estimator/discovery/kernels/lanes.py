"""A vector of floats as a numba type, so that kernels use the processor's vector instructions.

LLVM's own vectoriser gives up on the short, branching loops of message passing. `lanes` views an
array's last axis as one value, with ordinary arithmetic; LLVM splits it to fit any processor.
"""

import math
import operator
from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import lower_builtin, models, register_model, type_callable
from numpy.typing import NDArray

from tutor_app.estimator.discovery.kernels.compiling import intrinsic

CACHE_LINE = 64


def aligned_zeros(shape: tuple[int, ...], dtype: type) -> NDArray:
    """Zeros that start on a cache line, so that no vector straddles two."""
    size = math.prod(shape) * np.dtype(dtype).itemsize
    spare = np.zeros(size + CACHE_LINE, np.uint8)
    skip = -spare.ctypes.data % CACHE_LINE
    return spare[skip : skip + size].view(dtype).reshape(shape)


class Lanes(types.Type):
    def __init__(self, element: types.Float, width: int) -> None:
        self.element, self.width = element, width
        super().__init__(f"Lanes({element}, {width})")


@register_model(Lanes)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: Lanes) -> None:
        element = manager.lookup(kind.element).get_value_type()
        super().__init__(manager, kind, ir.VectorType(element, kind.width))


@intrinsic
def lanes(_: Any, array: Any, width: Any) -> Any:
    """A C-ordered array without its last axis, whose length must be that of the tuple `width`.

    The view owns nothing, so `array` must be an argument of the kernel.
    """
    if array.layout != "C":
        return None
    viewed = types.Array(Lanes(array.dtype, len(width)), array.ndim - 1, "C", aligned=False)

    def build(context: Any, builder: Any, _: Any, values: Any) -> Any:
        source = context.make_array(array)(context, builder, values[0])
        view = context.make_array(viewed)(context, builder)
        *strides, _ = cgutils.unpack_tuple(builder, source.strides)
        context.populate_array(
            view,
            data=builder.bitcast(source.data, view.data.type),
            shape=cgutils.unpack_tuple(builder, source.shape)[:-1],
            strides=strides,
            itemsize=array.dtype.bitwidth // 8 * len(width),
            meminfo=None,
        )
        return view._getvalue()

    return viewed(array, width), build


def _shuffled(builder: Any, vector: Any, order: list[int]) -> Any:
    mask = ir.Constant(ir.VectorType(ir.IntType(32), len(order)), order)
    return builder.shuffle_vector(vector, vector, mask)


def _broadcast(context: Any, builder: Any, value: Any, given: Any, wanted: Lanes) -> Any:
    if isinstance(given, Lanes):
        return value
    number = context.cast(builder, value, given, wanted.element)
    empty = ir.Constant(context.get_value_type(wanted), ir.Undefined)
    vector = builder.insert_element(empty, number, ir.IntType(32)(0))
    return _shuffled(builder, vector, [0] * wanted.width)


def _define(function: Callable, instruction: Callable[[Any, Any, Any], Any]) -> None:
    """Makes `function` work lane by lane, on two vectors or on a vector and a number."""

    def result_type(left: Any, right: Any) -> Lanes | None:
        return next((side for side in (left, right) if isinstance(side, Lanes)), None)

    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        left, right = (
            _broadcast(context, builder, value, given, signature.return_type)
            for value, given in zip(values, signature.args, strict=True)
        )
        return instruction(builder, left, right)

    type_callable(function)(lambda _: result_type)
    for sides in (Lanes, Lanes), (Lanes, types.Number), (types.Number, Lanes):
        lower_builtin(function, *sides)(build)


def _arithmetic(name: str) -> Callable[[Any, Any, Any], Any]:
    return lambda builder, left, right: getattr(builder, name)(left, right, flags=["contract"])


def _extreme(comparison: str) -> Callable[[Any, Any, Any], Any]:
    return lambda builder, left, right: builder.select(
        builder.fcmp_ordered(comparison, left, right), left, right
    )


def larger(left: Any, right: Any) -> Any:
    raise TypeError("only for kernels")


def smaller(left: Any, right: Any) -> Any:
    raise TypeError("only for kernels")


_define(larger, _extreme(">"))
_define(smaller, _extreme("<"))
for _name, _functions in {
    "fadd": (operator.add, operator.iadd),
    "fsub": (operator.sub, operator.isub),
    "fmul": (operator.mul, operator.imul),
    "fdiv": (operator.truediv, operator.itruediv),
}.items():
    for _function in _functions:
        _define(_function, _arithmetic(_name))


@intrinsic
def filled(_: Any, array: Any, number: Any) -> Any:
    """An element for the viewed `array`, with `number` in every lane."""

    def build(context: Any, builder: Any, _: Any, values: Any) -> Any:
        return _broadcast(context, builder, values[1], number, array.dtype)

    return array.dtype(array, number), build


@intrinsic(prefer_literal=True)
def flipped(_: Any, vector: Any, bit: Any) -> Any:
    """Lane i takes the value of lane `i ^ bit`, for a constant `bit`."""
    if not isinstance(bit, types.IntegerLiteral):
        return None
    order = [lane ^ bit.literal_value for lane in range(vector.width)]
    return vector(vector, bit), lambda _, builder, __, values: _shuffled(builder, values[0], order)


@intrinsic
def first_lane(_: Any, vector: Any) -> Any:
    def build(_: Any, builder: Any, __: Any, values: Any) -> Any:
        return builder.extract_element(values[0], ir.IntType(32)(0))

    return vector.element(vector), build
