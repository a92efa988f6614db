import io
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from tests.estimator.tracing.classes import (
    FLOORS,
    KINDS,
    NEEDS,
    histories_of,
    learning_class,
    model_after,
)
from tutor_app.domain.progress import Cancelled, unwatched
from tutor_app.estimator import scores, threads
from tutor_app.estimator.histories import Histories
from tutor_app.estimator.tracing import batches, fit_forecast
from tutor_app.estimator.tracing.cues import Cues
from tutor_app.estimator.tracing.fit import fit_tracer, predict, predict_by_filter
from tutor_app.estimator.tracing.fit_traits import measure
from tutor_app.estimator.tracing.forecast import EASINESS, SET_EASINESS, chance_from, layers
from tutor_app.estimator.tracing.learner import LearnerTrace
from tutor_app.estimator.tracing.mastery import NO_BAR
from tutor_app.estimator.tracing.model import TracerModel
from tutor_app.estimator.tracing.skill_filter import UNREADY_SHARE
from tutor_app.store.models import LAYOUT

EVERY_PROBLEM = np.arange(len(NEEDS))


@pytest.fixture(scope="module")
def model():
    return fit_tracer(learning_class(300, spread=1.0), NEEDS, FLOORS / 5, variants=2)


@pytest.fixture(scope="module")
def tested():
    return learning_class(150, seed=1, spread=1.0)


def test_the_app_gives_the_very_predictions_that_are_measured(model):
    rng = np.random.default_rng(0)
    problems = rng.integers(len(NEEDS), size=(3, 60))
    right, hinted = rng.random((2, *problems.shape)) < [[[0.6]], [[0.2]]]
    plain = replace(model, variants=np.ones_like(model.variants))
    live, filtered = [], []
    for answers in zip(problems.tolist(), right.tolist(), hinted.tolist(), strict=True):
        trace = LearnerTrace(plain)
        for answer in zip(*answers, strict=True):
            live.append(trace.chance_right(EVERY_PROBLEM)[answer[0]])
            filtered.append(trace.filter_chance(EVERY_PROBLEM)[answer[0]])
            trace.observe(*answer)
    histories = histories_of(problems, right, hinted=hinted)
    assert live == pytest.approx(predict(plain, histories), abs=1e-5)
    assert filtered == pytest.approx(predict_by_filter(plain, histories), abs=1e-5)


def test_a_new_draw_of_a_template_is_no_repeat(model):
    def second_answer(variants):
        return predict(model, Histories.from_rows([0, 0], 3, 0, variant=variants))[1]

    assert second_answer([7, 8]) < second_answer([7, 7])


@pytest.mark.parametrize("step", [0, 1, 17, 39])
@pytest.mark.parametrize("predict", [predict, predict_by_filter])
def test_no_prediction_depends_on_its_own_answer_or_a_later_one(model, tested, step, predict):
    place = np.arange(len(tested)) % 40
    changed = replace(
        tested,
        correct=np.where(place >= step, 1 - tested.correct, tested.correct).astype(np.int8),
        problem=np.where(place > step, tested.problem[::-1], tested.problem),
    )
    before, after = predict(model, tested), predict(model, changed)
    assert after[place <= step] == pytest.approx(before[place <= step], abs=1e-6)
    assert np.all(after[place > step] != before[place > step])


def test_no_prediction_depends_on_another_learner(model, tested):
    last = tested.learner == tested.learner_count - 1
    assert predict(model, tested.where(last)) == pytest.approx(predict(model, tested)[last], 1e-5)


def gain_over_filter(model, tested):
    alone, full = predict_by_filter(model, tested), predict(model, tested)
    return scores.log_likelihood(tested.correct, full) - scores.log_likelihood(
        tested.correct, alone
    )


def test_the_forecast_beats_the_filter_alone_where_more_than_skill_and_ability_is_at_work():
    train, tested = (learning_class(300, seed, spread=1.0, dismay=1.0) for seed in (0, 1))
    assert gain_over_filter(fit_tracer(train, NEEDS, 0.0), tested) > 10


def test_elsewhere_it_does_no_harm_and_is_calibrated(model, tested):
    full = predict(model, tested)
    assert gain_over_filter(model, tested) > -10
    assert scores.calibration_error(tested.correct, full) < 0.03
    assert np.corrcoef(model.traits[:, EASINESS], np.sin(EVERY_PROBLEM))[0, 1] > 0.9


def test_the_filter_gains_from_general_ability(model, tested):
    weights = model.cue_weights.copy()
    weights[:, Cues._fields.index("getting_by") :] = 0
    with_it, without = (
        scores.log_likelihood(tested.correct, predict_by_filter(each, tested))
        for each in (model, replace(model, cue_weights=weights))
    )
    assert with_it > without + 20


def test_the_forecasts_gradient_matches_finite_differences(model, tested):
    rng, rows = np.random.default_rng(0), np.arange(0, len(tested), 37)
    measures, parts = measure(tested, NEEDS, unwatched), batches.batches_of(tested, model)
    examples = fit_forecast._examples(model, tested, parts, measures, unwatched)
    owners = fit_forecast._bias_owners(model, tested)
    likelihood = fit_forecast._Likelihood(examples, owners, model.skill_set)
    problems = tested.problem[rows]

    def value(weights):
        hidden, biases, output = likelihood.parts(weights)
        bias = (owners @ biases)[model.skill_set[problems]]
        _, correction = layers(examples.inputs(rows), hidden, bias, output)
        chance = chance_from(examples.filter_logit[rows] + correction, model.guess_floor[problems])
        return scores.log_likelihood(tested.correct[rows], chance) / len(rows)

    point = rng.normal(0, 0.1, likelihood.size)
    gradient = likelihood.gradient(point, rows)
    for part in likelihood.parts(np.arange(likelihood.size)):
        places = part.ravel()[:: -1 - part.size // 120]
        steps = 1e-7 * (places[:, None] == np.arange(likelihood.size))
        slopes = [(value(point + step) - value(point - step)) / 2e-7 for step in steps]
        assert gradient[places] == pytest.approx(slopes, rel=1e-4, abs=1e-7)
        assert np.abs(slopes).max() > 1e-3


def test_each_problem_has_its_own_response_to_being_retried():
    """All take three tries on average, but only odd ones tend to give way at the third."""
    rng, rows = np.random.default_rng(0), []
    for learner, problem in np.ndindex(25, 60):
        tries = rng.choice([1, 3, 3, 3, 3, 5] if problem % 2 else [1, 2, 2, 4, 4, 5])
        rows += [(learner, problem, attempt == tries - 1, attempt) for attempt in range(tries)]
    learner, problem, right, attempt = np.transpose(rows)
    histories = Histories.from_rows(learner, problem, right)
    chance = predict(fit_tracer(histories, np.ones((60, 1)), 0.0), histories)
    even, odd = (chance[(attempt == 2) & (problem % 2 == n)].mean() for n in (0, 1))
    assert odd - even > 0.5  # truly 0.8


def test_a_problems_easiness_leaves_out_the_learner_it_is_shown_for():
    histories = Histories.from_rows([0, 0, 1, 1], [0, 1, 0, 2], [1, 1, 1, 0])
    measures = measure(histories, NEEDS, lambda *_: None)
    assert measures.traits[1, -1, EASINESS] > 0 > measures.traits[2, -1, EASINESS]
    shown = measures.traits[histories.problem, measures.fold, EASINESS]
    assert (shown != 0).tolist() == [True, False, True, False]


@pytest.mark.parametrize(("ready", "least", "most"), [(False, 0.7, 1.0), (True, 0.0, 0.2)])
def test_both_learning_rates_are_recovered(ready, least, most):
    fitted = fit_tracer(learning_class(400, ready=ready), NEEDS, 0.0)
    assert least < fitted.shared[UNREADY_SHARE] < most
    assert fitted.learn_rate == pytest.approx([0.05, 0.15, 0.3], rel=0.35)
    assert fitted.mastery_bar == NO_BAR


def test_a_bank_whose_successes_do_not_last_gets_a_bar():
    rng = np.random.default_rng(0)
    problems = np.tile(np.arange(30), (400, 1))
    usual = rng.choice([0.1, 0.8], size=(400, 1))
    fitted = fit_tracer(
        histories_of(problems, rng.random((400, 30)) < usual), NEEDS[:, :1] | True, 0.0
    )
    assert fitted.mastery_bar > 1


@pytest.mark.parametrize("kind", KINDS)
def test_twenty_answers_leave_the_defaults_nearly_untouched(kind):
    default, fitted = model_after("default"), model_after((kind, 1))
    assert fitted.skill_table == pytest.approx(default.skill_table, rel=0.1)
    chances = [LearnerTrace(model).chance_right(EVERY_PROBLEM) for model in (default, fitted)]
    assert chances[1] == pytest.approx(chances[0], abs=0.02)


def test_no_answers_give_the_defaults():
    nothing = Histories.from_rows([], [], [])
    fitted = fit_tracer(nothing, NEEDS, FLOORS)
    assert np.array_equal(fitted.skill_table, model_after("default").skill_table)
    assert len(predict(fitted, nothing)) == 0


def test_the_fit_is_the_same_on_any_number_of_threads(monkeypatch):
    monkeypatch.setattr("tutor_app.estimator.histories.PART_ROWS", 300)
    fits = []
    for count in 1, 3:
        monkeypatch.setattr(threads, "thread_count", lambda count=count: count)
        fits.append(fit_tracer(learning_class(30), NEEDS, 0.0).to_arrays())
    np.testing.assert_equal(*fits)


@pytest.mark.parametrize("share", [0.0, 0.15, 0.32, 0.6])
def test_a_fit_can_be_cancelled_at_any_stage(share):
    def progress(done, stage):
        if done >= share:
            raise Cancelled

    with pytest.raises(Cancelled):
        fit_tracer(learning_class(30), NEEDS, 0.0, progress=progress)


def test_a_model_survives_being_stored(model, tested):
    file = io.BytesIO()
    np.savez(file, **model.to_arrays())
    file.seek(0)
    stored = TracerModel.from_arrays(np.load(file, allow_pickle=False))
    assert np.array_equal(predict(stored, tested), predict(model, tested))


def test_a_change_to_what_is_stored_comes_with_a_new_layout(model):
    widths = (len(model.to_arrays()), model.skill_table.shape[1], len(model.shared))
    widths += (model.traits.shape[1], model.responses.shape[1], len(model.network.hidden))
    assert (LAYOUT, widths, model.cue_weights.shape[1]) == (2, (17, 5, 3, 6, 7, 54), 9)


def test_a_changed_bank_keeps_what_was_fitted(model, tested):
    old_problem = np.array([*EVERY_PROBLEM[::-1], -1, -1])
    needs = np.pad(NEEDS[old_problem], ((0, 0), (0, 1)))
    needs[-1] = [False, False, False, True]
    floors = model.guess_floor[old_problem]
    adapted = model.adapted(needs, floors, old_problem, [0, 1, 2, -1], variants=2)

    renumbered = replace(tested, problem=len(NEEDS) - 1 - tested.problem)
    assert predict(adapted, renumbered) == pytest.approx(predict(model, tested), abs=1e-5)
    assert adapted.traits[-2, SET_EASINESS] == model.traits[-1, SET_EASINESS]
    assert adapted.prior[-1] == pytest.approx(model.prior.mean())
    assert 0.1 < LearnerTrace(adapted).chance_right([len(needs) - 1])[0] < 0.9


def test_an_answer_never_waits_for_numba_or_scipy():
    script = (
        "import sys, tutor_app.estimator.tracing.learner;"
        "sys.exit(bool({'numba', 'scipy'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
