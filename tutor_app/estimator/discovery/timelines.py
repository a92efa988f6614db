"""What follows from the chance that a learner held each skill at each answer."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from tutor_app.estimator.discovery.answers import Answers
from tutor_app.estimator.discovery.kernels.compiling import inlined, kernel
from tutor_app.estimator.histories import HELPED

MASS = 0.8


class Timelines(NamedTuple):
    slot_starts: NDArray[np.int64]  # as in `Candidates`
    slot_skill: NDArray[np.int64]
    held: NDArray[np.float32]  # for each slot of each answer in turn
    mastery: NDArray[np.float32]  # [learners, skills], after the last answer

    @classmethod
    def of_every_skill(cls, problems: int, held: NDArray, mastery: NDArray) -> "Timelines":
        skills = np.arange(held.shape[1], dtype=np.int64)
        starts = np.arange(problems + 1, dtype=np.int64) * len(skills)
        chances = held.astype(np.float32).ravel(), mastery.astype(np.float32)
        return cls(starts, np.tile(skills, problems), *chances)


def acquisition_ranges(answers: Answers, lines: Timelines, needs: NDArray) -> NDArray[np.int32]:
    """[learners, skills, 2]: the central 80% for the step at which a skill was first held.

    It is 0 for a skill that the learner never practised, or more likely than not never held.
    """
    ranges = np.zeros((*lines.mastery.shape, 2), np.int32)
    _find_ranges(answers, lines, *np.empty((2, needs.shape[1]), np.float32), ranges)
    met = sparse.csr_array(
        (np.ones(len(answers.problem), bool), answers.problem, answers.starts),
        shape=(answers.learner_count, answers.problem_count),
    )
    return ranges * (met @ sparse.csr_array(needs)).toarray()[..., None]


def affinities(answers: Answers, lines: Timelines, first: int, last: int) -> NDArray[np.float32]:
    """[these problems, skills]: how far holding the skill goes with a right answer: a z-score."""
    sums = np.zeros((last - first, 3, lines.mastery.shape[1]), np.float32)
    tally = np.zeros((last - first, 2), np.float32)
    _add_moments(answers, lines, first, np.empty(sums.shape[2], np.float32), sums, tally)
    count, rights = tally.T[..., None]
    held, squared, when_right = sums.transpose(1, 0, 2)
    mean = held / np.maximum(count, 1)
    return 2 * (when_right - rights * mean) / np.sqrt(np.maximum(squared - held * mean, 0) + 0.05)


@inlined
def _widen(found: Any, step: int, before: float, after: float, ever: float) -> None:
    """Takes in a step if most of its chance lies in the central 80%. Steps come latest first.

    Taking every step that touches the central 80% would cover far more often than it claims.
    """
    if ever >= 0.5 and after - before > 1e-6 and abs((before + after) / 2 / ever - 0.5) <= MASS / 2:
        found[0], found[1] = step, max(found[1], step)


@kernel
def _find_ranges(answers: Answers, lines: Timelines, ever: Any, later: Any, ranges: Any) -> None:
    """A held skill stays held, so `held` is the distribution function of the step sought."""
    event = len(lines.held)
    for learner in range(len(answers.starts) - 2, -1, -1):
        begin, end = answers.starts[learner], answers.starts[learner + 1]
        for skill in range(len(ever)):
            ever[skill] = later[skill] = lines.mastery[learner, skill]
        for answer in range(end - 1, begin - 1, -1):
            problem = answers.problem[answer]
            first, last = lines.slot_starts[problem], lines.slot_starts[problem + 1]
            event -= last - first
            for slot in range(last - first):
                skill, held = lines.slot_skill[first + slot], lines.held[event + slot]
                if answer == end - 1:  # what the last answer taught has no step of its own
                    ever[skill] = later[skill] = held
                _widen(ranges[learner, skill], answer - begin + 2, held, later[skill], ever[skill])
                later[skill] = held
        for skill in range(len(ever)):
            _widen(ranges[learner, skill], 1, 0.0, later[skill], ever[skill])


@kernel
def _add_moments(
    answers: Answers, lines: Timelines, base: int, held: Any, sums: Any, tally: Any
) -> None:
    event = len(lines.held)
    for learner in range(len(answers.starts) - 2, -1, -1):
        for skill in range(len(held)):
            held[skill] = lines.mastery[learner, skill]
        for answer in range(answers.starts[learner + 1] - 1, answers.starts[learner] - 1, -1):
            problem, outcome = answers.problem[answer], answers.outcome[answer]
            first, last = lines.slot_starts[problem], lines.slot_starts[problem + 1]
            event -= last - first
            for slot in range(last - first):
                held[lines.slot_skill[first + slot]] = lines.held[event + slot]
            row = problem - base
            if outcome == HELPED or not 0 <= row < len(sums):
                continue
            tally[row, 0] += 1
            tally[row, 1] += outcome
            for skill in range(len(held)):
                sums[row, 0, skill] += held[skill]
                sums[row, 1, skill] += held[skill] * held[skill]
                sums[row, 2, skill] += held[skill] * outcome
