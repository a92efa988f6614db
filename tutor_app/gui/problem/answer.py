"""What every way of answering has in common."""

from collections.abc import Mapping
from dataclasses import dataclass

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tutor_app.domain.showing import Showing
from tutor_app.domain.verdict import Response
from tutor_app.gui.widgets.keys import Keys
from tutor_app.render.pictures import Pictures


@dataclass(frozen=True)
class Posed:
    """A showing, with what is needed to draw it and read its answers."""

    showing: Showing
    pictures: Pictures
    language: str


class AnswerWidget(QWidget):
    changed = Signal()
    submitted = Signal()  # the learner finished in a way that needs no "Check"

    def __init__(self, posed: Posed) -> None:
        super().__init__()
        self.posed, self.showing = posed, posed.showing
        self.locked = False

    def response(self) -> Response | None:
        """None until it is complete."""
        raise NotImplementedError

    def restore(self, response: Response) -> None:
        """Enter, in a fresh widget, what was given before."""
        raise NotImplementedError

    def missing(self) -> str:
        """What the learner must still do, when there is no response."""
        return self.tr("Choose an answer first.")

    def keys(self) -> Keys:
        return []

    def fields(self) -> Mapping[int, QWidget] | None:
        """Widgets that sit in the question's text, by gap number."""
        return None

    def tab_stops(self) -> list[QWidget]:
        return [self]

    def take_focus(self) -> None:
        self.tab_stops()[0].setFocus()

    def show_marks(self, right: bool, parts: tuple[bool, ...]) -> None:
        """Mark what was given, and take no more input."""
        self.locked = True
