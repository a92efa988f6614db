"""When to check a skill's prerequisites, because the learner keeps missing it."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

CHECK_AFTER = 3  # misses
AGAIN_AFTER = 9  # more misses, for one that passed
MOST_CHECKED = 7


class SkillOrder:
    """For each skill, those before it: the nearest last."""

    def __init__(self, waits_for: NDArray[np.bool_]) -> None:
        self.depth = waits_for.sum(axis=1)
        in_order = np.argsort(self.depth, kind="stable")
        self.before: list[list[int]] = [in_order[row[in_order]].tolist() for row in waits_for]
        direct = waits_for & (waits_for.astype(np.float32) @ waits_for == 0)
        self.just_before: list[list[int]] = [np.flatnonzero(row).tolist() for row in direct]


class Foundations:
    def __init__(self, order: SkillOrder) -> None:
        self._order = order
        self._misses: dict[int, int] = {}  # on what comes after it
        self._solved_at: dict[int, float] = {}
        self._last_right = False
        self.to_check: set[int] = set()

    def missed(
        self, skills: Sequence[int], is_today: Callable[[float], bool], failed_check: bool
    ) -> None:
        """What was solved today is in doubt only if it comes just before, or a check has failed."""
        order, self._last_right = self._order, False
        direct = {earlier for skill in skills for earlier in order.just_before[skill]}
        if not direct:
            return
        near = {earlier for skill in skills for earlier in order.before[skill][-MOST_CHECKED:]}
        for earlier in direct | near:
            self._misses[earlier] = misses = self._misses.get(earlier, 0) + 1
            in_doubt = misses >= CHECK_AFTER and (
                earlier in direct or not is_today(self._solved_at.get(earlier, 0))
            )
            if in_doubt or (failed_check and misses > 0):
                self.to_check.add(earlier)

    def solved(self, skills: Sequence[int], moment: float) -> None:
        """Two successes running speak for what comes before them; one may be luck."""
        for skill in skills:
            self._solved_at[skill] = moment
            if self._last_right and self._misses:
                for earlier in self._order.before[skill]:
                    if self._misses.get(earlier, 0) > 0 and earlier not in self.to_check:
                        del self._misses[earlier]
        self._last_right = self.to_check.isdisjoint(skills)

    def checked(self, skill: int) -> None:
        self.to_check.remove(skill)
        self._misses[skill] = CHECK_AFTER - AGAIN_AFTER
