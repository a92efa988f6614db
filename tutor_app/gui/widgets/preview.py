"""A table of what an action would do, with the button that does it."""

from collections.abc import Sequence

from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from tutor_app.gui.widgets.basics import STRETCH, button, label, tooltip
from tutor_app.gui.widgets.controls import Callout
from tutor_app.gui.widgets.dialog import Dialog


class PreviewDialog(Dialog):
    def lay_out(self, heading: str, columns: dict[str, int]) -> None:
        """`columns` gives each one's width; the first takes what is left."""
        self.summary, self.note = label(role="muted"), Callout()
        self.table = QTreeWidget()
        self.table.setRootIsDecorated(False)
        self.table.setWordWrap(True)
        self.table.setAccessibleName(heading)
        self.table.setHeaderLabels(list(columns))
        self.table.setProperty("role", "preview")
        header = self.table.header()
        header.setStretchLastSection(False)
        for index, width in enumerate(columns.values()):
            header.resizeSection(index, width)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.go = button("", self.accept, "primary")
        parts = label(heading, "heading"), self.summary, self.table, self.note
        size = sum(columns.values()) + 60, 500
        self.arrange(*parts, self.footer(STRETCH, go=self.go), size=size)
        self.cancel.setText(self.tr("Not now"))

    def add_row(self, cells: Sequence[str]) -> QTreeWidgetItem:
        item = QTreeWidgetItem(self.table, list(cells))
        for index, text in enumerate(cells):
            item.setToolTip(index, tooltip(text))
        return item
