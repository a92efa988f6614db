"""A pair of equations is solved by determinants, and the result is put back into both."""

import re
from fractions import Fraction

from tests.problem_banks.shown import from_signed, holds, letters_in, value


def equations(shown):
    written = [*shown.formulas, *(graph.text for graph in shown.figure("graph"))]
    found = [each.removesuffix("dashed") for each in written if "=" in each]
    return list(dict.fromkeys(found))


def coefficients(equation, letters="xy"):
    """The a, b and c of ax + by = c."""
    left, right = equation.strip("$").split("=")
    at = [
        value(f"{left} - ({right})", **dict(zip(letters, point, strict=True)))
        for point in ((1, 0), (0, 1), (0, 0))
    ]
    return at[0] - at[2], at[1] - at[2], -at[2]


def solve(first, second):
    letters = sorted(letters_in(first) | letters_in(second))
    (a, b, c), (d, e, f) = coefficients(first, letters), coefficients(second, letters)
    values = (c * e - b * f) / (a * e - b * d), (a * f - c * d) / (a * e - b * d)
    found = dict(zip(letters, values, strict=True))
    assert holds(first, **found) and holds(second, **found)
    return found


def solution(shown):
    return solve(*equations(shown)[:2])


def both(shown):
    return ", ".join(f"{letter} = {number}" for letter, number in solution(shown).items())


def crossing(shown):
    return "({x}, {y})".format(**solution(shown))


def given(text):
    return {k: Fraction(n) for k, n in re.findall(r"(?:\$|, )([a-z]) = (-?\d+)(?=[$,])", text)}


def fits_all(shown, values):
    return all(holds(equation, **values) for equation in equations(shown))


def search(test):
    (found,) = (n for n in range(-99, 100) if test(n))
    return found


def unknown(shown, letter):
    """The value of one letter that makes the equation containing it true."""
    known = given(shown.text)
    equation = next(each for each in equations(shown) if letter in letters_in(each))
    return known | {letter: search(lambda n: holds(equation, **known, **{letter: n}))}


def combined(shown, first, second):
    """The coefficients of so many of the first equation and so many of the second."""
    rows = map(coefficients, equations(shown)[:2])
    return [first * a + second * b for a, b in zip(*rows, strict=True)]


def pair_where(test):
    """The only two positive whole numbers that pass, as x and y."""
    (found,) = ({"x": x, "y": y} for x in range(1, 100) for y in range(1, 100) if test(x, y))
    return found


def bills(shown):
    """Two bills, each written as a count, a count and a total."""
    a, b, c, d, e, f = shown.numbers[:6]
    return solve(f"{a}x + {b}y = {c}", f"{d}x + {e}y = {f}")


def sum_and_gap(shown):
    total, gap = map(int, shown.numbers)
    return pair_where(lambda x, y: (x + y, x - y) == (total, gap))


def heads_and_legs(shown):
    heads, legs = map(int, shown.numbers)
    return pair_where(lambda hens, sheep: (hens + sheep, 2 * hens + 4 * sheep) == (heads, legs))


def coins(shown):
    number, small, large, total = map(int, shown.numbers[:4])
    return pair_where(lambda x, y: (x + y, small * x + large * y) == (number, total))


def tickets(shown):
    adult, child, sold, taken = shown.numbers
    return solve(f"x + y = {sold}", f"{adult}x + {child}y = {taken}")


def ages(shown):
    times, years, total = map(int, shown.numbers)
    return pair_where(lambda x, y: y == times * x and (x + years) + (y + years) == total)


def bars(shown):
    rows = zip(shown.figure("cells"), shown.figure("above"), strict=True)
    return solve(*(f"{' + '.join(row.labels)} = {total.labels[0]}" for row, total in rows))


def count_solutions(shown):
    (a, b, c), (d, e, f) = map(coefficients, equations(shown))
    return (
        "One solution"
        if a * e != b * d
        else "No solutions"
        if b * f != c * e
        else "Infinitely many"
    )


def sides(shown):
    top, bottom, left, right = shown.formulas[:4]
    return solve(f"{top} = {bottom}", f"{left} = {right}")


SOLVERS = {
    "side": lambda shown: unknown(shown, "k")["k"],
    "partner": lambda shown: unknown(shown, "y")["y"],
    "try-both": lambda shown: (
        *(value(each.partition("=")[0], **given(shown.text)) for each in equations(shown)[2:]),
        "yes" if fits_all(shown, given(shown.text)) else "no",
    ),
    "choose": lambda shown: lambda choice: fits_all(shown, given(choice)),
    "both": both,
    "tick-equations": lambda shown: lambda choice: holds(choice, **given(shown.text)),
    "claim-snacks": lambda shown: value(equations(shown)[1].partition("=")[0], **given(shown.text)),
    "cross": crossing,
    "number-of": lambda shown: lambda choice: choice == count_solutions(shown),
    "gym-plans": lambda shown: solution(shown)["x"],
    "tables-meet": lambda shown: next(
        f"({x}, {a})"
        for x, a, b in zip(shown.signed[:4], shown.signed[4:8], shown.signed[8:], strict=True)
        if a == b
    ),
    "one-letter-graph": lambda shown: solution(shown)["x"],
    "replace-only": lambda shown: shown.formulas[1].replace("y", f"({shown.formulas[0][4:]})"),
    "ribbon-cut": lambda shown: solution(shown)["y"],
    "bars-compare": lambda shown: bars(shown)["x"],
    "added-up": lambda shown: combined(shown, 1, 1)[::2],
    "move-choice": lambda shown: (
        lambda choice: (
            not combined(shown, 1, {"Add": 1, "Subtract": -1}.get(choice.split()[0], 0))[1]
        )
    ),
    "tickets-gap": lambda shown: solution(shown)["y"],
    "slip-subtract": lambda shown: solution(shown)["y"],
    "scale-one": from_signed(lambda a, b, c, k: (k * a, k * b, k * c)),
    "factor-needed": lambda shown: search(lambda k: not combined(shown, k, -1)[1]),
    "factors-both": lambda shown: next(
        (i, j) for i in range(1, 10) for j in range(1, 10) if not combined(shown, i, -j)[1]
    ),
    "crates-mass": lambda shown: sum(solution(shown).values()),
    "write-bill": from_signed(lambda a, b, total: f"{total} = {b}y + {a}x"),
    "write-times": from_signed(lambda times: f"{times}x = y"),
    "write-choice": lambda shown: (
        lambda choice: all(holds(each, **tickets(shown)) for each in choice.split(" and "))
    ),
    "numbers-sum": lambda shown: sum_and_gap(shown)["x"],
    "bills": lambda shown: bills(shown)["x"],
    "farm-legs": lambda shown: heads_and_legs(shown)["y"],
    "coins-jar": from_signed(lambda _, a, b, total: f"{total} = {a}x + {b}y"),
    "ages-later": lambda shown: ages(shown)["x"],
    "rectangle-sides": lambda shown: "x = {x}, y = {y}".format(**sides(shown)),
}

FIRST_STEPS = {
    "both-graph": lambda shown: tuple(solution(shown).values()),
    "both-draw-second": lambda shown: (
        value(equations(shown)[1][4:], x=0),
        -coefficients(equations(shown)[1])[0],
    ),
    "both-multiple": lambda shown: (
        f"{value(equations(shown)[0][4:], x=1) + 1}x",
        solution(shown)["x"],
    ),
    "both-bracket": lambda shown: (
        equations(shown)[1].partition("=")[0].replace("y", f"({equations(shown)[0][4:]})"),
        solution(shown)["x"],
    ),
    "numbers-sum": from_signed(lambda total, gap: (f"y + x = {total}", f"x = y + {gap}")),
    "bills-same": lambda shown: (
        "{}x + {}y = {}".format(*shown.numbers[:3]),
        "{}x + {}y = {}".format(*shown.numbers[3:]),
        bills(shown)["y"],
    ),
    "coins-jar": lambda shown: (coins(shown)["y"],),
}

CASES = {
    "side": lambda shown: [unknown(shown, "k")],
    "partner": lambda shown: [unknown(shown, "y")],
    "try-both": lambda shown: [given(shown.text)],
    "choose-pair": lambda shown: [solution(shown)],
    "both": lambda shown: [solution(shown)],
    "cross": lambda shown: [solution(shown)],
    "one-letter-graph": lambda shown: [solution(shown)],
    "ribbon-cut": lambda shown: [solution(shown)],
    "bars-compare": lambda shown: [bars(shown)],
    "added-up": lambda shown: [solution(shown)],
    "move-choice": lambda shown: [solution(shown)],
    "tickets-gap": lambda shown: [solution(shown)],
    "slip-subtract": lambda shown: [solution(shown)],
    "crates-mass": lambda shown: [solution(shown)],
    "write-bill": lambda shown: [
        {"x": 1, "y": (shown.numbers[2] - shown.numbers[0]) / shown.numbers[1]}
    ],
    "write-times": lambda shown: [{"x": 2, "y": 2 * shown.numbers[0]}],
    "write-choice": lambda shown: [tickets(shown)],
    "numbers-sum": lambda shown: [sum_and_gap(shown)],
    "bills": lambda shown: [bills(shown)],
    "farm-legs": lambda shown: [heads_and_legs(shown)],
    "coins-jar": lambda shown: [coins(shown)],
    "ages-later": lambda shown: [ages(shown)],
    "rectangle-sides": lambda shown: [sides(shown)],
}
LESSON_CASES = {
    "checking a pair of values": [{"x": 4, "y": 3}, {"x": 5, "y": 1}],
    "solving with graphs": [{"x": 2, "y": 3}],
    "solving by substitution": [{"x": 4, "y": 11}],
    "solving by elimination": [{"x": 6, "y": 5}],
    "multiplying before eliminating": [{"x": 5, "y": 4}],
    "writing simultaneous equations": [{"x": 9, "y": 4}],
}
