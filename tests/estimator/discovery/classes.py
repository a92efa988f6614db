"""Small simulated classes with known skills."""

from dataclasses import dataclass

import numpy as np

from benchmarks.simulate_class import histories_of as histories_of
from benchmarks.simulate_class import practise
from tutor_app.estimator.discovery.matching import order_like
from tutor_app.estimator.histories import Histories


@dataclass
class Class:
    histories: Histories
    needs: np.ndarray
    held_from: np.ndarray  # [learners, skills]: a 1-based step, or 0 for never

    def order(self, found):
        return order_like(found.needs, self.needs, np.zeros(self.needs.shape[1], bool))

    def recovered(self, found):
        return (found.needs[:, self.order(found)] == self.needs).mean()


def shuffled(rng, learners, problems):
    return rng.permuted(np.tile(np.arange(problems), (learners, 1)), axis=1)


def simulate(learners=60, problems=30, skills=3, steps=None, seed=0):
    """Two problems in three need one skill. Answers need all of a problem's skills."""
    rng = np.random.default_rng(seed)
    needs = np.eye(skills, dtype=bool)[np.arange(problems) % skills]
    double = np.arange(2 * problems // 3, problems)
    needs[double, rng.integers(skills, size=len(double))] = True
    asked = shuffled(rng, learners, problems)[:, :steps]
    prior, learn_rate = np.full(skills, 0.4), np.full(skills, 0.06)
    made = practise(
        rng, needs, prior, learn_rate, asked, lambda _, share: np.where(share == 1, 0.9, 0.15)
    )
    return Class(made.histories, needs, made.held_from)


def ragged(rng, learners, problems, longest):
    """Uneven lengths, with repeats, hints, and learners who have not answered at all."""
    lengths = rng.integers(longest + 1, size=learners)
    lengths[-1] = longest
    rows = lengths.sum()
    return Histories.from_rows(
        np.repeat(np.arange(learners), lengths),
        rng.integers(problems, size=rows),
        rng.integers(2, size=rows),
        rng.random(rows) < 0.2,
    )
