import re
from fractions import Fraction
from math import gcd

from tests.problem_banks.shown import alike, from_numbers, holds, value

LETTER = r"(?<![\\a-z])[a-zA-Z]+"
STEPS = {"square": "({})^2", "multiply": "({}) * {}", "add": "({}) + {}"}


def longest(shown):
    return max(shown.formulas, key=len)


def formula(shown):
    return next(each for each in shown.formulas if "=" in each)


def letters(tex):
    return list(dict.fromkeys("".join(re.findall(LETTER, tex))))


def describes(words, expression):
    built = "n"
    for step in words.split(", then "):
        built = STEPS[step.split()[0]].format(built, *re.findall(r"\d+", step))
    return alike(built, expression)


def completed(equation, known):
    """The known values, with the one that is missing from an equation that is linear in it."""
    (missing,) = set(letters(equation)) - set(known)
    gap = "{} - ({})".format(*equation.split("="))
    at_0, at_1 = (value(gap, **known, **{missing: n}) for n in (0, 1))
    return known | {missing: at_0 / (at_0 - at_1)}


def values(shown):
    equation, *given = (each for each in shown.formulas if "=" in each)
    return completed(equation, {each[0]: value(each[4:]) for each in given})


def sample(shown):
    """Some values that fit the formula."""
    others = letters(formula(shown))[1:]
    return [completed(formula(shown), {x: Fraction(101 + 6 * n, 7) for n, x in enumerate(others)})]


def rearranged(shown, below=False):
    """From the gap between the sides at two values of the subject, without undoing anything."""
    subject = re.search(r"[Mm]ake \$(\w)\$", shown.text)[1]
    gap = "({}) - ({})".format(*formula(shown).split("="))
    at_1, at_2 = (re.sub(LETTER, lambda m, n=n: m[0].replace(subject, f"({n})"), gap) for n in "12")
    step = f"({at_1}) / (({at_1}) - ({at_2}))"
    return f"{subject} = 1 / (1 - {step} / 2)" if below else f"{subject} = 1 + {step}"


def filling(shown):
    """The term for a box that is a factor of the left side."""
    left, right = shown.formulas[0].replace(r"\square", "1").split("=")
    return f"({right}) / ({left})"


SOLVERS = {
    "same": longest,
    "factor": longest,
    "formula": lambda shown: list(values(shown).values())[-1],
    "product": lambda shown: " * ".join(shown.formulas),
    "quotient": lambda shown: "({}) / ({})".format(*shown.formulas),
    "fill": filling,
    "subject": rearranged,
    "write-older": from_numbers(lambda older: f"{older} + y"),
    "write-boxes": from_numbers(lambda each: " + ".join("b" * int(each))),
    "write-bar": lambda shown: " + ".join(shown.figure("cells")[0].labels),
    "write-share": from_numbers(lambda people: f"(1/{people})p"),
    "write-change": from_numbers(lambda books, note: f"{note}" + " - n" * int(books)),
    "write-two-prices": from_numbers(lambda adult, child: f"y * {child} + x * {adult}"),
    "write-subtract-then-divide": from_numbers(lambda less, by: f"n/{by} - {less / by}"),
    "write-match": lambda shown: describes,
    "write-minutes": from_numbers(lambda minutes: f"{minutes} + h * 60"),
    "write-three-shelves": from_numbers(lambda fewer, times: f"n + (n - {fewer}) * (1 + {times})"),
    "same-match-terms": lambda shown: alike,
    "rooms-area": from_numbers(lambda a, b, c, twice, d: f"{a}(x + {b}) + {c}({twice}x - {d})"),
    "unknown-multipliers": lambda shown: next(
        (a, b)
        for a in range(10)
        for b in range(10)
        if all(
            value(shown.formulas[1], a=a, b=b, x=x) == value(shown.formulas[2], x=x) for x in (0, 1)
        )
    ),
    "complete-bracket": lambda shown: next(
        n for n in range(99) if holds(shown.formulas[0], x=n, y=7)
    ),
    "subject-below": lambda shown: rearranged(shown, below=True),
    "parts-hire": rearranged,
}
FIRST_STEPS = {
    "write-change": from_numbers(lambda books: (f"n * {books}",)),
    "write-subtract-then-divide": from_numbers(lambda less: (f"n - {less}",)),
    "factor-highest": from_numbers(lambda a, b: (gcd(int(a), int(b)),)),
    "subject-two-step": from_numbers(lambda times, less: (f"{less} + y",)),
    "subject-fraction": from_numbers(lambda by, more: (f"m - {more}",)),
    "parts-hire": from_numbers(
        lambda hourly, fixed, money: (next(h for h in range(99) if hourly * h + fixed == money),)
    ),
}
CASES = {
    "": lambda shown: [{}],
    "formula": lambda shown: [values(shown)],
    "subject": sample,
    "parts-hire": sample,
}
LESSON_CASES = {
    "using formulas": [{"t": 3, "h": 75}],
    "rearranging formulas": [{"x": 5, "y": 59}],
}
