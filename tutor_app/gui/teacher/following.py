"""A tab that shows a class in all its banks, renewed in the background as the file changes."""

import math
import time
from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QApplication

from tutor_app.domain.errors import TutorError
from tutor_app.domain.progress import Progress
from tutor_app.domain.table import Table
from tutor_app.gui.support.jobs import Job, run_with_progress
from tutor_app.gui.teacher.tab import Tab
from tutor_app.gui.widgets.basics import Part, button, label
from tutor_app.gui.widgets.messages import explain
from tutor_app.services.classroom.all_banks import view_of_all_banks
from tutor_app.services.classroom.view import ClassView, pulse
from tutor_app.services.tutor import Tutor

_LOOK_EVERY_MS = 500
# How long a job may spend catching up with the log before the tab shows what there is.
_AT_FIRST_SECONDS, _LATER_SECONDS = 0.06, 1.5
_REST = 3  # times as long as the last renewal took, which leaves the processor to the learners


class FollowingTab(Tab):
    shown = Signal()
    needs_learners = True

    def __init__(self, tutor: Tutor) -> None:
        super().__init__(tutor)
        self.view: ClassView | None = None
        self.class_id: int | None = None
        self.bank = 0  # the one that is shown while the class has none
        self.gathered: Any = None
        self._job = Job(self, succeeded=self._adopt, failed=self._failed)
        self._pulse: object = None
        self._began = self._rest_until = 0.0
        self._exporting = False
        self.behind = label(role="small", wrap=False)
        self._timer = QTimer(self, interval=_LOOK_EVERY_MS)
        self._timer.timeout.connect(self._look)

    def lay_out(self, title: str, *parts: Part, beside: Sequence[Part] = ()) -> None:
        super().lay_out(title, *parts, beside=[*beside, self.behind])

    def gather(self, view: ClassView, progress: Progress) -> Any:
        """In the worker's thread: whatever else it shows, which then is `gathered`."""

    def show_view(self, view: ClassView) -> None:
        """Called again and again, so it must keep the selection and the scroll position."""
        raise NotImplementedError

    def tabulate(self, view: ClassView) -> Table:
        raise NotImplementedError

    def table(self) -> Table | None:
        """Never from a view that is behind the log."""
        if self.view is None or self.view.behind:
            self._job.discard()
            self._exporting = True
            read = run_with_progress(self, self.tr("Bringing up to date"), self._read)
            self._exporting = False
            if read is None:
                return None
            self._adopt(read)
            return self.tabulate(read[0])
        return self.tabulate(self.view)

    def show_for(self, bank_id: int, class_id: int | None) -> None:
        if (bank_id, class_id) != (self.bank, self.class_id):
            self.bank, self.class_id, self.view = bank_id, class_id, None
            self.show_blank()
        self.refresh()

    def refresh(self) -> None:
        self._renew(_AT_FIRST_SECONDS)

    def open_learner(self, learner: int, skill: str = "", bank: int = 0) -> None:
        """Without a bank, in the one in which they answered last."""
        from tutor_app.gui.teacher.learner_dialog import LearnerDialog

        if self.view and not QApplication.activeModalWidget():  # a double click opens just one
            ids = [row.id for row in self.view.learners]
            if learner not in ids:  # they joined a moment ago
                return
            at = ids.index(learner)
            part = max(
                self.view.by_bank, key=lambda v: (v.bank_id == bank, v.learners[at].last_time)
            )
            dialog = LearnerDialog(self, self.tutor, part.bank_id, learner, skill)
            self.shown.connect(dialog.reload)
            dialog.open()

    def showEvent(self, event: QShowEvent) -> None:
        self._timer.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()

    def _look(self) -> None:
        if not self._job.running and not self._exporting and time.monotonic() >= self._rest_until:
            try:
                changed = pulse(self.tutor) != self._pulse
            except TutorError:  # the file is being closed, or is out of reach for a moment
                return
            if changed or (self.view and self.view.behind):
                self._renew(_LATER_SECONDS)

    def _renew(self, within: float) -> None:
        self._pulse, self._began = pulse(self.tutor), time.monotonic()
        self._job.start(partial(self._read, within=within))

    def _read(self, progress: Progress, within: float = math.inf) -> tuple[ClassView, Any]:
        view = view_of_all_banks(self.tutor, self.class_id, self.bank, progress, within)
        return view, self.gather(view, progress)

    def _failed(self, error: Exception) -> None:
        self.view = None
        self.say(self.tr("The class could not be shown"), explain(error))

    def _adopt(self, read: tuple[ClassView, Any]) -> None:
        now, (view, self.gathered) = time.monotonic(), read
        self.view, self._rest_until = view, now + _REST * min(now - self._began, _LATER_SECONDS)
        words = self.tr("Bringing up to date: {0} of {1} learners to go")
        self.behind.setText(words.format(view.behind, len(view.learners)) if view.behind else "")
        if self.needs_learners and not view.learners:
            self.say(
                self.tr("Nobody here yet"),
                self.tr("Type or paste your pupils’ names, or import the school’s list."),
                button(
                    self.tr("Set up the class"), partial(self.tab_wanted.emit, "roster"), "primary"
                ),
            )
        elif not view.skills:
            self.say(self.tr("This bank has no problems"), self.tr("Add some, or choose another."))
        else:
            self.show_content()
            self.show_view(view)
        self.arrived()
        self.shown.emit()
        if view.behind and self.isVisible():
            self._renew(_LATER_SECONDS)
