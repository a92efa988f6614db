"""The question that settles a table which can be read in several ways."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from tutor_app.domain.phrases import translated
from tutor_app.domain.problem import Problem
from tutor_app.formats.banks.result import TableReading
from tutor_app.gui.editor import words
from tutor_app.gui.importing.reading import ReadOrigin
from tutor_app.gui.problem.choices import ChoiceList
from tutor_app.gui.widgets.basics import (
    STRETCH,
    button,
    clear,
    column,
    label,
    row,
    scrolling,
    shortened,
)
from tutor_app.render.markdown import literal
from tutor_app.render.pictures import no_pictures


class TableQuestion(QWidget):
    answered = Signal(object)  # the columns' roles
    finished = Signal()

    def __init__(self, show_columns: Callable[[], object]) -> None:
        super().__init__()
        self.readings: Sequence[TableReading] = ()
        self.cause, self._place = label(role="muted"), column()
        question = label(self.tr("Which of these is what you meant?"), "heading")
        other = button(self.tr("None of these: choose the columns myself"), show_columns, "quiet")
        self._other = other
        content = column(question, self.cause, self._place, row(other, STRETCH), STRETCH)
        self.setLayout(column(scrolling(content)))

    def ask(self, found: ReadOrigin) -> None:
        self.readings = found.read.readings
        self._other.setVisible(bool(found.read.columns))
        clear(self._place)
        if self.readings:
            self.cause.setText(translated(found.read.doubts[0].reason))
            texts = list(map(self._shown, self.readings, found.examples))
            self.choices = ChoiceList(texts, no_pictures)
            self.choices.changed.connect(self._answer)
            self._place.addWidget(self.choices)
            self.choices.show()

    def follow(self, roles: Sequence[str]) -> None:
        """The columns may have been chosen by hand."""
        for at, reading in enumerate(self.readings):
            self.choices.options[at].setChecked(reading.roles == tuple(roles))

    def take_focus(self) -> None:
        self.choices.setFocus()

    def _shown(self, reading: TableReading, example: Problem | None) -> str:
        lines = [self.tr("No question can be taken this way.")]
        if example:
            choices = " / ".join(words.one_line(choice.text) for choice in example.choices)
            lines = [
                self.tr("For example: {0}").format(words.headline(example)),
                choices and self.tr("Choices: {0}").format(choices),
                self.tr("Right answer: {0}").format(words.key_line(example)),
            ]
        shown = "  \n".join(literal(shortened(line, 140)) for line in lines if line)
        return f"#### {literal(translated(reading.label))}\n\n{shown}"

    def _chosen(self) -> TableReading | None:
        options = zip(self.readings, self.choices.options, strict=True)
        return next((reading for reading, option in options if option.isChecked()), None)

    def _answer(self) -> None:
        if reading := self._chosen():
            self.answered.emit(reading.roles)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self._chosen():
            self.finished.emit()
        else:
            event.ignore()
