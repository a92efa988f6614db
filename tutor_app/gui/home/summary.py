"""What came of today's study."""

from functools import partial

from PySide6.QtCore import Signal

from tutor_app.gui.home import wording
from tutor_app.gui.shell.page import Page
from tutor_app.gui.widgets.basics import (
    STRETCH,
    Glyph,
    button,
    centred,
    clear,
    column,
    label,
    panel,
    row,
    scrolling,
)
from tutor_app.services.session import Session


class SummaryPage(Page):
    screen_wanted = Signal(str)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.heading, self.outlook = label(role="title"), label(role="muted")
        self._lines = column(spacing=12)
        self.home, self.mistakes, self.more = (
            button(text, partial(self.screen_wanted.emit, screen), role)
            for text, screen, role in (
                (self.tr("Finish"), "home", "primary"),
                (self.tr("Go over mistakes"), "mistakes", ""),
                (self.tr("Keep going"), "study", ""),
            )
        )
        actions = row(self.home, self.mistakes, self.more, STRETCH)
        card = panel("card", self._lines, 24)
        content = column(24, self.heading, card, self.outlook, actions, STRETCH, spacing=14)
        self.setLayout(column(scrolling(centred(content, 720))))

    def enter(self) -> None:
        session = self._session
        today = session.today()
        tally = today.tally
        reached = self.tr("Well done, {0}: that is today’s goal").format(session.learner)
        self.heading.setText(reached if tally.answers >= tally.goal else self.tr("Today so far"))
        clear(self._lines)
        for sign, words in wording.tally_lines(tally) or [("info", self.tr("No answers yet."))]:
            line = row(Glyph(sign, "notice" if sign == "star" else "accent"), label(words))
            line.setStretch(1, 1)
            self._lines.addLayout(line)
        left = [task.title for task in today.tasks if not task.completion.finished]
        outlook = [
            self.tr("Still to finish: {0}.").format(wording.listed(left)) if left else "",
            wording.next_in_words(session.next_due(), session.clock()),
        ]
        self.outlook.setText(" ".join(filter(None, outlook)))
        self.outlook.setVisible(any(outlook))
        self.mistakes.setVisible(today.mistakes > 0)
        self.more.setVisible(session.next_reason() is not None)
        self.home.setFocus()
