"""A file's order of skills, together with the order that was set in the app."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from tutor_app.domain.names import find_name, name_key
from tutor_app.domain.study.prerequisites import Heirs, Prerequisites, all_before, among
from tutor_app.services.mastery.bank_model import BankModel, rules_of
from tutor_app.store.banks import StoredBank
from tutor_app.store.store import Store


class OrderConflict(NamedTuple):
    skill: str
    in_app: tuple[str, ...]
    in_file: tuple[str, ...]


class OrderPlan(NamedTuple):
    written: Prerequisites
    taken: Prerequisites  # the part of it that is to be used
    edited: frozenset[str]  # skills that keep an order set in the app
    conflicts: tuple[OrderConflict, ...]


def plan_order(
    store: Store, bank: StoredBank | None, written: Prerequisites, file_wins: Callable[[str], bool]
) -> OrderPlan:
    if bank is None:
        return OrderPlan(written, written, frozenset(), ())
    order, known = rules_of(store, bank.id).prerequisites, store.bank_files.order(bank.id)
    edited = {skill: own for skill, own in order.items() if own != known.taken.get(skill)}
    taken, conflicts = {}, []
    for name, earlier in written.items():
        skill = find_name(name, order) or name
        own = order.get(skill, ())
        if set(map(name_key, own)) == set(map(name_key, earlier)):
            if name not in known.seen:  # the file's order, from before any record of it was kept
                edited.pop(skill, None)
            continue
        if skill in edited or any(skill in all_before(other, edited) for other in earlier):
            if sorted(earlier) in known.seen.get(name, ()):
                continue
            conflicts.append(OrderConflict(skill, tuple(own), tuple(earlier)))
            if not file_wins(skill):
                continue
        taken[skill] = earlier
    return OrderPlan(written, taken, frozenset(edited.keys() - taken), tuple(conflicts))


def apply_order(store: Store, bank: int, plan: OrderPlan, heirs: Heirs) -> None:
    rules = rules_of(store, bank)
    if plan.taken:
        taken = among(BankModel.load(store, bank).skills, plan.taken)
        rules = replace(rules, prerequisites={**rules.prerequisites, **taken})
        store.rules.save(bank, rules)
    if plan.written or heirs:
        edited = {heir for skill in plan.edited for heir in heirs.get(skill, [skill])}
        taken = {skill: own for skill, own in rules.prerequisites.items() if skill not in edited}
        store.bank_files.note_order(bank, plan.written, taken)
