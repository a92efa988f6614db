"""A bank's skills and problems, to tick."""

from collections.abc import Collection
from functools import partial

from PySide6.QtWidgets import QWidget

from tutor_app.domain.progress import Progress
from tutor_app.gui.editor.words import headline
from tutor_app.gui.support.jobs import run_with_progress
from tutor_app.gui.teacher.assignments.ticks import Ticks
from tutor_app.gui.teacher.shown import reading_pane, whole_problem
from tutor_app.gui.widgets.basics import STRETCH, clear, column, panel
from tutor_app.gui.widgets.controls import Picker
from tutor_app.services.assignments import Assignments
from tutor_app.services.authoring.catalogue import skill_summaries
from tutor_app.services.testing.paper import can_be_tested
from tutor_app.services.tutor import Tutor


def bank_picker(owner: QWidget, name: str, tutor: Tutor, bank: int) -> Picker:
    picker = Picker(name, tutor.shown_banks().items())
    picker.setParent(owner)
    picker.set_value(bank)
    picker.setVisible(picker.count() > 1)
    return picker


class SkillTicks(Ticks):
    def show_bank(self, tutor: Tutor, bank: int, ticked: Collection[str] = ()) -> None:
        bank_model, words = tutor.bank_models.current(bank), self.tr("problems: {0}")
        lines = (
            (each.name, words.format(each.problems), bank_model.units[each.name])
            for each in skill_summaries(bank_model)
        )
        self.offer(((line[0], "  ·  ".join(filter(None, line))) for line in lines), ticked)


class ProblemTicks(Ticks):
    """The one that is pointed at shows whole, beside the list."""

    def __init__(self, name: str, search: str, tutor: Tutor) -> None:
        super().__init__(name, search)
        self._tutor, self.bank = tutor, 0
        self.whole = column()
        card = panel(
            "card", column(reading_pane(self.tr("Question"), column(self.whole, STRETCH))), 12
        )
        self.parts.addWidget(card, 1)
        self.list.currentRowChanged.connect(self._show)

    def show_bank(self, bank: int, ticked: Collection[int] = (), for_a_test: bool = False) -> None:
        def read(progress: Progress) -> list[tuple[int, str]]:
            listed, problems = [], Assignments(self._tutor).problems_on_offer(bank)
            for place, stored in enumerate(problems):
                progress(place / len(problems), "")
                problem = stored.problem
                if not for_a_test or can_be_tested(problem):
                    words = headline(problem), problem.topic, *(problem.skills or stored.groups)
                    listed.append((stored.number, "  ·  ".join(filter(None, words))))
            return listed

        self.bank = bank
        self.offer(run_with_progress(self, self.tr("Reading the bank"), read) or (), ticked)
        clear(self.whole)
        self.list.setCurrentRow(0)

    def _show(self, row: int) -> None:
        clear(self.whole)
        if row >= 0:
            problem = self._tutor.problem(self.values[row])
            for part in whole_problem(problem, partial(self._tutor.image, self.bank)):
                self.whole.addWidget(part)
