"""Which askings a learner has had today, and which of them have given their answer away."""

from collections import Counter

import numpy as np
from numpy.typing import NDArray

from tutor_app.domain.study.reviews import start_of_day

Asking = tuple[int, int]  # a problem (the first of its copies), and which of its variants


class Exposure:
    """Of one day: that of the last thing noted."""

    def __init__(self, originals: NDArray[np.int64], variants: NDArray[np.int64]) -> None:
        self._originals, self._variants = originals, variants
        self._start = self._end = 0.0
        self._shown: set[Asking] = set()
        self._solved: set[Asking] = set()
        # A template's variants are only an estimate, so a draw that comes again is counted again.
        self._times_shown: Counter[int] = Counter()
        self._times_met: Counter[int] = Counter()

    def turn_to(self, moment: float) -> None:
        if not self.is_of(moment):
            self._start, self._end = start_of_day(moment), start_of_day(moment, 1)
            for noted in (self._shown, self._solved, self._times_shown, self._times_met):
                noted.clear()

    def is_of(self, moment: float) -> bool:
        return self._start <= moment < self._end

    def gave_away(self, asking: Asking) -> bool:
        return asking in self._shown

    def was_solved(self, asking: Asking) -> bool:
        return asking in self._solved

    def show(self, asking: Asking) -> None:
        """Its key or hints were seen."""
        self._shown.add(asking)
        self._times_shown[asking[0]] += 1
        self._times_met[asking[0]] += 1

    def solve(self, asking: Asking) -> None:
        self._solved.add(asking)
        self._times_met[asking[0]] += 1

    def spoiled(self, now: float) -> NDArray[np.bool_]:
        """The problems on which nothing can count today."""
        return self._used_up(self._times_shown, now)

    def stale(self, now: float) -> NDArray[np.bool_]:
        """Those, and the ones with no asking left but what was solved today."""
        return self._used_up(self._times_met, now)

    def _used_up(self, times: Counter[int], now: float) -> NDArray[np.bool_]:
        if not times or not self.is_of(now):
            return np.zeros(len(self._originals), dtype=np.bool_)
        counts = np.zeros(len(self._originals), dtype=np.int64)
        counts[list(times)] = list(times.values())
        return counts[self._originals] >= np.maximum(self._variants, 1)
