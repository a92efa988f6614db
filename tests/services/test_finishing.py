"""What a learner was told stays true, whatever a later model or clock says."""

import shutil
from datetime import date
from pathlib import Path

import pytest

from tests.services.test_assignments import PROBLEMS, SKILLS, TOPICS, numbers
from tests.studying import DAY, answer, study_to_the_end, write_csv
from tutor_app import Tutor
from tutor_app.domain.bank import BankType
from tutor_app.services.assignments import Assignments
from tutor_app.services.study_rules import BankRules
from tutor_app.store.study.rules import StudyRules

FORMAT_1 = Path(__file__).parents[1] / "store" / "formats" / "version_1_finished.tutor"


def states(tutor):
    followed = Assignments(tutor).followed(1)
    return [{name: task.state for name, task in each.tasks.items()} for each in followed]


def set_threshold(tutor, threshold):
    """Like a refit, it judges past answers afresh; past the teacher's range, it is sure to bite."""
    rules = BankRules(tutor, 1).current
    tutor.store.rules.save(1, StudyRules(threshold, rules.model, rules.prerequisites))
    tutor.store.banks.touch(1)


def test_work_done_on_time_stays_finished_under_another_model(tutor, clock):
    Assignments(tutor).assign(1, SKILLS, ["times"], due=date.fromtimestamp(clock.now))
    session = tutor.session("A")
    clock.now += 60
    study_to_the_end(session)
    finished = clock.now
    set_threshold(tutor, 0.99999)
    assert (session.mastered(), session.next_problem()) == (set(), None)
    clock.now += 3 * DAY
    [task] = session.today().tasks
    assert (task.state, task.assignment.finished) == ("Finished", finished)
    assert states(tutor) == [{"A": "Finished"}]
    assert session.next_problem().skills == ("times",)


def test_work_that_was_mastered_beforehand_stays_finished_once_anyone_has_seen_that(tutor):
    study_to_the_end(tutor.session("A"))
    Assignments(tutor).assign(1, SKILLS, ["times"])
    assert states(tutor) == [{"A": "Finished"}]
    set_threshold(tutor, 0.99999)
    assert states(tutor) == [{"A": "Finished"}]


def test_a_skill_that_is_won_twice_in_a_day_is_congratulated_once(tutor, clock):
    session = tutor.session("A")

    def praise():
        told = []
        while session.next_problem():
            told += answer(session)[1].newly_mastered
        return sorted(told)

    assert praise() == ["adding", "times"]
    set_threshold(tutor, 0.999)
    assert not session.mastered()
    assert (praise(), session.mastered()) == ([], {"adding", "times"})
    clock.now += 3 * DAY
    [lost] = answer(session, right=False)[1].reopened
    assert praise() == [lost]


@pytest.mark.parametrize("holds", BankType)
def test_a_problem_is_done_only_once_answered_since_it_was_set(tutor, clock, holds):
    tutor.editor().describe("sums", "", holds, 99)
    session = tutor.session("A")
    chosen = sorted(set(study_to_the_end(session)))[:4]
    Assignments(tutor).assign(1, PROBLEMS, numbers(tutor, *chosen))
    assert states(tutor) == [{"A": "Not started"}]
    assert session.today().tasks[0].completion[:2] == (0, 4)
    first = answer(session)[0].id
    assert session.today().tasks[0].completion[:2] == (1, 4)
    assert sorted([first, *study_to_the_end(session)]) == chosen
    assert states(tutor) == [{"A": "Finished"}]


def test_a_topic_counts_no_problem_as_done_that_was_not(empty, tmp_path):
    rows = [(n, f"What is {n} + 1?", n + 1, "adding", f"T{n // 20}") for n in range(40)]
    empty.import_bank(write_csv(tmp_path / "t.csv", "id,question,answer,skills,topic", rows))
    Assignments(empty).assign(1, TOPICS, ["T1"])
    session = empty.session("A")
    asked = len(study_to_the_end(session))
    assert asked < 20
    assert session.today().tasks[0].completion == (asked, asked, "problems", True, True)


def test_skipping_reaches_every_problem_that_is_set(tutor):
    BankRules(tutor, 1).set_prerequisites("times", ["adding"])
    Assignments(tutor).assign(1, PROBLEMS, numbers(tutor, "a1", "t1", "t2"), due=date(2040, 1, 1))
    Assignments(tutor).assign(1, PROBLEMS, numbers(tutor, "a5"), due=date(2040, 1, 2))
    session, seen = tutor.session("A"), []
    for _ in range(4):
        seen.append(session.next_problem().id)
        session.skip()
    assert (seen[0], sorted(seen)) == ("a1", ["a1", "a5", "t1", "t2"])
    assert sorted(study_to_the_end(session)) == sorted(seen)


@pytest.mark.parametrize("holds", BankType)
@pytest.mark.parametrize("days_out", [365, -365])
def test_a_wrong_clock_changes_no_order_and_stops_no_review(tutor, clock, holds, days_out):
    tutor.editor().describe("sums", "", holds, 99)
    session, start = tutor.session("A"), clock.now
    answer(session)
    clock.now = start + days_out * DAY
    study_to_the_end(session)
    clock.now = start + 10 * DAY
    assert session.today().tally.answers == 0
    assert session.today().reviews_due == (24 if holds is BankType.FACTS else 2)
    reviews = len(study_to_the_end(session))
    assert (session.today().tally.answers, session.today().reviews_due) == (reviews, 0)
    assert clock.now < session.today().next_due < clock.now + 400 * DAY
    log = tutor.store.log.of_learner(session.learner_id, 1)
    assert [each.number for each in log] == list(range(1, len(log) + 1))
    assert log[-1].time == clock.now


def test_a_format_1_file_keeps_just_the_work_that_it_showed_as_finished(tmp_path):
    """A skill, three problems and a topic were set after Early had studied. Forgot has since failed
    a check; Begun gave one answer, and Absent none."""
    with Tutor(shutil.copyfile(FORMAT_1, tmp_path / "old.tutor")) as tutor:
        set_threshold(tutor, 0.99999)
        finished = [{who for who, s in each.items() if s == "Finished"} for each in states(tutor)]
    assert finished == [{"Early", "Forgot", "Keen"}] * 3
