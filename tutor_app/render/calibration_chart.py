"""What a model predicted, against what happened. Slow to import."""

import pyqtgraph
from PySide6.QtCore import Qt
from PySide6.QtGui import QFont

from tutor_app.render.chart import SHARES, ShareChart
from tutor_app.render.colours import Colours
from tutor_app.services.research.comparison_view import ModelResult


class CalibrationChart(ShareChart):
    """A dot for each band of predictions, whose area grows with its answers."""

    def __init__(self) -> None:
        super().__init__()
        self._ideal, self._line = pyqtgraph.PlotCurveItem(), pyqtgraph.PlotCurveItem()
        self.bands = pyqtgraph.ScatterPlotItem()
        for item in (self._ideal, self._line, self.bands):
            self.addItem(item)
        self.getPlotItem().getAxis("bottom").setTicks([SHARES])

    def show_model(self, model: ModelResult, colours: Colours, font: QFont) -> None:
        self._dress(colours, font, self.tr("Predicted chance of a right answer"))
        self._ideal.setData([0, 1], [0, 1], pen=self._pen(colours.muted, 1, Qt.PenStyle.DashLine))
        bands = model.calibration
        points = [band.predicted for band in bands], [band.observed for band in bands]
        most = max(band.answers for band in bands)
        self._line.setData(*points, pen=self._pen(colours.accent, 1.5), antialias=True)
        self.bands.setData(
            *points,
            size=[4 + 12 * (band.answers / most) ** 0.5 for band in bands],
            pen=pyqtgraph.mkPen(None),
            brush=pyqtgraph.mkBrush(colours.accent),
            antialias=True,
        )
        self.setRange(xRange=(0, 1), yRange=(0, 1), padding=0.06)
