"""The scores of a separate test: a table with a learner and a score on each row."""

import math
import re
from dataclasses import replace
from functools import reduce
from itertools import chain, islice
from pathlib import Path

from tutor_app.domain.errors import TutorError
from tutor_app.domain.names import name_key
from tutor_app.domain.phrases import Phrase
from tutor_app.formats.io.source import Source
from tutor_app.formats.logs.gradebook_headings import heading_of, is_total
from tutor_app.formats.logs.marks import mark_in
from tutor_app.formats.people.pupil_columns import (
    in_name_order,
    name_columns,
    pupil_role,
    whole_name,
)
from tutor_app.formats.tables.header import find_header
from tutor_app.formats.tables.names import plain_heading
from tutor_app.formats.tables.reading import HEADER_WITHIN, ReadTable, read_tables, unguarded

_LEARNER = ("learner", "learner id", "student", "student id", "user id")  # as a log names them
_SCORE = ("score", "test score", "posttest", "post test", "grade", "mark", "points", "total")
_TWO_WAYS = re.compile(r"[1-9]\d{0,2}([.,])\d{3}")


def read_scores(path: Path) -> dict[str, float]:
    """By learner. A score may be written as 17, 17,5, 85% or 17/20; an empty one is an absence."""
    with Source(path) as source:
        named, scored, table = _find_header(source)
    scores: dict[str, float] = {}
    lines: dict[str, int] = {}
    for line, cells in table.rows:
        cell, *halves = (unguarded(cells[p]) if p < len(cells) else "" for p in (scored, *named))
        name, mark = reduce(whole_name, halves), mark_in(cell)
        if mark and math.isnan(mark.value):
            continue
        where = Phrase("{0}, line {1}", path.name, line)
        if not name:
            raise TutorError(Phrase("{0}: the learner is missing.", where))
        if (earlier := lines.setdefault(name_key(name), line)) != line:
            raise TutorError(
                Phrase("{0}: {1} already has a score, on line {2}.", where, name, earlier)
            )
        if mark is None or cell.isalpha():
            raise TutorError(
                Phrase(
                    '{0}: "{1}" is not a score. Write a number, or leave it empty.',
                    where,
                    cell[:40],
                )
            )
        if (found := _TWO_WAYS.fullmatch(cell)) and (found[1] == ",") != (table.separator == ";"):
            raise TutorError(
                Phrase(
                    '{0}: "{1}" could be a decimal or thousands. Write it in another way.',
                    where,
                    cell,
                )
            )
        # Only the order of scores matters, so a share is given as a percentage.
        scores[name] = round(100 * mark.value, 9) if mark.is_share else mark.value
    return scores


def _find_header(source: Source) -> tuple[list[int], int, ReadTable]:
    """The columns of the name, that of the score, and the rows below their headings."""
    tables = read_tables(source, lambda cell: pupil_role(cell) or is_total(heading_of(cell).name))
    tops = [list(islice(table.rows, HEADER_WITHIN)) for table in tables]
    if not (found := find_header(tops, lambda cells, _: all(_columns(cells)))):
        raise TutorError(
            Phrase('{0} needs a column headed "learner" and one headed "score".', source.name)
        )
    (_, header), *below = tops[found.sheet][found.row :]
    named, scored = _columns(list(map(unguarded, header)))
    if len(scored) > 1:
        raise TutorError(Phrase("{0} has several columns of scores. Keep one.", source.name))
    table = tables[found.sheet]
    return named, scored[0], replace(table, rows=chain(below, table.rows))


def _columns(cells: list[str]) -> tuple[list[int], list[int]]:
    """Those of the name and of the score. "Score /20" and "Score (%)" are scores too."""
    names = [heading_of(cell).name for cell in cells]
    found = [re.sub(r"( \d+)+$", "", plain_heading(name)) for name in names]
    named = [found.index(each) for each in _LEARNER if each in found][:1]
    score = next(chain((each for each in _SCORE if each in found), filter(is_total, found)), None)
    scored = [place for place, each in enumerate(found) if each == score]
    return named or in_name_order(names, name_columns(names)), scored
