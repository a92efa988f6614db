import re
from decimal import Decimal
from math import isqrt, prod

from tests.problem_banks.shown import from_numbers, holds, value
from tests.problem_banks.solvers.common import COMMON

SQUARES = [n * n for n in range(50)]


def only(found):
    (one,) = found
    return one


def side_of(size, dimensions=2):
    return only(n for n in range(50) if n**dimensions == size)


def split(number):
    """The first number and the index of standard form."""
    index = only(n for n in range(-20, 20) if 1 <= number * value(f"10^({-n})") < 10)
    return number * value(f"10^({-index})"), index


def written(number):
    first, index = split(number)
    return f"{Decimal(first.numerator) / first.denominator} x 10^{index}"


def longest(shown):
    return max(shown.formulas, key=len)


def missing_index(shown):
    return only(n for n in range(-9, 30) if holds(shown.formulas[0], x=n))


SOLVERS = COMMON | {
    "single": longest,
    "same": longest,
    "index": missing_index,
    "standard": lambda shown: written(value(shown.formulas[0])),
    "square-patio": from_numbers(lambda side: sum([side] * int(side))),
    "square-all": lambda shown: lambda choice: int(choice) in SQUARES,
    "cube-blocks": from_numbers(lambda edge: sum([edge * edge] * int(edge))),
    "square-next": lambda shown: next(n for n in SQUARES if n > shown.numbers[-1]),
    "square-hole": from_numbers(lambda card, hole: (card - hole) * (card + hole)),
    "square-two-added": from_numbers(
        lambda least, total: only(
            n for n in SQUARES if least < total - n < n and total - n in SQUARES
        )
    ),
    "root-lawn": from_numbers(lambda area: side_of(area)),
    "root-missing": from_numbers(lambda root: SQUARES[int(root)]),
    "root-box-edge": from_numbers(lambda volume: side_of(volume, 3)),
    "root-between": from_numbers(lambda n: (isqrt(int(n)), isqrt(int(n)) + 1)),
    "root-line": lambda shown: (
        lambda choice: abs(int(choice) ** 0.5 - shown.figure("point")[0].numbers[0]) < 0.01
    ),
    "root-fence": from_numbers(lambda area: 4 * side_of(area)),
    "parts-cube": from_numbers(lambda area: side_of(area)),
    "power-message": lambda shown: prod([shown.numbers[0]] * int(shown.numbers[-1])),
    "single-error": lambda shown: shown.formulas[0],
    "rules-memory": lambda shown: str(value(shown.formulas[0]) / value(shown.formulas[1])),
    "rules-two-bases": lambda shown: only(
        (a, b) for a in range(12) for b in range(12) if holds(shown.formulas[0], a=a, b=b)
    ),
    "rules-cube-volume": lambda shown: " * ".join(shown.formulas * 3),
    "rules-unsquare": lambda shown: only(
        (k, n)
        for k in range(12)
        for n in range(12)
        if value(shown.formulas[0], k=k, n=n, x=101) == value(shown.formulas[1], x=101)
    ),
    "rules-pattern": lambda shown: tuple(map(value, shown.formulas[-2:])),
    "standard-which": lambda shown: (
        lambda choice: bool(re.match(r"\$[1-9](\.\d+)? \\times 10\^", choice))
    ),
    "standard-million": from_numbers(lambda millions: written(millions * 1_000_000)),
    "standard-sand": lambda shown: written(value(shown.formulas[0]) / value(shown.formulas[1])),
}
FIRST_STEPS = {
    "parts-cube": from_numbers(lambda area: (area * side_of(area),)),
    "standard-large": from_numbers(lambda thousands: split(1000 * thousands)),
}
# Whatever is said with a letter must hold for all its values.
CASES = {"": lambda shown: [{}]}
