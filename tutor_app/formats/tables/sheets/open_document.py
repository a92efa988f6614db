"""ODS workbooks."""

import re
from collections.abc import Iterator
from itertools import repeat
from xml.etree.ElementTree import Element

from tutor_app.domain.errors import TutorError
from tutor_app.formats.io.images import image_link
from tutor_app.formats.io.source import Source
from tutor_app.formats.io.xml_tree import parse_xml, tag_of
from tutor_app.formats.tables.sheets.values import (
    DAMAGED,
    Budget,
    Sheet,
    moment_text,
    number_text,
    script_text,
)

_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_DRAWING = "{urn:oasis:names:tc:opendocument:xmlns:drawing:1.0}"
_XLINK = "{http://www.w3.org/1999/xlink}"
_STYLE = "{urn:oasis:names:tc:opendocument:xmlns:style:1.0}"
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"


def open_document_sheets(source: Source, budget: Budget) -> list[Sheet]:
    root = parse_xml(source.read("content.xml"), source.name)
    hidden = {
        style.get(_STYLE + "name")
        for style in root.iter(_STYLE + "style")
        if any(part.get(_TABLE + "display") == "false" for part in style)
    }
    _spell_out_scripts(root)
    try:
        return [
            (table.get(_TABLE + "name", ""), list(_rows(table, budget)))
            for table in root.iterfind(f"*/{_OFFICE}spreadsheet/{_TABLE}table")
            if table.get(_TABLE + "style-name", "") not in hidden
        ]
    except ValueError as error:
        raise TutorError(DAMAGED.of(source.name)) from error


def _spell_out_scripts(root: Element) -> None:
    """A position is "super", "sub" or a height such as "-33%", and then a size."""
    heights = {
        style.get(_STYLE + "name"): part.get(_STYLE + "text-position", "0")
        for style in root.iter(_STYLE + "style")
        for part in style.iterfind(_STYLE + "text-properties")
    }
    for span in root.iter(_TEXT + "span"):
        height = heights.get(span.get(_TEXT + "style-name"), "0")
        if span.text and not height.startswith("0"):
            span.text = script_text(span.text, not height.startswith(("sub", "-")))


def _rows(table: Element, budget: Budget) -> Iterator[tuple[int, list[str]]]:
    """A run of like cells or rows is stored once, and empty ones run to the sheet's very end."""
    number = 1
    for row in table.iter(_TABLE + "table-row"):
        cells: list[str] = []
        skipped = 0
        for cell in row:
            times = max(1, int(cell.get(_TABLE + "number-columns-repeated", 1)))
            if text := _text(cell):
                budget.spend(skipped + times, times * len(text))
                cells += [*repeat("", skipped), *repeat(text, times)]
            skipped = 0 if text else skipped + times
        times = max(1, int(row.get(_TABLE + "number-rows-repeated", 1)))
        if cells:
            budget.spend((times - 1) * len(cells), (times - 1) * sum(map(len, cells)))
            yield from enumerate(repeat(cells, times), number)
        number += times


def _text(cell: Element) -> str:
    shown = "\n".join("".join(_words(part)) for part in cell if part.tag == _TEXT + "p")
    if frames := cell.findall(f"{_DRAWING}frame/{_DRAWING}image[1]"):
        links = (image_link(each.get(_XLINK + "href", "")) for each in frames)
        return "\n\n".join([shown, *links]).strip()
    match cell.get(_OFFICE + "value-type"):
        case "date":
            return moment_text(cell.get(_OFFICE + "date-value", shown))
        case "boolean":
            return cell.get(_OFFICE + "boolean-value", shown).upper()
        case "percentage":
            return number_text(float(cell.get(_OFFICE + "value", "")), "%")
        case "float" | "currency" if not re.fullmatch(r"-?(\d+ +)?\d+/\d+|0\d+", shown.strip()):
            places = re.search(r"[.,](\d+)\D*$", shown)
            shown_as = "." + "0" * len(places[1]) if places and len(places[1]) != 3 else ""
            return number_text(float(cell.get(_OFFICE + "value", "")), shown_as)
    return shown or cell.get(_OFFICE + "string-value", "")


def _words(element: Element) -> Iterator[str]:
    yield element.text or ""
    for child in element:
        yield {"s": " ", "tab": "\t", "line-break": "\n"}.get(tag_of(child), "")
        yield from _words(child)
        yield child.tail or ""
