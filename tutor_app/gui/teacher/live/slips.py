"""Personal codes on paper, to cut up and hand out."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, QRectF, Qt
from PySide6.QtGui import QColor, QPagedPaintDevice, QPainter, QPen

from tutor_app.domain.errors import TutorError
from tutor_app.gui.support.theme import theme
from tutor_app.services.joining.codes import Slip

_COLUMNS, _ROWS = 2, 8
_WIDTH = 1000  # of the page, in the units used here
_LONG_NAME = 30

translate = QCoreApplication.translate


def draw_slips(paper: QPagedPaintDevice, slips: Sequence[Slip]) -> None:
    painter = QPainter()
    if not painter.begin(paper):
        raise TutorError(translate("slips", "The codes could not be printed or saved there."))
    scale = paper.width() / _WIDTH
    width, height = _WIDTH / _COLUMNS, paper.height() / scale / _ROWS
    with painter:
        painter.scale(scale, scale)
        for index, slip in enumerate(slips):
            down, across = divmod(index % (_COLUMNS * _ROWS), _COLUMNS)
            if index and not (down or across):
                paper.newPage()
            _draw(painter, QRectF(across * width, down * height, width, height), slip)


def _draw(painter: QPainter, box: QRectF, slip: Slip) -> None:
    painter.setPen(QPen(QColor("gray"), 1, Qt.PenStyle.DashLine))
    painter.drawRect(box)
    painter.setPen(QColor("black"))
    advice = translate("slips", "Your personal code for Tutor. Keep it to yourself.")
    for words, size, start, share in (
        (slip.name, 25 if len(slip.name) <= _LONG_NAME else 13, 0.04, 0.38),
        (slip.code, 44, 0.4, 0.34),
        (advice, 15, 0.74, 0.2),
    ):
        font = theme().font(bold=words is not advice)
        font.setPixelSize(size)
        painter.setFont(font)
        top, height = box.y() + start * box.height(), share * box.height()
        line = QRectF(box.x() + 12, top, box.width() - 24, height)
        painter.drawText(line, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, words)
