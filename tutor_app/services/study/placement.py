"""A new learner's short adaptive test. Its answers are traced too, so practice starts from them."""

import math
from dataclasses import dataclass
from statistics import NormalDist
from typing import NamedTuple

from tutor_app.domain.bank import BankType
from tutor_app.domain.study.reasons import Reason
from tutor_app.domain.study.selection import Mask
from tutor_app.estimator.classic.placement import PlacementTest
from tutor_app.services.mastery.bank_model import IRT, BankModel
from tutor_app.services.mastery.learner_state import LearnerState, Next
from tutor_app.store.store import Store
from tutor_app.store.study.placements import Placements, Span

FEWEST_PROBLEMS = 12  # with fewer, practice itself is as short


class PlacedSkill(NamedTuple):
    name: str
    chance: float  # of getting one of its problems right
    asked: int
    right: int


@dataclass(frozen=True)
class Placed:
    asked: int
    right: int
    ability: float  # in standard deviations from the average learner
    error: float
    calibrated: bool  # whether the problems' difficulties come from other learners' answers
    skills: list[PlacedSkill]  # the strongest first

    @property
    def ahead_of(self) -> tuple[float, float]:
        """The share of learners, as a range of one standard error each way."""
        return NormalDist().cdf(self.ability - self.error), NormalDist().cdf(
            self.ability + self.error
        )


class Placement:
    def __init__(self, store: Store, learner: int, bank: int) -> None:
        self._store, self._spans, self._whose = store, Placements(store), (learner, bank)

    @property
    def running(self) -> bool:
        span = self._spans.get(*self._whose)
        return span is not None and span.until is None

    def is_offered(self, bank_model: BankModel, problems: Mask) -> bool:
        suits = bank_model.bank.holds is BankType.SKILLS and bool(problems.sum() >= FEWEST_PROBLEMS)
        return suits and not self.running

    def start(self, state: LearnerState) -> None:
        self._spans.keep(*self._whose, Span(state.last_place, None))

    def stop(self, state: LearnerState) -> None:
        if (span := self._spans.get(*self._whose)) and span.until is None:
            self._spans.keep(*self._whose, span._replace(until=state.last_place))

    def next(self, state: LearnerState, problems: Mask) -> Next | None:
        """None once the test is over."""
        if not self.running:
            return None
        bank_model = state.bank_model
        outcomes = self._outcomes(bank_model)
        problem = self._replayed(bank_model, outcomes, problems).next_problem()
        if problem is None or bank_model.bank.holds is BankType.FACTS:
            self.stop(state)
            return None
        return Next(problem, None, Reason.PLACEMENT.value.of(len(outcomes) + 1))

    def result(self, bank_model: BankModel, skills: list[str]) -> Placed | None:
        outcomes = self._outcomes(bank_model)
        if not outcomes:
            return None
        test = self._replayed(bank_model, outcomes, bank_model.askable).result()
        placed = []
        for name in skills:
            own = [right for problem, right in outcomes if name in bank_model.skills_of[problem]]
            chance = float(test.skill_scores[bank_model.skill_index[name]])
            placed.append(PlacedSkill(name, chance, len(own), sum(own)))
        return Placed(
            len(outcomes),
            sum(right for _, right in outcomes),
            test.ability,
            test.error,
            bank_model.has_fitted(IRT),
            sorted(placed, key=lambda skill: -skill.chance),
        )

    def _replayed(
        self, bank_model: BankModel, outcomes: list[tuple[int, bool]], problems: Mask
    ) -> PlacementTest:
        test = PlacementTest(bank_model.irt, problems, seed=self._whose[0])
        for outcome in outcomes:
            test.observe(*outcome)
        return test

    def _outcomes(self, bank_model: BankModel) -> list[tuple[int, bool]]:
        """A skip says "I cannot do this one"."""
        if (span := self._spans.get(*self._whose)) is None:
            return []
        return [
            (bank_model.index[answer.problem], bool(answer.correct) and not answer.hints)
            for answer in self._store.log.of_learner(*self._whose)
            if span.after < answer.place <= (math.inf if span.until is None else span.until)
        ]
