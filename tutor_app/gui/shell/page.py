"""What the window needs of a screen."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tutor_app.gui.support.jobs import Result, outcome_of
from tutor_app.gui.widgets.keys import Keys
from tutor_app.services.session import StudySession
from tutor_app.services.tutor import Tutor


class Page(QWidget):
    keys_changed = Signal()

    def enter(self) -> None:
        """It has come to the front: bring it up to date, and take the focus."""

    def refresh(self) -> None:
        """A new model is in use. Update the figures, without disturbing the learner."""

    def has_unsaved_work(self) -> bool:
        return False

    def can_leave(self) -> bool:
        """False keeps it in front, such as when the user wants to finish an edit first."""
        return True

    def keys(self) -> Keys:
        return []


class LearnersOwnPage(Page):
    screen_wanted = Signal(str)

    def __init__(self, tutor: Tutor, session: StudySession) -> None:
        super().__init__()
        self._tutor, self._session = tutor, session

    def _do(self, command: Callable[..., Result], *values: Any) -> Result:
        """One of the session's commands, which may have to wait for its turn to write."""
        return outcome_of(self, self._tutor.writer.study(partial(command, *values)))
