"""The learner's day: what is waiting, and what they have done."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from tutor_app.services.mastery.learner_state import LearnerState
from tutor_app.services.mastery.tasks import Task, tasks_of
from tutor_app.services.study.agenda import ROUND, Agenda
from tutor_app.services.study.mistakes import uncorrected
from tutor_app.store.store import Store

RECENT_DAYS = 14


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
    return Today(
        tasks_of(store, state.bank_model, state.attainment(), agenda.learner, now),
        state.reviews_due(now),
        tally_of(state, now),
        agenda.practisable(state.bank_model),
        len(uncorrected(state)),
        _answers_by_day(state, now),
    )


def _answers_by_day(state: LearnerState, now: float) -> list[int]:
    today, recent = date.fromtimestamp(now), state.answers_lately(now, RECENT_DAYS)
    ages = Counter((today - date.fromtimestamp(answer.time)).days for answer in recent)
    return [ages[age] for age in reversed(range(RECENT_DAYS))]


def tally_of(state: LearnerState, now: float) -> Tally:
    bank_model, answers = state.bank_model, state.answers_lately(now)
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
