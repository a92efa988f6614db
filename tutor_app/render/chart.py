"""One skill's mastery over time. Slow to import."""

from collections.abc import Sequence

import pyqtgraph
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QPen

from tutor_app.render.colours import Colours
from tutor_app.render.dates import moment
from tutor_app.services.mastery.view import Origin, Point, SkillChart

_FEWEST_STEPS = 6  # so that one answer does not fill the chart
_MANY_MARKS = 60
_FEWEST_CARDS = 8
SHARES = [(share / 100, f"{share}%") for share in range(0, 101, 25)]


def _faded(colour: str, alpha: int) -> QColor:
    faded = QColor(colour)
    faded.setAlpha(alpha)
    return faded


def _round_step(span: float, most_steps: int) -> int:
    steps = (digit * 10**power for power in range(9) for digit in (1, 2, 5))
    return next(step for step in steps if span / step <= most_steps)


class _WholeSteps(pyqtgraph.AxisItem):
    def tickSpacing(self, low: float, high: float, size: float) -> list[tuple[float, float]]:
        return [(_round_step(high - low, 12), 0)]


class ShareChart(pyqtgraph.PlotWidget):
    """A share, from 0 to 100%, against a count."""

    def __init__(self) -> None:
        super().__init__(axisItems={"bottom": _WholeSteps("bottom")}, enableMenu=False)
        for part in (self, self.viewport()):
            part.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAntialiasing(True)
        plot = self.getPlotItem()
        plot.setMouseEnabled(False, False)
        plot.hideButtons()
        plot.showGrid(y=True, alpha=0.15)
        plot.getAxis("left").setTicks([SHARES])

    def _dress(self, colours: Colours, font: QFont, along: str) -> None:
        self.setBackground(colours.card)
        for side in ("left", "bottom"):
            axis = self.getPlotItem().getAxis(side)
            axis.setPen(colours.line)
            axis.setTickPen(colours.outline)
            axis.setTextPen(colours.muted)
            axis.setStyle(tickFont=font, tickTextOffset=6, hideOverlappingLabels=False)
        self.getPlotItem().getAxis("left").setWidth(font.pixelSize() * 4)
        bottom = self.getPlotItem().getAxis("bottom")
        bottom.enableAutoSIPrefix(False)
        bottom.label.setFont(font)
        bottom.setLabel(along, color=colours.muted)
        bottom.setHeight(font.pixelSize() * 3.6)

    def _pen(self, colour: str, width: float, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
        """pyqtgraph measures lines in the screen's own pixels, which are half the size at 200%."""
        return pyqtgraph.mkPen(colour, width=width * self.devicePixelRatioF(), style=style)


class MasteryChart(ShareChart):
    """Right is a dot, right after a hint a ring, and wrong a cross, so colour is not needed."""

    def __init__(self) -> None:
        super().__init__()
        self.acquired = pyqtgraph.LinearRegionItem(movable=False)
        self.mastery_line = pyqtgraph.InfiniteLine(angle=0)
        self.curve = pyqtgraph.PlotCurveItem()
        self.right, self.hinted, self.wrong = (
            pyqtgraph.ScatterPlotItem(symbol=symbol, hoverable=True, tip=self._tip)
            for symbol in "oox"
        )
        layers = self.acquired, self.mastery_line, self.curve, self.right, self.hinted, self.wrong
        for item in layers:
            self.addItem(item)

    def show_chart(self, chart: SkillChart, colours: Colours, font: QFont) -> None:
        self._dress(colours, font, self.tr("Answers in this bank, in order"))
        dashes = self._pen(colours.muted, 1.5, Qt.PenStyle.DashLine)
        self.mastery_line.setPen(dashes)
        self.acquired.setBrush(_faded(colours.accent, 36))
        for edge in self.acquired.lines:
            edge.setPen(_faded(colours.accent, 110))
        points = chart.points
        first, last = (points[0].step - 1, points[-1].step) if points else (0, 0)
        # Level while other skills were being practised.
        steps, levels = [first], [chart.start]
        for point in points:
            steps += point.step - 1, point.step
            levels += levels[-1], point.probability
        self.curve.setData(
            steps,
            levels,
            pen=self._pen(colours.accent, 2),
            antialias=len(points) < 1000,
        )
        size = 12 if len(points) < _MANY_MARKS else 8
        right = [point for point in points if point.right]
        _mark(self.right, [p for p in right if not p.hinted], size, colours.right, colours.right)
        _mark(self.hinted, [p for p in right if p.hinted], size, colours.right, colours.card)
        _mark(self.wrong, [p for p in points if not p.right], size + 3, None, colours.wrong)
        self.mastery_line.setVisible(chart.status.origin is not Origin.TOPIC)
        self.mastery_line.setValue(chart.threshold)
        self.acquired.setVisible(chart.acquired is not None)
        if chart.acquired:
            # A skill held from the start shows as held before its first answer, however late.
            earliest, latest = chart.acquired
            self.acquired.setRegion((earliest - 0.5, max(latest, first) + 0.5))
            last = max(last, latest)
        self.setXRange(first, max(last, first + _FEWEST_STEPS), padding=0.03)
        self._scale(chart, max(levels), colours, font)

    def _scale(self, chart: SkillChart, highest: float, colours: Colours, font: QFont) -> None:
        """Cards are counted: as a share of a large deck, weeks of work would look like nothing."""
        axis, ticks = self.getPlotItem().getAxis("left"), SHARES
        if counted := chart.status.origin is Origin.TOPIC:
            cards = max(chart.status.problems, 1)
            top = min(max(round(highest * cards), _FEWEST_CARDS), cards)
            step = _round_step(top, 5)
            ticks = [(count / cards, str(count)) for count in range(0, top + step, step)]
            axis.label.setFont(font)
            axis.setLabel(self.tr("Cards learned"), color=colours.muted)
            axis.enableAutoSIPrefix(False)
        axis.showLabel(counted)
        axis.setTicks([ticks])
        self.setYRange(0, ticks[-1][0], padding=0.06)

    def _tip(self, x: float, y: float, data: Point) -> str:
        when = moment(data.time)
        return self.tr("Answer {0}, {1}: {2:.0%}").format(data.step, when, data.probability)


def _mark(
    marks: pyqtgraph.ScatterPlotItem,
    points: Sequence[Point],
    size: int,
    edge: str | None,
    fill: str,
) -> None:
    marks.setData(
        spots=[{"pos": (point.step, point.probability), "data": point} for point in points],
        size=size,
        pen=pyqtgraph.mkPen(edge, width=2) if edge else pyqtgraph.mkPen(None),
        brush=pyqtgraph.mkBrush(fill),
        antialias=True,
    )
