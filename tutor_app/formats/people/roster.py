"""Pupils' names, typed or in a table as a school's system or a teacher saves it."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, zip_longest
from pathlib import Path
from typing import NamedTuple

from tutor_app.domain.errors import TutorError
from tutor_app.domain.names import MAX_NAME_LENGTH, tidy
from tutor_app.domain.phrases import Phrase
from tutor_app.formats.io.source import Source
from tutor_app.formats.people.pupil_columns import pupil_role, whole_name
from tutor_app.formats.tables.header import find_header
from tutor_app.formats.tables.reading import (
    HEADER_WITHIN,
    ReadTable,
    Row,
    filled_rows,
    read_tables,
    text_table,
    unguarded,
)

MAX_PUPILS = 5_000
_TITLE_ROWS = 3
_MOST_COLUMNS = 200  # further ones hold marks, not names

_LIST_MARK = re.compile(r"^(?:\d{1,4}[.)]|[-*•])\s+")
_NO_PUPIL = re.compile(
    r"(?i)(?:total|count|(?:overall |class )?average|points possible|student, test)"
    r"(?:\s*[:\d].*| (?:students|pupils|learners)\b.*)?|(?:#|```).*|\W*"
)
# A number, date, code, address, initial or sex.
_NOT_A_NAME = re.compile(r"\d.*|[^\s\d@]*+[\d@]\S*+|[A-Za-z]|(?i:(?:fe)?male|boy|girl)|[男女]子?")
_TITLE = re.compile(
    r"(?i)\b(?:class|roster|register|school|academy|college|students|pupils|learners|period|group"
    r"|set|maths?|mathematics|science|klasse|klassenliste|schule|classe|école|clase|grupo|класс)\b"
    r"|\b(?:year|grade|form|room|block) ?\d|\b\d\d?[a-z]\b|\b20\d\d\b|\w['’]s |:$"
    r"|\d[年組]|名簿|学級|学校|クラス"
)
_ADDRESSED = re.compile(r"<[^<>@\s]++@[^<>\s]++>")


class Pupil(NamedTuple):
    name: str
    id: str = ""
    email: str = ""
    class_name: str = ""


def read_roster(path: Path) -> list[Pupil]:
    """Where several sheets have headings, each is a class, unless a column says otherwise."""
    with Source(path) as source:
        sheets = [(table.sheet, _rows(table)) for table in read_tables(source, pupil_role)]
    headed = [(sheet, rows) for sheet, rows in sheets if _header(rows) is not None]
    try:
        pupils = [
            pupil._replace(class_name=pupil.class_name or (sheet if len(headed) > 1 else ""))
            for sheet, rows in headed or [each for each in sheets if each[1]][:1]
            for pupil in _pupils(rows)
        ]
    except TutorError as error:
        raise TutorError(Phrase("{0}: {1}", path.name, error)) from None
    if not pupils:
        raise TutorError(Phrase("{0} has no names in it.", path.name))
    return pupils


def parse_roster(text: str) -> list[Pupil]:
    """One name a line, several on one line, or cells copied from a spreadsheet."""
    rows = _rows(text_table("\n".join(text.splitlines()), pupil_role))
    if len(rows) == 1 and _header(rows) is None and not re.search("[\t@]", text):
        line, cells = rows[0]
        if len(cells) > 2 or all(" " in cell for cell in cells):  # two words are "Lee, Sam"
            rows = [(line, [cell]) for cell in cells]
    return _pupils(rows)


def roster_text(pupils: Sequence[Pupil]) -> str:
    """Text that `parse_roster` reads back the same."""
    rows = [("Name", "ID", "E-mail", "Class"), *pupils]
    used = [place for place in range(4) if any(pupil[place] for pupil in pupils)]
    text = io.StringIO()
    csv.writer(text, delimiter="\t", lineterminator="\t\n").writerows(
        [row[place] for place in used] for row in rows
    )
    return text.getvalue()


def _addressed(lines: Sequence[str]) -> Iterator[Row]:
    """`Ann Lee <ann@school.org>; Sam Lee <...>`, as copied from an e-mail."""
    for line, text in enumerate(lines, 1):
        names = _ADDRESSED.split(text)
        for name, address in zip_longest(names, _ADDRESSED.findall(text), fillvalue=""):
            yield line, [name.strip(' \t,;"'), address[1:-1]]


def _rows(table: ReadTable) -> list[Row]:
    first = next(filter(str.strip, table.lines), "")
    rows = _addressed(table.lines) if _ADDRESSED.search(first) else table.rows
    return [
        (line, [tidy(unguarded(cell)) for cell in cells[:_MOST_COLUMNS]])
        for line, cells in islice(filled_rows(rows), MAX_PUPILS + HEADER_WITHIN + 1)
    ]


def _columns(cells: Sequence[str]) -> dict[str, int]:
    """The first column of each role, if the cells are headings that include the name."""
    columns: dict[str, int] = {}
    for place, cell in enumerate(cells):
        if role := pupil_role(cell):
            columns.setdefault(role, place)
    # "Name, Vorname" and "Apellidos, Nombre": beside one half, the plain word is the other half.
    for has, lacks in (("first", "last"), ("last", "first")):
        if {"name", has} <= columns.keys() and lacks not in columns:
            columns[lacks] = columns.pop("name")
    return columns if columns.keys() & {"name", "first", "last"} else {}


def _header(rows: Sequence[Row]) -> int | None:
    """Of two rows with as many headings the second, as a title such as "Pupils" comes first."""
    if not (found := find_header([rows], lambda cells, _: len(_columns(cells)))):
        return None
    place = found.row
    first, *second = (len(_columns(cells)) for _, cells in rows[place : place + 2])
    return place + 1 if second == [first] else place


def _pupils(rows: Sequence[Row]) -> list[Pupil]:
    header = _header(rows)
    pupils = []
    for line, pupil in _unheaded(rows) if header is None else _headed(rows[header:]):
        name = _LIST_MARK.sub("", pupil.name)
        if len(name) > MAX_NAME_LENGTH:
            raise TutorError(
                Phrase("Line {0} has a name of more than {1} characters.", line, MAX_NAME_LENGTH)
            )
        if not _NO_PUPIL.fullmatch(name):
            pupils.append(pupil._replace(name=name))
    if len(pupils) > MAX_PUPILS or len(rows) > MAX_PUPILS + HEADER_WITHIN:
        raise TutorError(Phrase("A roster can have at most {0:,} names.", MAX_PUPILS))
    return pupils


def _headed(rows: Sequence[Row]) -> Iterator[tuple[int, Pupil]]:
    (_, header), *body = rows
    columns = _columns(header)
    # Names are kept in the order of their own language: family name first in Japanese.
    halves = ("last", "first") if "姓" in header else ("first", "last")
    for line, cells in body:
        if cells == header:
            continue
        if any(cells[len(header) :]) and list(columns) == ["name"] and len(header) == 1:
            cells = [_joined(cells, ", ")]  # "Lee, Sam" with no quotes round it
        elif any(cells[len(header) :]):
            raise TutorError(
                Phrase(
                    "Line {0} has more cells than there are headings. Put quotes round a name "
                    "that has a comma in it.",
                    line,
                )
            )
        value = {role: cells[place] for role, place in columns.items() if place < len(cells)}
        name = value.get("name") or whole_name(*(value.get(half, "") for half in halves))
        yield line, Pupil(name, *(value.get(role, "") for role in ("id", "email", "class")))


def _is_title(first: Row, *below: Row) -> bool:
    """A lone cell that is worded or set apart like one, or lacks the others' numbers."""
    text, *others = [cell for cell in first[1] if cell] or [""]
    rows = [list(filter(None, row)) for _, row in below]
    if others or not rows:
        return False
    if len(rows) > 1 and all(len(row) > 1 and any(map(_NOT_A_NAME.fullmatch, row)) for row in rows):
        return True
    names = list(map(" ".join, rows))
    is_set_apart = below[0][0] > first[0] + 1 and " " in text
    if (
        is_set_apart
        and text.split()[-1].islower()
        and not any(n.split()[-1].islower() for n in names if n)
    ):
        return True
    return bool(_TITLE.search(text)) and 2 * sum(map(bool, map(_TITLE.search, names))) < len(names)


def _unheaded(rows: Sequence[Row]) -> Iterator[tuple[int, Pupil]]:
    start = 0
    while start < min(len(rows), _TITLE_ROWS) and _is_title(*rows[start : start + 100]):
        start += 1
    for line, cells in rows[start:]:
        filled = [cell for cell in cells if cell]
        parts = [cell for cell in filled if not _NOT_A_NAME.fullmatch(_LIST_MARK.sub("", cell))]
        if len(parts) > 2:
            raise TutorError(
                Phrase(
                    "Line {0} has several cells that could be a name. Give one name a line, or "
                    "put “Name”, or “First name” and “Last name”, above the right columns.",
                    line,
                )
            )
        email = next((cell for cell in filled if "@" in cell), "")
        yield line, Pupil(_joined(parts or filled[:1]), email=email)


def _joined(parts: Iterable[str], between: str = " ") -> str:
    return between.join(filter(None, parts))
