"""Factors and primes, by listing and by trial division."""

from itertools import count
from math import prod

from tests.problem_banks.shown import from_numbers, value
from tests.problem_banks.solvers.common import COMMON


def factors(number):
    return [n for n in range(1, int(number) + 1) if number % n == 0]


def is_prime(number):
    return len(factors(number)) == 2


def prime_factors(number):
    if number == 1:
        return []
    least = factors(number)[1]
    return [least, *prime_factors(number // least)]


def as_primes(number):
    return " x ".join(map(str, prime_factors(number)))


def shared_factors(first, *others):
    return [n for n in factors(first) if all(other % n == 0 for other in others)]


def highest(*numbers):
    return shared_factors(*numbers)[-1]


def first(fits, start=1):
    return next(filter(fits, count(int(start))))


def lowest(*numbers):
    return first(lambda n: all(n % each == 0 for each in numbers))


def only(fits, among):
    (found,) = filter(fits, among)
    return found


def listed(numbers):
    return ", ".join(map(str, numbers))


def digit_sum(number):
    return sum(map(int, str(number)))


def missing_digit(shown, divisor):
    number = shown.formulas[0].replace(r"\square", "#").replace(r"\,", "")
    return only(lambda digit: int(number.replace("#", str(digit))) % divisor == 0, range(10))


def products(shown):
    return [value(formula) for formula in shown.formulas]


SOLVERS = COMMON | {
    "next-two": from_numbers(lambda n: (n * 4, n * 5)),
    "nth-multiple": from_numbers(lambda place, step: sum([step] * int(place))),
    "line-of-multiples": lambda shown: shown.figure("point")[0].numbers[0],
    "pick-multiples": from_numbers(lambda n: lambda choice: value(choice) % n == 0),
    "first-after": from_numbers(lambda step, n: first(lambda m: m % step == 0, n + 1)),
    "list-between": from_numbers(
        lambda step, low, high: listed(n for n in range(int(low), int(high)) if n % step == 0)
    ),
    "eggs": from_numbers(lambda box, need: first(lambda n: n % box == 0, need)),
    "which-table": from_numbers(lambda a, b: only(lambda n: n > 1, shared_factors(a, b))),
    "count-multiples": from_numbers(
        lambda low, high, step: sum(n % step == 0 for n in range(int(low), int(high) + 1))
    ),
    "counter-example": from_numbers(
        lambda a, b: lambda choice: value(choice) % a == 0 and value(choice) % b != 0
    ),
    "large-multiple": from_numbers(lambda n, step: max(range(0, int(n), int(step)))),
    "by": from_numbers(lambda divisor: lambda choice: value(choice) % divisor == 0),
    "digit-total": from_numbers(lambda n: digit_sum(n)),
    "missing-nine": lambda shown: missing_digit(shown, shown.numbers[-1]),
    "more-chairs": from_numbers(
        lambda chairs, row: first(lambda extra: (chairs + extra) % row == 0, 0)
    ),
    "which-divisors": from_numbers(lambda n: lambda choice: n % value(choice) == 0),
    "greatest-digit": from_numbers(
        lambda a, b, divisor: max(d for d in range(10) if (100 * a + 10 * b + d) % divisor == 0)
    ),
    "two-tests": lambda shown: missing_digit(shown, prod(shown.numbers[-2:])),
    "partner": from_numbers(lambda factor, n: first(lambda other: other * factor == n)),
    "bar-parts": lambda shown: (
        value(shown.figure("above")[0].labels[0].split()[0]) / shown.figure("bar")[0].numbers[1]
    ),
    "pick-factors": from_numbers(lambda n: lambda choice: n % value(choice) == 0),
    "list": from_numbers(lambda n: listed(factors(n))),
    "missing-factor": lambda shown: only(
        lambda n: n not in shown.numbers, factors(shown.numbers[0])
    ),
    "largest-other": from_numbers(lambda n: factors(n)[-2]),
    "count-square": from_numbers(lambda n: len(factors(n))),
    "rectangles": from_numbers(lambda n: sum(side * side <= n for side in factors(n))),
    "teams": from_numbers(lambda n, low, high: only(lambda size: low < size < high, factors(n))),
    "pair-with-sum": from_numbers(
        lambda n, total: max(f for f in factors(n) if f + n / f == total)
    ),
    "which": lambda shown: lambda choice: is_prime(value(choice)),
    "factors-of-prime": from_numbers(lambda n: sum(factors(n))),
    "show-not-prime": from_numbers(lambda n: factors(n)[1]),
    "next-prime": from_numbers(lambda n: first(is_prime, n + 1)),
    "between-tens": from_numbers(
        lambda low, high: listed(filter(is_prime, range(int(low), int(high))))
    ),
    "chairs": lambda shown: lambda choice: is_prime(value(choice)),
    "count-primes": from_numbers(
        lambda low, high: sum(map(is_prime, range(int(low), int(high) + 1)))
    ),
    "odd-sum": from_numbers(
        lambda total: max(n for n in range(int(total)) if is_prime(n) and is_prime(total - n))
    ),
    "prime-product": from_numbers(lambda n: sum(prime_factors(n))),
    "product": from_numbers(lambda n: as_primes(n)),
    "split-again": from_numbers(lambda whole, again, prime, rest: tuple(prime_factors(rest))),
    "pick-product": from_numbers(
        lambda n: lambda choice: [value(f) for f in choice.split(r"\times")] == prime_factors(n)
    ),
    "count-twos": from_numbers(lambda n, prime: prime_factors(n).count(prime)),
    "greatest-prime": from_numbers(lambda n: max(prime_factors(n))),
    "product-powers": from_numbers(
        lambda n: " x ".join(
            f"{p}^{prime_factors(n).count(p)}".removesuffix("^1")
            for p in sorted(set(prime_factors(n)))
        )
    ),
    "divide-by-primes": lambda shown: value(shown.formulas[-1]),
    "from-lists": lambda shown: highest(*shown.numbers[-2:]),
    "pick-common": from_numbers(lambda a, b: lambda choice: value(choice) in shared_factors(a, b)),
    "hcf": lambda shown: highest(*shown.numbers),
    "from-primes": lambda shown: highest(
        *(value(formula.split("=")[0]) for formula in shown.formulas)
    ),
    "party-bags": from_numbers(lambda a, b: highest(a, b)),
    "hcf-powers": lambda shown: highest(*products(shown)),
    "lcm-jumps": from_numbers(lambda start, a, b: lowest(a, b)),
    "pick-common-multiples": from_numbers(
        lambda a, b: lambda choice: value(choice) % a == value(choice) % b == 0
    ),
    "lcm": lambda shown: lowest(*shown.numbers),
    "lcm-from-primes": lambda shown: lowest(
        *(value(formula.split("=")[0]) for formula in shown.formulas)
    ),
    "packs": from_numbers(lambda rolls, burgers: first(lambda packs: packs * rolls % burgers == 0)),
    "lcm-powers": lambda shown: lowest(*products(shown)),
    "left-over": from_numbers(
        lambda least, a, over, b: first(lambda n: n % a == n % b == over, least + 1)
    ),
}

FIRST_STEPS = {
    "count-multiples": from_numbers(lambda low, high, step: (high - high % step,)),
    "digit-total": from_numbers(lambda n: (n % 3,)),
    "missing-factor": lambda shown: (
        only(lambda n: shown.numbers[0] / n not in shown.numbers, shown.numbers[1:]),
    ),
    "largest-other": from_numbers(lambda n: (factors(n)[1],)),
    "next-prime": from_numbers(lambda n: (factors(n + 2)[1],)),
    "odd-sum": from_numbers(lambda total: (first(lambda n: is_prime(n) and n % 2 == 0),)),
    "product-three": from_numbers(lambda n: (prime_factors(n)[0],)),
    "hcf-large": from_numbers(lambda a, b: (as_primes(a), as_primes(b))),
    "hcf-three": from_numbers(lambda a, b: (highest(a, b),)),
    "party-bags": from_numbers(lambda a, b: (b / highest(a, b),)),
    "packs": from_numbers(lambda a, b: (lowest(a, b),)),
    "lcm-three": from_numbers(lambda a, b: (lowest(a, b),)),
}
