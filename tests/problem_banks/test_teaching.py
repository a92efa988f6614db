"""What the shipped banks say to a learner is true, and is aimed at the answer given."""

import re
from collections import Counter

import pytest

from tests.problem_banks.shipped import FOLDER, NAMES, askings, faults, plugged, read
from tests.problem_banks.shown import (
    FIGURE,
    PICTURE,
    RELATION,
    Shown,
    always_holds,
    formulas,
    holds,
    letters_in,
    root,
    value,
)
from tests.problem_banks.solvers.chemical_formulas import ARROW, ELEMENTS, is_balanced
from tutor_app.domain.marking import mark_response, right_response, variant_count
from tutor_app.domain.problem import Kind
from tutor_app.render.formula import typeset
from tutor_app.render.markdown import to_markup
from tutor_app.render.mathml import to_mathml
from tutor_app.render.pictures import decode

every_bank = pytest.mark.parametrize("name", NAMES)


def explanations(problem):
    """The texts that must be true. A question or a choice may be false on purpose."""
    aimed = [*problem.choices, *problem.misconceptions]
    aimed += [wrong for gap in problem.gaps for wrong in gap.misconceptions]
    after = filter(None, (problem.if_right, problem.if_wrong))
    return [problem.commentary, *after, *problem.hints, *(part.commentary for part in aimed)]


def texts(problem):
    pairs = [side for pair in problem.pairs for side in (pair.left, pair.right)]
    choices = [choice.text for choice in problem.choices]
    model = [problem.answer] if problem.kind is Kind.SELF_GRADED else []
    return [problem.question, *choices, *pairs, *problem.items, *model, *explanations(problem)]


def statements(parts):
    return [f for text in parts for f in formulas(text) if RELATION.search(f)]


def untrue(said, cases):
    """`cases` lists values that the letters may have, or is a test of a statement."""

    def fits(statement):
        if callable(cases):
            return cases(statement)
        return any(letters_in(statement) <= set(c) and holds(statement, **c) for c in cases)

    return [s for s in said if not (always_holds(s) or (letters_in(s) and fits(s)))]


def unset(texts):
    """The formulas that cannot be typeset. Those of one build are tried once."""
    builds = {}
    for text in {re.sub(r"\d+", "0", text): text for text in texts}.values():
        markup = to_markup(text, gaps=True)
        assert not re.search(r"[$\\]|```|&lt;&lt;|<code", markup.html), text
        for tex in (inset.source for inset in markup.objects if inset.kind == "formula"):
            builds[re.sub(r"(\\[a-zA-Z]+)|[\w +=().,-]", r"\1", tex)] = tex
    return [t for t in builds.values() if typeset(t) is None or "<code>" in to_mathml(t)]


@every_bank
def test_it_loads_whole_and_without_warnings(name):
    assert read(name).skipped == read(name).warnings == ()
    assert read(name).bank.description


@every_bank
def test_every_problem_is_complete(name):
    for problem in read(name).bank.problems:
        assert problem.id and problem.topic and problem.commentary, problem.id
        assert len(problem.hints) >= 2 and 1 <= len(problem.skills) <= 3, problem.id


@every_bank
def test_each_skill_can_be_mastered_by_itself_without_a_repeat(name):
    problems = read(name).bank.problems
    skills = {skill for problem in problems for skill in problem.skills}
    assert len(skills) >= 6
    for skill in skills:
        own = [problem for problem in problems if problem.skills == (skill,)]
        assert len(own) >= 8 and sum(map(variant_count, own)) >= 16, skill


def test_the_fractions_bank_is_large():
    assert len(read("fractions").bank.problems) >= 150


def test_the_classic_misconceptions_are_shipped():
    named = Counter(
        wrong.name for name in NAMES for p in read(name).bank.problems for wrong in p.misconceptions
    )
    assert named["adding denominators"] >= 5
    assert named["subtracting the smaller from the larger"] >= 5
    assert named["sign lost when moving a term"] >= 5


def foreseen(showing):
    """Each foreseen wrong response, and the name and commentary that it should get."""
    problem = showing.problem
    for wrong in problem.misconceptions:
        yield wrong.answer, wrong.name, wrong.commentary
    for place, gap in enumerate(problem.gaps):
        for wrong in gap.misconceptions:
            response = list(right_response(showing))
            response[place] = wrong.answer
            yield tuple(response), wrong.name, wrong.commentary
    for choice in problem.choices:
        if not choice.right:
            several = problem.kind is Kind.MULTIPLE
            response = (*right_response(showing), choice.text) if several else choice.text
            yield response, choice.misconception, choice.commentary


@every_bank
def test_each_misconception_is_wrong_and_is_diagnosed(name):
    def check(showing):
        for response, misconception, commentary in foreseen(showing):
            marked = mark_response(showing, response)
            diagnosed = marked.misconception == misconception and commentary in marked.commentary
            if marked.verdict != "wrong" or not diagnosed:
                yield f"{response} is {marked.verdict} ({marked.misconception})"

    assert faults(name, check) == {}


@every_bank
def test_the_worked_arithmetic_is_true(name):
    def check(showing):
        problem = showing.problem
        model = [problem.answer] if problem.kind is Kind.SELF_GRADED else []
        said = statements([*explanations(problem), *model])
        if cases := plugged(name, "CASES", problem.id):
            for statement in untrue(said, cases(Shown.of(showing, read(name).bank.images))):
                yield f"{statement} is false"
            return
        # What is not always true must be true of the solution, and so of one value.
        solved = [statement for statement in said if not always_holds(statement)]
        if problem.id in ("model-ratio", "identity-false"):  # they try values for the letters
            solved = [statement for statement in solved if not letters_in(statement)]
        if not all(len(letters_in(statement)) == 1 for statement in solved):
            yield f"one of {solved} is false"
        elif solved:
            roots = set(map(root, solved))
            if problem.kind is Kind.NUMBER:
                roots.add(value(problem.answer.removesuffix(" cm")))
            roots.update(map(root, statements(c.text for c in problem.choices if c.right)))
            if len(roots) > 1 or None in roots or problem.id.startswith(("same", "like")):
                yield f"{solved} disagree"

    assert faults(name, check) == {}


@every_bank
def test_the_commentary_reaches_the_answer_and_the_first_hint_does_not(name):
    def check(showing):
        problem = showing.problem
        if problem.kind is Kind.NUMBER:
            digits = set(re.findall(r"[\d.]*\d", problem.answer))
            if not digits <= set(re.findall(r"[\d.]*\d", problem.commentary)):
                yield f"the commentary never gives {problem.answer}"
            if any(said.endswith(f"= {problem.answer}") for said in statements(problem.hints[:1])):
                yield "the first hint gives the answer"

    assert faults(name, check) == {}


@every_bank
def test_drawn_numbers_read_naturally(name):
    not_plural = "is|has|gives|means|makes|leaves|divides|takes|afterwards"
    one_with_a_plural = rf"(?<![\d.{{/])\b1 (?!(?:{not_plural})\b)[a-z]+[^s\W]s\b"
    # "1x" and "1y" are written on purpose, to explain a letter that stands alone.
    clumsy = re.compile(rf"<<|>>|[+-] -\d|{one_with_a_plural}|\b1[a-w]\b|\b0[a-z]\b")

    def check(showing):
        for text in texts(showing.problem):
            if found := clumsy.search(FIGURE.sub("", PICTURE.sub("", text))):
                yield f"{found[0]!r} in {text}"

    assert faults(name, check) == {}


def test_a_picture_of_fractions_shows_those_in_its_question():
    bank = read("fractions").bank
    checked = 0
    for showing in askings("fractions"):
        shown = Shown.of(showing, bank.images)
        if showing.problem.id.endswith("-picture") and "![A bar" in showing.problem.question:
            rows = sorted({bar.get("y") for bar in shown.drawn("rect")}, key=float)
            parts = list(zip(shown.drawn("rect"), shown.parts, strict=True))
            bars = [[on for part, on in parts if part.get("y") == row] for row in rows]
            assert [value(f"{sum(bar)}/{len(bar)}") for bar in bars] == shown.numbers
            checked += 1
    assert checked >= 4


def test_chemistry_gives_true_masses_and_explains_with_balanced_equations():
    masses, equations = set(), set()
    for showing in askings("chemical-formulas"):
        masses.update(re.findall(r"\b([A-Z][a-z]?) = ([\d.]*\d)", showing.problem.question))
        equations.update(f for f in formulas(showing.problem.commentary) if ARROW in f)
    assert masses and all(ELEMENTS[symbol][1] == float(mass) for symbol, mass in masses)
    assert equations and all(map(is_balanced, equations))


@every_bank
def test_every_formula_typesets(name, qapp):
    assert unset(text for showing in askings(name) for text in texts(showing.problem)) == []


def test_every_picture_is_used_and_can_be_drawn(qapp):
    pictures = {key: data for name in NAMES for key, data in read(name).bank.images.items()}
    assert len(pictures) == len(list((FOLDER / "images").iterdir()))
    assert [key for key, data in pictures.items() if decode(data) is None] == []
