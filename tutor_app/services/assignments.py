"""Setting work for a class or a learner, and seeing who has finished it."""

import math
from collections.abc import Collection
from datetime import date
from typing import NamedTuple

import numpy as np

from tutor_app.domain.errors import TutorError
from tutor_app.domain.names import MAX_NAME_LENGTH, name_order, tidy
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.progress import Progress, unwatched
from tutor_app.domain.table import Table
from tutor_app.services.classroom.summaries import summaries_of
from tutor_app.services.mastery.goals import problems_under, title_of
from tutor_app.services.mastery.tasks import Task, tasks_of
from tutor_app.services.tutor import Tutor
from tutor_app.store.answers.log import place_after
from tutor_app.store.classes import Classes
from tutor_app.store.problems import StoredProblem
from tutor_app.store.study.assignments import Assignment
from tutor_app.store.study.assignments import ChosenBy as ChosenBy


class Followed(NamedTuple):
    """An assignment, with how far each of its learners has got."""

    assignment: Assignment
    title: str
    audience: str
    tasks: dict[str, Task]  # by the learner's name

    @property
    def finished(self) -> int:
        return sum(task.completion.finished for task in self.tasks.values())


class Assignments:
    def __init__(self, tutor: Tutor) -> None:
        self._tutor, self._store, self._clock = tutor, tutor.store, tutor.clock
        self._classes = Classes(tutor.store)

    def assign(
        self,
        bank_id: int,
        chosen_by: ChosenBy,
        chosen: Collection[str] | Collection[int],
        *,
        class_id: int | None = None,
        learner: str | None = None,
        due: date | None = None,
        title: str = "",
    ) -> int:
        """Set skills or topics by name, or problems by number. By default it is for everyone."""
        if len(title := tidy(title)) > MAX_NAME_LENGTH:
            raise TutorError(Phrase("A title can be at most {0} characters long.", MAX_NAME_LENGTH))
        bank_model, names = self._tutor.bank_models.current(bank_id), tuple[str, ...]()
        if chosen_by is ChosenBy.PROBLEMS:
            problems = np.isin(bank_model.numbers, [int(number) for number in chosen])
        else:
            names = tuple(dict.fromkeys(map(str, chosen)))
            known = bank_model.skills if chosen_by is ChosenBy.SKILLS else bank_model.topics
            if unknown := set(names).difference(known):
                raise TutorError(
                    Phrase("“{0}” is not among the bank's {1}.", min(unknown), chosen_by)
                )
            problems = problems_under(bank_model, chosen_by, names)
        if not (problems & bank_model.askable).any():
            raise TutorError(Phrase("Choose at least one skill, topic or problem that is in use."))
        with self._store.writing():
            whose = self._audience(class_id, learner)
            now = self._clock()
            place = place_after(self._store.log.last_place(bank_id), now)
            new = Assignment(0, bank_id, *whose, title, chosen_by, names, due, now, place)
            return self._store.assignments.add(new, bank_model.numbers[problems].tolist())

    def set_due(self, assignment: int, due: date | None) -> None:
        self._store.assignments.set_due(assignment, due)

    def remove(self, assignment: int) -> None:
        """Its answers stay, and the skills mastered in it still come back for checks."""
        self._store.assignments.remove(assignment)

    def first_bank(self, class_id: int | None) -> int | None:
        """With work set for this class; with no class, for anyone."""
        work = (
            each
            for bank in self._tutor.shown_banks()
            for each in self._store.assignments.of_bank(bank)
        )
        return next((each.bank for each in work if not class_id or _is_for(each, class_id)), None)

    def problems_on_offer(self, bank: int) -> list[StoredProblem]:
        problems = self._store.problems.of_bank(bank)
        return [each for each in problems if not (each.retired or each.lacks_image)]

    def learners(self, class_id: int | None) -> dict[int, str]:
        """A class's, or everyone, in the order of their names."""
        from tutor_app.services.classroom.rosters import Rosters  # loads the table readers

        members = Rosters(self._tutor).members(class_id)
        return dict(sorted(members.items(), key=lambda member: name_order(member[1])))

    def followed(
        self,
        bank_id: int,
        class_id: int | None = None,
        progress: Progress = unwatched,
        within: float = math.inf,
    ) -> list[Followed]:
        """Every assignment that bears on the class or on one of its learners.

        Catching up with the log stops after `within` seconds, which may leave learners out.
        """
        store, now, learners = self._store, self._clock(), self.learners(class_id)
        summaries, behind = summaries_of(self._tutor, bank_id).current(
            self._tutor, list(learners), progress, within
        )
        bank_model, classes = self._tutor.bank_models.current(bank_id), dict(self._classes.all())
        followed = {}
        for each in store.assignments.of_bank(bank_id):
            audience = learners.get(each.learner or 0) or classes.get(each.class_id or 0)
            followed[each.id] = Followed(each, title_of(each), audience or Phrase("Everyone"), {})
        for learner, name in learners.items():
            progress(1.0, Phrase("Seeing who has finished"))
            summary = summaries.get(learner)
            if summary and len(summary.attained.mastered) == len(bank_model.skills):
                attained, own = summary.attained, store.assignments.of_learner(learner, bank_id)
                for task in tasks_of(store, bank_model, attained, learner, own, now, not behind):
                    if task.assignment.id in followed:
                        followed[task.assignment.id].tasks[name] = task
        return [
            each
            for each in followed.values()
            if each.tasks or class_id is None or _is_for(each.assignment, class_id)
        ]

    def _audience(self, class_id: int | None, learner: str | None) -> tuple[int | None, int | None]:
        if learner is None:
            if class_id is not None and class_id not in dict(self._classes.all()):
                raise TutorError(Phrase("That class no longer exists."))
            return class_id, None
        if (found := self._store.learners.named(learner)) is None:
            raise TutorError(Phrase("There is no learner called “{0}”.", learner))
        return None, found[0]


def _is_for(assignment: Assignment, class_id: int) -> bool:
    return assignment.learner is None and assignment.class_id in (None, class_id)


def completion_table(followed: Collection[Followed]) -> Table:
    header = (
        Phrase("Assignment"),
        Phrase("Due"),
        Phrase("Learner"),
        Phrase("State"),
        Phrase("Done"),
        Phrase("Of"),
        Phrase("Counted in"),
    )
    rows = [
        (
            each.title,
            task.due.isoformat() if task.due else "",
            name,
            task.state,
            task.completion.done if task.completion.started else None,
            task.completion.total,
            task.completion.unit.value,
        )
        for each in followed
        for name, task in each.tasks.items()
    ]
    return Table(Phrase("Assignments"), header, rows)
