"""Answers as they were given: the problem as it was shown, and what was typed."""

from typing import NamedTuple

from tutor_app.domain.problem import Kind
from tutor_app.domain.showing import Showing, show
from tutor_app.domain.study.signals import Observation
from tutor_app.domain.verdict import Response
from tutor_app.services.classroom.noticing import noticed
from tutor_app.services.mastery.replay import state_of
from tutor_app.services.mastery.view import SkillChart
from tutor_app.services.mastery.withdrawn import withdrawn
from tutor_app.services.tutor import Tutor
from tutor_app.store.answers.conduct import Conduct as Conduct
from tutor_app.store.answers.conduct import Conducts


class Shown(NamedTuple):
    showing: Showing
    response: Response
    language: str

    @property
    def parts(self) -> tuple[str, ...]:
        """The response, the same however the problem was shuffled."""
        if isinstance(self.response, str):
            return (self.response,)
        kind = self.showing.problem.kind
        if kind is Kind.MATCHING:
            pairs = zip(self.showing.lefts, self.response, strict=False)
            return tuple(sorted(f"{left} → {right}" for left, right in pairs))
        return tuple(sorted(self.response)) if kind is Kind.MULTIPLE else self.response

    @property
    def typed(self) -> bool:
        """Then the response is plain text. Otherwise it is the bank's own Markdown."""
        return not self.showing.choices

    @property
    def text(self) -> str:
        return "; ".join(part.strip() for part in self.parts)


def shown(tutor: Tutor, answer: int) -> Shown:
    given = tutor.store.given.numbered(answer)
    return Shown(show(given.problem, given.seed, given.card), given.response, given.language)


class LearnerRecord(NamedTuple):
    charts: dict[str, SkillChart]
    answers: dict[str, list[Conduct]]  # by skill, the latest first
    observations: list[Observation]
    withdrawn: dict[str, str]  # why a skill that was mastered no longer is


def learner_record(tutor: Tutor, bank: int, learner: int, now: float) -> LearnerRecord:
    with tutor.store.reading():
        bank_model = tutor.bank_models.current(bank)
        state = state_of(tutor.store, bank_model, learner)
        answers = Conducts(tutor.store).numbered(state.numbers)
        statuses = state.statuses(now)
        lost = {
            each.skill: each.explanation
            for each in withdrawn(tutor.store.announcements.get(learner, bank), state)
        }
        observations = noticed(tutor.store, state)
    by_skill: dict[str, list[Conduct]] = {skill: [] for skill in bank_model.skills}
    for answer in reversed(answers):
        for skill in bank_model.skills_of[bank_model.index[answer.problem]]:
            by_skill[skill].append(answer)
    charts = {status.name: state.chart(status) for status in statuses}
    return LearnerRecord(charts, by_skill, observations, lost)
