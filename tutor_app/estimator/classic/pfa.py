"""Performance factors analysis: a logistic regression on each skill's successes and failures.

Older answers fade from the counts, which enter as log(1 + n): with plain counts a long history
outweighs whatever the learner does now. A problem's skills share its logit equally.
"""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import sparse
from scipy.signal import lfilter
from scipy.sparse.linalg import cg

from tutor_app.domain.phrases import Phrase
from tutor_app.domain.progress import Progress, unwatched
from tutor_app.estimator.chances import logistic
from tutor_app.estimator.classic.interface import Parameters, ProblemFacts
from tutor_app.estimator.histories import Histories
from tutor_app.estimator.tracing.skill_lists import SkillLists

TERMS = ("easiness", "success_weight", "failure_weight")
_BANK_DEVIATION, _SKILL_DEVIATION = 2.0, 1.0  # of the priors; a skill is drawn towards its bank
FADING = 0.85  # what is left of a skill's counts after each further answer on it
_ROUNDS, _SETTLED = 25, 1e-3


@dataclass(frozen=True, eq=False)
class PfaModel:
    needs: NDArray[np.bool_]
    weights: NDArray[np.float64]  # [skills, TERMS]
    usual: NDArray[np.float64]  # the weights of a skill without answers

    @cached_property
    def lists(self) -> SkillLists:
        return SkillLists.of(self.needs)

    def predict(self, histories: Histories) -> NDArray[np.float64]:
        return logistic(_features(histories, self.lists, len(self.weights)) @ self.weights.ravel())

    def follow(self) -> "PfaLearner":
        return PfaLearner(self)

    def extended(self, needs: NDArray[np.bool_]) -> "PfaModel":
        more = np.tile(self.usual, (needs.shape[1] - len(self.weights), 1))
        return replace(self, needs=needs, weights=np.vstack((self.weights, more)))

    def parameters(self) -> Parameters:
        return Parameters(dict(zip(TERMS, self.weights.T, strict=True)), {})


class PfaLearner:
    def __init__(self, model: PfaModel) -> None:
        self._model = model
        self._successes, self._failures = np.zeros((2, len(model.weights)))

    def observe(self, problem: int, right: bool) -> None:
        skills = self._model.needs[problem]
        self._successes[skills] = FADING * self._successes[skills] + right
        self._failures[skills] = FADING * self._failures[skills] + (not right)

    def chance_right(self, problems: ArrayLike) -> NDArray[np.float64]:
        lists = self._model.lists.take(np.asarray(problems, dtype=np.int64))
        return logistic(lists.mean(self._logits()[lists.skills]))

    @property
    def probability(self) -> NDArray[np.float64]:
        return logistic(self._logits())

    def _logits(self) -> NDArray[np.float64]:
        return (_terms(self._successes, self._failures) * self._model.weights).sum(axis=1)


def fit(histories: Histories, problems: ProblemFacts, progress: Progress = unwatched) -> PfaModel:
    """Newton's method. The last weights are the bank's, and the others each skill's difference."""
    skills, terms = problems.needs.shape[1], len(TERMS)
    own = _features(histories, SkillLists.of(problems.needs), skills)
    summed = own @ sparse.vstack([sparse.eye_array(terms)] * skills)
    features = sparse.hstack((own, summed), format="csr")
    across, right = features.T.tocsr(), histories.unaided
    precision = np.repeat([_SKILL_DEVIATION**-2, _BANK_DEVIATION**-2], [skills * terms, terms])

    def loss(weights: NDArray) -> float:
        surprise = np.logaddexp(0, features @ weights * np.where(right, -1, 1))
        return surprise.sum() + precision @ weights**2 / 2

    weights = np.zeros(len(precision))
    for done in range(_ROUNDS):
        progress(done / _ROUNDS, Phrase("Weighing successes and failures"))
        chance = logistic(features @ weights)
        pull = across @ (right - chance) - precision * weights
        curvature = across @ (sparse.diags_array(chance * (1 - chance)) @ features)
        curvature += sparse.diags_array(precision)
        step, _ = cg(curvature, pull, rtol=1e-8, M=sparse.diags_array(1 / curvature.diagonal()))
        if step @ pull < _SETTLED:
            break
        before = loss(weights)
        while loss(weights + step) > before:
            step /= 2
        weights += step
    by_skill, usual = weights[:-terms].reshape(skills, terms), weights[-terms:]
    return PfaModel(problems.needs, by_skill + usual, usual)


def _terms(successes: NDArray, failures: NDArray) -> NDArray[np.float64]:
    return np.column_stack((np.ones(len(successes)), np.log1p(successes), np.log1p(failures)))


def _features(histories: Histories, by_problem: SkillLists, skills: int) -> sparse.csr_array:
    """A row for each answer, with the terms of its skills as they stood before it."""
    lists = by_problem.take(histories.problem.astype(np.int64))
    spell = lists.spread(histories.learner) * skills + lists.skills
    order = np.argsort(spell, kind="stable")
    right = lists.spread(histories.unaided)[order]
    began = np.searchsorted(spell[order], spell[order])
    # One running count over all spells, less what each inherits from those before it.
    counts = lfilter([0, 1], [1, -FADING], np.array([right, ~right], dtype=np.float64))
    counts -= counts[:, began] * FADING ** (np.arange(len(order)) - began)
    values = np.empty((len(order), len(TERMS)))
    values[order] = _terms(*counts)
    values /= lists.spread(lists.sizes)[:, None]
    columns = lists.skills[:, None] * len(TERMS) + np.arange(len(TERMS))
    return sparse.csr_array(
        (values.ravel(), columns.ravel(), lists.first * len(TERMS)),
        shape=(len(histories), skills * len(TERMS)),
    )
