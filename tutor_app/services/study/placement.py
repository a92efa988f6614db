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
from tutor_app.services.mastery.learner_state import Next
from tutor_app.store.store import Store
from tutor_app.store.study.placements import Span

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


def suits_a_test(bank_model: BankModel, problems: Mask) -> bool:
    return bank_model.bank.holds is BankType.SKILLS and bool(problems.sum() >= FEWEST_PROBLEMS)


class Placement:
    """One learner's test, replayed from their answers in its span."""

    def __init__(self, store: Store, bank_model: BankModel, learner: int, span: Span) -> None:
        self._bank_model, self._learner = bank_model, learner
        # A skip says "I cannot do this one".
        self._outcomes = [
            (bank_model.index[answer.problem], bool(answer.correct) and not answer.hints)
            for answer in store.log.of_learner(learner, bank_model.bank.id)
            if span.after < answer.place <= (math.inf if span.until is None else span.until)
        ]

    def next(self, problems: Mask) -> Next | None:
        """None once the test is over."""
        problem = self._replayed(problems).next_problem()
        if problem is None or self._bank_model.bank.holds is BankType.FACTS:
            return None
        return Next(problem, None, Reason.PLACEMENT.value.of(len(self._outcomes) + 1))

    def result(self, skills: list[str]) -> Placed | None:
        bank_model, outcomes = self._bank_model, self._outcomes
        if not outcomes:
            return None
        test, placed = self._replayed(bank_model.askable).result(), []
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

    def _replayed(self, problems: Mask) -> PlacementTest:
        test = PlacementTest(self._bank_model.irt, problems, seed=self._learner)
        for outcome in self._outcomes:
            test.observe(*outcome)
        return test
