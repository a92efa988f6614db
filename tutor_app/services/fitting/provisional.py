"""Groups that stand in for skills where problems have no tags: topics, else similar wording."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tutor_app.domain.bank import BankType
from tutor_app.domain.names import unused_name
from tutor_app.domain.problem import Problem

Groups = tuple[str, ...]

FEWEST_TO_GROUP = 12
REGROUP_AT_NEW_SHARE = 0.15  # fewer new problems than this join the groups that there are
SAME_GROUP_OVERLAP = 0.5
UNNAMED = "Similar problems"


class Provisional(NamedTuple):
    groups: list[Groups]
    units: Mapping[int, str]  # by index, for the problems that were grouped afresh


def provisional_groups(
    problems: Sequence[Problem], before: Sequence[Groups], holds: BankType, found: bool
) -> list[Groups]:
    """Each problem's groups. With none, it goes by its tags, else its topic, else its bank."""
    return groups_and_units(problems, before, holds, found).groups


def groups_and_units(
    problems: Sequence[Problem], before: Sequence[Groups], holds: BankType, found: bool
) -> Provisional:
    untagged = [index for index, problem in enumerate(problems) if not problem.skills]
    by_topic = not found and len({problems[index].topic for index in untagged} - {""}) > 1
    loose = [index for index in untagged if not (by_topic and problems[index].topic)]
    groups: list[Groups] = [()] * len(problems)
    had = [before[index] for index in loose]
    # The last few groups stay when the others have been named.
    if holds is not BankType.SKILLS or not (len(loose) >= FEWEST_TO_GROUP or found or any(had)):
        return Provisional(groups, {})
    taken = {name for problem in problems for name in (*problem.skills, problem.topic)}
    worded = _by_wording([problems[index] for index in loose], had, found, taken)
    for index, names in zip(loose, worded.groups, strict=True):
        groups[index] = names
    return Provisional(groups, {loose[place]: unit for place, unit in worded.units.items()})


def wording_of(problem: Problem) -> str:
    """Hints, commentary and the right choice often name the method, which the question may not."""
    from tutor_app.estimator.wording import SECTION

    choices = [*problem.choices, *(choice for gap in problem.gaps for choice in gap.choices)]
    pairs = (side for pair in problem.pairs for side in (pair.left, pair.right))
    right = (choice.text for choice in choices if choice.right)
    teaching = *right, *pairs, *problem.items, *problem.hints, problem.commentary
    beside = problem.answer, *(choice.text for choice in choices if not choice.right)
    sections = problem.question, "\n".join(teaching), "\n".join(beside)
    return SECTION.join(section.replace(SECTION, " ") for section in sections)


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
            name = typical or UNNAMED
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
    problems: Sequence[Problem], before: Sequence[Groups], found: bool, taken: set[str]
) -> Provisional:
    new = sum(not groups for groups in before)
    if not new:
        return Provisional(list(before), {})
    from tutor_app.estimator.wording import LEAST_LIKENESS, LOOSE, WordVectors

    wording = WordVectors([wording_of(problem) for problem in problems])
    other = unused_name(wording.language.other_problems, taken)
    if new < len(problems) and (found or new < REGROUP_AT_NEW_SHARE * len(problems)):
        names, members = membership(before)
        likeness = wording.likeness(members)
        nearest = np.where(found | (likeness.max(1) >= LEAST_LIKENESS), likeness.argmax(1), LOOSE)
        names.append(other)
        return Provisional([own or (names[k],) for own, k in zip(before, nearest, strict=True)], {})
    labels = wording.groups()
    if (labels == LOOSE).all():
        return Provisional([()] * len(problems), dict.fromkeys(range(len(problems)), ""))
    members, taken = labels[:, None] == np.arange(labels.max() + 1), {*taken, other}
    grouped = [tuple(name for name in own if name != other) for own in before]
    naming = wording.naming(members)
    names = named(members, naming.of_groups(taken), grouped, taken)
    units, unit_names = wording.units(members), list[str]()
    for name in naming.of_units(units.tolist(), names) if units.max() != LOOSE else ():
        unit_names.append(unused_name(name or UNNAMED, [*taken, *unit_names]))
    # `LOOSE` picks the last of each list.
    names, unit_names, units = [*names, other], [*unit_names, ""], np.append(units, LOOSE)
    return Provisional(
        [(names[label],) for label in labels],
        {index: unit_names[unit] for index, unit in enumerate(units[labels])},
    )
