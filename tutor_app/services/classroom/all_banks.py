"""One class in all its banks, side by side."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from tutor_app.domain.progress import Progress, in_stages, unwatched
from tutor_app.domain.study.signals import Absence
from tutor_app.services.classroom.rosters import Rosters
from tutor_app.services.classroom.view import ClassView, LearnerRow, class_view
from tutor_app.services.tutor import Tutor
from tutor_app.store.answers.effort import has_answers


def banks_of(tutor: Tutor, class_id: int | None) -> list[int]:
    """Those in which any of its learners has answered, or has work set."""
    learners, work = list(Rosters(tutor).members(class_id)), tutor.store.assignments
    return [
        bank
        for bank in tutor.shown_banks()
        if has_answers(tutor.store, bank, learners)
        or work.of_class(class_id, bank)
        or any(work.learners_of(each.id, learners) for each in work.of_bank(bank))
    ]


def view_of_all_banks(
    tutor: Tutor,
    class_id: int | None,
    otherwise: int,
    progress: Progress = unwatched,
    within: float = math.inf,
) -> ClassView:
    """`otherwise` is the bank to show for a class that has none yet."""
    while True:
        banks = banks_of(tutor, class_id) or [otherwise]
        parts = [
            class_view(tutor, bank, class_id, stage, within / len(banks))
            for bank, stage in in_stages(banks, progress)
        ]
        if len(parts) == 1:
            return parts[0]
        if len({tuple(row.id for row in part.learners) for part in parts}) == 1:
            return _side_by_side(parts)  # else somebody joined meanwhile


def _side_by_side(parts: Sequence[ClassView]) -> ClassView:
    uses = Counter(skill for part in parts for skill in part.skills)
    skills = [
        f"{skill} ({part.bank_name})" if uses[skill] > 1 else skill
        for part in parts
        for skill in part.skills
    ]
    curves = zip(skills, (curve for part in parts for curve in part.curves), strict=True)
    problems = (each for part in parts for each in part.problems)
    waits_for, at = np.zeros((len(skills), len(skills)), np.bool_), 0
    for part in parts:
        own = slice(at, at := at + len(part.skills))
        waits_for[own, own] = part.waits_for
    return replace(
        parts[0],
        bank_name=", ".join(part.bank_name for part in parts),
        facts=all(part.facts for part in parts),
        learners=list(map(_together, zip(*(part.learners for part in parts), strict=True))),
        skills=skills,
        cells=np.hstack([part.cells for part in parts]),
        curves=[curve._replace(skill=skill) for skill, curve in curves],
        problems=sorted(problems, key=lambda each: (not each.doubted, not each.flags)),
        behind=max(part.behind for part in parts),
        units=[
            f"{part.bank_name}: {unit}" if unit else part.bank_name
            for part in parts
            for unit in part.units
        ],
        waits_for=waits_for,
        parts=parts,
    )


def _together(rows: Sequence[LearnerRow]) -> LearnerRow:
    counts = [row.answers for row in rows if row.answers is not None]
    seen = [each for row in rows for each in row.observations]
    absent = [each for each in seen if each.sign is Absence.STOPPED]  # it is the same in each bank
    return rows[0]._replace(
        mastered=sum(row.mastered for row in rows),
        answers=sum(counts) if len(counts) == len(rows) else None,
        last_time=max(row.last_time for row in rows),
        observations=tuple(
            each for each in seen if each.sign is not Absence.STOPPED or each is absent[0]
        ),
        mistakes={name: skill for row in rows for name, skill in row.mistakes.items()},
    )
