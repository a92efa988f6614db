"""Percentages. Changes and original amounts are found by trial, not by the method taught."""

from fractions import Fraction

from tests.problem_banks.shown import from_numbers, value
from tests.problem_banks.solvers.common import COMMON


def of(rate, amount):
    return Fraction(amount, 100) * rate


def up(amount, rate):
    return amount + of(rate, amount)


def down(amount, rate):
    return amount - of(rate, amount)


def rate_that(fits):
    """The one percentage, in halves, that fits."""
    (halves,) = (n for n in range(801) if fits(Fraction(n, 2)))
    return f"{halves / 2:g}%"


def share(part, whole):
    return rate_that(lambda rate: of(rate, whole) == part)


def rise(old, new):
    return rate_that(lambda rate: up(old, rate) == new)


def fall(old, new):
    return rate_that(lambda rate: down(old, rate) == new)


def amount_that(fits):
    return next(n for n in map(Fraction, range(1, 20_000)) if fits(n))


def shaded(shown):
    return share(*shown.figure("bar")[0].numbers)


def label(shown, name):
    return value(shown.figure(name)[0].labels[0].split()[0])


def percent(shown):
    return shown.figure("percent")[0].numbers[0]


def lowest_terms(number):
    return f"{number.numerator}/{number.denominator}"


SOLVERS = COMMON | {
    "out-of-hundred": from_numbers(lambda whole, part: share(part, whole)),
    "bar": shaded,
    "rest": lambda shown: rate_that(lambda rest: rest + sum(shown.numbers) == 100),
    "download": lambda shown: share(shown.figure("point")[0].numbers[0], 100),
    "every-hundred": from_numbers(of),
    "nearly": from_numbers(
        lambda rate: (
            lambda choice: (
                ("a quarter", "half", "three quarters", "almost full")[round(rate / 25) - 1]
                in choice
            )
        )
    ),
    "over-whole": lambda shown: share(
        sum(bar.numbers[0] for bar in shown.figure("bar")), shown.figure("bar")[0].numbers[1]
    ),
    "equal-rest": from_numbers(
        lambda winner, others: rate_that(lambda each: winner + others * each == 100)
    ),
    "decimal": from_numbers(lambda rate: of(rate, 1)),
    "percent": from_numbers(lambda n: share(n, 1)),
    "simplest": from_numbers(lambda rate: lowest_terms(rate / 100)),
    "of": from_numbers(of),
    "bar-amount": from_numbers(lambda amount, rate: of(rate, amount)),
    "pick-multiplier": from_numbers(lambda rate, n: lambda choice: value(choice) == of(rate, n)),
    "left-to-read": from_numbers(lambda rate, pages: down(pages, rate)),
    "from-another": from_numbers(
        lambda rate, part, other: of(other, amount_that(lambda n: of(rate, n) == part))
    ),
    "club": from_numbers(lambda members, rate: of(rate, members)),
    "part": from_numbers(share),
    "whole": from_numbers(lambda rate, part: amount_that(lambda n: of(rate, n) == part)),
    "whole-hundreds": from_numbers(lambda seats, empty: share(empty, seats)),
    "bar-saved": lambda shown: share(label(shown, "below"), label(shown, "above")),
    "beads": from_numbers(lambda red, blue: share(red, red + blue)),
    "not-absent": from_numbers(lambda pupils, away: share(pupils - away, pupils)),
    "units": from_numbers(lambda centimetres, metres: share(centimetres / 100, metres)),
    "better-mark": from_numbers(lambda a, b, c, d: share(max(a / b, c / d), 1)),
    "hour": from_numbers(lambda minutes: share(minutes, 60)),
    "rounded-shots": from_numbers(
        lambda part, whole: (
            f"{min(range(100, -1, -1), key=lambda rate: abs(of(rate, whole) - part))}%"
        )
    ),
    "increase": from_numbers(up),
    "decrease": from_numbers(down),
    "multiplier-up": from_numbers(lambda rate: up(1, rate)),
    "multiplier-down": from_numbers(lambda rate: down(1, rate)),
    "read-multiplier": from_numbers(lambda multiplier: fall(1, multiplier)),
    "better-offer": from_numbers(lambda price, rate, off: min(down(price, rate), price - off)),
    "up-then-down": from_numbers(lambda price, first, second: down(up(price, first), second)),
    "given-change": from_numbers(lambda old, change: rise(old, old + change)),
    "rise": from_numbers(rise),
    "fall": from_numbers(fall),
    "bars-before-after": lambda shown: rise(*(bar.numbers[1] for bar in shown.figure("bar"))),
    "pick-calculation": from_numbers(lambda old, new: lambda choice: up(old, value(choice)) == new),
    "loss-car": from_numbers(lambda new, old: fall(old, new)),
    "rise-units": from_numbers(lambda pence, pounds: rise(pence / 100, pounds)),
    "there-and-back": from_numbers(lambda old, new: fall(old, new)),
    "two-rises": from_numbers(lambda first, second: rise(1, up(up(1, first), second))),
    "bar-whole": lambda shown: amount_that(
        lambda n: of(percent(shown), n) == label(shown, "below")
    ),
    "percent-paid": from_numbers(lambda rate: share(up(1, rate), 1)),
    "before": from_numbers(lambda rate, new: amount_that(lambda n: down(n, rate) == new)),
    "grown": from_numbers(lambda rate, new: amount_that(lambda n: up(n, rate) == new)),
    "pick-reverse": from_numbers(lambda rate, new: lambda choice: down(value(choice), rate) == new),
    "tax-part": from_numbers(lambda bill, rate: bill - amount_that(lambda n: up(n, rate) == bill)),
    "two-cuts": from_numbers(
        lambda first, second, new: amount_that(lambda n: down(down(n, first), second) == new)
    ),
}

FIRST_STEPS = {
    "bar-parts": from_numbers(lambda parts: (share(1, parts),)),
    "rest-travel": from_numbers(lambda a, b: (f"{a + b}%",)),
    "club": from_numbers(lambda members, rate, swim: (of(swim, of(rate, members)),)),
    "part-simplify": from_numbers(lambda part, whole: (lowest_terms(part / whole),)),
    "there-and-back": from_numbers(lambda old, new: (rise(new, old),)),
    "increase-ten": from_numbers(lambda amount, rate: (of(rate, amount),)),
    "decrease-sale": from_numbers(lambda price, rate: (of(rate, price),)),
    "before-sale": from_numbers(lambda rate: (share(down(1, rate), 1),)),
}
