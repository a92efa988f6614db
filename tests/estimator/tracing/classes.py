"""Small banks and classes for the tracer's tests."""

from functools import cache

import numpy as np

from tutor_app.estimator.histories import Histories
from tutor_app.estimator.tracing.fit import fit_tracer
from tutor_app.estimator.tracing.learner import LearnerTrace
from tutor_app.estimator.tracing.model import TracerModel

# Ten problems for each of three skills, then ten that need the first two and ten that need all.
NEEDS = np.repeat(
    np.array([[1, 0, 0], [0, 1, 0], [0, 0, 1], [1, 1, 0], [1, 1, 1]], dtype=bool), 10, axis=0
)
FLOORS = np.resize([0.25, 0.0, 0.5, 0.25, 0.0], len(NEEDS))


def one_skill(problems, floor=0.0, variants=None):
    return TracerModel.default(np.ones((problems, 1), dtype=bool), floor, variants)


def traced(model, rights, problems=None, **options):
    trace = LearnerTrace(model)
    for problem, right in zip(problems or range(len(rights)), rights, strict=True):
        trace.observe(problem, bool(right), **options)
    return trace


def histories_of(problems, correct, **columns):
    """From arrays of [learners, steps]."""
    learner = np.repeat(np.arange(len(problems)), problems.shape[1])
    columns = {name: column.ravel() for name, column in columns.items()}
    return Histories.from_rows(learner, problems.ravel(), correct.ravel(), **columns)


def learning_class(
    learners, seed=0, rates=(0.05, 0.15, 0.3), ready=False, spread=0.0, steps=40, dismay=0.0
):
    """With `spread`, problems differ in easiness and learners in ability.

    `dismay` is what a miss takes from the log odds of the next answer.
    """
    rng = np.random.default_rng(seed)
    problems = rng.permuted(np.tile(np.arange(len(NEEDS)), (learners, 1)), axis=1)[:, :steps]
    easiness = spread * np.sin(np.arange(len(NEEDS)))
    ability = spread * rng.normal(size=learners)
    held = rng.random((learners, 3)) < 0.25
    correct = np.empty(problems.shape, dtype=int)
    for step, asked in enumerate(problems.T):
        missing = NEEDS[asked] & ~held
        logit = np.where(missing.any(1), -2.0, 2.4) + easiness[asked] + ability
        if step:
            logit -= dismay * (1 - correct[:, step - 1])
        correct[:, step] = rng.random(learners) < 1 / (1 + np.exp(-logit))
        if ready:
            missing &= missing.sum(1, keepdims=True) == 1
        held |= missing & (rng.random(held.shape) < rates)
    return histories_of(problems, correct)


def _perverse_answers(kind, problems, rng):
    step = np.broadcast_to(np.arange(problems.shape[1]), problems.shape)
    return {
        "all right": step >= 0,
        "all wrong": step < 0,
        "guessing": rng.random(problems.shape) < 0.25,
        "getting worse": step < problems.shape[1] // 2,
        "alternating": step % 2 == 0,
        "hard ones only": NEEDS[problems].sum(2) > 1,
    }[kind]


KINDS = ("all right", "all wrong", "guessing", "getting worse", "alternating", "hard ones only")
MODELS = ["default", *((kind, learners) for kind in KINDS for learners in (1, 30))]


@cache
def model_after(name, floor=None):
    """The defaults, or a fit to a tiny or perverse class."""
    floors = FLOORS if floor is None else floor
    if name == "default":
        return TracerModel.default(NEEDS, floors)
    kind, learners = name
    rng = np.random.default_rng(0)
    problems = rng.integers(len(NEEDS), size=(learners, 20 if learners == 1 else 60))
    return fit_tracer(histories_of(problems, _perverse_answers(kind, problems, rng)), NEEDS, floors)
