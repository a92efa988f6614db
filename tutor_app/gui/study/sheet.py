"""The study screen above its buttons: the problem, its hints, and what came of the answer."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtWidgets import QWidget

from tutor_app.domain.phrases import translated
from tutor_app.gui.problem.feedback import FeedbackView
from tutor_app.gui.problem.view import ProblemView
from tutor_app.gui.study.celebration import Celebration
from tutor_app.gui.study.glimpse import Glimpse
from tutor_app.gui.study.remarks import Remarks
from tutor_app.gui.support.theme import theme
from tutor_app.gui.widgets.basics import (
    STRETCH,
    Glyph,
    centred,
    clear,
    column,
    label,
    panel,
    row,
    scrolling,
)
from tutor_app.gui.widgets.rich_text import RichText
from tutor_app.render.pictures import Pictures
from tutor_app.services.study.view import StudyView

WIDTH = 1160
_GLIMPSE_WIDTH = 280
_LEAST_PROBLEM_WIDTH = 640  # in a narrower window, the glimpse gives way


class Sheet(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.reason = label(role="muted")
        self.problem, self.feedback = ProblemView(), FeedbackView()
        self.celebration, self.glimpse = Celebration(), Glimpse()
        self._hint_list = column(spacing=8)
        self.hints = panel("accent", self._hint_list, 18)
        self.lesson_text = RichText()
        self.lesson = panel("card", column(label(self.tr("Lesson"), "small"), self.lesson_text), 22)
        self.lesson.hide()
        self.repeated = label(role="muted")
        self.feedback.layout().addWidget(self.repeated)  # type: ignore[union-attr]
        self.remarks = Remarks()
        card = panel("card", column(self.reason, self.problem, spacing=14), 26)
        main = column(
            card,
            self.celebration,
            self.remarks,
            self.feedback,
            self.hints,
            self.lesson,
            STRETCH,
            spacing=12,
        )
        main.setContentsMargins(0, 20, 4, 16)
        self.glimpse.setContentsMargins(0, 20, 0, 0)
        self.scroller = scrolling(main)
        both = row(self.scroller, self.glimpse, spacing=10)
        both.setStretch(0, 1)
        layout = centred(both, WIDTH)
        layout.setContentsMargins(24, 0, 24, 0)
        self.setLayout(layout)
        self._sought: QWidget = card
        self.problem.changed.connect(self._follow_the_answer)
        self._settled = QTimer(self, singleShot=True, interval=20)
        self._settled.timeout.connect(self._scroll_to_sought)

    def show_view(self, view: StudyView) -> None:
        """All that is beside the problem and its feedback."""
        self.reason.setText(translated(view.heading))
        self.repeated.setText(translated(view.repeated))
        self.repeated.setVisible(bool(view.repeated))
        self.celebration.celebrate(
            view.celebration, view.feedback.newly_mastered if view.feedback else ()
        )
        self.remarks.show_remarks(view.remarks)
        self.glimpse.show_view(view)

    def show_hints(self, hints: Sequence[str], pictures: Pictures) -> None:
        clear(self._hint_list)
        for hint in hints:
            self._hint_list.addLayout(row(Glyph("hint"), RichText(hint, pictures), spacing=12))
        self.hints.setVisible(bool(hints))

    def bring_into_view(self, widget: QWidget) -> None:
        """Once it has been laid out. If it does not fit, its top is what shows."""
        self._sought = widget
        self._settled.start()

    def _scroll_to_sought(self) -> None:
        above = (each for each in (self.celebration, self.remarks) if each.isVisible())
        top = next(above, self._sought).y()
        lowest = self._sought.geometry().bottom() + 12 - self.scroller.viewport().height()
        bar = self.scroller.verticalScrollBar()
        bar.setValue(min(max(bar.value(), lowest), top - 12))

    def _follow_the_answer(self) -> None:
        """Under a long passage, the learner may be typing out of sight."""
        focus = self.problem.focusWidget()
        if focus and focus.height() < self.scroller.viewport().height():
            self.scroller.ensureWidgetVisible(focus, 0, 12)

    def start_at_top(self) -> None:
        self._settled.stop()
        self.scroller.verticalScrollBar().setValue(0)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.FontChange) and self.layout():
            scaled = theme().scaled
            self.glimpse.setFixedWidth(scaled(_GLIMPSE_WIDTH))
            self.glimpse.setVisible(self.width() > scaled(_GLIMPSE_WIDTH + _LEAST_PROBLEM_WIDTH))
        return super().event(event)
