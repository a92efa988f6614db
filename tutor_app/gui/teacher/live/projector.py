"""How to join, large enough for the back of the room. It shows nothing that is personal."""

import segno
from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from tutor_app.gui.support.theme import theme

_WIDTH, _HEIGHT = 1000, 520  # it is laid out at this size, and scaled to fit
_WORDS_WIDTH, _QR_SIDE = 580, 360


class Projector(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(220)
        self.url = self.code = self.link = self._joined = ""
        self.modules: list[list[int]] = []

    def invite(self, url: str, code: str, present: int) -> None:
        # After the #, the code is read by the page and appears in no request.
        if (link := f"{url}/#code={code}") != self.link:
            self.url, self.code, self.link = url, code, link
            self.modules = [list(line) for line in segno.make_qr(link, error="m").matrix_iter()]
            self.setAccessibleName(self.tr("Open {0}. The class code is {1}.").format(url, code))
        self._joined = self.tr("Here now: {0}").format(present)
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.isWindow() and event.key() == Qt.Key.Key_Escape:
            self.close()
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme().colours
        scale = min(self.width() / _WIDTH, self.height() / _HEIGHT)
        left, top = (self.width() - scale * _WIDTH) / 2, (self.height() - scale * _HEIGHT) / 2
        lines = (
            (self.tr("1. Scan the square, or open"), 30, colours.muted, 55),
            (self.url, 60, colours.text, 110),
            (self.tr("2. Type the class code"), 30, colours.muted, 215),
            (self.code, 110, colours.accent, 300),
            (self.tr("3. Give your name and personal code"), 30, colours.muted, 410),
        )
        with QPainter(self) as painter:
            for words, size, colour, middle in lines:
                box = QRectF(left + 24 * scale, top + (middle - size) * scale, 0, 2 * size * scale)
                box.setWidth(_WORDS_WIDTH * scale)
                _write(painter, words, box, colour, size > 30, Qt.AlignmentFlag.AlignLeft)
            side = _QR_SIDE * scale
            square = QRectF(left + (_WIDTH - 20) * scale - side, top + 45 * scale, side, side)
            self._draw_modules(painter, square)
            under = QRectF(square.left(), square.bottom() + 10 * scale, side, 60 * scale)
            _write(painter, self._joined, under, colours.text, True, Qt.AlignmentFlag.AlignHCenter)

    def _draw_modules(self, painter: QPainter, square: QRectF) -> None:
        """Black on white in either look, and in whole pixels, as cameras expect."""
        step = int(square.width() / max(len(self.modules), 1))
        whole = QRect(0, 0, step * len(self.modules), step * len(self.modules))
        whole.moveCenter(square.center().toPoint())
        for down, line in enumerate(self.modules):
            for across, dark in enumerate(line):
                cell = QRect(whole.x() + across * step, whole.y() + down * step, step, step)
                painter.fillRect(cell, QColor("black" if dark else "white"))


def _write(
    painter: QPainter, words: str, box: QRectF, colour: str, bold: bool, side: Qt.AlignmentFlag
) -> None:
    """Half as high as the box, or smaller if that would be too wide."""
    font = theme().font(bold=bold)
    font.setPixelSize(100)
    widest = 98 * box.width() / max(QFontMetricsF(font).horizontalAdvance(words), 1)
    font.setPixelSize(max(1, int(min(box.height() / 2, widest))))
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(box, side | Qt.AlignmentFlag.AlignVCenter, words)
