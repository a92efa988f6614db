"""A screen with nothing to show, which says why and what to do next."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QWidget

from tutor_app.gui.support.theme import theme
from tutor_app.gui.widgets.basics import STRETCH, Glyph, centred, clear, column, label, row
from tutor_app.gui.widgets.focus import pass_focus


class Notice(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._sign = Glyph("info", size=64)
        self.heading, self.detail = label(role="title"), label(role="muted")
        for words in (self.heading, self.detail):
            words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._choices = row()
        self.buttons: tuple[QPushButton, ...] = ()
        sign, choices = row(STRETCH, self._sign, STRETCH), row(STRETCH, self._choices, STRETCH)
        content = column(STRETCH, sign, self.heading, self.detail, 8, choices, STRETCH, spacing=14)
        self.setLayout(centred(content, theme().scaled(680)))

    def say(self, sign: str, heading: str, detail: str, *buttons: QPushButton) -> None:
        """The first button is the one that takes the focus."""
        self._sign.change(sign, "notice" if sign == "star" else "accent")
        self.heading.setText(heading)
        self.detail.setText(detail)
        clear(self._choices)
        self.buttons = buttons
        for choice in buttons:
            self._choices.addWidget(choice)
            choice.show()
        pass_focus(self, buttons[0] if buttons else None)
