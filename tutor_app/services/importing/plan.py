"""What importing a file would do, worked out without writing anything."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

from tutor_app.domain.bank import BankType
from tutor_app.domain.errors import InvalidProblem
from tutor_app.domain.names import checked_name, find_name, name_key, unused_name
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.problem import Problem
from tutor_app.formats.banks.flattening import flattened
from tutor_app.formats.banks.result import Note, ReadBank
from tutor_app.services.authoring.drafts import lacks_image
from tutor_app.services.bulk import collecting_seldom
from tutor_app.services.importing.matching import is_another_bank, match_problems
from tutor_app.services.importing.merging import merged, merged_rows
from tutor_app.store.banks import StoredBank
from tutor_app.store.problems import StoredProblem
from tutor_app.store.store import Store


class Change(StrEnum):
    ADDED = "added"
    UPDATED = "updated"
    UNCHANGED = "unchanged"


@dataclass(frozen=True)
class ImportChoices:
    """None keeps what the stored bank has, else what the file suggests."""

    name: str | None = None
    as_new_bank: bool = False
    holds: BankType | None = None
    topics_as_skills: bool | None = None
    refused_matches: frozenset[int] = frozenset()  # entries whose near match is another problem
    retire_missing: bool = False


@dataclass(frozen=True)
class Entry:
    index: int  # among the file's problems
    place: str
    problem: Problem  # as it will be stored
    as_read: Problem  # what the file says, against which its next version is compared
    change: Change
    stored: StoredProblem | None
    near: bool  # matched by likeness, rather than by id or content
    lacks_image: bool


@dataclass(frozen=True)
class ImportPlan:
    read: ReadBank
    bank: StoredBank | None  # None for a new bank
    name: str
    holds: BankType
    topics_as_skills: bool
    entries: tuple[Entry, ...]  # one for each problem, which in a table may have several rows
    missing: tuple[StoredProblem, ...]  # stored, but not in the file
    retire_missing: bool
    images: frozenset[str]  # the names that the bank will have
    warnings: tuple[Note, ...]  # the file's too

    def count(self, change: Change) -> int:
        return sum(entry.change is change for entry in self.entries)


@collecting_seldom()
def plan_import(store: Store, read: ReadBank, choices: ImportChoices) -> ImportPlan:
    with store.reading():
        name, bank, stored, warnings = _target(store, read, choices)
        imported = store.problems.as_imported(bank.id) if bank else {}
        images = frozenset(read.bank.images) | (store.banks.image_names(bank.id) if bank else set())

    topics_as_skills = choices.topics_as_skills
    if topics_as_skills is None:
        topics_as_skills = bank.topics_as_skills if bank else False
    incoming, is_table = read.bank.problems, bool(read.columns)
    matches = _matches(incoming, stored, imported, is_table)
    for index in choices.refused_matches:
        matches.pop(index, None)
    rows_of: dict[int, dict[int, Problem]] = defaultdict(dict)
    for index, (number, card, _) in matches.items():
        rows_of[number][card] = incoming[index]
    spellings = {name_key(skill): skill for s in stored.values() for skill in s.problem.skills}
    taken_ids = {each.problem.id for each in stored.values()}

    entries = []
    for index, (place, problem) in enumerate(zip(read.places, incoming, strict=True)):
        as_read, old, near = problem, None, False
        if index in matches:
            number, card, near = matches[index]
            if card != min(rows_of[number]):
                continue  # it goes with the row of its problem's first card
            old = stored[number]
            current = old.problem
            source = imported.get(number, current)
            if bank and bank.topics_as_skills and not source.skills:
                current = _untagged_if_topic(current)
            try:
                if is_table:
                    problem, as_read = merged_rows(source, current, rows_of[number])
                else:
                    problem = merged(source, current, problem)
            except InvalidProblem as fault:
                warnings.append(Note(place, Phrase("The change is not taken. {0}", fault)))
                problem, as_read = current, source
        elif problem.id and problem.id in taken_ids:  # its match was refused
            problem = replace(problem, id="")
        problem = _tagged(problem, spellings, topics_as_skills)
        change = Change.UPDATED if old else Change.ADDED
        if old and problem == old.problem:
            change = Change.UNCHANGED
        lacking = lacks_image(problem, images)
        entries.append(Entry(index, place, problem, as_read, change, old, near, lacking))

    return ImportPlan(
        read,
        bank,
        name,
        choices.holds or (bank.holds if bank else read.bank.holds),
        topics_as_skills,
        tuple(entries),
        tuple(problem for number, problem in stored.items() if number not in rows_of),
        choices.retire_missing,
        images,
        (*warnings, *read.warnings),
    )


def _target(
    store: Store, read: ReadBank, choices: ImportChoices
) -> tuple[str, StoredBank | None, dict[int, StoredProblem], list[Note]]:
    """The bank of the file's name, unless that plainly came from another file of the same name."""
    banks = {bank.name: bank for bank in store.banks.all()}
    wanted = checked_name(choices.name or read.bank.name, "bank")
    name = unused_name(wanted, banks) if choices.as_new_bank else wanted
    others: list[str] = []
    while bank := banks.get(find_name(name, banks) or name):
        stored = {each.number: each for each in store.problems.of_bank(bank.id)}
        problems = (each.problem for each in stored.values())
        if choices.name or not is_another_bank(read.bank.problems, problems):
            return bank.name, bank, stored, []
        others.append(bank.name)
        name = unused_name(wanted, others)
    advice = Phrase(
        "The bank “{0}” has the same ids but other questions, so this is a new bank, “{1}”. "
        "To replace those questions instead, give that bank's name.",
        wanted,
        name,
    )
    return name, None, {}, [Note("the file", advice)] if others else []


def _matches(
    incoming: tuple[Problem, ...],
    stored: Mapping[int, StoredProblem],
    imported: Mapping[int, Problem],
    is_table: bool,
) -> dict[int, tuple[int, int, bool]]:
    """For places in `incoming`: the stored problem's number, its card, and whether it is near.

    The file may descend from the last import, or from an export with the app's edits.
    """
    present = set(incoming) if stored else set()
    owners, known = [], []
    for number, each in stored.items():
        source = imported.get(number, each.problem)
        now, then = [each.problem], [source]
        if is_table and (source not in present or each.problem.cards):
            now, then = flattened(each.problem), flattened(source)
        for card, asking in enumerate(now):
            owners.append((number, card))
            known.append(asking if asking in present or card >= len(then) else then[card])
    matches = match_problems(incoming, dict(enumerate(known)))
    return {place: (*owners[match.stored], match.near) for place, match in matches.items()}


def _untagged_if_topic(problem: Problem) -> Problem:
    return replace(problem, skills=()) if problem.skills == (problem.topic,) else problem


def _tagged(problem: Problem, spellings: dict[str, str], topics_as_skills: bool) -> Problem:
    skills = problem.skills or ((problem.topic,) if topics_as_skills and problem.topic else ())
    skills = tuple(spellings.setdefault(name_key(skill), skill) for skill in skills)
    return problem if skills == problem.skills else replace(problem, skills=skills)
