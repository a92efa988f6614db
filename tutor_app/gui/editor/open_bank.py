"""The bank that the editor's tabs share, and the one way in which they change it."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMessageBox, QWidget

from tutor_app.domain.progress import Progress
from tutor_app.gui.support.jobs import Job, run_with_progress
from tutor_app.gui.widgets.messages import show_error
from tutor_app.services.authoring.catalogue import Catalogue
from tutor_app.services.authoring.editing import BankEditor


class OpenBank(QObject):
    reloaded = Signal(object)  # a newer Catalogue
    changed = Signal()  # by the user, in this editor

    def __init__(self, page: QWidget, editor: BankEditor) -> None:
        super().__init__(page)
        self._page, self.editor = page, editor
        self.catalogue: Catalogue | None = None

    def refresh(self) -> None:
        """Catch up, in the background, with whatever has changed the bank."""
        earlier, editor = self.catalogue, self.editor
        if earlier is None or earlier.bank.revision != editor.bank.revision:
            job = Job(self, lambda _: editor.catalogue(earlier))
            job.succeeded.connect(self._adopt)
            job.failed.connect(self._explain)
            job.finished.connect(job.deleteLater)

    def change(self, title: str, work: Callable[[Progress], object]) -> bool:
        """False if it was cancelled, or failed and the user has been told why."""
        earlier, editor = self.catalogue, self.editor

        def changed(progress: Progress) -> Catalogue:
            work(progress)
            return editor.catalogue(earlier)

        catalogue = run_with_progress(self._page, title, changed)
        if catalogue is not None:
            self._adopt(catalogue)
            self.changed.emit()
        return catalogue is not None

    def _adopt(self, catalogue: Catalogue) -> None:
        if self.catalogue is None or catalogue.bank.revision > self.catalogue.bank.revision:
            self.catalogue = catalogue
            self.reloaded.emit(catalogue)

    def _explain(self, error: Exception) -> None:
        show_error(self._page, error)

    def settle(self, question: str, save: Callable[[], bool], discard: Callable[[], None]) -> bool:
        """Ask what to do with unsaved changes. False if they are still unsaved."""
        buttons = QMessageBox.StandardButton
        box = QMessageBox(self._page)
        box.setWindowTitle("Tutor")
        box.setText(question)
        box.setStandardButtons(buttons.Save | buttons.Discard | buttons.Cancel)
        box.button(buttons.Discard).setText(self.tr("Discard the changes"))
        box.button(buttons.Cancel).setText(self.tr("Keep editing"))
        box.setDefaultButton(buttons.Save)
        answer = box.exec()
        box.deleteLater()
        if answer == buttons.Discard:
            discard()
            return True
        return answer == buttons.Save and save()
