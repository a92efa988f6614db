"""A large table's columns, read without running Python code for each cell."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count, islice
from operator import itemgetter

import numpy as np

from tutor_app.domain.errors import TutorError
from tutor_app.domain.people import Who
from tutor_app.domain.phrases import Phrase
from tutor_app.formats.logs.marks import UNANSWERED, outcome_in
from tutor_app.formats.logs.regular_lines import RegularLines
from tutor_app.formats.logs.result import LineFault
from tutor_app.formats.tables.names import Spellings
from tutor_app.formats.tables.reading import Row, filled_rows, split_rows, unguarded

MAX_TAG_CELLS = 500_000_000  # problems times skills
_BLOCK_CELLS = 40_000  # few enough to stay in the processor's cache
_FEWEST_ROWS = 200
_LONGEST_CELL = 500  # lines

_Block = tuple[np.ndarray, np.ndarray, list[list[str]]]  # some rows' lines, codes and texts
_Coders = dict[int, dict[str, int]]  # by the column's place


@dataclass(frozen=True)
class Body:
    """What follows a header. A text file's `lines`, from `first_line` on, hold its `rows`."""

    rows: Iterator[Row]
    lines: Sequence[str]
    first_line: int
    separator: str
    check: Callable[[int], None]  # is given the line reached, and may raise


@dataclass(frozen=True)
class Coded:
    """A column with few different cells: row i holds `cells[codes[i]]`."""

    cells: list[str]
    codes: np.ndarray

    @classmethod
    def of(cls, cells: Iterable[str]) -> "Coded":
        code = coder()
        codes = np.fromiter(map(code.__getitem__, cells), np.int64)
        return cls(list(map(unguarded, code)), codes)

    def __getitem__(self, row: int) -> str:
        return self.cells[self.codes[row]]

    def rows_where(self, chosen: Callable[[str], object]) -> np.ndarray:
        return np.array([bool(chosen(cell)) for cell in self.cells], bool)[self.codes]

    def named(self, rows: np.ndarray) -> tuple[list[str], np.ndarray]:
        """The names that `rows` use, in order of appearance, and each row's index into them."""
        used = np.flatnonzero(np.bincount(self.codes[rows]))
        names: dict[str, int] = {}
        index = np.zeros(len(self.cells), np.int64)
        index[used] = [names.setdefault(self.cells[code], len(names)) for code in used.tolist()]
        return list(names), index[self.codes[rows]]

    def whole(self) -> "Coded":
        """A data frame with gaps writes the id 7 as 7.0."""
        bare = [cell.removesuffix(".0") for cell in self.cells]
        return Coded(bare, self.codes) if "".join(bare).isdecimal() else self

    def joined(self, other: "Coded", join: Callable[[str, str], str]) -> "Coded":
        codes = self.codes * len(other.cells) + other.codes
        if len(self.cells) * len(other.cells) <= len(codes):  # counting then beats sorting
            met = np.bincount(codes) > 0
            pairs, codes = np.flatnonzero(met), np.cumsum(met)[codes] - 1
        else:
            pairs, codes = np.unique(codes, return_inverse=True)
        own, others = (half.tolist() for half in np.divmod(pairs, len(other.cells)))
        halves = map(self.cells.__getitem__, own), map(other.cells.__getitem__, others)
        return Coded(list(map(join, *halves)), codes)


@dataclass(frozen=True)
class Cells:
    lines: np.ndarray  # of each row
    coded: dict[int, Coded]  # by the column's place
    texts: dict[int, list[str]]  # the columns whose cells rarely repeat


def who_in(cells: Cells, name: str, row: int, places: Mapping[str, Sequence[int]]) -> Who:
    """`places` has the columns of each of the roles id, email and class."""
    ids, emails, classes = (
        tuple(filter(None, (cells.coded[place][row] for place in places[role])))
        for role in ("id", "email", "class")
    )
    return Who(name, tuple(each.removesuffix(".0") for each in ids), emails, "".join(classes[:1]))


def tags_in(
    cells: Sequence[str], cell: np.ndarray, problem: np.ndarray, problems: int, line: int
) -> tuple[list[str], np.ndarray]:
    """The skills, and which each problem needs: all that the `cell` of any of its rows names."""
    spellings, skills = Spellings(), coder()
    named = [[skills[name] for name in spellings.of_all(each.split(";"))] for each in cells]
    if problems * len(skills) > MAX_TAG_CELLS:
        raise LineFault(
            line, Phrase("{0:,} problems with {1:,} skills are too many.", problems, len(skills))
        )
    needs = np.zeros((problems, len(skills)), bool)
    pairs = np.sort(problem * len(cells) + cell)
    for pair in pairs[np.diff(pairs, prepend=-1) != 0].tolist():
        for skill in named[pair % len(cells)]:
            needs[pair // len(cells), skill] = True
    return list(skills), needs


def outcomes_in(column: Coded, lines: np.ndarray, no_response: Collection[str] = ()) -> np.ndarray:
    outcomes = [UNANSWERED if cell in no_response else outcome_in(cell) for cell in column.cells]
    if None in outcomes:
        row = int((column.codes == outcomes.index(None)).argmax())
        cause = Phrase('"{0}" is neither right nor wrong. Write 1 or 0.', column[row][:40])
        raise LineFault(lines[row], cause)
    return np.array(outcomes, np.int8)[column.codes]


def coder() -> dict[str, int]:
    """Numbers names from 0 as they are looked up."""
    return defaultdict(count().__next__)


def read_cells(body: Body, width: int, coded: Collection[int], texts: Sequence[int] = ()) -> Cells:
    """Empty rows are left out."""
    coders = {place: coder() for place in coded}
    found: dict[int, list[str]] = {place: [] for place in texts}
    lines, codes = [np.zeros(0, np.int64)], [np.zeros((len(coders), 0), np.int64)]
    for numbers, own_codes, columns in _blocks(body, width, coders, texts):
        body.check(numbers[0])
        lines.append(numbers)
        codes.append(own_codes)
        for place, cells in zip(texts, columns, strict=True):
            found[place] += cells
    by_column = zip(coders.items(), np.concatenate(codes, axis=1), strict=True)
    return Cells(
        np.concatenate(lines),
        {place: Coded(list(map(unguarded, code)), own) for (place, code), own in by_column},
        found,
    )


def _blocks(body: Body, width: int, coders: _Coders, texts: Sequence[int]) -> Iterator[_Block]:
    lines, start = body.lines, body.first_line - 1
    if not lines:
        yield from _blocks_of_rows(body.rows, width, coders, texts)
    size = max(_FEWEST_ROWS, _BLOCK_CELLS // width)
    regular = RegularLines(body.separator, width, coders, texts)
    while start < len(lines):
        own = lines[start : start + size]
        if columns := regular.read(own):
            yield np.arange(start, start + len(own)) + 1, *columns
            start += size
            continue
        rows, end = [], start + size
        try:
            # A quoted cell may run on past the block's last line.
            for line, cells in split_rows(list(lines[start : end + _LONGEST_CELL]), body.separator):
                if line > size:
                    end = start + line - 1
                    break
                rows.append((start + line, cells))
            else:
                end += _LONGEST_CELL
        except TutorError:
            raise LineFault(
                start + 1, Phrase("from here on, quotes are opened and never closed.")
            ) from None
        yield from _blocks_of_rows(iter(rows), width, coders, texts)
        start = end


def _blocks_of_rows(
    rows: Iterator[Row], width: int, coders: _Coders, texts: Sequence[int]
) -> Iterator[_Block]:
    filled = filled_rows(rows)
    while block := list(islice(filled, _FEWEST_ROWS)):
        cells = [row[1] if len(row[1]) == width else _fitted(row, width) for row in block]
        codes = [list(map(coders[p].__getitem__, map(itemgetter(p), cells))) for p in coders]
        numbers = np.array([line for line, _ in block])
        yield numbers, np.array(codes, np.int32), [list(map(itemgetter(p), cells)) for p in texts]


def _fitted(row: Row, width: int) -> list[str]:
    line, cells = row
    if any(map(str.strip, cells[width:])):
        raise LineFault(
            line,
            Phrase(
                "there are more cells than headings. Put quotes around a cell that holds the "
                "separator."
            ),
        )
    return cells + [""] * (width - len(cells))
