"""Two-parameter item response theory. Following a learner needs numpy alone.

Ability is standard normal across learners, and is weighed on a grid. Where the kind of a problem is
known, its chance of a blind guess is a fixed floor under the curve.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tutor_app.estimator.chances import logistic, weights_from
from tutor_app.estimator.classic.interface import Parameters, skill_means
from tutor_app.estimator.classic.mixture import blend, log_chances
from tutor_app.estimator.histories import Histories
from tutor_app.estimator.tracing.skill_lists import SkillLists

ABILITIES = np.linspace(-4.5, 4.5, 61)
LOG_PRIOR = -(ABILITIES**2) / 2
USUAL_DISCRIMINATION = 1.3


@dataclass(frozen=True, eq=False)
class IrtModel:
    needs: NDArray[np.bool_]
    guess_floor: NDArray[np.float64]
    discrimination: NDArray[np.float64]
    difficulty: NDArray[np.float64]

    @cached_property
    def lists(self) -> SkillLists:
        return SkillLists.of(self.needs)

    @cached_property
    def curves(self) -> NDArray[np.float64]:
        """The chance of a right answer: [problems, abilities]."""
        return self.chance_at(ABILITIES)

    def chance_at(self, abilities: NDArray, problems: NDArray | slice = slice(None)) -> NDArray:
        lead, floor = abilities - self.difficulty[problems, None], self.guess_floor[problems, None]
        return floor + (1 - floor) * logistic(self.discrimination[problems, None] * lead)

    def predict(self, histories: Histories) -> NDArray[np.float64]:
        predicted = np.empty(len(histories))
        for rows, part in histories.parts():
            chance = self.curves[part.problem]
            evidence = log_chances(chance, part.unaided)
            predicted[rows] = blend(part.starts, chance, evidence, LOG_PRIOR)
        return predicted

    def follow(self) -> "IrtLearner":
        return IrtLearner(self)

    def extended(self, needs: NDArray[np.bool_]) -> "IrtModel":
        more = (0, len(needs) - len(self.needs))
        return IrtModel(
            needs,
            np.pad(self.guess_floor, more),
            np.pad(self.discrimination, more, "median"),
            np.pad(self.difficulty, more, "median"),
        )

    def parameters(self) -> Parameters:
        return Parameters(
            {}, {"discrimination": self.discrimination, "difficulty": self.difficulty}
        )


class IrtLearner:
    def __init__(self, model: IrtModel) -> None:
        self._model = model
        self._log_weight = LOG_PRIOR.copy()

    def observe(self, problem: int, right: bool) -> None:
        curve = self._model.curves[problem]
        self._log_weight += np.log(curve if right else 1 - curve)

    @property
    def weights(self) -> NDArray[np.float64]:
        """The chance of each of `ABILITIES`."""
        return weights_from(self._log_weight)

    @property
    def ability(self) -> float:
        return float(self.weights @ ABILITIES)

    @property
    def error(self) -> float:
        """The standard deviation of `ability`."""
        return float(np.sqrt(self.weights @ (ABILITIES - self.ability) ** 2))

    def chance_right(self, problems: ArrayLike) -> NDArray[np.float64]:
        return self._model.curves[np.asarray(problems, dtype=np.int64)] @ self.weights

    @property
    def probability(self) -> NDArray[np.float64]:
        model = self._model
        return skill_means(model.lists, model.curves @ self.weights, model.needs.shape[1])
