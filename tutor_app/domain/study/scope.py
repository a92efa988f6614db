"""What there is to work on: a goal, the problems that would advance it, and which must wait."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tutor_app.domain.study.practice import Practice
from tutor_app.domain.study.prerequisites import Prerequisites, all_before
from tutor_app.domain.study.selection import Mask, Options


class Goal(NamedTuple):
    problems: Mask  # all that may be asked for it
    skills: Mask  # to be mastered
    # Problems set by themselves may be too few to prove their skills. Each is done once it is
    # solved unaided, or its skills are mastered.
    singly: Mask

    def joined(self, other: "Goal") -> "Goal":
        return Goal(*(own | more for own, more in zip(self, other, strict=True)))


def goal_of_skills(options: Options, skills: Mask) -> Goal:
    problems = options.askable & options.needing(skills)
    return Goal(problems, skills & (options.uses(problems) > 0), np.zeros_like(problems))


def goal_of_problems(options: Options, problems: Mask) -> Goal:
    problems = problems & options.askable
    return Goal(problems, np.zeros(options.needs.shape[1], dtype=np.bool_), problems)


def goal_of_topic(options: Options, problems: Mask) -> Goal:
    """The skills that lie wholly within these problems, and the other problems one by one."""
    problems = problems & options.askable
    skills = (options.uses(problems) > 0) & (options.uses(options.askable & ~problems) == 0)
    return Goal(problems, skills, problems & options.needing(~skills))


def outstanding(options: Options, goal: Goal, mastered: Mask, solved: Mask) -> Mask:
    unproved = goal.problems & options.needing(goal.skills & ~mastered)
    return unproved | (goal.singly & ~solved & options.needing(~mastered))


def waits_for(skills: Sequence[str], prerequisites: Prerequisites) -> Mask:
    """[skill, earlier skill]. Skills that a merge put in a circle do not wait for each other."""
    waits = np.zeros((len(skills), len(skills)), dtype=np.bool_)
    places = {name: place for place, name in enumerate(skills)}
    for name in places.keys() & prerequisites:
        earlier = places.keys() & all_before(name, prerequisites)
        waits[places[name], [places[each] for each in earlier]] = True
    return waits & ~waits.T


def ready(
    options: Options, goal: Goal, mastered: Mask, practice: Practice, waits_for: Mask
) -> Mask:
    """The outstanding problems that need not wait. Empty only once the goal is reached."""
    wanted = outstanding(options, goal, mastered, practice.solved)
    pending = ~mastered & (goal.skills | (options.uses(goal.singly & ~practice.solved) > 0))
    # A prerequisite outside the goal is not waited for, since nothing here would teach it.
    free = pending & ~waits_for[:, pending].any(1)
    closed = ~mastered & ~free
    if not closed.any():
        return wanted
    obstacles = options.count_needed(closed)
    allowed = wanted & (obstacles == 0)
    # Only new askings prove a skill. Where they have run out, mixed problems must serve.
    fresh = wanted & (~practice.solved | (practice.times_answered < options.variants))
    for skill in np.flatnonzero(free & (options.uses(allowed & fresh) == 0)).tolist():
        own = options.problems_of(skill)
        unspent = own[fresh[own]]
        if unspent.size:
            allowed[unspent[obstacles[unspent] == obstacles[unspent].min()]] = True
        else:
            allowed[own[wanted[own]]] = True
    return allowed
