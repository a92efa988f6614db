"""Small charts on paper, in rows."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from tutor_app.domain.phrases import translated
from tutor_app.render.colours import LIGHT
from tutor_app.render.geometry import Geometry
from tutor_app.render.reports.paper import SMALL, Paper

CHART_HEIGHT = 150
_ACROSS, _EM, _MARK = 3, SMALL - 1, 2.5
_DASHES = QPen(QColor(LIGHT.muted), 0.8, Qt.PenStyle.DashLine)
_TINT = QColor(LIGHT.accent)
_TINT.setAlpha(32)
_CENTRE = Qt.AlignmentFlag.AlignCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


def draw_charts(paper: Paper, charts: Sequence[tuple[str, Geometry]]) -> None:
    """Each comes with its title."""
    width = paper.width / _ACROSS
    for start in range(0, len(charts), _ACROSS):
        top = paper.take(CHART_HEIGHT).top()
        for place, (title, chart) in enumerate(charts[start : start + _ACROSS]):
            paper.write(QRectF(place * width, top, width - 8, 18), title, bold=True)
            _draw(paper, QRectF(place * width + 34, top + 25, width - 51, 88), chart)


def _draw(paper: Paper, box: QRectF, chart: Geometry) -> None:
    """The axes' words go outside the box."""
    painter, (first, last), top = paper.painter, chart.span, chart.levels[-1][0]

    def at(x: float, y: float) -> QPointF:
        across = min(max((x - first) / (last - first), 0), 1)
        return box.bottomLeft() + QPointF(box.width() * across, -box.height() * y / top)

    def level(y: float, pen: QPen) -> None:
        painter.setPen(pen)
        painter.drawLine(at(first, y), at(last, y))

    def write(place: QRectF, words: str, align: Qt.AlignmentFlag = _CENTRE) -> None:
        paper.write(place, translated(words), _EM, colour=LIGHT.muted, align=align)

    for y, words in chart.levels:
        level(y, QPen(QColor(LIGHT.line), 1))
        write(QRectF(box.left() - 40, at(first, y).y() - _EM, 36, 2 * _EM), words, _RIGHT)
    for x in chart.ticks(wide=False):
        write(QRectF(at(x, 0).x() - 27, box.bottom() + 4, 54, 13), str(x))
    write(QRectF(box.left() - 10, box.bottom() + 15, box.width() + 20, 13), chart.along)
    with paper.turned(box.left() - 35, box.bottom()):
        write(QRectF(0, 0, box.height(), _EM), chart.upright)
    if chart.band:
        painter.fillRect(QRectF(at(chart.band[0], top), at(chart.band[1], 0)), _TINT)
    if chart.threshold is not None:
        level(chart.threshold, _DASHES)
    painter.setPen(QPen(QColor(LIGHT.accent), 1.5))
    painter.drawPolyline([at(*point) for point in chart.curve])
    for mark in chart.marks:
        _mark(painter, mark.sign, at(mark.x, mark.y), _MARK * chart.mark_scale)


def _mark(painter: QPainter, sign: str, middle: QPointF, reach: float) -> None:
    painter.setPen(QPen(QColor(LIGHT.wrong if sign == "wrong" else LIGHT.right), 0.45 * reach))
    if sign == "wrong":
        for arm in (QPointF(reach, reach), QPointF(reach, -reach)):
            painter.drawLine(middle - arm, middle + arm)
    else:
        painter.setBrush(QColor(LIGHT.right if sign == "dot" else LIGHT.card))
        painter.drawEllipse(middle, reach, reach)
