"""The markbook: what each learner has done of each piece of work, and the ways to set more."""

import math
from collections.abc import Callable
from datetime import date
from typing import Any

from tutor_app.domain.errors import TutorError
from tutor_app.domain.phrases import translated
from tutor_app.domain.progress import Progress
from tutor_app.domain.table import Table
from tutor_app.gui.home.wording import due_in_words
from tutor_app.gui.teacher.assignments.dialog import AssignDialog, DatesDialog
from tutor_app.gui.teacher.following import FollowingTab
from tutor_app.gui.teacher.marks_grid import CellWords, MarksGrid
from tutor_app.gui.teacher.testing.dialog import SetTestDialog
from tutor_app.gui.widgets.basics import STRETCH, button, column, label, panel, row, shortened
from tutor_app.gui.widgets.controls import compact
from tutor_app.gui.widgets.focus import pass_focus
from tutor_app.gui.widgets.keys import Keys
from tutor_app.gui.widgets.messages import confirm, show_error
from tutor_app.render.dates import day_in_words
from tutor_app.services.assignments import Assignment, Assignments
from tutor_app.services.classroom.view import ClassView
from tutor_app.services.markbook.book import Markbook, MarkbookColumn, MarkbookEntry, markbook
from tutor_app.services.mastery.tasks import WorkStatus
from tutor_app.services.tutor import Tutor

_TONES = {
    WorkStatus.FINISHED: "right",
    WorkStatus.FINISHED_LATE: "notice",
    WorkStatus.STARTED: "accent",
}


class MarkbookTab(FollowingTab):
    needs_learners = False

    def __init__(self, tutor: Tutor) -> None:
        super().__init__(tutor)
        self._assignments = Assignments(tutor)
        self.columns: dict[int, MarkbookColumn] = {}
        self._wanted: int | None = None  # the work to go to, once it is listed
        self.new = button(self.tr("Set work…"), self._set_work, "primary")
        self.new_test = button(self.tr("Set a test…"), self._set_test)
        self.grid = MarksGrid(self.tr("Markbook"), self._describe, [196], 42)
        self.heading, self.about = label(role="strong"), label(role="small")
        self.result = compact(button(self.tr("Open the test"), self._open_test, "primary"))
        self.pin, self.close_work = compact(button("", self._pin)), compact(button("", self._close))
        self.dates = compact(button(self.tr("Dates…"), self._change_dates))
        self.remove = compact(button(self.tr("Remove"), self._remove, "quiet"))
        actions = row(self.result, self.pin, self.dates, self.close_work, STRETCH, self.remove)
        self._detail = panel("card", column(self.heading, self.about, actions, spacing=4), 12)
        self.lay_out(
            self.tr("Markbook"), (self.grid, 1), self._detail, beside=[self.new_test, self.new]
        )
        pass_focus(self, self.grid)
        self.grid.moved.connect(self._show_chosen)
        self.grid.activated.connect(self._open_cell)

    @property
    def chosen(self) -> MarkbookColumn | None:
        """With no learners there is no cell, and it is the latest."""
        return self.columns.get(self.grid.column or next(iter(self.columns), 0))

    def gather(self, view: ClassView, progress: Progress) -> Markbook:
        return markbook(self.tutor, self.class_id, None, progress, 0 if view.behind else math.inf)

    def show_view(self, view: ClassView) -> None:
        book: Markbook = self.gathered
        self.columns = {each.assignment.id: each for each in reversed(book.columns)}
        self.grid.fill(book.learners, {key: self._head(c) for key, c in self.columns.items()})
        if self._wanted in self.columns:
            self.grid.go_to(self.grid.learner, self._wanted)
            self._wanted = None
        self._show_chosen()
        if not self.columns:
            self.say(
                self.tr("No work is set"),
                self.tr("Until some is, learners may study the whole bank."),
                button(self.new.text(), self._set_work, "primary"),
                button(self.new_test.text(), self._set_test),
                sign="bank",
            )

    def tabulate(self, view: ClassView) -> Table:
        return self.gathered.table()

    def keys(self) -> Keys:
        return [("← ↑ ↓ →", self.tr("choose a cell")), (self.tr("Enter"), self.tr("open"))]

    @property
    def _today(self) -> date:
        return date.fromtimestamp(self.tutor.clock())

    def _head(self, each: MarkbookColumn) -> CellWords:
        work, title = each.assignment, translated(each.title)
        if work.starts and work.starts > self._today and work.closed is None:
            return CellWords(title, self._starts(work))
        if work.is_test and work.released is None:
            return CellWords(title, self.tr("Test, not released"), "notice")
        if work.closed is not None:
            return CellWords(
                title, self.tr("Test, released") if work.is_test else self.tr("Closed")
            )
        if work.pinned:
            return CellWords(title, self.tr("Do this now"), "accent")
        return CellWords(title, due_in_words(work.due, self._today))

    def _starts(self, work: Assignment) -> str:
        starts = date.fromtimestamp(work.opens)
        words = self.tr("Starts {0}") if starts > self._today else self.tr("Started {0}")
        return words.format(day_in_words(starts, self._today))

    def _describe(self, learner: int, work: int) -> CellWords:
        if (entry := self.columns[work].entries.get(learner)) is None:
            waiting = self.view is not None and self.view.behind
            return CellWords("…") if waiting else CellWords("–", spoken=self.tr("Not set for them"))
        status, tone = translated(entry.status.value), _TONES.get(entry.status, "")
        if entry.finished:
            status = f"{status}, {day_in_words(entry.finished, self._today)}"
        elif entry.status is WorkStatus.CLOSED and entry.task.assignment.is_test:
            status = self.tr("No marks")  # they were away, or their paper is yet to be typed in
        elif entry.late:
            words = (
                self.tr("{0}, overdue") if entry.task.overdue else self.tr("{0}, not done in time")
            )
            status, tone = words.format(status), "wrong"
        return CellWords(status, self._effort(entry), tone)

    def _effort(self, entry: MarkbookEntry) -> str:
        work = entry.task.assignment
        if work.is_test and not entry.finished:
            answered = self.tr("{0} of {1} answered").format(entry.tried, work.questions)
            return answered if entry.status is WorkStatus.STARTED else ""
        if not (total := work.questions or entry.tried):
            others = (
                self.tr("Other problems done: {0}").format(entry.others) if entry.others else ""
            )
            return self.tr("Already mastered") if entry.finished else others
        words = self.tr("{0} of {1} right").format(entry.right, total)
        minutes = self.tr("{0} min").format(round(entry.minutes) or "<1")
        return f"{words}  ·  {minutes}" if entry.minutes else words

    def _show_chosen(self) -> None:
        self._detail.setVisible(self.chosen is not None)
        if (each := self.chosen) is None:
            return
        work, finished = each.assignment, each.finished
        title = shortened(translated(each.title), 70)
        self.heading.setText(
            self.tr("{0}: {1} of {2} finished").format(title, finished, len(each.entries))
        )
        names = shortened(", ".join(work.names), 80) if work.title else ""
        when = self._starts(work), due_in_words(work.due, self._today) if work.due else ""
        about = translated(each.audience), each.bank, names, *when
        self.about.setText("  ·  ".join(filter(None, about)))
        self.result.setVisible(work.is_test)
        self.pin.setText(self.tr("Unpin") if work.pinned else self.tr("Pin as “do this now”"))
        self.pin.setEnabled(work.closed is None)
        self.close_work.setText(self.tr("Close") if work.closed is None else self.tr("Reopen"))
        self.close_work.setEnabled(work.released is None)

    def _open_cell(self) -> None:
        if (each := self.chosen) and each.assignment.is_test:
            self._open_test()
        elif each and (learner := self.grid.learner):
            skill = next(iter(each.assignment.names), "")
            self.open_learner(learner, skill, each.assignment.bank)

    def _open_test(self) -> None:
        if self.chosen:
            self.test_wanted.emit(self.chosen.assignment.id)

    def _likely_bank(self) -> int:
        """That of the latest work, unless the teacher has just taken up another."""
        in_use = [each.assignment.bank for each in self.columns.values()]
        return (
            in_use[0]
            if self.bank in in_use and in_use[0] in self.tutor.shown_banks()
            else self.bank
        )

    def _set_work(self) -> None:
        dialog = AssignDialog(self, self.tutor, self._likely_bank(), self.class_id)
        if dialog.ask():
            self._wanted = dialog.assigned
            self.refresh()

    def _set_test(self) -> None:
        dialog = SetTestDialog(self, self.tutor, self._likely_bank(), self.class_id)
        if dialog.ask():
            self._wanted = dialog.assigned
            self.test_wanted.emit(dialog.assigned)

    def _change(self, change: Callable[..., None], *values: Any) -> None:
        try:
            self.commit(change, *values)
        except TutorError as error:
            show_error(self, error)
        self.refresh()

    def _pin(self) -> None:
        if each := self.chosen:
            self._change(self._assignments.pin, each.assignment.id, not each.assignment.pinned)

    def _close(self) -> None:
        if (each := self.chosen) is None:
            return
        work = each.assignment
        sitting = work.is_test and any(
            e.status is WorkStatus.STARTED for e in each.entries.values()
        )
        detail = self.tr("The papers of those who are still working are handed in as they are.")
        if work.closed is not None:
            self._change(self._assignments.reopen, work.id)
        elif not sitting or confirm(self, self.tr("Close the test?"), detail, self.tr("Close")):
            self._change(self._assignments.close, work.id)

    def _change_dates(self) -> None:
        if self.chosen and DatesDialog(self, self.tutor, self.chosen.assignment).ask():
            self.refresh()

    def _remove(self) -> None:
        if (each := self.chosen) and confirm(
            self,
            self.tr("Remove “{0}”?").format(translated(each.title)),
            self.tr(
                "It leaves the markbook of everyone for whom it was set: {0}. Their answers are "
                "kept. To keep its marks too, close it instead."
            ).format(translated(each.audience)),
            self.tr("Remove"),
        ):
            self._change(self._assignments.remove, each.assignment.id)
