"""The teacher's first screen: who needs me, and with what?"""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QFrame, QLabel

from tutor_app.domain.phrases import translated
from tutor_app.domain.study.signals import Sign
from tutor_app.domain.table import Table
from tutor_app.gui.teacher.following import FollowingTab
from tutor_app.gui.widgets.basics import STRETCH, button, column, label, panel, row, scrolling
from tutor_app.gui.widgets.controls import compact
from tutor_app.gui.widgets.focus import pass_focus
from tutor_app.gui.widgets.keys import Keys
from tutor_app.gui.widgets.listing import Lines, Listing
from tutor_app.render.dates import moment
from tutor_app.services.classroom.summary import Band
from tutor_app.services.classroom.tables import needs_table
from tutor_app.services.classroom.view import ClassView, LearnerRow
from tutor_app.services.tutor import Tutor

_NAMED = 4  # in a card; the rest are counted
_ABOUT_THE_SUBJECT = (Sign.STUCK, Sign.MISCONCEPTION, Sign.CONFUSION)


class NeedsTab(FollowingTab):
    def __init__(self, tutor: Tutor) -> None:
        super().__init__(tutor)
        self.list = Listing(self.tr("Learners who need help"), self._describe)
        self.skills, self.problems, self.absent = label(), label(), label()
        cards = [
            self._card(
                self.tr("Where most need work"), self.skills, self.tr("Learning curves"), "curves"
            ),
            self._card(
                self.tr("Problems to check"), self.problems, self.tr("Look at them"), "problems"
            ),
            self._card(self.tr("Taking part"), self.absent, self.tr("Everyone’s mastery"), "grid"),
        ]
        content = row((self.list, 7), (scrolling(column(*cards, STRETCH)), 3), spacing=14)
        self.lay_out("", (content, 1))
        pass_focus(self, self.list)
        self.list.clicked.connect(self._open)
        self.list.activated.connect(self._open)

    def show_view(self, view: ClassView) -> None:
        if not view.behind and not any(each.answers for each in view.learners):
            self.say(
                self.tr("No answers yet"),
                self.tr("Once learners start on “{0}”, this shows who needs you, and why.").format(
                    view.bank_name
                ),
                button(self.tr("See the roster"), partial(self.tab_wanted.emit, "roster")),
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
            "A learner is listed here while their latest answers show that they are stuck, "
            "repeating a mistake, confused, guessing, rushing through hints or not taking help."
        )
        self.list.renew(needing, lambda learner: learner.id)
        self.skills.setText(self._weak_skills(view))
        self.problems.setText(self._problems(view))
        self.absent.setText(self._absent(view))

    def tabulate(self, view: ClassView) -> Table:
        return needs_table(view)

    def keys(self) -> Keys:
        return [("↑ ↓", self.tr("choose a learner")), (self.tr("Enter"), self.tr("their answers"))]

    def _card(self, heading: str, words: QLabel, link: str, tab: str) -> QFrame:
        go = compact(button(link, partial(self.tab_wanted.emit, tab), "quiet"))
        content = column(label(heading, "strong"), words, row(go, STRETCH), spacing=6)
        return panel("card", content, 16)

    def _open(self) -> None:
        for learner in self.list.selected():
            self.open_learner(learner.id, learner.observations[0].skill)

    def _describe(self, learner: LearnerRow) -> Lines:
        first, *others = learner.observations
        also = f"{translated(first.sign.value)}  +{len(others)}"
        tone = "wrong" if first.sign in _ABOUT_THE_SUBJECT else "notice"
        return Lines(
            f"{learner.name}  ·  {first.skill}",
            first.seen,
            also if others else first.sign.value,
            tone,
            moment(first.time),
        )

    def _weak_skills(self, view: ClassView) -> str:
        weak = sorted(view.curves, key=lambda curve: -curve.bands[Band.NEEDS_WORK])[:3]
        lines = [
            self.tr("{0}: {1} of {2}").format(curve.skill, count, curve.started)
            for curve in weak
            if (count := curve.bands[Band.NEEDS_WORK])
        ]
        return "\n".join(lines) or self.tr("Nothing that has been started needs work.")

    def _problems(self, view: ClassView) -> str:
        doubted = sum(each.doubted for each in view.problems)
        flagged = sum(bool(each.flags) for each in view.problems)
        difficult = sum(not (each.doubted or each.flags) for each in view.problems)
        lines = [
            words.format(count)
            for words, count in (
                (self.tr("Key may be wrong: {0}"), doubted),
                (self.tr("Flagged by learners: {0}"), flagged),
                (self.tr("Difficult: {0}"), difficult),
            )
            if count
        ]
        return "\n".join(lines) or self.tr("None stands out.")

    def _absent(self, view: ClassView) -> str:
        absent = [each.name for each in view.learners if each.answers == 0]
        finished = sum(each.mastered == len(view.skills) for each in view.learners)
        lines = [self.tr("Mastered everything: {0}").format(finished)]
        if absent:
            lines.append(self.tr("Not started: {0}").format(self._some(absent)))
        return "\n".join(lines)

    def _some(self, names: Sequence[str]) -> str:
        listed = ", ".join(names[:_NAMED])
        more = len(names) - _NAMED
        return self.tr("{0} and {1} more").format(listed, more) if more > 0 else listed
