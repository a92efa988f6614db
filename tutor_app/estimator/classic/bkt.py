"""Bayesian knowledge tracing, plain or individualised. Following a learner needs numpy alone.

BKT is the tracer's skill filter with every extra switched off, so it is kept as a `TracerModel`.
With one skill a problem that is the textbook model; several are weighed jointly, as in the tracer.
"""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tutor_app.estimator.chances import log_odds, logistic, weights_from
from tutor_app.estimator.classic.interface import Parameters, skill_means
from tutor_app.estimator.classic.mixture import blend, log_chances
from tutor_app.estimator.classic.tutor import extended_tracer
from tutor_app.estimator.histories import HELPED, RIGHT, WRONG, Histories
from tutor_app.estimator.tracing import skill_filter
from tutor_app.estimator.tracing.forecast import filter_chance
from tutor_app.estimator.tracing.model import DEFAULT_SHARED, TracerModel
from tutor_app.estimator.tracing.skill_filter import (
    FORGET_RATE,
    GUESS_LOGIT,
    LEARN_RATE,
    PRIOR,
    RECALL,
    SKILLED_LOGIT,
    UNSHIFTED,
)

if TYPE_CHECKING:
    from tutor_app.estimator.tracing.batches import Batch

# A table of *rates* has the columns of the tracer's table, with chances in place of its logits.
GUESS, SLIP = GUESS_LOGIT, SKILLED_LOGIT
USUAL_RATES = np.array([0.3, 0.12, 0.0, 0.15, 0.1])
PERSONAL = [PRIOR, LEARN_RATE]


@dataclass(frozen=True, eq=False)
class BktModel:
    tracer: TracerModel
    # Each kind of learner moves the logits of the PERSONAL columns. Plain BKT has one kind.
    offsets: NDArray[np.float64] = field(default_factory=lambda: np.zeros((1, len(PERSONAL))))
    shares: NDArray[np.float64] = field(default_factory=lambda: np.ones(1))

    @classmethod
    def default(
        cls, needs: ArrayLike, guess_floor: ArrayLike = 0.0, variants: ArrayLike | None = None
    ) -> "BktModel":
        tracer = TracerModel.default(needs, guess_floor, variants)
        shared = tracer.shared.copy()
        shared[RECALL] = 0.0
        tracer = replace(tracer, shared=shared, cue_weights=np.zeros_like(tracer.cue_weights))
        return cls(tracer).with_rates(USUAL_RATES)

    def with_rates(self, rates: ArrayLike) -> "BktModel":
        """Prior, learning, forgetting, guess and slip: a row for each skill, or one for all."""
        table = np.broadcast_to(np.asarray(rates, np.float64), self.tracer.skill_table.shape)
        return replace(self, tracer=replace(self.tracer, skill_table=table_of(table)))

    def for_study(self) -> TracerModel:
        """For `LearnerTrace`. As always in study, a problem seen before counts for less."""
        shared = self.tracer.shared.copy()
        shared[RECALL] = DEFAULT_SHARED[RECALL]
        return replace(self.tracer, shared=shared)

    @property
    def needs(self) -> NDArray[np.bool_]:
        return self.tracer.needs

    @cached_property
    def tables(self) -> list[NDArray[np.float64]]:
        """The tracer's table for each kind of learner."""
        return [personalised(self.tracer.skill_table, offset) for offset in self.offsets]

    def predict(self, histories: Histories) -> NDArray[np.float64]:
        from tutor_app.estimator.tracing.batches import batches_of

        chance = np.empty(len(histories))
        for batch in batches_of(histories, self.tracer):
            chance[batch.rows] = blend(batch.starts, *self.by_kind(batch), np.log(self.shares))
        return chance

    def by_kind(self, batch: "Batch") -> tuple[NDArray, NDArray]:
        """The chance of a right answer and the log chance of what happened: [rows, kinds]."""
        from tutor_app.estimator.tracing.batches import run_filter

        shared, rows, lists = self.tracer.shared, len(batch.problem), batch.lists()
        chance = np.empty((rows, len(self.tables)))
        for kind, table in enumerate(self.tables):
            *_, held, ranges = run_filter(batch, table, shared)
            chance[:, kind] = filter_chance(lists, held, ranges[:, 0], ranges[:, 1], shared)
        told = batch.outcome != HELPED
        return chance, log_chances(chance, batch.outcome == RIGHT) * told[:, None]

    def follow(self) -> "BktLearner":
        return BktLearner(self)

    def extended(self, needs: NDArray[np.bool_]) -> "BktModel":
        return replace(self, tracer=extended_tracer(self.tracer, needs))

    def parameters(self) -> Parameters:
        return Parameters(skill_parameters(self.tracer), {})


class BktLearner:
    def __init__(self, model: BktModel) -> None:
        self._tracer, self._tables = model.tracer, model.tables
        self._held = np.array([table[:, PRIOR] for table in self._tables])
        self._log_weight = np.log(model.shares)

    def observe(self, problem: int, right: bool) -> None:
        tracer, lists = self._tracer, self._tracer.skill_lists
        first, last = lists.first[problem : problem + 2].tolist()
        posterior = np.empty(self._held.shape[1])
        for kind, table in enumerate(self._tables):
            *_, likelihood = skill_filter.update_skills(
                self._held[kind], posterior, lists.skills, first, last, table, tracer.shared,
                tracer.guess_floor.item(problem), UNSHIFTED, False, RIGHT if right else WRONG,
            )  # fmt: skip
            self._log_weight[kind] += np.log(likelihood)

    def chance_right(self, problems: ArrayLike) -> NDArray[np.float64]:
        tracer, problems = self._tracer, np.asarray(problems, dtype=np.int64)
        lists = tracer.skill_lists.take(problems)
        means, floor = lists.mean(tracer.skill_table[lists.skills].T), tracer.guess_floor[problems]
        guess, skilled = means[GUESS_LOGIT], means[SKILLED_LOGIT]
        ends = skill_filter.answer_range(guess, skilled, floor, UNSHIFTED, False, tracer.shared)
        chances = [
            filter_chance(lists, held[lists.skills], *ends, tracer.shared) for held in self._held
        ]
        return weights_from(self._log_weight) @ np.array(chances)

    @property
    def probability(self) -> NDArray[np.float64]:
        return weights_from(self._log_weight) @ self._held


def skill_parameters(tracer: TracerModel) -> dict[str, NDArray[np.float64]]:
    """Each skill's prior, learn_rate, guess, slip and forget_rate. Blind luck is included."""
    table = tracer.skill_table
    floor = skill_means(tracer.skill_lists, tracer.guess_floor, len(table))
    return {
        "prior": table[:, PRIOR],
        "learn_rate": table[:, LEARN_RATE],
        "guess": floor + (1 - floor) * logistic(table[:, GUESS_LOGIT]),
        "slip": (1 - floor) * logistic(-table[:, SKILLED_LOGIT]),
        "forget_rate": table[:, FORGET_RATE],
    }


def table_of(rates: NDArray) -> NDArray[np.float64]:
    table = np.array(rates, order="C")
    table[:, GUESS_LOGIT] = log_odds(rates[:, GUESS])
    table[:, SKILLED_LOGIT] = -log_odds(rates[:, SLIP])
    return table


def personalised(table: NDArray, offset: NDArray) -> NDArray[np.float64]:
    moved = table.copy()
    moved[:, PERSONAL] = logistic(log_odds(table[:, PERSONAL]) + offset)
    return moved
