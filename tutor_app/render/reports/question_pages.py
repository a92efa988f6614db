"""A test's paper, to be copied for the class, and its one key."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from PySide6.QtCore import QCoreApplication, QRectF

from tutor_app.domain.phrases import translated
from tutor_app.render.pictures import Pictures
from tutor_app.render.reports.paper import Paper
from tutor_app.render.reports.problem_pages import key_strips, problem_strips
from tutor_app.render.reports.rows import Strip, draw_line, draw_together, height_of, sides_needed
from tutor_app.services.assignments import Assignment
from tutor_app.services.mastery.goals import title_of
from tutor_app.services.testing.paper import DrawnQuestion

_TO_WORK = 72, 40  # the less, if it saves a sheet

translate = QCoreApplication.translate


def draw_test(
    paper: Paper, test: Assignment, questions: Sequence[DrawnQuestion], pictures: Pictures
) -> None:
    title = translated(title_of(test))
    facts = [translate("test paper", "Each question or part is worth one mark.")]
    if test.minutes:
        facts.append(translate("test paper", "Time allowed: {0} min.").format(f"{test.minutes:g}"))
    paper.begin(title, " ".join(facts), title)
    _draw_name_line(paper, len(questions))
    layouts = (list(_blocks(paper, questions, pictures, room)) for room in _TO_WORK)
    for block in min(layouts, key=lambda blocks: (sides_needed(paper, blocks) + 1) // 2):
        draw_together(paper, block)
    key = translate("worksheet", "Key for {0}").format(title)
    paper.finish_sheet()
    paper.begin(key, translate("test paper", "For the teacher. Do not copy this sheet."), key)
    for strip in key_strips(paper, ((f"{q.label}.", q.on_page, pictures) for q in questions)):
        draw_together(paper, [strip._replace(above=6)])
        paper.rule()


def _blocks(
    paper: Paper, questions: Sequence[DrawnQuestion], pictures: Pictures, to_work: float
) -> Iterator[list[Strip]]:
    """A problem's parts stay with its stem, if a page can hold them."""
    for number, (_, parts) in enumerate(groupby(questions, lambda each: each.problem), 1):
        blocks = [
            problem_strips(paper, part.on_page, "" if card else f"{number}.", pictures, to_work)
            for card, part in enumerate(parts)
        ]
        whole = [strip for block in blocks for strip in block]
        yield from [whole] if height_of(whole) <= paper.height else blocks


def _draw_name_line(paper: Paper, marks: int) -> None:
    top, width = paper.take(44).top() + 16, paper.width
    for words, left, share in (
        (translate("test paper", "Name:"), 0, 0.52),
        (translate("test paper", "Date:"), 0.55, 0.22),
        (translate("test paper", "Mark:"), 0.8, 0.14),
    ):
        draw_line(paper, QRectF(left * width, top, share * width, 16), words)
    paper.write(QRectF(0.95 * width, top, 0.05 * width, 16), f"/ {marks}")
