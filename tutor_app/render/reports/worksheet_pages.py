"""A worksheet, and its key on pages of its own."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count

from PySide6.QtCore import QCoreApplication, QRectF
from PySide6.QtGui import QColor

from tutor_app.domain.marking import key_text, mark_response, right_response
from tutor_app.domain.problem import Kind
from tutor_app.domain.showing import Showing, with_parts
from tutor_app.domain.steps import labelled
from tutor_app.domain.verdict import Verdict
from tutor_app.render.colours import LIGHT
from tutor_app.render.markdown import headed, literal, plain_text
from tutor_app.render.pictures import Pictures
from tutor_app.render.reports.paper import BODY, READING, SMALL, Paper, today
from tutor_app.services.reports.worksheets import Worksheet

INDENT = 30
_APART, _LINE_LENGTH = "\N{NO-BREAK SPACE}" * 10 + " ", 72
_TO_WORK, _TO_CHOOSE = 52, 28  # room above the answer line

translate = QCoreApplication.translate


def draw_worksheet(paper: Paper, sheet: Worksheet, pictures: Pictures) -> None:
    title = translate("worksheet", "Practice for {0}").format(sheet.learner)
    paper.begin(title, f"{sheet.bank_name}  ·  {today()}", title)
    numbers = count(1)
    for skill, showings in sheet.sections.items():
        for place, (number, card, showing) in enumerate(_numbered(showings, numbers)):
            gaps = bool(showing.problem.gaps)
            parts = [paper.lay_out(showing.problem.question, pictures, INDENT, READING, gaps)]
            labels = ["" if card else f"{number}."]
            for label, markdown in _options(showing):
                parts.append(paper.lay_out(markdown, pictures, 2 * INDENT, READING))
                labels.append(label)
            if credit := showing.problem.credit:
                parts.append(paper.lay_out(literal(credit), pictures, INDENT, SMALL))
                labels.append("")
            prompts = _prompts(showing)
            room = _TO_CHOOSE if showing.choices or showing.gap_choices else _TO_WORK
            height = room * len(prompts) + sum(
                part.height_at(part.textWidth()) + 4 for part in parts
            )
            if not place:
                paper.heading(skill, followed_by=height)
            paper.skip(16 if place else 6)
            paper.keep_together(height)
            for part, label in zip(parts, labels, strict=True):
                paper.place(part, label)
                paper.skip(4)
            for prompt in prompts:
                _answer_line(paper, paper.take(room), prompt)


def draw_key(paper: Paper, sheet: Worksheet, pictures: Pictures) -> None:
    title = translate("worksheet", "Key for {0}").format(sheet.learner)
    paper.begin(title, f"{sheet.bank_name}  ·  {today()}", title)
    showings = (showing for section in sheet.sections.values() for showing in section)
    for number, card, showing in _numbered(showings, count(1)):
        in_parts = card or showing.problem.in_parts
        answer = labelled(_key(showing), card) if in_parts else _key(showing)
        key = paper.lay_out(answer, pictures, INDENT, BODY + 1)
        why = paper.lay_out(showing.problem.commentary, pictures, INDENT, SMALL + 1)
        paper.skip(6)
        paper.keep_together(sum(part.height_at(part.textWidth()) for part in (key, why)))
        paper.place(key, "" if card else f"{number}.")
        if showing.problem.commentary:
            paper.place(why)
        paper.skip(6)
        paper.rule()


def _numbered(
    showings: Iterable[Showing], numbers: Iterator[int]
) -> Iterator[tuple[int, int, Showing]]:
    """Each part, with its problem's number and its own."""
    for showing, number in zip(showings, numbers, strict=False):
        for card, part in enumerate(with_parts(showing)):
            yield number, card, part


def _letter(index: int) -> str:
    return (_letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def _options(showing: Showing) -> Iterator[tuple[str, str]]:
    for left in showing.lefts:
        yield "___", left
    if showing.lefts:
        yield "", translate("worksheet", "*Write the letter of each one’s partner:*")
    lettered = [(_letter(index), choice) for index, choice in enumerate(showing.choices)]
    if lettered and _fit_a_line(showing.choices):
        yield "", _APART.join(headed(*each) for each in lettered)
    else:
        yield from lettered
    for gap, choices in enumerate(showing.gap_choices, 1):
        if choices:
            yield f"({gap})", translate("worksheet", "*Choose from:* ") + "  /  ".join(choices)


def _fit_a_line(choices: Sequence[str]) -> bool:
    simple = not any("\n" in each or "![" in each or "$$" in each for each in choices)
    return simple and sum(len(plain_text(each)) + 9 for each in choices) <= _LINE_LENGTH


def _prompts(showing: Showing) -> list[str]:
    """One for each line to write on. Matching has its lines beside the items."""
    return {
        Kind.MATCHING: [],
        Kind.GAPS: [f"({gap})" for gap in range(1, len(showing.problem.gaps) + 1)],
        Kind.MULTIPLE: [translate("worksheet", "All that apply:")],
        Kind.ORDERING: [translate("worksheet", "Letters in order:")],
    }.get(showing.problem.kind, [translate("worksheet", "Answer:")])


def _answer_line(paper: Paper, strip: QRectF, words: str) -> None:
    box = QRectF(INDENT, strip.bottom() - 16, paper.width - INDENT, 16)
    paper.write(box, words, colour=LIGHT.muted)
    left = INDENT + paper.painter.fontMetrics().horizontalAdvance(words) + 8
    paper.painter.fillRect(QRectF(left, box.bottom() - 2, 300, 0.7), QColor(LIGHT.outline))


def _key(showing: Showing) -> str:
    if not showing.choices:
        return key_text(showing)
    right = right_response(showing)
    if isinstance(right, str):  # one choice, of which several may do
        verdicts = ((each, mark_response(showing, each).verdict) for each in showing.choices)
        right = tuple(choice for choice, verdict in verdicts if verdict is Verdict.RIGHT)
    letters = ", ".join(_letter(showing.choices.index(choice)) for choice in right)
    return headed(letters, key_text(showing))
