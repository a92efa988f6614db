"""Real values of an expression at fixed points, with how far rounding may have moved each."""

import math
import operator
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from tutor_app.domain.algebra.exact import constant
from tutor_app.domain.dice import Dice
from tutor_app.domain.notation.tree import Node, Op, value_of

# The sizes of a variable at each point: small ones for arcsin x, large ones for |x - 50|.
_SMALL, _MIDDLE, _LARGE = (0.05, 0.95), (1.0, 4.0), (4.0, 15.0)
_POSITIVE = (*[_SMALL, _MIDDLE] * 3, _LARGE, _LARGE, (20.0, 60.0), (100.0, 900.0), (2e3, 9e4))
_NEGATIVE = (_SMALL, _LARGE, (100.0, 900.0))
# At these the signs spell a name in binary and then its complement, so any two letters meet
# with opposite signs, both ways round.
_BITS = 6
_MIXED = (_SMALL, _MIDDLE, _LARGE) * (2 * _BITS // 3)
_POINTS = (*_POSITIVE, *_NEGATIVE, *_MIXED)
_ROUNDING = 1e-15
_CANCELLED = 1e-13
_LARGEST = 1e150


class Samples(NamedTuple):
    values: list[float]  # NaN where the expression is undefined
    errors: list[float]  # relative; infinite where floating point could not follow


def _power(base: float, exponent: float) -> float:
    value = math.pow(base, exponent)
    if base and (abs(value) > _LARGEST or abs(value) < 1 / _LARGEST):
        raise OverflowError
    return value


def _odd_root(value: float, exponent: float) -> float:
    return math.copysign(_power(abs(value), exponent), value)


def _circular(function: Callable[[float], float]) -> Callable[[float], float]:
    """So that sin π is 0."""
    return lambda x: 0.0 if abs(value := function(x)) < _ROUNDING * abs(x) else value


_sin, _cos = _circular(math.sin), _circular(math.cos)
_FUNCTIONS: dict[str, Callable[..., float]] = {
    "sqrt": math.sqrt,
    "cbrt": math.cbrt,
    "root": lambda x, index: (_odd_root if index % 2 == 1 else _power)(x, 1 / index),
    "abs": abs,
    "exp": lambda x: _power(math.e, x),
    "ln": math.log,
    "log": lambda x, base=10: math.log(x, base),
    "sin": _sin,
    "cos": _cos,
    "tan": lambda x: _sin(x) / _cos(x),
    "sec": lambda x: 1 / _cos(x),
    "csc": lambda x: 1 / _sin(x),
    "cot": lambda x: _cos(x) / _sin(x),
    "arcsin": math.asin,
    "arccos": math.acos,
    "arctan": math.atan,
    "sinh": math.sinh,
    "cosh": math.cosh,
    "tanh": math.tanh,
    "factorial": lambda x: math.gamma(x + 1),
}


@lru_cache(maxsize=256)
def _variable(name: str) -> list[float]:
    if name in ("π", "e"):
        return [math.pi if name == "π" else math.e] * len(_POINTS)
    dice = Dice(crc32(name.encode()))
    code = [1 if sum(map(ord, name)) >> bit & 1 else -1 for bit in range(_BITS)]
    signs = [1] * len(_POSITIVE) + [-1] * len(_NEGATIVE) + code + [-sign for sign in code]
    return [
        sign * (low + (high - low) * dice.below(10**9) / 10**9)
        for sign, (low, high) in zip(signs, _POINTS, strict=True)
    ]


@lru_cache(maxsize=256)
def samples(tree: Node) -> Samples:
    errors = [0.0] * len(_POINTS)
    return Samples(_values(tree, errors, _variable, _CANCELLED), errors)


def values_at(
    tree: Node, name: str, points: list[float], others: dict[str, float], cancelled: float
) -> list[float]:
    """Where `name` takes each value in turn. A sum below `cancelled` times its terms is 0."""
    known = {"π": math.pi, "e": math.e, **others}

    def variable(letter: str) -> list[float]:
        return points if letter == name else [known[letter]] * len(points)

    return _values(tree, [0.0] * len(points), variable, cancelled)


def _values(
    node: Node, errors: list[float], variable: Callable[[str], list[float]], cancelled: float
) -> list[float]:
    if node.op is Op.NAME:
        return variable(node.text)
    if node.op is Op.NUMBER:
        return [float(value_of(node) if "/" in node.text else node.text)] * len(errors)
    args = [_values(arg, errors, variable, cancelled) for arg in node.args]
    match node.op:
        case Op.NEGATIVE:
            return [-value for value in args[0]]
        case Op.PRODUCT:
            return list(map(math.prod, zip(*args, strict=True)))
        case Op.SUM:
            return _sum(args, errors, cancelled)
        case Op.QUOTIENT:
            return _each(operator.truediv, args, errors)
        case Op.POWER:
            return _raised(node.args[1], args, errors)
        case Op.CALL:
            return _each(_FUNCTIONS[node.text], args, errors)
    return [math.nan] * len(errors)


def _raised(exponent: Node, args: list[list[float]], errors: list[float]) -> list[float]:
    """The cube root of -8 is -2, however it is written."""
    exact = constant(exponent) if exponent.op is not Op.NUMBER else None
    if exact is None or exact.denominator % 2 == 0:
        return _each(_power, args, errors)
    return _each(_odd_root if exact.numerator % 2 else lambda x, y: _power(abs(x), y), args, errors)


def _each(
    function: Callable[..., float], args: list[list[float]], errors: list[float]
) -> list[float]:
    values = []
    for point, given in enumerate(zip(*args, strict=True)):
        try:
            values.append(function(*given))
        except (ValueError, ZeroDivisionError):
            values.append(math.nan)
        except OverflowError:
            values.append(math.nan)
            errors[point] = math.inf
    return values


def _sum(args: list[list[float]], errors: list[float], cancelled: float) -> list[float]:
    values = []
    for point, terms in enumerate(zip(*args, strict=True)):
        total, size = sum(terms), sum(map(abs, terms))
        if abs(total) > cancelled * size:
            errors[point] += _ROUNDING * size / abs(total)
        else:
            if size > 1e6:  # what is left may be more than rounding
                errors[point] = math.inf
            if math.isfinite(total):
                total = 0.0
        values.append(total)
    return values
