"""Masteries that went for some other cause than the learner's own answers, and why."""

from enum import Enum
from typing import NamedTuple

from tutor_app.domain.phrases import Phrase
from tutor_app.domain.study.reviews import start_of_day
from tutor_app.services.mastery.learner_state import LearnerState
from tutor_app.services.mastery.view import Origin
from tutor_app.store.study.announcements import Announcement

_BEFORE_PARTS = "before parts"  # in place of the model, where format 1 announced it


class WithdrawalCause(Enum):
    REFIT = Phrase(
        "“{0}” is open again. With more answers to go on, Tutor has weighed the problems "
        "afresh, and needs a little more to be sure of it."
    )
    RULES = Phrase("“{0}” is open again, because the teacher has changed what counts as mastered.")
    WHOLE_SKILL = Phrase(
        "“{0}” is open again, because Tutor now asks for every main part of a skill. "
        "Only what is still to show will be practised."
    )
    REGRADE = Phrase("“{0}” is open again, because an earlier answer was marked afresh.")
    TEST = Phrase("“{0}” is open again, because of answers in a test.")
    NEW_PROBLEMS = Phrase(
        "“{0}” is open again, because it now has problems that are not yet solved."
    )
    REGROUPED = Phrase(
        "The problems of “{0}” have been grouped in a new way. Every answer still counts."
    )


class Withdrawn(NamedTuple):
    skill: str
    explanation: str  # suits the learner and the teacher alike


def withdrawn(told: Announcement | None, state: LearnerState) -> list[Withdrawn]:
    """Each stays until the skill is mastered again; a regrouping, until the next answer."""
    causes = _causes(told, state)
    return [
        Withdrawn(skill, WithdrawalCause[cause].value.of(skill)) for skill, cause in causes.items()
    ]


def lasting(told: Announcement | None, state: LearnerState) -> Announcement:
    """What still stands of the last announcement. Take it before an answer, for the next."""
    causes = _causes(told, state).items()
    skills = {skill: cause for skill, cause in causes if cause != WithdrawalCause.REGROUPED.name}
    return Announcement(0.0, 0.0, "", None, skills, told.praised if told else {})


def announcement(state: LearnerState, before: Announcement) -> Announcement:
    """A skill that is lost and won again is congratulated no more than once a day."""
    rules, praised = state.bank_model.rules, before.praised.copy()
    for answer in state.answers[-1:]:
        for skill in state.change_by(answer.number).mastered:
            if skill not in praised or start_of_day(praised[skill][1]) != start_of_day(answer.time):
                praised[skill] = answer.number, answer.time
    skills = before.skills | dict.fromkeys(sorted(state.mastered()), "")
    return Announcement(
        state.last_place, rules.threshold, rules.model, state.last_correction, skills, praised
    )


def praised_for(told: Announcement | None, answer: int) -> tuple[str, ...]:
    return tuple(sorted(s for s, (on, _) in told.praised.items() if on == answer)) if told else ()


def _causes(told: Announcement | None, state: LearnerState) -> dict[str, str]:
    if told is None:
        return {}
    # Answers that were merged in since then speak for themselves.
    later = state.answers_after(told.place)
    reopened = {name for each in later for name in state.change_by(each.number).reopened}
    gone = told.skills.keys() - state.mastered() - reopened
    return {skill: told.skills[skill] or _cause(skill, told, state).name for skill in sorted(gone)}


def _cause(skill: str, told: Announcement, state: LearnerState) -> WithdrawalCause:
    bank_model = state.bank_model
    if skill not in bank_model.skill_index:
        return WithdrawalCause.REGROUPED
    if told.model == _BEFORE_PARTS:
        return WithdrawalCause.WHOLE_SKILL
    if bank_model.rules.threshold > told.threshold or bank_model.rules.model != told.model:
        return WithdrawalCause.RULES
    if state.last_correction != told.correction:
        return WithdrawalCause.REGRADE
    for answer in reversed(state.answers if state.tested else []):
        if skill in state.change_by(answer.number).mastered:
            break
        missed = answer.number in state.tested and not answer.correct
        if missed and skill in bank_model.skills_of[bank_model.index[answer.problem]]:
            return WithdrawalCause.TEST
    by_coverage = (Origin.PROVISIONAL, Origin.TOPIC)
    for status in state.statuses(state.last_time):
        if (
            status.name == skill
            and status.origin in by_coverage
            and status.solved < status.problems
        ):
            return WithdrawalCause.NEW_PROBLEMS
    return WithdrawalCause.REFIT
