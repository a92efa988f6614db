"""Finds the row of headings, under any title, for banks, logs, gradebooks, rosters and scores."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from tutor_app.formats.tables.reading import HEADER_WITHIN, Row, unguarded

_CELLS_LOOKED_AT = 1000


class HeaderPlace(NamedTuple):
    sheet: int
    row: int


def find_header(
    sheets: Iterable[Sequence[Row]], merit: Callable[[list[str], bool], Any]
) -> HeaderPlace | None:
    """Of the sheets' top rows, the first with the most merit, if any has some.

    `merit` is given a row's trimmed cells, and whether it is too wide to be a title.
    """
    merits = {}
    for sheet, rows in enumerate(sheets):
        top = [list(map(unguarded, cells[:_CELLS_LOOKED_AT])) for _, cells in rows[:HEADER_WITHIN]]
        widths = [sum(map(bool, cells)) for cells in top]
        for row, (cells, width) in enumerate(zip(top, widths, strict=True)):
            if found := merit(cells, width > 1 and 2 * (width + 1) > max(widths)):
                merits[HeaderPlace(sheet, row)] = found
    return max(merits, key=merits.__getitem__, default=None)
