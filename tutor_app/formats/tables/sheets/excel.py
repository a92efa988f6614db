"""XLSX workbooks."""

import datetime as dt
import re
import warnings

from tutor_app.domain.errors import TutorError
from tutor_app.formats.io.images import image_link
from tutor_app.formats.io.source import Source
from tutor_app.formats.tables.sheets.excel_pictures import pictures_by_sheet
from tutor_app.formats.tables.sheets.values import (
    DAMAGED,
    Budget,
    Sheet,
    moment_text,
    number_text,
    script_text,
)

_EMPTY_ROW_COST = 4  # in cells: room for two sheets that are formatted to their very last row
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


def excel_sheets(source: Source, budget: Budget, first_rows: int | None) -> list[Sheet]:
    from openpyxl import load_workbook  # it gives number formats, which tell 50% from 0.5

    sheets: list[Sheet] = []
    try:
        with source.path.open("rb") as file, warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and charts, which are not read
            book = load_workbook(
                file, read_only=True, data_only=True, keep_links=False, rich_text=True
            )
            pictures = pictures_by_sheet(source)
            for sheet in (each for each in book.worksheets if each.sheet_state == "visible"):
                sheet.reset_dimensions()  # some programs state them wrongly
                sheets.append((sheet.title, []))
                for number, row in enumerate(sheet.iter_rows(max_row=first_rows), 1):
                    cells = ["" if c.value is None else _text(c.value, c) for c in row]
                    budget.spend(len(cells) or _EMPTY_ROW_COST, sum(map(len, cells)))
                    for column, picture in pictures[sheet.title].get(number, ()):
                        budget.spend(column)
                        cells += [""] * (column + 1 - len(cells))
                        cells[column] = f"{cells[column]}\n\n{image_link(picture)}".strip()
                    if any(cells):
                        sheets[-1][1].append((number, cells))
    except TutorError:
        raise
    except Exception as error:  # a damaged workbook can make openpyxl raise anything
        raise TutorError(DAMAGED.of(source.name)) from error
    return sheets


def _run_text(run: object) -> str:
    place = getattr(getattr(run, "font", None), "vertAlign", None)
    is_script = place in ("superscript", "subscript")
    return script_text(str(run), place == "superscript") if is_script else str(run)


def _text(value: object, cell: object) -> str:
    if isinstance(value, str):
        return value.replace("_x000D_", "")
    if isinstance(value, list):  # runs of text with fonts of their own
        return "".join(map(_run_text, value)).replace("_x000D_", "")
    if isinstance(value, bool):
        return str(value).upper()
    shown_as = re.sub(r'"[^"]*"|\\.|\[[^\]]*\]', "", getattr(cell, "number_format", "")).lower()
    if isinstance(value, int | float):
        return number_text(value, shown_as.partition(";")[0])
    if isinstance(value, dt.datetime):
        # What Excel makes of a typed 3/4 or 3/40. The same text stands in the CSV that it saves.
        if "y" not in shown_as and "d" in shown_as and "h" not in shown_as:
            return f"{value.day}-{_MONTHS[value.month - 1]}"
        if "d" not in shown_as and "y" in shown_as:
            return f"{_MONTHS[value.month - 1]}-{value:%y}"
        return moment_text(value.isoformat())
    if isinstance(value, dt.time):
        return f"{value.hour}:{value:%M:%S}".removesuffix(":00" if value.second == 0 else "")
    if isinstance(value, dt.timedelta):
        minutes = round(value.total_seconds() / 60)
        return f"{minutes // 60}:{minutes % 60:02}"
    return str(value)
