from fractions import Fraction

from tests.problem_banks.shown import (
    alike,
    always_holds,
    from_numbers,
    holds,
    letters_in,
    root,
    value,
)
from tests.problem_banks.solvers.common import solve

MIDDLE_OF_SCALES = 240
STEPS = {"Subtract": "{} - {}", "Add": "{} + {}", "Multiply": "({}) * {}", "Divide": "({}) / {}"}
PHRASES = {
    "more than": "{1} + {0}",
    "less than": "{1} - {0}",
    "times": "{0} * {1}",
    "divided by": "{0} / {1}",
}


def given(formulas):
    """The values that formulas such as `x = 3` give to letters."""
    pairs = (formula.split(" = ") for formula in formulas if formula[1:4] == " = ")
    return {letter: value(number) for letter, number in pairs}


def expression(shown):
    return max((formula for formula in shown.formulas if "=" not in formula), key=len)


def same(shown):
    asked = expression(shown)
    return (lambda choice: alike(choice, asked)) if shown.choices else asked


def scales(shown):
    def weight(tag, axis):
        places = (float(shape.get(axis)) for shape in shown.drawn(tag))
        return sum(1 if place < MIDDLE_OF_SCALES else -1 for place in places)

    return Fraction(-weight("circle", "cx"), weight("rect", "x"))


def isolates(equation, step):
    verb, *words = step.split()
    amount = next(filter(str.isdigit, words))
    return alike(STEPS[verb].format(equation.strip("$").split("=")[0], amount), "x")


def means(phrase, formula):
    words = next(words for words in PHRASES if words in phrase)
    return alike(PHRASES[words].format(*phrase.replace("$", "").split(f" {words} ")), formula)


def first_that(test):
    """A story solved without algebra, by trying 1, 2, 3 and so on."""
    return lambda shown: next(n for n in range(1, 200) if test(n, *shown.numbers))


def equation_of(test):
    return lambda shown: lambda choice: root(choice) == first_that(test)(shown)


def same_solution(shown):
    return lambda choice: root(choice) == solve(shown)


def simpler_each_time(shown):
    assert len(set(map(root, shown.choices))) == 1
    return lambda line: (-line.count("x"), -line.count("+"), line.startswith("$x"))


SOLVERS = {
    "value": lambda shown: value(expression(shown), **given(shown.formulas)),
    "value-table": lambda s: tuple(value(s.formulas[0], **given([f])) for f in s.formulas[1:]),
    "check": lambda shown: holds(shown.formulas[1], **given(shown.formulas[:1])),
    "satisfied-all": lambda shown: lambda choice: holds(choice, **given(shown.formulas)),
    "balance": scales,
    "solve": solve,
    "undo-match": lambda shown: isolates,
    "same": same,
    "same-perimeter": lambda shown: " + ".join(shown.formulas),
    "same-match": lambda shown: alike,
    "identity": lambda shown: always_holds(shown.formulas[0]),
    "like-all": lambda shown: lambda term: letters_in(term) == {"x"} and "^" not in term,
    "working-two-step": lambda shown: (value(shown.formulas[1], x=solve(shown)), solve(shown)),
    "next-line": same_solution,
    "steps-both": simpler_each_time,
    "how-many-solutions": lambda shown: (
        lambda choice: (
            (choice == "None") == (solve(shown) is None and not always_holds(shown.formulas[0]))
        )
    ),
    "write-less-than": from_numbers(lambda shorter: f"x - {shorter}"),
    "write-packs": from_numbers(lambda each, loose: f"n * {each} + {loose}"),
    "write-add-then-multiply": from_numbers(lambda added, times: f"(y + {added}) * {times}"),
    "write-candle": from_numbers(lambda height, burnt: f"{height} - t * {burnt}"),
    "model-number": equation_of(lambda n, times, less, result: n * times - less == result),
    "model-ferry": equation_of(lambda n, van, each, fare: van + each * n == fare),
    "model-ratio": lambda shown: lambda choice: holds(choice, a=7, c=7 * shown.numbers[0]),
    "parts-taxi": from_numbers(lambda start, rate: f"{start} + k * {rate}"),
    "phrases-match": lambda shown: means,
    "story-savings": first_that(lambda n, start, weekly, end: start + n * weekly == end),
    "story-consecutive": first_that(lambda n, total: sum(range(n, n + 3)) == total),
    "story-plants": first_that(lambda n, a, rate_a, b, rate_b: a + n * rate_a == b + n * rate_b),
    "story-rectangle": first_that(lambda n, longer, around: 2 * n + 2 * (n + longer) == around),
}
