"""Reading a bank's file, and carrying out an import plan in one transaction."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from tutor_app.domain.errors import TutorError
from tutor_app.domain.names import find_name
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.progress import Progress, unwatched
from tutor_app.domain.study.prerequisites import among
from tutor_app.formats.banks.result import Note, ReadBank
from tutor_app.services.authoring.drafts import drafted
from tutor_app.services.authoring.renaming import follow_renaming, renamed_skills
from tutor_app.services.bulk import collecting_seldom
from tutor_app.services.fitting.provisional import provisional_groups
from tutor_app.services.importing.plan import Change, Entry, ImportPlan
from tutor_app.services.mastery.bank_model import BankModel
from tutor_app.store.banks import StoredBank
from tutor_app.store.store import Store


@dataclass(frozen=True)
class ImportReport:
    bank: str
    bank_id: int | None  # None when nothing has been stored
    format: str
    added: int
    updated: int
    unchanged: int
    skipped: tuple[Note, ...]
    warnings: tuple[Note, ...]
    near_matches: tuple[Note, ...]
    missing: int  # stored problems that the file no longer has
    held_back: int  # not asked until their image is supplied


@collecting_seldom()
def read_file(
    path: Path, roles: Sequence[str] | None = None, progress: Progress = unwatched
) -> ReadBank:
    from tutor_app.formats.banks.read import read_bank

    return read_bank(path, roles, progress)


def report_of(plan: ImportPlan) -> ImportReport:
    return ImportReport(
        plan.name,
        plan.bank.id if plan.bank else None,
        plan.read.format,
        plan.count(Change.ADDED),
        plan.count(Change.UPDATED),
        plan.count(Change.UNCHANGED),
        plan.read.skipped,
        plan.warnings,
        tuple(
            Note(entry.place, f"taken as a correction of “{entry.stored.problem.question}”")
            for entry in plan.entries
            if entry.near and entry.stored
        ),
        sum(not stored.retired for stored in plan.missing),
        sum(entry.lacks_image for entry in plan.entries),
    )


@collecting_seldom()
def apply_import(store: Store, plan: ImportPlan, progress: Progress = unwatched) -> ImportReport:
    if not plan.entries:
        return report_of(plan)
    progress(0.0, Phrase("Preparing problems"))
    entries = plan.entries
    new = [drafted(entry.problem, plan.images) for entry in entries if not entry.stored]
    revised = {
        entry.stored.number: drafted(entry.problem, plan.images)
        for entry in entries
        if entry.stored and entry.change is Change.UPDATED
    }
    progress(0.3, Phrase("Grouping problems"))
    groups = provisional_groups(
        [*(entry.problem for entry in entries), *(stored.problem for stored in plan.missing)],
        [s.groups if s else () for s in (*(entry.stored for entry in entries), *plan.missing)],
        plan.holds,
        found=bool(plan.bank and plan.bank.groups_found),
    )
    progress(0.8, Phrase("Saving"))
    with store.writing():
        bank = _unchanged_since(store, plan)
        before = BankModel.load(store, bank.id) if any(map(_relabelled, entries)) else None
        store.banks.add_images(bank.id, plan.read.bank.images)
        store.problems.revise(revised)
        added = iter(store.problems.add(bank.id, new))
        numbers = [entry.stored.number if entry.stored else next(added) for entry in entries]
        missing = [stored.number for stored in plan.missing]
        store.problems.note_imported({n: e.as_read for n, e in zip(numbers, entries, strict=True)})
        store.problems.reorder(numbers)
        store.problems.set_groups(dict(zip(numbers + missing, groups, strict=True)))
        if plan.retire_missing:
            store.problems.set_retired(missing, True)
        store.banks.save(
            replace(
                bank,
                description=plan.read.bank.description or bank.description,
                holds=plan.holds,
                topics_as_skills=plan.topics_as_skills,
            )
        )
        if before:
            for old, name in renamed_skills(
                before, BankModel.load(store, bank.id), numbers
            ).items():
                follow_renaming(store, bank.id, [old], name)
        if written := plan.read.bank.prerequisites:
            bank_model = BankModel.load(store, bank.id)
            order = {**bank_model.rules.prerequisites, **among(bank_model.skills, written)}
            store.rules.save(bank.id, replace(bank_model.rules, prerequisites=order))
    return replace(report_of(plan), bank_id=bank.id)


def _relabelled(entry: Entry) -> bool:
    old = entry.stored.problem if entry.stored else entry.problem
    return (old.skills, old.topic) != (entry.problem.skills, entry.problem.topic)


def _unchanged_since(store: Store, plan: ImportPlan) -> StoredBank:
    """The bank to write to, provided that it is still as the plan found it."""
    if plan.bank is None:
        if find_name(plan.name, (bank.name for bank in store.banks.all())) is None:
            return store.banks.add(plan.name)
    else:
        planned = (*(entry.stored for entry in plan.entries), *plan.missing)
        if store.problems.versions(plan.bank.id) == {s.number: s.version for s in planned if s}:
            return store.banks.get(plan.bank.id)
    raise TutorError(
        Phrase("The bank “{0}” changed during the import. Import the file again.", plan.name)
    )
