"""What one learner is to work on: what is set, a placement test, or a skill that they choose."""

import random
from functools import reduce
from itertools import groupby

from tutor_app.domain.errors import TutorError
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.study.reviews import start_of_day
from tutor_app.domain.study.scope import Goal, goal_of_skills
from tutor_app.services.mastery.bank_model import BankModel
from tutor_app.services.mastery.goals import goal_of
from tutor_app.services.mastery.learner_state import LearnerState, Next
from tutor_app.services.study.placement import Placement
from tutor_app.store.store import Store
from tutor_app.store.study.assignments import Assignment

ROUND = 10  # problems: the day's goal, and one go at a chosen skill


class Agenda:
    def __init__(self, store: Store, learner: int, bank: int) -> None:
        self._store, self.learner, self._bank = store, learner, bank
        self.placement = Placement(store, learner, bank)
        self._chosen: tuple[str, int] | None = None  # a skill, and the step at which it was chosen

    def assignments(self) -> list[Assignment]:
        return self._store.assignments.of_learner(self.learner, self._bank)

    def stamp(self) -> str:
        """Changes whenever work is set or taken away."""
        return " ".join(str(each.id) for each in self.assignments())

    def goals(self, bank_model: BankModel, now: float) -> list[Goal]:
        """One for each due date, the earliest first. With nothing set, the whole bank.

        Finished work comes last, from the next day on, in case a refit has left a gap in it.
        """
        assignments, today = self.assignments(), start_of_day(now)
        unfinished = (each for each in assignments if each.finished is None)
        earlier = [each for each in assignments if (each.finished or now) < today]
        groups = [list(group) for _, group in groupby(unfinished, lambda each: each.due)]
        goals = [self._joined(bank_model, group) for group in (*groups, earlier) if group]
        return goals if assignments else [bank_model.everything]

    def scope(self, bank_model: BankModel) -> Goal:
        assignments = self.assignments()
        return self._joined(bank_model, assignments) if assignments else bank_model.everything

    def _joined(self, bank_model: BankModel, assignments: list[Assignment]) -> Goal:
        return reduce(Goal.joined, (goal_of(self._store, bank_model, a) for a in assignments))

    def practisable(self, bank_model: BankModel) -> list[str]:
        scope = self.scope(bank_model)
        offered = scope.skills | (bank_model.options.uses(scope.singly) > 0)
        return [name for name, on_offer in zip(bank_model.skills, offered, strict=True) if on_offer]

    def choose_skill(self, state: LearnerState, skill: str | None) -> None:
        if skill is not None and skill not in self.practisable(state.bank_model):
            raise TutorError(
                Phrase("“{0}” is not one of the skills set for you in this bank.", skill)
            )
        self.placement.stop(state)
        self._chosen = None if skill is None else (skill, state.steps)

    def chosen_skill(self, state: LearnerState) -> str | None:
        """It lasts for a round, or until it is mastered."""
        if self._chosen:
            skill, first = self._chosen
            since = state.answers[first:]
            gained = any(skill in state.change_by(each.number).mastered for each in since)
            if gained or len(since) >= ROUND or skill not in self.practisable(state.bank_model):
                self._chosen = None
        return self._chosen[0] if self._chosen else None

    def test_problem(self, state: LearnerState) -> Next | None:
        if not self.placement.running:
            return None
        return self.placement.next(state, self.scope(state.bank_model).problems)

    def next(self, state: LearnerState, rng: random.Random, now: float) -> Next | None:
        bank_model = state.bank_model
        if test := self.test_problem(state):
            return test
        if (skill := self.chosen_skill(state)) is None:
            scope = self.scope(bank_model)
            nothing = goal_of_skills(bank_model.options, bank_model.skill_mask(()))
            if state.reviews_first(now) and (review := state.review(rng, now, scope)):
                return review
            skipped = None
            for goal in self.goals(bank_model, now) or [nothing]:
                if (work := state.work(rng, now, goal, None)) and not work.put_off:
                    return work
                skipped = skipped or work
            return skipped or state.review(rng, now, scope) or state.early(now)
        goal = goal_of_skills(bank_model.options, bank_model.skill_mask([skill]))
        goal = goal._replace(problems=goal.problems & self.scope(bank_model).problems)
        return state.practise(rng, bank_model.skill_index[skill], goal)
