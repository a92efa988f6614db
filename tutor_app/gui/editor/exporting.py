"""Writing a bank to a file that the user chooses."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QMessageBox, QWidget

from tutor_app.domain.phrases import translated
from tutor_app.formats.banks.result import Note
from tutor_app.gui.support.file_dialogs import ask_where
from tutor_app.gui.support.jobs import run_with_progress
from tutor_app.gui.widgets.messages import tell
from tutor_app.services.authoring.editing import BankEditor

_MOST_NOTES = 14


def export_bank(parent: QWidget, editor: BankEditor, suffix: str) -> QMessageBox | None:
    """Ask where, write the file, and say what it could not hold."""
    title = QCoreApplication.translate("export", "Export the bank")
    kind = QCoreApplication.translate("export", "Problem bank")
    if (path := ask_where(parent, title, editor.bank.name, {suffix: kind})) is None:
        return None
    notes = run_with_progress(parent, title, lambda _: editor.export(path))
    if notes is None:
        return None
    heading = QCoreApplication.translate("export", "Exported to {0}").format(path)
    return tell(parent, heading, _left_out(notes, suffix))


def _left_out(notes: Sequence[Note], suffix: str) -> str:
    if not notes:
        return ""
    lines = [
        f"• {translated(note.where)}: {translated(note.reason)}" for note in notes[:_MOST_NOTES]
    ]
    if (more := len(notes) - _MOST_NOTES) > 0:
        lines.append(QCoreApplication.translate("export", "and {0} more").format(more))
    opening = QCoreApplication.translate(
        "export", "A spreadsheet cannot hold everything. A Tutor bank (.tutorbank) can."
    )
    return "\n".join((opening, "", *lines) if suffix == ".csv" else lines)
