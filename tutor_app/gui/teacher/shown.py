"""A problem as it was put to a learner, with its key and what they answered."""

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QHBoxLayout, QLayout, QScrollArea, QWidget

from tutor_app.domain.kinds.base import as_list
from tutor_app.domain.marking import GAP_MARKER, key_text
from tutor_app.domain.problem import Problem
from tutor_app.domain.showing import Showing, show, with_parts
from tutor_app.gui.widgets.basics import column, label, row, scrolling
from tutor_app.gui.widgets.rich_text import RichText
from tutor_app.render.markdown import headed, literal, plain_text
from tutor_app.render.pictures import Pictures
from tutor_app.services.classroom.answers import Shown
from tutor_app.services.classroom.problems import WrongAnswer


class ProblemPreview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.question = RichText(picture_height=150)
        self.choices, self.given, self.key = (RichText(size="body") for _ in range(3))
        self.setLayout(column(self.question, self.choices, self.given, self.key, spacing=8))

    def show_problem(self, showing: Showing, pictures: Pictures, given: str = "") -> None:
        options = [as_list(texts) for texts in (showing.lefts, showing.choices) if texts]
        key = key_text(showing)  # none, for a problem known only from a log
        self._fill(
            pictures,
            with_blanks(showing.problem.question),
            "\n\n---\n\n".join(options),
            given and headed(self.tr("Answered:"), given),
            key and headed(self.tr("Key:"), key),
        )

    def show_text(self, text: str, pictures: Pictures) -> None:
        self._fill(pictures, text or "—", "", "", "")

    def _fill(self, pictures: Pictures, *texts: str) -> None:
        parts = self.question, self.choices, self.given, self.key
        for part, markdown in zip(parts, texts, strict=True):
            if markdown != part.markdown:
                part.set_markdown(markdown, pictures)
            part.setVisible(bool(markdown))


def reading_pane(name: str, layout: QLayout) -> QScrollArea:
    """It takes the focus, so that the arrow keys can scroll it."""
    pane = scrolling(layout)
    pane.setAccessibleName(name)
    pane.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return pane


def whole_problem(problem: Problem, pictures: Pictures) -> list[QWidget]:
    """With its choices, its key and any further parts."""
    previews = list[QWidget]()
    for part in with_parts(show(problem, 0)):
        previews.append(preview := ProblemPreview())
        preview.show_problem(part, pictures)
    return previews


def wrong_answer_row(wrong: WrongAnswer, pictures: Pictures) -> QHBoxLayout:
    words, asked = response_markdown(wrong.example), wrong.example.showing
    if asked.variant:
        question = literal(plain_text(with_blanks(asked.problem.question)))
        words = QCoreApplication.translate("shown", "{0}, to: {1}").format(words, question)
    if wrong.misconception:
        words += f" *({literal(wrong.misconception)})*"
    count = label(f"{wrong.learners} ×", "strong", wrap=False)
    count.setMinimumWidth(40)
    return row(count, RichText(words, pictures, "body"))


def with_blanks(question: str) -> str:
    return GAP_MARKER.sub(literal("____"), question)


def response_markdown(shown: Shown) -> str:
    return literal(shown.text) if shown.typed else shown.text


def response_line(shown: Shown) -> str:
    text = shown.text if shown.typed else plain_text(shown.text)
    return text or QCoreApplication.translate("shown", "(not recorded)")
