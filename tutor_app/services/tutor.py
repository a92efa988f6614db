"""One tutor file, and everything that can be done with it."""

from __future__ import annotations

import os
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Self
from weakref import WeakSet

from tutor_app.domain.errors import TutorError
from tutor_app.domain.names import checked_name, find_name
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.problem import Problem
from tutor_app.domain.progress import Progress, part_of, unwatched
from tutor_app.formats.banks.result import ReadBank
from tutor_app.services.fitting.background import BackgroundRefits
from tutor_app.services.fitting.refit import Fit, fit_bank, store_fit
from tutor_app.services.fitting.runner import fit_in_background
from tutor_app.services.importing.schedules import claim_history
from tutor_app.services.mastery.bank_model import BankModels
from tutor_app.services.mastery.upgrade import store_earlier_finishes
from tutor_app.services.records.backups import Backups
from tutor_app.services.session import StudySession, StudySettings
from tutor_app.services.writer import Writer
from tutor_app.store.banks import Holdings
from tutor_app.store.banks import StoredBank as StoredBank
from tutor_app.store.classes import Classes
from tutor_app.store.file.backup_folder import Occasion
from tutor_app.store.file.connection import IN_MEMORY as IN_MEMORY
from tutor_app.store.file.connection import Clock
from tutor_app.store.store import Store

if TYPE_CHECKING:  # loaded when first used, so that the window opens sooner
    from tutor_app.services.authoring.editing import BankEditor
    from tutor_app.services.importing.banks import ImportReport
    from tutor_app.services.importing.plan import ImportChoices, ImportPlan

BankName = str | int | None  # its name or id; None where the file has just one

SIMULATED = "simulated"
HANDED_OUT = "handed-out bank"


class Tutor:
    """Any thread may use it."""

    def __init__(self, path: str | os.PathLike[str], clock: Clock = time.time) -> None:
        """`clock` gives the time of everything that is done through this object."""
        self.store, self.clock = Store(path, clock=clock), clock
        self.bank_models = BankModels(self.store)
        store_earlier_finishes(self.store, self.bank_models)
        self.writer = Writer(self.store)
        self._sessions: WeakSet[StudySession] = WeakSet()
        self._sessions_lock = threading.Lock()
        self.path = self.store.path
        self.background = BackgroundRefits(self.store, partial(self._refit, fit_in_background))
        self.backups = Backups(self.store)
        self.closing = ExitStack()  # what must stop before the file closes

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.closing.close()
        self.background.stop()
        self.backups.stop()
        self.writer.stop()
        self.store.close()

    def banks(self) -> list[StoredBank]:
        """The hidden ones too."""
        return self.store.banks.all()

    def shown_banks(self) -> dict[int, str]:
        """The names of those that can be studied, by id."""
        return {bank.id: bank.name for bank in self.banks() if not bank.hidden}

    def bank(self, bank: BankName = None) -> StoredBank:
        banks = self.banks()
        names = [stored.name for stored in banks]
        if not banks:
            raise TutorError(Phrase("{0}: there is no bank in it yet; import one first", self.path))
        usual = [stored for stored in banks if not stored.hidden] or banks
        if bank is None and len(usual) == 1:
            return usual[0]
        wanted = find_name(bank, names) if isinstance(bank, str) else bank
        for stored in banks:
            if wanted in (stored.id, stored.name):
                return stored
        cause = (
            Phrase("there are several banks")
            if bank is None
            else Phrase("there is no bank “{0}”", bank)
        )
        raise TutorError(Phrase("{0}: {1}; choose from {2}", self.path, cause, ", ".join(names)))

    def bank_to_study(self, bank: BankName = None) -> StoredBank:
        if (stored := self.bank(bank)).hidden:
            words = Phrase("The bank “{0}” is hidden. It can be shown again on the Banks screen.")
            raise TutorError(words.of(stored.name))
        return stored

    def hide_bank(self, bank: str | int, hidden: bool = True) -> None:
        """Nobody is offered it or asked its problems. Its records stay."""
        self.store.banks.set_hidden(self._own_bank(bank), hidden)

    def holdings(self, bank: BankName = None) -> Holdings:
        return self.store.banks.holdings(self.bank(bank).id)

    def delete_bank(self, bank: str | int) -> None:
        """With its problems, answers and assignments. Restoring the backup undoes it."""
        bank_id = self._own_bank(bank)
        self.backups.make(Occasion.DELETE)
        self.background.cancel()
        self.store.banks.delete(bank_id)

    def _own_bank(self, bank: str | int) -> int:
        if self.handed_out:
            raise TutorError(Phrase("This file is from your teacher."))
        return self.bank(bank).id

    def problem_count(self, bank: BankName = None) -> int:
        return self.store.problems.count(self.bank(bank).id)

    def problem(self, number: int) -> Problem:
        return self.store.problems.get(number).problem

    def problem_skills(self, bank: BankName = None) -> dict[str, tuple[str, ...]]:
        """The skills or groups now in use, by each problem's id as a session gives it."""
        with self.store.reading():
            bank_model = self.bank_models.current(self.bank(bank).id)
            stored = self.store.problems.of_bank(bank_model.bank.id)
        return {
            each.problem.id or each.uuid: bank_model.skills_of[bank_model.index[each.number]]
            for each in stored
            if not each.retired
        }

    def image(self, bank: int, name: str) -> bytes | None:
        return self.store.banks.image(bank, name)

    def import_bank(
        self,
        path: str | os.PathLike[str],
        choices: ImportChoices | None = None,
        progress: Progress = unwatched,
        *,
        columns: Mapping[str, str | int] | None = None,
    ) -> ImportReport:
        """Add or update a bank's problems. Those missing from the file are kept.

        `columns` says what a table's columns hold: {"answer": "Key", "choice": "2-5"}.
        """
        from tutor_app.services.importing.columns import read_with_columns, refuse_doubt

        read = read_with_columns(Path(path), columns or {}, part_of(progress, 0.0, 0.6))
        refuse_doubt(read, lambda needed: f"columns={ {**(columns or {}), **needed} }")
        return self.apply_import(self.plan_import(read, choices), part_of(progress, 0.6, 1.0))

    def plan_import(self, read: ReadBank, choices: ImportChoices | None = None) -> ImportPlan:
        from tutor_app.services.importing.plan import ImportChoices, plan_import

        return plan_import(self.store, read, choices or ImportChoices())

    def apply_import(self, plan: ImportPlan, progress: Progress = unwatched) -> ImportReport:
        from tutor_app.services.importing.banks import apply_import
        from tutor_app.services.importing.plan import Change

        if plan.count(Change.UPDATED) or plan.held_units or (plan.retire_missing and plan.missing):
            self.backups.make(Occasion.IMPORT)
        return apply_import(self.store, plan, progress)

    def new_bank(self, name: str) -> StoredBank:
        name = checked_name(name, "bank")
        with self.store.writing():
            if find_name(name, (bank.name for bank in self.banks())):
                raise TutorError(Phrase("There is already a bank called “{0}”.", name))
            return self.store.banks.add(name)

    def editor(self, bank: BankName = None) -> BankEditor:
        from tutor_app.services.authoring.editing import BankEditor

        return BankEditor(self.store, self.bank_models, self.backups, self.bank(bank).id)

    def learners(self, archived: bool = True) -> list[str]:
        """`archived`: with those who are only in archived classes."""
        gone = set() if archived else Classes(self.store).archived_learners()
        return [name for name, number in self.store.learners.all().items() if number not in gone]

    def learner_id(self, name: str) -> int | None:
        return self.store.learners.all().get(name)

    def last_learner(self) -> str:
        """Whoever studied last in the window, else the first learner, else nothing."""
        return self.store.learners.last_visitor()

    def has_classes(self) -> bool:
        return Classes(self.store).exist()

    def usual_bank(self, learner: str) -> int | None:
        """The one that they studied last, else one with work set for them."""
        number, name = self.store.learners.named(learner) or (0, "")
        assigned = (each.bank for each in self.store.assignments.of_learner(number))
        shown = self.shown_banks()
        usual = self.store.learners.last_bank(name), *assigned
        return next((bank for bank in usual if bank in shown), None)

    def session(
        self, learner: str, bank: BankName = None, settings: StudySettings | None = None
    ) -> StudySession:
        """The learner is created on first use."""
        bank_id = self.bank_to_study(bank).id
        claim_history(self.store, self._learner(checked_name(learner, "learner"))[0])
        return self.join(learner, bank_id, settings or StudySettings())

    def join(self, learner: str, bank: int, settings: StudySettings) -> StudySession:
        """A session in a class, which goes on if its bank is hidden or deleted."""
        session = StudySession(
            self.store,
            self.bank_models,
            self._learner(checked_name(learner, "learner")),
            bank,
            settings,
            self.background.count_answer,
        )
        with self._sessions_lock:
            self._sessions.add(session)
        self.backups.start()
        return session

    def visit(self, learner: str, bank: int, settings: StudySettings) -> StudySession:
        """A session in the window, which will open at this learner and bank next time."""
        session = self.session(learner, bank, replace(settings, all_tests=True))
        self.store.learners.note_visit(session.learner, bank)
        session.today()  # replays their other banks, so that no screen waits for that
        return session

    def answer_count(self) -> int:
        return self.store.log.count()

    def last_answer(self) -> int:
        """Its number in the log. Any that is added later has a higher one."""
        return self.store.log.last_number()

    def refit(self, bank: BankName = None, progress: Progress = unwatched) -> None:
        """Fit one bank, or all, to the answers so far. On failure the last model stays."""
        self._refit(fit_bank, bank, progress)

    def _refit(
        self, fit: Callable[[Store, int, Progress], Fit | None], bank: BankName, progress: Progress
    ) -> None:
        if self.handed_out:
            return  # the class's model is far better than one learner's answers could give
        banks: Sequence[StoredBank] = self.banks() if bank is None else [self.bank(bank)]
        for index, stored in enumerate(banks):
            share = part_of(progress, index / len(banks), (index + 1) / len(banks))
            if result := fit(self.store, stored.id, share):
                with self.remodelling(stored.id):
                    store_fit(self.store, result)

    @property
    def simulated(self) -> bool:
        """Whether this is the demonstration class, which takes no real learners."""
        return self.setting(SIMULATED) is not None

    @property
    def handed_out(self) -> bool:
        """Whether a teacher made this file for study at home."""
        return self.setting(HANDED_OUT) is not None

    def setting(self, key: str) -> str | None:
        """A note kept in the file, never about one learner."""
        return self.store.setting(key)

    def set_setting(self, key: str, value: str) -> None:
        self.store.set_setting(key, value)

    def require_in_place(self) -> None:
        """Raises `MovedFile` if the file is no longer at its path."""
        self.store.require_in_place()

    def copy_to(self, path: Path) -> None:
        self.store.copy_to(path)

    def _learner(self, name: str) -> tuple[int, str]:
        find = partial(self.store.learners.named, name, loosely=self.handed_out)
        if found := find():
            return found
        if self.simulated:
            raise TutorError(
                Phrase("The demonstration class is simulated, and takes no new learners.")
            )
        with self.store.writing():
            return find() or (self.store.learners.add(name), name)

    @contextmanager
    def remodelling(self, bank: int) -> Iterator[None]:
        """Open sessions take up the change in the calling thread, so that no answer waits."""
        self.bank_models.changing.append(bank)
        try:
            yield
            with self._sessions_lock:
                sessions = list(self._sessions)
            for session in sessions:
                session.follow_model(bank)
        finally:
            self.bank_models.changing.remove(bank)
