"""The learner's day: what is waiting, and what they have done."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from tutor_app.domain.phrases import Phrase
from tutor_app.domain.study.reviews import start_of_day
from tutor_app.services.mastery.bank_model import BankModel
from tutor_app.services.mastery.completion import Attainment, completion
from tutor_app.services.mastery.goals import goal_of, title_of
from tutor_app.services.mastery.learner_state import LearnerState
from tutor_app.services.mastery.view import Completion
from tutor_app.services.study.agenda import ROUND, Agenda
from tutor_app.services.study.mistakes import uncorrected
from tutor_app.store.store import Store
from tutor_app.store.study.assignments import Assignment

RECENT_DAYS = 14


class Task(NamedTuple):
    title: str
    due: date | None
    completion: Completion
    overdue: bool

    @property
    def state(self) -> str:
        if self.completion.finished:
            return Phrase("Finished")
        return (
            Phrase("Overdue")
            if self.overdue
            else Phrase("Started")
            if self.completion.started
            else Phrase("Not started")
        )


@dataclass(frozen=True)
class Tally:
    """Today's answers, and what came of them."""

    answers: int
    right: int
    practised: tuple[str, ...]
    mastered: tuple[str, ...]
    checked: tuple[str, ...]
    reopened: tuple[str, ...]
    goal: int = ROUND


@dataclass(frozen=True)
class Today:
    tasks: list[Task]  # the earliest due first
    reviews_due: int  # skills to check, or cards
    tally: Tally
    practisable: list[str]
    mistakes: int
    days: list[int]  # the answers on each of the last RECENT_DAYS, ending with today


def today_of(store: Store, state: LearnerState, agenda: Agenda, now: float) -> Today:
    attained = state.attainment()
    return Today(
        [task_of(store, state.bank_model, attained, each, now) for each in agenda.assignments()],
        state.reviews_due(now),
        tally_of(state, now),
        agenda.practisable(state.bank_model),
        len(uncorrected(state)),
        _answers_by_day(state, now),
    )


def _answers_by_day(state: LearnerState, now: float) -> list[int]:
    today, recent = date.fromtimestamp(now), state.answers_since(now - RECENT_DAYS * 25 * 3600)
    ages = Counter((today - date.fromtimestamp(answer.time)).days for answer in recent)
    return [ages[age] for age in reversed(range(RECENT_DAYS))]


def task_of(
    store: Store, bank_model: BankModel, attained: Attainment, assignment: Assignment, now: float
) -> Task:
    done = completion(
        bank_model, goal_of(store, bank_model, assignment), attained, assignment.set_at
    )
    past = assignment.due is not None and assignment.due < date.fromtimestamp(now)
    return Task(title_of(assignment), assignment.due, done, past and not done.finished)


def tally_of(state: LearnerState, now: float) -> Tally:
    bank_model, answers = state.bank_model, state.answers_since(start_of_day(now))
    changes = [state.change_by(answer.number) for answer in answers]
    held = state.mastered()
    return Tally(
        len(answers),
        sum(bool(answer.correct) for answer in answers),
        _once(
            [
                name
                for each in answers
                for name in bank_model.skills_of[bank_model.index[each.problem]]
            ]
        ),
        _once([name for change in changes for name in change.mastered if name in held]),
        _once([name for change in changes for name in change.checked if name in held]),
        _once([name for change in changes for name in change.reopened if name not in held]),
    )


def _once(names: Sequence[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(names))
