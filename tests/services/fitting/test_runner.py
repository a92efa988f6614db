import queue

import numpy as np
import psutil
import pytest

from tests.studying import answer
from tutor_app import TutorError
from tutor_app.domain.progress import Cancelled, unwatched
from tutor_app.services.fitting import runner
from tutor_app.services.fitting.background import Stage
from tutor_app.services.fitting.refit import fit_bank, store_fit
from tutor_app.services.fitting.runner import fit_in_background
from tutor_app.services.mastery.bank_model import TRACER


@pytest.fixture
def store(tutor, monkeypatch):
    monkeypatch.setattr(runner, "fit_bank", None)  # only the child's will do
    for number in range(10):
        session = tutor.session(f"Learner {number}")
        for step in range(4):
            answer(session, right=(number + step) % 3 > 0)
    return tutor.store


def test_a_child_gives_the_same_fit(store):
    stages = set()
    here = fit_bank(store, 1, unwatched)
    apart = fit_in_background(store, 1, lambda _, stage: stages.add(stage))
    np.testing.assert_equal(apart.models, here.models)
    assert "Fitting the skills" in stages
    store_fit(store, apart)
    assert store.models.place(1, TRACER).answer_count == 40


def test_a_refit_in_the_background_is_fitted_in_a_child_however_few_its_answers(tutor, store):
    ended = queue.Queue()
    tutor.background.start(lambda event: event.stage is Stage.RUNNING or ended.put(event.stage))
    assert ended.get(timeout=120) is Stage.FINISHED
    assert store.models.place(1, TRACER).answer_count == 40


def test_cancelling_ends_the_child(store):
    before, children = set(psutil.Process().children()), set()

    def cancel(*_):
        children.update(set(psutil.Process().children()) - before)
        raise Cancelled

    with pytest.raises(Cancelled):
        fit_in_background(store, 1, cancel)
    assert [child.is_running() for child in children] == [False]


def test_the_childs_message_arrives(store, tmp_path, monkeypatch):
    monkeypatch.setattr(store, "path", tmp_path / "other.tutor")
    store.path.write_text("This is no tutor file. " * 50)
    with pytest.raises(TutorError, match=r"other\.tutor"):
        fit_in_background(store, 1, unwatched)
