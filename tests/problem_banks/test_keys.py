"""Every key, against an answer worked out from the question as it is shown."""

import re
from dataclasses import replace
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

import pytest

from tests.problem_banks.shipped import NAMES, faults, plugged, read
from tests.problem_banks.shown import Shown, alike
from tutor_app.domain.marking import mark_response, right_response
from tutor_app.domain.problem import Kind
from tutor_app.domain.showing import show


def solver(name, problem_id):
    found = plugged(name, "SOLVERS", problem_id)
    assert found, f"{problem_id} has no solver"
    return found


def typed(number, form=()):
    if isinstance(number, str):
        return number
    number = Fraction(number)
    if "mixed number" in form:
        return f"{'-' * (number < 0)}{abs(number) // 1} {abs(number) % 1}"
    decimal = Decimal(number.numerator) / number.denominator
    if places := re.search(r"(\d+) decimal", " ".join(form)):
        return f"{decimal.quantize(Decimal(10) ** -int(places[1]), ROUND_HALF_UP):f}"
    return f"{decimal:f}" if "decimal" in form else str(number)


def typed_in(solution, problem):
    """A decimal where the key is one, since the wording may demand it."""
    is_decimal = re.search(r"\d\.\d", problem.answer) and not isinstance(solution, str)
    return typed(solution, (*problem.form, "decimal") if is_decimal else problem.form)


def response_from(solution, showing):
    """What a learner with this solution would give; None if it is not the only one."""
    match showing.problem.kind:
        case Kind.NUMBER | Kind.TEXT:
            return typed_in(solution, showing.problem)
        case Kind.GAPS:
            return tuple(map(typed_in, solution, showing.problem.gaps))
        case Kind.TRUE_FALSE:
            return str(solution)
        case Kind.EXPRESSION if re.search(r"[=<>≤≥,:]|\\[lg]e", solution + showing.problem.answer):
            return solution
        case Kind.EXPRESSION:
            return (
                right_response(showing)
                if alike(solution, showing.problem.answer.split("|")[0])
                else None
            )
        case Kind.MULTIPLE:
            return tuple(filter(solution, showing.choices))
        case Kind.CHOICE:
            right = list(filter(solution, showing.choices))
            return right[0] if len(right) == 1 else None
        case Kind.ORDERING:
            distinct = len(set(map(solution, showing.choices))) == len(showing.choices)
            return tuple(sorted(showing.choices, key=solution)) if distinct else None
        case Kind.MATCHING:
            fits = [[r for r in showing.choices if solution(left, r)] for left in showing.lefts]
            return tuple(fit[0] for fit in fits) if all(len(fit) == 1 for fit in fits) else None


def disagreements(name, showing):
    if showing.problem.kind is Kind.SELF_GRADED:  # an explanation: only its arithmetic is checked
        return
    solution = solver(name, showing.problem.id)(Shown.of(showing, read(name).bank.images))
    response = response_from(solution, showing)
    if response is None:
        yield f"not exactly one right answer among {showing.choices or showing.problem.answer}"
    elif (marked := mark_response(showing, response)).verdict != "right":
        yield f"{response} is {marked.verdict}: {marked.commentary}"


@pytest.mark.parametrize("name", NAMES)
def test_an_independent_solution_is_marked_right(name):
    assert faults(name, lambda showing: disagreements(name, showing)) == {}


@pytest.mark.parametrize("name", NAMES)
def test_a_wrong_key_would_be_caught(name):
    for problem in read(name).bank.problems:
        if problem.kind is Kind.NUMBER:
            asked = show(problem, 0).problem
            wrong_key = re.sub(r"(?=\d)", "1", asked.answer, count=1)
            spoilt = replace(asked, answer=wrong_key, misconceptions=())
            assert list(disagreements(name, show(spoilt, 0))), problem.id
