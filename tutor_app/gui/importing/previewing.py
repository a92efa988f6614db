"""The frame of an import's preview, which is planned afresh in the background after each choice."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QSize, QTimer
from PySide6.QtWidgets import QDialog, QLayout, QProgressBar, QSizePolicy, QWidget

from tutor_app.domain.phrases import translated
from tutor_app.domain.progress import Progress
from tutor_app.gui.support.jobs import Job
from tutor_app.gui.support.theme import theme
from tutor_app.gui.widgets.basics import button, column, label, row, scrolling
from tutor_app.gui.widgets.controls import Callout
from tutor_app.gui.widgets.messages import explain
from tutor_app.gui.widgets.tab_order import follow_layout
from tutor_app.services.tutor import Tutor

_PAUSE_MS = 120  # after a choice, in case another follows
_SIZE = QSize(1240, 690)


class ImportPreviewDialog(QDialog):
    def __init__(self, parent: QWidget | None, tutor: Tutor, path: Path) -> None:
        super().__init__(parent)
        self._tutor, self._path = tutor, path
        self.bank_id: int | None = None
        self._job: Job | None = None
        self.failure = Callout()
        self.summary, self._about = label(role="strong"), label(role="muted", wrap=False)
        self._bar = QProgressBar()
        self._bar.setAccessibleName(self.tr("Updating the preview"))
        self._bar.setFixedWidth(140)
        self.cancel = button(self.tr("Cancel"), self.reject)
        self.go = button("", self._import, "primary")
        self.go.setDefault(True)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._plan)

    def _plan(self) -> None:
        """Calls `_work_out`."""
        raise NotImplementedError

    def _import(self) -> None:
        raise NotImplementedError

    def _frame(self, options: QLayout, contents: QLayout) -> None:
        title = label(self._path.name, "heading", wrap=False)
        title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        header = row(title, self._about)
        header.setStretch(0, 1)
        side = scrolling(options)
        side.setFixedWidth(theme().scaled(270))
        footer = row(self.summary, self._bar, self.cancel, self.go)
        footer.setStretch(0, 1)
        body = row(side, column(self.failure, contents), spacing=22)
        layout = column(header, body, footer, spacing=12)
        layout.setContentsMargins(20, 14, 20, 14)
        self.setLayout(layout)
        self.resize(_SIZE.boundedTo(self.screen().availableSize() - QSize(24, 48)))

    def _outdated(self) -> None:
        """What is imported must be what is shown, so wait for the preview to catch up."""
        self.go.setEnabled(False)
        self._drop_job()
        self._pause.start()

    def _drop_job(self) -> None:
        self._pause.stop()
        if self._job:
            self._job.discard()
            self._job = None

    def _work_out(self, plan: Callable[[Progress], object], show: Callable) -> None:
        self._job = Job(self, plan)
        self._job.progressed.connect(self._advance)
        self._job.succeeded.connect(show)
        self._job.failed.connect(self._refuse)

    def _advance(self, share: float) -> None:
        self._bar.setValue(round(100 * share))
        self._bar.show()

    def _refuse(self, error: Exception) -> None:
        self._bar.hide()
        self.failure.say(explain(error), "wrong")

    def _settle(self, format_name: str) -> None:
        self._bar.hide()
        self.failure.hide()
        self._about.setText(
            self.tr("{0} · nothing is imported yet").format(translated(format_name))
        )

    def done(self, result: int) -> None:
        self._drop_job()
        super().done(result)

    def focusNextPrevChild(self, forward: bool) -> bool:
        follow_layout(self)
        return super().focusNextPrevChild(forward)
