"""Spaced checks of mastered skills. The schedule follows from the answers' times alone."""

from datetime import date, datetime, time, timedelta
from typing import Any

import numpy as np
from numpy.typing import NDArray

DAYS_TO_CHECK = (2, 5, 12, 30, 75, 180)  # after mastering, and after each check that is passed


def start_of_day(moment: float, days_later: int = 0) -> float:
    day = date.fromtimestamp(moment) + timedelta(days=days_later)
    return datetime.combine(day, time()).timestamp()


def after_today(moment: NDArray[np.float64] | float, now: float) -> Any:
    """Then a clock was wrong, and a schedule that counts from the moment cannot be waited for."""
    return moment >= start_of_day(now, 1)


class Reviews:
    """A check is due for the whole of its day, so one sitting clears the day's work."""

    def __init__(self, skills: int) -> None:
        self._due_at = np.full(skills, np.inf)
        self._counted_from = np.zeros(skills)
        self._passed = [0] * skills

    def due_at(self, now: float) -> NDArray[np.float64]:
        return np.where(after_today(self._counted_from, now), start_of_day(now), self._due_at)

    def start(self, skill: int, moment: float) -> None:
        self._passed[skill] = 0
        self._schedule(skill, moment)

    def passed(self, skill: int, moment: float) -> None:
        self._passed[skill] = min(self._passed[skill] + 1, len(DAYS_TO_CHECK) - 1)
        self._schedule(skill, moment)

    def stop(self, skill: int) -> None:
        self._due_at[skill], self._counted_from[skill] = np.inf, 0.0

    def _schedule(self, skill: int, moment: float) -> None:
        self._counted_from[skill] = moment
        self._due_at[skill] = start_of_day(moment, DAYS_TO_CHECK[self._passed[skill]])
