"""Slow work in a thread, with progress and cancel. Signals arrive in the window's thread."""

import threading
from collections.abc import Callable, Container
from concurrent.futures import Future, wait
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QCoreApplication, QEventLoop, QObject, QTimer, Signal
from PySide6.QtWidgets import QInputDialog, QProgressBar, QWidget

from tutor_app.domain.errors import TutorError
from tutor_app.domain.phrases import translated
from tutor_app.domain.progress import Cancelled, Progress
from tutor_app.gui.widgets.basics import STRETCH, label
from tutor_app.gui.widgets.dialog import Dialog
from tutor_app.gui.widgets.messages import show_error
from tutor_app.services.tutor import Tutor
from tutor_app.services.writer import give_way

Result = TypeVar("Result")
Work = Callable[[Progress], Any]
_POLL_MS = 15
_DIALOG_DELAY_MS = 250
_MOMENT_SECONDS = 0.03


class Job(QObject):
    """One piece of work at a time. It has `succeeded`, `failed` or been cancelled when `finished`.

    The thread never touches Qt: a timer looks at it. So deleting the job's parent is safe at any
    time, and cancels the work.
    """

    progressed = Signal(float, str)
    succeeded = Signal(object)
    failed = Signal(object)
    finished = Signal()

    def __init__(self, parent: QObject, work: Work | None = None, **slots: Any) -> None:
        """`slots` are by the signals' names."""
        super().__init__(parent, **slots)
        self._wanted = wanted = set[_Worker]()
        self.destroyed.connect(lambda: wanted.clear())
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._look)
        if work:
            self.start(work)

    @property
    def running(self) -> bool:
        return self._timer.isActive()

    def start(self, work: Work) -> None:
        """In place of any that is still running."""
        self.cancel()
        self.worker = _Worker(work, self._wanted)
        self._reported = self.worker.latest
        self._wanted.add(self.worker)
        self._timer.start()
        self.worker.start()

    def cancel(self) -> None:
        """The work stops when it next reports progress; if it ends first, it has succeeded."""
        self._wanted.clear()

    def discard(self) -> None:
        """Cancel it, and hear no more of it."""
        self.cancel()
        self._timer.stop()

    def _look(self) -> None:
        worker = self.worker
        if worker.is_alive():
            if worker.latest != self._reported:
                self._reported = worker.latest
                self.progressed.emit(*self._reported)
            return
        self._timer.stop()
        if worker.error is None:
            self.succeeded.emit(worker.result)
        elif not isinstance(worker.error, Cancelled):
            self.failed.emit(worker.error)
        self.finished.emit()


class _Worker(threading.Thread):
    def __init__(self, work: Work, wanted: Container["_Worker"]) -> None:
        super().__init__(daemon=True)
        self._work, self._wanted = work, wanted
        self.latest = (0.0, "")
        self.result: Any = None
        self.error: Exception | None = None

    def run(self) -> None:
        try:
            self.result = self._work(self._report)
        except Exception as error:
            self.error = error

    def _report(self, share: float, stage: str) -> None:
        give_way()
        if self not in self._wanted:
            raise Cancelled
        self.latest = (share, stage)


class _ProgressDialog(Dialog):
    def __init__(self, parent: QWidget, title: str, work: Work) -> None:
        super().__init__(parent)
        self.setMinimumWidth(440)
        self._stage, self._bar = label(role="muted"), QProgressBar()
        self.arrange(label(title, "heading"), self._bar, self._stage, self.footer(STRETCH))
        self.job = Job(self, work, progressed=self._advance, finished=self.accept)

    def _advance(self, share: float, stage: str) -> None:
        self._bar.setValue(round(100 * share))
        self._stage.setText(translated(stage))

    def reject(self) -> None:
        self.cancel.setEnabled(False)
        self.job.cancel()


def commit(parent: QWidget, tutor: Tutor, change: Callable[..., Result], *values: Any) -> Result:
    """Make a brief change to the file. The window's own thread never waits for a turn to write."""
    return outcome_of(parent, tutor.writer.change(partial(change, *values)))


def commit_name(
    parent: QWidget, tutor: Tutor, question: str, change: Callable[[str], Result], old: str = ""
) -> Result | None:
    """Ask for a name, and give it to `change`. None if the user cancels, or is told why not."""
    name, given = QInputDialog.getText(parent, "Tutor", question, text=old)
    try:
        return commit(parent, tutor, change, name) if given else None
    except TutorError as error:
        show_error(parent, error)
        return None


def outcome_of(parent: QWidget, change: Future[Result]) -> Result:
    """Wait for the writer. If it is slow, the window goes on drawing, and then says so."""
    if not wait([change], _MOMENT_SECONDS).done:
        saving = QCoreApplication.translate("messages", "Saving")
        run_with_progress(parent, saving, lambda _: wait([change]))
    return change.result()


def run_with_progress(
    parent: QWidget, title: str, work: Callable[[Progress], Result]
) -> Result | None:
    """Wait for the work, behind a dialog if it is slow. None if it was cancelled or failed.

    A failure has been explained to the user by the time this returns.
    """
    dialog = _ProgressDialog(parent, title, work)
    worker = dialog.job.worker
    quietly = QEventLoop(dialog)
    dialog.job.finished.connect(quietly.quit)
    QTimer.singleShot(_DIALOG_DELAY_MS, quietly, quietly.quit)
    quietly.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
    if dialog.job.running:
        dialog.exec()
    dialog.deleteLater()
    if worker.error and not isinstance(worker.error, Cancelled):
        show_error(parent, worker.error)
    return worker.result
