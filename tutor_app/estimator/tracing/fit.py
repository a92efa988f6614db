"""Fits the tracer to a log, and runs it over one."""

from contextlib import AbstractContextManager
from dataclasses import replace
from functools import cache

import numpy as np
from numpy.typing import ArrayLike, NDArray
from threadpoolctl import ThreadpoolController

from tutor_app.domain.progress import Progress, part_of, unwatched
from tutor_app.estimator.histories import Histories
from tutor_app.estimator.tracing.batches import batches_of, replay
from tutor_app.estimator.tracing.fit_bar import fit_bar
from tutor_app.estimator.tracing.fit_forecast import fit_forecast
from tutor_app.estimator.tracing.fit_skills import fit_skills
from tutor_app.estimator.tracing.fit_traits import measure
from tutor_app.estimator.tracing.model import TracerModel

_ANSWERS_FOR_FORECAST = 1000  # with fewer, the network could only learn noise


@cache
def _libraries() -> ThreadpoolController:
    return ThreadpoolController()


def _one_blas_thread() -> AbstractContextManager:
    """The matrices are small, and on busy cores BLAS's waiting threads slow the fit eightfold."""
    return _libraries().limit(limits=1, user_api="blas")


def fit_tracer(
    histories: Histories,
    needs: ArrayLike,
    guess_floor: ArrayLike,
    variants: ArrayLike | None = None,
    start: TracerModel | None = None,
    progress: Progress = unwatched,
) -> TracerModel:
    """`start` is an earlier model with the same skills, from which the fit converges sooner."""
    model = TracerModel.default(needs, guess_floor, variants)
    if not len(histories):
        return model
    if start is not None and start.skill_table.shape == model.skill_table.shape:
        model = replace(
            model, skill_table=start.skill_table, shared=start.shared, cue_weights=start.cue_weights
        )
    with _one_blas_thread():
        return _fitted(model, histories, progress)


def _fitted(model: TracerModel, histories: Histories, progress: Progress) -> TracerModel:
    measures = measure(histories, model.needs, part_of(progress, 0.0, 0.1))
    model = replace(
        model,
        traits=measures.traits[:, -1].astype(np.float64),
        related_skills=measures.related_skills[-1].copy(),
        related_problems=measures.related_problems[-1].copy(),
        skill_set=measures.skill_set,
        fitted_answers=np.array(len(histories)),
    )
    batches = batches_of(histories, model)
    model = fit_skills(model, batches, measures, part_of(progress, 0.1, 0.3), histories.one_sitting)
    if len(histories) < _ANSWERS_FOR_FORECAST:
        return model
    bar = fit_bar(model, batches, measures, part_of(progress, 0.3, 0.35))
    model = replace(model, mastery_bar=np.array(bar))
    return fit_forecast(model, histories, batches, measures, part_of(progress, 0.35, 1.0))


def predict(model: TracerModel, histories: Histories) -> NDArray[np.float64]:
    """The chance that each answer is right, from that learner's earlier answers alone."""
    chance = np.empty(len(histories))
    with _one_blas_thread():
        for batch in batches_of(histories, model):
            chance[batch.rows] = model.chance_right(batch.problem, replay(batch, model))
    return chance


def predict_by_filter(model: TracerModel, histories: Histories) -> NDArray[np.float64]:
    """Like `predict`, but by the skill filter alone, whose probabilities are the ones charted."""
    chance = np.empty(len(histories))
    for batch in batches_of(histories, model):
        chance[batch.rows] = replay(batch, model).filter_chance
    return chance
