"""Sequences are written out term by term and searched, with no formula for the nth term."""

from fractions import Fraction
from itertools import count, pairwise

from tests.problem_banks.shown import from_signed, value

LONG = 400


def listed(text):
    """The terms of a written sequence, with None for one that is missing."""
    entries = [entry.strip("\\ $") for entry in text.split(",") if "ldots" not in entry]
    return [None if "square" in entry else value(entry) for entry in entries]


def terms(shown, which=0):
    return listed([formula for formula in shown.formulas if "," in formula][which])


def steps(row):
    return [b - a for a, b in pairwise(row)]


def run(first, rule, length=LONG):
    row = [first]
    while len(row) < length:
        row.append(rule(row[-1]))
    return row


def adding(first, step):
    return run(first, lambda term: term + step)


def multiplying(first, ratio):
    return run(first, lambda term: term * ratio, 20)


def is_geometric(row):
    return len({b / a for a, b in pairwise(row)}) == 1


def carried_on(row):
    """By a steady step, a steady multiplier, or steps that themselves have a pattern."""
    if len(set(steps(row))) == 1:
        return adding(row[0], row[1] - row[0])
    if all(row) and is_geometric(row):
        return multiplying(row[0], row[1] / row[0])
    later = iter(carried_on(steps(row)))
    return run(row[0], lambda term: term + next(later), 20)


def whole(shown, which=0):
    return carried_on(terms(shown, which))


def following(shown):
    return whole(shown)[len(terms(shown))]


def step_of(shown):
    return steps(terms(shown))[0]


def term(row, place):
    return row[int(place) - 1]


def place_in(row, number):
    return row.index(number) + 1


def search(test, among=range(-200, 400)):
    (found,) = (number for number in among if test(Fraction(number)))
    return found


def filled(shown, grow, tries):
    """The first missing term, by trying each step or multiplier."""
    row = terms(shown)
    step = search(
        lambda k: all(a in (None, b) for a, b in zip(row, grow(row[0], k), strict=False)), tries
    )
    return grow(row[0], step)[row.index(None)]


def through(place, number, later_place, later_number):
    """The sequence with a steady step that has these two terms."""
    step = search(
        lambda k: adding(number, k)[int(later_place - place)] == later_number, range(-12, 13)
    )
    return adding(term(adding(number, -step), place), step)


def nth_term(row):
    times = search(lambda k: len({row[n - 1] - k * n for n in (1, 2, 3)}) == 1, range(-20, 21))
    return f"{times}n + ({row[0] - times})"


def by_rule(rule):
    return [value(rule, n=n) for n in range(1, LONG)]


def ruled(shown, which=0):
    return by_rule([text for text in shown.formulas if "n" in text and text != "n"][which])


def first_place(row, test):
    return next(place for place in count(1) if test(term(row, place)))


SOLVERS = {
    "next": following,
    "jumps": lambda shown: carried_on(
        [*shown.figure("jump")[0].numbers, shown.figure("jump")[1].numbers[1]]
    )[3],
    "back-one": lambda shown: carried_on(terms(shown)[:0:-1])[4],
    "story-seats": from_signed(lambda a, b, c, row: term(carried_on([a, b, c]), row)),
    "tick-terms": lambda shown: next(
        b for a, b in zip(terms(shown), carried_on(terms(shown)[:3]), strict=False) if a != b
    ),
    "missing-two": lambda shown: filled(shown, adding, range(20)),
    "rule-add": from_signed(lambda a, step: adding(a, step)[3]),
    "rule-two-part": from_signed(lambda times, plus, a: a * times + plus),
    "rule-third": from_signed(lambda a, times, minus: run(a, lambda t: t * times - minus, 3)[-1]),
    "rule-cold": from_signed(lambda a, fall, hours: adding(a, -fall)[int(hours)]),
    "rule-add-first": from_signed(
        lambda a, plus, times: run(a, lambda t: (t + plus) * times, 3)[1:]
    ),
    "rule-two-before": from_signed(
        lambda a, b: run((a, b), lambda pair: (pair[1], sum(pair)), 6)[-1][0]
    ),
    "rule-negative": from_signed(lambda times, plus, a: run(a, lambda t: t * times + plus, 3)[-1]),
    "rule-back": from_signed(
        lambda times, plus, second: search(lambda a: a * times + plus == second)
    ),
    "rule-find-number": from_signed(
        lambda a, b, c, times: search(lambda k: (a * times - k, b * times - k) == (b, c))
    ),
    "rule-pond": from_signed(lambda fish, added: run(fish, lambda t: t / 2 + added, 3)[-1]),
    "use": lambda shown: term(ruled(shown), shown.numbers[-1]),
    "start-three": lambda shown: ruled(shown)[:3],
    "pair-rules": lambda shown: lambda rule, row: by_rule(rule)[:3] == listed(row),
    "slip-double": lambda shown: term(ruled(shown), shown.numbers[-1]),
    "compare-two": lambda shown: (
        term(ruled(shown), shown.numbers[-1]) - term(ruled(shown, 1), shown.numbers[-1])
    ),
    "nth": lambda shown: nth_term(whole(shown)),
    "shift-gap": lambda shown: nth_term(shown.numbers[-4:]),
    "story-tables": lambda shown: nth_term(shown.numbers),
    "dots-graph": lambda shown: nth_term([point.numbers[1] for point in shown.figure("point")]),
    "far-term": lambda shown: nth_term(whole(shown)),
    "two-terms": lambda shown: nth_term(through(*shown.signed)),
    "where": lambda shown: place_in(ruled(shown), shown.signed[-1]),
    "test-number": from_signed(
        lambda t, d, b: (
            Fraction(search(lambda n: d * n + b * 20 == t * 20, range(900)), 20),
            "yes" if t in adding(d + b, d) else "no",
        )
    ),
    "pick-member": lambda shown: lambda choice: value(choice) in ruled(shown),
    "listed": lambda shown: place_in(whole(shown), shown.signed[-1]),
    "listed-length": lambda shown: place_in(carried_on(terms(shown)[:3]), shown.signed[-1]),
    "sticks-most": lambda shown: (
        first_place(ruled(shown), lambda sticks: sticks > shown.numbers[-1]) - 1
    ),
    "first-above": lambda shown: min(t for t in ruled(shown) if t > shown.numbers[-1]),
    "saving-week": lambda shown: first_place(
        carried_on(shown.numbers[:6:2]), lambda saved: saved >= shown.numbers[-1]
    ),
    "ratio": lambda shown: search(
        lambda k: multiplying(terms(shown)[0], k)[:3] == terms(shown)[:3],
        [Fraction(n, 60) for n in range(400)],
    ),
    "pick-geometric": lambda shown: lambda choice: is_geometric(listed(choice)),
    "power-term": from_signed(lambda a, ratio, place: term(multiplying(a, ratio), place)),
    "grow-cells": from_signed(lambda a, every, minutes: multiplying(a, 2)[int(minutes / every)]),
    "bounce-height": from_signed(lambda a, ratio: multiplying(a, ratio)[3]),
    "missing-middle": lambda shown: filled(shown, multiplying, range(1, 20)),
}

FIRST_STEPS = {
    "far-term": lambda shown: (term(whole(shown), shown.numbers[-1]),),
    "listed-where": lambda shown: (nth_term(whole(shown)),),
    "power-term": from_signed(lambda a, ratio, place: (len(range(1, int(place))),)),
}
LESSON_CASES = {"is it in the sequence": [{"n": 20}, {"n": Fraction(87, 4)}]}
