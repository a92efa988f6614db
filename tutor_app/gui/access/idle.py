"""Locks the teacher's screens when nobody has touched the window for a while."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QWidget

from tutor_app.gui.access.lock import is_open, lock, unlocked

if TYPE_CHECKING:
    from tutor_app.gui.shell.workspace import Workspace

IDLE_SECONDS = 300
_LOOK_MS = 2000
_COVER = "idle cover"
_LARGER_THAN_ANY_SCREEN = 16_000
_INPUT = {
    QEvent.Type.KeyPress,
    QEvent.Type.InputMethod,
    QEvent.Type.MouseButtonPress,
    QEvent.Type.MouseMove,
    QEvent.Type.Wheel,
    QEvent.Type.TouchBegin,
}


class IdleLock(QObject):
    def __init__(self, workspace: "Workspace") -> None:
        super().__init__(workspace)
        self._workspace, self._tutor = workspace, workspace.tutor
        self._touched: float | None = None  # None while it is locked
        self._looks = QTimer(self, interval=_LOOK_MS)
        self._looks.timeout.connect(self.look)
        self._looks.start()
        self._tutor.closing.callback(self._looks.stop)

    def look(self) -> None:
        """Events are watched only while the lock is open, so that study is never slowed."""
        app, now = QApplication.instance(), self._tutor.clock()
        assert app
        if not is_open(self._tutor):
            app.removeEventFilter(self)
            self._touched = None
        elif self._touched is None or hasattr(QApplication.activeModalWidget(), "job"):
            app.installEventFilter(self)
            self._touched = now
        elif abs(now - self._touched) >= IDLE_SECONDS:
            self._touched = None
            QTimer.singleShot(0, self, self._lock)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if self._touched is not None and event.type() in _INPUT:
            self._touched = self._tutor.clock()
        return False

    def _lock(self) -> None:
        """Unfinished work is covered, and waits for the PIN."""
        workspace, window = self._workspace, self._workspace.window()
        lock(self._tutor)
        while popup := QApplication.activePopupWidget():
            popup.close()
        for chooser in window.findChildren(QFileDialog):  # the system's own cannot be covered
            chooser.reject()
        dialogs = [each for each in window.findChildren(QDialog) if each.isVisible()]
        for each in (window, *dialogs):
            _cover(each)
        back = False
        while not back and (dialogs or workspace.unsaved):
            back = unlocked(QApplication.activeModalWidget() or window, self._tutor)
            if not back:
                for dialog in reversed(window.findChildren(QDialog)):
                    dialog.reject()
                dialogs = []
        if not back:
            workspace.go("learners")
        for cover in window.findChildren(
            QWidget, _COVER
        ):  # a closed dialog's may have gone with it
            cover.hide()
            cover.deleteLater()


def _cover(window: QWidget) -> None:
    cover = QWidget(window, autoFillBackground=True)
    cover.setObjectName(_COVER)
    cover.resize(_LARGER_THAN_ANY_SCREEN, _LARGER_THAN_ANY_SCREEN)
    cover.show()
