"""One learner's report."""

from PySide6.QtCore import QCoreApplication, QRectF, Qt
from PySide6.QtGui import QColor, QPen

from tutor_app.domain.phrases import translated
from tutor_app.render.bands import band_words
from tutor_app.render.colours import LIGHT
from tutor_app.render.reports.paper import SMALL, Paper
from tutor_app.render.reports.parts import (
    CHART_HEIGHT,
    chart_boxes,
    dated,
    draw_band,
    share_plot,
)
from tutor_app.services.classroom.summary import band_of
from tutor_app.services.mastery.view import Origin, SkillChart
from tutor_app.services.reports.contents import LearnerReport

_ROW, _MOST_MISTAKES = 21, 5

translate = QCoreApplication.translate


def draw_learner(paper: Paper, report: LearnerReport, simulated: bool) -> None:
    charts = list(report.record.charts.values())
    mastered = sum(chart.status.mastered for chart in charts)
    counts = translate("report", "{0} of {1} mastered  ·  Answers: {2:,}")
    facts = report.bank_name, counts.format(mastered, len(charts), report.answers)
    paper.begin(report.name, dated(*facts, simulated=simulated), f"{report.name}: {facts[0]}")
    for chart in charts:
        _state(paper, chart)
    if any(chart.points and chart.status.origin is not Origin.TOPIC for chart in charts):
        meaning = translate(
            "report", "Each bar is the chance that the skill is held now. It is not a mark."
        )
        paper.text(meaning, SMALL, colour=LIGHT.muted)
    if report.tasks:
        paper.heading(translate("report", "Assignments"))
    for task in report.tasks:
        when = translate("report", "due {0}").format(task.due) if task.due else ""
        count, total, unit = task.completion.done, task.completion.total, task.completion.unit
        done = translate("report", "{0} of {1} {2}").format(count, total, translated(unit.value))
        paper.cells([task.title, when, task.state, done], [0.44, 0.18, 0.16, 0.22])
    _remarks(paper, report)
    if started := [chart for chart in charts if chart.points]:
        marks = translate("report", "● right    ○ right after a hint    × wrong.")
        if started[0].status.origin is Origin.TOPIC:
            lines = translate("report", "The line is the share of cards learned.")
        else:
            lines = translate(
                "report", "Dashes are the mastery line. Shading is when it was most likely learned."
            )
        paper.heading(translate("report", "Answer by answer"), f"{marks}  {lines}", CHART_HEIGHT)
        for chart, box in chart_boxes(paper, started):
            _chart(paper, box, chart)


def _state(paper: Paper, chart: SkillChart) -> None:
    status, top, band = chart.status, paper.take(_ROW).top(), band_of(chart)
    paper.write(QRectF(0, top, 240, _ROW), status.name)
    draw_band(paper, QRectF(248, top + 1, 100, _ROW - 2), band, band_words(band))
    if chart.points:
        bar = QRectF(360, top + 7, 130, 7)
        paper.painter.fillRect(bar, QColor(LIGHT.sunken))
        bar.setWidth(bar.width() * status.probability)
        paper.painter.fillRect(bar, QColor(LIGHT.accent))
        paper.write(QRectF(498, top, 44, _ROW), f"{status.probability:.0%}")
        right = translate("report", "{0} right out of {1}").format(status.right, status.answers)
        paper.write(QRectF(546, top, paper.width - 546, _ROW), right, colour=LIGHT.muted)


def _remarks(paper: Paper, report: LearnerReport) -> None:
    remarks = [each.seen for each in report.record.observations]
    remarks += report.record.withdrawn.values()
    repeated = [f"{name} ({times})" for name, times in report.misconceptions.items() if times > 1]
    if repeated:
        words = translate("report", "Mistakes made more than once: {0}.")
        remarks.append(words.format("; ".join(repeated[:_MOST_MISTAKES])))
    if remarks:
        paper.heading(translate("report", "Worth knowing"))
    for remark in remarks:
        paper.text(remark)


def _chart(paper: Paper, box: QRectF, chart: SkillChart) -> None:
    """Along this skill's own answers, since a small chart has no room for the gaps between."""
    points = list(enumerate(chart.points, 1))
    along = translate("report", "Answers on it")
    plot = share_plot(paper, box, chart.status.name, along, 0, len(points))
    if chart.acquired:
        first, last = (sum(p.step < edge for p in chart.points) for edge in chart.acquired)
        plot.shade(first - 0.5, last + 0.5)
    if chart.status.origin is not Origin.TOPIC:
        plot.level(chart.threshold, QPen(QColor(LIGHT.muted), 0.8, Qt.PenStyle.DashLine))
    plot.line([(0, chart.start), *((place, point.probability) for place, point in points)])
    marks: dict[str, list[tuple[float, float]]] = {"dot": [], "ring": [], "cross": []}
    for place, point in points:
        shape = "cross" if not point.right else "ring" if point.hinted else "dot"
        marks[shape].append((place, point.probability))
    for shape, places in marks.items():
        plot.marks(places, shape, LIGHT.wrong if shape == "cross" else LIGHT.right)
