"""Spaced checks of mastered skills. The schedule follows from the answers' times alone."""

from datetime import UTC, date, datetime, time, timedelta

import numpy as np
from numpy.typing import NDArray

DAYS_TO_CHECK = (2, 5, 12, 30, 75, 180)  # after mastering, and after each check that is passed


def start_of(day: date) -> float:
    try:
        return datetime.combine(day, time()).timestamp()
    except OSError:  # Windows has local times only from 2 January 1970 to the year 3000
        return datetime.combine(day, time(), UTC).timestamp()


def start_of_day(moment: float, days_later: int = 0) -> float:
    return start_of(date.fromtimestamp(moment) + timedelta(days=days_later))


class Reviews:
    """A check is due for the whole of its day, so one sitting clears the day's work."""

    def __init__(self, skills: int) -> None:
        self._due_at = np.full(skills, np.inf)
        self._counted_from = np.zeros(skills)
        self._passed = [0] * skills

    def due_at(self, now: float) -> NDArray[np.float64]:
        """A schedule that counts from after today came from a wrong clock, so it is due now."""
        return np.where(self._counted_from >= start_of_day(now, 1), start_of_day(now), self._due_at)

    def is_due(self, skill: int, now: float) -> bool:
        since = self._counted_from.item(skill)
        return self._due_at.item(skill) <= now or (since > now and since >= start_of_day(now, 1))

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
