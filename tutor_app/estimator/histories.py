"""Learners' answers as flat arrays, the input of every estimator."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike, NDArray

WRONG, RIGHT, HELPED = 0, 1, 2  # a right answer after a hint is practice, but shows nothing

# Fixed, so that sums are taken in the same order on any number of threads.
PART_ROWS = 14_000


@dataclass(frozen=True)
class Histories:
    """Learner u's answers, in the order given, are rows `starts[u]` to `starts[u + 1]`."""

    starts: NDArray[np.int64]
    problem: NDArray[np.int32]
    correct: NDArray[np.int8]
    hinted: NDArray[np.bool_]
    variant: NDArray[np.int64]  # tells a template's draws apart; 0 for a plain problem
    steered: NDArray[np.bool_]  # Tutor chose the problem, so its place in the order is no evidence
    source_row: NDArray[np.int32]  # each row's place in the input of `from_rows`
    one_sitting: bool = False  # a test: nobody learns or forgets between their answers

    @classmethod
    def from_rows(
        cls,
        learner: ArrayLike,
        problem: ArrayLike,
        correct: ArrayLike,
        hinted: ArrayLike = False,
        variant: ArrayLike = 0,
        one_sitting: bool = False,
        steered: ArrayLike = False,
    ) -> "Histories":
        """Group rows that are in answer order by learner. Learners and problems count from 0."""
        learners = np.asarray(learner, dtype=np.int64)
        order = np.argsort(learners, kind="stable").astype(np.int32)

        def grouped(column: ArrayLike, dtype: type) -> NDArray:
            return np.broadcast_to(np.asarray(column, dtype=dtype), order.shape)[order]

        return cls(
            np.concatenate(([0], np.cumsum(np.bincount(learners)))).astype(np.int64),
            grouped(problem, np.int32),
            grouped(correct, np.int8),
            grouped(hinted, np.bool_),
            grouped(variant, np.int64),
            grouped(steered, np.bool_),
            order,
            one_sitting,
        )

    def __len__(self) -> int:
        return len(self.problem)

    @property
    def learner_count(self) -> int:
        return len(self.starts) - 1

    @property
    def learner(self) -> NDArray[np.int64]:
        """The learner of each row."""
        return np.repeat(np.arange(self.learner_count), np.diff(self.starts))

    @property
    def unaided(self) -> NDArray[np.bool_]:
        """Which answers were right without a hint."""
        return (self.correct == 1) & ~self.hinted

    @property
    def outcome(self) -> NDArray[np.int8]:
        return np.where(self.hinted, self.correct * HELPED, self.correct)

    def first_meetings(self) -> NDArray[np.bool_]:
        """Which answers were their learner's first to the problem."""
        first = np.zeros(len(self), dtype=np.bool_)
        for rows, part in self.parts():
            first[rows][np.unique(part.learner << 32 | part.problem, return_index=True)[1]] = True
        return first

    def learners_by_problem(self, problems: int) -> NDArray[np.int64]:
        return np.bincount(self.problem[self.first_meetings()], minlength=problems)

    def where(self, keep: NDArray[np.bool_]) -> "Histories":
        """Only the marked rows. Learners left without answers go, and the rest are renumbered."""
        return self._of_rows(keep, np.unique(np.searchsorted(np.flatnonzero(keep), self.starts)))

    def parts(self) -> Iterator[tuple[slice, "Histories"]]:
        """Whole learners, few enough to bound the memory of any work on them, with their rows."""
        starts = np.unique(self.starts)
        cuts = np.searchsorted(starts, np.arange(0, len(self), PART_ROWS))
        for first, last in pairwise(np.unique(np.append(cuts, len(starts) - 1))):
            rows = slice(starts[first], starts[last])
            yield rows, self._of_rows(rows, starts[first : last + 1] - starts[first])

    def _of_rows(self, rows: slice | NDArray, starts: NDArray) -> "Histories":
        return Histories(
            starts,
            self.problem[rows],
            self.correct[rows],
            self.hinted[rows],
            self.variant[rows],
            self.steered[rows],
            self.source_row[rows],
            self.one_sitting,
        )


def places_in(old: Iterable[object], new: Iterable[object]) -> NDArray[np.int64]:
    """Where each of `new` stood in `old`, or -1."""
    places = {value: place for place, value in enumerate(old)}
    return np.array([places.get(value, -1) for value in new], dtype=np.int64)


# Enough to make a fit load its kernels.
REHEARSAL = Histories.from_rows([0, 0, 1, 1], [0, 1, 1, 0], [0, 1, 1, 1])
