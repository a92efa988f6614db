"""Expressions are judged by their values, and roots and factors are found by trying numbers."""

from fractions import Fraction
from functools import cache

from tests.problem_banks.shown import alike, figure_lines, from_signed, holds, letters_in, value

TRIES = sorted({Fraction(n, d) for d in (1, 2, 3, 4, 5) for n in range(-15 * d, 15 * d + 1)})


def search(test, among=range(-200, 201)):
    (found,) = (n for n in among if test(n))
    return found


def longest(shown):
    return max(shown.formulas, key=len)


def equation(shown):
    return next(each for each in shown.formulas if "=" in each)


@cache
def roots(statement):
    (letter,) = letters_in(statement)
    return [n for n in TRIES if holds(statement, **{letter: n})]


def either(numbers):
    return " or ".join(f"x = {n}" for n in numbers)


def at(numbers):
    return [{"x": n} for n in numbers]


def coefficients(expression):
    """The a, b and c of ax² + bx + c."""
    left, middle, right = (value(expression, x=x) for x in (-1, 0, 1))
    return (left + right) / 2 - middle, (right - left) / 2, middle


def hidden(shown):
    """The number k that makes the two sides alike."""
    left, right = equation(shown).split("=")
    return search(
        lambda k: all(value(left, x=x, k=k) == value(right, x=x, k=k) for x in (2, 3, 7)),
        range(-40, 150),
    )


def number_pair(total, product):
    return [n for n in range(-20, 21) if n * (total - n) == product]


def curve(shown):
    """The right side of the equation in the words, or else in the figure."""
    written = [*shown.formulas, *(graph.text for graph in shown.figure("graph"))]
    return next(each for each in written if each.startswith("y = "))[4:]


def crossings(shown, height=0):
    return roots(f"{curve(shown)} = {height}")


def turning_point(shown):
    def height(x):
        return value(curve(shown), x=x)

    x = search(lambda x: height(x - 1) == height(x + 1), TRIES)
    return x, height(x)


def pair(x, y):
    return f"({x}, {y})"


def on_curve(*places):
    """The points of the curve at which these functions of the question point."""

    def cases(shown):
        across = [x for place in places for x in place(shown)]
        return [{"x": x, "y": value(curve(shown), x=x)} for x in across]

    return cases


def positive(test):
    return search(test, range(1, 200))


def width(shown):
    longer, area = shown.numbers[:2]
    return roots(f"x(x + {longer}) = {area}")


SOLVERS = {
    "expand": longest,
    "garden-area": from_signed(lambda a, b: f"(x + {a})(x + {b})"),
    "hidden": hidden,
    "meaning-pick": lambda shown: lambda choice: alike(choice, longest(shown)),
    "missed-part": lambda shown: f"{shown.formulas[0]} - ({shown.formulas[1]})",
    "photo-frame": from_signed(lambda border: f"({border} + x + {border})^2"),
    "mental-square": lambda shown: value(shown.formulas[0]),
    "finish-square": lambda shown: search(
        lambda k: min(value(shown.formulas[0], x=x, k=k) for x in range(-15, 1)) == 0, range(150)
    ),
    "pair-find": from_signed(lambda product, total: number_pair(total, product)),
    "factorise": longest,
    "side-length": lambda shown: f"({shown.formulas[0]})/({shown.formulas[1]})",
    "spot-squares": lambda shown: (
        lambda choice: (
            coefficients(choice) in {(p * p, 0, -q * q) for p in range(1, 12) for q in range(1, 12)}
        )
    ),
    "mental": lambda shown: value(shown.formulas[0]),
    "card-hole": from_signed(lambda hole: f"x^2 - {hole}^2"),
    "sum-from-squares": lambda shown: (
        2 * positive(lambda b: holds(equation(shown), a=b + shown.numbers[-1], b=b))
        + shown.numbers[-1]
    ),
    "solve": lambda shown: either(roots(equation(shown))),
    "patio-side": from_signed(lambda area: positive(lambda side: side * side == area)),
    "count-roots": lambda shown: (
        lambda said, word: (
            word
            == (
                "two"
                if holds(said.replace("=", "<"), x=0)
                else "one"
                if holds(said, x=0)
                else "none"
            )
        )
    ),
    "rounded-root": lambda shown: min(
        (Fraction(n, 10) for n in range(100)),
        key=lambda x: x if holds(equation(shown).replace("=", ">"), x=x + Fraction(1, 20)) else 99,
    ),
    "stone-drop": lambda shown: positive(
        lambda t: value(shown.formulas[0], t=t) == shown.numbers[-1]
    ),
    "only-root": lambda shown: search(lambda x: holds(equation(shown), x=x)),
    "equation-pick": lambda shown: lambda choice: all(holds(choice, x=x) for x in shown.signed),
    "pond-width": from_signed(lambda longer: f"x(x + {longer})"),
    "height": lambda shown: value(curve(shown), x=shown.signed[-1]),
    "table-curve": lambda shown: [value(curve(shown), x=x) for x in shown.signed[-3:]],
    "curve": lambda shown: either(crossings(shown)),
    "turn": lambda shown: pair(*turning_point(shown)),
    "cuts-upright": lambda shown: pair(0, value(curve(shown), x=0)),
    "shape-pick": lambda shown: (
        lambda choice: alike(figure_lines(choice, "graph")[0].text[4:], curve(shown))
    ),
    "ball-flight": lambda shown: max(crossings(shown, shown.numbers[0])),
    "mirror-partner": from_signed(
        lambda middle, x, y: pair(
            search(lambda other: other != x and (other - middle) ** 2 == (x - middle) ** 2), y
        )
    ),
}

FIRST_STEPS = {
    "factorise-plus": lambda shown: number_pair(*coefficients(longest(shown))[1:]),
    "factorise-mixed": lambda shown: number_pair(*coefficients(longest(shown))[1:]),
    "factorise-squares": lambda shown: roots(f"{longest(shown)} = 0")[1:],
    "solve-bracket": lambda shown: roots(equation(shown))[::-1],
    "solve-ready": lambda shown: roots(equation(shown))[::-1],
    "pond-width": lambda shown: width(shown)[1:],
    "turn-work-out": lambda shown: (*crossings(shown), turning_point(shown)[0]),
}

CASES = {
    "hidden": lambda shown: [{"k": hidden(shown), "x": 5}],
    "sum-from-squares": lambda shown: [
        {"a": b + shown.numbers[-1], "b": b}
        for b in range(40)
        if holds(equation(shown), a=b + shown.numbers[-1], b=b)
    ],
    "solve": lambda shown: at(roots(equation(shown))),
    "patio-side": lambda shown: at(roots(f"x^2 = {shown.numbers[0]}")),
    "stone-drop": lambda shown: [
        {"t": t} for t in roots(f"{shown.formulas[0]} = {shown.numbers[-1]}")
    ],
    "only-root": lambda shown: at(roots(equation(shown))),
    "equation-pick": lambda shown: at(shown.signed),
    "pond-width": lambda shown: at(width(shown)),
    "turn-work-out": lambda shown: [dict(zip("xy", turning_point(shown), strict=True))],
}
CASES |= {"height": on_curve(lambda shown: shown.signed[-1:]), "curve": on_curve(crossings)}
LESSON_CASES = {
    "solving with square roots": at([6, -6]),
    "solving by factorising": at([2, -7]),
    "graphs of quadratics": [{"x": -1, "y": 0}, {"x": 3, "y": 0}],
}
