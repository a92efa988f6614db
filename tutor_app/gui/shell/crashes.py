"""Errors that nothing else caught: log them, apologise, and carry on."""

import sys
import threading
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from tutor_app.domain.errors import MovedFile
from tutor_app.gui.shell.moved_file import FileWatch
from tutor_app.gui.widgets.messages import explain, tell
from tutor_app.services.error_log import start_logging


class CrashHook(QObject):
    _caught = Signal(str, bool)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._showing = False
        # Queued, because the error may come from another thread, or in the middle of painting.
        self._caught.connect(self._apologise, Qt.ConnectionType.QueuedConnection)
        start_logging()
        sys.excepthook = self._catch
        threading.excepthook = lambda it: self._catch(it.exc_type, it.exc_value, it.exc_traceback)

    def _catch(
        self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self._caught.emit(explain(error or kind()), isinstance(error, MovedFile))

    def _apologise(self, words: str, file_moved: bool) -> None:
        if file_moved and not self._showing and (watch := self._window.findChild(FileWatch)):
            self._showing = True
            try:
                watch.offer()
            finally:
                self._showing = False
        elif not self._showing:  # an error that repeats must not bury the window in messages
            self._showing = True
            box = tell(self._window, self.tr("That did not work."), words)
            box.finished.connect(self._dismissed)

    def _dismissed(self) -> None:
        self._showing = False
