"""Skills mastered and minutes spent, week by week, drawn alike in the window and on paper."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter

from tutor_app.domain.phrases import Phrase, translated
from tutor_app.render.colours import Colours
from tutor_app.render.dates import in_brief
from tutor_app.services.reports.growth import Growth

_WIDEST_BAR = 3.0  # in lines of text
_CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip


def series_of(growth: Growth) -> dict[str, list[int]]:
    """By title. One that has nothing to show is left out."""
    weeks = growth.weeks_a_bar
    each = Phrase("each week") if weeks == 1 else Phrase("every {0} weeks", weeks)
    series = {
        Phrase("Skills mastered {0}", each): [week.mastered for week in growth.weeks],
        Phrase("Minutes spent {0}", each): [round(week.seconds / 60) for week in growth.weeks],
    }
    return {translated(title): values for title, values in series.items() if any(values)}


def lines_high(growth: Growth) -> float:
    """The room that it wants, in lines of its text."""
    return 6 * len(series) + 2.5 if (series := series_of(growth)) else 0


def draw_growth(
    painter: QPainter, box: QRectF, growth: Growth, font: QFont, colours: Colours
) -> None:
    if not (series := series_of(growth)):
        return
    painter.setFont(font)
    line, step = painter.fontMetrics().height(), box.width() / len(growth.weeks)
    height = (box.height() - 2.5 * line) / len(series)
    for place, (title, values) in enumerate(series.items()):
        part = QRectF(box.left(), box.top() + place * height, box.width(), height)
        painter.setFont(font)
        painter.setPen(QColor(colours.text))
        painter.drawText(part.adjusted(0, 0.7 * line, 0, 0), Qt.AlignmentFlag.AlignLeft, title)
        ink = colours.outline if place == len(series) - 1 and growth.seconds else colours.accent
        _bars(painter, part.adjusted(0, 2.9 * line, 0, 0), values, ink, colours)
    painter.setFont(font)
    painter.setPen(QColor(colours.muted))
    years = (growth.last - growth.first).days > 365
    days = [in_brief(week.first, years) for week in growth.weeks]
    widest = max(map(painter.fontMetrics().horizontalAdvance, days))
    every, top = math.ceil((1.5 * widest if step < widest + line else step) / step), part.bottom()
    for place in range(0, len(days), every):
        middle = box.left() + (place + 0.5) * step
        left = min(max(middle - widest / 2, box.left()), box.right() - widest)
        painter.fillRect(QRectF(middle - 0.5, top, 1, 3), QColor(colours.muted))
        painter.drawText(QRectF(left, top + 3, widest, line), _CENTRED, days[place])
    foot = QRectF(box.left(), top + line + 4, box.width(), line)
    painter.drawText(foot, _CENTRED, translated(Phrase("Week beginning")))


def _bars(
    painter: QPainter, box: QRectF, values: Sequence[int], ink: str, colours: Colours
) -> None:
    """Each has its number above it, so there is no scale to read."""
    line, step, font = painter.fontMetrics().height(), box.width() / len(values), painter.font()
    widest = painter.fontMetrics().horizontalAdvance(str(max(values))) + 2
    if widest > step:
        font.setPixelSize(max(int(painter.fontInfo().pixelSize() * step / widest), 5))
        painter.setFont(font)
    width = min(0.7 * step, _WIDEST_BAR * line)
    painter.fillRect(QRectF(box.left(), box.bottom(), box.width(), 1), QColor(colours.line))
    for place, value in enumerate(values):
        left, top = box.left() + place * step, box.bottom() - box.height() * value / max(values)
        bar = QRectF(left + (step - width) / 2, top, width, box.bottom() - top)
        painter.fillRect(bar, QColor(ink))
        painter.setPen(QColor(colours.text if value else colours.muted))
        painter.drawText(QRectF(left, top - line, step, line), _CENTRED, str(value))
