"""Word documents. What mammoth would drop is first written into the text."""

import io
import re
import zipfile
from collections import Counter
from collections.abc import Callable
from xml.etree.ElementTree import Element, SubElement, tostring

import mammoth

from tutor_app.domain.errors import TutorError
from tutor_app.domain.phrases import Phrase
from tutor_app.formats.banks.text.documents.web import html_lines
from tutor_app.formats.banks.text.documents.word_lists import W, WordLists, value_of
from tutor_app.formats.banks.text.lines import StyledLine
from tutor_app.formats.io.source import MEGABYTE, Source
from tutor_app.formats.io.xml_tree import parse_xml, tag_of
from tutor_app.formats.markup.word_equations import equation_to_latex

MAX_PART_BYTES = 30 * MEGABYTE  # of XML, which mammoth holds many times over

_MAIN = re.compile(r"word/document\d?\.xml")
# Without the numbering, mammoth makes no lists of its own.
_WANTED = re.compile(
    r"\[Content_Types\]\.xml|.*\.rels|word/(?:styles|footnotes|endnotes)\.xml|(?:word/)?media/.*"
)
_STYLES = "u => u\nhighlight => mark\np[style-name='Title'] => h1:fresh"
_SHAPES = Phrase("Shapes and charts drawn in Word are left out. Paste them back as pictures.")


def word_lines(source: Source, warn: Callable[[str], None]) -> list[StyledLine]:
    def tree(name: str) -> Element:
        has = name in source.names()
        return parse_xml(source.read(name, MAX_PART_BYTES), source.name) if has else Element("none")

    main = next(filter(_MAIN.fullmatch, source.names()), "")
    body = tree(main)
    _write_labels(body, WordLists(tree("word/numbering.xml"), tree("word/styles.xml")))
    _write_equations(body)
    _highlight_colours(body)
    for drawing in body.iter(f"{W}drawing"):
        if {"blip", "txbxContent"}.isdisjoint(map(tag_of, drawing.iter())):
            warn(_SHAPES)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as package:
        package.writestr(main, tostring(body))
        for name in filter(_WANTED.fullmatch, source.names()):
            if name.endswith((".xml", ".rels")) and name != "word/styles.xml":
                tree(name)  # mammoth's own parser has no limits
            package.writestr(name, source.read(name))
    try:
        html = mammoth.convert_to_html(
            packed,
            style_map=_STYLES,
            include_embedded_style_map=False,
            ignore_empty_paragraphs=False,
        ).value
    except (OSError, LookupError, ValueError, AttributeError, TypeError) as error:
        raise TutorError(Phrase("{0} is damaged at {1}.", source.name, main)) from error
    return html_lines(html)


def _run(text: str) -> Element:
    run = Element(f"{W}r")
    SubElement(run, f"{W}t").text = text
    return run


def _write_labels(body: Element, lists: WordLists) -> None:
    for paragraph in body.iter(f"{W}p"):
        if label := lists.next_label(paragraph):
            paragraph.insert(0, _run(f"{label} "))


def _write_equations(body: Element) -> None:
    for parent in body.iter():
        for index, child in enumerate(parent):
            if child.tag.endswith(("}oMath", "}oMathPara")):
                parent[index] = _run(rf"\({equation_to_latex(child)}\)")


def _highlight_colours(body: Element) -> None:
    """A colour or shading other than the usual one may be how the key is marked."""
    runs = list(body.iter(f"{W}r"))
    colours = [_colours(run) for run in runs]
    usual = [colour for colour, _ in Counter(colours).most_common(1)]
    for run, colour in zip(runs, colours, strict=True):
        if any(colour) and colour not in usual and (properties := run.find(f"{W}rPr")) is not None:
            properties.insert(0, Element(f"{W}highlight", {f"{W}val": "yellow"}))


def _colours(run: Element) -> tuple[str, ...]:
    """Those of its letters and of its background, where they are not shades of grey."""
    found = value_of(run, "rPr/color"), value_of(run, "rPr/shd", "fill")
    channels = (bytes.fromhex(c) if re.fullmatch("[0-9a-fA-F]{6}", c) else b"\0" for c in found)
    return tuple(rgb.hex() if max(rgb) - min(rgb) > 60 else "" for rgb in channels)
