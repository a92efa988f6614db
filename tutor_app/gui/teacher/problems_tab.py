"""Problems that are difficult, flagged or have a doubtful key, and the ways to put them right."""

from functools import partial

from PySide6.QtWidgets import QLayout

from tutor_app.domain.kinds import TYPED_KINDS
from tutor_app.domain.showing import show
from tutor_app.domain.table import Table
from tutor_app.gui.teacher.following import FollowingTab
from tutor_app.gui.teacher.shown import ProblemPreview, with_blanks, wrong_answer_row
from tutor_app.gui.widgets.basics import (
    STRETCH,
    button,
    clear,
    column,
    label,
    panel,
    row,
    scrolling,
)
from tutor_app.gui.widgets.controls import Callout, compact
from tutor_app.gui.widgets.focus import pass_focus
from tutor_app.gui.widgets.keys import Keys
from tutor_app.gui.widgets.listing import Lines, Listing
from tutor_app.render.markdown import plain_text
from tutor_app.services.classroom.problems import (
    Troubling,
    WrongAnswer,
    dismiss_flags,
    wrong_answers,
)
from tutor_app.services.classroom.tables import problems_table
from tutor_app.services.classroom.view import ClassView
from tutor_app.services.tutor import Tutor

_MOST_FLAGS = 8


class ClassProblemsTab(FollowingTab):
    def __init__(self, tutor: Tutor) -> None:
        super().__init__(tutor)
        self.chosen: Troubling | None = None
        self.list = Listing(self.tr("Problems to look at"), self._describe)
        self.doubt, self.flags = Callout(), Callout(self.tr("Dismiss"), self._dismiss)
        self.problem, self.record = ProblemPreview(), label(role="small")
        self.wrong_heading = label(self.tr("Commonest wrong answers"), "strong")
        self.wrong = column(spacing=4)
        self.fix = button(self.tr("Edit the problem"), self._edit, "primary")
        self.regrade = button(self.tr("Regrade past answers…"), self._regrade)
        detail = column(
            self.doubt, self.flags, self.record, self.problem, 4, self.wrong_heading, self.wrong,
            STRETCH, spacing=8,
        )  # fmt: skip
        card = panel("card", column(scrolling(detail), row(self.fix, self.regrade, STRETCH)), 16)
        content = row((self.list, 2), (card, 3), spacing=14)
        self.lay_out(self.tr("Problems to look at"), (content, 1))
        pass_focus(self, self.list)
        self.list.picked.connect(self._show_problem)

    def show_view(self, view: ClassView) -> None:
        self.list.renew(view.problems, lambda each: each.number)
        self._show_problem()
        if not view.problems:
            self.say(
                self.tr("Looking…") if view.behind else self.tr("No problem stands out"),
                self.tr(
                    "A problem is listed here when most learners miss it, when one flags it, or "
                    "when its key looks wrong. Come back after the class has done more."
                ),
            )

    def tabulate(self, view: ClassView) -> Table:
        return problems_table(self.tutor, view, plain_text)

    def keys(self) -> Keys:
        return [("↑ ↓", self.tr("choose a problem"))]

    def _describe(self, each: Troubling) -> Lines:
        question = plain_text(with_blanks(show(each.problem, 0).problem.question))
        missed = self.tr("{0} of {1} missed  ·  {2}")
        detail = missed.format(each.missed, each.tried, ", ".join(each.skills))
        if each.doubted:
            return Lines(question, detail, self.tr("key may be wrong"), "wrong")
        return Lines(question, detail, self.tr("flagged") if each.flags else "", "notice")

    def _show_problem(self) -> None:
        before, self.chosen = self.chosen, next(iter(self.list.selected()), None)
        if (each := self.chosen) is None or each == before:
            return
        self.problem.show_problem(show(each.problem, 0), partial(self.tutor.image, each.bank))
        record = self.tr("{0} of {1} learners missed it at their first try.")
        varies = self.tr(" Its numbers vary: this is one draw.") if each.problem.variables else ""
        self.record.setText(record.format(each.missed, each.tried) + varies)
        self.doubt.say(self._why_doubted(each) if each.doubted else "", "wrong")
        flagged = self.tr("Flagged by {0}: {1}")
        notes = (flagged.format(flag.learner, flag.note) for flag in each.flags[:_MOST_FLAGS])
        self.flags.say("\n".join(note.rstrip(": ") for note in notes))
        clear(self.wrong)
        for wrong in wrong_answers(self.tutor, each):
            self.wrong.addLayout(self._wrong_row(wrong, each.bank))
        self.wrong_heading.setVisible(self.wrong.count() > 0)

    def _why_doubted(self, each: Troubling) -> str:
        reasons = [self.tr("Check the key.")]
        if each.strong_missed:
            words = self.tr("{0} of the {1} learners who were getting this skill right missed it.")
            reasons.append(words.format(each.strong_missed, each.strong))
        if each.overruled:
            reasons.append(self.tr("{0} said “I was right”.").format(each.overruled))
        return " ".join(reasons)

    def _wrong_row(self, wrong: WrongAnswer, bank: int) -> QLayout:
        example, line = wrong.example, wrong_answer_row(wrong, partial(self.tutor.image, bank))
        asked = example.showing
        if asked.problem.kind in TYPED_KINDS and not asked.variant:
            accept = button(self.tr("Accept…"), partial(self._regrade, example.text), "quiet")
            accept.setAccessibleName(self.tr("Accept {0} as right").format(example.text))
            line.addWidget(compact(accept))
        return line

    def _edit(self) -> None:
        if self.chosen:
            self.editor_wanted.emit(self.chosen.bank, self.chosen.number)

    def _regrade(self, accept: str | None = None) -> None:
        from tutor_app.gui.teacher.records.regrade import offer_regrade

        if self.chosen:
            offer_regrade(self, self.tutor, self.chosen.bank, self.chosen.number, accept)
            self.refresh()

    def _dismiss(self) -> None:
        if self.chosen:
            self.commit(dismiss_flags, self.tutor, self.chosen.number)
            self.refresh()
