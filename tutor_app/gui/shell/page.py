"""What the window needs of a screen."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tutor_app.gui.widgets.keys import Keys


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
