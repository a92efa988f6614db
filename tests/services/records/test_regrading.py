import json
from dataclasses import replace

import pytest

from tests.records import bank_of, give, marks, practise
from tests.studying import sums_bank
from tutor_app import TutorError
from tutor_app.cli.main import main
from tutor_app.domain.marking import right_response
from tutor_app.domain.problem import Card, Choice, Gap, Kind, Pair, Problem, Variable
from tutor_app.domain.showing import show
from tutor_app.services.records.regrading import Regrading
from tutor_app.services.records.remarking import Likeness, as_asked, askings

SUM = Problem("What is 7 × 8?", Kind.NUMBER, answer="54", skills=("times",))


def choice(right, *wrong, question="Which is a prime?"):
    choices = Choice(right, True), *map(Choice, wrong)
    return Problem(question, Kind.CHOICE, choices=choices, skills=("primes",))


def answered(tutor, problem, *responses):
    bank_of(tutor, problem)
    return [give(tutor, f"Learner {n}", response) for n, response in enumerate(responses, 1)]


def regraded(tutor, problem=None, accept=None):
    if problem:
        tutor.editor().save(problem, 1)
    regrading = Regrading(tutor)
    plan = regrading.plan(1, accept)
    regrading.apply(plan)
    return plan


def test_a_fixed_key_is_previewed_applied_and_undone(empty):
    wronged, *_ = answered(empty, SUM, "56", "54", "12")
    empty.editor().save(replace(SUM, answer="56"), 1)
    regrading, before = Regrading(empty), wronged.mastery()["times"]
    plan = regrading.plan()
    preview = {(m.response, m.right, given[0].learner) for m, given in plan.marks.items()}
    assert preview == {("56", True, "Learner 1"), ("54", False, "Learner 2")}
    assert marks(empty) == [0, 1, 0]

    assert regrading.apply(plan) == 2
    assert marks(empty) == [1, 0, 0]
    assert wronged.mastery()["times"] > before
    assert not regrading.plan().marks
    assert empty.backups.all()[0].occasion == "before regrading"

    regrading.undo()
    assert marks(empty) == [0, 1, 0]
    assert wronged.mastery()["times"] == before
    assert [(past.answers, past.undone) for past in regrading.history()] == [(2, True)]
    with pytest.raises(TutorError, match="no such regrade"):
        regrading.undo()


def test_regrades_can_be_undone_in_any_order(empty):
    answered(empty, SUM, "54", "55", "56")
    regraded(empty, replace(SUM, answer="55"))
    regraded(empty, replace(SUM, answer="56"))
    second, first = Regrading(empty).history()
    Regrading(empty).undo(first.number)
    assert marks(empty) == [1, 0, 1]
    Regrading(empty).undo(second.number)
    assert marks(empty) == [1, 0, 0]


def test_a_key_that_is_changed_back_is_regraded_back(empty):
    answered(empty, SUM, "54")
    regraded(empty, replace(SUM, answer="56"))
    regraded(empty, SUM)
    assert marks(empty) == [1]


def test_a_learners_overrule_stands(empty):
    [session] = answered(empty, SUM, "55")
    session.overrule()
    assert regraded(empty, replace(SUM, answer="56")).left == {"settled": 1}
    assert marks(empty) == [1]


def test_a_stale_preview_is_refused(empty):
    answered(empty, SUM, "56")
    empty.editor().save(replace(SUM, answer="56"), 1)
    plan = Regrading(empty).plan()
    empty.editor().save(replace(SUM, answer="57"), 1)
    with pytest.raises(TutorError, match="after the preview"):
        Regrading(empty).apply(plan)
    assert marks(empty) == [0]


@pytest.mark.parametrize(
    ("old", "new", "likeness"),
    [
        ("What is 7 × 8?", "What is  7 × 8", Likeness.SAME),
        ("Waht is the captial of Peru?", "Waht is the capital of Peru?", Likeness.DOUBTFUL),
        ("The capital of Austria?", "The capital of Australia?", Likeness.DOUBTFUL),
        ("The capital of Peru?", "The capital of Chile?", None),
        ("What is 7000 × 8?", "What is 7001 × 8?", None),
        ("What is 17 + 18?", "What is 17 - 18?", None),
        (r"Find $100 \sin x$", r"Find $100 \sinh x$", None),
        ("Which is a prime?", "Which is not a prime?", None),
        ("Name ![](a-0123456789ab.png)", "Name ![](a-0123456789ac.png)", None),
    ],
)
def test_a_question_in_other_words(old, new, likeness):
    both = askings(replace(SUM, question=old), replace(SUM, question=new), 0, {})
    assert (both and both.likeness) == likeness


def test_a_different_question_is_never_regraded_and_a_respelt_one_only_on_request(empty):
    answered(empty, replace(SUM, question="Wht is 7 × 8?"), "56")
    plan = regraded(empty, replace(SUM, question="What is 7 × 9?", answer="56"))
    assert (plan.marks, plan.left) == ({}, {"different": 1})
    plan = regraded(empty, replace(SUM, answer="56"))
    assert marks(empty) == [0]
    Regrading(empty).apply(plan, list(plan.marks))
    assert marks(empty) == [1]


@pytest.mark.parametrize(
    ("fixed", "expected"),
    [
        (choice("7", "9", "8"), [0, 1]),
        (choice("5", "9", "7", "8"), [1, 0]),  # the right choice was never on offer
        (Problem("Which is a prime?", Kind.NUMBER, answer="7"), [1, 0]),
    ],
)
def test_choices_are_regraded_by_their_text(empty, fixed, expected):
    answered(empty, choice("9", "8", "7"), "9", "7")
    regraded(empty, fixed)
    assert marks(empty) == expected


def test_matching_follows_its_lefts_into_a_new_order(empty):
    def matching(*pairs):
        return Problem("Match them.", Kind.MATCHING, pairs=tuple(Pair(*pair) for pair in pairs))

    answered(empty, matching("a2", "b1", "c3"), ("1", "2", "3"), ("2", "1", "3"))
    regraded(empty, matching("c3", "a1", "b2"))
    assert marks(empty) == [1, 0]


def template(total, a="2..9"):
    variables = Variable("a", a), Variable("b", "0.5..9 step 0.5"), Variable("total", total)
    return Problem("Add <<a>> and <<b>>.", Kind.NUMBER, answer="<<total>>", variables=variables)


def test_a_template_is_regraded_by_its_logged_values_whatever_it_would_draw_now(empty):
    def true_sum(showing):
        return str(float(showing.values["a"]) + float(showing.values["b"]))

    answered(empty, template("a + b + 1"), *[true_sum] * 4, *[right_response] * 4)
    regraded(empty, template("a + b", a="100..200"))
    assert marks(empty) == [1] * 4 + [0] * 4


def test_logged_values_give_the_very_problem_that_was_shown():
    rules = {"w": 'one of "0.50", "red", "1/2"', "r": "one of sqrt(2), 3", "x": "-2..2 step 1/3"}
    variables = tuple(Variable(*rule) for rule in rules.items())
    question = "<<w>> <<decimal(r, 12)>> <<tex(x)>>"
    problem = Problem(question, Kind.NUMBER, answer="<<x>>", variables=variables)
    for seed in range(40):
        showing = show(problem, seed)
        assert as_asked(problem, 0, showing.values) == showing.problem


GAPS = Problem("[[1]] and [[2]]", Kind.GAPS, gaps=(Gap(Kind.TEXT, "salt"), Gap(Kind.NUMBER, "2")))


@pytest.mark.parametrize(
    ("problem", "accepted", "other"),
    [
        (Problem("A colour?", Kind.TEXT, answer="grey"), "ash|slate", "ash"),
        (SUM, "56", "57"),
        (choice("7", "2", "9"), "2", "9"),
        (GAPS, ("sugar", "2"), ("sugar", "3")),
    ],
)
def test_an_accepted_answer_joins_the_key_until_that_is_undone(empty, problem, accepted, other):
    answered(empty, problem, accepted, other)
    regraded(empty, accept=accepted)
    give(empty, "Learner 3", accepted)
    assert marks(empty) == [1, 0, 1]
    Regrading(empty).undo()
    assert marks(empty)[:2] == [0, 0]
    assert empty.editor().problem(1).problem == problem


def test_an_answer_that_no_key_can_hold_is_accepted_and_stays_so(empty):
    half = Problem("Half?", Kind.NUMBER, answer="1/2", form=("lowest terms",))
    answered(empty, half, "2/4", "3/6")
    assert regraded(empty, accept="2/4").widened is None
    regraded(empty, replace(half, answer="1/3"))
    assert marks(empty) == [1, 0]


def test_each_card_is_regraded_by_its_own_key():
    old = Problem("dog", Kind.TEXT, answer="perro", cards=(Card("perro", "cat"),))
    new = replace(old, cards=(Card("perro", "dog"),))
    assert askings(old, new, 1, {}).mark("dog", "en") == "right"
    assert askings(old, replace(old, cards=()), 1, {}) is None


def test_a_corrected_import_points_to_the_command_that_regrades(tutor, tmp_path, capsys):
    practise(tutor, "Learner 1", [True] * 3)
    bank, db = sums_bank(tmp_path), ["--db", str(tutor.path)]
    bank.write_text(bank.read_text().replace(",adding", "1,adding").replace(",times", "1,times"))
    main(["import", str(bank), *db])
    assert "3 past answers were marked by an old key" in capsys.readouterr().out
    main(["regrade", *db, "--dry-run", "--json"])
    assert (json.loads(capsys.readouterr().out)["now_wrong"], marks(tutor)) == (3, [1, 1, 1])
    main(["regrade", *db])
    assert marks(tutor) == [0, 0, 0]
    main(["regrade", *db, "--undo"])
    assert marks(tutor) == [1, 1, 1]


def rectangle(perimeter, area, stem="A rectangle is 3 cm by 4 cm."):
    further = Problem("Find its area.", Kind.NUMBER, answer=area)
    question = f"{stem}\n\nFind its perimeter."
    return replace(SUM, question=question, answer=perimeter, steps=(further,), in_parts=True)


def test_a_part_is_regraded_although_it_recalls_a_key_that_has_changed(empty):
    bank_of(empty, rectangle("15", "13"))
    for learner, responses in {"Learner 1": ("14", "12"), "Learner 2": ("1", "13")}.items():
        for response in responses:
            give(empty, learner, response)
    plan = regraded(empty, rectangle("14", "12"))
    assert marks(empty) == [1, 1, 0, 1] and not plan.left
    assert [mark.response for mark in plan.marks if mark.doubtful] == ["13"]  # perhaps misled
    plan = regraded(empty, rectangle("16", "15", "A rectangle is 3 cm by 5 cm."))
    assert not plan.marks and plan.left == {"different": 4}


def test_a_line_of_working_that_only_the_old_key_made_wrong_is_put_to_the_teacher(empty):
    equation = Problem("Solve $3x + 5 = 20$.", Kind.NUMBER, answer="6", skills=("solving",))
    answered(empty, equation, "3x = 15", "3x = 25")
    plan = regraded(empty, replace(equation, answer="5"))
    assert [(m.response, m.right, m.doubtful) for m in plan.marks] == [("3x = 15", True, True)]
    Regrading(empty).apply(plan, list(plan.marks))
    assert marks(empty) == [1, 0] and not Regrading(empty).plan().marks
