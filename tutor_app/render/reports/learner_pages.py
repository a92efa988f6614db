"""One learner's report."""

from PySide6.QtCore import QCoreApplication, QRectF
from PySide6.QtGui import QColor

from tutor_app.domain.phrases import translated
from tutor_app.render.bands import band_words
from tutor_app.render.colours import LIGHT
from tutor_app.render.geometry import LEGEND, compact_geometry
from tutor_app.render.reports.charts import CHART_HEIGHT, draw_charts, draw_legend
from tutor_app.render.reports.paper import SMALL, Paper
from tutor_app.render.reports.parts import dated, draw_band, draw_unit
from tutor_app.services.classroom.summary import band_of
from tutor_app.services.mastery.view import Origin, SkillChart
from tutor_app.services.mastery.words import unit_headings
from tutor_app.services.reports.contents import LearnerReport

_ROW, _MOST_MISTAKES = 21, 5

translate = QCoreApplication.translate


def draw_learner(paper: Paper, report: LearnerReport, simulated: bool) -> None:
    charts = list(report.record.charts.values())
    mastered = sum(chart.status.mastered for chart in charts)
    counts = translate("report", "{0} of {1} mastered  ·  Answers: {2:,}")
    facts = report.bank_name, counts.format(mastered, len(charts), report.answers)
    paper.begin(report.name, dated(*facts, simulated=simulated), f"{report.name}: {facts[0]}")
    for chart, unit in zip(charts, unit_headings([c.status.unit for c in charts]), strict=True):
        draw_unit(paper, unit)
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
    if drawn := [(chart.status.name, compact_geometry(chart)) for chart in charts if chart.points]:
        paper.heading(translate("report", "Answer by answer"), followed_by=CHART_HEIGHT)
        signs = {sign for _, geometry in drawn for sign in geometry.legend}
        draw_legend(paper, {sign: words for sign, words in LEGEND.items() if sign in signs})
        draw_charts(paper, drawn)


def _state(paper: Paper, chart: SkillChart) -> None:
    status, top, band = chart.status, paper.take(_ROW).top(), band_of(chart)
    paper.write(QRectF(0, top, 240, _ROW), status.name)
    box = QRectF(248, top + 1, 242 if status.placed_out else 100, _ROW - 2)
    draw_band(paper, box, band, band_words(band, status.placed_out), status.placed_out)
    if chart.points and not status.placed_out:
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
