"""Tables written for a spreadsheet program, in which text stays text."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import Any

from tutor_app.domain.errors import TutorError
from tutor_app.domain.names import unused_name
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.table import Cell, Table
from tutor_app.formats.io.saving import write_whole
from tutor_app.formats.tables.reading import write_csv

CSV, XLSX = ".csv", ".xlsx"
MOST_ROWS, MOST_COLUMNS = 1_048_575, 16_384  # Excel's, less the header
_SHEET_NAME_LENGTH = 26  # Excel takes 31, and a repeat needs room for its number
_NOT_IN_SHEET_NAMES = re.compile(r"[\[\]:*?/\\'\x00-\x1f]+")
# XML cannot hold these, so the format spells them _xHHHH_; text that looks so is escaped too.
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}+"
# What a spreadsheet would take, in some country, for a number, date, time or truth value;
_CONVERTED = re.compile(
    rf"true|false|(?=.*\d)(?:{_MONTH}|[ap]m|[\d\s.,:/+\-−%()$€£¥e年月日時分])++", re.IGNORECASE
)
# and of that, what it would still show as written: a short whole number, or Tutor's own dates.
_SAME = re.compile(r"0|-?[1-9][0-9]{0,10}|\d{4}-\d\d-\d\d( [\d:+]{8,})?", re.ASCII)
_WIDTHS, _ROWS_MEASURED = (10, 50), 200


def write_tables(path: Path, tables: Sequence[Table], for_programs: bool = False) -> None:
    """A workbook has a sheet for each table. A CSV file takes just one, unpadded for programs."""
    if path.suffix.lower() == XLSX:
        for table in tables:
            if len(table.rows) > MOST_ROWS or len(table.header) > MOST_COLUMNS:
                raise TutorError(
                    Phrase("{0}: the table is too large for Excel. Save it as CSV.", path)
                )
        write_whole(path, lambda draft: _write_workbook(draft, tables))
    else:
        [table] = tables
        rows: Iterator[Sequence[Any]] = chain([table.header], table.rows)
        kept = rows if for_programs else ([*map(_kept_as_text, row)] for row in rows)
        write_whole(path, lambda draft: write_csv(draft, next(kept), kept))


def _kept_as_text(cell: Any) -> Any:
    """A tab after text keeps a spreadsheet from converting it. Programs trim it as white space."""
    at_risk = isinstance(cell, str) and _CONVERTED.fullmatch(cell) and not _SAME.fullmatch(cell)
    return f"{cell}\t" if at_risk else cell


def _write_workbook(path: Path, tables: Sequence[Table]) -> None:
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    book = Workbook(write_only=True)
    for table in tables:
        # What follows a colon names the class and the bank, for which a tab has no room.
        name = _NOT_IN_SHEET_NAMES.sub(" ", table.title.partition(": ")[0])
        name = name[:_SHEET_NAME_LENGTH].strip() or "Table"
        sheet = book.create_sheet(unused_name(name, book.sheetnames))
        sheet.freeze_panes = "B2"
        last = get_column_letter(len(table.header))
        sheet.auto_filter.ref = f"A1:{last}{len(table.rows) + 1}"
        for index, heading in enumerate(table.header):
            cells = (row[index] for row in table.rows[:_ROWS_MEASURED])
            longest = max(len(str(cell or "")) for cell in chain(cells, heading.split(), [""]))
            width = min(max(longest + 4, _WIDTHS[0]), _WIDTHS[1])
            sheet.column_dimensions[get_column_letter(index + 1)].width = width
        headings = [_text_cell(sheet, heading) for heading in table.header]
        for cell in headings:
            cell.font, cell.alignment = Font(bold=True), Alignment(wrap_text=True, vertical="top")
        sheet.append(headings)
        for row in table.rows:
            sheet.append([_cell(sheet, value) for value in row])
    book.save(path)


def _cell(sheet: Any, value: Cell) -> Any:
    plain = not isinstance(value, str) or value.replace(" ", "").isalnum()
    return value if plain else _text_cell(sheet, str(value))


def _text_cell(sheet: Any, text: str) -> Any:
    from openpyxl.cell import WriteOnlyCell

    cell = WriteOnlyCell(sheet, _NOT_IN_XML.sub(lambda found: f"_x{ord(found[0]):04X}_", text))
    cell.data_type = "s"  # openpyxl takes "=..." for a formula, and "#N/A" for an error
    if text.startswith(("=", "+", "-", "@")):
        cell.quotePrefix = True  # so that it stays text when it is edited
    return cell
