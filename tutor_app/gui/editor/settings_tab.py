"""A bank's name, its description, and how it is studied."""

from PySide6.QtWidgets import QLineEdit, QSpinBox, QWidget

from tutor_app.domain.bank import BankType
from tutor_app.gui.editor.bank_type import HoldsChoice
from tutor_app.gui.editor.fields import Context, TextField, titled
from tutor_app.gui.editor.open_bank import OpenBank
from tutor_app.gui.widgets.basics import (
    STRETCH,
    button,
    centred,
    column,
    holder,
    label,
    panel,
    row,
    scrolling,
)
from tutor_app.services.authoring.editing import MOST_NEW_CARDS_PER_DAY


class SettingsTab(QWidget):
    def __init__(self, bank: OpenBank) -> None:
        super().__init__()
        self._bank = bank
        context = Context(self)
        self.name = QLineEdit()
        self.name.setAccessibleName(self.tr("Name of the bank"))
        advice = self.tr("What it covers, and who it is for")
        self.description = TextField(context, self.tr("Description"), advice, lines=3)
        self.holds = HoldsChoice()
        daily = self.tr("New cards a day for each learner")
        self.new_cards = QSpinBox(minimum=1, maximum=MOST_NEW_CARDS_PER_DAY)
        self.new_cards.setAccessibleName(daily)
        self.new_cards.setMinimumSize(80, 32)
        self._daily = holder(row(22, label(daily, wrap=False), self.new_cards, STRETCH))
        self.status = label(role="small", wrap=False)
        self.discard_button = button(self.tr("Discard"), self._load)
        self.save_button = button(self.tr("Save"), self.save, "primary")
        form = column(
            titled(self.tr("Name"), self.name),
            titled(self.tr("Description"), self.description),
            self.holds,
            self._daily,
            row(self.status, STRETCH, self.discard_button, self.save_button),
            spacing=16,
        )
        self.setLayout(column(scrolling(centred(column(panel("card", form, 24), STRETCH), 680))))
        self._load()
        for edited in (self.name.textChanged, context.edited, self.holds.changed):
            edited.connect(self._edited)
        self.new_cards.valueChanged.connect(self._edited)
        bank.reloaded.connect(self._reloaded)

    @property
    def unsaved(self) -> bool:
        return self._entered() != self._loaded

    def can_leave(self) -> bool:
        question = self.tr("Save your changes to the bank's settings?")
        return not self.unsaved or self._bank.settle(question, self.save, self._load)

    def save(self) -> bool:
        entered, editor = self._entered(), self._bank.editor
        saved = self._bank.change(
            self.tr("Saving the settings"), lambda _: editor.describe(*entered)
        )
        if saved:
            self._load()
            self.status.setText(self.tr("Saved"))
        return saved

    def _entered(self) -> tuple[str, str, BankType, int]:
        return (
            self.name.text(),
            self.description.value(),
            self.holds.value(),
            self.new_cards.value(),
        )

    def _reloaded(self) -> None:
        if not self.unsaved:
            self._load()

    def _load(self) -> None:
        bank = self._bank.editor.bank
        self._loaded = bank.name, bank.description, bank.holds, bank.new_cards_per_day
        self.name.setText(bank.name)
        self.description.set_value(bank.description)
        self.holds.set_value(bank.holds)
        self.new_cards.setValue(bank.new_cards_per_day)
        self._edited()

    def _edited(self) -> None:
        self._daily.setEnabled(self.holds.value() is BankType.FACTS)
        self.save_button.setEnabled(self.unsaved)
        self.discard_button.setEnabled(self.unsaved)
        self.status.setText(self.tr("Not saved yet") if self.unsaved else "")
