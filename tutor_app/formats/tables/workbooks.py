"""The visible sheets of an XLSX or ODS workbook, each cell as the text that its author meant."""

from tutor_app.domain.errors import TutorError
from tutor_app.domain.phrases import Phrase
from tutor_app.formats.io.source import Source
from tutor_app.formats.tables.sheets.excel import excel_sheets
from tutor_app.formats.tables.sheets.open_document import open_document_sheets
from tutor_app.formats.tables.sheets.values import Budget, Sheet

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


def is_workbook(source: Source) -> bool:
    if not source.is_package:
        return source.data.startswith(_OLD_OFFICE)
    names = source.names()
    if "xl/workbook.xml" in names:
        return True
    return "content.xml" in names and "mimetype" in names and b"sheet" in source.read("mimetype")


def read_sheets(source: Source, first_rows: int | None = None) -> list[Sheet]:
    """With `first_rows`, later rows may be left out."""
    if not source.is_package:
        raise TutorError(
            Phrase(
                "{0} is an old Office file, or has a password. Save it as XLSX, ODS or CSV, with "
                "no password.",
                source.name,
            )
        )
    if "xl/workbook.xml" in source.names():
        return excel_sheets(source, Budget(source.name), first_rows)
    return open_document_sheets(source, Budget(source.name))
