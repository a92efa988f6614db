"""Importing a course into a file that holds some of its units as banks: it takes them in."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from tutor_app.domain.bank import labels_of
from tutor_app.domain.errors import TutorError
from tutor_app.domain.names import checked_name, name_key
from tutor_app.domain.phrases import Phrase, joined
from tutor_app.domain.problem import Problem
from tutor_app.formats.banks.result import Note, ReadBank
from tutor_app.services.mastery.bank_model import rules_of
from tutor_app.store import uniting
from tutor_app.store.banks import StoredBank
from tutor_app.store.store import Store

if TYPE_CHECKING:
    from tutor_app.services.importing.plan import ImportChoices, ImportPlan

_TAKEN_IN = Phrase(
    "These banks become part of “{0}”, with their answers, work set and edits: {1}. "
    "A backup is made first."
)


class HeldUnit(NamedTuple):
    bank: StoredBank
    unit: str
    id_prefix: str


class _OnlyPlanning(Exception):
    """Rolls the taking in back."""


def plan_with_units(
    store: Store,
    read: ReadBank,
    choices: "ImportChoices",
    plan_alone: Callable[[Store, ReadBank, "ImportChoices"], "ImportPlan"],
) -> "ImportPlan":
    """The plan for the course as it will be once those banks are in it."""
    plan = plan_alone(store, read, choices)
    if choices.as_new_bank or not (held := tuple(_held_units(store, plan))):
        return plan
    name = checked_name(plan.name, "bank")
    with suppress(_OnlyPlanning), store.writing():
        _gather(store, read, name, held)
        plan = plan_alone(store, read, replace(choices, name=name))
        raise _OnlyPlanning
    note = Note(Phrase("the file"), taking_in(name, held))
    return replace(plan, held_units=held, warnings=(note, *plan.warnings))


def taking_in(course: str, held: Sequence[HeldUnit]) -> str:
    return _TAKEN_IN.of(course, joined(", ", (each.bank.name for each in held)))


def take_in(store: Store, plan: "ImportPlan") -> None:
    """The first step of carrying the plan out, in its transaction."""
    if not plan.held_units:
        return
    present = {bank.id for bank in store.banks.all()}
    if not present.issuperset(each.bank.id for each in plan.held_units):
        changed = Phrase("The bank “{0}” changed during the import. Import the file again.")
        raise TutorError(changed.of(plan.name))
    course = _gather(store, plan.read, plan.name, plan.held_units)
    for each in plan.held_units:
        if each.bank.id != course:
            uniting.move_the_rest(store, each.bank.id, course)
    topics = {
        entry.stored.number: (entry.stored.problem.topic, entry.problem.topic)
        for entry in plan.entries
        if entry.stored and entry.stored.problem.topic != entry.problem.topic
    }
    uniting.follow_topics(store, course, topics)


def in_unit_order(plan: "ImportPlan", numbers: Sequence[int]) -> list[int]:
    """The file's problems, with those that it lacks at the end of their units."""
    units: dict[str, list[int]] = defaultdict(list)
    for number, entry in zip(numbers, plan.entries, strict=True):
        units[entry.problem.unit].append(number)
    for stored in plan.missing:
        if stored.problem.unit:
            units[stored.problem.unit].append(stored.number)
    return [number for unit in units.values() for number in unit]


def _held_units(store: Store, plan: "ImportPlan") -> Iterator[HeldUnit]:
    """Known by their problems, as a bank may have been renamed, or share a name by chance."""
    units: dict[str, list[Problem]] = defaultdict(list)
    for entry in plan.entries:
        units[entry.as_read.unit].append(entry.as_read)
    for unit in {"", *(entry.as_read.unit for entry in plan.entries if entry.stored)}:
        units.pop(unit, None)
    others = [b for b in store.banks.all() if units and not (plan.bank and b.id == plan.bank.id)]
    marks = {bank.id: _marks(store, bank) for bank in others}
    for unit, problems in units.items():
        own = {(p.id.rpartition("/")[2], part) for p in problems for part in (p.question, p.skills)}
        prefix = next(("".join(p.id.rpartition("/")[:2]) for p in problems if p.id), "")
        for bank in sorted(others, key=lambda bank: name_key(bank.name) != name_key(unit)):
            if 2 * sum(not own.isdisjoint(each) for each in marks[bank.id]) > len(marks[bank.id]):
                others.remove(bank)
                yield HeldUnit(bank, unit, prefix)
                break


def _marks(store: Store, bank: StoredBank) -> list[list[tuple[str, object]]]:
    """For each problem that came from a file, as it had it: what would show it to be the same."""
    stored = {each.number: each for each in store.problems.of_bank(bank.id)}
    return [
        [(problem.id, part) for part in (problem.question, problem.id and problem.skills) if part]
        for problem in store.bank_files.last_said(bank.id, stored).values()
        if not problem.unit
    ]


def _gather(store: Store, read: ReadBank, name: str, held: Sequence[HeldUnit]) -> int:
    """Without a course in the file, the bank with most answers becomes it, and keeps its model."""
    course = next((bank for bank in store.banks.all() if bank.name == name), None)
    if course is None:
        course = max((each.bank for each in held), key=lambda b: store.banks.holdings(b.id).answers)
        store.banks.save(replace(store.banks.get(course.id), name=name))
        store.banks.set_hidden(course.id, False)
    for bank, unit, id_prefix in held:
        _note_unedited_order(store, bank.id, read, unit)
        uniting.make_unit(store, bank.id, unit, id_prefix)
    for each in held:
        if each.bank.id != course.id:
            uniting.move_teaching(store, each.bank.id, course.id)
    return course.id


def _note_unedited_order(store: Store, bank: int, read: ReadBank, unit: str) -> None:
    """Format 1 did not record which order was the file's. It was, if it is the unit's by itself."""
    skills = labels_of(problem for problem in read.bank.problems if problem.unit == unit)
    known = store.bank_files.order(bank)
    unedited = {
        skill: own
        for skill, own in rules_of(store, bank).prerequisites.items()
        if skill not in known.seen
        and set(own) == skills & set(read.bank.prerequisites.get(skill, ()))
    }
    store.bank_files.note_order(bank, unedited, {**unedited, **known.taken})
