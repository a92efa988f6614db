"""Masteries that went for some other cause than the learner's own answers, and why."""

from enum import Enum
from typing import NamedTuple

from tutor_app.domain.phrases import Phrase
from tutor_app.services.mastery.learner_state import LearnerState
from tutor_app.services.mastery.view import Origin
from tutor_app.store.store import Store
from tutor_app.store.study.announcements import Announcement


class WithdrawalCause(Enum):
    REFIT = Phrase(
        "“{0}” is open again. With more answers to go on, Tutor has weighed the problems "
        "afresh, and needs a little more to be sure of it."
    )
    RULES = Phrase("“{0}” is open again, because the teacher has changed what counts as mastered.")
    REGRADE = Phrase("“{0}” is open again, because an earlier answer was marked afresh.")
    NEW_PROBLEMS = Phrase(
        "“{0}” is open again, because it now has problems that are not yet solved."
    )
    REGROUPED = Phrase(
        "The problems of “{0}” have been grouped in a new way. Every answer still counts."
    )


class Withdrawn(NamedTuple):
    skill: str
    explanation: str  # suits the learner and the teacher alike


def withdrawn(store: Store, state: LearnerState, learner: int) -> list[Withdrawn]:
    """Each stays until the skill is mastered again; a regrouping, until the next answer."""
    causes = _causes(store.announcements.get(learner, state.bank_model.bank.id), state)
    return [
        Withdrawn(skill, WithdrawalCause[cause].value.of(skill)) for skill, cause in causes.items()
    ]


def lasting_causes(store: Store, state: LearnerState, learner: int) -> dict[str, str]:
    """To take before an answer, and to pass to `announce` after it."""
    causes = _causes(store.announcements.get(learner, state.bank_model.bank.id), state)
    return {
        skill: cause for skill, cause in causes.items() if cause != WithdrawalCause.REGROUPED.name
    }


def announce(store: Store, state: LearnerState, learner: int, causes: dict[str, str]) -> None:
    rules, skills = state.bank_model.rules, causes | dict.fromkeys(sorted(state.mastered()), "")
    told = Announcement(
        state.last_time, rules.threshold, rules.model, state.last_correction, skills
    )
    store.announcements.keep(learner, state.bank_model.bank.id, told)


def _causes(told: Announcement | None, state: LearnerState) -> dict[str, str]:
    if told is None:
        return {}
    # Answers that were merged in since then speak for themselves.
    later = (each for each in state.answers_since(told.time) if each.time > told.time)
    reopened = {name for each in later for name in state.change_by(each.number).reopened}
    gone = told.skills.keys() - state.mastered() - reopened
    return {skill: told.skills[skill] or _cause(skill, told, state).name for skill in sorted(gone)}


def _cause(skill: str, told: Announcement, state: LearnerState) -> WithdrawalCause:
    bank_model = state.bank_model
    if skill not in bank_model.skill_index:
        return WithdrawalCause.REGROUPED
    if bank_model.rules.threshold > told.threshold or bank_model.rules.model != told.model:
        return WithdrawalCause.RULES
    if state.last_correction != told.correction:
        return WithdrawalCause.REGRADE
    by_coverage = (Origin.PROVISIONAL, Origin.TOPIC)
    for status in state.statuses(told.time):
        if (
            status.name == skill
            and status.origin in by_coverage
            and status.solved < status.problems
        ):
            return WithdrawalCause.NEW_PROBLEMS
    return WithdrawalCause.REFIT
