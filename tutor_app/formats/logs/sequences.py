"""The layout of deep knowledge tracing. Each learner has three lines: how many answers there
are, the number of each one's exercise, and whether each was right."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain

import numpy as np

from tutor_app.domain.phrases import Phrase
from tutor_app.formats.logs.cells import Coded, outcomes_in
from tutor_app.formats.logs.marks import UNANSWERED, outcome_in
from tutor_app.formats.logs.result import AnswerLog, LineFault
from tutor_app.formats.tables.reading import Row, filled_rows, unguarded

THREE_LINES = Phrase("Three lines a learner (DKT)")


def start_of_sequences(top: Sequence[Row]) -> int | None:
    """The place of the first learner's first line, under a title at most. No row is empty."""
    rows = [_trimmed(cells) for _, cells in top]
    for place in range(len(rows) - 2):
        stated, exercises, marks = rows[place : place + 3]
        if (size := _size(stated)) is not None:
            readable = all(outcome_in(unguarded(cell)) is not None for cell in marks[:50])
            numbered = _size(exercises[:1]) is not None
            return place if readable and (numbered or size == len(exercises)) else None
        if len(stated) > 2:
            break
    return None


def read_sequences(rows: Iterator[Row], check: Callable[[int], None]) -> AnswerLog:
    filled = ((line, _trimmed(cells)) for line, cells in filled_rows(rows))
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
    correct = outcomes_in(written, np.array(lines)[who])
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
