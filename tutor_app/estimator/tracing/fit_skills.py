"""Fits the skill filter: the most probable parameters, given each next answer.

Each skill is shrunk towards its bank, and the bank towards the defaults. Every parameter is
confined to a range in which "held" keeps its meaning, whatever a class has done.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import sparse
from scipy.optimize import Bounds, minimize
from scipy.special import expit, logit

from tutor_app.domain.phrases import Phrase
from tutor_app.domain.progress import Progress
from tutor_app.estimator.threads import in_parallel
from tutor_app.estimator.tracing import kernels
from tutor_app.estimator.tracing.batches import Batch, cues_in, run_filter
from tutor_app.estimator.tracing.cues import DEFAULT_WEIGHTS, Cues, by_cue, shifts
from tutor_app.estimator.tracing.fit_traits import Measures, trust_in
from tutor_app.estimator.tracing.model import DEFAULT_SHARED, DEFAULT_SKILL, TracerModel
from tutor_app.estimator.tracing.skill_filter import FORGET_RATE, LEARN_RATE, MOST_LEARNING

# For each parameter: least, most, and then on the logit scale of that range the prior deviation of
# a bank from the default, and a rough figure for the information in one answer.
_SKILL_RULES = np.array(
    [
        (0.01, 0.85, 0.7, 0.008),  # prior
        (0.005, MOST_LEARNING, 0.7, 0.005),  # learn rate
        (0.0, 0.05, 0.7, 0.002),  # forget rate
        (-4.0, 0.0, 0.7, 0.02),  # guess logit
        (1.8, 4.0, 0.7, 0.01),  # skilled logit
    ]
)
_SHARED_RULES = np.array(
    [
        (0.0, 1.0, 2.0, 0.001),  # unready share
        (0.0, 1.0, 1.5, 0.002),  # partial credit
        (0.1, 0.8, 1.0, 0.002),  # recall
    ]
)
# For each cue's weight: least, most, and roughly the information in one answer to a cue of 1.
# With the logits' ranges, these keep the odds of a right answer with the skills over 1.6 times
# those without.
_CUE_RULES = np.array(
    Cues(
        easiness=(0.0, 2.0, 0.13),
        usual_place=(-2.0, 2.0, 0.13),
        usually_continues=(-2.0, 2.0, 0.13),
        away=(-1.5, 0.0, 0.05),
        getting_by=(0.0, 1.6, 0.05),
        sureness=(0.0, 1.5, 0.03),
        quickness=(0.0, 3.0, 0.01),
        floundering=(0.0, 1.0, 0.05),
        slowness=(0.0, 1.5, 0.01),
    )
)
_SKILL_DEVIATION = 1.0  # of a skill from its bank
_WEIGHT_DEVIATION, _BANK_WEIGHT_DEVIATION = 0.55, 0.7  # likewise, and of a bank from the default
_ITERATIONS = 30
_STAGE = Phrase("Fitting the skills")


def log_likelihood(
    batch: Batch, table: NDArray, shared: NDArray, shifted: ArrayLike | None = None
) -> tuple[float, NDArray, NDArray]:
    """With its gradient by the flattened table and then the shared parameters, and by `shifted`."""
    filtered = run_filter(batch, table, shared, shifted)
    d_table, d_shared, d_shifts = map(np.zeros_like, (table, shared, filtered[0].shifts))
    value = kernels.log_likelihood_gradient(*filtered, d_table, d_shared, d_shifts)
    return value, np.append(d_table, d_shared), d_shifts


def cued_log_likelihood(
    batch: Batch, cues: NDArray, table: NDArray, shared: NDArray, weights: NDArray
) -> tuple[float, NDArray]:
    """With its gradient by the last three, flattened and joined."""
    shares = _shares(batch)
    shifted = shifts(Cues(*cues), (shares @ weights).T)
    value, gradient, d_shifts = log_likelihood(batch, table, shared, shifted)
    return value, np.append(gradient, (cues * by_cue(Cues(*cues), *d_shifts) @ shares).T)


def _shares(batch: Batch) -> sparse.csr_array:
    """[rows, skills]: the matrix that takes the mean over each answer's skills."""
    lists, shape = batch.lists(), (len(batch.problem), len(batch.model.skill_table))
    return sparse.csr_array((lists.spread(1 / lists.sizes), lists.skills, lists.first), shape)


def _pull_towards_bank(offset: NDArray, deviation: float, bank_deviation: ArrayLike) -> NDArray:
    """The prior's gradient by offsets from the default: a row for each skill."""
    bank = offset.sum(axis=0) / (len(offset) + np.square(deviation / np.asarray(bank_deviation)))
    return ((offset - bank) / deviation**2).ravel()


def fit_skills(
    model: TracerModel,
    batches: Sequence[Batch],
    measures: Measures,
    progress: Progress,
    one_sitting: bool = False,
) -> TracerModel:
    """Improve on `model`. The table and the shared parameters are fitted as logits of their ranges.

    The cues' weights come after them, and are fitted as they are, since most start at a bound.
    """
    skills, cells, rows = len(model.skill_table), model.skill_table.size, len(measures.fold)
    rules = _SKILL_RULES.copy()
    if one_sitting:
        rules[[LEARN_RATE, FORGET_RATE], :2] = 0.0, 1e-12
    least, most, deviation, information = np.vstack((np.tile(rules, (skills, 1)), _SHARED_RULES)).T
    logits, trust = len(least), trust_in(rows)
    cues = in_parallel(
        lambda batch: cues_in(batch, model, measures), batches, lambda: progress(0.0, _STAGE)
    )
    cued = list(zip(batches, cues, strict=True))

    def freed(table: NDArray, shared: ArrayLike, weights: NDArray) -> NDArray:
        place = (np.append(table, shared) - least) / (most - least)
        return np.append(logit(np.clip(place, 1e-3, 1 - 1e-3)), weights)

    def confined(free: NDArray) -> tuple[NDArray, NDArray, NDArray]:
        values = least + (most - least) * expit(free[:logits])
        return values[:cells].reshape(skills, -1), values[cells:], free[logits:].reshape(skills, -1)

    def pull_of_prior(offset: NDArray) -> NDArray:
        table, weights = offset[:cells].reshape(skills, -1), offset[logits:].reshape(skills, -1)
        return np.r_[
            _pull_towards_bank(table, _SKILL_DEVIATION, _SKILL_RULES[:, 2]),
            offset[cells:logits] / deviation[cells:] ** 2,
            _pull_towards_bank(weights, _WEIGHT_DEVIATION, _BANK_WEIGHT_DEVIATION),
        ]

    # Scaling by the expected curvature lets rare and common skills converge together.
    answers = sum(np.bincount(batch.lists().skills, minlength=skills) for batch in batches)
    counts = np.append(np.repeat(answers, len(_SKILL_RULES)), [rows] * len(_SHARED_RULES))
    squares = np.sum([each**2 @ _shares(batch) for batch, each in cued], axis=0).T
    curvature = np.append(
        trust * counts * information + 1 / deviation**2,
        trust * squares * _CUE_RULES[:, 2] + 1 / _WEIGHT_DEVIATION**2,
    )
    step = curvature**-0.5
    usual_weights = np.tile(DEFAULT_WEIGHTS, skills)
    default = freed(np.tile(DEFAULT_SKILL, (skills, 1)), DEFAULT_SHARED, usual_weights)
    rounds = count()

    def loss(scaled: NDArray) -> tuple[float, NDArray]:
        done = min(next(rounds) / _ITERATIONS, 1.0)
        offset = scaled * step
        parameters = confined(default + offset)
        parts = in_parallel(
            lambda pair: cued_log_likelihood(*pair, *parameters),
            cued,
            lambda: progress(done, _STAGE),
        )
        value, gradient = sum(part[0] for part in parts), np.sum([part[1] for part in parts], 0)
        place = expit((default + offset)[:logits])
        gradient[:logits] *= (most - least) * place * (1 - place)
        pull = pull_of_prior(offset)
        return pull @ offset / 2 - trust * value, (pull - trust * gradient) * step

    start = (freed(model.skill_table, model.shared, model.cue_weights) - default) / step
    lowest, highest = (
        (np.append(np.full(logits, unbounded), np.tile(bound, skills)) - default) / step
        for unbounded, bound in zip((-np.inf, np.inf), _CUE_RULES.T, strict=False)
    )
    options = {"maxiter": _ITERATIONS, "ftol": 1e-6}
    bounds = Bounds(lowest, highest)
    best = minimize(loss, start, jac=True, method="L-BFGS-B", bounds=bounds, options=options)
    table, shared, weights = confined(default + best.x * step)
    return replace(model, skill_table=table, shared=shared, cue_weights=weights)
