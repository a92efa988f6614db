"""Plain messages and questions."""

import logging

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from tutor_app.domain.errors import TutorError
from tutor_app.domain.phrases import translated


def tell(parent: QWidget | None, heading: str, detail: str = "") -> QMessageBox:
    """Shows the message and returns at once."""
    box = _box(parent, heading, detail)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()
    return box


def confirm(parent: QWidget | None, heading: str, detail: str, action: str) -> bool:
    return choose(parent, heading, detail, action) is not None


def choose(parent: QWidget | None, heading: str, detail: str, *actions: str) -> str | None:
    """None if the user cancels."""
    box = _box(parent, heading, detail)
    buttons = {box.addButton(each, QMessageBox.ButtonRole.AcceptRole): each for each in actions}
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
    box.exec()
    box.deleteLater()
    return next((each for button, each in buttons.items() if box.clickedButton() is button), None)


def explain(error: BaseException) -> str:
    """The error in words for the user. One that we did not foresee is logged."""
    if isinstance(error, TutorError):
        return translated(str(error))
    if isinstance(error, OSError):
        return f"{error.filename}: {error.strerror}" if error.filename else str(error)
    logging.getLogger("tutor_app").error("Unexpected error", exc_info=error)
    return QCoreApplication.translate(
        "messages",
        "Sorry: this is a fault in Tutor, not something that you did. Every answer so far is "
        "saved. Help ▸ Show the error log has the details.",
    )


def show_error(parent: QWidget | None, error: BaseException) -> QMessageBox:
    heading = QCoreApplication.translate("messages", "That did not work.")
    return tell(parent, heading, explain(error))


def _box(parent: QWidget | None, heading: str, detail: str) -> QMessageBox:
    box = QMessageBox(parent)
    box.setWindowTitle("Tutor")
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(f"{translated(heading)}\n\n{translated(detail)}".strip())
    return box
