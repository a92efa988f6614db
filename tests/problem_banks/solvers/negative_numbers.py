"""Negative numbers. Unknowns are found by trying every whole number."""

from itertools import combinations
from math import prod

from tests.problem_banks.shown import from_numbers, from_signed, holds, value
from tests.problem_banks.solvers.common import COMMON, calculate

WHOLE = range(-200, 201)


def only(fits):
    (found,) = filter(fits, WHOLE)
    return found


def marked(shown):
    return [point.numbers[0] for point in shown.figure("point")]


def jumped(shown):
    start, end = shown.figure("jump")[0].numbers
    return only(lambda change: start + change == end)


def true_choice(_):
    return holds


def last_formula(shown):
    return value(shown.formulas[-1])


SOLVERS = COMMON | {
    "read": lambda shown: marked(shown)[0],
    "smaller": lambda shown: min(shown.signed),
    "depth": from_numbers(lambda zero, gull, down: zero - down),
    "coldest": lambda shown: min(shown.signed),
    "true": true_choice,
    "greatest-below": from_signed(lambda limit: max(n for n in WHOLE if n < limit)),
    "between": from_signed(lambda low, high: lambda choice: low < value(choice) < high),
    "count-between": from_signed(lambda low, high: sum(low < n < high for n in WHOLE)),
    "fall": from_numbers(lambda start, fall: only(lambda end: end + fall == start)),
    "jump-length": jumped,
    "submarine": from_signed(lambda start, rise: only(lambda end: end - rise == start)),
    "warmer": from_signed(lambda cold, warm: len(range(int(cold), int(warm)))),
    "count-back": from_numbers(lambda a, b, c: (c + b - a, c + c - a)),
    "dawn": from_numbers(lambda rise, noon: only(lambda dawn: dawn + rise == noon)),
    "account": from_numbers(lambda held, bill: held - bill),
    "jump-added": jumped,
    "counters": from_signed(
        lambda yellow, red, yellows, reds: sum([yellow] * int(yellows) + [red] * int(reds))
    ),
    "quiz-total": lambda shown: sum(shown.signed),
    "third-card": from_signed(lambda total, a, b: only(lambda card: a + b + card == total)),
    "pattern": lambda shown: tuple(map(value, shown.formulas[-2:])),
    "take-from": from_signed(lambda taken, start: only(lambda left: left + taken == start)),
    "penalty": from_signed(lambda total, card: only(lambda rest: rest + card == total)),
    "range": from_signed(lambda high, low: len(range(int(low), int(high)))),
    "points-apart": lambda shown: marked(shown)[0] - marked(shown)[1],
    "equal-jumps": from_signed(lambda step, count: sum([step] * int(count))),
    "wrong-answers": from_signed(lambda score, count: sum([score] * int(count))),
    "negative-products": lambda shown: lambda choice: value(choice) < 0,
    "square": from_signed(lambda n: n**2),
    "greatest-product": lambda shown: max(map(prod, combinations(shown.signed, 2))),
    "sum-and-product": from_signed(
        lambda product, total: min(n for n in WHOLE if n * (total - n) == product)
    ),
    "use-fact": last_formula,
    "cooling": from_signed(lambda change, hours: only(lambda each: each * hours == change)),
    "box-divisor": from_signed(lambda whole, result: only(lambda n: n and whole / n == result)),
    "think-of": from_signed(lambda divisor, result: divisor * result),
    "mean": lambda shown: only(lambda mean: sum(n - mean for n in shown.signed) == 0),
    "first-step": lambda shown: lambda choice: "times" in choice,
    "quiz-marks": from_signed(lambda right, wrong, a, b: sum([right] * int(a) + [wrong] * int(b))),
    "correct-pupil": calculate,
    "place-brackets": lambda shown: lambda choice: value(choice) == shown.signed[0],
    "fahrenheit": from_signed(lambda times, share, extra, celsius: celsius * times / share + extra),
}

FIRST_STEPS = {
    "coldest": lambda shown: (sum(n < 0 for n in shown.signed),),
    "warmer": from_signed(lambda cold: (-cold,)),
    "account": from_numbers(
        lambda held, bill, target: (only(lambda paid: held - bill + paid == target),)
    ),
    "calculate-add-past-zero": lambda shown: (shown.numbers[1],),
    "calculate-take-stay-below": lambda shown: (shown.numbers[1],),
}
