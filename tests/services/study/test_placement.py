import pytest

from tests.studying import answer, study_to_the_end
from tutor_app import TutorError
from tutor_app.services.assignments import Assignments
from tutor_app.store.study.assignments import ChosenBy


def sit(tutor, name, knows):
    """Each problem in a new session, as after a restart."""
    tutor.session(name).take_placement()
    while (session := tutor.session(name)).placing():
        asked = session.next_problem()
        assert (asked.placing, asked.hints_left, session.hint()) == (True, 0, None)
        if asked.skills[0] in knows:
            answer(session)
        else:
            session.skip()
    return session


def test_on_a_bank_with_no_answers_it_tells_learners_and_skills_apart(tutor):
    knowledge = {"A": {"adding", "times"}, "B": {"times"}, "C": set()}
    high, middle, low = (sit(tutor, *each).placed() for each in knowledge.items())
    assert high.ability > middle.ability > low.ability
    assert not middle.calibrated
    strong, weak = middle.skills
    assert (strong.name, strong.right, weak.right) == ("times", strong.asked, 0)
    assert middle.asked == strong.asked + weak.asked <= 20


def test_practice_starts_from_what_it_found(tutor):
    session = sit(tutor, "Learner 1", {"times"})
    placed = session.placed()
    assert session.mastered() == {"times"}
    assert {each[0] for each in study_to_the_end(session)} == {"a"}
    assert session.placed() == placed


def test_it_keeps_to_the_work_that_is_set(tutor):
    Assignments(tutor).assign(1, ChosenBy.SKILLS, ["times"])
    placed = sit(tutor, "Learner 1", {"adding"}).placed()
    assert (placed.right, [skill.name for skill in placed.skills]) == (0, ["times"])


def test_it_can_be_left_and_is_only_for_a_new_learner(tutor):
    session = tutor.session("Learner 1")
    session.take_placement()
    answer(session)
    assert (session.placed(), session.next_problem().reason) == (None, "Placement test: problem 2.")
    session.practise(None)
    assert not session.next_problem().placing
    assert session.placed().asked == 1
    with pytest.raises(TutorError, match="not yet begun"):
        session.take_placement()


def test_a_refit_on_a_class_calibrates_it(tutor):
    for learner in range(8):
        session = tutor.session(f"Learner {learner}")
        for step in range(5):
            answer(session, right=step < learner)
    tutor.refit()
    placed = sit(tutor, "Newcomer", {"adding", "times"}).placed()
    assert placed.calibrated
    assert 0.5 < placed.ahead_of[0] < placed.ahead_of[1] <= 1
