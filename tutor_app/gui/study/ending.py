"""When there is no problem to ask: why not, and what to do next."""

from datetime import date
from functools import partial

from PySide6.QtCore import Signal

from tutor_app.domain.bank import BankType
from tutor_app.gui.home.wording import next_in_words, tally_lines
from tutor_app.gui.widgets.basics import button
from tutor_app.gui.widgets.notice import Notice
from tutor_app.render.dates import day_in_words, time_of_day
from tutor_app.services.session import Session
from tutor_app.services.tutor import Tutor


class Ending(Notice):
    screen_wanted = Signal(str)
    editor_wanted = Signal()

    def explain(self, tutor: Tutor, session: Session) -> None:
        bank, today = tutor.bank(session.bank_id), session.today()
        banks = button(self.tr("Choose another bank"), partial(self.screen_wanted.emit, "banks"))
        if not tutor.bank_models.current(bank.id).askable.any():
            heading = self.tr("This bank has no problems to ask")
            detail = self.tr("Write some, or put back any that are retired or lack a picture.")
            edit = button(self.tr("Edit the bank"), self.editor_wanted.emit, "primary")
            self.say("bank", heading, detail, edit, banks)
            return
        sign, later = "star", next_in_words(session.next_due(), session.clock())
        if bank.holds is BankType.FACTS:
            sign, heading, detail = "right", self.tr("No cards are due"), self._next_card(session)
        elif today.tasks:
            heading = self.tr("You have finished the work that is set")
            detail = self.tr("Well done, {0}.").format(session.learner) + f" {later}"
        else:
            heading = self.tr("You have mastered every skill")
            praise = self.tr("Well done, {0}. That is the whole of “{1}”.")
            detail = f"{praise.format(session.learner, bank.name)} {later}"
        summary = "\n".join(words for _, words in tally_lines(today.tally))
        see = button(
            self.tr("See your progress"), partial(self.screen_wanted.emit, "progress"), "primary"
        )
        home = button(self.tr("Home"), partial(self.screen_wanted.emit, "home"))
        self.say(sign, heading, f"{detail}\n\n{summary}".strip(), see, home, banks)

    def _next_card(self, session: Session) -> str:
        due = session.next_due()
        if due is None:
            return self.tr("You have done all there is for now.")
        day, today = date.fromtimestamp(due), date.fromtimestamp(session.clock())
        if day <= today:
            return self.tr("Take a break. The next card is due at {0}.").format(time_of_day(due))
        words = self.tr("That is all for today. Come back {0} for more.")
        return words.format(day_in_words(day, today))
