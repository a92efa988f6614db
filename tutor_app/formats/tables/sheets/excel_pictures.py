"""The pictures pasted onto the sheets of an XLSX workbook, by the cell of their top left corner."""

import posixpath
from collections import defaultdict

from tutor_app.formats.io.source import MissingFile, Source
from tutor_app.formats.io.xml_tree import parse_xml

_RELATIONSHIP = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"
_WORKBOOK = "xl/workbook.xml"

Pictures = dict[int, list[tuple[int, str]]]
"""For each row, from 1, its pictures: the column, from 0, and the file in the package."""


def pictures_by_sheet(source: Source) -> dict[str, Pictures]:
    found: dict[str, Pictures] = defaultdict(lambda: defaultdict(list))
    if not any(name.startswith("xl/media/") for name in source.names()):
        return found
    sheet_files = _related(source, _WORKBOOK, "worksheet")
    for sheet in parse_xml(source.read(_WORKBOOK), source.name).iterfind("{*}sheets/{*}sheet"):
        sheet_file = sheet_files.get(sheet.get(_RELATIONSHIP + "id", ""), "")
        for drawing in _related(source, sheet_file, "drawing").values():
            files = _related(source, drawing, "image")
            for anchor in parse_xml(source.read(drawing), source.name):
                row, column = (anchor.findtext(f"{{*}}from/{{*}}{tag}") for tag in ("row", "col"))
                for picture in anchor.iterfind(".//{*}blip"):
                    file = files.get(picture.get(_RELATIONSHIP + "embed", ""))
                    if row and column and file:
                        found[sheet.get("name", "")][int(row) + 1].append((int(column), file))
    return found


def _related(source: Source, part: str, kind: str) -> dict[str, str]:
    """The files of one kind that a part of the package refers to, by their ids."""
    folder, name = posixpath.split(part)
    try:
        relationships = parse_xml(source.read(f"{folder}/_rels/{name}.rels"), source.name)
    except MissingFile:
        return {}
    return {
        each.get("Id", ""): posixpath.normpath(
            posixpath.join(folder, each.get("Target", ""))
        ).lstrip("/")
        for each in relationships
        if each.get("Type", "").endswith("/" + kind)
    }
