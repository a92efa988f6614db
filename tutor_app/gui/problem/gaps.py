"""Gaps, filled in where they stand. One inside a formula is numbered, and filled in below."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QWidget

from tutor_app.domain.problem import Kind
from tutor_app.domain.verdict import Response
from tutor_app.gui.problem.answer import AnswerWidget, Posed
from tutor_app.gui.problem.choices import ChoiceList
from tutor_app.gui.problem.typed import Field, ReadAsLine
from tutor_app.gui.support.theme import icon, theme
from tutor_app.gui.widgets.basics import STRETCH, column, label, restyle, row
from tutor_app.gui.widgets.controls import ComboBox
from tutor_app.gui.widgets.keys import Keys
from tutor_app.render.markdown import is_plain, plain_text, to_markup


class _Dropdown(ComboBox):
    def __init__(self, name: str, choices: Sequence[str]) -> None:
        super().__init__()
        self.setProperty("role", "answer")
        self.setAccessibleName(name)
        self.setPlaceholderText(self.tr("choose"))
        for choice in choices:
            self.addItem(plain_text(choice), choice)
        self.setSizeAdjustPolicy(ComboBox.SizeAdjustPolicy.AdjustToContents)

    def sizeHint(self) -> QSize:
        return super().sizeHint() + QSize(self.iconSize().width() + 8, 0)  # room for the mark

    def lock(self, right: bool) -> None:
        mark = "right" if right else "wrong"
        self.setFixedSize(self.size())  # the room left for it in the text
        self.setItemIcon(self.currentIndex(), icon(mark, getattr(theme().colours, mark)))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        restyle(self, "mark", mark)


_Input = Field | _Dropdown | ChoiceList
_LONGEST_IN_A_DROPDOWN = 30


class GapsAnswer(AnswerWidget):
    def __init__(self, posed: Posed) -> None:
        super().__init__(posed)
        problem = self.showing.problem
        insets = to_markup(problem.question, gaps=True).objects
        in_text = {int(inset.source) for inset in insets if inset.kind == "gap"}
        self.reading = ReadAsLine(posed)
        self.inputs = [self._input(index) for index in range(len(problem.gaps))]
        self._fields: dict[int, QWidget] = {}
        layout = column()
        for number, widget in enumerate(self.inputs, 1):
            tag = label(f"({number})", "strong", wrap=False)
            if isinstance(widget, ChoiceList):
                layout.addLayout(row(tag, widget))
            elif number in in_text:
                self._fields[number] = widget
            else:
                layout.addLayout(row(tag, widget, STRETCH))
        layout.addWidget(self.reading)
        self.setLayout(layout)
        self.reading.setVisible(
            any(gap.kind in (Kind.NUMBER, Kind.EXPRESSION) for gap in problem.gaps)
        )

    def _input(self, index: int) -> _Input:
        name = self.tr("Gap {0}").format(index + 1)
        kind = self.showing.problem.gaps[index].kind
        if kind is not Kind.CHOICE:
            field = Field(name, 120 if kind is Kind.NUMBER else 190)
            field.textChanged.connect(partial(self._typed, index))
            return field
        choices = self.showing.gap_choices[index]
        if all(is_plain(text) and len(text) <= _LONGEST_IN_A_DROPDOWN for text in choices):
            dropdown = _Dropdown(name, choices)
            dropdown.currentIndexChanged.connect(self.changed)
            return dropdown
        listing = ChoiceList(choices, self.posed.pictures)
        listing.changed.connect(self.changed)
        return listing

    def _typed(self, index: int, text: str) -> None:
        self.reading.read(text, self.showing.problem.gaps[index].kind, index)
        self.changed.emit()

    def response(self) -> Response | None:
        given = tuple(map(_given, self.inputs))
        return given if all(given) else None

    def restore(self, response: Response) -> None:
        for widget, text in zip(self.inputs, response, strict=False):
            if isinstance(widget, Field):
                widget.setText(text)
            elif isinstance(widget, ChoiceList):
                widget.tick(text)
            else:
                widget.setCurrentIndex(widget.findData(text))

    def missing(self) -> str:
        return self.tr("Fill in every gap first.")

    def keys(self) -> Keys:
        return [(self.tr("Tab"), self.tr("next gap"))] if len(self.inputs) > 1 else []

    def fields(self) -> Mapping[int, QWidget]:
        return self._fields

    def tab_stops(self) -> list[QWidget]:
        return list(self.inputs)

    def take_focus(self) -> None:
        next((each for each in self.inputs if not _given(each)), self.inputs[0]).setFocus()

    def show_marks(self, right: bool, parts: tuple[bool, ...]) -> None:
        super().show_marks(right, parts)
        self.reading.hide()
        for index, widget in enumerate(self.inputs):
            part_right = right or (bool(parts) and parts[index])
            if isinstance(widget, ChoiceList):
                choices = self.showing.problem.gaps[index].choices
                widget.lock({choice.text for choice in choices if choice.right}, part_right)
            else:
                widget.lock(part_right)


def _given(widget: _Input) -> str:
    if isinstance(widget, Field):
        return widget.text().strip()
    if isinstance(widget, ChoiceList):
        return "".join(widget.chosen())
    return widget.currentData() or ""
