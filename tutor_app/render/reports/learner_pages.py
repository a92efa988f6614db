"""One learner's page, for a parent. Its lists are cut short until it fits."""

from collections.abc import Sequence

from tutor_app.domain.phrases import Phrase, joined, translated
from tutor_app.render.colours import LIGHT
from tutor_app.render.growth_chart import draw_growth, lines_high
from tutor_app.render.growth_words import Passage, dates_of, passages, small_print, summary
from tutor_app.render.reports.paper import HEADING, READING, SMALL, Paper
from tutor_app.services.reports.growth import Growth

_SHARES, _MOST_LINES, _MOST_CLASSES = (0.36, 0.64), 30, 3
_ABOVE, _BELOW, _CHART_LINE = 14, 4, 13


def draw_learner(paper: Paper, growth: Growth, simulated: bool) -> None:
    warning = [Phrase("Simulated learners")] * simulated
    facts = joined("  ·  ", [*growth.classes[:_MOST_CLASSES], dates_of(growth), *warning])
    paper.begin(growth.name, facts, f"{growth.name}  ·  {translated(dates_of(growth))}")
    paper.text(summary(growth), READING, after=6)
    chart = paper.take(_CHART_LINE * lines_high(growth))
    draw_growth(paper.painter, chart, growth, paper.font(SMALL), LIGHT)
    foot = _ABOVE + paper.height_of(small_print(), SMALL)
    for most in range(_MOST_LINES, -1, -1):
        if paper.fits(_height(paper, shown := passages(growth, most)) + foot):
            break
    for heading, statements in shown:
        paper.skip(_ABOVE)
        paper.text(heading, HEADING, bold=True, after=_BELOW)
        for words, about in statements:
            if about:
                paper.cells([about, words], _SHARES)
            else:
                paper.skip(_BELOW)
                paper.text(words, after=0)
    paper.skip(_ABOVE)
    paper.text(small_print(), SMALL, colour=LIGHT.muted)


def _height(paper: Paper, shown: Sequence[Passage]) -> float:
    headings = sum(_ABOVE + paper.height_of(each.heading, HEADING, True) + _BELOW for each in shown)
    return headings + sum(
        paper.row_height([about, words], _SHARES) if about else _BELOW + paper.height_of(words)
        for each in shown
        for words, about in each.statements
    )
