"""Fits IRT by EM on the marginal likelihood.

Problems are drawn towards their bank by as much as they turn out to resemble each other, so one
with five answers stays sensible and one with five hundred is as good as free.
"""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from tutor_app.domain.phrases import Phrase
from tutor_app.domain.progress import Progress, unwatched
from tutor_app.estimator.chances import floors_of, weights_from
from tutor_app.estimator.classic.interface import ProblemFacts
from tutor_app.estimator.classic.irt import ABILITIES, LOG_PRIOR, USUAL_DISCRIMINATION, IrtModel
from tutor_app.estimator.histories import Histories

# A problem is fitted as its logit at average ability, and the log of its discrimination.
_USUAL_SPREAD = np.array([1.0, 0.1])  # variances between problems, and of the bank's mean
_USUAL_PROBLEMS = 3  # the weight of that guess against the bank's own spread
_LOG_DISCRIMINATION = np.log([0.1, 8.0])
_HALF_TRUSTED_LEARNERS = 20
_ROUNDS, _SETTLED = 60, 1e-3
_BLOCK = 2000  # problems whose curves are held in memory at once


def fit(histories: Histories, problems: ProblemFacts, progress: Progress = unwatched) -> IrtModel:
    count = len(problems.needs)
    floor = floors_of(problems.guess_floor, count)
    default = IrtModel(problems.needs, floor, np.full(count, USUAL_DISCRIMINATION), np.zeros(count))
    if not len(histories):
        return default
    blocks = [slice(first, first + _BLOCK) for first in range(0, len(default.needs), _BLOCK)]
    tables = _answer_tables(histories, len(default.needs))
    expected = np.column_stack(
        (-default.discrimination * default.difficulty, np.log(default.discrimination))
    )
    values, shift, spread = expected.copy(), np.zeros(2), _USUAL_SPREAD
    model = default
    for done in range(_ROUNDS):
        progress(done / _ROUNDS, Phrase("Measuring the problems"))
        curves = [model.chance_at(ABILITIES, block) for block in blocks]
        evidence = sum(
            table @ np.log(np.vstack((1 - right, right)))
            for table, right in zip(tables, curves, strict=True)
        )
        weights = weights_from(evidence + LOG_PRIOR)
        scores = [
            _score(model, block, right, *np.split(table.T @ weights, 2))
            for block, table, right in zip(blocks, tables, curves, strict=True)
        ]
        pull, information = map(np.concatenate, zip(*scores, strict=True))
        doubt = np.linalg.inv(information + np.diag(1 / spread))
        step = np.einsum("pij,pj->pi", doubt, pull - (values - expected - shift) / spread)
        before, values = values, values + step.clip(-1, 1)

        # Each problem speaks for the bank as far as its own answers determine it.
        determined = 1 - np.einsum("pii->pi", doubt) / spread
        away = values - expected - shift
        usual = spread / _USUAL_SPREAD
        move = (away.sum(axis=0) - usual * shift) / (determined.sum(axis=0) + usual) / 2
        scatter = (away**2).sum(axis=0) + _USUAL_PROBLEMS * _USUAL_SPREAD
        spread = scatter / (determined.sum(axis=0) + _USUAL_PROBLEMS)

        rescaling = _rescaling(values, weights)
        values += rescaling + (1 - determined) * move
        shift += rescaling.mean(axis=0) + move
        values[:, 1] = values[:, 1].clip(*_LOG_DISCRIMINATION)
        discrimination = np.exp(values[:, 1])
        difficulty = -values[:, 0] / discrimination
        model = replace(default, discrimination=discrimination, difficulty=difficulty)
        if np.abs(values - before).mean() < _SETTLED:
            break
    return model


def _answer_tables(histories: Histories, problems: int) -> list[sparse.csc_array]:
    """For each block: [learners with answers, its problems wrong and then right]."""
    starts, right, tables = np.unique(histories.starts), histories.unaided, []
    for first in range(0, problems, _BLOCK):
        width = min(_BLOCK, problems - first)
        rows = np.flatnonzero(histories.problem // _BLOCK == first // _BLOCK)
        learner = np.searchsorted(starts, rows, side="right") - 1
        cells = np.array((learner, histories.problem[rows] - first + width * right[rows]), np.int32)
        tables.append(sparse.csc_array((np.ones(len(rows)), cells), (len(starts) - 1, 2 * width)))
    return tables


def _score(
    model: IrtModel, block: slice, right: NDArray, wrongs: NDArray, rights: NDArray
) -> tuple[NDArray, NDArray]:
    """Each problem's gradient and information, from its expected answers at each ability."""
    floor = model.guess_floor[block, None]
    share = (right - floor) / (1 - floor) / right  # of right answers that were no guess
    answers = wrongs + rights
    powers = ABILITIES[:, None] ** np.arange(3)
    pull = (share * (rights - answers * right)) @ powers[:, :2]
    moments = (answers * share**2 * right * (1 - right)) @ powers
    scale = np.column_stack((np.ones(len(right)), model.discrimination[block]))
    return pull * scale, moments[:, [[0, 1], [1, 2]]] * scale[:, :, None] * scale[:, None, :]


def _rescaling(values: NDArray, weights: NDArray) -> NDArray:
    """Moves the scale to where the learners are. EM would get there too, but very slowly."""
    trust = len(weights) / (len(weights) + _HALF_TRUSTED_LEARNERS)
    crowd = weights.mean(axis=0)
    mean = crowd @ ABILITIES
    log_deviation = np.log(crowd @ (ABILITIES - mean) ** 2 + 1e-3) / 2
    return trust * np.column_stack(
        (np.exp(values[:, 1]) * mean, np.full(len(values), log_deviation))
    )
