"""What is left of each answer once general ability, difficulty and repetition are allowed for.

In real logs those three explain several times as much as skills do, and would hide them.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tutor_app.estimator.chances import logistic
from tutor_app.estimator.histories import Histories

ROUNDS = 6
SLOPE_PRECISION = 8.0


class Residuals(NamedTuple):
    """One row for each answer, in the learners' order."""

    learner: NDArray[np.int64]
    problem: NDArray[np.int32]
    correct: NDArray[np.int8]
    logit: NDArray[np.float64]
    ability: NDArray[np.float64]  # the learner's
    ease: NDArray[np.float64]  # the problem's
    repeat: NDArray[np.bool_]

    @classmethod
    def of(cls, histories: Histories, problems: int) -> "Residuals":
        learner, problem, correct = histories.learner, histories.problem, histories.correct
        doublings = np.ceil(np.log2(1 + _times_met(learner * problems + problem))).astype(np.int64)
        practice, ability = np.zeros(64), np.zeros(histories.learner_count)
        ease, steepness = np.zeros(problems), np.zeros(problems)

        def logit() -> NDArray[np.float64]:
            return practice[doublings] + ease[problem] + (1 + steepness[problem]) * ability[learner]

        def improve(values: NDArray, of: NDArray, factor: NDArray | int, precision: float) -> None:
            chance = logistic(logit())
            pull = np.bincount(of, (correct - chance) * factor, len(values))
            curvature = np.bincount(of, chance * (1 - chance) * factor**2, len(values))
            values += ((pull - precision * values) / (curvature + precision)).clip(-1.5, 1.5)

        for _ in range(ROUNDS):
            improve(practice, doublings, 1, 0.01)
            improve(ease, problem, 1, 1.0)
            improve(ability, learner, 1 + steepness[problem], 1.0)
            improve(steepness, problem, ability[learner], SLOPE_PRECISION)
        return cls(
            learner, problem, correct, logit(), ability[learner], ease[problem], doublings > 0
        )

    @property
    def surprise(self) -> NDArray[np.float64]:
        return self.correct - logistic(self.logit)

    @property
    def weight(self) -> NDArray[np.float64]:
        """The variance of `surprise`, which is also what the answer can tell."""
        chance = logistic(self.logit)
        return chance * (1 - chance)

    def eases(self, problems: int) -> NDArray[np.float64]:
        """Each one's ease; 0 if it has no answers."""
        ease = np.zeros(problems)
        ease[self.problem] = self.ease
        return ease

    def where(self, keep: NDArray[np.bool_]) -> "Residuals":
        return Residuals._make(column[keep] for column in self)


def _times_met(pair: NDArray[np.int64]) -> NDArray[np.int64]:
    order = np.argsort(pair, kind="stable")
    times = np.empty_like(order)
    times[order] = np.arange(len(pair)) - np.searchsorted(pair[order], pair[order])
    return times
