"""Progress: every skill of the bank, and the chart of the chosen one."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QStackedLayout

from tutor_app.domain.phrases import translated
from tutor_app.gui.home.wording import next_in_words
from tutor_app.gui.progress.detail import SkillDetail
from tutor_app.gui.progress.overview import SkillList, SkillStrip
from tutor_app.gui.shell.page import Page
from tutor_app.gui.support.theme import theme
from tutor_app.gui.widgets.basics import (
    button,
    centred,
    column,
    holder,
    label,
    panel,
    row,
    scrolling,
)
from tutor_app.gui.widgets.keys import Keys
from tutor_app.gui.widgets.notice import Notice
from tutor_app.services.mastery.words import Wording
from tutor_app.services.session import Session

_MANY_SKILLS = 10  # more than the list shows at once
_LEAST_DETAIL_HEIGHT = 380


class ProgressPage(Page):
    study_wanted = Signal()
    practice_wanted = Signal(str)
    banks_wanted = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.total, self.origins = label(role="title"), label(role="muted")
        self.strip, self.skills, self.detail = SkillStrip(), SkillList(), SkillDetail()
        self.search = QLineEdit(placeholderText=self.tr("Find a skill"), clearButtonEnabled=True)
        self.search.setAccessibleName(self.search.placeholderText())
        listed = panel("card", column(self.search, self.skills), 10)
        both = row(listed, scrolling(column(self.detail)), spacing=16)
        both.setStretch(0, 1)
        both.setStretch(1, 2)
        content = column(column(self.total, self.origins, spacing=2), self.strip, both, spacing=12)
        content.setStretch(2, 1)
        self.notice = Notice()
        self.notice.say(
            "chart",
            self.tr("Nothing to chart yet"),
            self.tr("This bank has no problems to ask. Add some, or study another bank."),
            button(self.tr("Choose a bank"), self.banks_wanted.emit, "primary"),
        )
        self._stack = QStackedLayout(self)
        self._stack.addWidget(self.notice)
        self._stack.addWidget(holder(centred(content, 1240)))
        self.search.textChanged.connect(self.skills.narrow_to)
        self.skills.itemSelectionChanged.connect(self._show_chosen)
        self.strip.picked.connect(self._pick)
        self.detail.practice_wanted.connect(self.practice_wanted)
        theme().changed.connect(self._leave_room)
        self._leave_room()

    def _leave_room(self) -> None:
        """With large text on a small screen, the chart scrolls rather than being squashed."""
        self.detail.setMinimumHeight(theme().scaled(_LEAST_DETAIL_HEIGHT))

    def enter(self) -> None:
        self.refresh()
        (self.skills if self.skills.statuses else self.notice).setFocus()

    def refresh(self) -> None:
        statuses = self._session.skills()
        wording = Wording(statuses)
        self._stack.setCurrentIndex(bool(statuses))
        self.total.setText(translated(wording.total()))
        self.origins.setText(translated(wording.origins()))
        self.strip.setVisible(len(statuses) > _MANY_SKILLS)
        self.search.setVisible(len(statuses) > _MANY_SKILLS)
        shown = self.detail.chart
        self.skills.blockSignals(True)
        self.skills.show_skills(statuses)
        self.skills.narrow_to(self.search.text())
        names = [status.name for status in statuses]
        if shown and shown.points and shown.status.name in names:
            self.skills.setCurrentRow(names.index(shown.status.name))
        elif statuses:
            self.skills.setCurrentRow(max(range(len(names)), key=lambda at: statuses[at].answers))
        self.skills.blockSignals(False)
        self._show_chosen()

    def choose(self, skill: str) -> None:
        for index, status in enumerate(self.skills.statuses):
            if status.name == skill:
                self._pick(index)

    def keys(self) -> Keys:
        return [("↑ ↓", self.tr("choose a skill")), (self.tr("Esc"), self.tr("back to study"))]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.study_wanted.emit()
        else:
            event.ignore()

    def _pick(self, index: int) -> None:
        self.search.clear()
        self.skills.setCurrentRow(index)

    def _show_chosen(self) -> None:
        index = self.skills.currentRow()
        self.strip.show_skills(self.skills.statuses, index)
        if index >= 0:
            session, status = self._session, self.skills.statuses[index]
            self.detail.show_chart(session.chart(status.name))
            self.detail.practise.setVisible(status.name in session.today().practisable)
            if explanation := dict(session.withdrawn()).get(status.name):
                self.detail.remark.say(explanation)
            else:
                self.detail.remark.say(next_in_words(status.check_due, session.clock()), "accent")
