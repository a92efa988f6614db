"""One class in a bank, as plain data: the grid, who needs help, curves and problems."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tutor_app.domain.bank import BankType
from tutor_app.domain.names import name_order
from tutor_app.domain.progress import Progress, unwatched
from tutor_app.domain.study.signals import Observation
from tutor_app.estimator.histories import places_in
from tutor_app.services.classroom.curves import SkillCurve, curve_of
from tutor_app.services.classroom.problems import Troubling, troubling
from tutor_app.services.classroom.rosters import Rosters
from tutor_app.services.classroom.summaries import summaries_of
from tutor_app.services.classroom.summary import CELL, FIRST_TRY, Band, Summary
from tutor_app.services.markbook.stopped import stopped
from tutor_app.services.tutor import Tutor
from tutor_app.store.study.summaries import StoredSummaries


class LearnerRow(NamedTuple):
    id: int
    name: str
    mastered: int  # skills
    answers: int | None  # None until it has been worked out
    last_time: float  # 0 before any answer
    observations: tuple[Observation, ...]
    mistakes: Mapping[str, str]  # as in a `Summary`


@dataclass(frozen=True, eq=False)
class ClassView:
    """`services.classroom.tables` gives each part as a `Table`."""

    bank_id: int
    bank_name: str
    class_name: str
    facts: bool  # then the skills are topics, and a probability is the share of cards learned
    learners: Sequence[LearnerRow]  # by name
    skills: Sequence[str]
    cells: NDArray  # [learners, skills] of `summary.CELL`
    curves: Sequence[SkillCurve]  # one for each skill
    problems: Sequence[Troubling]
    behind: int  # learners shown as they last stood, or not at all, for lack of time
    units: Sequence[str]  # one for each skill
    waits_for: NDArray  # [skill, earlier skill]
    parts: Sequence["ClassView"] = ()  # where several banks are side by side

    @property
    def by_bank(self) -> Sequence["ClassView"]:
        return self.parts or (self,)

    @property
    def columns(self) -> list[tuple["ClassView", str]]:
        """For each of `skills`, its bank's own view, and its name there."""
        return [(part, skill) for part in self.by_bank for skill in part.skills]

    @property
    def needing_help(self) -> list[LearnerRow]:
        """Those with the most signs first."""
        return sorted(
            (learner for learner in self.learners if learner.observations),
            key=lambda each: -len(each.observations),
        )


def class_view(
    tutor: Tutor,
    bank_id: int,
    class_id: int | None = None,
    progress: Progress = unwatched,
    within: float = math.inf,
) -> ClassView:
    """No class means everyone. Catching up with the log stops after `within` seconds."""
    rosters = Rosters(tutor)
    names = rosters.members(class_id)
    ids = sorted(names, key=lambda learner: name_order(names[learner]))
    summaries, behind = summaries_of(tutor, bank_id).current(tutor, ids, progress, within)
    flags = tutor.store.flags.of_bank(bank_id, class_id)
    bank_model = tutor.bank_models.current(bank_id)
    asked = bank_model.needs[bank_model.listed].any(0)
    skills = tuple(skill for skill, used in zip(bank_model.skills, asked, strict=True) if used)
    cells = _cells([summaries.get(learner) for learner in ids], skills)
    mastered = (cells["band"] == Band.MASTERED).sum(1).tolist()
    tries = b"".join(summary.first_tries.data for summary in summaries.values())
    attained = {learner: summary.attained for learner, summary in summaries.items()}
    quiet = stopped(tutor.store, bank_model, attained, tutor.clock())
    return ClassView(
        bank_id,
        bank_model.bank.name,
        rosters.name(class_id),
        bank_model.bank.holds is BankType.FACTS,
        [
            _row(learner, names[learner], count, summaries.get(learner), quiet.get(learner))
            for learner, count in zip(ids, mastered, strict=True)
        ],
        skills,
        cells,
        [curve_of(skill, cells[:, index]) for index, skill in enumerate(skills)],
        troubling(tutor.store, bank_model, np.frombuffer(tries, FIRST_TRY), names, flags),
        behind,
        [bank_model.units[skill] for skill in skills],
        bank_model.waits_for[np.ix_(asked, asked)],
    )


def pulse(tutor: Tutor) -> object:
    """Costs microseconds, and differs after any change to the file, from any thread or program."""
    return StoredSummaries(tutor.store).pulse()


def _row(
    learner: int, name: str, mastered: int, summary: Summary | None, quiet: Observation | None
) -> LearnerRow:
    if summary is None:
        return LearnerRow(learner, name, mastered, None, 0.0, (), {})
    seen = (quiet, *summary.observations) if quiet else summary.observations
    return LearnerRow(
        learner, name, mastered, summary.answers, summary.last_time, seen, summary.mistakes
    )


def _cells(summaries: Sequence[Summary | None], skills: tuple[str, ...]) -> NDArray:
    cells = np.zeros((len(summaries), len(skills)), CELL)
    cells["band"] = Band.UNKNOWN
    for row, summary in zip(cells, summaries, strict=True):
        if summary and summary.skills == skills:
            row[:] = summary.cells
        elif summary:  # from before the bank's skills changed
            places = places_in(summary.skills, skills)
            row[places >= 0] = summary.cells[places[places >= 0]]
    return cells
