"""Beside the problem: progress on its skills, in the whole bank, and towards the day's goal."""

from PySide6.QtWidgets import QLabel, QProgressBar, QWidget

from tutor_app.domain.phrases import translated
from tutor_app.gui.widgets.basics import STRETCH, button, clear, column, label, panel, row
from tutor_app.gui.widgets.controls import compact
from tutor_app.gui.widgets.meter import SkillMeter
from tutor_app.services.study.view import Gauge, StudyView

_MOST_METERS = 4


class Glimpse(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.meters: list[SkillMeter] = []
        self._list = column(spacing=12)
        self.total, self._bar = label(), QProgressBar()
        self._bar.setAccessibleName(self.tr("Progress in this bank"))
        here = column(label(self.tr("This problem practises"), "small"), self._list)
        overall = column(label(self.tr("In this bank"), "small"), self.total, self._bar, spacing=8)
        self.goal, self._day = label(), QProgressBar()
        self._day.setAccessibleName(self.tr("Today’s goal"))
        self.finish = compact(button(self.tr("Finish"), role="quiet"))
        heading = row(label(self.tr("Today"), "small"), STRETCH, self.finish)
        today = column(heading, self.goal, self._day, spacing=6)
        cards = [panel("card", part, 18) for part in (here, overall, today)]
        self._overall = cards[1]
        self.setLayout(column(*cards, STRETCH, spacing=12))

    def show_view(self, view: StudyView) -> None:
        show_gauge(view.goal, self.goal, self._day)
        show_gauge(view.total, self.total, self._bar)
        self._overall.setVisible(view.total.whole > 1)
        shown = view.practised[:_MOST_METERS]
        if [meter.status.name for meter in self.meters] == [status.name for status in shown]:
            for meter, status in zip(self.meters, shown, strict=True):
                meter.set_status(status)
        else:
            clear(self._list)
            self.meters = [SkillMeter(status) for status in shown]
            for meter in self.meters:
                self._list.addWidget(meter)
                meter.show()


def show_gauge(gauge: Gauge, words: QLabel, bar: QProgressBar) -> None:
    words.setText(translated(gauge.words))
    bar.setMaximum(max(gauge.whole, 1))
    bar.setValue(gauge.done)
