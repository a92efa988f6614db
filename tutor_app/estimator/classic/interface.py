"""What every learner model can do, the app's own tracer included."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tutor_app.estimator.histories import Histories
from tutor_app.estimator.tracing.skill_lists import SkillLists


@dataclass(frozen=True)
class ProblemFacts:
    """What is known of the problems before anyone answers them."""

    needs: NDArray[np.bool_]  # [problems, skills]
    guess_floor: NDArray[np.float64] | float = 0.0  # a log does not say what kind a problem is
    variants: NDArray[np.int64] | None = None


@dataclass(frozen=True)
class Parameters:
    by_skill: dict[str, NDArray]
    by_problem: dict[str, NDArray]


class LearnerTracker(Protocol):
    """One learner, answer by answer."""

    def observe(self, problem: int, right: bool) -> None: ...

    def chance_right(self, problems: ArrayLike) -> NDArray[np.float64]: ...

    @property
    def probability(self) -> NDArray[np.float64]:
        """For each skill, that it is held; in a model without that notion, of a right answer."""


class Model(Protocol):
    @property
    def needs(self) -> NDArray[np.bool_]: ...

    def predict(self, histories: Histories) -> NDArray[np.float64]:
        """The chance that each answer is right, from that learner's earlier answers alone."""

    def follow(self) -> LearnerTracker:
        """A new learner."""

    def extended(self, needs: NDArray[np.bool_]) -> "Model":
        """With further problems and skills after those that it knows."""

    def parameters(self) -> Parameters: ...


def skill_means(lists: SkillLists, by_problem: NDArray, skills: int) -> NDArray[np.float64]:
    """The mean over each skill's problems; for a skill without any, over all problems."""
    counts = np.bincount(lists.skills, minlength=skills)
    totals = np.bincount(lists.skills, lists.spread(by_problem), skills)
    return np.where(counts > 0, totals / np.maximum(counts, 1), by_problem.mean())
