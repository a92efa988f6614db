"""Hiding a bank, showing it again and deleting it. All are the teacher's."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QInputDialog

from tutor_app.gui.support.jobs import commit
from tutor_app.gui.widgets.messages import confirm

if TYPE_CHECKING:
    from tutor_app.gui.shell.workspace import Workspace


class BankRemoval(QObject):
    def __init__(self, workspace: "Workspace") -> None:
        super().__init__(workspace)
        self._workspace, self._tutor = workspace, workspace.tutor

    def hide(self, bank: int) -> None:
        with self._workspace.as_teacher() as allowed:
            if allowed:
                self._change(self._tutor.hide_bank, bank)

    def show_again(self) -> None:
        hidden = [bank.name for bank in self._tutor.banks() if bank.hidden]
        question = self.tr("Which bank is to be shown again?")
        with self._workspace.as_teacher() as allowed:
            if not allowed:
                return
            name, given = QInputDialog.getItem(self._workspace, "Tutor", question, hidden, 0, False)
            if given:
                self._change(self._tutor.hide_bank, name, False)

    def delete(self, bank: int) -> None:
        heading = self.tr("Delete the bank “{0}”?").format(self._tutor.bank(bank).name)
        detail = self.tr(
            "Its problems ({0:,}), everyone’s answers in it ({1:,}) and its assignments ({2:,}) "
            "go from this file. To keep them, hide the bank instead.\n\n"
            "A backup is made first: File ▸ Restore a backup brings the file back as it is now."
        ).format(*self._tutor.holdings(bank))
        with self._workspace.as_teacher() as allowed:
            if allowed and confirm(self._workspace, heading, detail, self.tr("Delete the bank")):
                self._change(self._tutor.delete_bank, bank)

    def _change(self, change: Callable[..., None], *values: object) -> None:
        commit(self._workspace, self._tutor, change, *values)
        self._workspace.note_bank_changed()
        self._workspace.go("banks")
