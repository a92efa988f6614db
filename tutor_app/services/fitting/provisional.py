"""Groups that stand in for skills where problems have no tags: topics, else similar wording."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from tutor_app.domain.bank import BankType
from tutor_app.domain.names import unused_name
from tutor_app.domain.problem import Problem

Groups = tuple[str, ...]

FEWEST_TO_GROUP = 12
REGROUP_AT_NEW_SHARE = 0.15  # fewer new problems than this join the groups that there are
SAME_GROUP_OVERLAP = 0.5


def provisional_groups(
    problems: Sequence[Problem], before: Sequence[Groups], holds: BankType, found: bool
) -> list[Groups]:
    """Each problem's groups. With none, a problem goes by its tags, else by its topic."""
    untagged = [index for index, problem in enumerate(problems) if not problem.skills]
    by_topic = not found and len({problems[index].topic for index in untagged} - {""}) > 1
    loose = [index for index in untagged if not (by_topic and problems[index].topic)]
    groups: list[Groups] = [()] * len(problems)
    if holds is BankType.SKILLS and (len(loose) >= FEWEST_TO_GROUP or found):
        tags = {skill for problem in problems for skill in problem.skills}
        worded = _by_wording([problems[i] for i in loose], [before[i] for i in loose], found, tags)
        for index, names in zip(loose, worded, strict=True):
            groups[index] = names
    return groups


def wording_of(problem: Problem) -> str:
    """Hints and commentary often name the method, which the question itself may not."""
    return "\n".join((problem.question, *problem.hints, problem.commentary))


def membership(groups: Sequence[Groups]) -> tuple[list[str], NDArray[np.bool_]]:
    """The groups' names, and problems x groups."""
    columns: dict[str, int] = {}
    cells = [
        (row, columns.setdefault(n, len(columns))) for row, own in enumerate(groups) for n in own
    ]
    members = np.zeros((len(groups), len(columns)), dtype=np.bool_)
    members[tuple(np.array(cells, dtype=np.int64).reshape(-1, 2).T)] = True
    return list(columns), members


def named(
    members: NDArray[np.bool_], words: Sequence[str], before: Sequence[Groups], taken: Iterable[str]
) -> list[str]:
    """Name each group. One that mostly continues an earlier group keeps that group's name."""
    old_names, old = membership(before)
    names = {new: old_names[k] for new, k in _continued(members, old)} if old_names else {}
    for group, typical in enumerate(words):
        if group not in names:
            name = f"the “{typical}” group" if typical else "other problems"
            names[group] = unused_name(name, [*taken, *old_names, *names.values()])
    return [names[group] for group in range(len(words))]


def _continued(members: NDArray[np.bool_], old: NDArray[np.bool_]) -> list[tuple[int, int]]:
    from scipy.optimize import linear_sum_assignment  # slow to load

    known = members[old.any(1)].astype(float)
    shared = known.T @ old[old.any(1)]
    overlap = 2 * shared / np.maximum(known.sum(0)[:, None] + old.sum(0), 1)
    pairs = zip(*linear_sum_assignment(-overlap), strict=True)
    return [pair for pair in pairs if overlap[pair] >= SAME_GROUP_OVERLAP]


def _by_wording(
    problems: Sequence[Problem], before: Sequence[Groups], found: bool, tags: set[str]
) -> Sequence[Groups]:
    new = sum(not groups for groups in before)
    if not new:
        return before
    from tutor_app.estimator.wording import WordVectors

    wording = WordVectors([wording_of(problem) for problem in problems])
    if new < len(problems) and (found or new < REGROUP_AT_NEW_SHARE * len(problems)):
        names, members = membership(before)
        nearest = wording.likeness(members).argmax(1)
        return [groups or (names[k],) for groups, k in zip(before, nearest, strict=True)]
    labels = wording.groups()
    members = labels[:, None] == np.arange(labels.max() + 1)
    names = named(members, wording.names(members), before, tags)
    return [(names[label],) for label in labels]
