"""What each column of a table is used for."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from tutor_app.domain.phrases import translated
from tutor_app.formats.banks.result import Column
from tutor_app.formats.banks.spreadsheet.roles import ROLES
from tutor_app.gui.widgets.basics import STRETCH, clear, column, label, panel, scrolling, shortened
from tutor_app.gui.widgets.controls import Picker


class Columns(QWidget):
    changed = Signal()

    def __init__(self, roles: Mapping[str, str] = ROLES) -> None:
        super().__init__()
        self._roles = {role: translated(words) for role, words in roles.items()}
        self.pickers: list[Picker] = []
        self._grid = QGridLayout()
        self._grid.setHorizontalSpacing(16)
        for place, share in enumerate((3, 5, 4)):
            self._grid.setColumnStretch(place, share)
        self.setLayout(column(scrolling(column(panel("card", self._grid), STRETCH))))

    def roles(self) -> list[str]:
        return [picker.value() for picker in self.pickers]

    def show_columns(self, columns: Sequence[Column]) -> None:
        if len(self.pickers) != len(columns):
            self._build(columns)
        for picker, each in zip(self.pickers, columns, strict=True):
            picker.set_value(each.role)

    def _build(self, columns: Sequence[Column]) -> None:
        clear(self._grid)
        self.pickers = []
        for place, title in enumerate((self.tr("Column"), self.tr("Example"), self.tr("Used as"))):
            self._grid.addWidget(label(title, "small"), 0, place)
        for number, each in enumerate(columns, 1):
            heading = each.heading or self.tr("Column {0}").format(number)
            for place, (text, role) in enumerate(((heading, "strong"), (each.sample, "muted"))):
                cell = label(shortened(" ".join(text.split()), 90), role)
                cell.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
                self._grid.addWidget(cell, number, place)
            picker = Picker(self.tr("Use of “{0}”").format(heading), self._roles.items())
            picker.activated.connect(self.changed)
            self._grid.addWidget(picker, number, 2)
            self.pickers.append(picker)
