"""A problem as the learner sees it: the question, and the way to answer its kind."""

from itertools import pairwise

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QWidget

from tutor_app.domain.problem import Kind
from tutor_app.domain.showing import Showing
from tutor_app.gui.problem.answer import AnswerWidget, Posed
from tutor_app.gui.problem.card import CardAnswer
from tutor_app.gui.problem.choices import ChoiceAnswer
from tutor_app.gui.problem.gaps import GapsAnswer
from tutor_app.gui.problem.matching import MatchingAnswer
from tutor_app.gui.problem.ordering import OrderingAnswer
from tutor_app.gui.problem.typed import TypedAnswer
from tutor_app.gui.widgets.basics import clear, column, label
from tutor_app.gui.widgets.rich_text import RichText
from tutor_app.render.pictures import Pictures, no_pictures

ANSWERS: dict[Kind, type[AnswerWidget]] = {
    Kind.CHOICE: ChoiceAnswer,
    Kind.MULTIPLE: ChoiceAnswer,
    Kind.TRUE_FALSE: ChoiceAnswer,
    Kind.NUMBER: TypedAnswer,
    Kind.TEXT: TypedAnswer,
    Kind.EXPRESSION: TypedAnswer,
    Kind.MATCHING: MatchingAnswer,
    Kind.ORDERING: OrderingAnswer,
    Kind.GAPS: GapsAnswer,
    Kind.SELF_GRADED: CardAnswer,
}
_LONG_QUESTION = 320  # characters; a passage is set smaller than a one-line question


class ProblemView(QWidget):
    """It marks nothing: its owner takes the response from `submitted`, and calls `show_marks`."""

    submitted = Signal(object)  # a complete Response
    changed = Signal()

    question: RichText
    answer: AnswerWidget

    def __init__(self) -> None:
        super().__init__()
        self._layout = column(spacing=18)
        self.setLayout(self._layout)

    def show_problem(
        self, showing: Showing, pictures: Pictures = no_pictures, language: str = "en"
    ) -> None:
        """It leaves the focus where it is; `answer.take_focus()` moves it."""
        clear(self._layout)
        text = showing.problem.question
        self.answer = ANSWERS[showing.problem.kind](Posed(showing, pictures, language))
        self.question = RichText(size="question" if len(text) < _LONG_QUESTION else "heading")
        self._layout.addWidget(self.question)  # first, so that a gap is measured in its own style
        self.question.set_markdown(text, pictures, self.answer.fields())
        self.answer.setLayoutDirection(self.question.direction())
        self.reminder = label(role="error")
        for widget in (self.answer, self.reminder):
            self._layout.addWidget(widget)
        if credit := showing.problem.credit:
            self._layout.addWidget(source := label(credit, "small"))
            source.show()
        self.question.show()
        self.answer.show()
        self.reminder.hide()
        self.answer.changed.connect(self.reminder.hide)
        self.answer.changed.connect(self.changed)
        self.answer.submitted.connect(self.submit)
        stops = self.answer.tab_stops()
        for earlier, later in pairwise(stops):
            self.setTabOrder(earlier, later)

    def submit(self) -> None:
        """Emit `submitted`, or say what is still missing."""
        if self.answer.locked:
            return
        QGuiApplication.inputMethod().commit()  # "Check" may be clicked in the middle of a word
        if (response := self.answer.response()) is not None:
            self.submitted.emit(response)
            return
        self.reminder.setText(self.answer.missing())
        self.reminder.show()
        self.answer.take_focus()

    def show_marks(self, right: bool, parts: tuple[bool, ...] = ()) -> None:
        self.reminder.hide()
        self.answer.show_marks(right, parts)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter) or self.answer.locked:
            event.ignore()
        elif not event.isAutoRepeat():
            self.submit()
