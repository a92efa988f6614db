import queue
import threading
from functools import partial

import pytest

from tests.studying import answer, write_csv
from tutor_app import Tutor
from tutor_app.services.fitting.background import FEWEST_NEW_ANSWERS, Stage
from tutor_app.services.fitting.refit import fit_bank

FIT = "tutor_app.estimator.tracing.fit.fit_tracer"


def strong_class(tutor, learners=15):
    for number in range(learners):
        session = tutor.session(f"Learner {number}")
        for _ in range(6):
            answer(session)


def newcomer(tutor):
    return tutor.session("Newcomer").mastery()


@pytest.fixture
def outcomes(tutor, monkeypatch):
    """Fitted in the worker thread itself, where a test can make the fit fail or go on for ever."""
    monkeypatch.setattr(tutor.background, "_refit", partial(tutor._refit, fit_bank))
    ended = queue.Queue()
    tutor.background.start(lambda event: event.stage is Stage.RUNNING or ended.put(event.stage))
    return ended


def answer_enough(tutor):
    session = tutor.session("Learner 1")
    for number in range(FEWEST_NEW_ANSWERS):
        assert not tutor.background.running
        answer(session, right=number % 2 == 0)
    return session


def test_a_refit_learns_from_the_class_and_is_stored(tutor):
    watching = tutor.session("Watching")
    before = watching.mastery()
    strong_class(tutor)
    tutor.refit()
    assert all(watching.mastery()[skill] > before[skill] for skill in before)
    with Tutor(tutor.path) as again:
        assert newcomer(again) == watching.mastery()


def test_there_is_nothing_to_fit_without_answers(tutor):
    before = newcomer(tutor)
    tutor.refit()
    assert newcomer(tutor) == before


def test_the_model_carries_over_to_a_bank_that_has_grown(tutor, tmp_path):
    strong_class(tutor)
    tutor.refit()
    before = newcomer(tutor)
    tutor.import_bank(
        write_csv(tmp_path / "sums.csv", "question,answer,skills", [("Halve 8.", 4, "halving")])
    )
    after = newcomer(tutor)
    assert set(after) == {*before, "halving"}
    assert after["adding"] == pytest.approx(before["adding"], abs=0.02)


def test_refits_start_by_themselves_and_count_answers_given_meanwhile(tutor, outcomes):
    session = answer_enough(tutor)
    answer(session)
    assert outcomes.get(timeout=120) is Stage.FINISHED
    with Tutor(tutor.path) as again:
        assert again.session("Learner 1").mastery() == session.mastery()
    assert sum(status.answers for status in session.skills()) == FEWEST_NEW_ANSWERS + 1


def test_a_failed_refit_leaves_the_last_model(tutor, outcomes, monkeypatch):
    monkeypatch.setattr(FIT, lambda *_, **__: 1 / 0)
    before = newcomer(tutor)
    session = answer_enough(tutor)
    assert outcomes.get(timeout=60) is Stage.FAILED
    assert newcomer(tutor) == before
    assert answer(session)[1].verdict == "right"


@pytest.fixture
def endless(monkeypatch):
    started = threading.Event()

    def fit_for_ever(*_, progress, **__):
        started.set()
        while True:
            progress(0.5, "Fitting")
            threading.Event().wait(0.005)

    monkeypatch.setattr(FIT, fit_for_ever)
    return started


def test_study_goes_on_during_a_refit_which_can_be_cancelled(tutor, outcomes, endless):
    session = answer_enough(tutor)
    assert endless.wait(60)
    assert answer(session)[1].verdict == "right"
    tutor.background.cancel()
    assert outcomes.get(timeout=60) is Stage.CANCELLED


def test_closing_during_a_refit_loses_nothing(tutor, outcomes, endless, tmp_path):
    answer_enough(tutor)
    assert endless.wait(60)
    tutor.close()
    copy = tmp_path / "copy.tutor"
    copy.write_bytes(tutor.path.read_bytes())
    with Tutor(copy) as again:
        assert again.answer_count() == FEWEST_NEW_ANSWERS
