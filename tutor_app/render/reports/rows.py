"""Rich text side by side on paper, measured before it is drawn."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from tutor_app.render.colours import LIGHT
from tutor_app.render.document import RichDocument
from tutor_app.render.reports.paper import Paper, first_middle

_GUTTER, _LEADING = 14, 5


class Piece(NamedTuple):
    text: RichDocument
    label: str = ""
    hang: float = 0  # room for the label
    left: float = 0

    @property
    def height(self) -> float:
        return self.text.height_at(self.text.textWidth())

    def needs(self) -> float:
        """The width at which it would not wrap."""
        self.text.setTextWidth(10_000)
        return self.hang + self.text.idealWidth() + _GUTTER + 1

    def within(self, left: float, width: float) -> "Piece":
        self.text.setTextWidth(width - self.hang)
        return self._replace(left=left)


class Strip(NamedTuple):
    pieces: Sequence[Piece] = ()
    above: float = 0
    lines: Sequence[tuple[str, float, float]] = ()  # to write on: a prompt, its left and width

    @property
    def tops(self) -> list[float]:
        """Of each piece, so that their first words are level."""
        middles = [first_middle(piece.text) for piece in self.pieces]
        return [self.above + max(middles) - middle for middle in middles]

    @property
    def height(self) -> float:
        ends = (top + piece.height for top, piece in zip(self.tops, self.pieces, strict=True))
        return max(ends, default=self.above + 18) + _LEADING


def side_by_side(pieces: Sequence[Piece], left: float, width: float) -> list[Strip]:
    """As choices are on screen: in even rows, and beside each other only if none has to wrap."""
    fitting = max(1, min(5, int(width // max(piece.needs() for piece in pieces))))
    columns = math.ceil(len(pieces) / math.ceil(len(pieces) / fitting))
    step = width / max(columns, min(fitting, 4))
    placed = [
        piece.within(left + at % columns * step, step - _GUTTER) for at, piece in enumerate(pieces)
    ]
    return [Strip(placed[at : at + columns]) for at in range(0, len(placed), columns)]


def packed(pieces: Iterable[Piece], width: float, columns: int) -> list[Strip]:
    """In reading order, each taking as many columns as it needs."""
    rows: list[list[Piece]] = []
    step, used = width / columns, columns
    for piece in pieces:
        span = min(columns, math.ceil(piece.needs() / step))
        if used + span > columns:
            rows.append([])
            used = 0
        rows[-1].append(piece.within(used * step, span * step - _GUTTER))
        used += span
    return [Strip(row) for row in rows]


def height_of(strips: Iterable[Strip]) -> float:
    return sum(strip.height for strip in strips)


def sides_needed(paper: Paper, blocks: Iterable[Sequence[Strip]]) -> int:
    """With this one, if each block is drawn together."""
    sides, room = 1, paper.room
    for height in map(height_of, blocks):
        if height > room:
            more = math.ceil(height / paper.height)
            sides, room = sides + more, more * paper.height
        room -= height
    return sides


def draw_together(paper: Paper, strips: Sequence[Strip]) -> None:
    """On one page, if a page can hold them."""
    if not paper.fits(height := height_of(strips)) and height <= paper.height:
        paper.new_page()
    for strip in strips:
        if strip.height > paper.height:
            for piece in strip.pieces:
                paper.place(piece.text, piece.label, piece.left, piece.hang)
            continue
        box = paper.take(strip.height)
        for top, piece in zip(strip.tops, strip.pieces, strict=True):
            paper.put(piece.text, piece.label, piece.left, piece.hang, box.top() + top)
        for words, left, width in strip.lines:
            draw_line(paper, QRectF(left, box.bottom() - 16 - _LEADING, width, 16), words)


def draw_line(paper: Paper, box: QRectF, words: str) -> None:
    paper.write(box, words)
    taken = paper.painter.fontMetrics().horizontalAdvance(words) + 6 * bool(words)
    line = QRectF(box.left() + taken, box.bottom() - 1, box.width() - taken, 0.8)
    paper.painter.fillRect(line, QColor(LIGHT.muted))
