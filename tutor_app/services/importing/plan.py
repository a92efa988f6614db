"""What importing a file would do, worked out without writing anything."""

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from enum import StrEnum

from tutor_app.domain.bank import BankType
from tutor_app.domain.errors import InvalidProblem
from tutor_app.domain.names import checked_name, find_name, name_key, unused_name
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.problem import Problem
from tutor_app.formats.banks.flattening import flattened
from tutor_app.formats.banks.result import Note, ReadBank
from tutor_app.services.authoring.drafts import lacks_image
from tutor_app.services.importing.differences import changed_parts
from tutor_app.services.importing.lessons import LessonPlan, plan_lessons
from tutor_app.services.importing.matching import is_another_bank, match_problems
from tutor_app.services.importing.merging import Lineage, Merge, merged, merged_rows
from tutor_app.services.importing.ordering import OrderPlan, plan_order
from tutor_app.services.importing.schedules import CarriedHistory, plan_history
from tutor_app.services.importing.units import HeldUnit, plan_with_units
from tutor_app.store.bank_files import Export, Revision
from tutor_app.store.banks import StoredBank
from tutor_app.store.problems import StoredProblem as StoredProblem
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
    # The conflicts that the file wins: all, or those of these entries, orders and lessons.
    file_wins: bool | frozenset[Hashable] = False
    # Who gets a deck's review history: this learner, nobody, or whoever is alone in the file.
    history_for: str | bool = True

    def lets_file_win(self, conflict: Hashable) -> bool:
        return self.file_wins if isinstance(self.file_wins, bool) else conflict in self.file_wins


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
    conflict: Merge | None = None  # where the app and the file changed the same part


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
    displaced: Mapping[int, Problem]  # missing problems whose id has gone, as their file had them
    order: OrderPlan
    lessons: LessonPlan
    history: CarriedHistory | None = None
    held_units: tuple[HeldUnit, ...] = field(default=(), kw_only=True)  # banks that it takes in

    def count(self, change: Change) -> int:
        return sum(entry.change is change for entry in self.entries)


def plan_import(store: Store, read: ReadBank, choices: ImportChoices) -> ImportPlan:
    return plan_with_units(store, read, choices, _plan)


def _plan(store: Store, read: ReadBank, choices: ImportChoices) -> ImportPlan:
    with store.reading():
        name, bank, stored, warnings = _target(store, read, choices)
        exports = store.bank_files.exports(bank.id, read.path) if bank else []
        past = _Past(store, bank.id if bank else 0, stored, bool(exports))
        order = plan_order(store, bank, read.bank.prerequisites, choices.lets_file_win)
        known_lessons = store.lessons.records(bank.id) if bank else {}
        images = frozenset(read.bank.images) | (store.banks.image_names(bank.id) if bank else set())

    topics_as_skills = choices.topics_as_skills
    if topics_as_skills is None:
        topics_as_skills = bank.topics_as_skills if bank else False
    incoming, is_table = read.bank.problems, bool(read.columns)
    matches = _matches(incoming, stored, past, exports, is_table)
    for index in choices.refused_matches:
        matches.pop(index, None)
    rows_of: dict[int, dict[int, Problem]] = defaultdict(dict)
    for index, (number, card, _) in matches.items():
        rows_of[number][card] = incoming[index]
    spellings = {name_key(skill): skill for s in stored.values() for skill in s.problem.skills}
    export = past.source_of(rows_of, exports, is_table)

    entries = []
    for index, (place, problem) in enumerate(zip(read.places, incoming, strict=True)):
        as_read, old, near, conflict = problem, None, False, None
        if index in matches:
            number, card, near = matches[index]
            if card != min(rows_of[number]):
                continue  # it goes with the row of its problem's first card
            old, lineage = stored[number], past.lineage(number, export)
            if bank and bank.topics_as_skills and not problem.skills:
                lineage = lineage.seen_as(_untagged_if_topic)
            try:
                if is_table:
                    merge, as_read = merged_rows(lineage, rows_of[number])
                else:
                    merge = merged(lineage, problem)
            except InvalidProblem as fault:
                warnings.append(Note(place, Phrase("The change is not taken. {0}", fault)))
                merge, as_read = Merge(old.problem, old.problem), lineage.said or old.problem
            problem = merge.theirs if choices.lets_file_win(index) else merge.ours
            if merge.ours is not merge.theirs and merge.ours != merge.theirs:
                conflict = Merge(*(_tagged(side, spellings, topics_as_skills) for side in merge))
        problem = _tagged(problem, spellings, topics_as_skills)
        change = Change.UPDATED if old else Change.ADDED
        if old and problem == old.problem:
            change = Change.UNCHANGED
        lacking = lacks_image(problem, images)
        entries.append(Entry(index, place, problem, as_read, change, old, near, lacking, conflict))

    # An id belongs to the problem that has it in the file.
    owners = {e.problem.id: e.index for e in entries if e.problem.id == incoming[e.index].id}
    owners.pop("", None)
    entries = [e if owners.get(e.problem.id, e.index) == e.index else _nameless(e) for e in entries]
    ids = {entry.problem.id for entry in entries} - {""}
    missing = tuple(problem for number, problem in stored.items() if number not in rows_of)
    displaced = {
        each.number: replace(past.said.get(each.number, each.problem), id="")
        for each in missing
        if each.problem.id in ids
    }
    lessons = plan_lessons(
        read.bank.lessons,
        known_lessons,
        [(entry.problem, entry.as_read) for entry in entries if read.bank.lessons],
        [(e.problem, e.stored.problem) for e in entries if e.stored and known_lessons],
        export is not None,
        choices.lets_file_win,
    )
    holds = choices.holds or (bank.holds if bank else read.bank.holds)
    history = plan_history(store, read, holds, choices.history_for)
    if history and history.learner is None and choices.history_for:
        warnings.append(Note(name, history.words))
    return ImportPlan(
        read,
        bank,
        name,
        holds,
        topics_as_skills,
        tuple(entries),
        missing,
        choices.retire_missing,
        images,
        (*warnings, *read.warnings),
        displaced,
        order,
        lessons,
        history,
    )


class _Past:
    """What the bank's problems have been."""

    def __init__(
        self, store: Store, bank: int, stored: Mapping[int, StoredProblem], exported: bool
    ) -> None:
        self._stored = stored
        self.said = store.bank_files.last_said(bank, stored)
        self._revisions = store.bank_files.revisions(bank, unedited_too=exported)
        self._overruled = store.bank_files.overruled(bank)

    def lineage(self, number: int, export: Export | None = None) -> Lineage:
        stored, said = self._stored[number], self.said.get(number)
        own = self._revisions.get(number) or {stored.version: Revision(stored.problem, bool(said))}
        exported = own.get(export.versions.get(number, 0)) if export else None
        overruled = self._overruled.get(number, ())
        return Lineage([*own.values()], said, exported.problem if exported else None, overruled)

    def other_forms(self, number: int) -> list[Problem]:
        """What a file may hold in place of the present one: its own last word, or an export's."""
        current = self._stored[number].problem
        said = self.said.get(number, current)
        if number not in self._revisions:
            return [] if said is current else [said]
        earlier = [revision.problem for revision in self._revisions[number].values()]
        return list(dict.fromkeys([said, *earlier[-2::-1]]))

    def source_of(
        self, rows_of: Mapping[int, Mapping[int, Problem]], exports: Sequence[Export], table: bool
    ) -> Export | None:
        """The export from which the file descends, unless the last import is as like it."""
        if not exports:
            return None
        telling = [n for n in rows_of if n in self._revisions or n not in self.said]

        def distance(export: Export | None) -> tuple[int, bool]:
            differences = 0
            for number in telling:
                lineage = self.lineage(number, export)
                then = lineage.exported or lineage.said
                forms = [] if not then else flattened(then) if table else [then]
                for card, row in rows_of[number].items():
                    known = card < len(forms)
                    differences += len(changed_parts(forms[card], row) if known else fields(row))
            return differences, not (export and export.same_path)

        return min([None, *exports], key=distance)


def _nameless(entry: Entry) -> Entry:
    return replace(entry, problem=replace(entry.problem, id=""), change=Change.UPDATED)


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
        "To add to that bank instead, give its name.",
        wanted,
        name,
    )
    return name, None, {}, [Note("the file", advice)] if others else []


def _matches(
    incoming: tuple[Problem, ...],
    stored: Mapping[int, StoredProblem],
    past: _Past,
    exports: Sequence[Export],
    is_table: bool,
) -> dict[int, tuple[int, int, bool]]:
    """For places in `incoming`: the stored problem's number, its card, and whether it is near."""
    present = set(incoming) if stored and is_table else set()
    owners: list[tuple[int, int]] = []
    known, other_forms = {}, {}
    for number, each in stored.items():
        forms = [[form] for form in (each.problem, *past.other_forms(number))]
        if is_table and (each.problem.cards or each.problem not in present):
            forms = [flattened(form) for [form] in forms]
        for card, asking in enumerate(forms[0]):
            known[len(owners)] = asking
            if len(forms) > 1:
                other_forms[len(owners)] = [form[card] for form in forms[1:] if card < len(form)]
            owners.append((number, card))
    in_a_file = set(past.said).union(*(export.versions for export in exports))
    in_no_file = {key for key, (number, _) in enumerate(owners) if number not in in_a_file}
    matches = match_problems(incoming, known, other_forms, in_no_file)
    return {place: (*owners[match.stored], match.near) for place, match in matches.items()}


def _untagged_if_topic(problem: Problem) -> Problem:
    return replace(problem, skills=()) if problem.skills == (problem.topic,) else problem


def _tagged(problem: Problem, spellings: dict[str, str], topics_as_skills: bool) -> Problem:
    skills = problem.skills or ((problem.topic,) if topics_as_skills and problem.topic else ())
    skills = tuple(spellings.setdefault(name_key(skill), skill) for skill in skills)
    return problem if skills == problem.skills else replace(problem, skills=skills)
