"""The list of problems, beside whatever is selected in it."""

from functools import cached_property

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSplitter, QStackedWidget, QWidget

from tutor_app.domain.problem import Problem
from tutor_app.gui.editor.bulk import BulkPane
from tutor_app.gui.editor.finder import Finder
from tutor_app.gui.editor.open_bank import OpenBank
from tutor_app.gui.editor.problem_pane import ProblemPane
from tutor_app.gui.support.smoothness import after_painting
from tutor_app.gui.widgets.basics import STRETCH, button, centred, column, holder, label, row
from tutor_app.gui.widgets.controls import Callout
from tutor_app.services.authoring.catalogue import Catalogue
from tutor_app.services.authoring.composing import blank_after, duplicate_of


class ProblemsTab(QSplitter):
    saved = Signal(int)  # the problem's number

    def __init__(self, bank: OpenBank) -> None:
        super().__init__(childrenCollapsible=False, handleWidth=14)
        self._bank = bank
        self._wanted: int | None = None
        self.done = Callout()  # what the last action did, where its effect may be out of sight
        self.finder = Finder()
        advice = label(self.tr("Choose a problem from the list, or write a new one."), "muted")
        advice.setAlignment(Qt.AlignmentFlag.AlignCenter)
        write = row(STRETCH, button(self.tr("Write a problem"), self.new, "primary"), STRETCH)
        self._nothing = holder(centred(column(STRETCH, advice, write, STRETCH, STRETCH), 480))
        self.stack = QStackedWidget()
        self.stack.addWidget(QWidget())  # while the bank is being read
        self.stack.addWidget(self._nothing)
        self.addWidget(self.finder)
        self.addWidget(holder(column(self.done, self.stack, spacing=6)))
        self.setStretchFactor(1, 1)
        self.setSizes([300, 1000])
        # Queued, so that no question about saving is put in the middle of a click.
        self.finder.list.picked.connect(self._picked, Qt.ConnectionType.QueuedConnection)
        self.finder.filtered.connect(self._filtered)
        self.finder.new.clicked.connect(self.new)
        self.saved.connect(self._saved)
        bank.reloaded.connect(self._reloaded)
        after_painting(self, self._prepare_pane)

    def _prepare_pane(self) -> None:
        """Building it and styling it are slow, so each has its own turn, after the list shows."""
        after_painting(self, self.pane.ensurePolished)

    @cached_property
    def pane(self) -> ProblemPane:
        pane = ProblemPane(self._bank)
        pane.duplicate.clicked.connect(self._duplicate)
        pane.retire.clicked.connect(self._retire)
        pane.saved.connect(self.saved)
        pane.abandoned.connect(self._filtered)
        self.stack.addWidget(pane)
        return pane

    @cached_property
    def bulk(self) -> BulkPane:
        bulk = BulkPane(self._bank, self.pane.form.context, self.done)
        self.stack.addWidget(bulk)
        return bulk

    def can_leave(self) -> bool:
        return self.pane.can_leave()

    def save(self) -> None:
        if self.stack.currentWidget() is self.pane:
            self.pane.save_button.click()

    def new(self) -> None:
        if self.can_leave():
            self._start(blank_after(self.pane.stored.problem if self.pane.stored else None))

    def show_skill(self, skill: str) -> None:
        self.finder.show_only(skill)
        self._filtered()

    def show_problem(self, number: int) -> None:
        """For a tab that has just been made: open this problem once the bank has been read."""
        self._wanted = number

    def _duplicate(self) -> None:
        if self.can_leave() and self.pane.stored:
            self._start(duplicate_of(self.pane.stored.problem))

    def _start(self, problem: Problem) -> None:
        self.done.hide()
        self.finder.select(())
        self.stack.setCurrentWidget(self.pane)
        self.pane.start_new(problem)

    def _retire(self) -> None:
        if not self.can_leave() or (stored := self.pane.stored) is None:
            return
        editor = self._bank.editor
        title = self.pane.retire.text()
        self._bank.change(title, lambda _: editor.retire([stored.number], not stored.retired))

    def _open_numbers(self) -> set[int]:
        if isinstance(self.stack.currentWidget(), BulkPane):
            return set(self.bulk.numbers)
        return {self.pane.stored.number} if self.pane.stored else set()

    def _picked(self) -> None:
        wanted = {stored.number for stored in self.finder.list.selected()}
        if wanted == self._open_numbers():
            return
        self.done.hide()
        if self.pane.unsaved:
            leaving = self.can_leave()
            self.finder.select(wanted if leaving else self._open_numbers())
            if not leaving:
                return
        self._show_selected()

    def _filtered(self) -> None:
        """A problem that is being written stays open, whether or not it is still listed."""
        self.finder.select(self._open_numbers())
        if not self.pane.unsaved:
            if not self.finder.list.selected() and self.finder.list.items:
                self.finder.list.select([0])
            self._show_selected()

    def _saved(self, number: int) -> None:
        self.finder.select({number})

    def _reloaded(self, catalogue: Catalogue) -> None:
        self.finder.show_catalogue(catalogue)
        if self._wanted is not None:
            self.finder.select({self._wanted})
            self._wanted = None
            self._show_selected()
            self.finder.list.show_current()
        if self.stack.currentWidget() is not self.pane:
            self._filtered()
            return
        self.finder.select(self._open_numbers())
        if self.pane.stored and (listed := catalogue.listed.get(self.pane.stored.number)):
            self.pane.follow_store(listed.stored)

    def _show_selected(self) -> None:
        chosen = self.finder.list.selected()
        if len(chosen) == 1:
            self.stack.setCurrentWidget(self.pane)
            if chosen[0] != self.pane.stored:
                self.pane.open(chosen[0])
            return
        self.pane.close_problem()
        self.stack.setCurrentWidget(self.bulk if chosen else self._nothing)
        if chosen:
            self.bulk.show_problems(chosen)
