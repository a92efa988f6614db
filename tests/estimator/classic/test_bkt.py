import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from tests.estimator.classic.classes import ONE_SKILL, SOME_WITH_TWO, learning_class
from tutor_app.estimator import scores
from tutor_app.estimator.classic.bkt import BktModel, skill_parameters
from tutor_app.estimator.classic.bkt_fit import fit_bkt, fit_ibkt
from tutor_app.estimator.classic.bkt_tree import Tree
from tutor_app.estimator.histories import Histories
from tutor_app.estimator.tracing.learner import LearnerTrace
from tutor_app.estimator.tracing.model import TracerModel

RATES = np.array(
    [[0.3, 0.2, 0.0, 0.2, 0.1], [0.5, 0.1, 0.05, 0.3, 0.2], [0.1, 0.3, 0.1, 0.1, 0.05]]
)


def naive_chances(histories, rates, floor):
    chances, held = [], {}
    for row, (learner, problem) in enumerate(
        zip(histories.learner, histories.problem, strict=True)
    ):
        prior, learn, forget, guess, slip = rates[problem % 3]
        guess, slip = floor[problem] + (1 - floor[problem]) * guess, (1 - floor[problem]) * slip
        known = held.get((learner, problem % 3), prior)
        chances.append(right := known * (1 - slip) + (1 - known) * guess)
        if not histories.correct[row]:
            known *= slip / (1 - right)
        elif not histories.hinted[row]:
            known *= (1 - slip) / right
        held[learner, problem % 3] = known * (1 - forget) + (1 - known) * learn
    return np.array(chances)


def test_the_tree_and_the_predictions_match_a_naive_filter():
    histories = learning_class(30, steps=15)
    histories = replace(histories, hinted=np.arange(len(histories)) % 7 == 0)
    floor = 0.25 * (np.arange(12) > 8)
    told = ~(histories.hinted & (histories.correct == 1))

    def likelihood(rates):
        chances = naive_chances(histories, rates, floor)
        return scores.log_likelihood(histories.correct[told], chances[told])

    model = BktModel.default(ONE_SKILL.needs, floor).with_rates(RATES)
    value, gradient, _ = Tree(histories, model.tracer).score(np.arange(3), RATES)
    nudges = 1e-6 * np.eye(15).reshape(15, 3, 5)
    slopes = [(likelihood(RATES + nudge) - likelihood(RATES - nudge)) / 2e-6 for nudge in nudges]
    assert model.predict(histories) == pytest.approx(naive_chances(histories, RATES, floor))
    assert value.sum() == pytest.approx(likelihood(RATES))
    assert gradient.ravel() == pytest.approx(slopes, abs=1e-4)


def test_identical_sequences_are_stored_once():
    histories = Histories.from_rows(np.repeat(np.arange(50), 3), 0, np.tile([0, 1, 1], 50))
    assert Tree(histories, BktModel.default([[True]]).tracer).first_node[-1] == 3


@pytest.mark.parametrize(
    "problems", [ONE_SKILL, SOME_WITH_TWO, replace(ONE_SKILL, guess_floor=0.25)]
)
def test_known_parameters_are_recovered(problems):
    found = skill_parameters(fit_bkt(learning_class(1500, problems), problems).tracer)
    luck = problems.guess_floor
    truth = {"prior": 0.3, "learn_rate": 0.15, "guess": 0.2 + 0.8 * luck, "slip": 0.1 * (1 - luck)}
    for name, value in truth.items():
        assert found[name] == pytest.approx(value, abs=0.05), name
    assert not found["forget_rate"].any()


def test_forgetting_is_fitted_when_asked_for():
    model = fit_bkt(learning_class(1000, steps=45, forget=0.08), ONE_SKILL, forgetting=True)
    assert skill_parameters(model.tracer)["forget_rate"] == pytest.approx(0.08, abs=0.025)


def test_a_class_that_gets_worse_does_not_invert_the_parameters():
    histories = learning_class(300)
    found = skill_parameters(
        fit_bkt(replace(histories, correct=1 - histories.correct), ONE_SKILL).tracer
    )
    assert max(*found["guess"], *found["slip"]) < 0.5


def test_individualising_helps_where_learners_differ():
    strong = (np.arange(300) % 2 == 0)[:, None]
    differing = {"prior": np.where(strong, 0.8, 0.05), "learn": np.where(strong, 0.4, 0.04)}
    train, test = (learning_class(300, seed=seed, **differing) for seed in (0, 1))
    plain, personal = (
        scores.auc(test.correct, fit(train, ONE_SKILL).predict(test)) for fit in (fit_bkt, fit_ibkt)
    )
    assert personal > plain + 0.01


def test_study_follows_the_same_model_and_needs_proof_for_mastery():
    model = fit_bkt(learning_class(200, SOME_WITH_TWO), SOME_WITH_TWO)
    trace = LearnerTrace(TracerModel.from_arrays(model.for_study().to_arrays()))
    follower, helped = model.follow(), LearnerTrace(model.for_study())
    for problem in range(12):
        assert trace.chance_right([problem]) == pytest.approx(
            follower.chance_right([problem]), abs=1e-3
        )
        trace.observe(problem, True)
        follower.observe(problem, True)
    for step in range(200):
        helped.observe(step % 12, True, hinted=True)
    assert trace.probability == pytest.approx(follower.probability)
    assert trace.mastered.all()
    assert helped.probability.min() > 0.95
    assert not helped.mastered.any()


def test_without_answers_the_usual_parameters_stand():
    found = skill_parameters(fit_bkt(Histories.from_rows([], [], []), SOME_WITH_TWO).tracer)
    usual = skill_parameters(BktModel.default(SOME_WITH_TWO.needs).tracer)
    assert np.array([*found.values()]) == pytest.approx(np.array([*usual.values()]))


def test_study_and_placement_load_neither_numba_nor_scipy():
    code = """
import sys
import tutor_app.estimator.placement
from tutor_app.estimator.classic import bkt, irt
from tutor_app.estimator.tracing.learner import LearnerTrace
LearnerTrace(bkt.BktModel.default([[True]]).for_study()).observe(0, True)
sys.exit(bool({"numba", "scipy"} & set(sys.modules)))
"""
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
