"""A test that the teacher has released: the score, and each question with its key."""

from functools import partial

from PySide6.QtWidgets import QFrame

from tutor_app.domain.phrases import translated
from tutor_app.gui.problem.feedback import FeedbackView
from tutor_app.gui.shell.page import LearnersOwnPage
from tutor_app.gui.widgets.basics import (
    STRETCH,
    button,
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
from tutor_app.services.classroom.answers import Shown
from tutor_app.services.session import StudySession
from tutor_app.services.study.marked_paper import MarkedQuestion
from tutor_app.services.tutor import Tutor


class MarkedPage(LearnersOwnPage):
    def __init__(self, tutor: Tutor, session: StudySession) -> None:
        super().__init__(tutor, session)
        self.heading, self.score = label(role="title"), label(role="heading")
        self.home = button(self.tr("Home"), partial(self.screen_wanted.emit, "home"))
        self._questions = column(spacing=12)
        top = row((column(self.heading, self.score, spacing=4), 1), self.home)
        self._scroller = scrolling(centred(column(top, self._questions, STRETCH, spacing=14), 820))
        self.setLayout(column(self._scroller))

    def show_test(self, test: int) -> None:
        paper = self._do(self._session.marked, test)
        self.heading.setText(translated(paper.title))
        self.score.setText(translated(paper.score))
        clear(self._questions)
        for each in paper.questions:
            self._questions.addWidget(self._card(each, partial(self._tutor.image, paper.bank)))
        self._scroller.verticalScrollBar().setValue(0)
        self._scroller.setFocus()  # the arrow keys scroll

    def _card(self, question: MarkedQuestion, pictures: Pictures) -> QFrame:
        words, verdict, said = RichText(size="heading"), FeedbackView(), question.feedback
        words.set_markdown(question.showing.problem.question, pictures)
        lines = column(label(question.heading, "small"), words, spacing=8)
        if question.response is None:
            lines.addWidget(label(question.note, "muted"))
        else:
            given = Shown(question.showing, question.response, self._session.language)
            own = label(given.text) if given.typed else RichText(given.text, pictures)
            lines.addLayout(row(label(self.tr("You answered"), "muted", wrap=False), (own, 1)))
        lines.addWidget(verdict)
        card = panel("card", lines, 20)
        verdict.show_feedback(said.verdict, said.commentary, said.right_answer, pictures)
        return card
