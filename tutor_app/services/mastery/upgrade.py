"""Storing, once, the work that a file of format 1 showed as finished."""

import numpy as np

from tutor_app.services.mastery.bank_model import BankModels
from tutor_app.services.mastery.completion import completion
from tutor_app.services.mastery.goals import goal_of
from tutor_app.services.mastery.replay import state_of
from tutor_app.services.mastery.skill_state import SkillState
from tutor_app.services.mastery.tasks import worked_until
from tutor_app.store.answers.log import Answer
from tutor_app.store.store import Store

_PENDING = "finishes to work out"  # a setting, left by the migration


class _Format1State(SkillState):
    """That format's mastery: skills had no parts, and any unaided right answer was evidence."""

    def _expose(self, problem: int, answer: Answer) -> tuple[int, bool, bool]:
        return problem, False, True

    def _count_parts(self, *_: object) -> None:
        pass

    def _is_whole(self, skill: int) -> bool:
        solved, bank_model = self._practice.solved, self.bank_model
        left = bank_model.provisional & bank_model.askable & ~solved & bank_model.needs[:, skill]
        return not left.any()


def store_earlier_finishes(store: Store, bank_models: BankModels) -> None:
    if store.setting(_PENDING) is None:
        return
    with store.writing():
        for bank in store.banks.all():
            for learner in store.learners.all().values():
                finish_as_format_1(store, bank_models, bank.id, learner)
        store.clear_setting(_PENDING)


def finish_as_format_1(
    store: Store, bank_models: BankModels, bank: int, learner: int, until: float = np.inf
) -> None:
    """By that format's rule: earlier answers counted, and so did a skill held at any time since."""
    assignments = [each for each in store.assignments.of_learner(learner, bank) if not each.is_test]
    if not assignments:
        return
    bank_model = bank_models.current(bank)
    state = state_of(store, bank_model, learner, of_skills=_Format1State)
    attained = state.attainment()
    for each in assignments:
        later = (state.change_by(a.number) for a in state.answers_after(each.place))
        lost = bank_model.skill_mask({s for change in later for s in change.reopened})
        held = attained._replace(mastered=attained.mastered | lost, proved=lost)
        goal = goal_of(store, bank_model, each)
        goal = goal._replace(solve_after=np.full_like(goal.solve_after, -np.inf))
        done = completion(bank_model, goal, held, each.place)
        if done.finished and done.total and (time := worked_until(attained, goal, each)) <= until:
            store.assignments.note_finished(each.id, learner, time)
