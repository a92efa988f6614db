"""One skill: its chart, the chart's key, and what it shows in words."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QSizePolicy, QStackedLayout

from tutor_app.domain.phrases import translated
from tutor_app.gui.support.theme import theme
from tutor_app.gui.widgets.basics import STRETCH, Glyph, button, column, holder, label, row
from tutor_app.gui.widgets.controls import Callout
from tutor_app.gui.widgets.notice import Notice
from tutor_app.render.geometry import LEGEND, mastery_geometry
from tutor_app.services.mastery.view import SkillChart
from tutor_app.services.mastery.words import record, story

if TYPE_CHECKING:
    from tutor_app.render.chart import ProgressChart

_INKS = {"dot": "right", "ring": "right", "wrong": "wrong", "dashes": "muted", "band": "accent"}


class SkillDetail(QFrame):
    practice_wanted = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("panel", "card")
        self.chart: SkillChart | None = None
        self.plot: ProgressChart | None = None
        self.name, self.record = label(role="heading"), label(role="muted")
        self.story, self.notice = label(), Notice()
        self.notice.say(
            "chart",
            self.tr("No answers yet"),
            self.tr("The chart starts with your first problem on this."),
        )
        self.practise = button(self.tr("Practise this"), self._want_practice)
        self.remark = Callout()
        self._keys = {}
        for sign, words in LEGEND.items():
            meaning = label(translated(words), "small", wrap=False)
            self._keys[sign] = holder(row(Glyph(sign, _INKS[sign], 16), meaning, spacing=5))
        self._charted = column(row(STRETCH, *self._keys.values(), STRETCH, spacing=16), self.story)
        self._stack = QStackedLayout()
        heading = row(column(self.name, self.record, spacing=4), self.practise)
        heading.setStretch(0, 1)
        layout = column(heading, self.remark, 6, self._stack, spacing=4)
        layout.setStretch(3, 1)
        layout.setContentsMargins(22, 16, 22, 16)
        self.setLayout(layout)
        self._stack.addWidget(self.notice)
        self._stack.addWidget(holder(self._charted))
        theme().changed.connect(self._draw)

    def show_chart(self, chart: SkillChart) -> None:
        self.chart = chart
        self.name.setText(chart.status.name)
        self.record.setText(translated(record(chart.status)))
        self._stack.setCurrentIndex(bool(chart.points))
        self._draw()

    def _want_practice(self) -> None:
        if self.chart:
            self.practice_wanted.emit(self.chart.status.name)

    def _draw(self) -> None:
        if not (self.chart and self.chart.points):
            return
        if self.plot is None:
            from tutor_app.render.chart import ProgressChart

            self.plot = ProgressChart()
            self.plot.setMinimumHeight(120)
            self.plot.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
            self._charted.insertWidget(0, self.plot, 1)
            self.plot.show()
        geometry = mastery_geometry(self.chart)
        self.plot.show_geometry(geometry, theme().colours, theme().font("small"))
        self.story.setText(translated(story(self.chart)))
        self.plot.setAccessibleName(self.tr("Chart. {0}").format(self.story.text()))
        for sign, key in self._keys.items():
            key.setVisible(sign in geometry.legend)
