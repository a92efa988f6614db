"""Counters in an int64 array that kernels on several threads share.

They let threads meet at every problem without returning to Python. On two idle cores, a sweep of
`benchmarks.patent_sweep` takes a third less time than when a thread pool hands out each problem.
"""

from typing import Any

from numba import types

from tutor_app.estimator.discovery.kernels.compiling import intrinsic


def _address(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    array = context.make_array(signature.args[0])(context, builder, values[0])
    return builder.gep(array.data, [values[1]])


@intrinsic
def read(_: Any, counters: Any, index: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.load_atomic(_address(context, builder, signature, values), "seq_cst", 8)

    return types.int64(counters, types.intp), build


@intrinsic
def count_one(_: Any, counters: Any, index: Any) -> Any:
    """Adds one, and gives the new count."""

    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        one = context.get_constant(types.int64, 1)
        address = _address(context, builder, signature, values)
        return builder.add(builder.atomic_rmw("add", address, one, "seq_cst"), one)

    return types.int64(counters, types.intp), build


@intrinsic
def claim(_: Any, counters: Any, index: Any, expected: Any) -> Any:
    """Adds one if the count is still `expected`, and says whether it was."""

    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        following = builder.add(values[2], context.get_constant(types.int64, 1))
        address = _address(context, builder, signature, values)
        return builder.extract_value(builder.cmpxchg(address, values[2], following, "seq_cst"), 1)

    return types.boolean(counters, types.intp, types.int64), build
