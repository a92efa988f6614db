import math
from fractions import Fraction

from tests.problem_banks.shown import formulas, from_numbers, letters_in, value, written
from tests.problem_banks.solvers.common import COMMON, best, calculate, in_order_of, solve

HALF = Fraction(1, 2)
WORDS = {"two": 2, "three": 3, "five": 5, "thirds": 3, "quarters": 4, "fifths": 5, "eighths": 8}


def shaded(shown):
    return Fraction(sum(shown.parts), len(shown.parts))


def shaded_circles(shown):
    centres = {slice_.get("d").split("L")[0] for slice_ in shown.drawn("path")}
    return shaded(shown) * len(centres)


def at_the_dot(shown):
    zero, one = (Fraction(label.get("x")) for label in shown.drawn("text")[:2])
    step = (one - zero) / sum(
        zero < Fraction(tick.get("x1")) <= one for tick in shown.drawn("line")
    )
    return round((Fraction(shown.drawn("circle")[0].get("cx")) - zero) / step) * step / (one - zero)


def shaded_width(shown):
    widths = [Fraction(part.get("width")) for part in shown.drawn("rect")]
    return sum(w for w, is_shaded in zip(widths, shown.parts, strict=True) if is_shaded) / sum(
        widths
    )


def lowest_denominator(numbers):
    return next(d for d in range(1, 1000) if all((n * d).denominator == 1 for n in numbers))


def rewritten(shown):
    denominator = lowest_denominator(shown.numbers)
    return denominator, *(number * denominator for number in shown.numbers)


def is_lowest(tex):
    return math.gcd(*written(tex)) == 1


def relation(first, second):
    return "less than" if first < second else "greater than" if first > second else "equal to"


def simplifying_steps(shown):
    top, bottom = written(shown.formulas[0])
    return math.gcd(top, bottom), *Fraction(top, bottom).as_integer_ratio()


def rewrites_both(shown):
    def test(choice):
        pair = formulas(choice)
        return list(map(value, pair)) == shown.numbers and len({written(f)[1] for f in pair}) == 1

    return test


def choices_that(test):
    """Gives `test` each choice's value, and then the question's numbers."""
    return lambda shown: lambda c: not letters_in(c) and test(value(c), *shown.numbers)


itself = from_numbers(lambda number: number)
divides_into = choices_that(lambda choice, a, b: (a * choice) % 1 == (b * choice) % 1 == 0)

SOLVERS = COMMON | {
    "name-shaded": shaded,
    "name-shaded-improper": shaded_circles,
    "name-white": lambda shown: 1 - shaded(shown),
    "name-pick-shaded": lambda shown: lambda choice: value(choice) == shaded(shown),
    "name-all-shaded": lambda shown: lambda choice: value(choice) == shaded(shown),
    "name-words": lambda _: lambda name, tex: tuple(map(WORDS.get, name.split())) == written(tex),
    "name-terms": lambda shown: written(shown.formulas[0])[::-1],
    "name-part": from_numbers(lambda whole, part: part / whole),
    "name-two-kinds": from_numbers(lambda apples, pears: apples / (apples + pears)),
    "name-rest": from_numbers(lambda seats, taken: 1 - taken / seats),
    "name-unequal": lambda shown: shaded_width(shown) == shown.numbers[0],
    "name-line": at_the_dot,
    "name-share": from_numbers(lambda pizzas, people: pizzas / people),
    "name-whole": choices_that(lambda choice: choice == 1),
    "equal-box": solve,
    "equal-box-bottom": from_numbers(lambda number, top: top / number),
    "equal-score-test": solve,
    "equal-count-tenths": from_numbers(lambda number: (number / Fraction(1, 10),)),
    "equal-cut-cake": from_numbers(lambda slices, taken, others: taken / slices * others),
    "equal-claim-adding": COMMON["claim"],
    "equal-claim-scaled": from_numbers(lambda a, b: a == b),
    "equal-chain": from_numbers(lambda number, bottom, top: (number * bottom, top / number)),
    "equal-odd-one": lambda shown: lambda c: list(map(value, shown.choices)).count(value(c)) == 1,
    "rest": lambda shown: 1 - sum(shown.numbers),
    "make-one": choices_that(lambda choice, one: choice == one),
    "greatest": best(lambda number: number),
    "least": best(lambda number: -number),
    "nearest-half": best(lambda number: -abs(number - HALF)),
    "relation-two": from_numbers(lambda a, b, c, d: (relation(a, b), relation(c, d))),
    "above-half": choices_that(lambda choice, half: choice > half),
    "above-one": choices_that(lambda choice: choice > 1),
    "between": choices_that(lambda choice, low, high: low < choice < high),
    "simplify": itself,
    "simplify-factor": lambda shown: math.gcd(*written(shown.formulas[0])),
    "simplify-steps": simplifying_steps,
    "lowest-pick": lambda shown: is_lowest,
    "lowest-claim": lambda shown: is_lowest(shown.formulas[0]),
    "reducible-all": lambda shown: lambda choice: not is_lowest(choice),
    "mixed": itself,
    "improper": itself,
    "mixed-parts": lambda shown: divmod(*written(shown.formulas[0])),
    "mixed-pizzas": from_numbers(lambda slices, size: slices * size),
    "mixed-between": from_numbers(lambda number: (math.floor(number), math.ceil(number))),
    "improper-count-quarters": from_numbers(lambda cups: cups / Fraction(1, 4)),
    "common": lambda shown: lowest_denominator(shown.numbers),
    "common-pick": divides_into,
    "common-all": divides_into,
    "common-rewrite": rewritten,
    "common-claim": from_numbers(lambda a, b, claimed: lowest_denominator([a, b]) == claimed),
    "common-match": lambda _: (
        lambda pair, d: lowest_denominator([*map(value, formulas(pair))]) == int(d)
    ),
    "common-pair": rewrites_both,
    "multiply-three": calculate,
    "divide-picture": from_numbers(lambda circles, size: circles / size),
    "divide-like": from_numbers(lambda part, whole: whole / part),
    "reciprocal-fraction": from_numbers(lambda number: 1 / number),
    "reciprocal-match": lambda shown: lambda left, right: value(left) * value(right) == 1,
    "steps-adding": in_order_of("Choose", "Rewrite", "Add", "total"),
    "parts-orchard": from_numbers(lambda _, apples, pears: apples + pears),
    "left-tickets": from_numbers(lambda tickets, sold: tickets - tickets * sold),
}
