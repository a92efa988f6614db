"""The few things that an import asks: into which bank, what it teaches, and whose history."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QStringListModel, Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from tutor_app.domain.bank import BankType
from tutor_app.domain.phrases import translated
from tutor_app.gui.editor.bank_type import HoldsChoice
from tutor_app.gui.widgets.basics import STRETCH, button, column, holder, label, row, shortened
from tutor_app.gui.widgets.controls import NameField, Picker, compact
from tutor_app.services.importing.plan import ImportChoices
from tutor_app.services.importing.preview import Preview

_TOPICS_NAMED = 3


class ImportOptions(QWidget):
    """Whatever the user has not touched is left for the plan to decide."""

    changed = Signal()
    retargeted = Signal()  # the file is now to go into another bank
    groups_wanted = Signal()

    def __init__(self, banks: Sequence[str], learners: Sequence[str]) -> None:
        super().__init__()
        self.choices = ImportChoices()
        self.name = NameField(self.tr("Name of the bank"), QStringListModel(list(banks), self))
        self.target = label(role="small")
        self.as_new = QCheckBox(self.tr("Add as a new bank instead"))
        self.holds = HoldsChoice()
        self.topics = QCheckBox(self.tr("Make the topics into skills"))
        self._topics_advice = label(role="small")
        self._topics_advice.setIndent(22)
        self._topics = holder(column(self.topics, self._topics_advice, spacing=4))
        bank = column(
            label(self.tr("Bank"), "strong"), self.name, self.target, self.as_new, spacing=6
        )
        whose = self.tr("Anki's review history goes to")
        people: list[tuple[str | bool, str]]
        people = [(name, name) for name in learners] or [(True, self.tr("The first learner"))]
        self.history = Picker(whose, [(False, self.tr("Nobody")), *people])
        self.history.activated.connect(lambda: self._choose(history_for=self.history.value()))
        self.carried = label(role="small")
        self._history = holder(
            column(label(whose, "strong"), self.history, self.carried, spacing=6)
        )
        self.grouping = label(role="small")
        self.groups = compact(button(self.tr("Look at the groups"), self.groups_wanted.emit))
        self._groups = holder(column(self.grouping, row(self.groups, STRETCH), spacing=6))
        self._groups.hide()
        parts = bank, self.holds, self._history, self._topics, self._groups
        self.setLayout(column(*parts, STRETCH, spacing=20))
        self._following = False
        self.name.textChanged.connect(self._renamed)
        self.as_new.clicked.connect(self._retarget)
        self.holds.changed.connect(lambda: self._choose(holds=self.holds.value()))
        self.topics.clicked.connect(lambda ticked: self._choose(topics_as_skills=ticked))

    def show_preview(self, preview: Preview) -> None:
        plan = preview.plan
        if self.choices.name is None:
            self._following = True
            self.name.set_value(plan.name)
            self._following = False
        if plan.bank:
            target = self.tr("You have this bank. It will be updated, and all answers are kept.")
        elif plan.name != self.name.value():
            target = self.tr("It will be a new bank, called “{0}”.").format(plan.name)
        else:
            target = self.tr("It will be a new bank.")
        self.target.setText(target)
        self.as_new.setVisible(plan.bank is not None or self.as_new.isChecked())
        self.holds.set_value(plan.holds)
        self.topics.setChecked(plan.topics_as_skills)
        self._topics.setVisible(bool(preview.topics) and plan.holds is BankType.SKILLS)
        named = ", ".join(f"“{shortened(topic, 40)}”" for topic in preview.topics[:_TOPICS_NAMED])
        if (more := len(preview.topics) - _TOPICS_NAMED) > 0:
            named = self.tr("{0} and {1} more").format(named, more)
        advice = self.tr(
            "Topics in the file: {0}. Tick this if each is one thing to master. "
            "Otherwise Tutor starts from the topics, and finds the skills from learners' answers."
        )
        self._topics_advice.setText(advice.format(named))
        self._history.setVisible(plan.history is not None and plan.holds is BankType.FACTS)
        if history := plan.history:
            self.history.set_value(history.learner or history.learner is not None)
            self.carried.setText(translated(history.words))

    def show_groups(self, count: int, ungrouped: bool) -> None:
        found = self.tr("Where no skills are named, Tutor groups by wording. Groups found: {0}.")
        one_set = self.tr("These will be practised as one set.")
        self.grouping.setText(found.format(count) if count else one_set)
        self.groups.setVisible(count > 0)
        self._groups.setVisible(count > 0 or ungrouped)

    def _renamed(self) -> None:
        if not self._following:
            self.retargeted.emit()
            # An empty name is not "no choice": it must be refused.
            self._choose(name=self.name.value() or " ")

    def _retarget(self, as_new: bool) -> None:
        self.retargeted.emit()
        self._choose(as_new_bank=as_new)

    def _choose(self, **choices: Any) -> None:
        self.choices = replace(self.choices, **choices)
        self.changed.emit()
