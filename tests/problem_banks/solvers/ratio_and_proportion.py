import re
from fractions import Fraction
from itertools import count
from statistics import mean

from tests.problem_banks.shown import from_numbers
from tests.problem_banks.solvers.common import COMMON


def ratio(*amounts):
    """In the smallest whole numbers, found by trying 1, 2, 3 and so on for the first."""
    scaled = ([n * Fraction(amount) / amounts[0] for amount in amounts] for n in count(1))
    return ":".join(map(str, next(terms for terms in scaled if all(t % 1 == 0 for t in terms))))


def dealt(total, *shares):
    """The piles when a total is dealt out round by round."""
    piles = shares
    while sum(piles) < total:
        piles = tuple(map(sum, zip(piles, shares, strict=True)))
    assert sum(piles) == total
    return piles


def partner(share, amount, other_share):
    """What stands to `other_share` as `amount` stands to `share`."""
    return other_share * Fraction(amount) / share


def lasts(workers, time, new_workers):
    """How long a job lasts, found by doing it one unit of time after another."""
    share_each = 1 / (workers * time)
    return next(n for n in range(1, 1000) if n * new_workers * share_each == 1)


def same_price(choice):
    mass, cost, other_mass, other_cost = map(int, re.findall(r"\d+", choice))
    return ratio(mass, cost) == ratio(other_mass, other_cost)


SOLVERS = COMMON | {
    "simplest": lambda shown: ratio(*shown.numbers),
    "direct": from_numbers(lambda few, amount, many: partner(few, many, amount)),
    "inverse": from_numbers(lasts),
    "write-fruit": from_numbers(lambda apples, pears: ratio(apples, pears)),
    "write-bar": lambda shown: (lambda on, parts: ratio(on, parts - on))(
        *shown.figure("bar")[0].numbers
    ),
    "write-order": from_numbers(lambda teachers, pupils: ratio(pupils, teachers)),
    "write-times": from_numbers(lambda times: ratio(1, times)),
    "write-three": from_numbers(lambda won, lost, drawn: ratio(won, drawn, lost)),
    "write-rest": from_numbers(lambda pupils, walk: ratio(walk, pupils - walk)),
    "write-as-fraction": from_numbers(lambda blue, white: 1 - white / (blue + white)),
    "write-from-fraction": from_numbers(lambda taken: ratio(taken, 1 - taken)),
    "write-three-fraction": from_numbers(
        lambda oak, ash, birch: 1 - (oak + birch) / (oak + ash + birch)
    ),
    "write-linked": from_numbers(lambda sheep, hens: ratio(1 / sheep, 1, hens)),
    "box-equivalent": from_numbers(lambda a, b, c: partner(a, c, b)),
    "units-length": from_numbers(lambda cm, m: ratio(cm / 100, m)),
    "units-time": from_numbers(lambda hours, minutes: ratio(hours, minutes / 60)),
    "unit-ratio": from_numbers(lambda a, b: f"1:{float(b / a)}"),
    "share-bar": from_numbers(lambda total, a, b: min(dealt(total, a, b))),
    "share-both": from_numbers(lambda total, a, b: dealt(total, a, b)),
    "share-squash": from_numbers(lambda a, b, total: dealt(total, a, b)[0]),
    "share-rope": from_numbers(lambda total, a, b: max(dealt(total, a, b))),
    "share-three": from_numbers(lambda a, b, c, total: dealt(total, a, b, c)[1]),
    "share-difference": from_numbers(
        lambda total, a, b: dealt(total, a, b)[1] - dealt(total, a, b)[0]
    ),
    "share-error": from_numbers(lambda total, a, b: max(dealt(total, a, b))),
    "share-angles": from_numbers(lambda total, a, b, c: max(dealt(total, a, b, c))),
    "share-fairly": from_numbers(lambda a, b, total: max(dealt(total, a, b))),
    "share-perimeter": from_numbers(lambda around, a, b: dealt(around, a, b, a, b)[1]),
    "missing-bars": from_numbers(lambda forks, spoons, known: partner(forks, known, spoons)),
    "missing-adults": from_numbers(
        lambda adults, children, known: partner(children, known, adults)
    ),
    "missing-recipe": from_numbers(lambda flour, butter, known: partner(flour, known, butter)),
    "missing-total": from_numbers(lambda story, fact, known: known + partner(fact, known, story)),
    "missing-three": from_numbers(
        lambda white, grey, black, known: (partner(grey, known, white), partner(grey, known, black))
    ),
    "missing-model": from_numbers(lambda model, real, cm: partner(model, cm, real) / 100),
    "missing-gap-bars": from_numbers(
        lambda goats, sheep, more: partner(sheep - goats, more, goats)
    ),
    "missing-prize": from_numbers(lambda a, b, more: partner(a - b, more, a + b)),
    "missing-limit": from_numbers(
        lambda a, b, blue, yellow: min(blue + partner(a, blue, b), yellow + partner(b, yellow, a))
    ),
    "missing-chain": from_numbers(lambda a, b, c, d, pens: partner(c, partner(a, pens, b), d)),
    "direct-reverse": from_numbers(lambda tins, area, wanted: partner(area, wanted, tins)),
    "direct-table": from_numbers(
        lambda m, g, length, mass: (partner(m, length, g), partner(g, mass, m))
    ),
    "direct-graph": lambda shown: (lambda m, cost: partner(m, shown.numbers[0], cost))(
        *shown.figure("point")[0].numbers
    ),
    "direct-exchange": from_numbers(lambda euros, pound, wanted: partner(euros, wanted, pound)),
    "direct-best-buy": from_numbers(
        lambda few, small, many, large: 100 * (small / few - large / many)
    ),
    "direct-which": lambda shown: same_price,
    "direct-shadow": from_numbers(lambda post, short, long: partner(short, long, post)),
    "speed-plain": from_numbers(lambda km, hours: partner(hours, 1, km)),
    "speed-distance": from_numbers(lambda speed, hours: partner(1, hours, speed)),
    "rate-bath": from_numbers(lambda rate, litres: partner(rate, litres, 1)),
    "rate-pay": from_numbers(lambda pay, hours, minutes: partner(60, 60 * hours + minutes, pay)),
    "speed-graph": lambda shown: (lambda hours, km: km / hours)(*shown.figure("point")[0].numbers),
    "speed-minutes": from_numbers(lambda km, minutes: partner(minutes, 60, km)),
    "speed-time": from_numbers(lambda km, speed: divmod(partner(speed, km, 60), 60)),
    "rate-two-printers": from_numbers(lambda a, b, pages: dealt(pages, a, b)[0] / a),
    "speed-convert": from_numbers(lambda speed: partner(1, 60 * 60, speed / 1000)),
    "speed-average": from_numbers(
        lambda slow, first, fast, second: mean([slow] * int(first) + [fast] * int(second))
    ),
    "parts-journey": from_numbers(lambda km, hours: partner(hours, 1, km)),
    "inverse-alone": from_numbers(lambda painters, days: lasts(painters, days, 1)),
    "inverse-which": lambda shown: lambda choice: "sharing" in choice,
    "inverse-table": from_numbers(
        lambda x, y, new_x, new_y: (lasts(x, y, new_x), lasts(y, x, new_y))
    ),
    "inverse-extra": from_numbers(
        lambda pickers, days, wanted: lasts(days, pickers, wanted) - pickers
    ),
    "inverse-part-way": from_numbers(lambda team, days, done, left: lasts(team, days - done, left)),
}
FIRST_STEPS = {
    "parts-journey": from_numbers(lambda km, hours, litres, every: (partner(every, km, litres),)),
}
