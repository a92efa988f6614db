"""Moves problems, and then whole groups, to wherever they raise a grouping's score.

The score adds up over groups, in nats. *Answers*: each learner is better or worse at each group by
an unknown amount, which is summed out. *Links*: a problem's links lead into its own group more
often than the group's size would explain. *Size*: a problem is likelier to be in a large group, and
each group has a cost. The search is the Louvain method of Blondel and others (2008).
"""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from tutor_app.estimator.discovery.kernels.compiling import inlined, kernel
from tutor_app.estimator.discovery.many.residuals import Residuals

Labels = NDArray[np.int64]

SKILL_SPREAD = 0.7  # of a learner's standing in one skill about their general ability, in logits
EASE_SPREAD = 0.8  # of problems' ease within a skill; between skills it is 1
LINK_ODDS = 3.0  # that a link is due to a shared skill
SWEEPS, SETTLED = 6, 0.005


class Weights(NamedTuple):
    links: float
    size: float
    group_cost: float


@dataclass(frozen=True)
class Nodes:
    """Problems, or groups that move as one."""

    links: sparse.csr_array
    # Nodes x learners. To keep them aligned, the real part is surprise and the imaginary, weight.
    answers: sparse.csr_array
    size: NDArray[np.float64]

    @classmethod
    def of(cls, links: sparse.csr_array, residuals: Residuals | None = None) -> "Nodes":
        count = links.shape[0]
        answers = _answers(residuals, count) if residuals else sparse.csr_array((count, 0))
        return cls(links, answers.astype(complex), np.ones(count))

    def gathered(self, labels: Labels) -> "Nodes":
        member = sparse.csr_array((np.ones(len(labels)), (labels, np.arange(len(labels)))))
        links = sparse.csr_array(member @ self.links @ member.T)
        return Nodes(links, member @ self.answers, member @ self.size)


def _answers(residuals: Residuals, problems: int) -> sparse.csr_array:
    """A group's ease is unknown just as a learner's standing is, so it is one more column."""
    weight, learner = residuals.weight, compact(residuals.learner)
    told = SKILL_SPREAD * residuals.surprise + 1j * SKILL_SPREAD**2 * weight
    shape = problems, learner.max(initial=0) + 1
    by_learner = sparse.csr_array((told, (residuals.problem, learner)), shape=shape)
    known, ease = np.bincount(residuals.problem, weight, problems), residuals.eases(problems)
    by_ease = (ease * (known + 1) + 1j * known) / (1 + known * EASE_SPREAD**2)
    return sparse.hstack([by_learner, sparse.csr_array(by_ease[:, None])], format="csr")


def compact(labels: NDArray) -> Labels:
    return np.unique(labels, return_inverse=True)[1]


class Mover:
    """With a `family` for each node, a node may join any group of its family; else a linked one."""

    def __init__(self, nodes: Nodes, weights: Weights, rng: np.random.Generator) -> None:
        self._nodes, self._weights, self._rng = nodes, weights, rng
        self.sureness = np.ones(len(nodes.size))  # the chance of each node's group, given the rest

    def regrouped(self, labels: Labels, family: Labels | None = None) -> Labels:
        return self.moved(self.merged(self.moved(labels, family), family), family)

    def merged(self, labels: Labels, family: Labels | None = None) -> Labels:
        nodes = self._nodes
        step = labels = compact(labels)
        while True:
            nodes = nodes.gathered(step)
            families = None if family is None else family[np.unique(labels, return_index=True)[1]]
            step = Mover(nodes, self._weights, self._rng).moved(
                np.arange(len(nodes.size)), families
            )
            labels = step[labels]
            if step.max() + 1 == len(step):
                return labels

    def moved(self, labels: Labels, family: Labels | None = None) -> Labels:
        nodes, count = self._nodes, len(labels)
        reach = np.zeros((count, 2), np.int64)
        total = max(nodes.links.sum(), 1e-9)
        own = nodes.links.diagonal(), nodes.links.sum(1) / total, nodes.size
        for _ in range(SWEEPS):
            labels = compact(labels if family is None else family * (labels.max() + 1) + labels)
            if family is not None:
                of_group = family[np.unique(labels, return_index=True)[1]]
                reach = np.searchsorted(of_group, np.column_stack([family, family + 1]))
            groups = nodes.gathered(labels)
            sums = groups.links.diagonal(), groups.links.sum(1) / total, groups.size
            changes = _sweep(
                (labels, self._rng.permutation(count), reach, self.sureness),
                _rows(nodes.links),
                _rows(nodes.answers),
                (np.column_stack(own), np.column_stack(sums)),
                groups.answers.T.astype(np.complex64).toarray(order="C"),
                (np.zeros((3, len(groups.size))), np.zeros(len(groups.size), np.int64)),
                self._weights,
            )
            if changes <= SETTLED * count:
                break
        return compact(labels)


def _rows(matrix: sparse.csr_array) -> tuple[NDArray, NDArray, NDArray]:
    return matrix.indptr.astype(np.int64), matrix.indices.astype(np.int32), matrix.data


@inlined
def _worth(inside: float, share: float, size: float, weights: Weights) -> float:
    """A group's score, without its answers."""
    if size < 0.5:
        return 0.0
    linked = inside * np.log1p(LINK_ODDS / max(share, 1e-12))
    return weights.links * linked + weights.size * size * np.log(size) - weights.group_cost


@inlined
def _shift(node: int, group: int, sign: int, to: Any, answers: Any, sums: Any, told: Any) -> None:
    (own, groups), (starts, learner, value) = sums, answers
    groups[group, 0] += sign * to[group]
    for column in range(3):
        groups[group, column] += sign * own[node, column]
    for entry in range(starts[node], starts[node + 1]):
        told[learner[entry], group] += sign * value[entry]


@inlined
def _answer_gains(node: int, options: Any, answers: Any, told: Any, gain: Any, spread: Any) -> None:
    starts, learner, value = answers
    for place in range(len(options)):
        gain[place], spread[place] = 0.0, 1.0
    for entry in range(starts[node], starts[node + 1]):
        surprise, weight = value[entry].real, value[entry].imag
        for place in range(len(options)):
            before = told[learner[entry], options[place]]
            known = 1 + before.imag
            gain[place] += (before.real + surprise) ** 2 / (known + weight) - before.real**2 / known
            spread[place] *= 1 + weight / known
            if spread[place] > 1e100:  # a logarithm at every step would take most of the time
                gain[place], spread[place] = gain[place] - np.log(spread[place]), 1.0
    for place in range(len(options)):
        gain[place] = (gain[place] - np.log(spread[place])) / 2


@kernel
def _sweep(
    nodes: Any, links: Any, answers: Any, sums: Any, told: Any, work: Any, weights: Weights
) -> int:
    """`sums` has each node's and each group's inner links, share of all links, and size."""
    labels, order, reach, sureness = nodes
    (starts, other, strength), (own, groups) = links, sums
    to, gain, spread, options = work[0][0], work[0][1], work[0][2], work[1]
    changes = 0
    for node in order:
        was, count = labels[node], 1
        options[0] = was
        for group in range(reach[node, 0], reach[node, 1]):
            if group != was and groups[group, 2] > 0.5:
                options[count], count = group, count + 1
        for link in range(starts[node], starts[node + 1]):
            group = labels[other[link]]
            if other[link] != node and strength[link] > 0:
                if not (to[group] or group == was or reach[node, 1]):
                    options[count], count = group, count + 1
                to[group] += 2 * strength[link]
        _shift(node, was, -1, to, answers, sums, told)
        _answer_gains(node, options[:count], answers, told, gain, spread)
        best = 0
        for place in range(count):
            inside, share, size = groups[options[place]]
            inner = inside + to[options[place]] + own[node, 0]
            gain[place] += _worth(inner, share + own[node, 1], size + own[node, 2], weights)
            gain[place] -= _worth(inside, share, size, weights)
            if gain[place] > gain[best] + 1e-4:
                best = place
        odds = 0.0
        for place in range(count):
            odds += np.exp(gain[place] - gain[best])
        labels[node], sureness[node] = options[best], 1 / odds
        changes += best > 0
        _shift(node, labels[node], 1, to, answers, sums, told)
        for link in range(starts[node], starts[node + 1]):
            to[labels[other[link]]] = 0.0
    return changes
