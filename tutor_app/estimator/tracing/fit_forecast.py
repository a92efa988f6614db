"""Fits the network that corrects the skill filter, and then each problem's own response."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from tutor_app.domain.phrases import Phrase
from tutor_app.domain.progress import Progress, part_of
from tutor_app.estimator.histories import Histories
from tutor_app.estimator.threads import in_parallel
from tutor_app.estimator.tracing import forecast
from tutor_app.estimator.tracing.batches import Batch, replay
from tutor_app.estimator.tracing.fit_traits import Measures
from tutor_app.estimator.tracing.forecast import ForecastNetwork, chance_from, layers
from tutor_app.estimator.tracing.model import TracerModel

_STAGE = Phrase("Fitting the forecast")
_UNITS = 48
_STEP_ROWS = 512
_STEP_SIZE = 0.007
_USUAL_PASSES, _FEWEST_PASSES, _MOST_PASSES = 8, 3, 60
_FEW_STEPS, _MANY_STEPS = 700, 2500
# Precisions of the Gaussian priors.
_WEIGHT_PRECISION, _BIAS_PRECISION = 15.0, 4.0
_RESPONSE_PRECISION = np.array([25.0, 80.0, 200.0, 80.0, *[80.0] * forecast.RETRIES])
# Those are refitted, on the problems that tell most, and count as this many problems.
_USUAL_PROBLEMS, _TELLING_PROBLEMS, _PRECISION_ROUNDS = 5, 2000, 12
_ANSWERS_FOR_OWN_BIAS = 100
_TOP_CODE = 255


@dataclass(frozen=True)
class _Examples:
    """A row for each answer. Its inputs are most of a fit's memory, so each is kept in a byte."""

    codes: NDArray[np.uint8]
    scaling: NDArray[np.float32]  # as in `Network`
    filter_logit: NDArray[np.float32]
    context: NDArray[np.float16]  # a column for each
    right: NDArray[np.bool_]
    problem: NDArray[np.int32]
    floor: NDArray[np.float32]  # by problem

    @cached_property
    def input_range(self) -> NDArray[np.float32]:
        return forecast.standardised(self.scaling[:2].copy(), self.scaling)

    def inputs(self, rows: NDArray) -> NDArray[np.float32]:
        return _decoded(self.codes.take(rows, axis=0), *self.input_range)

    def slope_and_curvature(self, rows: NDArray, logit: NDArray) -> tuple[NDArray, NDArray]:
        """Of the log likelihood, by the logit."""
        floor = self.floor[self.problem[rows]]
        chance = chance_from(logit, floor)
        unguessed = (chance - floor) / (1 - floor) / chance
        return (self.right[rows] - chance) * unguessed, chance * (1 - chance) * unguessed**2


def fit_forecast(
    model: TracerModel,
    histories: Histories,
    batches: Sequence[Batch],
    measures: Measures,
    progress: Progress,
) -> TracerModel:
    examples = _examples(model, histories, batches, measures, part_of(progress, 0.0, 0.2))
    owners = _bias_owners(model, histories)
    training = part_of(progress, 0.2, 0.95)
    hidden, biases, output = _train(examples, owners, model.skill_set, training)
    set_bias = np.vstack((owners @ biases, biases[:1]))
    model = replace(model, network=ForecastNetwork(examples.scaling, hidden, set_bias, output))
    responses = _responses(model, examples, batches, part_of(progress, 0.95, 1.0))
    return replace(model, responses=responses)


def _examples(
    model: TracerModel,
    histories: Histories,
    batches: Sequence[Batch],
    measures: Measures,
    progress: Progress,
) -> _Examples:
    count = len(histories)
    codes = np.empty((count, forecast.FEATURES), dtype=np.uint8)
    filter_logit = np.empty(count, dtype=np.float32)
    context = np.empty((forecast.CONTEXTS, count), dtype=np.float16)

    def describe(batch: Batch) -> NDArray:
        rows = batch.rows
        situations = replay(batch, model, measures)
        filter_logit[rows], context[:, rows] = situations.filter_logit(), situations.context()
        part = situations.features()
        summary = np.array([part.min(0), part.max(0), part.sum(0), (part * part).sum(0)])
        codes[rows] = _encoded(part, *summary[:2])
        return summary

    parts = np.array(in_parallel(describe, batches, lambda: progress(0.0, _STAGE)))
    mean, square = parts[:, 2:].sum(axis=0, dtype=np.float64) / count
    deviation = np.sqrt(np.maximum(square - mean**2, 0)) + 0.05
    scaling = np.array([parts[:, 0].min(0), parts[:, 1].max(0), mean, deviation], dtype=np.float32)
    for batch, own in zip(batches, parts, strict=True):  # from each batch's range to the log's
        progress(1.0, _STAGE)
        codes[batch.rows] = _encoded(_decoded(codes[batch.rows], *own[:2]), *scaling[:2])
    floor = model.guess_floor.astype(np.float32)
    return _Examples(
        codes, scaling, filter_logit, context, histories.unaided, histories.problem, floor
    )


def _encoded(values: NDArray, least: NDArray, most: NDArray) -> NDArray[np.uint8]:
    """Uses up `values`."""
    values -= least
    values *= _TOP_CODE / np.maximum(most - least, 1e-3)
    return np.rint(values, out=values).astype(np.uint8)


def _decoded(codes: NDArray, least: NDArray, most: NDArray) -> NDArray[np.float32]:
    values = codes.astype(np.float32)
    values *= (most - least) / _TOP_CODE
    values += least
    return values


def _bias_owners(model: TracerModel, histories: Histories) -> sparse.csr_array:
    """Each skill set's bias as a sum of parts: the bank's, its skills', and its own."""
    typical = np.unique(model.skill_set, return_index=True)[1]
    members, sets = sparse.csr_array(model.needs[typical], dtype=np.float32), len(typical)
    shares = sparse.diags_array(1 / members.sum(axis=1)) @ members
    owners = sparse.hstack((np.ones((sets, 1)), shares, sparse.eye_array(sets)), format="csc")
    by_problem = np.bincount(histories.problem, minlength=len(model.needs))
    answers = np.bincount(model.skill_set, by_problem) @ (owners > 0)
    kept = answers >= min(_ANSWERS_FOR_OWN_BIAS, len(histories))
    return owners[:, kept].astype(np.float32).tocsr()


def _totalling(group: NDArray, groups: int) -> sparse.csc_array:
    """The matrix that adds up rows by their group."""
    rows = len(group)
    return sparse.csc_array((np.ones(rows, np.float32), group, np.arange(rows + 1)), (groups, rows))


def _shuffled_rows(count: int, rng: np.random.Generator) -> Iterator[NDArray]:
    order = np.arange(count, dtype=np.int32)
    while True:
        rng.shuffle(order)
        yield from np.array_split(order, max(count // _STEP_ROWS, 1))


class _Likelihood:
    """The examples' log likelihood, as a function of all the network's weights in one vector."""

    def __init__(self, examples: _Examples, owners: sparse.csr_array, skill_set: NDArray) -> None:
        self._examples, self._skill_set = examples, skill_set
        self._owners, self._owned = owners, owners.T
        width = examples.codes.shape[1]
        *self._cuts, self.size = np.cumsum(
            [width * _UNITS, owners.shape[1] * _UNITS, _UNITS + width + 1]
        )

    def parts(self, weights: NDArray) -> list[NDArray]:
        """Views of the hidden weights, the biases and the output weights."""
        first, second = self._cuts
        hidden, biases, output = weights[:first], weights[first:second], weights[second:]
        return [hidden.reshape(-1, _UNITS), biases.reshape(-1, _UNITS), output]

    def gradient(self, weights: NDArray, rows: NDArray) -> NDArray:
        """Of the mean over these rows."""
        examples, owners = self._examples, self._owners
        hidden, biases, output = self.parts(weights)
        inputs, sets = examples.inputs(rows), self._skill_set[examples.problem[rows]]
        activity, correction = layers(inputs, hidden, (owners @ biases).take(sets, axis=0), output)
        slope, _ = examples.slope_and_curvature(rows, examples.filter_logit[rows] + correction)
        slope /= len(rows)
        d_activity = np.outer(slope, output[:_UNITS]) * (activity > 0)
        d_hidden = inputs.T @ d_activity
        d_biases = self._owned @ (_totalling(sets, owners.shape[0]) @ d_activity)
        d_output = slope @ activity, slope @ inputs, slope.sum(keepdims=True)
        return np.concatenate((d_hidden.ravel(), d_biases.ravel(), *d_output))


def _train(
    examples: _Examples, owners: sparse.csr_array, skill_set: NDArray, progress: Progress
) -> list[NDArray]:
    """Adam on the log posterior. Returns the hidden weights, the biases and the output weights."""
    (count, width), likelihood = examples.codes.shape, _Likelihood(examples, owners, skill_set)
    rng = np.random.default_rng(0)
    weights, mean, square = np.zeros((3, likelihood.size), dtype=np.float32)
    likelihood.parts(weights)[0][:] = rng.normal(0, 0.5 / np.sqrt(width), (width, _UNITS))
    decay = np.full_like(weights, _WEIGHT_PRECISION / count)
    likelihood.parts(decay)[1][:] = _BIAS_PRECISION / count

    pass_steps = max(count // _STEP_ROWS, 1)
    steps = min(max(_USUAL_PASSES * pass_steps, _FEW_STEPS), _MANY_STEPS)
    steps = min(max(steps, _FEWEST_PASSES * pass_steps), _MOST_PASSES * pass_steps)
    for step, rows in zip(range(1, steps + 1), _shuffled_rows(count, rng), strict=False):
        if step % 20 == 0:
            progress(step / steps, _STAGE)
        gradient = likelihood.gradient(weights, rows) - decay * weights
        mean += 0.1 * (gradient - mean)
        square += 0.01 * (gradient * gradient - square)
        size = _STEP_SIZE * min(step / 30, 1) * (1 - step / steps) * (1 - 0.99**step) ** 0.5
        weights += size * mean / (np.sqrt(square) + 1e-7)
        # Unused weights decay towards denormal numbers, on which arithmetic is very slow.
        if step % 20 == 0:
            for values, tiny in ((weights, 1e-12), (mean, 1e-20), (square, 1e-30)):
                values[np.abs(values) < tiny] = 0
    return likelihood.parts(weights)


def _responses(
    model: TracerModel, examples: _Examples, batches: Sequence[Batch], progress: Progress
) -> NDArray:
    """One Newton step of a ridge regression for each problem."""
    network, pull = model.network, np.zeros_like(model.responses)
    information = np.zeros((*pull.shape, forecast.RESPONSES), dtype=np.float32)
    for batch in batches:
        progress(0.0, _STAGE)
        rows = np.arange(batch.rows.start, batch.rows.stop)
        bias = network.set_bias[model.skill_set[batch.problem]]
        _, correction = layers(examples.inputs(rows), network.hidden, bias, network.output)
        logit = examples.filter_logit[rows] + correction
        slope, curvature = examples.slope_and_curvature(rows, logit)
        terms = forecast.response_terms(logit, examples.context[:, rows]).T
        problems, place = np.unique(batch.problem, return_inverse=True)
        asked = _totalling(place, len(problems))
        pull[problems] += asked @ (slope[:, None] * terms)
        for column, term in enumerate(terms.T):
            information[problems, column] += asked @ ((curvature * term)[:, None] * terms)
    telling = np.argsort(-information[:, 0, 0], kind="stable")[:_TELLING_PROBLEMS]
    information += np.diag(_response_precision(information[telling], pull[telling]))
    return np.linalg.solve(information, pull[..., None])[..., 0]


def _response_precision(information: NDArray, pull: NDArray) -> NDArray:
    """How alike this bank's problems are in each response, by MacKay's update.

    The intercept keeps its own: the model's easiness will have taken up part of that pull.
    """
    precision = _RESPONSE_PRECISION.copy()
    for _ in range(_PRECISION_ROUNDS):
        doubt = np.linalg.inv(information + np.diag(precision))
        determined = (1 - np.einsum("pii->pi", doubt) * precision).sum(axis=0)
        scatter = (np.einsum("pij,pj->pi", doubt, pull) ** 2).sum(axis=0)
        scatter += _USUAL_PROBLEMS / _RESPONSE_PRECISION
        precision[1:] = ((determined + _USUAL_PROBLEMS) / scatter)[1:]
    return precision
