"""A quiet line that shows a refit's progress, with a way to cancel it."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from tutor_app.domain.phrases import translated
from tutor_app.gui.widgets.basics import label, row, tooltip
from tutor_app.gui.widgets.controls import icon_button
from tutor_app.services.fitting.background import BackgroundRefits, RefitEvent, Stage

_QUIET_MS = 500  # a refit that is over by then is never shown
_MESSAGE_MS = 10_000


class RefitIndicator(QWidget):
    refitted = Signal()
    _heard = Signal(object)

    def __init__(self, refits: BackgroundRefits) -> None:
        super().__init__()
        self._told: tuple[Stage, int] | None = None
        self.words, self.bar = label(role="small", wrap=False), QProgressBar()
        self.bar.setFixedWidth(90)
        self.bar.setAccessibleName(self.tr("Refit progress"))
        self.cancel = icon_button("wrong", self.tr("Cancel the refit"), refits.cancel)
        self.setLayout(row(self.words, self.bar, self.cancel, spacing=8))
        self._appear = QTimer(self, singleShot=True, interval=_QUIET_MS)
        self._appear.timeout.connect(self.show)
        self._vanish = QTimer(self, singleShot=True, interval=_MESSAGE_MS)
        self._vanish.timeout.connect(self.hide)
        self._heard.connect(self._show_event)
        self.hide()

    def listen(self, event: RefitEvent) -> None:
        """Called in the refit's thread, far more often than is worth drawing."""
        news = event.stage, round(100 * event.share)
        if news != self._told or event.stage is not Stage.RUNNING:
            self._told = news
            self._heard.emit(event)

    def _show_event(self, event: RefitEvent) -> None:
        running = event.stage is Stage.RUNNING
        self.bar.setVisible(running)
        self.cancel.setVisible(running)
        self.setToolTip(tooltip(translated(event.message)))
        self._vanish.stop()
        if running:
            self.words.setText(self.tr("Learning from the answers so far"))
            self.bar.setValue(round(100 * event.share))
            if self.isHidden() and not self._appear.isActive():
                self._appear.start()
            return
        self._appear.stop()
        self.setVisible(event.stage is Stage.FAILED)
        if event.stage is Stage.FAILED:
            self.words.setText(self.tr("The refit failed. Study goes on with the last model."))
            self._vanish.start()
        elif event.stage is Stage.FINISHED:
            self.refitted.emit()
