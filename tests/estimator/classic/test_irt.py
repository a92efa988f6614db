import numpy as np
import pytest

from tutor_app.estimator.classic import irt_fit
from tutor_app.estimator.classic.interface import ProblemFacts
from tutor_app.estimator.classic.irt import IrtModel
from tutor_app.estimator.histories import Histories


def bank(problems, floor=0.0, skills=5):
    rng = np.random.default_rng(0)
    needs = np.eye(skills, dtype=bool)[np.arange(problems) % skills]
    slopes, difficulty = rng.lognormal(0.2, 0.35, problems), rng.standard_normal(problems)
    return IrtModel(needs, np.full(problems, floor), slopes, difficulty)


def sitting(model, learners):
    rng = np.random.default_rng(1)
    abilities = rng.standard_normal(learners)
    return abilities, rng.random((learners, len(model.needs))) < model.chance_at(abilities).T


@pytest.mark.parametrize("floor", [0.0, 0.25])
def test_known_parameters_are_recovered(floor, monkeypatch):
    monkeypatch.setattr(irt_fit, "_BLOCK", 10)
    truth = bank(25, floor)
    right = sitting(truth, 3000)[1]
    histories = Histories.from_rows(*np.indices(right.shape).reshape(2, -1), right.ravel())
    found = irt_fit.fit(histories, ProblemFacts(truth.needs, floor))
    assert np.abs(found.difficulty - truth.difficulty).mean() < 0.1
    assert np.abs(found.discrimination - truth.discrimination).mean() < 0.12
