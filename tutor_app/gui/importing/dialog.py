"""The preview of a file of questions. Nothing is written until it is accepted."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from tutor_app.domain.progress import Progress, part_of
from tutor_app.formats.banks.result import ReadBank
from tutor_app.gui.editor import words
from tutor_app.gui.importing.contents import Contents
from tutor_app.gui.importing.options import ImportOptions
from tutor_app.gui.importing.previewing import ImportPreviewDialog
from tutor_app.gui.support.jobs import run_with_progress
from tutor_app.gui.widgets.basics import column
from tutor_app.services.importing.banks import read_file
from tutor_app.services.importing.plan import Change, ImportChoices
from tutor_app.services.importing.preview import Preview
from tutor_app.services.tutor import Tutor


def import_bank(parent: QWidget, tutor: Tutor, path: Path) -> int | None:
    """Show the preview. Gives the bank's id, or None if nothing was imported."""
    path = Path(path)
    title = QCoreApplication.translate("import", "Reading {0}").format(path.name)
    preview = run_with_progress(parent, title, partial(preview_file, tutor, path))
    if preview is None:
        return None
    dialog = ImportDialog(parent, tutor, path, preview)
    return dialog.bank_id if dialog.ask() else None


def preview_file(
    tutor: Tutor,
    path: Path,
    progress: Progress,
    read: ReadBank | None = None,
    roles: list[str] | None = None,
    choices: ImportChoices | None = None,
) -> Preview:
    """The file is read only if `read` is not given."""
    read = read or read_file(path, roles, part_of(progress, 0.0, 0.8))
    progress(0.8, QCoreApplication.translate("import", "Comparing with your banks"))
    preview = Preview(tutor.plan_import(read, choices))
    progress(1.0, "")
    return preview


class ImportDialog(ImportPreviewDialog):
    def __init__(self, parent: QWidget | None, tutor: Tutor, path: Path, preview: Preview) -> None:
        super().__init__(parent, tutor, path)
        self.preview = preview
        self._roles: list[str] | None = None  # set while the file must be read again
        self.setWindowTitle(self.tr("Import questions"))
        self.options = ImportOptions([bank.name for bank in tutor.banks()])
        self.contents = Contents()
        self.options.retargeted.connect(self.contents.forget_matches)
        self.options.changed.connect(self._outdated)
        self.contents.near.changed.connect(self._outdated)
        self.contents.conflicts.changed.connect(self._outdated)
        self.contents.missing.retire.clicked.connect(self._outdated)
        self.contents.columns.changed.connect(self._remap)
        self._frame(column(self.options), column(self.contents))
        self._show(preview)
        self.go.setFocus()

    def _remap(self) -> None:
        self._roles = self.contents.columns.roles()
        self.contents.forget_matches()
        self._outdated()

    def _plan(self) -> None:
        choices = replace(
            self.options.choices,
            refused_matches=frozenset(self.contents.near.refused),
            retire_missing=self.contents.missing.retire.isChecked(),
            file_wins=frozenset(self.contents.conflicts.file_wins),
        )
        read = self.preview.plan.read if self._roles is None else None
        work = partial(
            preview_file, self._tutor, self._path, read=read, roles=self._roles, choices=choices
        )
        self._job.start(work)

    def _show(self, preview: Preview) -> None:
        self.preview, self._roles, plan = preview, None, preview.plan
        self._settle(plan.read.format)
        self.options.show_preview(preview)
        self.contents.show_preview(preview, self._picture)
        self.summary.setText(self._counts(preview))
        fresh = self.tr("Import {0}").format(words.problems(len(plan.entries)))
        self.go.setText(self.tr("Update the bank") if plan.bank else fresh)
        self.go.setEnabled(bool(plan.entries))

    def _counts(self, preview: Preview) -> str:
        retiring = preview.plan.retire_missing
        counts = {
            self.tr("{0} to add"): preview.counts[Change.ADDED],
            self.tr("{0} to update"): preview.counts[Change.UPDATED],
            self.tr("{0} unchanged"): preview.counts[Change.UNCHANGED],
            self.tr("lessons to add or change: {0}"): len(preview.plan.lessons.taken),
            self.tr("{0} skipped"): len(preview.plan.read.skipped),
            self.tr("{0} to retire"): len(preview.missing) * retiring,
            self.tr("{0} kept, though not in the file"): len(preview.missing) * (not retiring),
        }
        return "  ·  ".join(text.format(words.figure(n)) for text, n in counts.items() if n)

    def _picture(self, name: str) -> bytes | None:
        plan = self.preview.plan
        own = plan.read.bank.images.get(name)
        return own or (self._tutor.image(plan.bank.id, name) if plan.bank else None)

    def _apply(self, progress: Progress) -> int | None:
        return self._tutor.apply_import(self.preview.plan, progress).bank_id
