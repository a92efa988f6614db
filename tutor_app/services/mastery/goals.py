"""What an assignment asks for, in the bank as it is now."""

from collections.abc import Collection
from functools import reduce

import numpy as np

from tutor_app.domain.phrases import Phrase
from tutor_app.domain.study.scope import Goal, goal_of_problems, goal_of_skills, goal_of_topic
from tutor_app.domain.study.selection import Mask
from tutor_app.services.mastery.bank_model import BankModel
from tutor_app.services.mastery.view import Origin
from tutor_app.store.store import Store
from tutor_app.store.study.assignments import Assignment, ChosenBy

_NAMED_BY_THE_AUTHOR = (Origin.TAGGED, Origin.TOPIC)


def goal_of(store: Store, bank_model: BankModel, assignment: Assignment) -> Goal:
    if assignment.id not in bank_model.goals:
        bank_model.goals[assignment.id] = _resolved(store, bank_model, assignment)
    return bank_model.goals[assignment.id]


def scope_of(store: Store, bank_model: BankModel, assignments: Collection[Assignment]) -> Goal:
    """With nothing set, the whole bank. A test is not for practice."""
    goals = [goal_of(store, bank_model, each) for each in assignments if not each.is_test]
    return reduce(Goal.joined, goals) if goals else bank_model.everything


def title_of(assignment: Assignment) -> str:
    unnamed = Phrase("Test") if assignment.is_test else Phrase("Chosen problems")
    return assignment.title or ", ".join(assignment.names) or unnamed


def problems_under(bank_model: BankModel, chosen_by: ChosenBy, names: Collection[str]) -> Mask:
    if chosen_by is ChosenBy.SKILLS:
        return bank_model.options.needing(bank_model.skill_mask(names))
    pairs, units = zip(bank_model.outlines, bank_model.skills_of, strict=True), bank_model.units
    under = [
        each.topic in names or (each.unit or units[skills[0]]) in names for each, skills in pairs
    ]
    return np.array(under, dtype=np.bool_)


def _resolved(store: Store, bank_model: BankModel, assignment: Assignment) -> Goal:
    """A tag or topic is followed by name. A refit may redraw any other group, and a file may drop
    a name, so those keep the problems that they had when the work was set."""
    options, names = bank_model.options, set(assignment.names)
    as_set = np.isin(bank_model.numbers, store.assignments.problems(assignment.id))
    if assignment.chosen_by is ChosenBy.PROBLEMS:
        return goal_of_problems(options, as_set, assignment.place)
    if assignment.chosen_by is ChosenBy.TOPICS:
        problems = problems_under(bank_model, ChosenBy.TOPICS, names)
        return goal_of_topic(
            options, problems if names <= set(bank_model.topics) else problems | as_set
        )
    origins = zip(bank_model.skills, bank_model.origins, strict=True)
    tags = names & {name for name, origin in origins if origin in _NAMED_BY_THE_AUTHOR}
    goal = goal_of_skills(options, bank_model.skill_mask(tags))
    return goal if tags == names else goal.joined(goal_of_topic(options, as_set & ~goal.problems))
