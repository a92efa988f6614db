"""Finds a table's header and gives each column a role."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice

from tutor_app.domain.errors import TutorError
from tutor_app.domain.phrases import Phrase
from tutor_app.formats.banks.collector import MAX_QUESTIONS
from tutor_app.formats.banks.result import Column
from tutor_app.formats.banks.spreadsheet.headings import (
    is_language,
    is_subject,
    number_of,
    role_of,
    roles_of,
)
from tutor_app.formats.banks.spreadsheet.roles import Role
from tutor_app.formats.tables.header import find_header
from tutor_app.formats.tables.names import plain_heading
from tutor_app.formats.tables.reading import (
    HEADER_WITHIN,
    ReadTable,
    Row,
    filled_rows,
    unguarded,
)
from tutor_app.formats.tables.sheets.values import MAX_CELLS
from tutor_app.formats.tables.words import is_tick, truth_of

MAX_COLUMNS = 1000

KEY_ROLES = (Role.ANSWER, Role.POSITION, Role.CHOICE, Role.CHOICES)


@dataclass
class SheetLayout:
    table: ReadTable
    header: list[str]  # empty texts where the table has no header
    header_line: int
    rows: list[Row]  # those below the header, trimmed, and at least as wide as it
    roles: list[Role]
    guesses: list[str] = field(default_factory=list)  # what the user should check

    @property
    def is_readable(self) -> bool:
        return Role.QUESTION in self.roles and any(role in self.roles for role in KEY_ROLES)

    @property
    def has_a_row_for_each_choice(self) -> bool:
        """Then the answers are ticks, and a question is repeated or left out on its later rows."""
        if self.roles.count(Role.ANSWER) != 1 or Role.QUESTION not in self.roles:
            return False
        question, tick = self.roles.index(Role.QUESTION), self.roles.index(Role.ANSWER)
        ticks = {row[tick] for _, row in self.rows} - {""}
        questions = {row[question] for _, row in self.rows} - {""}
        are_ticks = all(is_tick(each) or truth_of(each) is False for each in ticks)
        return are_ticks and 0 < 2 * len(questions) <= len(self.rows)

    @cached_property
    def _places(self) -> dict[Role, list[int]]:
        """The key "B" means the column headed B, wherever it has been moved to."""
        places = {role: [i for i, each in enumerate(self.roles) if each is role] for role in Role}
        numbers = list(map(number_of, self.header))
        for columns in places.values():
            if all(numbers[index] is not None for index in columns):
                columns.sort(key=lambda index: numbers[index] or 0)
        return places

    @property
    def where_header(self) -> str:
        return (
            self.where(self.header_line)
            if any(self.header)
            else self.table.sheet or Phrase("the table")
        )

    def cells(self, row: list[str], role: Role) -> list[str]:
        return [row[index] for index in self._places[role]]

    def filled(self, row: list[str], role: Role) -> list[str]:
        return [row[index] for index in self._places[role] if row[index]]

    def where(self, line: int) -> str:
        return (
            Phrase("{0}, row {1}", self.table.sheet, line)
            if self.table.sheet
            else Phrase("line {0}", line)
        )

    def columns(self) -> tuple[Column, ...]:
        return tuple(
            Column(heading, next((row[i] for _, row in self.rows[:200] if row[i]), ""), str(role))
            for i, (heading, role) in enumerate(zip(self.header, self.roles, strict=True))
        )

    def use_roles(self, roles: Sequence[str]) -> None:
        if len(roles) != len(self.header):
            raise TutorError(
                Phrase("The table has {0} columns, not {1}.", len(self.header), len(roles))
            )
        if unknown := [role for role in roles if role not in list(Role)]:
            raise TutorError(Phrase('A column cannot have the role "{0}".', unknown[0]))
        self.roles, self.guesses = [Role(role) for role in roles], []


def find_layout(table: ReadTable) -> SheetLayout:
    rows = _trimmed_rows(table)
    named = find_header([rows], lambda cells, _: names_question_and_key(cells))
    at = named.row if named else None
    first = next((i for i, (_, row) in enumerate(rows[:HEADER_WITHIN]) if _count(row) > 1), 0)
    if at is None and rows and _looks_like_header(rows[first][1], rows[first + 1 : first + 50]):
        at = first
    below = rows[first:] if at is None else rows[at + 1 :]
    header = [] if at is None else rows[at][1][: _width(rows[at][1])]
    below = [(line, row) for line, row in below if row[: _width(row)] != header]
    if at is not None and not table.sheet:  # in a text file, more cells than these are a fault
        header = rows[at][1]
    else:
        header = header + [""] * (max((_width(row) for _, row in below), default=0) - len(header))
    header = header[:MAX_COLUMNS]
    padded = [(line, row + [""] * (len(header) - len(row))) for line, row in below]
    line = rows[first if at is None else at][0] if rows else 1
    layout = SheetLayout(table, header, line, padded, roles_of(header))
    _guess_missing_roles(layout)
    _find_choices(layout)
    return layout


def _trimmed_rows(table: ReadTable) -> list[Row]:
    rows = list(islice(filled_rows(table.rows), MAX_QUESTIONS + HEADER_WITHIN + 1))
    if len(rows) > MAX_QUESTIONS + HEADER_WITHIN:
        raise TutorError(Phrase("The table has more than {0:,} rows. Split it up.", MAX_QUESTIONS))
    if len(rows) * min(MAX_COLUMNS, max((len(row) for _, row in rows), default=0)) > MAX_CELLS:
        raise TutorError(Phrase("The table has more than {0:,} cells. Split it up.", MAX_CELLS))
    return [(line, list(map(unguarded, cells))) for line, cells in rows]


def _count(row: list[str]) -> int:
    return sum(map(bool, row))


def _width(row: list[str]) -> int:
    return next((index for index in range(len(row), 0, -1) if row[index - 1]), 0)


def names_question_and_key(header: list[str]) -> bool:
    roles = roles_of(header[:MAX_COLUMNS])
    return Role.QUESTION in roles and any(role in roles for role in KEY_ROLES)


def _looks_like_header(row: list[str], below: list[Row]) -> bool:
    cells = [cell for cell in row[:MAX_COLUMNS] if cell]
    if len(cells) > 1 and all(map(is_subject, cells)):
        return True
    if any(is_language(cell) or (role_of(cell) and len(cell) > 3) for cell in cells):
        known = sum(is_language(cell) or bool(role_of(cell)) for cell in cells)
        if known > 1 or all(len(cell.split()) < 4 for cell in cells):
            return True
    if len(below) < 2 or any("?" in cell or len(cell.split()) > 3 for cell in cells):
        return False
    if len(cells) > 2 and not any(map(_has_digit, cells)):
        return True
    # A heading differs from all the cells below it: in case, or in having no digit or "?".
    marks = (_has_digit, lambda cell: cell[0].islower(), lambda cell: "?" in cell)
    return any(
        not mark(heading) and all(len(r) > i and r[i] and mark(r[i]) for _, r in below)
        for i, heading in enumerate(row[:MAX_COLUMNS])
        for mark in marks
        if heading
    )


def _has_digit(cell: str) -> bool:
    return any(map(str.isdigit, cell))


def _guess_missing_roles(layout: SheetLayout) -> None:
    """A question or answer with no heading is a spare column, if there is no choice of them."""
    roles, header = layout.roles, layout.header
    for index, role in enumerate(roles):
        if not role and any(row[index].startswith("![") for _, row in layout.rows):
            roles[index] = Role.IMAGE
    lacking = [Role.QUESTION] if Role.QUESTION not in roles else []
    lacking += [] if any(role in roles for role in KEY_ROLES) else [Role.ANSWER]
    spare = [
        index
        for index, role in enumerate(roles)
        if lacking and not role and not _is_empty_or_counter([row[index] for _, row in layout.rows])
    ]
    languages = [index for index in spare if is_language(header[index])]
    spare = languages if len(languages) == len(lacking) else spare
    if not lacking or len(spare) != len(lacking):
        return
    for index, role in zip(spare, lacking, strict=True):
        roles[index] = role
        name = f'"{header[index]}"' if header[index] else index + 1
        layout.guesses.append(
            Phrase("No heading names the {0}, so column {1} is taken as it.", role, name)
        )
    if not any(header):
        layout.guesses.append(Phrase("The first row is taken as a question, not as headings."))


def _find_choices(layout: SheetLayout) -> None:
    """Those that only the answers show to be choices, such as columns headed 1, 2, 3."""
    roles, header = layout.roles, layout.header
    if Role.CHOICE in roles or not (column := set(roles) & {Role.ANSWER, Role.POSITION}):
        return
    spare = [index for index, role in enumerate(roles) if not role]
    labelled = [index for index in spare if len(header[index]) == 1 and header[index].isalnum()]
    labels, key = {plain_heading(header[index]) for index in labelled}, roles.index(max(column))
    keys = [plain_heading(row[key]) for _, row in layout.rows[:200] if row[key]]
    if len(labels) > 1 and 2 * sum(each in labels for each in keys) > len(keys):
        found = labelled
    else:  # "Answer" beside "Correct"
        found = [index for index in spare if role_of(header[index]) is Role.ANSWER][:1]
        found = found if found and layout.has_a_row_for_each_choice else []
    for index in found:
        roles[index] = Role.CHOICE


def _is_empty_or_counter(cells: list[str]) -> bool:
    counts = len(cells) > 2 and all(cell == str(number) for number, cell in enumerate(cells, 1))
    return counts or not any(cells)
