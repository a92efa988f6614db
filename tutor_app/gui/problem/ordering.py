"""Ordering: drag the items, use their arrows, or move them with the keyboard."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QToolButton

from tutor_app.domain.verdict import Response
from tutor_app.gui.problem.answer import AnswerWidget, Posed
from tutor_app.gui.problem.option import Option, arrow
from tutor_app.gui.support.theme import icon
from tutor_app.gui.widgets.basics import column, label
from tutor_app.gui.widgets.keys import Keys


class OrderingAnswer(AnswerWidget):
    def __init__(self, posed: Posed) -> None:
        super().__init__(posed)
        self.items = [self._item(text) for text in self.showing.choices]
        self._list = column(*self.items, spacing=6)
        note = label(self.tr("Drag the items into order, with the first at the top."), "muted")
        self.setLayout(column(note, self._list))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._place(self.items[0], 0)

    def _item(self, text: str) -> Option:
        item = Option("", text, self.posed.pictures, square=True)
        item.setCursor(Qt.CursorShape.OpenHandCursor)
        item.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        item.installEventFilter(self)
        for name, words, step in (
            ("chevron-up", self.tr("Move up"), -1),
            ("chevron-down", self.tr("Move down"), 1),
        ):
            nudge = QToolButton()
            nudge.setIcon(icon(name))
            nudge.setAccessibleName(words)
            nudge.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            nudge.setCursor(Qt.CursorShape.PointingHandCursor)
            nudge.clicked.connect(partial(self._move, item, step))
            item.body.addWidget(nudge)
        return item

    def _move(self, item: Option, step: int, _checked: bool = False) -> None:
        self._place(item, min(max(self.items.index(item) + step, 0), len(self.items) - 1))

    def _place(self, item: Option, place: int) -> None:
        """Put the item there, and make it the one that the keys act on."""
        self._current = item
        self.items.remove(item)
        self.items.insert(place, item)
        self._list.removeWidget(item)
        self._list.insertWidget(place, item)
        for number, each in enumerate(self.items, 1):
            each.set_badge(str(number))
            each.setChecked(each is item)
        self.setAccessibleName(item.accessibleName())
        self.changed.emit()

    def eventFilter(self, item: QObject, event: QEvent) -> bool:
        if isinstance(item, Option) and isinstance(event, QMouseEvent) and not self.locked:
            if event.type() == QEvent.Type.MouseButtonPress:
                self.setFocus()
            if event.buttons() & Qt.MouseButton.LeftButton:
                height = item.mapToParent(event.position()).y()
                others = (each for each in self.items if each is not item)
                self._place(item, sum(each.geometry().center().y() < height for each in others))
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = 0 if self.locked else arrow(event)
        if not step:
            event.ignore()
        elif event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._move(self._current, step)
        else:
            self._move(self.items[(self.items.index(self._current) + step) % len(self.items)], 0)

    def response(self) -> Response:
        return tuple(item.markdown for item in self.items)

    def restore(self, response: Response) -> None:
        for place, text in enumerate(response):
            self._place(next(each for each in self.items[place:] if each.markdown == text), place)
        self._place(self.items[0], 0)

    def keys(self) -> Keys:
        return [("↑ ↓", self.tr("pick")), (self.tr("Shift+↑ ↓"), self.tr("move"))]

    def show_marks(self, right: bool, parts: tuple[bool, ...]) -> None:
        super().show_marks(right, parts)
        for nudge in self.findChildren(QToolButton):
            nudge.hide()
        for index, item in enumerate(self.items):
            item.setChecked(False)
            item.lock(right or (bool(parts) and parts[index]))
