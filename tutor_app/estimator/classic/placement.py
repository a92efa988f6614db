"""An adaptive test: ask what tells most about ability, until it is known well enough.

It needs numpy alone. Its state follows from the seed and the answers, so it can be replayed.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tutor_app.estimator.chances import logistic
from tutor_app.estimator.classic.interface import skill_means
from tutor_app.estimator.classic.irt import IrtModel

PRECISE_ENOUGH = 0.4  # a standard error; it makes the test's reliability 0.84
FEWEST_PROBLEMS, MOST_PROBLEMS = 5, 20

# A problem counts as informative if it gives this share of what the best one gives. Among those,
# the skills asked least come first.
_NEARLY_BEST = 0.65
_VARIETY = 0.1  # so that neighbours are not all asked the same
_SKILL_VARIANCE = 0.5  # of a learner's ability on one skill, about their overall ability


@dataclass(frozen=True)
class PlacementResult:
    ability: float  # 0 is the average learner, and 1 is a standard deviation
    error: float
    precise: bool  # False if the test ran out of problems first
    skill_scores: NDArray[np.float64]  # the share of its problems that the learner would get right
    skill_answers: NDArray[np.int64]  # where this is 0, the score comes from ability alone
    answers: int


class PlacementTest:
    def __init__(self, model: IrtModel, askable: ArrayLike = True, seed: int = 0) -> None:
        self._model = model
        self._learner = model.follow()
        self._open = np.full(len(model.needs), askable, dtype=np.bool_)
        self._favour = 1 + _VARIETY * np.random.default_rng(seed).random(len(model.needs))
        self._answers: list[tuple[int, bool]] = []
        self._asked = np.zeros(model.needs.shape[1], dtype=np.int64)

    def next_problem(self) -> int | None:
        """The same until something is observed or skipped; None when the test is over."""
        answers, lists = len(self._answers), self._model.lists
        precise = answers >= FEWEST_PROBLEMS and self._learner.error <= PRECISE_ENOUGH
        if precise or answers >= MOST_PROBLEMS or not self._open.any():
            return None
        information = self._model.information @ self._learner.weights * self._favour * self._open
        informative = self._open & (information >= _NEARLY_BEST * information.max())
        asked = np.where(informative, lists.reduce(np.minimum, self._asked[lists.skills]), np.inf)
        return int(np.where(asked == asked.min(), information, -1).argmax())

    def observe(self, problem: int, right: bool) -> None:
        self._learner.observe(problem, right)
        self._answers.append((problem, right))
        self._asked += self._model.needs[problem]
        self.skip(problem)

    def skip(self, problem: int) -> None:
        """It tells nothing, and is not asked again."""
        self._open[problem] = False

    def result(self) -> PlacementResult:
        """As it stands, whether or not the test is over."""
        model, learner, lists = self._model, self._learner, self._model.lists
        chance = learner.chance_right(np.arange(len(model.needs)))
        lean = model.discrimination * lists.mean(self._leanings(chance)[lists.skills])
        knows = (chance - model.guess_floor) / (1 - model.guess_floor)
        knows = logistic(np.log(knows.clip(1e-12) / (1 - knows).clip(1e-12)) + lean)
        chance = model.guess_floor + (1 - model.guess_floor) * knows
        return PlacementResult(
            learner.ability,
            learner.error,
            learner.error <= PRECISE_ENOUGH,
            skill_means(lists, chance, len(self._asked)),
            self._asked.copy(),
            len(self._answers),
        )

    def _leanings(self, chance: NDArray) -> NDArray[np.float64]:
        """How far ability on each skill lies from the overall one: a Newton step from zero."""
        model = self._model
        problems, right = np.array(self._answers, dtype=np.int64).reshape(-1, 2).T
        chance, floor = chance[problems], model.guess_floor[problems]
        slope = model.discrimination[problems] * (chance - floor) / (1 - floor) / chance
        shares = model.needs[problems] / model.lists.sizes[problems, None]
        information = (slope**2 * chance * (1 - chance)) @ shares**2
        return (slope * (right - chance)) @ shares / (information + 1 / _SKILL_VARIANCE)
