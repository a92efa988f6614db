import random
from dataclasses import replace

import pytest

from tests.studying import answer, write_csv
from tutor_app import TutorError
from tutor_app.domain.problem import Choice, Kind, Problem
from tutor_app.services.importing.banks import read_file
from tutor_app.services.importing.matching import Match, match_problems
from tutor_app.services.importing.plan import ImportChoices

ROWS = [("What is 6 times 7?", 42), ("How many legs has a spider?", 8), ("What is half of 16?", 8)]
SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="{}"/>'


@pytest.fixture
def load(empty, tmp_path):
    def load(rows, header="question,answer", **choices):
        path = write_csv(tmp_path / "quiz.csv", header, rows)
        return empty.import_bank(path, ImportChoices(**choices))

    return load


def counts(report):
    return report.added, report.updated, report.unchanged


def questions(tutor):
    return {s.number: s.problem.question for s in tutor.editor().problems() if not s.retired}


def test_the_same_questions_in_another_order_change_nothing(load, empty):
    load(ROWS)
    before = questions(empty)
    assert counts(load(ROWS[::-1])) == (0, 0, 3)
    assert questions(empty) == before
    assert list(questions(empty)) == list(before)[::-1]


def test_a_corrected_stem_keeps_its_history(load, empty):
    load([("Wat is 6 times 7?", 42)])
    session = empty.session("Learner 1")
    asked, _ = answer(session)
    mastery = session.mastery()
    report = load(ROWS[:1])
    assert counts(report) == (0, 1, 0)
    assert len(report.near_matches) == 1
    assert session.mastery() == mastery
    assert (session.next_problem().id, session.next_problem().prompt) == (asked.id, ROWS[0][0])


def test_a_corrected_key_updates_the_problem_even_while_it_is_open(load, empty):
    load([("What is 6 times 7?", 43)])
    session = empty.session("Learner 1")
    session.next_problem()
    assert counts(load(ROWS[:1])) == (0, 1, 0)
    session.next_problem()
    assert session.submit("42").verdict == "right"


def test_an_id_matches_whatever_else_changed(load):
    load([("q1", *ROWS[0])], "id,question,answer")
    assert counts(load([("q1", *ROWS[1])], "id,question,answer")) == (0, 1, 0)
    assert counts(load([("q2", ROWS[1][0] + "?", 8)], "id,question,answer")) == (1, 0, 0)


def test_another_question_with_the_same_key_is_new_and_the_missing_one_is_kept(load, empty):
    load(ROWS[1:2])
    report = load(ROWS[2:])
    assert (counts(report), report.missing, len(questions(empty))) == ((1, 0, 0), 1, 2)
    load(ROWS[2:], retire_missing=True)
    assert list(questions(empty).values()) == [ROWS[2][0]]


def test_exact_duplicates_are_kept_and_found_again(load):
    report = load([ROWS[0], ROWS[0]])
    assert (counts(report), len(report.warnings)) == ((2, 0, 0), 1)
    assert counts(load([ROWS[0], ROWS[0]])) == (0, 0, 2)


def test_a_near_match_can_be_refused_or_the_file_added_as_a_new_bank(load, empty):
    load([("What is 7 times 6?", 42)])
    assert counts(load(ROWS[:1], refused_matches=frozenset({0}))) == (1, 0, 0)
    assert counts(load(ROWS[:1], as_new_bank=True)) == (1, 0, 0)
    assert [bank.name for bank in empty.banks()] == ["quiz", "quiz (2)"]


def test_edits_made_in_the_app_survive_a_corrected_file(load, empty):
    load([("Wat is 6 times 7?", 42)])
    editor = empty.editor()
    [stored] = editor.problems()
    editor.save(replace(stored.problem, skills=("times",), hints=("Six sevens.",)), stored.number)
    assert counts(load([("Wat is 6 times 7?", 42)])) == (0, 0, 1)
    load(ROWS[:1])
    problem = editor.problem(stored.number).problem
    assert (problem.question, problem.skills) == (ROWS[0][0], ("times",))
    assert problem.hints == ("Six sevens.",)


def test_topics_made_into_skills_stay_so_and_follow_the_file(load, empty):
    header = "question,answer,topic"
    load([(*ROWS[0], "Tables")], header, topics_as_skills=True)
    assert counts(load([(*ROWS[0], "Times"), (*ROWS[1], "Animals")], header)) == (1, 1, 0)
    assert [s.problem.skills for s in empty.editor().problems()] == [("Times",), ("Animals",)]


def test_a_problem_waits_for_its_missing_image(load, empty, tmp_path):
    rows = [("How tall? ![](bar.svg)", 3)]
    assert load(rows).held_back == 1
    session = empty.session("Learner 1")
    assert session.next_problem() is None
    for height in (4, 3):
        (tmp_path / "bar.svg").write_text(SVG.format(height))
        report = load(rows)
        assert (counts(report), report.held_back) == ((0, 1, 0), 0)
    assert session.next_problem() is not None


def test_a_plan_writes_nothing_and_a_stale_one_is_refused(load, empty, tmp_path):
    plan = empty.plan_import(read_file(write_csv(tmp_path / "quiz.csv", "question,answer", ROWS)))
    assert empty.banks() == []
    load(ROWS)
    with pytest.raises(TutorError, match="changed during the import"):
        empty.apply_import(plan)
    assert empty.problem_count() == 3


def choice(right, *wrong, question="Which is prime?"):
    return Problem(question, Kind.CHOICE, choices=(Choice(right, True), *map(Choice, wrong)))


def test_questions_that_share_a_stem_but_differ_in_choices_or_image_stay_distinct():
    assert match_problems([choice("7", "8", "9")], {1: choice("7", "4", "6")}) == {}
    first, second = (choice("a", "b", question=f"Name ![]({n}-{'0' * 12}.png)") for n in "xy")
    assert match_problems([first], {1: second}) == {}


def test_the_same_picture_name_with_other_content_is_not_confused_when_both_are_present():
    first, second = (choice("a", "b", question=f"Name ![](image-{n * 12}.png)") for n in "01")
    assert match_problems([second, first], {1: first}) == {1: Match(1, near=False)}


def test_two_equally_near_stems_are_no_match():
    old = {n: Problem(f"What is {n} times 0?", Kind.NUMBER, answer="0") for n in (1, 2)}
    assert match_problems([replace(old[1], question="What is 3 times 0?")], old) == {}


@pytest.mark.parametrize("seed", range(5))
def test_matching_never_depends_on_position(seed):
    rng = random.Random(seed)
    stems = ["".join(rng.choices("abcdefgh ", k=40)) for _ in range(60)]
    old = {n: Problem(stem, Kind.NUMBER, answer=str(n % 4)) for n, stem in enumerate(stems)}
    kept = rng.sample(list(old), 45)
    new = [replace(old[n], question=stems[n] + "?" * rng.randrange(2)) for n in kept]
    matches = match_problems(new, old)
    assert [matches[place].stored for place in range(len(new))] == kept
