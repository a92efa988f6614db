"""What the Class screen needs of a tab."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Signal

from tutor_app.domain.table import Table
from tutor_app.gui.shell.page import Page
from tutor_app.gui.support.jobs import Result, commit
from tutor_app.services.tutor import Tutor


class Tab(Page):
    """Built when first opened. Each time it comes to the front: `show_for`, then `enter`."""

    editor_wanted = Signal(int)  # at the problem with this number
    tab_wanted = Signal(str)  # by its key in the page's table
    classes_changed = Signal(int)  # with the class to show now, or 0
    status_changed = Signal(str)  # to show at the foot of every screen

    def __init__(self, tutor: Tutor) -> None:
        super().__init__()
        self.tutor = tutor

    def show_for(self, bank_id: int, class_id: int | None) -> None:
        """No class means everyone in the file."""

    def is_empty(self) -> bool:
        """Its keys then do nothing."""
        return False

    def table(self) -> Table | None:
        """What it shows, for the Export button."""
        return None

    def commit(self, change: Callable[..., Result], *values: Any) -> Result:
        return commit(self, self.tutor, change, *values)
