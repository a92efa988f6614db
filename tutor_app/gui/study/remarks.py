"""What the tutor has to say beside a problem: offers, explanations and gentle nudges."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QWidget

from tutor_app.gui.home.wording import listed
from tutor_app.gui.widgets.basics import column
from tutor_app.gui.widgets.controls import Callout
from tutor_app.services.session import Session
from tutor_app.services.study.view import Feedback


class Remarks(QWidget):
    """Hidden while there are none."""

    placement_wanted = Signal()
    own_choice_ended = Signal()
    summary_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.news, self.nudge = Callout(), Callout()
        self.offer = Callout(self.tr("Take a placement test"), self.placement_wanted.emit)
        self.own_choice = Callout(self.tr("Back to usual practice"), self.own_choice_ended.emit)
        self.goal = Callout(self.tr("See the summary"), self.summary_wanted.emit)
        self._all = self.news, self.nudge, self.offer, self.own_choice, self.goal
        self._explained: set[str] = set()
        self.setLayout(column(*self._all, spacing=8))
        self.hide()

    def tab_stops(self) -> list[QPushButton]:
        return [each.action for each in (self.offer, self.own_choice, self.goal)]

    def before_answer(self, session: Session) -> None:
        self._clear()
        explanations = [each.explanation for each in session.withdrawn()]
        news = [each for each in explanations if each not in self._explained]
        self.news.say(news[0] if news else "")
        self._explained = {*explanations} - {*news[1:]}
        if session.placing():
            words = self.tr("The test has no hints. Skip any problem that you cannot do.")
            self.own_choice.say(words, "accent")
        elif skill := session.chosen_skill():
            self.own_choice.say(self.tr("You chose {0} for this round.").format(skill), "accent")
        elif session.may_take_placement():
            words = self.tr("Know some of this already? A short test can find where to start.")
            self.offer.say(words, "accent")
        self._show_if_any()

    def after_answer(self, session: Session, feedback: Feedback) -> None:
        self._clear()
        if feedback.reopened:
            words = self.tr("Open again: {0}. A few right answers will bring it back.")
            self.news.say(words.format(listed(feedback.reopened)))
        elif feedback.checked:
            words = self.tr("Check passed: {0}. The next one will be further off.")
            self.news.say(words.format(listed(feedback.checked)), "right")
        self.nudge.say(session.nudge(), "accent")
        tally = session.tally()
        if tally.answers == tally.goal and not session.placing():
            self.goal.say(self.tr("That is today’s goal. Stop here, or keep going."), "accent")
        self._show_if_any()

    def thank_for_flag(self) -> None:
        self.news.say(self.tr("Flagged. It is now listed on the Class screen."), "right")
        self.show()

    def _clear(self) -> None:
        for each in self._all:
            each.hide()

    def _show_if_any(self) -> None:
        self.setVisible(not all(each.isHidden() for each in self._all))
