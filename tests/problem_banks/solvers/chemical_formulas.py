import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

from tests.problem_banks.shown import from_numbers, value

# Atomic number, and relative atomic mass as school tables round it.
ELEMENTS = {
    **{"H": (1, 1), "C": (6, 12), "N": (7, 14), "O": (8, 16), "Na": (11, 23), "Mg": (12, 24)},
    **{"S": (16, 32), "Cl": (17, 35.5), "Ar": (18, 40), "K": (19, 39), "Ca": (20, 40)},
    "Fe": (26, 56),
}
ARROW = r"\rightarrow"


def plain(tex):
    return re.sub(r"\\mathrm|\\,|\\square|\^\{[^}]*\}|[$_{} ]", "", tex)


def atoms(tex):
    """Counted by writing every bracket out."""
    times, formula = re.fullmatch(r"(\d*)(.*)", plain(tex)).groups()
    formula = re.sub(r"\((\w+)\)(\d)", lambda group: group[1] * int(group[2]), formula)
    found = re.findall(r"([A-Z][a-z]?)(\d*)", formula * int(times or 1))
    return Counter(symbol for symbol, count in found for _ in range(int(count or 1)))


def mass(tex):
    return sum(Fraction(ELEMENTS[symbol][1]) * count for symbol, count in atoms(tex).items())


def charge(tex):
    size, sign = re.search(r"\^\{(\d?)([+-])\}", tex).groups() if re.search("[+-]}", tex) else "0+"
    return int(sign + (size or "1"))


def sides(equation):
    return [
        [plain(term) for term in side.split(" + ")]
        for side in re.split(r"\\rightarrow|→", equation)
    ]


def is_balanced(equation):
    left, right = (sum(map(atoms, side), Counter()) for side in sides(equation))
    return left == right


@cache
def balancing(equation):
    """The smallest number for each substance, by trying them all. Written ones are ignored."""
    left, right = ([term.lstrip("?0123456789") for term in side] for side in sides(equation))
    signed = [(1, atoms(term)) for term in left] + [(-1, atoms(term)) for term in right]
    symbols = {symbol for _, counts in signed for symbol in counts}
    for numbers in product(range(1, 7), repeat=len(signed)):
        terms = list(zip(numbers, signed, strict=True))
        if not any(sum(n * sign * counts[s] for n, (sign, counts) in terms) for s in symbols):
            return dict(zip(left + right, numbers, strict=True))
    raise AssertionError(f"{equation} cannot be balanced")


def equation_in(shown):
    return next(formula for formula in shown.formulas if ARROW in formula)


def substances(shown):
    return [formula for formula in shown.formulas if ARROW not in formula]


def ratio(shown, given, wanted):
    numbers = balancing(equation_in(shown))
    return Fraction(numbers[plain(wanted)], numbers[plain(given)])


def amounts(shown):
    """The numbers outside formulas."""
    return [value(n) for n in re.findall(r"\d+(?:\.\d+)?", shown.words)]


def in_the_box(shown):
    boxed = re.search(r"\\square(\S+)", equation_in(shown))[1]
    return balancing(equation_in(shown))[plain(boxed)]


def in_the_gaps(shown):
    line = shown.text.split("\n")[-1]
    gaps = [term[1:] for side in sides(line) for term in side if term.startswith("?")]
    numbers = balancing(line)
    assert all(number == 1 for term, number in numbers.items() if term not in gaps)
    return tuple(numbers[term] for term in gaps)


def compound(shown):
    ions = shown.formulas[:2]
    counts = next(
        (a, b)
        for a, b in product(range(1, 7), repeat=2)
        if a * charge(ions[0]) == -b * charge(ions[1])
    )
    return "".join(
        plain(ion)
        if n == 1
        else f"({plain(ion)}){n}"
        if atoms(ion).total() > 1
        else f"{plain(ion)}{n}"
        for ion, n in zip(ions, counts, strict=True)
    )


def particles(tex):
    total, protons, symbol = re.match(r"\$?\{\}\^\{(\d+)\}_\{(\d+)\}\\mathrm\{(\w+)", tex).groups()
    assert symbol == "X" or ELEMENTS[symbol][0] == int(protons)
    return int(protons), int(total) - int(protons), int(protons) - charge(tex)


def labels(shown):
    return Counter(label.text for label in shown.drawn("text"))


def named_atoms(shown):
    return [atoms(shown.formulas[0])[symbol] for symbol in re.findall(r"\(([A-Z])\)", shown.text)]


def highest(measure):
    return lambda shown: lambda choice: measure(choice) == max(map(measure, shown.choices))


def moles_in(sample):
    grams, molar_mass = map(int, re.findall(r"\d+", sample))
    return Fraction(grams, molar_mass)


def is_isotope(shown):
    protons, neutrons, _ = particles(shown.formulas[0])
    return lambda choice: particles(choice)[0] == protons and particles(choice)[1] != neutrons


def limiting(shown):
    *reactants, made = substances(shown)
    return min(n * ratio(shown, r, made) for n, r in zip(amounts(shown), reactants, strict=True))


def mass_made(shown, given, wanted):
    return amounts(shown)[0] / mass(given) * ratio(shown, given, wanted) * mass(wanted)


def reacting(shown):
    given, *others = substances(shown)
    return tuple(amounts(shown)[0] * ratio(shown, given, other) for other in others)


SOLVERS = {
    "total": lambda shown: atoms(shown.formulas[0]).total(),
    "elements": lambda shown: len(atoms(shown.formulas[0])),
    "each": lambda shown: tuple(named_atoms(shown)),
    "count": lambda shown: named_atoms(shown)[0],
    "compounds-all": lambda shown: lambda choice: len(atoms(choice)) > 1,
    "model-ammonia": lambda shown: "".join(
        f"{s}{n if n > 1 else ''}" for s, n in labels(shown).items()
    ),
    "model-ethanol": lambda shown: lambda choice: atoms(choice) == labels(shown),
    "nucleus-mass-number": from_numbers(lambda protons, neutrons: protons + neutrons),
    "nucleus-neutrons": from_numbers(lambda protons, total: total - protons),
    "particles": lambda shown: particles(shown.formulas[0]),
    "most-neutrons": highest(lambda choice: particles(choice)[1]),
    "isotopes-all": is_isotope,
    "electrons": lambda shown: ELEMENTS[plain(shown.formulas[0])][0] - charge(shown.formulas[0]),
    "charge-pick": from_numbers(
        lambda plus, _, minus: lambda choice: value(choice) == plus - minus
    ),
    "mass": lambda shown: mass(shown.formulas[0]),
    "parts-ethane": lambda shown: mass(shown.formulas[0]),
    "masses-match": lambda shown: lambda formula, number: mass(formula) == int(number),
    "lightest-first": lambda shown: mass,
    "percent": lambda shown: 100 * named_atoms(shown)[0] * mass("N") / mass(shown.formulas[0]),
    "ionic": compound,
    "ionic-pick": lambda shown: lambda choice: plain(choice) == compound(shown),
    "ionic-mass": lambda shown: mass(compound(shown)),
    "ions-needed": lambda shown: Fraction(charge(shown.formulas[1]), -charge(shown.formulas[0])),
    "metal-charge": lambda shown: Fraction(
        -charge(shown.formulas[1]) * atoms(shown.formulas[0])["O"], atoms(shown.formulas[0])["Fe"]
    ),
    "balanced": lambda shown: is_balanced(equation_in(shown)),
    "balanced-all": lambda shown: is_balanced,
    "balanced-pick-water": lambda _: lambda c: is_balanced(c) and sides(c)[1][0].endswith("H2O"),
    "box": in_the_box,
    "balance": in_the_gaps,
    "grams": from_numbers(lambda a, b: a * b),
    "moles-water": from_numbers(lambda molar_mass, grams: grams / molar_mass),
    "moles-marble": from_numbers(lambda grams, molar_mass: grams / molar_mass),
    "molar-mass": from_numbers(lambda moles, grams: grams / moles),
    "most-moles": highest(moles_in),
    "same-moles": from_numbers(lambda a, molar_a, b, molar_b: a / molar_a == b / molar_b),
    "rounded-moles": from_numbers(lambda grams, molar_mass: round(grams / molar_mass, 2)),
    "kilograms-moles": from_numbers(lambda kilograms, molar_mass: kilograms * 1000 / molar_mass),
    "formula-moles": lambda shown: amounts(shown)[0] / mass(shown.formulas[0]),
    "formula-grams": lambda shown: amounts(shown)[0] * mass(shown.formulas[0]),
    "ratio": lambda shown: reacting(shown)[0],
    "unbalanced-ratio": lambda shown: reacting(shown)[0],
    "ratios": reacting,
    "limiting": limiting,
    "yield-water": lambda shown: mass_made(shown, *reversed(substances(shown))),
    "yield-lime": lambda shown: mass_made(shown, *substances(shown)),
}
