"""What to plan the next lesson round: the class's misconceptions, and a few groups."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import compress, islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tutor_app.services.classroom.summary import Band
from tutor_app.services.classroom.view import ClassView

MOST_MISTAKES, MOST_GROUPS_AGAIN, MOST_GROUPS_ONWARD = 4, 3, 2


class SharedMistake(NamedTuple):
    misconception: str
    bank: int
    skill: str  # the one in which most of them made it
    learners: list[str]


class TeachingGroup(NamedTuple):
    bank: int
    skill: str
    learners: list[str]
    again: bool  # they need work on it; otherwise it is new to them


def commonest_mistakes(view: ClassView) -> list[SharedMistake]:
    found = []
    for part in view.by_bank:
        made = defaultdict[str, dict[str, str]](dict)
        for learner in part.learners:
            for name, skill in learner.mistakes.items():
                made[name][learner.name] = skill
        for name, skills in made.items():
            [(skill, _)] = Counter(skills.values()).most_common(1)
            found.append(SharedMistake(name, part.bank_id, skill, list(skills)))
    return sorted(found, key=lambda each: (-len(each.learners), each.misconception))[:MOST_MISTAKES]


def suggested_groups(view: ClassView) -> list[TeachingGroup]:
    """Nobody is in two. Those who need work on anything do not move on."""
    cells, columns = view.cells, view.columns
    # A skill that was only met in passing, and never missed, need not be taught again.
    flawless = (cells["answers"] > 0) & (cells["solved"].sum(-1) >= cells["answers"])
    weak = (cells["band"] == Band.NEEDS_WORK) & ~flawless
    if not weak.size:
        return []
    names = [learner.name for learner in view.learners]
    again = weak & ~_any_of(weak, view.waits_for.T)  # the foundation first
    onward = np.hstack([_next_skills(part) for part in view.by_bank]) & ~weak.any(1, keepdims=True)
    return [
        TeachingGroup(
            columns[at][0].bank_id, columns[at][1], list(compress(names, who)), ready is again
        )
        for ready, most in ((again, MOST_GROUPS_AGAIN), (onward, MOST_GROUPS_ONWARD))
        for at, who in islice(_largest_first(ready), most)
    ]


def _next_skills(view: ClassView) -> NDArray[np.bool_]:
    """For each who has begun the bank, the first new skill past their furthest that need not wait,
    or else the first that they have passed over."""
    bands = view.cells["band"]
    held, started = bands >= Band.CLOSE, bands > Band.NOT_STARTED
    held |= _any_of(held, view.waits_for)  # a class may begin in the middle of a course
    ready = (bands == Band.NOT_STARTED) & ~held & ~_any_of(~held, view.waits_for.T)
    ready &= started.any(1, keepdims=True)
    ahead = ready & (started[:, ::-1].cumsum(1)[:, ::-1] == 0)
    ready = np.where(ahead.any(1, keepdims=True), ahead, ready)
    return ready & (ready.cumsum(1) == 1)


def _any_of(cells: NDArray, links: NDArray) -> NDArray[np.bool_]:
    """[learner, k]: whether any of their cells j has links[j, k]."""
    return cells.astype(np.float32) @ links.astype(np.float32) > 0


def _largest_first(ready: NDArray) -> Iterator[tuple[int, NDArray]]:
    while ready.any():
        skill = int(ready.sum(0).argmax())
        yield skill, (who := ready[:, skill])
        ready = ready & ~who[:, None]
