"""A PDF's pages as lines, in the order in which they were written."""

import base64
import ctypes
import re
import threading
from collections.abc import Iterator
from html import escape
from itertools import groupby, pairwise
from statistics import median

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from tutor_app.domain.errors import TutorError
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.progress import Progress
from tutor_app.formats.banks.text.documents.pdf_drawings import (
    Box,
    PrintedCharacter,
    drawings_of,
    figures_among,
    png_of,
    with_fractions,
)
from tutor_app.formats.banks.text.documents.web import inline_lines
from tutor_app.formats.banks.text.furniture import without_running_lines
from tutor_app.formats.banks.text.labels import starts_something
from tutor_app.formats.banks.text.lines import StyledLine
from tutor_app.formats.io.source import Source

MAX_PAGES = 1000
MAX_CHARACTERS = 3_000_000
_SCAN = Phrase(
    "{0} is a scan: it holds pictures of pages, and no text. Import the document that it was "
    "printed from, or open it in a program that recognises text (OCR), such as Word or Google "
    "Docs, and paste the questions from there."
)
_UNSPACED = re.compile("[\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]")
_ONE_AT_A_TIME = threading.Lock()  # PDFium is not safe from two threads

Placed = tuple[StyledLine, Box]


def pdf_lines(source: Source, progress: Progress) -> tuple[list[StyledLine], list[int]]:
    """Also the numbers of any pages that are scans."""
    pages, scans, room = [], [], MAX_CHARACTERS
    try:
        with _ONE_AT_A_TIME, pdfium.PdfDocument(source.data) as document:
            for index in range(len(document)):
                progress(index / len(document), Phrase("Opening the file"))
                page = document[index]
                text = page.get_textpage()
                room -= text.count_chars()
                if len(document) > MAX_PAGES or room < 0:
                    raise TutorError(Phrase("{0} has too many pages. Split it up.", source.name))
                placed, is_scan = _page_lines(page, list(_glyphs(text)))
                scans += [index + 1] * is_scan
                for number, (line, _) in enumerate(placed, 1):
                    line.page, line.number = index + 1, number
                pages.append((placed, page.get_height()))
                page.close()
    except pdfium.PdfiumError as error:
        if error.err_code == raw.FPDF_ERR_PASSWORD:
            cause = Phrase("{0} has a password. Save it again without one.", source.name)
        else:
            cause = Phrase("{0} is damaged and cannot be unpacked.", source.name)
        raise TutorError(cause) from error
    if len(scans) == len(pages) or not any(placed for placed, _ in pages):
        raise TutorError(_SCAN.of(source.name))
    heights = [[(line, box.bottom / high) for line, box in placed] for placed, high in pages]
    kept = set(map(id, without_running_lines(heights)))
    bodies = ([each for each in placed if id(each[0]) in kept] for placed, _ in pages)
    return [line for body in bodies for line in _paragraphs(body)], scans


def _glyphs(text: pdfium.PdfTextPage) -> Iterator[PrintedCharacter]:
    handle, box = text.raw, raw.FS_RECTF()
    x, y = ctypes.c_double(), ctypes.c_double()
    last, style, after_space = None, (0.0, ""), False
    for index in range(text.count_chars()):
        code = raw.FPDFText_GetUnicode(handle, index)
        character = "-" if code in (2, 0xFFFE) else chr(min(code, 0x10FFFF))
        if character.isspace() or not code:
            after_space = after_space or character == " "
            continue
        owner = ctypes.cast(raw.FPDFText_GetTextObject(handle, index), ctypes.c_void_p).value
        if owner != last:
            last, style = owner, _style(handle, index)
        raw.FPDFText_GetLooseCharBox(handle, index, box)
        raw.FPDFText_GetCharOrigin(handle, index, x, y)
        character = "•" if character == "\uf0b7" else escape(character)  # Word's bullet
        yield PrintedCharacter(character, box.left, box.right, y.value, *style, after_space)
        after_space = False


def _style(handle: object, index: int) -> tuple[float, str]:
    """A character's size, and the tag that would show its emphasis."""
    name, matrix = ctypes.create_string_buffer(200), raw.FS_MATRIX()
    raw.FPDFText_GetFontInfo(handle, index, name, len(name), None)
    raw.FPDFText_GetMatrix(handle, index, matrix)
    channels = [ctypes.c_uint() for _ in "rgba"]
    raw.FPDFText_GetFillColor(handle, index, *channels)
    colour = [channel.value for channel in channels[:3]]
    stands_out = re.search(rb"(?i)bold|black|cmbx", name.value) or max(colour) - min(colour) > 60
    size = raw.FPDFText_GetFontSize(handle, index) * abs(complex(matrix.c, matrix.d))
    return size or 1.0, "b" if stands_out else ""


def _page_lines(page: pdfium.PdfPage, glyphs: list[PrintedCharacter]) -> tuple[list[Placed], bool]:
    pictures, shapes, bars = drawings_of(page)
    width, height = page.get_size()
    if len(glyphs) < 100 and sum(box.area for box in pictures) > 0.6 * width * height:
        return [], True
    rows = list(_rows(with_fractions(glyphs, bars)))
    placed = [(line, _box(row)) for row in rows for line in inline_lines(_html(row))]
    for figure in figures_among(pictures, shapes, [(x.text, box) for x, box in placed]):
        placed = [(line, box) for line, box in placed if not figure.holds(box)]
        above = [
            (box.bottom, -at)
            for at, (_, box) in enumerate(placed)
            if box.top >= figure.top - 15 and box.left < figure.right
            if box.right > figure.left or figure.left - box.left < 0.4 * width
        ]
        address = "data:image/png;base64," + base64.b64encode(png_of(page, figure)).decode()
        (picture,) = inline_lines(f'<img src="{address}">')
        placed.insert(1 - min(above)[1] if above else 0, (picture, figure))
    return placed, False


def _rows(glyphs: list[PrintedCharacter]) -> Iterator[list[PrintedCharacter]]:
    row: list[PrintedCharacter] = []
    main = None  # the row's largest character
    for glyph in glyphs:
        if main and abs(glyph.baseline - main.baseline) > 0.6 * max(main.size, glyph.size):
            yield row
            row, main = [], None
        main = main if main and main.size >= glyph.size else glyph
        row.append(glyph)
    if row:
        yield row


def _box(row: list[PrintedCharacter]) -> Box:
    main = max(row, key=lambda glyph: glyph.size)
    return Box(row[0].left, main.baseline, row[-1].right, main.baseline + main.size)


def _html(row: list[PrintedCharacter]) -> str:
    main = max(row, key=lambda glyph: glyph.size)

    def tag(glyph: PrintedCharacter) -> str:
        rise = (glyph.baseline - main.baseline) / main.size
        is_script = glyph.size < 0.9 * main.size and abs(rise) > 0.08
        return ("sup" if rise > 0 else "sub") if is_script else glyph.tag or "span"

    pieces, before = [], row[0]
    for name, alike in groupby(row, tag):
        text = ""
        for glyph in alike:
            space = (glyph.left - before.right) / main.size
            if glyph is not before and (glyph.after_space or space > 0.2):
                text += "\t" if space > 0.9 else " "
            text, before = text + glyph.html, glyph
        bare = text.lstrip()
        pieces.append(f"{text[: len(text) - len(bare)]}<{name}>{bare}</{name}>")
    return "".join(pieces)


def _paragraphs(placed: list[Placed]) -> list[StyledLine]:
    """Joins the lines that were broken only for want of room."""
    drops = [a.bottom - b.bottom for (_, a), (_, b) in pairwise(placed) if a.bottom > b.bottom]
    usual = median(drops) if drops else 0.0
    widest = max((box.right - box.left for line, box in placed if "\t" not in line.text), default=0)
    lines = [line for line, _ in placed[:1]]
    for (before, above), (line, box) in pairwise(placed):
        drop, size = above.bottom - box.bottom, box.top - box.bottom
        line.gap = int(drop > 1.35 * usual)
        goes_on = line.text[0].islower() and before.text[-1] not in ";:{}"
        least = 9 * size if goes_on else max(0.8 * widest, 15 * size)
        is_full = above.right - above.left > least and drop < 1.7 * size and "\t" not in line.text
        if is_full and drop > 0 and not line.gap and not starts_something(line.text):
            is_glued = _UNSPACED.match(line.text) or re.search(r"\w-$", before.text)
            lines[-1] = lines[-1].followed_by(line, "" if is_glued else " ")
        else:
            lines.append(line)
    return lines
