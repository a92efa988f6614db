"""Markdown on the screen."""

import math
import time
from collections.abc import Mapping
from functools import cache

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from tutor_app.domain.phrases import translated
from tutor_app.gui.support.theme import theme
from tutor_app.render.document import Look, RichDocument
from tutor_app.render.formula import typeset
from tutor_app.render.markdown import Markup, plain_text, to_markup
from tutor_app.render.pictures import Pictures, no_pictures

_WIDER_THAN_ANY_SCREEN = 10_000
_ENLARGEMENT = 5
_TYPESETTING_SECONDS = 0.02  # at a stretch; further formulas follow between events


class RichText(QLabel):
    """As tall as its text needs. `size` is one of TYPE_SIZES, and `ink` a colour's name."""

    def __init__(
        self,
        markdown: str = "",
        pictures: Pictures = no_pictures,
        size: str = "reading",
        ink: str = "text",
        picture_height: int = 260,
    ) -> None:
        super().__init__()
        self._size, self._ink, self._picture_height = size, ink, picture_height
        self._document = RichDocument(self)
        self._markup = Markup("", ())
        self._fields: Mapping[int, QWidget] = {}
        self._waiting: list[str] = []
        self._heights: dict[int, int] = {}
        self._later = QTimer(self, singleShot=True, interval=0)
        self._later.timeout.connect(self._typeset_more)
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        theme().changed.connect(self._lay_out)
        self.set_markdown(markdown, pictures)

    def set_markdown(
        self,
        markdown: str,
        pictures: Pictures = no_pictures,
        fields: Mapping[int, QWidget] | None = None,
    ) -> None:
        """With `fields`, the widget numbered n sits in the text in place of `[[n]]`."""
        markdown = translated(markdown)
        # Pictures are read once, now: a change of look may come after their file has closed.
        self.markdown, self._pictures, self._fields = markdown, cache(pictures), fields or {}
        self._markup = to_markup(markdown, gaps=fields is not None)
        self._enlarged = False
        self.setAccessibleName(plain_text(markdown))
        for field in self._fields.values():
            field.setParent(self)
            field.show()
        self._waiting = [each.source for each in self._markup.objects if each.kind == "formula"]
        self._typeset_some()
        self._lay_out()

    def _typeset_some(self) -> None:
        deadline = time.perf_counter() + _TYPESETTING_SECONDS
        while self._waiting and time.perf_counter() < deadline:
            typeset(self._waiting.pop(0))
        if self._waiting:
            self._later.start()

    def _typeset_more(self) -> None:
        self._typeset_some()
        if not self._waiting:
            self._lay_out()

    def _lay_out(self) -> None:
        colours = theme().colours
        for field in self._fields.values():
            field.ensurePolished()
            field.resize(field.sizeHint().boundedTo(field.maximumSize()))
        gaps = {number: field.size() for number, field in self._fields.items()}
        tallest = theme().scaled(self._picture_height) * (_ENLARGEMENT if self._enlarged else 1)
        look = Look(colours, getattr(colours, self._ink), self._pictures, tallest, gaps)
        font = theme().font(self._size)
        self._document.set_markup(self._markup, font, look, frozenset(self._waiting))
        self._heights.clear()
        self._place_fields()
        self.updateGeometry()
        self.update()

    def _place_fields(self) -> None:
        if self._fields:
            self._document.height_at(self.width())
            for number, place in self._document.gap_places().items():
                self._fields[number].setGeometry(place.toRect())

    def direction(self) -> Qt.LayoutDirection:
        """Of the first letter outside a formula."""
        right_to_left = self._document.begins_right_to_left()
        return Qt.LayoutDirection.RightToLeft if right_to_left else Qt.LayoutDirection.LeftToRight

    def keep_to(self, side: Qt.AlignmentFlag) -> None:
        """Otherwise each paragraph starts at the side that its own script starts at."""
        option = self._document.defaultTextOption()
        option.setAlignment(side | Qt.AlignmentFlag.AlignAbsolute)
        self._document.setDefaultTextOption(option)

    def unwrapped_width(self) -> int:
        self._document.setTextWidth(_WIDER_THAN_ANY_SCREEN)
        return math.ceil(self._document.idealWidth())

    def heightForWidth(self, width: int) -> int:
        if width not in self._heights:
            self._heights[width] = math.ceil(self._document.height_at(max(width, 40)))
        return self._heights[width]

    def sizeHint(self) -> QSize:
        return QSize(240, theme().font(self._size).pixelSize())

    def minimumSizeHint(self) -> QSize:
        return QSize(40, 0)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Tall pictures are kept small so that the answer stays in sight; this undoes that."""
        self._enlarged = not self._enlarged
        self._lay_out()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_fields()

    def paintEvent(self, event: QPaintEvent) -> None:
        spare = self.height() - self._document.height_at(self.width())
        with QPainter(self) as painter:
            if self.alignment() & Qt.AlignmentFlag.AlignVCenter and not self._fields:
                painter.translate(0, max(0, spare // 2) + int(self._document.slack()))
            self._document.draw(painter)
