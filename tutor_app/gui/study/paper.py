"""Sitting a test: one question at a time, in any order, and then handing in."""

import math
from collections.abc import Callable
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QGridLayout, QPushButton, QWidget

from tutor_app.domain.phrases import translated
from tutor_app.domain.verdict import Response
from tutor_app.gui.problem.feedback import FeedbackView
from tutor_app.gui.problem.view import ProblemView
from tutor_app.gui.study.sheet import WIDTH
from tutor_app.gui.support.theme import theme
from tutor_app.gui.widgets.basics import (
    STRETCH,
    button,
    centred,
    clear,
    column,
    label,
    panel,
    restyle,
    row,
    scrolling,
)
from tutor_app.gui.widgets.controls import compact
from tutor_app.gui.widgets.keys import Keys
from tutor_app.gui.widgets.messages import confirm
from tutor_app.render.pictures import Pictures
from tutor_app.services.session import StudySession
from tutor_app.services.study.view import Asked, PaperView, StudyView

_ACROSS, _LAST_SECONDS = 3, 2


class PaperSheet(QWidget):
    wanted = Signal(object)  # a command of the session's, with its values

    def __init__(self, session: StudySession) -> None:
        super().__init__()
        self._session, self._token, self._unsaved, self._ends = session, "", False, 0.0
        self._paper = PaperView("", (), (), 0, None)
        self.title, self.clock = label(role="heading"), label(role="heading", wrap=False)
        self.heading, self.progress = label(role="muted"), label(role="muted")
        self.problem, self.advice = ProblemView(), FeedbackView()
        self.numbers: list[QPushButton] = []
        self._grid = QGridLayout()
        for place in range(_ACROSS):
            self._grid.setColumnStretch(place, 1)
        self.back = button(self.tr("Back"), partial(self._step, -1))
        self.later = button(self.tr("Next"), partial(self._step, 1))
        self.save = button(self.tr("Save answer"), self.problem.submit, "primary")
        self.hand_in = button(self.tr("Hand in"), self._hand_in)
        for key, each in (("PgUp", self.back), ("PgDown", self.later)):
            QShortcut(QKeySequence(key), each, each.click, autoRepeat=False)
        card = panel("card", column(self.heading, self.problem, spacing=14), 26)
        self._scroller = scrolling(column(card, self.advice, STRETCH, spacing=12))
        side = scrolling(column(panel("card", column(self.progress, self._grid), 14), STRETCH))
        side.setFixedWidth(theme().scaled(290))
        top, both = row((self.title, 1), self.clock), row((self._scroller, 1), side)
        foot = row(self.back, self.later, self.hand_in, STRETCH, self.save, spacing=12)
        bar = panel("footer", centred(foot, WIDTH), 12)
        bar.layout().setContentsMargins(24, 10, 24, 10)  # type: ignore[union-attr]
        self.setLayout(column((centred(column(top, (both, 1)), WIDTH), 1), bar, spacing=0))
        self.problem.submitted.connect(self._save)
        self.problem.changed.connect(self._changed)
        self._ticker = QTimer(self, interval=500, timerType=Qt.TimerType.PreciseTimer)
        self._ticker.timeout.connect(self._tick)

    def show_view(self, view: StudyView, paper: PaperView, asked: Asked, images: Pictures) -> None:
        if asked.token != self._token:
            self.setFocus()
            self.problem.show_problem(asked.showing, images, self._session.language)
            if view.given is not None:
                self.problem.answer.restore(view.given)
            self._scroller.verticalScrollBar().setValue(0)
            self._unsaved = False
        self._token, self._paper, done = asked.token, paper, all(paper.answered)
        self.title.setText(translated(paper.title))
        self.heading.setText(translated(view.heading))
        self.progress.setText(translated(paper.progress))
        self.back.setEnabled(paper.position > 0)
        self.later.setEnabled(paper.position + 1 < len(paper.labels))
        restyle(self.hand_in, "role", "primary" if done else "")
        restyle(self.save, "role", "" if done else "primary")
        self._list_questions(paper)
        stops = *self.problem.answer.tab_stops(), self.save, self.later, self.back, self.hand_in
        for earlier, later in pairwise((self, *stops, *self.numbers)):
            self.setTabOrder(earlier, later)
        self.advice.hide()
        if view.feedback:
            self.advice.show_feedback(view.feedback.verdict, view.feedback.commentary)
        self.clock.setVisible(paper.seconds_left is not None)
        if paper.seconds_left is not None:
            self._ends = self._session.clock() + paper.seconds_left
            self._show_time(paper.seconds_left)
            self._ticker.start()
        self.problem.answer.take_focus()

    def put_away(self) -> None:
        self._token = ""
        self._ticker.stop()

    def keys(self) -> Keys:
        moves = (self.tr("Enter"), self.tr("save")), ("PgUp PgDn", self.tr("another question"))
        return [*self.problem.answer.keys(), *moves]

    def _list_questions(self, paper: PaperView) -> None:
        clear(self._grid)
        self.numbers = []
        for at, (name, done) in enumerate(zip(paper.labels, paper.answered, strict=True)):
            here = "primary" if at == paper.position else ""
            go = compact(button(f"{'●' if done else '○'} {name}", partial(self._turn_to, at), here))
            said = self.tr("Question {0}, answered") if done else self.tr("Question {0}, no answer")
            go.setAccessibleName(said.format(name))
            self._grid.addWidget(go, *divmod(at, _ACROSS))
            go.show()
            self.numbers.append(go)

    def _changed(self) -> None:
        self._unsaved = True

    def _send(self, command: Callable[[str, Response | None], StudyView]) -> None:
        """With whatever has been entered, so that leaving a question loses nothing."""
        response = self.problem.answer.response() if self._unsaved else None
        self._unsaved = False
        self.wanted.emit(partial(command, self._token, response))

    def _save(self, response: Response) -> None:
        self._unsaved = False
        self.wanted.emit(partial(self._session.answer, response, self._token))

    def _turn_to(self, position: int) -> None:
        self._send(partial(self._session.turn_to, position))

    def _step(self, step: int) -> None:
        self._turn_to(self._paper.position + step)

    def _hand_in(self) -> None:
        self._turn_to(self._paper.position)
        asking = self.tr("Hand in your test?"), self._paper.warning, self.tr("Hand in")
        if self._token and self.advice.isHidden() and confirm(self, *asking) and self._token:
            self._send(self._session.hand_in)

    def _tick(self) -> None:
        self._show_time(left := self._ends - self._session.clock())
        if left <= 0 or (self._unsaved and left <= _LAST_SECONDS):
            self._ticker.stop()
            self._turn_to(self._paper.position)

    def _show_time(self, left: float) -> None:
        minutes, seconds = divmod(max(math.ceil(left), 0), 60)
        self.clock.setText(self.tr("Time left: {0}").format(f"{minutes}:{seconds:02}"))
