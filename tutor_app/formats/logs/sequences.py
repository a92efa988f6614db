"""The layout of deep knowledge tracing. Each learner has three lines: how many answers there
are, the number of each one's exercise, and whether each was right."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain

import numpy as np

from tutor_app.domain.phrases import Phrase
from tutor_app.formats.logs.cells import Coded, is_filled
from tutor_app.formats.logs.marks import UNANSWERED, neither, outcome_in
from tutor_app.formats.logs.result import AnswerLog, LineFault
from tutor_app.formats.tables.reading import Row, unguarded

THREE_LINES = Phrase("Three lines a learner (DKT)")


def start_of_sequences(top: Sequence[Row]) -> int | None:
    """The place of the first learner's first line, under a title at most."""
    rows = [_trimmed(cells) for _, cells in top]
    filled = [place for place, cells in enumerate(rows) if cells]
    for three in zip(filled, filled[1:], filled[2:], strict=False):
        stated, exercises, marks = (rows[place] for place in three)
        if (size := _size(stated)) is not None:
            readable = all(outcome_in(unguarded(cell)) is not None for cell in marks[:50])
            numbered = _size(exercises[:1]) is not None
            return three[0] if readable and (numbered or size == len(exercises)) else None
        if len(stated) > 2:
            break
    return None


def read_sequences(rows: Iterator[Row], check: Callable[[int], None]) -> AnswerLog:
    filled = ((line, _trimmed(cells)) for line, cells in rows if is_filled(cells))
    exercises: list[list[str]] = []
    marks: list[list[str]] = []
    lines = []
    for line, stated in filled:
        check(line)
        if (size := _size(stated)) is None:
            raise LineFault(
                line, Phrase("a learner's three lines must begin with their number of answers.")
            )
        if not size:
            continue
        for part in (exercises, marks):
            line, cells = next(filled, (line + 1, []))
            if len(cells) != size:
                raise LineFault(
                    line,
                    Phrase("there should be {0:,} entries, but there are {1:,}.", size, len(cells)),
                )
            if not all(map(str.strip, cells)):
                raise LineFault(line, Phrase("an entry is empty."))
            part.append(cells)
        lines.append(line)
    who = np.repeat(np.arange(len(marks)), list(map(len, marks)))
    what, written = (Coded.of(chain.from_iterable(part)) for part in (exercises, marks))
    outcomes = [outcome_in(cell) for cell in written.cells]
    if None in outcomes:
        row = (written.codes == outcomes.index(None)).argmax()
        raise LineFault(lines[who[row]], neither(written[int(row)]))
    correct = np.array(outcomes, np.int8)[written.codes]
    kept = np.flatnonzero(correct != UNANSWERED)
    learners, learner = Coded([f"Learner {n + 1}" for n in range(len(marks))], who).named(kept)
    problems, problem = what.whole().named(kept)
    return AnswerLog(
        learners,
        problems,
        [],
        np.zeros((len(problems), 0), bool),
        learner,
        problem,
        correct[kept],
        np.arange(len(kept)),
        names_problems=False,
        layout=THREE_LINES,
    )


def _size(cells: Sequence[str]) -> int | None:
    cell = cells[0].strip().removesuffix(".0") if len(cells) == 1 else ""
    return int(cell) if cell.isdecimal() and len(cell) < 10 else None


def _trimmed(cells: list[str]) -> list[str]:
    """Many end each line with a comma, and a spreadsheet pads them all to the longest."""
    end = len(cells)
    while end and not cells[end - 1].strip():
        end -= 1
    return cells[:end]
