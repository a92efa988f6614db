import random

import pytest

from tests.studying import DAY, Clock, answer, study_to_the_end, write_csv
from tutor_app.services.session import StudySettings


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def session(tutor, clock):
    session = tutor.session("Learner 1", settings=StudySettings(clock=clock))
    study_to_the_end(session)
    return session


def test_checks_come_at_growing_intervals_and_not_before(session, clock):
    intervals = []
    for _ in range(7):
        last, clock.now = clock.now, session.today().next_due - 60
        assert session.next_problem() is None
        clock.now += 120
        intervals.append((clock.now - last) / DAY)
        assert session.today().reviews_due == 2
        assert "quick check" in session.next_problem().reason
        assert len(study_to_the_end(session)) == 2
        assert sorted(session.today().tally.checked) == ["adding", "times"]
    assert intervals == pytest.approx([2, 5, 12, 30, 75, 180, 180], abs=1)


def test_a_failed_check_reopens_the_skill_and_restarts_its_schedule(tutor, session, clock):
    clock.now += 3 * DAY
    asked, feedback = answer(session, right=False)
    [skill] = feedback.reopened
    assert (asked.skills, session.today().tally.reopened, session.today().withdrawn) == (
        (skill,),
        (skill,),
        [],
    )
    assert "quick check" in answer(session)[0].reason  # the other skill's
    assert "get it back" in session.next_problem().reason
    rebuilt = tutor.session("Learner 1", settings=StudySettings(clock=clock))
    assert rebuilt.skills() == session.skills()
    assert skill not in rebuilt.mastered()
    assert len(study_to_the_end(session)) >= 3
    due = {status.name: status.check_due for status in session.skills()}
    assert due.pop(skill) < clock.now + 2 * DAY < due.popitem()[1]


def test_a_slip_between_checks_reopens_nothing(session):
    session.practise("times")
    assert answer(session, right=False)[1].reopened == ()
    assert session.mastered() == {"adding", "times"}


def test_a_check_is_not_passed_with_a_hint_or_a_skip(session, clock):
    clock.now += 3 * DAY
    session.next_problem()
    session.hint()
    answer(session)
    session.next_problem()
    session.skip()
    assert (session.today().reviews_due, len(session.mastered())) == (2, 2)


def test_overruling_a_failed_check_passes_it(session, clock):
    clock.now += 3 * DAY
    asked, _ = answer(session, right=False)
    assert session.overrule().feedback.checked == asked.skills
    assert (len(session.mastered()), session.today().withdrawn) == (2, [])


def test_a_backlog_of_checks_leaves_room_for_new_work(empty, tmp_path, clock):
    def load(skills):
        rows = [(n, f"{n} + 1?", n + 1, f"skill {n // 6}") for n in range(6 * skills)]
        empty.import_bank(write_csv(tmp_path / "many.csv", "id,question,answer,skills", rows))

    load(8)
    session = empty.session("Learner 1", settings=StudySettings(clock=clock))
    study_to_the_end(session)
    load(9)
    clock.now += 30 * DAY
    checks = "".join("c" if int(each) < 48 else "-" for each in study_to_the_end(session))
    assert [len(run) for run in checks.replace("-", " ").split()] == [5, 3]


def test_the_statuses_that_are_kept_agree_with_those_of_a_fresh_replay(tutor):
    clock, rng = Clock(), random.Random(0)
    settings = StudySettings(clock=clock)
    session = tutor.session("Learner 1", settings=settings)
    for _ in range(60):
        clock.now += rng.choice([30, 5 * DAY])
        if session.next_problem():
            answer(session, rng.random() < 0.75)
        assert session.skills() == tutor.session("Learner 1", settings=settings).skills()
