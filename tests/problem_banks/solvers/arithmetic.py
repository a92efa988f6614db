import math

from tests.problem_banks.shown import from_numbers, value
from tests.problem_banks.solvers.common import COMMON, calculate, in_order_of

BLOCK_SIDE = 9


def rounded(number, unit):
    """The nearest multiple, found by search; the higher of two that are equally near."""
    return min(range(0, int(number) + 2 * unit, unit), key=lambda m: (abs(m - number), -m))


def digit(number, place):
    return int(str(number)[-1 - place])


def blocks(shown):
    areas = (int(block.get("width")) * int(block.get("height")) for block in shown.drawn("rect"))
    return sum(areas) // BLOCK_SIDE**2


def worth(figure, number):
    assert str(number).count(str(figure)) == 1
    return figure * 10 ** str(number)[::-1].index(str(figure))


def parts_of_a_sum(a, b):
    ones = digit(a, 0) + digit(b, 0)
    return a + b - ones, ones, a + b


def multiples(shown):
    return lambda choice: value(choice) % shown.numbers[0] == 0


def valued(solve):
    """The choice whose value `solve` gives."""
    return lambda shown: lambda choice: value(choice) == from_numbers(solve)(shown)


SOLVERS = COMMON | {
    "blocks": blocks,
    "sum-of-parts": calculate,
    "digit-value": from_numbers(worth),
    "digits-named": from_numbers(lambda number: (digit(number, 1), digit(number, 3))),
    "build-number": from_numbers(lambda thousands, tens, ones: int(f"{thousands}0{tens}{ones}")),
    "times-hundred": calculate,
    "more-than": COMMON["add"],
    "how-many-tens": from_numbers(lambda strip, stamps: stamps / strip),
    "array-counters": lambda shown: len(shown.parts),
    "multiples-all": multiples,
    "divisible-all": multiples,
    "add-steps": from_numbers(parts_of_a_sum),
    "add-three-legs": lambda shown: sum(shown.numbers),
    "regroup-steps": from_numbers(lambda a, b, again, ones: ((again - ones) / 10, a - b)),
    "round": from_numbers(lambda number, unit: rounded(number, int(unit))),
    "round-three-ways": from_numbers(lambda n: tuple(rounded(n, u) for u in (10, 100, 1000))),
    "rounds-to-all": lambda shown: lambda choice: rounded(value(choice), 100) == shown.numbers[0],
    "multiply-steps": lambda shown: (*map(value, shown.formulas), math.prod(shown.numbers[:2])),
    "remainder-both": from_numbers(lambda number, divisor: divmod(number, divisor)),
    "remainder-rolls": from_numbers(lambda rolls, bag: rolls % bag),
    "enough-boats": from_numbers(lambda people, boat: math.ceil(people / boat)),
    "steps-order": in_order_of("brackets", "Multiply", "Subtract"),
    "makes-target": valued(lambda target: target),
    "story-tickets": valued(lambda entry, ride, rides: entry + ride * rides),
    "library-stock": from_numbers(lambda books, returned, lent: books + returned - lent),
    "estimate-sum": from_numbers(lambda a, b: rounded(a, 100) + rounded(b, 100)),
    "estimate-product": from_numbers(lambda _, a, b: rounded(a, 10) * rounded(b, 10)),
    "regroup-teams": from_numbers(lambda teams, size, new_size: teams * size / new_size),
    "parts-trip": COMMON["multiply"],
    "seats-empty": from_numbers(lambda rows, seats, taken: rows * seats - taken),
    "share-harvest": from_numbers(lambda a, b, households: (a + b) / households),
}
