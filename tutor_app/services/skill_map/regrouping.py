"""Splits and merges of skills, which wait for the teacher once skills are named or assigned."""

import json
from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from tutor_app.services.fitting.found_skills import DISCOVERY, PROPOSAL, FoundSkills
from tutor_app.services.fitting.provisional import Groups
from tutor_app.services.mastery.bank_model import BankModel
from tutor_app.services.mastery.view import Origin
from tutor_app.store.models import LogPlace
from tutor_app.store.store import Store


class Move(NamedTuple):
    before: Groups
    after: Groups
    problems: list[int]  # by number


@dataclass(frozen=True)
class Regrouping:
    gone: list[str]
    new: list[str]
    moves: list[Move]  # the largest first

    @classmethod
    def between(cls, old: BankModel, new: BankModel) -> "Regrouping":
        moved = defaultdict(list)
        for number, before, after in zip(old.numbers, old.skills_of, new.skills_of, strict=True):
            if set(before) != set(after):
                moved[before, after].append(int(number))
        moves = [Move(*change, numbers) for change, numbers in moved.items()]
        return cls(
            [name for name in old.skills if name not in new.skill_index],
            [name for name in new.skills if name not in old.skill_index],
            sorted(moves, key=lambda move: -len(move.problems)),
        )

    def partner(self, skill: str) -> str | None:
        """Where most of a vanished skill's problems go, or most of a new one's come from."""
        shared = Counter[str]()
        for move in self.moves:
            own, other = move[:2] if skill in self.gone else move[1::-1]
            if skill in own:
                shared.update(dict.fromkeys(set(other) - set(own) or other, len(move.problems)))
        return min(shared, key=lambda name: (-shared[name], name), default=None)

    @property
    def signature(self) -> str:
        """The same when a later refit comes to the same change, under other new names."""
        return json.dumps([sorted(self.gone), sorted(str(self.partner(n)) for n in self.new)])


class Commitments(NamedTuple):
    """What the teacher has built on the present skills."""

    skill_count: int
    named: bool
    groups_in_use: frozenset[str]  # Tutor's own, in an assignment or a prerequisite

    @classmethod
    def of(cls, store: Store, bank_model: BankModel) -> "Commitments":
        choices = store.skill_choices.get(bank_model.bank.id)
        used = {
            name for each in store.assignments.of_bank(bank_model.bank.id) for name in each.names
        }
        for skill, earlier in bank_model.rules.prerequisites.items():
            used.update([skill, *earlier] if earlier else ())
        tags = {name for outline in bank_model.outlines for name in outline.skills}
        return cls(
            choices.skill_count, choices.named, frozenset(used & {*bank_model.skills} - tags)
        )

    @property
    def binding(self) -> bool:
        return self.named or bool(self.groups_in_use)

    def forbid(self, old: BankModel, new: BankModel) -> bool:
        """Problems may move between skills, and an unused provisional group may empty."""
        change = Regrouping.between(old, new)
        lost = any(
            old.origins[old.skill_index[name]] is Origin.FOUND or name in self.groups_in_use
            for name in change.gone
        )
        return self.binding and (lost or bool(change.new))


class Proposal(NamedTuple):
    skills: FoundSkills
    regrouped: BankModel
    change: Regrouping


def propose(store: Store, bank_model: BankModel, skills: FoundSkills, place: LogPlace) -> None:
    arrays = {**skills.to_arrays(), "in_place_of": np.array(bank_model.skills)}
    store.models.save(bank_model.bank.id, PROPOSAL, place, arrays)


def waiting_proposal(store: Store, bank_model: BankModel) -> Proposal | None:
    """None if it was declined, or the skills that it would replace have changed since."""
    arrays = store.models.arrays(bank_model.bank.id, PROPOSAL)
    if not arrays or set(arrays["in_place_of"].tolist()) != set(bank_model.skills):
        return None
    skills = FoundSkills.from_arrays(arrays)
    regrouped = skills.applied_to(bank_model) or bank_model.regrouped({}, ())
    change = Regrouping.between(bank_model, regrouped)
    declined = change.signature in store.skill_choices.get(bank_model.bank.id).declined
    return None if declined else Proposal(skills, regrouped, change)


def put_in_use(
    store: Store, before: BankModel, bank_model: BankModel, packed_skills: bytes, place: LogPlace
) -> None:
    """`bank_model` has the groups that go with these skills."""
    bank, pairs = bank_model.bank.id, zip(before.outlines, bank_model.outlines, strict=True)
    changed = {new.number: new.groups for old, new in pairs if new.groups != old.groups}
    found = bank_model.numbers[bank_model.found].tolist()
    with store.writing():
        store.models.save_packed(bank, DISCOVERY, place, packed_skills)
        store.problems.set_groups(changed)
        store.problems.set_found(bank, found)
        store.banks.save(replace(store.banks.get(bank), groups_found=bool(found)))
