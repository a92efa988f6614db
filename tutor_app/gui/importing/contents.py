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
from tutor_app.gui.importing.courses import CourseChoice
from tutor_app.gui.importing.doubt import TableQuestion
from tutor_app.gui.importing.drafts import DraftBrowser
from tutor_app.gui.importing.groups import GroupBrowser
from tutor_app.gui.importing.pasting import PasteBox
from tutor_app.gui.importing.reading import OriginPreview
from tutor_app.gui.widgets.basics import STRETCH, column, holder, label, panel, scrolling
from tutor_app.gui.widgets.controls import Callout, Tabs
from tutor_app.render.pictures import Pictures

_MOST_NOTICES = 2  # about the whole file; the rest are among the warnings
_LONGEST_NOTICE = 300


class Contents(QWidget):
    def __init__(self, start: PasteBox | CourseChoice | None) -> None:
        super().__init__()
        self._start = start
        self.drafts_seen = False
        self.entries, self.remarks, self.columns = EntryBrowser(), RemarkBrowser(), Columns()
        self.near, self.conflicts, self.missing = NearMatches(), Conflicts(), Missing()
        self.drafts, self.groups = DraftBrowser(), GroupBrowser()
        self.question = TableQuestion(lambda: self.open(self.columns))
        self.cause = label()
        self.nothing = scrolling(column(panel("card", column(self.cause)), STRETCH))
        self._blank = holder(column())
        pages = (
            *(self._blank, start, self.question, self.nothing, self.drafts, self.entries),
            *(self.groups, self.remarks, self.conflicts, self.near, self.missing, self.columns),
        )
        self.tabs = Tabs([("", page) for page in pages if page])
        self.about_file = Callout(self.tr("Change the columns"), partial(self.open, self.columns))
        self.keyless = Callout(self.tr("Give the answers"), partial(self.open, self.drafts))
        self.trouble = Callout(self.tr("Show why"), partial(self.open, self.remarks))
        self.likeness = Callout(self.tr("Compare"), partial(self.open, self.near))
        self.dispute = Callout(self.tr("Choose"), partial(self.open, self.conflicts))
        self._notices = self.about_file, self.keyless, self.trouble, self.dispute, self.likeness
        self.setLayout(column(*self._notices, self.tabs, (self.tabs.pages, 1), spacing=6))
        self.tabs.pages.currentChanged.connect(self._turned)
        self._in_doubt = self._unanswered = False

    def forget_matches(self) -> None:
        self.near.refused.clear()
        self.conflicts.file_wins.clear()
        self.missing.retire.setChecked(False)

    def open(self, page: QWidget | None) -> None:
        was_open = page is self.tabs.pages.currentWidget()
        if page:
            self.tabs.open(page)
        answerable = PasteBox | CourseChoice | TableQuestion | DraftBrowser
        focus = self.window().focusWidget()
        if isinstance(page, answerable) and not (was_open and focus and page.isAncestorOf(focus)):
            page.take_focus()

    def open_groups(self) -> None:
        self.open(self.groups)
        self.groups.tree.setFocus()

    def open_first_need(self, preview: OriginPreview) -> bool:
        """False if nothing more needs the teacher."""
        read = preview.plan.read
        page: QWidget | None = None
        if read.doubts:
            page = self.question if read.readings else self.columns
        elif preview.drafts and not (self.drafts_seen and preview.plan.entries):
            page = self.drafts
        elif preview.failure:
            page = self.columns if read.columns else self._start or self.nothing
        self.open(page or self.entries)
        return page is not None

    def show_nothing(self) -> None:
        for each in (*self._notices, *self.tabs.tabs.values()):
            each.hide()
        self._in_doubt = True
        if self._start:
            pasted = isinstance(self._start, PasteBox)
            self._offer(self._start, self.tr("Text") if pasted else self.tr("Courses"), True)

    def show_preview(self, preview: OriginPreview, pictures: Pictures) -> None:
        plan, read = preview.plan, preview.plan.read
        self._in_doubt = bool(read.doubts)
        if preview.found.origin.roles is None and read.readings is not self.question.readings:
            self.question.ask(preview.found)
        self.cause.setText(translated(preview.failure))
        self.drafts.show_drafts(preview.found.read.drafts, pictures)
        self.entries.updating = plan.bank is not None
        self.entries.show_items(plan.entries, pictures)
        remarks = [ImportRemark(note, True, None) for note in preview.unusable]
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
        current = self.tabs.pages.currentWidget()
        if current and current is not self._blank and self.tabs.tabs[current].isHidden():
            self.open_first_need(preview)

    def name_groups_tab(self) -> None:
        self._count(self.groups, self.tr("Groups"), len(self.groups.groups))
        if not self.groups.groups and self.tabs.pages.currentWidget() is self.groups:
            self.open(self.entries)

    def _offer(self, page: QWidget, name: str, offered: bool) -> None:
        self.tabs.tabs[page].setText(name)
        self.tabs.tabs[page].setVisible(offered)

    def _count(self, page: QWidget, name: str, count: int) -> None:
        """While a table is in doubt, what was guessed from it is not shown."""
        hidden = self._in_doubt and page is not self.columns
        self._offer(page, f"{name} ({words.figure(count)})", count > 0 and not hidden)

    def _name_tabs(self, preview: OriginPreview) -> None:
        remarks = self.tr("Skipped") if preview.unusable else self.tr("Warnings")
        if preview.unusable and preview.plan.warnings:
            remarks = self.tr("Skipped and warnings")
        failed = bool(preview.failure) and not (preview.drafts or self._in_doubt or self._start)
        self._offer(self.nothing, self.tr("Nothing to import"), failed)
        self._offer(self.question, self.tr("How to read it"), bool(self.question.readings))
        for page, name, count in (
            (self.drafts, self.tr("Your answers"), len(self.drafts.list.items)),
            (self.entries, self.tr("Problems"), len(preview.plan.entries)),
            (self.groups, self.tr("Groups"), len(self.groups.groups)),
            (self.remarks, remarks, len(self.remarks.list.items)),
            (self.conflicts, self.tr("Conflicts"), len(preview.conflicts)),
            (self.near, self.tr("Near matches"), len(self.near.list.items)),
            (self.missing, self.tr("Not in the file"), len(preview.missing)),
            (self.columns, self.tr("Columns"), len(preview.plan.read.columns)),
        ):
            self._count(page, name, count)

    def _give_notices(self, preview: OriginPreview) -> None:
        read = preview.plan.read
        if read.doubts:
            for notice in self._notices:
                notice.say("")
            if not read.readings:
                self.about_file.say(translated(read.doubts[0].reason)[:_LONGEST_NOTICE])
                self.about_file.action.show()
            return
        notes = (
            preview.about_the_file[:_MOST_NOTICES] if preview.plan.entries or preview.drafts else []
        )
        lines = (
            translated(n.reason if read.columns else joined(": ", (n.where, n.reason)))
            for n in notes
        )
        self.about_file.say("\n".join(line[:_LONGEST_NOTICE] for line in lines))
        self.about_file.action.setVisible(bool(read.columns))
        keyless = self.tr("Every question now has an answer.") * bool(self.drafts.list.items)
        if preview.drafts:
            keyless = self.tr(
                "Questions with no answer: {0}. They are left out unless you give one."
            )
        count = words.figure(len(preview.drafts))
        self.keyless.say(keyless.format(count), "notice" if preview.drafts else "right")
        self._unanswered = bool(preview.drafts)
        self._turned()
        troubles = {
            self.tr("{0} cannot be used, and will be skipped."): len(preview.unusable),
            self.tr("{0} will be held back, because a picture is missing."): preview.held_back,
        }
        trouble = " ".join(t.format(words.problems(n)) for t, n in troubles.items() if n)
        if preview.failure and not preview.drafts:
            cause = next((note.reason for note in preview.unusable), None)
            trouble = self.tr("Nothing can be imported. {0}").format(
                translated(cause) if cause else self.tr("No question was found.")
            )
        told = self.tabs.tabs[self.nothing].isVisibleTo(self) and not read.columns
        self.trouble.say("" if told else trouble[:_LONGEST_NOTICE])
        self.trouble.action.setVisible(bool(self.remarks.list.items))
        dispute = self.tr("Changed both in Tutor and in the file: {0}.")
        self.dispute.say(dispute.format(len(preview.conflicts)) if preview.conflicts else "")
        likeness = self.tr("{0} will be taken as corrected, from a near match in the bank.")
        near = len(preview.near)
        self.likeness.say(likeness.format(words.problems(near)) if near else "", "accent")

    def _turned(self) -> None:
        elsewhere = self.tabs.pages.currentWidget() is not self.drafts
        self.keyless.action.setVisible(self._unanswered and elsewhere)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter while trying a problem must not go on to press the dialog's Import button."""
        event.setAccepted(event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter))
