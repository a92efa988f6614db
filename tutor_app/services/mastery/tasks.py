"""One learner's assignments. Progress follows their mastery, but finishing is stored, and stays."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from tutor_app.domain.errors import TutorError
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.study.scope import Goal
from tutor_app.services.mastery.bank_model import BankModel
from tutor_app.services.mastery.completion import Attainment, completion
from tutor_app.services.mastery.goals import goal_of, title_of
from tutor_app.services.mastery.view import Completion
from tutor_app.store.store import Store
from tutor_app.store.study.assignments import Assignment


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
        if self.completion.finished:
            return Phrase("Finished")
        if self.overdue:
            return Phrase("Overdue")
        return Phrase("Started") if self.completion.started else Phrase("Not started")


def tasks_of(
    store: Store,
    bank_model: BankModel,
    attained: Attainment,
    learner: int,
    assignments: Iterable[Assignment],
    now: float,
    up_to_date: bool = True,
    just_answered: bool = False,
) -> list[Task]:
    """Whatever is shown as finished has been stored as finished."""
    tasks = []
    for each in assignments:
        goal = goal_of(store, bank_model, each)
        done = completion(bank_model, goal, attained, each.place)
        if done.finished and done.total and each.finished is None and up_to_date:
            time = now if just_answered else worked_until(attained, goal, each)
            each = replace(each, finished=time)
            with suppress(TutorError):  # a file that cannot be written can still be looked at
                store.assignments.note_finished(each.id, learner, time)
        if each.finished is None:
            done = done._replace(finished=not done.total)
        else:
            done = done._replace(done=done.total, started=True, finished=True)
        past = each.due is not None and each.due < date.fromtimestamp(now)
        tasks.append(Task(each, done, past and not done.finished))
    return tasks


def worked_until(attained: Attainment, goal: Goal, assignment: Assignment) -> float:
    return float(attained.towards(goal)["worked_at"].max(initial=assignment.set_at))
