"""The shipped steps, parts and lessons are true, and a diagnosis keeps the key back."""

import re
from collections import Counter
from dataclasses import replace
from fractions import Fraction

import pytest

from tests.problem_banks.shipped import NAMES, askings, faults, plugged, read
from tests.problem_banks.shown import (
    FIGURE,
    Shown,
    always_holds,
    formulas,
    letters_in,
    root,
    value,
)
from tests.problem_banks.solvers.chemical_formulas import ARROW, is_balanced, plain
from tests.problem_banks.solvers.linear_equations import given
from tests.problem_banks.solvers.steps import FIRST_BANKS, FIRST_STEPS
from tests.problem_banks.test_keys import response_from, solver
from tests.problem_banks.test_teaching import (
    explanations,
    foreseen,
    statements,
    texts,
    unset,
    untrue,
)
from tutor_app.domain.marking import mark_response
from tutor_app.domain.problem import Kind
from tutor_app.domain.showing import show

every_bank = pytest.mark.parametrize("name", NAMES)
LAST_FORMULA = re.compile(r"\$([^$]+)\$[?.]?$")


def letters_of(shown, solution):
    """What the letters stand for: as the problem gives them, else the solution of its equation."""
    equations = statements([shown.text, *shown.choices[:1]])
    if known := given(shown.formulas):
        return known
    if type(solution) not in (int, Fraction):
        solution = equations and len(letters_in(equations[0])) == 1 and root(equations[0])
    return dict.fromkeys("kmnptwxy", solution)


def step_faults(name, showing):
    problem = showing.problem
    if not problem.steps:
        return
    steps = [show(problem, showing.seed, card) for card in range(1, problem.last_card + 1)]
    whole = Shown.of(showing, read(name).bank.images)
    if problem.in_parts:
        whole = replace(whole, text=" ".join([whole.text, *(p.question for p in problem.steps)]))
    own = problem.kind is not Kind.SELF_GRADED and solver(name, problem.id)(whole)
    solve_first = plugged(name, "FIRST_STEPS", problem.id) or (
        name in FIRST_BANKS and FIRST_STEPS.get(problem.id)
    )
    first = solve_first(whole) if solve_first else ()
    if cases_of := plugged(name, "CASES", problem.id):
        cases = cases_of(whole)
    else:
        cases = [letters_of(whole, first[-1] if problem.in_parts else own) or {}]
    letters = {} if callable(cases) or not cases else cases[0]
    for index, (step, asked) in enumerate(zip(problem.steps, steps, strict=True)):
        last = LAST_FORMULA.search(step.question)
        if index < len(first):
            solution = first[index]
        elif not last and callable(own):  # it asks for the right choice to be typed
            solution = next(filter(own, whole.choices)).strip("$")
            solution = solution if step.kind is Kind.EXPRESSION else value(solution)
        elif not last:
            solution = own
        elif "square" in last[1]:
            solution = root(last[1])
        else:
            solution = last[1] if step.kind is Kind.EXPRESSION else value(last[1], **letters)
        response = response_from(solution, asked)
        if response is None or mark_response(asked, response).verdict != "right":
            yield f"step {index + 1}: {solution} is not taken for {step.answer}"
        said = statements([step.question, *explanations(step)])
        for statement in untrue([each for each in said if "square" not in each], cases):
            yield f"step {index + 1}: {statement} is false"
        for wrong, misconception, _ in foreseen(asked):
            marked = mark_response(asked, wrong)
            if (marked.verdict, marked.misconception) != ("wrong", misconception):
                yield f"step {index + 1}: {wrong} is not diagnosed"


@every_bank
def test_an_independent_solution_of_each_step_is_marked_right(name):
    assert faults(name, lambda showing: step_faults(name, showing)) == {}


@every_bank
def test_a_steps_wrong_key_would_be_caught(name):
    for problem in read(name).bank.problems:
        asked = show(problem, 0).problem
        for index, step in enumerate(asked.steps):
            if step.kind is Kind.NUMBER:
                steps = list(asked.steps)
                steps[index] = replace(step, answer=f"1{step.answer.lstrip('-')}")
                spoilt = show(replace(asked, steps=tuple(steps)), 0)
                assert list(step_faults(name, spoilt)), problem.id


@every_bank
def test_every_skill_has_a_lesson_and_guided_problems(name):
    bank = read(name).bank
    skills = {skill for problem in bank.problems for skill in problem.skills}
    guided = Counter(s for p in bank.problems if p.steps and not p.in_parts for s in p.skills)
    assert set(bank.lessons) == skills
    assert {skill for skill in skills if guided[skill] < 2} <= {"one-step equations"}
    assert any(problem.in_parts for problem in bank.problems)


@every_bank
def test_a_lesson_is_short_and_true_and_solves_no_fixed_problem(name):
    bank = read(name).bank
    fixed = [set(formulas(p.question)) for p in bank.problems if not p.variables]
    for skill, lesson in bank.lessons.items():
        assert len(FIGURE.sub("", lesson).split()) <= 170, skill
        assert all(map(is_balanced, (f for f in formulas(lesson) if ARROW in f))), skill
        equations = [said for said in statements([lesson]) if not always_holds(said)]
        if cases := plugged(name, "LESSON_CASES", skill):
            assert untrue(equations, cases) == [], skill
        else:
            assert all(map(letters_in, equations)), (skill, equations)
            assert len(set(map(root, equations))) <= 1, (skill, equations)
        example = formulas(lesson.partition("**Example.**")[2].partition("\n")[0])
        assert not example or not any(each.issuperset(example) for each in fixed), skill


@every_bank
def test_lessons_and_steps_typeset(name, qapp):
    bank = read(name).bank
    steps = [text for p in bank.problems for s in show(p, 0).problem.steps for text in texts(s)]
    last_steps = [show(p, 0, p.last_card).problem.question for p in bank.problems if p.steps]
    assert unset([*bank.lessons.values(), *steps, *last_steps]) == []
    assert not [text for text in (*bank.lessons.values(), *last_steps) if "[[" in text]


def states(text, key):
    text = FIGURE.sub("", text)
    text = re.sub(r"\\frac\{(\d+)\}\{(\d+)\}", r"\1/\2", text)
    key = re.sub(r"(?<=\d) [a-z/]{1,5}$", "", key)  # its unit
    spelt = r"\s*".join(map(re.escape, key.replace(" ", "")))
    text = re.sub(r"\$[^$]*mathrm[^$]*\$", lambda formula: plain(formula[0]), text)
    return bool(re.search(rf"(?<![\w./]){spelt}(?![\w/]|\.\d)", text))


@every_bank
def test_a_diagnosis_does_not_state_the_key(name):
    """In a template, a number that it names may be the key by chance, but not in every draw."""
    telling = {}
    for showing in askings(name):
        problem = showing.problem
        for place, part in enumerate((problem, *problem.gaps, *problem.steps)):
            keys = [part.answer] if part.answer else [c.text for c in part.choices if c.right]
            wrong = [*part.misconceptions, *(c for c in part.choices if not c.right)]
            for index, each in enumerate(wrong):
                told = any(states(each.commentary, key) for key in keys)
                telling.setdefault((problem.id, place, index), []).append(told)
    assert [where for where, told in telling.items() if all(told)] == []
