"""One learner's assignments. Progress follows their mastery, but finishing is stored, and stays."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from tutor_app.domain.errors import TutorError
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.study.scope import Goal
from tutor_app.services.mastery.bank_model import BankModel
from tutor_app.services.mastery.completion import Attainment, completion
from tutor_app.services.mastery.goals import goal_of, title_of
from tutor_app.services.mastery.view import Completion, CountedIn
from tutor_app.store.store import Store
from tutor_app.store.study.assignments import Assignment


class WorkStatus(StrEnum):
    NOT_STARTED = Phrase("Not started")
    STARTED = Phrase("Started")
    FINISHED = Phrase("Finished")
    FINISHED_LATE = Phrase("Finished late")
    CLOSED = Phrase("Closed")  # before it was finished

    @property
    def is_finished(self) -> bool:
        return self in (WorkStatus.FINISHED, WorkStatus.FINISHED_LATE)


def status_of(work: Assignment, finished: float | None, started: bool) -> WorkStatus:
    if finished is not None:
        late = work.is_past(date.fromtimestamp(finished))
        return WorkStatus.FINISHED_LATE if late else WorkStatus.FINISHED
    if work.closed is not None:
        return WorkStatus.CLOSED
    return WorkStatus.STARTED if started else WorkStatus.NOT_STARTED


class Task(NamedTuple):
    assignment: Assignment
    completion: Completion
    overdue: bool

    @property
    def title(self) -> str:
        return title_of(self.assignment)

    @property
    def due(self) -> date | None:
        return self.assignment.due

    @property
    def state(self) -> str:
        work = self.assignment
        if self.overdue:
            return Phrase("Overdue")
        if self.completion.finished and work.finished is None:  # nothing of it can be asked
            return WorkStatus.FINISHED.value
        return status_of(work, work.finished, self.completion.started).value

    @property
    def late(self) -> bool:
        ended = self.assignment.finished or self.assignment.closed
        return self.assignment.is_past(date.fromtimestamp(ended)) if ended else self.overdue


def tasks_of(
    store: Store,
    bank_model: BankModel,
    attained: Attainment,
    learner: int,
    assignments: Sequence[Assignment],
    now: float,
    up_to_date: bool = True,
    just_answered: bool = False,
    note: Callable[[int, int, float], None] | None = None,
    counts_unreleased: bool = True,
) -> list[Task]:
    """Whatever is shown as finished has been stored as finished, or else given to `note`."""
    tasks, today = [], date.fromtimestamp(now)
    # Homework that a test had finished would tell the learner the marks that are withheld.
    withheld = counts_unreleased and any(
        each.answered and each.released is None for each in assignments
    )
    for each in assignments:
        if each.is_test:
            tasks.append(task_of_test(each, today))
            continue
        goal = goal_of(store, bank_model, each)
        done = completion(bank_model, goal, attained, each.place)
        if done.finished and done.total and each.finished is None and up_to_date and not withheld:
            time = worked_until(attained, goal, each)
            if just_answered:  # which may have been a mere check, long after the work was done
                latest = attained.tried["problem"][np.argsort(attained.tried["place"])[-1:]]
                time = now if goal.singly[latest].any() else min(time, now)
            if each.has_started(now) and time <= (each.closed or time):
                each = replace(each, finished=time)
                with suppress(TutorError):  # a file that cannot be written can still be looked at
                    (note or store.assignments.note_finished)(each.id, learner, time)
        if each.finished is None:
            done = done._replace(finished=not done.total)
        else:
            done = done._replace(done=done.total, started=True, finished=True)
        tasks.append(_task(each, done, today))
    return tasks


def task_of_test(test: Assignment, today: date) -> Task:
    """It is finished when it is handed in, whatever its marks."""
    begun, finished = test.began is not None, test.finished is not None
    done = Completion(test.answered, test.questions, CountedIn.QUESTIONS, begun, finished)
    return _task(test, done, today)


def _task(work: Assignment, done: Completion, today: date) -> Task:
    return Task(work, done, work.is_past(today) and not done.finished and work.closed is None)


def worked_until(attained: Attainment, goal: Goal, assignment: Assignment) -> float:
    return float(attained.towards(goal)["worked_at"].max(initial=assignment.opens))
