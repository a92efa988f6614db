import re
from fractions import Fraction
from functools import cache

from tests.problem_banks.shown import (
    RELATION,
    figure_lines,
    from_numbers,
    holds,
    letters_in,
    same_solutions,
    value,
)

HALVES = [Fraction(n, 2) for n in range(-60, 291)]
SIGNS = {
    "<=": ("less than or equal", "or less", "at most", "no more than"),
    ">=": ("or more", "at least"),
    "<": ("less than", "under"),
    ">": ("greater than", "over"),
}
# Each story is known by a word, and takes its numbers in order.
STORIES = {
    "multiply": "n * {0} - {1} > {2}",
    "fair": "{2} >= {0} + r * {1}",
    "lift": "{0} >= {1} + n * {2}",
    "skateboard": "{2} <= {0} + n * {1}",
    "rectangle": "w + w + (w + {0}) + (w + {0}) < {1}",
    "pool": "n * {0} > {1} + n * {2}",
    "tests": "{2} <= ({0} + {1} + n) / 3",
    "party": "{2} >= {0} + n * {1}",
}


def numbers_in(text):
    return re.findall(r"-?\d+", text)


def sign_in(words):
    return next(sign for sign, phrases in SIGNS.items() if any(p in words for p in phrases))


def stated(shown):
    return next(formula for formula in shown.formulas if RELATION.search(formula))


def worded(shown):
    (letter,) = letters_in(shown.formulas[0])
    return f"{letter} {sign_in(shown.words)} {shown.signed[0]}"


def story(shown):
    return next(s for word, s in STORIES.items() if word in shown.words).format(*shown.numbers)


def drawn(text):
    (line,) = figure_lines(text, "ray") + figure_lines(text, "segment")
    signs = ["<" if end == "open" else "<=" for end in re.findall("open|closed", line.text)]
    if line.name == "segment":
        return f"{line.numbers[0]} {signs[0]} x {signs[1]} {line.numbers[1]}"
    sides = ("x", line.numbers[0]) if "left" in line.text else (line.numbers[0], "x")
    return f"{sides[0]} {signs[0]} {sides[1]}"


@cache
def halves_fitting(statement):
    (letter,) = letters_in(statement)
    return [x for x in HALVES if holds(statement, **{letter: x})]


def fitting(statement):
    return [x for x in halves_fitting(statement) if x % 1 == 0]


def solution(*statements):
    """The range that fits them all, found by trying every half. Its ends must be whole."""
    (letter,) = letters_in(statements[0])
    low, *_, high = sorted(set(HALVES).intersection(*map(halves_fitting, statements)))
    above = f"{low // 1} {'<' if low % 1 else '<='} " * (low > HALVES[0])
    below = f" {'<' if high % 1 else '<='} {-(-high // 1)}" * (high < HALVES[-1])
    return f"{above}{letter}{below}"


def solve(shown):
    return solution(stated(shown))


def rounds_to(shown):
    rounded, nearest = shown.numbers[:2]
    whole = [n for n in range(200) if (n + nearest / 2) // nearest * nearest == rounded]
    return f"{whole[0]} <= x < {whole[-1] + 1}"


def about(*statements):
    """A test that a line of working has the solutions of one of these."""

    return lambda said: halves_fitting(said) in map(halves_fitting, statements)


def best_whole(shown):
    return fitting(story(shown))[-1 if "greatest" in shown.words else 0]


SOLVERS = {
    "words": worded,
    "fit": lambda shown: lambda choice: holds(stated(shown), x=value(choice)),
    "largest": lambda shown: fitting(stated(shown))[-1],
    "smallest": lambda shown: fitting(stated(shown))[0],
    "list": lambda shown: ", ".join(map(str, fitting(stated(shown)))),
    "line": lambda shown: drawn(shown.question),
    "pick": lambda shown: lambda choice: same_solutions(drawn(choice), stated(shown)),
    "solve": solve,
    "model": story,
    "story": best_whole,
    "compare-negatives": lambda shown: holds,
    "signs-match": lambda shown: (
        lambda words, said: same_solutions(
            f"x {sign_in(words)} {numbers_in(words)[0]}", said.strip("$")
        )
    ),
    "swap-sides": lambda shown: lambda choice: same_solutions(choice, stated(shown)),
    "count-positive": lambda shown: sum(holds(stated(shown), n=n) for n in range(1, 21)),
    "shown-all": lambda shown: lambda choice: holds(drawn(shown.question), x=value(choice)),
    "shown-largest": lambda shown: fitting(drawn(shown.question))[-1],
    "line-freezer": lambda shown: drawn(shown.question).replace("x", "t"),
    "scaled-numbers": lambda shown: holds,
    "count-between": lambda shown: len(fitting(stated(shown))),
    "between-words": from_numbers(lambda low, high: f"{high} > t >= {low}"),
    "join-two": lambda shown: solution(*shown.formulas[1:]),
    "rounded-length": rounds_to,
    "limits-match": lambda shown: (
        lambda words, said: same_solutions(
            f"x {sign_in(words)} {numbers_in(words)[0]}", said.strip("$")
        )
    ),
    "model-rectangle": lambda shown: solution(story(shown)),
    "parts-party": story,
}
FIRST_STEPS = {
    "count-positive": lambda shown: (sum(not holds(stated(shown), n=n) for n in range(1, 21)),),
    "line-open-right": lambda shown: shown.figure("ray")[0].numbers,
    "line-halves": lambda shown: shown.figure("ray")[0].numbers,
    "model-fair": from_numbers(lambda entry, ride: (f"{entry} + r * {ride}",)),
    "parts-party": lambda shown: fitting(story(shown))[-1:],
}
CASES = {
    "": lambda shown: lambda said: about(stated(shown))(said),
    "words": lambda shown: about(worded(shown)),
    "line": lambda shown: about(drawn(shown.question)),
    "model": lambda shown: about(story(shown)),
    "story": lambda shown: about(story(shown)),
    "between-words": lambda shown: about("{} <= t < {}".format(*shown.numbers)),
    "join-two": lambda shown: about(*shown.formulas[1:], solution(*shown.formulas[1:])),
    "rounded-length": lambda shown: about(rounds_to(shown)),
    "parts-party": lambda shown: about(story(shown)),
}
LESSON_CASES = {
    "inequality signs": about("x > -13"),
    "inequalities on a number line": about("x >= -2", "x < 3"),
    "solving inequalities": about("4x - 7 <= 45"),
    "reversing an inequality": about("7 - 3x > 46"),
    "double inequalities": about("-3 < 2x + 1 <= 7"),
    "writing inequalities": about("6n + 4 <= 85"),
}
