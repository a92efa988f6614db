"""Typing through an input method, as for Japanese, Chinese and Korean."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QInputMethodEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

_ENDING_KEYS = Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape


class CompositionGuard(QObject):
    """While text is being composed, Enter and Escape submit nothing and close nothing.

    Most input methods keep these keys to themselves, but some pass them on. This watches only the
    widget with the focus, since a filter on the application would slow down every event.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._composing = False
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow)

    def _follow(self, _: QWidget | None, focused: QWidget | None) -> None:
        self._composing = False
        if focused and focused.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled):
            focused.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QInputMethodEvent):
            self._composing = bool(event.preeditString())
        elif self._composing and isinstance(event, QKeyEvent) and event.key() in _ENDING_KEYS:
            event.accept()  # which also keeps it from a shortcut
            return True
        return False
