from dataclasses import replace
from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.special import expit, logit

from tests.estimator.tracing.classes import (
    FLOORS,
    MODELS,
    NEEDS,
    histories_of,
    model_after,
    one_skill,
    traced,
)
from tutor_app.estimator.histories import HELPED, RIGHT, WRONG
from tutor_app.estimator.tracing import skill_filter
from tutor_app.estimator.tracing.batches import batches_of
from tutor_app.estimator.tracing.cues import Cues, cues_of, shifts
from tutor_app.estimator.tracing.fit_skills import _CUE_RULES, _SKILL_RULES, cued_log_likelihood
from tutor_app.estimator.tracing.forecast import EASINESS
from tutor_app.estimator.tracing.learner import LearnerTrace
from tutor_app.estimator.tracing.model import TracerModel
from tutor_app.estimator.tracing.skill_filter import LEARN_RATE, MOST_LEARNING, UNSHIFTED

ANSWERS = st.lists(
    st.tuples(st.integers(0, len(NEEDS) - 1), st.booleans(), st.booleans()), max_size=40
)
# Those that were fitted, or any that could be.
WEIGHTS = st.none() | st.tuples(*(st.floats(least, most) for least, most, _ in _CUE_RULES))
BOLDEST = Cues(0.7, 0.0, 0.0, *_CUE_RULES[3:, 1])


def with_weights(model, weights):
    if weights is None:
        return model
    return replace(model, cue_weights=np.tile(weights, (len(model.prior), 1)))


def without_extras(prior, rate, low_logit, high_logit, problems=12):
    table = np.array([[prior, rate, 0.0, low_logit, high_logit]])
    return replace(one_skill(problems), skill_table=table, shared=np.zeros(3))


def patent_paths(rights, prior, rate):
    """The joint chance of the answers and of first holding the skill at each step, or never."""
    weights = []
    for held_from in range(len(rights) + 2):
        never = held_from > len(rights)
        weight = prior
        if held_from:
            weight = (1 - prior) * (1 - rate) ** (held_from - 1) * (1 if never else rate)
        for step, right in enumerate(rights):
            chance = 1 / (1 + np.exp(-5 * ((step >= held_from) - 0.55)))
            weight *= chance if right else 1 - chance
        weights.append(weight)
    return np.array(weights)


@given(st.lists(st.booleans(), max_size=8), st.floats(0.05, 0.9), st.floats(0.01, 0.5))
def test_without_extras_it_is_the_patents_model(rights, prior, rate):
    trace = traced(without_extras(prior, rate, 5 * -0.55, 5 * 0.45), rights)
    paths = patent_paths(rights, prior, rate)
    assert trace.probability[0] == pytest.approx(paths[:-1].sum() / paths.sum())
    next_right = patent_paths([*rights, True], prior, rate).sum() / paths.sum()
    assert trace.chance_right([11])[0] == pytest.approx(next_right)


@given(st.lists(st.booleans(), min_size=1, max_size=8))
def test_the_acquisition_range_is_the_central_80_percent(rights):
    trace = traced(without_extras(0.23, 0.17, 5 * -0.55, 5 * 0.45), rights)
    paths = patent_paths(rights, 0.23, 0.17)
    held = paths[: len(rights)]
    expected = None
    if held.sum() >= paths.sum() / 2:
        expected = tuple(np.searchsorted(held.cumsum() / held.sum(), [0.1, 0.9]) + 1)
    assert trace.acquisition(0) == expected


def test_acquisition_counts_steps_over_all_skills():
    trace = traced(model_after("default", 0.0), [1, 1, 0, 0, 0, 1, 1, 1], [10, 11, *range(6)])
    assert [trace.acquisition(skill) for skill in range(3)] == [(6, 7), (1, 1), None]


def test_the_textbook_example():
    model = without_extras(0.3, 0.2, np.log(0.2 / 0.8), np.log(0.9 / 0.1))
    assert traced(model, [1]).probability[0] == pytest.approx(0.727, abs=5e-4)
    assert traced(model, [1, 0]).probability[0] == pytest.approx(0.25 + 0.75 * 0.2, abs=5e-4)


@pytest.mark.parametrize("outcome", [WRONG, RIGHT, HELPED])
@pytest.mark.parametrize("count", [1, 2, 4])
@pytest.mark.parametrize("shifted", [UNSHIFTED, (0.7, -0.3, 0.9, 0.4)])
def test_a_step_matches_enumeration_of_the_skills(outcome, count, shifted):
    rng = np.random.default_rng(count)
    held, posterior = rng.uniform(0.1, 0.9, count), np.empty(count)
    table = np.column_stack([rng.uniform(0.02, 0.3, (count, 3)), np.full((count, 2), (-1.5, 2.0))])
    unready, partial = 0.3, 0.4
    low, high = 0.25 + 0.75 / (1 + np.exp([1.5 - shifted[0], -2.0 - shifted[1]]))
    rates = MOST_LEARNING * expit(logit(table[:, LEARN_RATE] / MOST_LEARNING) + shifted[2])
    total, now, later = 0.0, np.zeros(count), np.zeros(count)
    for state in map(np.array, product((False, True), repeat=count)):
        chance = low + (high - low) * ((1 - partial) * state.all() + partial * state.mean())
        weight = np.where(state, held, 1 - held).prod() * (1 - chance, chance, 1)[outcome]
        rate = rates * (1 if (~state).sum() == 1 else unready)
        total, now = total + weight, now + weight * state
        later += weight * np.where(
            state, 1 - table[:, skill_filter.FORGET_RATE] / np.exp(shifted[3]), rate
        )

    shared = np.array([unready, partial, 0.5])
    *_, likelihood = skill_filter.update_skills(
        held, posterior, np.arange(count), 0, count, table, shared, 0.25, shifted, False, outcome
    )
    assert [likelihood, *posterior, *held] == pytest.approx([total, *now / total, *later / total])


def test_the_gradient_matches_finite_differences():
    rng = np.random.default_rng(1)
    problems = rng.integers(len(NEEDS), size=(4, 30))
    right, hinted = rng.random((2, *problems.shape)) < [[[0.6]], [[0.2]]]
    model = TracerModel.default(NEEDS, FLOORS)
    (batch,) = batches_of(histories_of(problems, right, hinted=hinted), model)
    cues = rng.normal(size=(len(Cues._fields), problems.size))

    def at(point):
        table, shared, weights = np.split(point, [15, 18])
        return cued_log_likelihood(batch, cues, table.reshape(3, 5), shared, weights.reshape(3, 9))

    point = np.r_[model.skill_table.ravel(), model.shared, np.full(27, 0.3)]
    point *= rng.uniform(0.7, 1.3, 45)
    slopes = [(at(point + step)[0] - at(point - step)[0]) / 2e-6 for step in 1e-6 * np.eye(45)]
    assert at(point)[1] == pytest.approx(slopes, rel=1e-4, abs=1e-5)
    assert np.all(at(point)[1] != 0)


@pytest.mark.parametrize("name", MODELS, ids=str)
@settings(max_examples=15)
@given(ANSWERS, st.integers(0, len(NEEDS) - 1), st.floats(-3, 3), st.floats(0, 1), WEIGHTS)
def test_invariants_hold_whatever_was_fitted(name, answers, problem, ability, away, weights):
    model, needed = with_weights(model_after(name), weights), NEEDS[problem]
    trace = LearnerTrace(model)
    for answer in answers:
        trace.observe(*answer)
    before = np.clip(trace.probability, 1e-4, 1 - 1e-4)
    shifted = shifts(
        cues_of(model.traits[problem], ability, -away, away), model.problem_weights[:, problem]
    )

    def moved(outcome, seen=False):
        """By the answer alone, before the learning step."""
        posterior, skills = before.copy(), np.flatnonzero(needed)
        skill_filter.update_skills(
            before.copy(), posterior, skills, 0, len(skills), model.skill_table, model.shared,
            model.guess_floor[problem], shifted, seen, outcome,
        )  # fmt: skip
        assert np.all(posterior[~needed] == before[~needed])
        return (posterior - before)[needed]

    assert np.all(moved(RIGHT) > moved(RIGHT, seen=True))
    assert np.all(moved(RIGHT, seen=True) > 0)
    assert np.all(moved(WRONG, seen=True) < 0)
    assert np.all(moved(WRONG) < moved(WRONG, seen=True))
    assert moved(HELPED) == pytest.approx(0, abs=1e-12)
    chance = trace.chance_right(np.arange(len(NEEDS)))
    assert np.all((chance >= FLOORS) & (chance < 1))

    shown = trace.probability
    trace.observe(problem, True)
    assert np.all((trace.probability >= shown) & (trace.probability <= 1))
    assert np.all(trace.probability[~needed] == shown[~needed])


def test_a_problem_teaches_most_when_one_skill_is_missing():
    def learning(trace, problems):
        return trace._learning(model.skill_lists.take(np.array(problems)), model.shared)

    model = model_after("default", 0.0)
    single, pair, triple = learning(LearnerTrace(model), [10, 30, 40])
    assert single > pair > triple
    _, pair_when_ready = learning(traced(model, [1, 1, 1]), [10, 30])
    assert pair_when_ready == pytest.approx(single, rel=0.05)


def test_a_long_run_of_failures_brings_problems_with_one_skill_missing_whatever_the_fit():
    model = model_after("default", 0.0)
    shared = model.shared.copy()
    shared[skill_filter.UNREADY_SHARE] = 0.8
    trace = LearnerTrace(replace(model, shared=shared))
    assert trace.worth([10, 40]).argmax() == 1
    for _ in range(6):
        trace.observe(40, False)
    assert trace.worth([10, 40]).argmax() == 0


def test_the_skills_clearly_raise_the_odds_of_success_for_any_learner():
    abilities = np.linspace(-6, 6, 49)
    for *weights, away in product(*_CUE_RULES[:, :2], (0, 1)):
        low, high, *_ = shifts(cues_of(np.ones(6), abilities, 1 - 3 * away, away), weights)
        gap = (
            _SKILL_RULES[skill_filter.SKILLED_LOGIT, 0] - _SKILL_RULES[skill_filter.GUESS_LOGIT, 1]
        )
        assert np.all(gap + high - low > np.log(1.6))
        assert np.all(high >= sum(weights[:3]))  # no record excuses a miss


def test_a_record_on_other_skills_moves_predictions_but_no_untried_skill():
    model = with_weights(model_after("default", 0.0), BOLDEST)
    strong, weak = (traced(model, [right] * 20) for right in (True, False))
    assert strong.probability[2] == weak.probability[2] == model.prior[2]
    assert strong.filter_chance([20]) > weak.filter_chance([20]) + 0.15


def test_a_strong_learner_is_not_waved_through_a_skill_that_they_lack():
    model = with_weights(model_after("default", 0.0), BOLDEST)
    trace = traced(model, [True] * 20)
    for problem, right in zip(range(20, 30), [0, 0, 1, 0, 0, 0, 1, 0, 0, 0], strict=True):
        trace.observe(problem, bool(right))
        assert not trace.mastered[2]
    assert trace.probability[2] < 0.5


@pytest.mark.parametrize("before", [True, False])
def test_strong_and_weak_learners_alike_can_show_a_new_skill_quickly(before):
    model = with_weights(model_after("default", 0.0), BOLDEST)
    assert traced(model, [before] * 20 + [True] * 4).mastered[2]


def with_easiness(easiness):
    model = model_after("default", 0.0)
    traits = model.traits.copy()
    traits[:, EASINESS] = easiness
    return replace(model, traits=traits)


def test_the_more_a_learner_fails_the_more_an_easy_problem_is_worth_beside_a_hard_one():
    def preference(rights):
        easy, hard = traced(model, rights).worth([20, 21])
        return easy / hard

    model = with_easiness(np.resize([1.0, -1.0], len(NEEDS)))
    assert 1 < preference([1] * 12) < 1.5
    assert preference([0] * 12) > preference([0, 1] * 4) > 1.5


def test_easing_favours_neither_repeats_nor_other_skills(monkeypatch):
    model = replace(with_easiness(0.0), fitted_answers=np.array(5000))
    trace, problems = traced(model, [0] * 8), np.arange(len(NEEDS))
    eased = trace.worth(problems)
    monkeypatch.setattr(trace, "_easing", lambda: 0.0)
    assert eased == pytest.approx(trace.worth(problems))


@pytest.mark.parametrize("quickness", [0.0, 2.0])
def test_a_strong_learners_successes_outweigh_forgetting(quickness):
    model = with_weights(model_after("default", 0.0), BOLDEST._replace(quickness=quickness))
    table = np.tile([0.35, 0.15, 0.05, -0.3, 1.9], (3, 1))
    assert traced(replace(model, skill_table=table), [True] * 30).mastered[2]
