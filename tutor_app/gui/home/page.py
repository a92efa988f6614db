"""Home: today's goal, the work that is set, and what else the learner might choose."""

from datetime import date
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QProgressBar

from tutor_app.domain.bank import BankType
from tutor_app.domain.phrases import translated
from tutor_app.gui.home import wording
from tutor_app.gui.home.days import DayBars
from tutor_app.gui.progress.overview import SkillList
from tutor_app.gui.shell.page import Page
from tutor_app.gui.widgets.basics import (
    STRETCH,
    Glyph,
    button,
    caption,
    centred,
    clear,
    column,
    label,
    panel,
    row,
    scrolling,
)
from tutor_app.gui.widgets.controls import Callout
from tutor_app.gui.widgets.keys import Keys
from tutor_app.gui.widgets.tab_order import follow_layout
from tutor_app.services.assignments import Assignments
from tutor_app.services.mastery.tasks import Task
from tutor_app.services.mastery.words import completion_in_words, goal_in_words
from tutor_app.services.session import Session
from tutor_app.services.study.today import Today
from tutor_app.services.tutor import Tutor

_MOST_FINISHED = 3
_MOST_EXPLANATIONS = 3


class HomePage(Page):
    screen_wanted = Signal(str)
    practice_wanted = Signal(str)
    placement_wanted = Signal()
    bank_wanted = Signal(int)

    def __init__(self, tutor: Tutor, session: Session) -> None:
        super().__init__()
        self._tutor, self._session = tutor, session
        self.goal, self.waiting = label(role="heading"), label(role="muted")
        self._bar = QProgressBar()
        self._bar.setAccessibleName(self.tr("Today’s goal"))
        self.start = button("", partial(self.screen_wanted.emit, "study"), "primary")
        self.start.setMinimumWidth(150)
        self.placement = button(self.tr("Take a placement test"), self.placement_wanted.emit)
        self.mistakes = button("", partial(self.screen_wanted.emit, "mistakes"))
        self.summary = button(
            self.tr("Today’s summary"), partial(self.screen_wanted.emit, "summary"), "quiet"
        )
        actions = row(self.start, self.placement, self.mistakes, self.summary, STRETCH)
        day = column(label(self.tr("Today"), "small"), self.goal, self._bar, self.waiting, actions)
        self._notes, self._tasks = column(spacing=8), column(spacing=8)
        self.habit, self.days = label(role="small"), DayBars()
        self._past = panel("card", column(self.habit, self.days), 22)
        parts = panel("card", day, 22), self._notes, self._tasks, self._past
        work = column(*parts, STRETCH, spacing=12)
        work.setContentsMargins(0, 0, 4, 0)
        self.skills = SkillList()
        self.practise = button(self.tr("Practise this"), self._practise)
        choosing = column(label(self.tr("Or choose for yourself"), "small"), self.skills)
        choosing.addWidget(self.practise)
        both = row(scrolling(work), panel("card", choosing, 14), spacing=12)
        both.setStretch(0, 2)
        both.setStretch(1, 1)
        greeting = label(self.tr("Hello, {0}").format(session.learner), "title")
        content = column(greeting, both, spacing=12)
        content.setStretch(1, 1)
        self.setLayout(centred(content, 1160))
        self.skills.itemActivated.connect(self._practise)

    def enter(self) -> None:
        self.refresh()
        (self.skills if self.start.isHidden() else self.start).setFocus()

    def refresh(self) -> None:
        session = self._session
        today, more = session.today(), session.next_reason() is not None
        tally = today.tally
        self.goal.setText(translated(goal_in_words(tally)) if more else self.tr("All done for now"))
        self._bar.setMaximum(tally.goal)
        self._bar.setValue(min(tally.answers, tally.goal) if more else tally.goal)
        self.waiting.setText(self._waiting(today, more))
        self.start.setText(self.tr("Carry on") if tally.answers else self.tr("Start"))
        self.start.setVisible(more)
        self.placement.setVisible(session.may_take_placement())
        self.mistakes.setText(self.tr("Mistakes to retry: {0}").format(today.mistakes))
        self.mistakes.setVisible(today.mistakes > 0)
        self.summary.setVisible(tally.answers > 0)
        self._explain_withdrawals()
        self._list_tasks(today)
        self._show_days(today)
        statuses = [status for status in session.skills() if status.name in today.practisable]
        chosen = min(self.skills.currentRow(), len(statuses) - 1)
        if chosen < 0:
            chosen = next((at for at, status in enumerate(statuses) if not status.mastered), 0)
        self.skills.show_skills(statuses)
        self.skills.setCurrentRow(chosen)
        self.practise.setEnabled(bool(statuses))

    def keys(self) -> Keys:
        return [(self.tr("Tab"), self.tr("move")), (self.tr("Enter"), self.tr("choose"))]

    def focusNextPrevChild(self, forward: bool) -> bool:
        follow_layout(self)
        return super().focusNextPrevChild(forward)

    def _waiting(self, today: Today, more: bool) -> str:
        session = self._session
        if not more:
            later = wording.next_in_words(session.next_due(), session.clock())
            advice = self.tr("You can still practise, or choose another bank.")
            return f"{later} {advice}".strip()
        if not today.reviews_due:
            return self.tr("Each problem is picked for what you need next.")
        facts = self._tutor.bank(session.bank_id).holds is BankType.FACTS
        words = self.tr("Cards due: {0}.") if facts else self.tr("Skills due a quick check: {0}.")
        return words.format(today.reviews_due)

    def _show_days(self, today: Today) -> None:
        studied = sum(map(bool, today.days))
        words = self.tr("You studied on {0} of the last {1} days")
        self.habit.setText(words.format(studied, len(today.days)))
        self.days.show_days(today.days, self._session.clock(), today.tally.goal)
        self._past.setVisible(studied > 0)

    def _explain_withdrawals(self) -> None:
        clear(self._notes)
        for each in self._session.withdrawn()[:_MOST_EXPLANATIONS]:
            self._notes.addWidget(note := Callout())
            note.say(each.explanation)

    def _list_tasks(self, today: Today) -> None:
        clear(self._tasks)
        session, day = self._session, date.fromtimestamp(self._session.clock())
        finished = [task for task in today.tasks if task.completion.finished]
        unfinished = [task for task in today.tasks if not task.completion.finished]
        if today.tasks:
            self._tasks.addWidget(label(self.tr("Set by your teacher"), "strong"))
        for task in unfinished + finished[-_MOST_FINISHED:]:
            self._tasks.addWidget(_task_card(task, day))
        for bank in Assignments(self._tutor).banks_of(session.learner):
            if bank.id != session.bank_id:
                words = self.tr("There is also work set in {0}").format(caption(bank.name))
                link = button(words, partial(self.bank_wanted.emit, bank.id), "quiet", "bank")
                self._tasks.addLayout(row(link, STRETCH))

    def _practise(self) -> None:
        if self.isVisible() and self.skills.currentRow() >= 0:
            self.practice_wanted.emit(self.skills.statuses[self.skills.currentRow()].name)


def _task_card(task: Task, today: date) -> QFrame:
    state, tone = wording.state_of(task)
    done, when = (
        translated(completion_in_words(task.completion)),
        wording.due_in_words(task.due, today),
    )
    bar = QProgressBar(maximum=max(task.completion.total, 1))
    bar.setValue(task.completion.done)
    bar.setAccessibleName(f"{task.title}: {done}")
    sign = Glyph({"right": "right", "wrong": "info"}.get(tone, "ring"), tone, 18)
    top = row(label(task.title, "strong"), sign, label(state, wrap=False), spacing=6)
    top.setStretch(0, 1)
    foot = row(label(done, "small", wrap=False), STRETCH, label(when, "small", wrap=False))
    return panel("card", column(top, bar, foot, spacing=6), 16)
