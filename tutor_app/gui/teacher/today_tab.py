"""The teacher's first screen: who needs me, with what, and what the next lesson should hold."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from PySide6.QtWidgets import QWidget

from tutor_app.domain.phrases import translated
from tutor_app.domain.progress import Progress
from tutor_app.domain.study.signals import Sign
from tutor_app.domain.table import Table
from tutor_app.gui.teacher.following import FollowingTab
from tutor_app.gui.widgets.basics import (
    STRETCH,
    button,
    column,
    label,
    panel,
    row,
    scrolling,
    shortened,
)
from tutor_app.gui.widgets.controls import Callout, compact
from tutor_app.gui.widgets.focus import pass_focus
from tutor_app.gui.widgets.keys import Keys
from tutor_app.gui.widgets.listing import Lines, Listing
from tutor_app.render.dates import day_in_words
from tutor_app.services.classroom import next_lesson
from tutor_app.services.classroom.next_lesson import SharedMistake, TeachingGroup
from tutor_app.services.classroom.tables import needs_table
from tutor_app.services.classroom.view import ClassView, LearnerRow
from tutor_app.services.testing.class_tests import ClassTests
from tutor_app.services.tutor import Tutor

_NAMED, _NAMED_ABSENT = 32, 6  # the rest are counted
_ABOUT_THE_SUBJECT = (Sign.STUCK, Sign.MISCONCEPTION, Sign.CONFUSION)
Few = SharedMistake | TeachingGroup


class _NamedFew(QWidget):
    """Filled again and again, so that its button keeps the focus."""

    few: Few

    def __init__(self, set_work: Callable[[Few], None]) -> None:
        super().__init__()
        self.heading, self.names = label(role="strong"), label(role="small")
        self.set = button(self.tr("Set work…"), lambda: set_work(self.few), "quiet")
        self.setLayout(row((column(self.heading, self.names, spacing=1), 1), compact(self.set)))


class TodayTab(FollowingTab):
    def __init__(self, tutor: Tutor) -> None:
        super().__init__(tutor)
        self.list = Listing(self.tr("Learners who need help"), self._describe)
        self.problems = Callout(self.tr("Look at them"), partial(self.tab_wanted.emit, "problems"))
        self.unreleased = Callout(self.tr("Open the test"), self._open_test)
        self.absent, self.done = label(role="muted"), Callout()
        most = next_lesson.MOST_GROUPS_AGAIN + next_lesson.MOST_GROUPS_ONWARD
        self.groups = [_NamedFew(self._set_work) for _ in range(most)]
        self.mistakes = [_NamedFew(self._set_work) for _ in range(next_lesson.MOST_MISTAKES)]
        self._no_groups = label(self.tr("Groups appear as learners answer more."), "muted")
        self._no_mistakes = label(
            self.tr("No recent answer fits a mistake that the bank names."), "muted"
        )
        cards = (
            panel("card", column(label(heading, "heading"), none, *rows, spacing=8), 16)
            for heading, none, rows in (
                (self.tr("Groups for the next lesson"), self._no_groups, self.groups),
                (self.tr("Commonest misconceptions"), self._no_mistakes, self.mistakes),
            )
        )
        who = column(self.list, self.absent, self.unreleased, self.problems, spacing=8)
        content = row((who, 1), (scrolling(column(*cards, STRETCH)), 1), spacing=14)
        self.lay_out("", self.done, (content, 1))
        pass_focus(self, self.list)
        self.list.clicked.connect(self._open)
        self.list.activated.connect(self._open)

    def show_for(self, bank_id: int, class_id: int | None) -> None:
        self.done.hide()
        super().show_for(bank_id, class_id)

    def gather(self, view: ClassView, progress: Progress) -> list[tuple[int, str]]:
        tests, learners = ClassTests(self.tutor), [each.id for each in view.learners]
        return [
            test for v in view.by_bank for test in tests.unreleased(v.bank_id, learners).items()
        ]

    def show_view(self, view: ClassView) -> None:
        if not view.behind and not any(row.answers or row.observations for row in view.learners):
            self.say(
                self.tr("No answers yet"),
                self.tr("Once learners start on “{0}”, this shows who needs you, and why.").format(
                    view.bank_name
                ),
                button(
                    self.tr("Set work"), partial(self.tab_wanted.emit, "assignments"), "primary"
                ),
                button(self.tr("Start class"), partial(self.tab_wanted.emit, "live")),
            )
            return
        needing = view.needing_help
        if needing:
            self.title.setText(
                self.tr("{0} of {1} may need you").format(len(needing), len(view.learners))
            )
        else:
            self.title.setText(
                self.tr("Looking…") if view.behind else self.tr("Nobody seems stuck")
            )
        self.list.when_empty = self.tr(
            "A learner is listed here while they are stuck, repeating a mistake, confused, "
            "guessing, rushing through hints, not taking help, or not doing the work that is set."
        )
        self.list.renew(needing, lambda learner: learner.id)
        waiting = ", ".join(shortened(translated(title), 40) for _, title in self.gathered[:3])
        self.unreleased.say(waiting and self.tr("Marks not released yet: {0}").format(waiting))
        self.problems.say(self._problems(view))
        absent = [each.name for each in view.learners if each.answers == 0]
        self.absent.setText(self.tr("Not started: {0}").format(self._some(absent, _NAMED_ABSENT)))
        self.absent.setVisible(bool(absent))
        self._fill(self.groups, self._no_groups, next_lesson.suggested_groups(view))
        self._fill(self.mistakes, self._no_mistakes, next_lesson.commonest_mistakes(view))

    def tabulate(self, view: ClassView) -> Table:
        return needs_table(view)

    def keys(self) -> Keys:
        return [("↑ ↓", self.tr("choose a learner")), (self.tr("Enter"), self.tr("their answers"))]

    def _fill(self, rows: Sequence[_NamedFew], none: QWidget, found: Sequence[Few]) -> None:
        none.setVisible(not found)
        for line, few in zip(rows, found, strict=False):
            if isinstance(few, SharedMistake):
                what = few.misconception
            else:
                words = self.tr("Teach again: {0}") if few.again else self.tr("Ready for: {0}")
                what = words.format(few.skill)
            line.few = few
            line.heading.setText(f"{what} ({len(few.learners)})")
            line.names.setText(self._some(few.learners, _NAMED))
            line.set.setAccessibleName(self.tr("Set work: {0}").format(what))
        for place, line in enumerate(rows):
            line.setVisible(place < len(found))

    def _set_work(self, few: Few) -> None:
        from tutor_app.gui.teacher.assignments.dialog import AssignDialog

        dialog = AssignDialog(self, self.tutor, few.bank, self.class_id)
        dialog.suggest(few.skill, few.learners)
        if dialog.ask():
            self.done.say(self.tr("The work is set. Follow it under Work."), "right")

    def _open_test(self) -> None:
        self.test_wanted.emit(self.gathered[0][0])

    def _open(self) -> None:
        for learner in self.list.selected():
            first = learner.observations[0]
            banks = (
                part.bank_id
                for part in (self.view.by_bank if self.view else ())
                if any(row.id == learner.id and first in row.observations for row in part.learners)
            )
            self.open_learner(learner.id, first.skill, next(banks, 0))

    def _describe(self, learner: LearnerRow) -> Lines:
        first, *others = learner.observations
        also = f"{translated(first.sign.value)}  +{len(others)}"
        tone = "wrong" if first.sign in _ABOUT_THE_SUBJECT else "notice"
        return Lines(
            f"{learner.name}  ·  {first.skill}",
            first.seen,
            also if others else first.sign.value,
            tone,
            day_in_words(date.fromtimestamp(first.time), date.fromtimestamp(self.tutor.clock())),
        )

    def _problems(self, view: ClassView) -> str:
        counts = (
            (self.tr("Key may be wrong: {0}"), sum(each.doubted for each in view.problems)),
            (self.tr("Flagged by learners: {0}"), sum(bool(each.flags) for each in view.problems)),
        )
        return "  ·  ".join(words.format(count) for words, count in counts if count)

    def _some(self, names: Sequence[str], most: int) -> str:
        listed, more = ", ".join(names[:most]), len(names) - most
        return self.tr("{0} and {1} more").format(listed, more) if more > 0 else listed
