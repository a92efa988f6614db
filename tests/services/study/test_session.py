import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tests.studying import DAY, Clock, answer, study_to_the_end, sums_bank, write_csv
from tutor_app import Tutor, TutorError
from tutor_app.domain.problem import Kind, Misconception, Problem, Variable
from tutor_app.services.mastery.view import Origin
from tutor_app.services.session import StudySettings


def logged(tutor, columns):
    with closing(sqlite3.connect(tutor.path)) as connection:
        return connection.execute(f"SELECT {columns} FROM answers ORDER BY number").fetchall()


def session_on(empty, problem):
    empty.editor(empty.new_bank("Own").id).save(problem)
    return empty.session("Learner 1")


def test_importing_the_package_loads_neither_qt_nor_numba_and_nor_does_study(tmp_path):
    script = f"""
import sys
from tutor_app import Tutor, mark
with Tutor({str(tmp_path / "a.tutor")!r}) as tutor:
    tutor.import_bank({str(sums_bank(tmp_path))!r})
    session = tutor.session("Learner 1")
    session.next_problem(), session.submit("1"), session.next_problem()
print(mark("number", "1/2", "0.5"), {{"PySide6", "numba"}} & set(sys.modules))
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout == "right set()\n", done.stderr


def test_a_learner_who_is_always_right_masters_everything_without_a_repeat(tutor):
    session = tutor.session("Learner 1")
    asked = study_to_the_end(session)
    assert session.mastered() == {"adding", "times"}
    assert len(set(asked)) == len(asked) == tutor.answer_count()
    assert min(session.mastery().values()) >= 0.95


def test_a_bank_with_one_problem_a_skill_can_be_finished(empty, cases):
    empty.import_bank(cases / "plain.csv")
    session = empty.session("Learner 1")
    study_to_the_end(session, most=60)
    assert len(session.mastered()) == 4


def test_an_unreadable_answer_is_not_counted_and_the_problem_stays_open(tutor):
    session = tutor.session("Learner 1")
    asked, before = session.next_problem(), session.mastery()
    feedback = session.submit("banana")
    assert (feedback.verdict, feedback.right_answer) == ("unreadable", "")
    assert (tutor.answer_count(), session.mastery(), session.next_problem()) == (0, before, asked)


def test_one_problem_takes_one_answer(tutor):
    session = tutor.session("Learner 1")
    answer(session)
    with pytest.raises(TutorError, match="No problem is open"):
        session.submit("1")
    assert tutor.answer_count() == 1


def test_a_skip_changes_no_mastery_and_brings_another_problem(tutor):
    session = tutor.session("Learner 1")
    asked, before = session.next_problem(), session.mastery()
    session.skip()
    following = session.next_problem()
    assert following.id != asked.id
    assert "skipped" in following.reason
    assert (tutor.answer_count(), session.mastery()) == (0, before)


def test_study_resumes_with_the_same_problem_hints_and_mastery(tutor):
    session = tutor.session("Learner 1")
    for right in (True, False, True):
        answer(session, right)
    session.next_problem()
    assert session.hint() is not None
    assert session.hint() is None
    asked, mastery = session.next_problem(), session.mastery()
    tutor.close()
    with Tutor(tutor.path) as again:
        resumed = again.session("  learner 1")
        assert (resumed.next_problem(), resumed.mastery()) == (asked, mastery)
        assert len(asked.hints) == 1
        assert again.learners() == ["Learner 1"]


def test_hinted_answers_never_earn_mastery(tutor, clock):
    session = tutor.session("Learner 1")
    for _ in range(3):
        while (asked := session.next_problem()) and asked.counts:
            session.hint()
            answer(session)
        clock.now += DAY
    assert session.mastered() == set()


def test_learners_do_not_share_progress_but_two_windows_on_one_learner_do(tutor):
    first, other = tutor.session("Learner 1"), tutor.session("Learner 2")
    before = other.mastery()
    with Tutor(tutor.path) as second_window:
        same = second_window.session("Learner 1")
        answer(first)
        assert same.mastery() == first.mastery() != before == other.mastery()


def test_commentary_follows_the_outcome_and_repeats_of_a_wrong_rule_are_counted(empty, clock):
    slip = Misconception("2/5", "Aimed.", "adding denominators")
    texts = {"if_right": "Good.", "if_wrong": "Not so.", "commentary": "Worked."}
    session = session_on(
        empty, Problem("1/2 + 1/3?", Kind.NUMBER, answer="5/6", misconceptions=(slip,), **texts)
    )
    seen = []
    for typed in ("2/5", "7", "0.4", "5/6"):
        clock.now += DAY
        session.next_problem()
        feedback = session.submit(typed)
        seen.append((feedback.commentary.split("\n\n"), feedback.misconception_count))
    assert seen == [
        (["Aimed.", "Not so.", "Worked."], 1),
        (["Not so.", "Worked."], 0),
        (["Aimed.", "Not so.", "Worked."], 2),
        (["Good.", "Worked."], 0),
    ]
    assert empty.store.log.misconceptions(1, 1) == {"adding denominators": 2}


def test_overruling_counts_the_answer_as_right_and_keeps_the_first_mark(tutor):
    settings = StudySettings(seed=1)
    overruled, right = (tutor.session(name, settings=settings) for name in ("A", "B"))
    assert not answer(right)[1].can_overrule
    overruled.next_problem()
    wrong = overruled.answer("999", retry=False)
    assert wrong.feedback.can_overrule
    assert "went wrong" in wrong.next_reason
    view = overruled.overrule()
    assert view.feedback.verdict == "right"
    assert overruled.mastery() == right.mastery()
    assert "went wrong" not in view.next_reason
    assert logged(tutor, "correct") == [(1,), (0,)]
    with pytest.raises(TutorError):
        overruled.overrule()


def test_a_template_logs_its_values_and_avoids_draws_already_met(empty):
    problem = Problem(
        "Double <<n>>.", Kind.NUMBER, answer="<<2*n>>", variables=(Variable("n", "1..40"),)
    )
    session = session_on(empty, problem)
    prompts = [answer(session, right=False)[0].prompt for _ in range(8)]
    assert len(set(prompts)) == 8
    assert logged(empty, "drawn") == [(f'{{"n": "{prompt[7:-1]}"}}',) for prompt in prompts]


def test_the_log_keeps_the_order_of_answers_when_the_clock_goes_back(tutor):
    clock = Clock()
    session = tutor.session("Learner 1", settings=StudySettings(clock=clock))
    session.next_problem()
    clock.now += 12
    answer(session)
    clock.now -= 3600
    answer(session)
    (first, _, took), (second, time, _) = logged(tutor, "place, time, seconds")
    assert second > first
    assert time == clock.now
    assert took == 12


def test_the_chart_has_each_answer_on_the_skill_and_the_range_of_acquisition(tutor):
    session = tutor.session("Learner 1")
    outcomes = [False, False, *[True] * 4]
    skills = [answer(session, right)[0].skills for right in outcomes]
    [skill] = skills[0]
    chart = session.chart(skill)
    steps = [step for step, needed in enumerate(skills, 1) if skill in needed]
    assert [(p.step, p.right) for p in chart.points] == [(s, outcomes[s - 1]) for s in steps]
    assert chart.points[-1].probability == session.mastery()[skill]
    assert chart.acquired[0] <= 3 <= chart.acquired[1]


def test_an_untagged_bank_is_grouped_by_wording_and_covered_before_it_is_mastered(empty, tmp_path):
    empty.import_bank(sums_bank(tmp_path, tagged=False))
    session = empty.session("Learner 1")
    groups = {}
    while asked := session.next_problem():
        assert not session.mastered() & set(asked.skills)
        groups.setdefault(asked.skills, []).append(asked.id)
        answer(session)
    assert sorted(len(set(ids)) == len(ids) == 12 for ids in groups.values()) == [True, True]
    assert sorted("".join({name[0] for name in ids}) for ids in groups.values()) == ["a", "t"]
    assert {status.origin for status in session.skills()} == {Origin.PROVISIONAL}


def test_a_drill_with_no_telling_words_has_its_groups_named_by_their_signs(empty, tmp_path):
    forms = "What is {} + {}?", "What is {} - {}?", r"What is ${} \times {}$?"
    rows = [(form.format(n, n + 2), n) for form in forms for n in range(9)]
    empty.import_bank(write_csv(tmp_path / "drill.csv", "question,answer", rows))
    names = {f"{verb} whole numbers" for verb in ("Adding", "Subtracting", "Multiplying")}
    assert set(empty.session("Learner 1").mastery()) == names


def test_topics_come_before_wording(empty, tmp_path):
    rows = [(f"What is {n} + 1?", n + 1, "Odd" if n % 2 else "Even") for n in range(30)]
    empty.import_bank(write_csv(tmp_path / "topics.csv", "question,answer,topic", rows))
    assert set(empty.session("Learner 1").mastery()) == {"Odd", "Even"}


def test_a_file_with_several_banks_needs_the_banks_name(tutor, tmp_path):
    tutor.import_bank(sums_bank(tmp_path, name="more"))
    with pytest.raises(TutorError, match=r"several banks.*sums, more"):
        tutor.session("Learner 1")
    assert tutor.learners() == []
    assert tutor.session("Learner 1", bank="More").next_problem() is not None
