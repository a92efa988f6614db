"""Answers to a problem's first steps, from the problem as it is shown, by its id.

A later step either ends with a formula, which is worked out, or has the problem's own answer.
"""

import math

from tests.problem_banks.shown import from_numbers, written
from tests.problem_banks.solvers import chemical_formulas as chemistry
from tests.problem_banks.solvers.arithmetic import digit

# Any other bank has its `FIRST_STEPS` beside its solvers.
FIRST_BANKS = "arithmetic", "fractions", "linear-equations", "chemical-formulas"


def rounding(number, unit):
    below = max(range(0, int(number), int(unit)))
    return below, below + unit / 2


def common_denominator(shown):
    bottoms = [number.denominator for number in shown.numbers]
    return (math.lcm(*bottoms),)


def common_factor(shown):
    return (math.gcd(*written(shown.formulas[0])),)


def ions(shown):
    plus, minus = (abs(chemistry.charge(ion)) for ion in shown.formulas[:2])
    total = math.lcm(plus, minus)
    return total, total // plus, total // minus


def burning(shown):
    """The carbon dioxide, the water, the oxygen atoms and the oxygen molecules."""
    numbers = chemistry.balancing(shown.text.split("\n")[-1])
    return numbers["CO2"], numbers["H2O"], 2 * numbers["O2"], numbers["O2"]


def coefficients(shown):
    numbers = chemistry.balancing(chemistry.equation_in(shown))
    return tuple(numbers[chemistry.plain(each)] for each in chemistry.substances(shown))


def bracketed(shown):
    inside, rest = chemistry.plain(shown.formulas[0]).split("(")[1].split(")")
    return chemistry.atoms(inside), int(rest[0])


def oxygen(shown):
    return (chemistry.atoms(shown.formulas[0])["O"],)


def each(names, solver):
    return dict.fromkeys(names.split(), solver)


FIRST_STEPS = {
    "build-number": from_numbers(lambda thousands, tens: (1000 * thousands, 10 * tens)),
    "more-than": from_numbers(lambda _, number: (digit(number, 2) + 1,)),
    **each("round-ten-small round-hundred", from_numbers(rounding)),
    **each("round-ten-school round-thousand-crowd", from_numbers(rounding)),
    **each("add-unlike subtract-unlike add-journey", common_denominator),
    **each("common-rewrite common-rewrite-shared", common_denominator),
    "greatest-close": lambda shown: (
        math.lcm(*(written(c)[1] for c in shown.choices if "frac" in c)),
    ),
    **each("simplify-small simplify-large simplify-survey", common_factor),
    **each("mixed-convert mixed-large", from_numbers(lambda number: (math.floor(number),))),
    **each("divide-plain divide-rice", from_numbers(lambda _, divisor: (1 / divisor,))),
    "same-factorise": from_numbers(lambda a, b: (math.gcd(int(a), int(b)),)),
    "write-packs": from_numbers(lambda size: (f"n * {size}",)),
    "write-add-then-multiply": from_numbers(lambda added: (f"y + {added}",)),
    "write-candle": from_numbers(lambda _, burnt: (f"t * {burnt}",)),
    "model-number": from_numbers(lambda times, less: (f"x * {times}", f"x * {times} - {less}")),
    "model-ferry": from_numbers(lambda van, fare: (f"p * {fare}", f"p * {fare} + {van}")),
    "how-many-solutions": from_numbers(lambda _, left, __, right: (left, right)),
    **each("story-savings story-plants", from_numbers(lambda a, rate: (f"{a} + n * {rate}",))),
    "count-sulfate": lambda shown: (bracketed(shown)[0]["O"], bracketed(shown)[1]),
    "total-fertiliser": lambda shown: (bracketed(shown)[0].total(),),
    "particles-iron": lambda shown: chemistry.particles(shown.formulas[0]),
    "electrons-sulfide": lambda shown: (shown.numbers[0], -chemistry.charge(shown.formulas[0])),
    **each("mass-carbon-dioxide mass-chalk", oxygen),
    **each("ionic-aluminium-oxide ionic-calcium-phosphate ionic-magnesium-chloride", ions),
    "balance-methane": lambda shown: burning(shown)[1:],
    "balance-propane": burning,
    **each("ratio-hydrogen ratio-rust", coefficients),
    "parts-taxi": from_numbers(lambda start, rate, fare: ((fare - start) / rate,)),
    "parts-trip": from_numbers(lambda coaches, seats, people: (coaches * seats - people,)),
    "parts-orchard": from_numbers(lambda trees, a, b: (1 - a - b, trees * (1 - a - b))),
    "parts-ethane": lambda shown: (shown.numbers[0] / chemistry.mass(shown.formulas[0]),),
}
