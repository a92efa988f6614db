"""How many problems were answered on each of the last days."""

from collections.abc import Sequence

from PySide6.QtCore import QDate, QDateTime, QLocale, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tutor_app.gui.support.theme import theme


class DayBars(QWidget):
    """A day on which the goal was reached has the colour of a right answer."""

    def __init__(self) -> None:
        super().__init__()
        self.counts: Sequence[int] = ()
        self._last, self._goal = QDate(), 1

    def show_days(self, counts: Sequence[int], now: float, goal: int) -> None:
        self.counts, self._goal = counts, goal
        self._last = QDateTime.fromSecsSinceEpoch(int(now)).date()
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, theme().scaled(84))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, line = theme().colours, theme().scaled(20)
        width, floor = self.width() / max(len(self.counts), 1), self.height() - line
        each_answer = (floor - line) / max(self._goal, *self.counts, 1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(theme().font("small"))
            for place, count in enumerate(self.counts):
                left, height = place * width, max(count * each_answer, 4)
                ink = colours.right if count >= self._goal else colours.accent
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(ink if count else colours.sunken))
                bar = QRectF(left + 0.2 * width, floor - height, 0.6 * width, height)
                painter.drawRoundedRect(bar, 2, 2)
                day = self._last.addDays(place + 1 - len(self.counts)).dayOfWeek()
                name = QLocale().standaloneDayName(day, QLocale.FormatType.NarrowFormat)
                painter.setPen(QColor(colours.muted))
                for words, top in ((name, floor), (str(count or ""), bar.top() - line)):
                    box = QRectF(left, top, width, line)
                    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, words)
