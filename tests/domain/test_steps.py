from dataclasses import replace

import pytest

from tutor_app.domain.errors import InvalidProblem
from tutor_app.domain.marking import check, mark_response, right_response
from tutor_app.domain.problem import Card, Choice, Gap, Kind, Misconception, Problem, Variable
from tutor_app.domain.showing import show
from tutor_app.domain.steps import BLANK, MAX_STEPS
from tutor_app.services.records.remarking import accepting, as_asked, askings, key_of
from tutor_app.store.problem_json import from_json, to_json

SUBTRACT = Problem("Take 5 from each side: what is $<<a>>x$?", Kind.NUMBER, answer="<<a * x>>")
DIVIDE = Problem("Divide by <<a>>.", Kind.NUMBER, answer="<<x>>", hints=("Share it out.",))
EQUATION = Problem(
    "Solve $<<a>>x + 5 = <<a * x + 5>>$.",
    Kind.NUMBER,
    "e1",
    "<<x>>",
    skills=("equations",),
    variables=(Variable("a", "2..9"), Variable("x", "11..40")),
    steps=(SUBTRACT, DIVIDE),
)
RECTANGLE = Problem(
    "A rectangle is 3 by 4.\n\nIts area is [[1]].",
    Kind.GAPS,
    gaps=(Gap(Kind.NUMBER, "12"),),
    steps=(Problem("Find its perimeter.", Kind.NUMBER, answer="14"),),
    in_parts=True,
)


@pytest.mark.parametrize("seed", range(20))
def test_steps_share_the_draw_and_recall_earlier_answers(seed):
    whole, first, second = (show(EQUATION, seed, card) for card in range(3))
    assert whole.values == first.values == second.values
    product = str(int(whole.values["a"]) * int(whole.values["x"]))
    assert mark_response(first, product).verdict == "right"
    assert first.problem.question.startswith(whole.problem.question)
    assert "→" not in first.problem.question
    assert second.problem.question.count("→") == 1
    assert product in second.problem.question.partition("→")[2]
    assert (second.problem.skills, second.problem.hints) == (("equations",), DIVIDE.hints)
    assert as_asked(EQUATION, 2, whole.values) == second.problem


def test_parts_are_labelled_and_recall_the_first():
    assert show(RECTANGLE, 0).problem.question.endswith("4.\n\n**(a)** Its area is [[1]].")
    question = show(RECTANGLE, 0, 1).problem.question
    assert f"**(a)** Its area is {BLANK}.\n\n→ " in question
    assert "12" in question
    assert question.endswith("**(b)** Find its perimeter.")


def test_a_step_is_marked_by_its_own_words_and_a_part_by_the_stem_too():
    step = Problem("Write the terms in $x$ side by side.", Kind.EXPRESSION, answer="2x + 3x")
    guided = Problem("Simplify $2x + 1 + 3x$.", Kind.EXPRESSION, answer="5x + 1", steps=(step,))
    assert mark_response(show(guided, 0, 1), "3x + 2x").verdict == "right"
    part = Problem("$4y + 2y$", Kind.EXPRESSION, answer="6y")
    parts = replace(guided, question="Simplify.\n\n$2x + 1 + 3x$", steps=(part,), in_parts=True)
    assert mark_response(show(parts, 0, 1), "4y + 2y").verdict != "right"
    assert mark_response(show(parts, 0, 1), "6y").verdict == "right"


def test_the_right_choice_moves_from_step_to_step():
    pick = Problem(
        "Which?", Kind.CHOICE, choices=(Choice("ox", True), Choice("elk"), Choice("emu"))
    )
    problem = replace(pick, steps=(pick,) * 8)
    showings = [show(problem, 1, card) for card in range(9)]
    assert len({each.choices.index(right_response(each)) for each in showings}) > 1


def test_no_draw_makes_a_steps_mistake_right():
    step = replace(SUBTRACT, answer="<<a * a>>", misconceptions=(Misconception("<<a + a>>"),))
    problem = replace(EQUATION, steps=(step,))
    assert "2" not in {show(problem, seed).values["a"] for seed in range(60)}


@pytest.mark.parametrize(
    ("problem", "fault"),
    [
        (replace(EQUATION, steps=(SUBTRACT, replace(DIVIDE, answer="?"))), "Step 2: "),
        (replace(RECTANGLE, steps=(Problem("", Kind.TEXT),)), r"Part \(b\): It has no question"),
        (replace(RECTANGLE, steps=(Problem("?", Kind.CHOICE),)), r"Part \(b\): .* too few"),
        (replace(EQUATION, steps=(EQUATION,)), "of its own"),
        (replace(EQUATION, cards=(Card("a", "b"),)), "both cards and steps"),
        (replace(EQUATION, steps=(DIVIDE,) * (MAX_STEPS + 1)), "more than 20"),
    ],
)
def test_faults_name_the_step(problem, fault):
    with pytest.raises(InvalidProblem, match=fault):
        check(problem)


def test_there_is_no_card_after_the_last_step():
    with pytest.raises(InvalidProblem):
        show(EQUATION, 0, 3)


@pytest.mark.parametrize("problem", [EQUATION, RECTANGLE])
def test_steps_are_stored(problem):
    assert check(problem) == []
    assert from_json(to_json(problem)) == problem


def test_a_part_is_regraded_by_its_own_key():
    widened = accepting(RECTANGLE, 1, "15", "en")
    assert (widened.gaps, widened.steps[0].answer) == (RECTANGLE.gaps, "14|15")
    assert key_of(widened) != key_of(RECTANGLE)
    assert askings(RECTANGLE, widened, 1, {}).mark("15", "en") == "right"
