"""Measures problems and how skills go together, from a model with one static effect for each cause.

A problem's easiness, measured on a dozen answers, fits those answers far better than it will fit
new ones. So whatever is fitted later sees, for each answer, only what other learners showed:
learners are dealt into folds, and each fold gets figures that leave it out.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.special import expit

from tutor_app.domain.phrases import Phrase
from tutor_app.domain.progress import Progress
from tutor_app.estimator.histories import Histories
from tutor_app.estimator.tracing import forecast
from tutor_app.estimator.tracing.model import MOST_RELATED
from tutor_app.estimator.tracing.skill_lists import skill_sets

_FOLDS = 10
_SWEEPS = 6
# Prior variances of the effects, in logits.
_BANK, _SKILL_SET, _LEARNER, _PROBLEM, _LEARNER_ON_SET = 1.0, 1.0, 0.7, 0.6, 0.3
_LEARNERS_TO_RELATE_PROBLEMS = 100
_HALF_TRUSTED_ANSWERS = 300
_STAGE = Phrase("Measuring the problems")


@dataclass(frozen=True)
class Measures:
    skill_set: NDArray[np.int64]  # the same for problems that need the same skills
    fold: NDArray[np.int8]  # by row
    traits: NDArray[np.float32]  # by problem: without each fold in turn, and last with all
    related_skills: NDArray[np.float32]  # without each fold in turn, and last with all
    related_problems: NDArray[np.float32]  # likewise


def trust_in(answers: int) -> float:
    """The weight of each answer in a fit. A few come from few learners, so they say less."""
    return answers / (answers + _HALF_TRUSTED_ANSWERS)


def measure(histories: Histories, needs: NDArray[np.bool_], progress: Progress) -> Measures:
    skill_set, problem, right = skill_sets(needs), histories.problem, histories.unaided
    spell, fold = _spells(histories, skill_set), (histories.learner % _FOLDS).astype(np.int8)
    logit, by_set, by_problem, by_spell = _effects(histories, skill_set, spell, progress)
    cell = problem * _FOLDS + fold

    def totals(by_row: NDArray | None) -> NDArray:
        """For each problem, without each fold in turn and then with all."""
        progress(1.0, _STAGE)
        parts = np.bincount(cell, by_row, len(needs) * _FOLDS).reshape(-1, _FOLDS)
        return parts.sum(axis=1, keepdims=True) - np.pad(parts, ((0, 0), (0, 1)))

    chance, answers = expit(logit), totals(None)
    weight = chance * (1 - chance)
    traits = np.empty((len(needs), _FOLDS + 1, forecast.TRAITS), dtype=np.float32)
    traits[..., forecast.EASINESS] = totals(weight * by_problem[problem] + right - chance) / (
        totals(weight) + 1 / (_PROBLEM * trust_in(len(histories)))
    )
    del chance, weight
    traits[..., forecast.SET_EASINESS] = by_set[skill_set, None]
    traits[..., forecast.POPULARITY] = np.log1p(answers)
    for trait, by_row in enumerate(_circumstances(histories, spell), start=forecast.USUAL_PLACE):
        traits[..., trait] = totals(by_row - by_row.mean()) / (answers + 3)

    # The imaginary part counts the answers, so that one table holds both sums.
    surprise = right - expit(logit - by_spell[spell]) + 1j
    shape = histories.learner_count, len(needs)
    on_problems = sparse.csr_array((surprise, problem, histories.starts), shape)
    on_skills = on_problems @ sparse.csr_array(needs)
    if histories.learner_count < _LEARNERS_TO_RELATE_PROBLEMS:
        on_problems = on_problems[:, :0]
    related = _related(on_skills, progress), _related(on_problems, progress)
    return Measures(skill_set, fold, traits, *related)


def _spells(histories: Histories, skill_set: NDArray) -> NDArray[np.int32]:
    """Numbers the rows by spell, which is one learner's answers on one set of skills."""
    spell, count = np.empty(len(histories), dtype=np.int32), 0
    for rows, part in histories.parts():
        own, index = np.unique(part.learner << 32 | skill_set[part.problem], return_inverse=True)
        spell[rows], count = count + index, count + len(own)
    return spell


def _effects(
    histories: Histories, skill_set: NDArray, spell: NDArray, progress: Progress
) -> tuple[NDArray, ...]:
    """Each row's logit, and the effects of skill sets (with the bank's), problems and spells."""
    causes: tuple[tuple[NDArray, int, float], ...] = (
        (np.zeros(len(histories), dtype=np.int8), 1, _BANK),
        (skill_set.astype(np.int32)[histories.problem], skill_set.max() + 1, _SKILL_SET),
        (histories.learner.astype(np.int32), histories.learner_count, _LEARNER),
        (histories.problem, len(skill_set), _PROBLEM),
        (spell, spell.max() + 1, _LEARNER_ON_SET),
    )
    effects = [np.zeros(size, dtype=np.float32) for _, size, _ in causes]
    logit, right = np.zeros(len(histories), dtype=np.float32), histories.unaided
    for sweep in range(_SWEEPS):
        for (index, size, variance), effect in zip(causes, effects, strict=True):
            progress(sweep / _SWEEPS, _STAGE)
            chance, precision = expit(logit), 1 / (variance * trust_in(len(histories)))
            slope = np.bincount(index, right - chance, size) - effect * precision
            curvature = np.bincount(index, chance * (1 - chance), size) + precision
            change = np.clip(slope / curvature, -1, 1).astype(np.float32)
            effect += change
            logit += change[index]
    bank, by_set, _, by_problem, by_spell = effects
    return logit, bank + by_set, by_problem, by_spell


def _circumstances(histories: Histories, spell: NDArray) -> Iterator[NDArray]:
    """By row: its place in its spell, whether the row before is of that spell, and its length."""
    lengths = np.bincount(spell)
    first_row, place = np.cumsum(lengths) - lengths, np.empty(len(spell), dtype=np.float32)
    for rows, _ in histories.parts():
        order = rows.start + np.argsort(spell[rows], kind="stable")
        place[order] = np.arange(rows.start, rows.stop) - first_row[spell[order]]
    yield np.log1p(place, out=place)
    yield np.append(False, spell[1:] == spell[:-1]).astype(np.float32)
    yield np.log(lengths, dtype=np.float32)[spell]


def _related(sums: sparse.csr_array, progress: Progress) -> NDArray[np.float32]:
    """The covariance over learners of doing well on two things, shrunk where few met both."""
    learners, size = sums.shape
    if size > MOST_RELATED:
        return np.zeros((_FOLDS + 1, 0, 0), dtype=np.float32)
    products = np.zeros((_FOLDS + 1, size, size), dtype=np.float32)
    pairs = np.zeros(products.shape, dtype=np.min_scalar_type(learners // _FOLDS + 1))
    for fold in range(min(_FOLDS, learners)):
        progress(1.0, _STAGE)
        part = sums[fold::_FOLDS].toarray()
        state, met = part.real / (part.imag + 2), np.sign(part.imag)
        products[fold], pairs[fold] = state.T @ state, met.T @ met
    all_products, all_pairs = products.sum(axis=0), pairs.sum(axis=0, dtype=np.float32)
    for related, left_out in zip(products, pairs, strict=True):
        related[:] = 30 * (all_products - related) / (all_pairs - left_out + 60)
        np.fill_diagonal(related, 0)
    return products
