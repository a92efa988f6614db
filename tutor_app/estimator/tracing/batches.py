"""Runs the kernels over a log, cut into batches of whole learners to share out and bound memory."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tutor_app.estimator.histories import RIGHT, Histories
from tutor_app.estimator.tracing import features as form
from tutor_app.estimator.tracing import kernels
from tutor_app.estimator.tracing.cues import Cues, cues_of, is_away, shifts
from tutor_app.estimator.tracing.fit_traits import Measures
from tutor_app.estimator.tracing.forecast import (
    EASINESS,
    POPULARITY,
    SET_EASINESS,
    Situations,
    filter_chance,
)
from tutor_app.estimator.tracing.model import TracerModel
from tutor_app.estimator.tracing.skill_filter import UNSHIFTED, FilterRows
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
    batch: Batch, table: NDArray, shared: NDArray, shifts: ArrayLike | None = None
) -> tuple[FilterRows, NDArray, NDArray, NDArray, NDArray]:
    """The kernels' arguments, which end with each entry's probability and each row's range."""
    lists, rows = batch.lists(), len(batch.problem)
    shifts = np.zeros((len(UNSHIFTED), rows)) if shifts is None else np.array(shifts, np.float64)
    log = FilterRows(
        batch.starts, lists.first, lists.skills, batch.floor(), shifts, batch.seen, batch.outcome
    )
    arguments = log, table, shared, np.empty(len(lists.skills)), np.empty((rows, 2))
    kernels.filter_log(*arguments)
    return arguments


def replay(batch: Batch, model: TracerModel, measures: Measures | None = None) -> Situations:
    """With `measures`, each learner meets the figures that leave them out, not the model's."""
    traits, cues, before = _form(batch, model, measures)
    shifted = shifts(cues, model.problem_weights.take(batch.problem, axis=1))
    log, *_, held, ranges = run_filter(batch, model.skill_table, model.shared, shifted)
    lists = SkillLists(log.first_entry, log.skills)
    chance = filter_chance(lists, held, ranges[:, 0], ranges[:, 1], model.shared)
    return Situations(lists, log.floor, chance, traits, held, *before)


def cues_in(batch: Batch, model: TracerModel, measures: Measures | None = None) -> NDArray:
    """[cues, rows]. They do not depend on the filter's parameters, so a fit needs them once."""
    if measures is not None:  # no cue reads these, and following them is slow
        unrelated = measures.related_skills[:, :0, :0].copy()
        measures = replace(measures, related_skills=unrelated, related_problems=unrelated)
    return np.array(_form(batch, model, measures)[1], dtype=np.float32)


def _form(
    batch: Batch, model: TracerModel, measures: Measures | None
) -> tuple[NDArray, Cues, tuple[NDArray, NDArray, NDArray]]:
    """Before each answer: traits, cues, and the summaries overall, by skill and by problem."""
    traits: NDArray
    if measures is None:
        traits, fold = model.traits[batch.problem], np.zeros(len(batch.problem), dtype=np.int8)
        related = model.related_skills[None], model.related_problems[None]
    else:
        fold = measures.fold[batch.rows]
        traits = measures.traits[batch.problem, fold]
        related = measures.related_skills, measures.related_problems
    traits = np.ascontiguousarray(traits.T, dtype=np.float64)
    lists, rows = batch.lists(), len(batch.problem)
    before = (
        np.empty((form.OVERALL_SUMMARIES, rows), dtype=np.float32),
        np.empty((form.SKILL_SUMMARIES, len(lists.skills)), dtype=np.float32),
        np.empty((form.PROBLEM_SUMMARIES, rows), dtype=np.float32),
    )
    kernels.replay_form(
        batch.starts, lists.first, lists.skills, batch.problem,
        traits[EASINESS] + traits[SET_EASINESS], traits[POPULARITY], batch.outcome == RIGHT,
        *related, fold[batch.starts[:-1]],
        np.zeros((form.PROBLEM_SUMMARIES, len(model.needs))), *before, len(model.skill_table),
    )  # fmt: skip
    overall, by_skill, _ = before
    away = is_away(by_skill[form.LAST_STEP], lists.spread(overall[form.ANSWERS]))
    standing = lists.mean(by_skill[form.RATING])
    return traits, cues_of(traits, overall[form.RATING], standing, lists.mean(away * 1.0)), before
