"""Runs the kernels over a log, cut into batches of whole learners to share out and bound memory."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tutor_app.estimator.histories import RIGHT, Histories
from tutor_app.estimator.tracing import features as form
from tutor_app.estimator.tracing import kernels
from tutor_app.estimator.tracing.fit_traits import Measures
from tutor_app.estimator.tracing.forecast import (
    EASINESS,
    POPULARITY,
    SET_EASINESS,
    Situations,
    filter_chance,
)
from tutor_app.estimator.tracing.model import TracerModel
from tutor_app.estimator.tracing.skill_filter import FilterRows
from tutor_app.estimator.tracing.skill_lists import SkillLists


@dataclass(frozen=True)
class Batch:
    """All are kept through a fit, so what is quick to look up by problem is not stored by row."""

    model: TracerModel  # for its problems' skills and floors
    rows: slice  # of the whole log
    starts: NDArray[np.int64]  # counted within the batch
    problem: NDArray[np.int32]
    seen: NDArray[np.bool_]  # whether the learner had met this very asking before
    outcome: NDArray[np.int8]

    def lists(self) -> SkillLists:
        return self.model.skill_lists.take(self.problem)

    def floor(self) -> NDArray[np.float64]:
        return self.model.guess_floor.take(self.problem)


def batches_of(histories: Histories, model: TracerModel) -> list[Batch]:
    return [_batch(model, rows, part) for rows, part in histories.parts()]


def _batch(model: TracerModel, rows: slice, part: Histories) -> Batch:
    pair = part.learner * len(model.needs) + part.problem
    order = np.lexsort((part.variant, pair))
    seen = np.zeros(len(part), dtype=np.bool_)
    seen[order[1:]] = (np.diff(pair[order]) == 0) & (np.diff(part.variant[order]) == 0)
    return Batch(model, rows, part.starts, part.problem, seen, part.outcome)


def run_filter(
    batch: Batch, easiness: NDArray, table: NDArray, shared: NDArray
) -> tuple[FilterRows, NDArray, NDArray, NDArray, NDArray]:
    """The kernels' arguments, which end with each entry's probability and each row's range."""
    lists, easiness = batch.lists(), easiness.astype(np.float64)
    log = FilterRows(
        batch.starts, lists.first, lists.skills, batch.floor(), easiness, batch.seen, batch.outcome
    )
    arguments = log, table, shared, np.empty(len(lists.skills)), np.empty((len(batch.problem), 2))
    kernels.filter_log(*arguments)
    return arguments


def replay(batch: Batch, model: TracerModel, measures: Measures | None = None) -> Situations:
    """With `measures`, each learner meets the figures that leave them out, not the model's."""
    traits: NDArray
    if measures is None:
        traits, fold = model.traits[batch.problem], np.zeros(len(batch.problem), dtype=np.int8)
        related = model.related_skills[None], model.related_problems[None]
    else:
        traits, fold = (
            measures.traits[batch.problem, measures.fold[batch.rows]],
            measures.fold[batch.rows],
        )
        related = measures.related_skills, measures.related_problems
    traits = np.ascontiguousarray(traits.T, dtype=np.float64)
    log, *_, held, ranges = run_filter(batch, traits[EASINESS], model.skill_table, model.shared)
    lists, rows = SkillLists(log.first_entry, log.skills), len(batch.problem)
    before = (
        np.empty((form.OVERALL_SUMMARIES, rows), dtype=np.float32),
        np.empty((form.SKILL_SUMMARIES, len(held)), dtype=np.float32),
        np.empty((form.PROBLEM_SUMMARIES, rows), dtype=np.float32),
    )
    kernels.replay_form(
        batch.starts, lists.first, lists.skills, batch.problem,
        traits[EASINESS] + traits[SET_EASINESS], traits[POPULARITY], batch.outcome == RIGHT,
        *related, fold[batch.starts[:-1]],
        np.zeros((form.PROBLEM_SUMMARIES, len(model.needs))), *before, len(model.skill_table),
    )  # fmt: skip
    chance = filter_chance(lists, held, ranges[:, 0], ranges[:, 1], model.shared)
    return Situations(lists, log.floor, chance, traits, held, *before)
