"""Decimals, worked as exact fractions."""

import re
from fractions import Fraction
from itertools import permutations
from math import floor

from tests.problem_banks.shown import from_numbers, holds, value
from tests.problem_banks.solvers.common import COMMON

TENTH, HUNDREDTH, THOUSANDTH = (Fraction(1, 10**places) for places in (1, 2, 3))


def marked(shown):
    return shown.figure("point")[0].numbers[0]


def shaded(shown):
    return sum(bar.numbers[0] / bar.numbers[1] for bar in shown.figure("bar"))


def nearest(number, unit):
    """The closer neighbour; of two as close, the higher."""
    low = floor(number / unit) * unit
    return min((low + unit, low), key=lambda each: abs(each - number))


def worth(shown):
    digit, number = re.findall(r"[\d.]*\d", shown.text)
    return value(re.sub(rf"[^.{digit}]", "0", number))


def last_formula(shown):
    return value(shown.formulas[-1])


def lowest_terms(number):
    return f"{number.numerator}/{number.denominator}"


SOLVERS = COMMON | {
    "bar-tenths": shaded,
    "line": marked,
    "digit-worth": worth,
    "build-places": from_numbers(lambda ones, hundredths: ones + hundredths * HUNDREDTH),
    "pounds": from_numbers(lambda pounds, pence: (100 * pounds + pence) / 100),
    "count-on": from_numbers(lambda step, a, b, c: a + 3 * step),
    "many-tenths": from_numbers(lambda n: n * TENTH),
    "how-many-hundredths": from_numbers(lambda n: n / HUNDREDTH),
    "greater": lambda shown: max(shown.numbers),
    "smaller": lambda shown: min(shown.numbers),
    "true-comparison": lambda shown: holds,
    "between": from_numbers(lambda low, high: lambda choice: low < value(choice) < high),
    "halfway": from_numbers(lambda a, b: (a + b) / 2),
    "digit-cards": from_numbers(
        lambda x, y, z, limit: min(
            n for a, b, c in permutations((x, y, z)) if (n := a + b / 10 + c / 100) > limit
        )
    ),
    "whole": from_numbers(lambda n: nearest(n, 1)),
    "tenth": from_numbers(lambda n: nearest(n, TENTH)),
    "hundredth": from_numbers(lambda n: nearest(n, HUNDREDTH)),
    "tenth-carry": lambda shown: nearest(shown.numbers[1], TENTH),
    "rounds-to": from_numbers(lambda n: lambda choice: nearest(value(choice), TENTH) == n),
    "estimate": from_numbers(lambda a, b: nearest(a, 1) * nearest(b, 1)),
    "least-length": from_numbers(
        lambda n: min(
            k * THOUSANDTH
            for k in range(int(n * 1000) - 200, int(n * 1000))
            if nearest(k * THOUSANDTH, TENTH) == n
        )
    ),
    "jump-gap": lambda shown: (
        shown.figure("jump")[0].numbers[1] - shown.figure("jump")[0].numbers[0]
    ),
    "total-walk": lambda shown: sum(shown.numbers),
    "plank": from_numbers(lambda whole, a, b: whole - (a + b)),
    "kilograms": from_numbers(lambda each, kilograms: each * kilograms),
    "metres": from_numbers(lambda each, length: length / each),
    "sheets": from_numbers(lambda cards, height, fewer: height / cards * fewer),
    "think-of": from_numbers(lambda old, result, new: result * old / new),
    "bar-lots": lambda shown: sum([shown.numbers[0]] * int(shown.figure("bar")[0].numbers[1])),
    "use-fact": last_formula,
    "bigger-or-smaller": from_numbers(lambda n: lambda choice: value(choice) < n),
    "fabric": from_numbers(lambda length, price: length * price),
    "bar-share": lambda shown: shown.numbers[0] / shown.figure("bar")[0].numbers[1],
    "how-many-fit": from_numbers(
        lambda step, start, end: len([n for n in range(100) if start + n * step < end])
    ),
    "cups": from_numbers(lambda jug, cup: floor(jug / cup)),
    "box-divisor": from_numbers(lambda whole, result: whole / result),
    "simplest": from_numbers(lambda n: lowest_terms(n)),
    "line-quarters": marked,
    "recurring": from_numbers(lambda n: nearest(n, HUNDREDTH)),
    "hours": from_numbers(lambda hours, minutes: (60 * hours + minutes) / 60),
}

FIRST_STEPS = {
    "build-places": from_numbers(lambda ones, hundredths: (hundredths * HUNDREDTH,)),
    "many-tenths": from_numbers(lambda n: (n // 10,)),
    "greater-jump": from_numbers(lambda a, b: (b % 1 * 100,)),
    "halfway": from_numbers(lambda a, b: ((b - a) * 100,)),
    "tenth-up": from_numbers(lambda n: (n * 100 % 10,)),
    "hundredth-up": from_numbers(lambda n: (n * 1000 % 10,)),
    "calculate-unequal": from_numbers(lambda a: (a * 100,)),
    "fabric": from_numbers(lambda length, price, note: (note - length * price,)),
    "simplest-hundredths": from_numbers(lambda n: (n * 100,)),
}
