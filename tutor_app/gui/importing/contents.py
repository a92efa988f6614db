"""What a file holds, in tabs that appear only when they have something to show."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from tutor_app.domain.phrases import joined, translated
from tutor_app.gui.editor import words
from tutor_app.gui.importing.browsers import (
    Conflicts,
    EntryBrowser,
    ImportRemark,
    Missing,
    NearMatches,
    RemarkBrowser,
)
from tutor_app.gui.importing.columns import Columns
from tutor_app.gui.widgets.basics import column
from tutor_app.gui.widgets.controls import Callout, Tabs
from tutor_app.render.pictures import Pictures
from tutor_app.services.importing.preview import Preview

_MOST_NOTICES = 2  # about the whole file; the rest are among the warnings
_LONGEST_NOTICE = 300


class Contents(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.entries, self.remarks, self.columns = EntryBrowser(), RemarkBrowser(), Columns()
        self.near, self.conflicts, self.missing = NearMatches(), Conflicts(), Missing()
        pages = (self.entries, self.remarks, self.conflicts, self.near, self.missing, self.columns)
        self.tabs = Tabs([("", page) for page in pages])
        self.about_file = Callout(
            self.tr("Change the columns"), partial(self.tabs.open, self.columns)
        )
        self.trouble = Callout(self.tr("Show why"), partial(self.tabs.open, self.remarks))
        self.likeness = Callout(self.tr("Compare"), partial(self.tabs.open, self.near))
        self.dispute = Callout(self.tr("Choose"), partial(self.tabs.open, self.conflicts))
        notices = self.about_file, self.trouble, self.dispute, self.likeness
        self.setLayout(column(*notices, self.tabs, self.tabs.pages, spacing=6))
        self._first = True

    def forget_matches(self) -> None:
        self.near.refused.clear()
        self.conflicts.file_wins.clear()
        self.missing.retire.setChecked(False)

    def show_preview(self, preview: Preview, pictures: Pictures) -> None:
        plan, read = preview.plan, preview.plan.read
        self.entries.updating = plan.bank is not None
        self.entries.show_items(plan.entries, pictures)
        remarks = [ImportRemark(note, True, None) for note in read.skipped]
        remarks += [
            ImportRemark(note, False, preview.at_place.get(note.where)) for note in plan.warnings
        ]
        self.remarks.show_items(remarks, pictures)
        # A refused match is no longer in the plan, but stays listed so that it can be taken back.
        self.near.show_items(self.near.list.items if self.near.refused else preview.near, pictures)
        self.conflicts.show_items(preview.conflicts, pictures)
        self.missing.show_items(preview.missing, pictures)
        self.columns.show_columns(read.columns)
        self._name_tabs(preview)
        self._give_notices(preview)
        if self._first and not plan.entries:
            self.tabs.open(self.columns if read.columns else self.remarks)
        self._first = False

    def _name_tabs(self, preview: Preview) -> None:
        read = preview.plan.read
        remarks = self.tr("Skipped") if read.skipped else self.tr("Warnings")
        if read.skipped and preview.plan.warnings:
            remarks = self.tr("Skipped and warnings")
        for page, name, count in (
            (self.entries, self.tr("Problems"), len(preview.plan.entries)),
            (self.remarks, remarks, len(self.remarks.list.items)),
            (self.conflicts, self.tr("Conflicts"), len(preview.conflicts)),
            (self.near, self.tr("Near matches"), len(self.near.list.items)),
            (self.missing, self.tr("Not in the file"), len(preview.missing)),
            (self.columns, self.tr("Columns"), len(read.columns)),
        ):
            tab = self.tabs.tabs[page]
            tab.setText(f"{name} ({words.figure(count)})")
            tab.setVisible(count > 0 or page is self.entries)
            if not count and page is self.tabs.pages.currentWidget():
                self.tabs.open(self.entries)

    def _give_notices(self, preview: Preview) -> None:
        read = preview.plan.read
        notes = preview.about_the_file[:_MOST_NOTICES]
        lines = (
            translated(n.reason if read.columns else joined(": ", (n.where, n.reason)))
            for n in notes
        )
        self.about_file.say("\n".join(line[:_LONGEST_NOTICE] for line in lines))
        self.about_file.action.setVisible(bool(read.columns))
        troubles = {
            self.tr("{0} cannot be used, and will be skipped."): len(read.skipped),
            self.tr("{0} will be held back, because a picture is missing."): preview.held_back,
        }
        trouble = " ".join(t.format(words.problems(n)) for t, n in troubles.items() if n)
        if read.skipped and not preview.plan.entries:
            trouble = self.tr("Nothing can be imported. {0}").format(
                translated(read.skipped[0].reason)
            )
        self.trouble.say(trouble[:_LONGEST_NOTICE])
        dispute = self.tr("Changed both in Tutor and in the file: {0}.")
        self.dispute.say(dispute.format(len(preview.conflicts)) if preview.conflicts else "")
        likeness = self.tr("{0} will be taken as corrected, from a near match in the bank.")
        near = len(preview.near)
        self.likeness.say(likeness.format(words.problems(near)) if near else "", "accent")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter while trying a problem must not go on to press the dialog's Import button."""
        event.setAccepted(event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter))
