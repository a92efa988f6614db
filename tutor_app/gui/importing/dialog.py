"""The preview of questions from a file or a paste. Nothing is written until it is accepted."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from tutor_app.domain.names import find_name
from tutor_app.domain.progress import Progress
from tutor_app.formats.banks.oatutor.archive import OpenCourse
from tutor_app.gui.editor import words
from tutor_app.gui.importing.contents import Contents
from tutor_app.gui.importing.courses import CourseChoice
from tutor_app.gui.importing.options import ImportOptions
from tutor_app.gui.importing.pasting import PasteBox
from tutor_app.gui.importing.previewing import ImportPreviewDialog
from tutor_app.gui.importing.reading import ImportSource, OriginPreview, Pasted, preview_of
from tutor_app.gui.importing.reading import preview_file as preview_file
from tutor_app.gui.support.jobs import run_with_progress
from tutor_app.gui.widgets.basics import column
from tutor_app.gui.widgets.messages import confirm
from tutor_app.services.importing.courses import courses_in
from tutor_app.services.importing.plan import Change
from tutor_app.services.tutor import Tutor


def import_bank(parent: QWidget, tutor: Tutor, source: Path | Pasted) -> int | None:
    """Show the preview. Gives the bank's id, or None if nothing was imported."""
    if isinstance(source, Pasted):
        dialog = ImportDialog(parent, tutor, source)
    else:
        title = QCoreApplication.translate("import", "Reading {0}").format(source.name)
        if not (opened := run_with_progress(parent, title, partial(_open, tutor, source))):
            return None
        dialog = ImportDialog(parent, tutor, source, *opened)
    return dialog.bank_id if dialog.ask() else None


def _open(
    tutor: Tutor, path: Path, progress: Progress
) -> tuple[OriginPreview | None, list[OpenCourse]]:
    """An archive's courses are read once they are chosen."""
    courses = courses_in(path)
    progress(0.0, "")
    if len(courses) == 1 and find_name(path.stem, (bank.name for bank in tutor.banks())):
        courses = []  # it was imported whole before, under the file's name
    return None if courses else preview_file(tutor, path, progress), courses


class ImportDialog(ImportPreviewDialog):
    def __init__(
        self,
        parent: QWidget | None,
        tutor: Tutor,
        source: Path | Pasted,
        preview: OriginPreview | None = None,
        courses: Sequence[OpenCourse] = (),
    ) -> None:
        name = source.name if isinstance(source, Path) else ""
        name = name or QCoreApplication.translate("import", "Pasted questions")
        super().__init__(parent, tutor, name)
        self.preview: OriginPreview | None = None
        self._origin = ImportSource(source)
        self._leading = True  # the next preview opens at whatever needs the teacher first
        self.setWindowTitle(self.tr("Import questions"))
        self.paste = PasteBox(source) if isinstance(source, Pasted) else None
        self.courses = CourseChoice(courses) if courses else None
        self.contents = contents = Contents(self.paste or self.courses)
        self.options = ImportOptions([bank.name for bank in tutor.banks()], tutor.learners())
        self.options.retargeted.connect(contents.forget_matches)
        self.options.changed.connect(self._outdated)
        self.options.groups_wanted.connect(contents.open_groups)
        contents.near.changed.connect(self._outdated)
        contents.conflicts.changed.connect(self._outdated)
        contents.missing.retire.clicked.connect(self._outdated)
        contents.columns.changed.connect(lambda: self._use_roles(contents.columns.roles()))
        contents.question.answered.connect(self._use_roles)
        contents.question.finished.connect(self._lead_on)
        contents.drafts.changed.connect(self._reread)
        contents.drafts.finished.connect(self._finish)
        contents.groups.changed.connect(self._show_groups)
        self._frame(column(self.options), column(contents))
        self._side.hide()  # until there is something to import
        self._show_nothing()
        if self.paste:
            self.paste.changed.connect(self._new_source)
            self.paste.filled.connect(lambda: setattr(self, "_leading", True))
        if self.courses:
            self.courses.changed.connect(self._new_source)
            self._leading = len(courses) == 1
        if preview:
            self._show(preview)
        elif start := self.paste or self.courses:
            self._leading &= source != Pasted()
            self._take_source()
            self._plan()
            if not (self.paste and self._leading):  # a long text is slow to lay out
                contents.open(start)

    def _take_source(self) -> None:
        source = self.paste.pasted() if self.paste else self._origin.source
        self._origin = ImportSource(source, self.courses.chosen() if self.courses else ())

    def _new_source(self) -> None:
        self._origin = replace(self._origin, roles=None)
        self._reread()

    def _use_roles(self, roles: Sequence[str]) -> None:
        self._origin = replace(self._origin, roles=roles)
        self.contents.question.follow(roles)
        self._reread()

    def _reread(self) -> None:
        """The problems will change places, by which the matches are remembered."""
        self.contents.forget_matches()
        self._outdated()

    def _plan(self) -> None:
        roles = self._origin.roles
        self._take_source()
        origin = self._origin = replace(self._origin, roles=roles)
        blank = isinstance(origin.source, Pasted) and not "".join(origin.source).strip()
        if blank or (self.courses and not origin.courses):
            self._show_nothing()
            self.contents.open(self.paste or self.courses)
            return
        choices = replace(
            self.options.choices,
            refused_matches=frozenset(self.contents.near.refused),
            retire_missing=self.contents.missing.retire.isChecked(),
            file_wins=frozenset(self.contents.conflicts.file_wins),
        )
        known = self.preview.found if self.preview else None
        found = known if known and known.origin == origin else origin
        keys = dict(self.contents.drafts.keys)
        if isinstance(found, ImportSource):
            self.summary.setText(self.tr("Reading the questions…"))
        self._job.start(partial(preview_of, self._tutor, found, choices, keys))

    def _show_nothing(self) -> None:
        self.preview = None
        self._settle("")
        self.contents.show_nothing()
        self.summary.clear()
        self.go.setText(self.tr("Import"))
        self.go.setEnabled(False)

    def _refuse(self, error: Exception) -> None:
        known = self.preview.found.origin if self.preview else None
        if (
            (start := self.paste or self.courses)
            and known != self._origin
            and not self._origin.roles
        ):
            self._show_nothing()
            self.contents.open(start)
        super()._refuse(error)

    def _show(self, preview: OriginPreview) -> None:
        self.preview, plan = preview, preview.plan
        in_doubt = bool(plan.read.doubts)
        self._settle(plan.read.format)
        self.options.show_preview(preview)
        self.contents.show_preview(preview, self._picture)
        if (plan.entries or preview.drafts) and not in_doubt:
            self._side.show()
        waiting = self.tr("Nothing can be imported until you choose.")
        self.summary.setText(waiting if in_doubt else self._counts(preview))
        fresh = self.tr("Import {0}").format(words.problems(len(plan.entries)))
        words_on_go = self.tr("Update the bank") if plan.bank else fresh
        self.go.setText(words_on_go if plan.entries and not in_doubt else self.tr("Import"))
        if not in_doubt:
            self.contents.groups.follow(plan)
        self._allow_import()
        if self._leading:
            self._lead_on()

    def _allow_import(self) -> None:
        """Groups need not be waited for, unless the teacher has worked on them."""
        plan, groups = self.preview.plan if self.preview else None, self.contents.groups
        ready = bool(plan and plan.entries and not plan.read.doubts and self._is_current())
        self.go.setEnabled(ready and (groups.current or not groups.edits))

    def _show_groups(self) -> None:
        groups = self.contents.groups
        self.contents.name_groups_tab()
        ungrouped = bool(groups.proposed and groups.proposed.ungrouped)
        self.options.show_groups(len(groups.groups), ungrouped)
        self._allow_import()

    def _lead_on(self) -> None:
        self._leading = not self._is_current()
        if self.preview and not self._leading and not self.contents.open_first_need(self.preview):
            self.go.setFocus()

    def _finish(self) -> None:
        """The last draft has been seen to."""
        self.contents.drafts_seen = True
        self._lead_on()

    def _counts(self, preview: OriginPreview) -> str:
        retiring = preview.plan.retire_missing
        counts = {
            self.tr("{0} to add"): preview.counts[Change.ADDED],
            self.tr("{0} to update"): preview.counts[Change.UPDATED],
            self.tr("{0} unchanged"): preview.counts[Change.UNCHANGED],
            self.tr("lessons to add or change: {0}"): len(preview.plan.lessons.taken),
            self.tr("{0} left out for want of an answer"): len(preview.drafts),
            self.tr("{0} skipped"): len(preview.unusable),
            self.tr("{0} to retire"): len(preview.missing) * retiring,
            self.tr("{0} kept, though not in the file"): len(preview.missing) * (not retiring),
        }
        return "  ·  ".join(text.format(words.figure(n)) for text, n in counts.items() if n)

    def _picture(self, name: str) -> bytes | None:
        if self.preview is None:
            return None
        plan = self.preview.plan
        own = plan.read.bank.images.get(name)
        return own or (self._tutor.image(plan.bank.id, name) if plan.bank else None)

    def _import(self) -> None:
        self.go.setFocus()  # a click does not, and a group's name is taken when its field is left
        if self.go.isEnabled():
            super()._import()

    def reject(self) -> None:
        """Escape is easily pressed after a long run of answers."""
        heading = self.tr("Close without importing?")
        detail = self.tr("The answers and names that you gave here will be lost.")
        worked = any(self.contents.drafts.keys.values()) or self.contents.groups.edits
        if not worked or confirm(self, heading, detail, self.tr("Discard them")):
            super().reject()

    def _apply(self, progress: Progress) -> int | None:
        assert self.preview
        groups = self.contents.groups
        if groups.proposed and groups.edits:
            return groups.proposed.apply(self._tutor, progress).bank_id
        return self._tutor.apply_import(self.preview.plan, progress).bank_id

    def done(self, result: int) -> None:
        self.contents.groups.stop()
        super().done(result)
