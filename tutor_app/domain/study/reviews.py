"""Spaced checks of mastered skills. The schedule follows from the answers' times alone."""

from datetime import date, datetime, time, timedelta

import numpy as np
from numpy.typing import NDArray

DAYS_TO_CHECK = (2, 5, 12, 30, 75, 180)  # after mastering, and after each check that is passed


def start_of_day(moment: float, days_later: int = 0) -> float:
    day = date.fromtimestamp(moment) + timedelta(days=days_later)
    return datetime.combine(day, time()).timestamp()


class Reviews:
    """A check is due for the whole of its day, so one sitting clears the day's work."""

    def __init__(self, skills: int) -> None:
        self.due_at: NDArray[np.float64] = np.full(skills, np.inf)
        self._passed = [0] * skills

    def start(self, skill: int, moment: float) -> None:
        self._passed[skill] = 0
        self._schedule(skill, moment)

    def passed(self, skill: int, moment: float) -> None:
        self._passed[skill] = min(self._passed[skill] + 1, len(DAYS_TO_CHECK) - 1)
        self._schedule(skill, moment)

    def stop(self, skill: int) -> None:
        self.due_at[skill] = np.inf

    def _schedule(self, skill: int, moment: float) -> None:
        self.due_at[skill] = start_of_day(moment, DAYS_TO_CHECK[self._passed[skill]])
