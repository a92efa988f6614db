"""Study: a problem, its feedback, and the next one."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QKeyEvent,
)
from PySide6.QtWidgets import QApplication, QInputDialog, QStackedLayout

from tutor_app.domain.bank import BankType
from tutor_app.domain.errors import TutorError
from tutor_app.domain.phrases import translated
from tutor_app.domain.problem import Kind
from tutor_app.domain.verdict import Response, Verdict
from tutor_app.gui.shell.page import Page
from tutor_app.gui.study.actions import ActionBar
from tutor_app.gui.study.ending import Ending
from tutor_app.gui.study.lookahead import Lookahead
from tutor_app.gui.study.sheet import Sheet
from tutor_app.gui.widgets.basics import column, holder
from tutor_app.gui.widgets.keys import Keys
from tutor_app.gui.widgets.messages import show_error
from tutor_app.services.pauses import precedence
from tutor_app.services.session import Session
from tutor_app.services.study.view import Asked, Feedback
from tutor_app.services.tutor import Tutor


class StudyPage(Page):
    progress_wanted = Signal(str)  # at this skill
    screen_wanted = Signal(str)
    editor_wanted = Signal()

    def __init__(self, tutor: Tutor, session: Session) -> None:
        super().__init__()
        self._tutor, self._session = tutor, session
        self._pictures = partial(tutor.image, session.bank_id)
        self.asked: Asked | None = None
        self.answered = False
        self.sheet, self.notice = Sheet(), Ending()
        self._lookahead = Lookahead()
        self.bar = bar = ActionBar()
        bar.onward.installEventFilter(self)
        self._stack = QStackedLayout(self)
        self._stack.addWidget(holder(column(self.sheet, bar, spacing=0)))
        self._stack.addWidget(self.notice)
        bar.onward.clicked.connect(self._go_on)
        bar.hint.clicked.connect(self._take_hint)
        bar.skip.clicked.connect(self._skip)
        bar.overrule.clicked.connect(self._overrule)
        bar.flag.clicked.connect(self._flag)
        self.notice.screen_wanted.connect(self.screen_wanted)
        self.notice.editor_wanted.connect(self.editor_wanted)
        self.sheet.glimpse.finish.clicked.connect(self._finish)
        self.sheet.remarks.summary_wanted.connect(self._finish)
        self.sheet.remarks.placement_wanted.connect(self.take_placement)
        self.sheet.remarks.own_choice_ended.connect(partial(self.practise, None))
        self.sheet.problem.submitted.connect(self._submit)
        self.sheet.problem.changed.connect(self.keys_changed)
        self.sheet.celebration.chart_wanted.connect(self.progress_wanted)

    def enter(self) -> None:
        if self.answered:
            self.bar.onward.setFocus()
            return
        asked = self._session.next_problem()
        if asked and self.asked and asked.token == self.asked.token:
            self.asked = asked
            self.sheet.problem.answer.take_focus()  # what was typed is still there
            self.sheet.show_hints(asked.hints, self._pictures)
            self.bar.before_answer(asked)
            self.keys_changed.emit()
            self.refresh()
        else:
            self._ask(asked)

    def practise(self, skill: str | None) -> None:
        self._session.practise(skill)
        self._move_on()

    def retry(self, mistake: int) -> None:
        self._session.retry(mistake)
        self._move_on()

    def take_placement(self) -> None:
        self._session.take_placement()
        self._move_on()

    def refresh(self) -> None:
        if self.asked:
            self.sheet.glimpse.show_skills(self._session.skills(), self.asked.skills)
            self.sheet.glimpse.show_day(self._session.tally())

    def keys(self) -> Keys:
        if self.asked is None:
            return []
        return [*(() if self.answered else self.sheet.problem.answer.keys()), *self.bar.keys()]

    def _ask(self, asked: Asked | None) -> None:
        self.asked, self.answered = asked, False
        self._stack.setCurrentIndex(asked is None)
        if asked is None:
            self.notice.explain(self._tutor, self._session)
            self.notice.setFocus()
            self.keys_changed.emit()
            return
        sheet = self.sheet
        self.setFocus()  # or it would pass to some other part of the window
        self.bar.before_answer(asked)  # first: showing a button lays out all that has changed
        sheet.feedback.hide()
        sheet.celebration.hide()
        sheet.remarks.before_answer(self._session)
        sheet.reason.setText(translated(asked.reason))
        sheet.problem.show_problem(asked.showing, self._pictures, self._session.language)
        sheet.show_hints(asked.hints, self._pictures)
        self.refresh()
        self.keys_changed.emit()
        stops = (
            *self.bar.tab_stops(),
            sheet.celebration.chart,
            *sheet.remarks.tab_stops(),
            sheet.glimpse.finish,
        )
        for earlier, later in pairwise((self, *sheet.problem.answer.tab_stops(), *stops)):
            self.setTabOrder(earlier, later)
        sheet.problem.answer.take_focus()
        sheet.start_at_top()
        self._lookahead.expect_feedback(asked.showing, self._session.language)
        self._announce(sheet.problem.question.accessibleName())

    @precedence.taken()
    def _move_on(self) -> None:
        self._ask(self._session.next_problem())

    def _after_answer(self) -> None:
        if self.asked and self.asked.placing and not self._session.placing():
            self.answered = False
            self.screen_wanted.emit("placement")
        else:
            self._move_on()

    def _finish(self) -> None:
        self.screen_wanted.emit("summary")

    def _flag(self) -> None:
        assert self.asked
        question = self.tr("What seems wrong with it? You may leave this empty.")
        note, given = QInputDialog.getText(self, self.tr("Flag this problem"), question)
        if given:
            try:
                self._session.flag(note, self.asked.token)
            except TutorError as error:
                show_error(self, error)
            else:
                self.sheet.remarks.thank_for_flag()

    def _go_on(self) -> None:
        if self.answered:
            self._after_answer()
        else:
            self.sheet.problem.submit()

    def _take_hint(self) -> None:
        if hint := self._session.hint():
            self.enter()
            self.sheet.bring_into_view(self.sheet.hints)
            self._announce(hint)

    def _skip(self) -> None:
        self._session.skip()
        self._after_answer()

    @precedence.taken()
    def _submit(self, response: Response) -> None:
        assert self.asked
        feedback = self._session.submit(response)
        plain_card = not (feedback.commentary or feedback.newly_mastered or feedback.reopened)
        if self.asked.kind is Kind.SELF_GRADED and plain_card:
            self._after_answer()  # the learner has just read the answer
        else:
            self._show_feedback(feedback)

    def _overrule(self) -> None:
        self._show_feedback(self._session.overrule())

    def _show_feedback(self, feedback: Feedback) -> None:
        assert self.asked
        sheet, verdict = self.sheet, feedback.verdict
        key = "" if self.asked.kind is Kind.SELF_GRADED else feedback.right_answer
        sheet.feedback.show_feedback(verdict, feedback.commentary, key, self._pictures)
        sheet.repeated.setVisible(feedback.misconception_count > 1)
        sheet.repeated.setText(
            self.tr("This has come up {0} times now, so it is worth a slow look: {1}.").format(
                feedback.misconception_count, feedback.misconception
            )
        )
        if verdict == Verdict.UNREADABLE:
            sheet.problem.answer.take_focus()
        else:
            self.answered = True
            self.bar.after_answer(self._session.next_reason(), feedback.can_overrule)
            self.keys_changed.emit()
            # The reason spoke of the answer before, and would seem to be about this one.
            sheet.reason.setText(self.tr("Problem {0} today").format(self._session.tally().answers))
            sheet.problem.show_marks(verdict == Verdict.RIGHT, feedback.parts)
            sheet.hints.hide()
            sheet.remarks.after_answer(self._session, feedback)
            sheet.celebration.celebrate(feedback.newly_mastered, self._holds_facts())
            if coming := self._session.next_showing():
                self._lookahead.expect_problem(coming)
            self.refresh()
        sheet.bring_into_view(sheet.feedback)
        said = sheet.feedback.right_answer, sheet.feedback.commentary
        self._announce(". ".join(each.accessibleName() for each in (sheet.feedback, *said)))

    def _holds_facts(self) -> bool:
        return self._tutor.bank(self._session.bank_id).holds is BankType.FACTS

    def _announce(self, words: str) -> None:
        if QAccessible.isActive():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, words))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """While "Next" has the focus the feedback can be scrolled, and a held Enter is harmless."""
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            QApplication.sendEvent(self.sheet.scroller, event)
            return True
        return event.isAutoRepeat() and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
