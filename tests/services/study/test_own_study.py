"""What a learner chooses and is told, beside the problems."""

import random
from dataclasses import replace

import pytest

from tests.studying import DAY, Clock, answer, study_to_the_end, sums_bank
from tutor_app import TutorError
from tutor_app.domain.bank import BankType
from tutor_app.domain.marking import right_response
from tutor_app.services.assignments import Assignments
from tutor_app.services.mastery.bank_model import TRACER
from tutor_app.services.mastery.replay import state_of
from tutor_app.services.mastery.withdrawn import withdrawn
from tutor_app.services.session import StudySettings
from tutor_app.services.study.view import Offer
from tutor_app.store.classes import Classes
from tutor_app.store.models import LogPlace
from tutor_app.store.study.assignments import ChosenBy


@pytest.fixture
def session(tutor):
    return tutor.session("Learner 1", settings=StudySettings(clock=Clock(), seed=1))


def test_the_days_tally_starts_afresh_each_day(session):
    for right in (True, False, True):
        answer(session, right)
    assert (session.today().tally.answers, session.today().tally.right) == (3, 2)
    session.clock.now += DAY
    assert session.today().tally.answers == 0


def test_a_mistake_can_be_read_and_retried_until_it_is_solved_unaided(session):
    first = session.next_problem()
    told = session.submit("999")
    second, _ = answer(session, right=False)
    latest, earlier = session.mistakes()
    assert (latest.showing, earlier.showing) == (second.showing, first.showing)
    assert (earlier.response, earlier.feedback.right_answer) == ("999", told.right_answer)
    for hinted, left in ((True, 2), (False, 1)):
        session.retry(earlier.id)
        assert session.next_problem().id == first.id
        if hinted:
            session.hint()
        answer(session)
        assert session.today().mistakes == left
    with pytest.raises(TutorError):
        session.retry(earlier.id)


def test_a_chosen_skill_lasts_until_it_is_mastered_or_for_a_round(session):
    session.practise("times")
    while Offer.USUAL in [each.offer for each in session.view().remarks]:
        assert answer(session)[0].skills == ("times",)
    assert session.mastered() == {"times"}
    study_to_the_end(session)
    session.practise("times")
    assert [each[0] for each in study_to_the_end(session)] == ["t"] * 10


def test_leaving_a_problem_after_its_hint_is_recorded(tutor, session):
    session.next_problem()
    session.hint()
    session.practise("times")
    assert [(each.correct, each.hints) for each in tutor.store.log.of_learner(1, 1)] == [(None, 1)]


def test_a_flag_reaches_the_teacher_once_whether_before_or_after_the_answer(tutor, session):
    token = session.next_problem().token
    session.flag()
    answer(session)
    session.flag(" The key is wrong ", token)
    [flag] = tutor.store.flags.of_bank(1)
    assert (flag.learner, flag.note) == ("Learner 1", "The key is wrong")
    assert tutor.store.flags.of_bank(1, Classes(tutor.store).add("7B")) == []
    with pytest.raises(TutorError, match="at most"):
        session.flag("x" * 501, token)
    tutor.store.flags.clear(flag.problem)
    assert tutor.store.flags.of_bank(1) == []


def test_once_a_class_exists_no_answer_can_be_overruled(tutor, session):
    assert answer(session, right=False)[1].can_overrule
    Classes(tutor.store).add("7B")
    with pytest.raises(TutorError, match="only the teacher"):
        session.overrule()
    assert not answer(session, right=False)[1].can_overrule


@pytest.mark.parametrize("holds", BankType)
def test_overruling_gives_what_replaying_the_whole_log_gives(tutor, session, holds):
    tutor.editor().describe("sums", "", holds, 99)
    rng = random.Random(0)
    for _ in range(40):
        session.clock.now += rng.choice([20, 20, DAY])
        if session.next_problem() and answer(session, False)[1] and rng.random() < 0.7:
            session.overrule()
        rebuilt = tutor.session("Learner 1", settings=StudySettings(clock=session.clock))
        assert [session.chart(name) for name in session.mastery()] == [
            rebuilt.chart(name) for name in rebuilt.mastery()
        ]
        assert session.today() == rebuilt.today()


def test_an_answer_that_could_not_be_saved_leaves_no_trace(tutor, session, monkeypatch):
    def full(*_):
        raise TutorError("the disk is full")

    asked, before = session.next_problem(), session.skills()
    with monkeypatch.context() as patch, pytest.raises(TutorError, match="full"):
        patch.setattr(tutor.store.announcements, "keep", full)
        answer(session)
    assert (session.skills(), session.next_problem(), tutor.answer_count()) == (before, asked, 0)


def test_rapid_guessing_gets_one_nudge_and_steady_work_none(tutor, session):
    def nudges(learner, seconds, right):
        for _ in range(8):
            if learner.next_problem():
                learner.clock.now += seconds
                showing = learner.next_problem().showing
                view = learner.answer(right_response(showing) if right else "999", retry=False)
                yield from (each.words for each in view.remarks if each.sign == "hint")

    [nudge] = filter(None, nudges(session, 1, right=False))
    assert "no hurry" in nudge
    assert not any(nudges(tutor.session("B", settings=StudySettings(clock=Clock())), 20, True))


def test_a_mastery_that_a_new_model_takes_away_is_explained_until_it_is_back(tutor, session):
    study_to_the_end(session)
    bank_model = tutor.bank_models.current(1)
    doubtful = bank_model.model.skill_table.copy()
    doubtful[1] = 0.01, 0.01, 0.0, -0.5, 2.4
    arrays = bank_model.labelled(replace(bank_model.model, skill_table=doubtful).to_arrays())
    tutor.store.models.save(1, TRACER, LogPlace(), arrays)
    tutor.store.banks.touch(1)
    [explanation], skill = session.today().withdrawn, "times"
    assert explanation.startswith("“times”") and session.mastered() == {"adding"}
    assert "weighed the problems afresh" in explanation
    answer(session, right=False)
    state = state_of(tutor.store, tutor.bank_models.current(1), session.learner_id)
    assert withdrawn(tutor.store.announcements.get(1, 1), state) == [(skill, explanation)]
    study_to_the_end(session)
    assert session.today().withdrawn == []


def test_a_regrade_or_a_grown_group_is_named_as_the_cause(empty, tmp_path):
    empty.import_bank(sums_bank(tmp_path, tagged=False))
    session = empty.session("Learner 1")
    study_to_the_end(session)
    empty.import_bank(sums_bank(tmp_path, each=13, tagged=False))
    assert ["not yet solved" in each for each in session.today().withdrawn] == [True] * 2
    study_to_the_end(session)
    empty.store.log.correct(1, False, "teacher", session.clock())
    assert ["marked afresh" in each for each in session.today().withdrawn] == [True]


def test_facts_keep_to_the_topic_that_is_set_and_can_be_practised_ahead(tutor, session):
    tutor.editor().describe("sums", "", BankType.FACTS, 99)
    Assignments(tutor).assign(1, ChosenBy.SKILLS, ["times"])
    assert {each[0] for each in study_to_the_end(session)} == {"t"}
    assert session.today().tasks[0].completion == (12, 12, "cards", True, True)
    assert session.today().next_due > session.clock.now + DAY / 24
    session.practise("times")
    assert len(set(study_to_the_end(session))) == 10
