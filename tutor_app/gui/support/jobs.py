"""Slow work in a thread, with progress and cancel. Signals arrive in the window's thread."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QCoreApplication, QEventLoop, QObject, QTimer, Signal
from PySide6.QtWidgets import QDialog, QProgressBar, QWidget

from tutor_app.domain.phrases import translated
from tutor_app.domain.progress import Cancelled, Progress
from tutor_app.gui.widgets.basics import STRETCH, button, column, label, row
from tutor_app.gui.widgets.messages import show_error
from tutor_app.services.tutor import Tutor
from tutor_app.services.writer import give_way

Result = TypeVar("Result")
_POLL_MS = 15
_DIALOG_DELAY_MS = 250
_MOMENT_SECONDS = 0.03


class Job(QObject):
    """Starts at once. Ends with one of `succeeded`, `failed` and `cancelled`, then `finished`.

    The thread never touches Qt: a timer looks at it. So deleting the job's parent is safe at any
    time, and cancels the work.
    """

    progressed = Signal(float, str)
    succeeded = Signal(object)
    failed = Signal(object)
    cancelled = Signal()
    finished = Signal()

    def __init__(self, parent: QObject, work: Callable[[Progress], Any]) -> None:
        super().__init__(parent)
        self._worker = worker = _Worker(work)
        self._reported = worker.latest
        self.destroyed.connect(lambda: worker.stop.set())
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._look)
        self._timer.start()
        worker.start()

    @property
    def running(self) -> bool:
        return self._timer.isActive()

    def cancel(self) -> None:
        """The work stops when it next reports progress; if it ends first, it has succeeded."""
        self._worker.stop.set()

    def discard(self) -> None:
        """Cancel it, and hear no more of it."""
        self.blockSignals(True)
        self.cancel()
        self.deleteLater()

    def _look(self) -> None:
        worker = self._worker
        if worker.is_alive():
            if worker.latest != self._reported:
                self._reported = worker.latest
                self.progressed.emit(*self._reported)
            return
        self._timer.stop()
        if worker.error is None:
            self.succeeded.emit(worker.result)
        elif isinstance(worker.error, Cancelled):
            self.cancelled.emit()
        else:
            self.failed.emit(worker.error)
        self.finished.emit()


class _Worker(threading.Thread):
    def __init__(self, work: Callable[[Progress], Any]) -> None:
        super().__init__(daemon=True)
        self._work = work
        self.stop = threading.Event()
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
        if self.stop.is_set():
            raise Cancelled
        self.latest = (share, stage)


class _ProgressDialog(QDialog):
    def __init__(self, parent: QWidget, title: str, work: Callable[[Progress], Any]) -> None:
        super().__init__(parent, modal=True)
        self.setWindowTitle("Tutor")
        self.setMinimumWidth(440)
        self._stage, self._bar = label(role="muted"), QProgressBar()
        self._cancel = button(self.tr("Cancel"), self.reject)
        layout = column(label(title, "heading"), self._bar, self._stage, row(STRETCH, self._cancel))
        layout.setContentsMargins(24, 20, 24, 20)
        self.setLayout(layout)
        self.job = Job(self, work)
        self.job.progressed.connect(self._advance)

    def _advance(self, share: float, stage: str) -> None:
        self._bar.setValue(round(100 * share))
        self._stage.setText(translated(stage))

    def reject(self) -> None:
        self._cancel.setEnabled(False)
        self.job.cancel()


def commit(parent: QWidget, tutor: Tutor, change: Callable[..., Result], *values: Any) -> Result:
    """Make a brief change to the file. The window's own thread never waits for a turn to write."""
    return outcome_of(parent, tutor.writer.change(partial(change, *values)))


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
    results: list[Result] = []
    errors: list[Exception] = []
    dialog.job.succeeded.connect(lambda result: results.append(result))
    dialog.job.failed.connect(lambda error: errors.append(error))
    dialog.job.finished.connect(dialog.accept)
    quietly = QEventLoop(dialog)
    dialog.job.finished.connect(quietly.quit)
    QTimer.singleShot(_DIALOG_DELAY_MS, quietly, quietly.quit)
    quietly.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
    if dialog.job.running:
        dialog.exec()
    dialog.deleteLater()
    if errors:
        show_error(parent, errors[0])
    return results[0] if results else None
