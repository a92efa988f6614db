"""The choice between a bank of skills and a bank of facts."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QRadioButton, QWidget

from tutor_app.domain.bank import BankType
from tutor_app.gui.widgets.basics import column, label


class HoldsChoice(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.skills = QRadioButton(self.tr("Skills to practise"))
        self.facts = QRadioButton(self.tr("Facts to remember"))
        layout = column(label(self.tr("What does this bank teach?"), "strong"), spacing=4)
        skills = self.tr(
            "Doing one problem helps with others, as in fractions or grammar. "
            "Each skill is practised until mastered."
        )
        facts = self.tr(
            "Each is learned by itself, like words or dates. "
            "Every card comes back just before it would be forgotten."
        )
        for option, meaning in ((self.skills, skills), (self.facts, facts)):
            option.setAccessibleDescription(meaning)
            option.clicked.connect(self.changed)
            explanation = label(meaning, "small")
            explanation.setIndent(22)
            layout.addSpacing(4)
            layout.addWidget(option)
            layout.addWidget(explanation)
        self.setLayout(layout)

    def value(self) -> BankType:
        return BankType.FACTS if self.facts.isChecked() else BankType.SKILLS

    def set_value(self, holds: BankType) -> None:
        (self.facts if holds is BankType.FACTS else self.skills).setChecked(True)
