"""What a PDF draws rather than writes: pictures, diagrams and the bars of fractions."""

import ctypes
import struct
import zlib
from bisect import bisect
from itertools import islice, pairwise
from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from tutor_app.formats.banks.text.labels import starts_something

_MAX_OBJECTS = 20_000  # on a page
_MAX_FIGURES = 200
_MAX_PIXELS = 1200  # along a side
_LABEL_LENGTH = 12  # of the lettering on a diagram, such as "10 cm"
_LABEL_REACH = 18  # points


class PrintedCharacter(NamedTuple):
    html: str
    left: float
    right: float
    baseline: float
    size: float
    tag: str
    after_space: bool


class Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @property
    def area(self) -> float:
        return (self.right - self.left) * (self.top - self.bottom)

    def holds(self, other: "Box") -> bool:
        return self.joined(other) == self

    def is_near(self, other: "Box", reach: float) -> bool:
        across = max(self.left, other.left) - min(self.right, other.right)
        return max(across, max(self.bottom, other.bottom) - min(self.top, other.top)) < reach

    def joined(self, other: "Box") -> "Box":
        left, bottom, right, top = zip(self, other, strict=True)
        return Box(min(left), min(bottom), max(right), max(top))


def drawings_of(page: pdfium.PdfPage) -> tuple[list[Box], list[Box], list[Box]]:
    """Pictures, shapes with a slope or curve (which tables lack), and level lines."""
    pictures, shapes, bars = [], [], []
    for each in islice(page.get_objects(max_depth=1), _MAX_OBJECTS):
        if each.type == raw.FPDF_PAGEOBJ_TEXT:
            continue
        box = Box(*each.get_bounds())
        high = box.top - box.bottom
        if each.type != raw.FPDF_PAGEOBJ_PATH:
            pictures += [box] * (min(high, box.right - box.left) > 8)
        elif high < 2.5:
            bars.append(box)
        elif high > 20 and box.right - box.left > 8 and _slopes(each):
            shapes.append(box)
    return pictures[:_MAX_FIGURES], shapes[:_MAX_FIGURES], bars


def _slopes(path: pdfium.PdfObject) -> bool:
    points, x, y = [], ctypes.c_float(), ctypes.c_float()
    for index in range(min(raw.FPDFPath_CountSegments(path), 50)):
        segment = raw.FPDFPath_GetPathSegment(path, index)
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        points.append((x.value, y.value, raw.FPDFPathSegment_GetType(segment)))
    drawn = ((a, b) for a, b in pairwise(points) if b[2] != raw.FPDF_SEGMENT_MOVETO)
    return any(a[0] != b[0] and a[1] != b[1] for a, b in drawn)


def figures_among(
    pictures: list[Box], shapes: list[Box], texts: list[tuple[str, Box]]
) -> list[Box]:
    """Each with its lettering. What lies behind running text is a frame or a background."""
    labels = [b for text, b in texts if len(text) <= _LABEL_LENGTH and not starts_something(text)]
    prose = {box for _, box in texts}.difference(labels)
    figures: list[Box] = []
    for box in (*pictures, *shapes):
        if any(map(box.holds, prose)):
            continue
        lettering = [
            label for label in labels if box in shapes and box.is_near(label, _LABEL_REACH)
        ]
        touching = [figure for figure in figures if box.is_near(figure, 2)]
        for other in (*lettering, *touching):
            box = box.joined(other)
        figures = [*(figure for figure in figures if figure not in touching), box]
    return figures


def png_of(page: pdfium.PdfPage, box: Box) -> bytes:
    left, bottom, right, top = page.get_bbox()
    edges = box.left - left, box.bottom - bottom, right - box.right, top - box.top
    scale = min(2.0, _MAX_PIXELS / max(box.right - box.left, box.top - box.bottom))
    try:
        bitmap = page.render(scale, crop=[max(0, edge - 3) for edge in edges], rev_byteorder=True)
    except ValueError:  # it lies off the page
        return b""
    pixels = bitmap.to_numpy()[:, :, :3]
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", bitmap.width, bitmap.height, 8, 2, 0, 0, 0),
        b"IDAT" + zlib.compress(b"".join(b"\0" + row.tobytes() for row in pixels)),
        b"IEND",
    )
    framed = (struct.pack(">I", len(c) - 4) + c + struct.pack(">I", zlib.crc32(c)) for c in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def with_fractions(glyphs: list[PrintedCharacter], bars: list[Box]) -> list[PrintedCharacter]:
    """A bar just as wide as what stands close above and below it makes them one fraction."""
    by_height = sorted(range(len(glyphs)), key=lambda at: glyphs[at].baseline) if bars else []
    heights = [glyphs[at].baseline for at in by_height]
    found: list[PrintedCharacter | None] = list(glyphs)
    for bar in bars:
        near = by_height[bisect(heights, bar.bottom - 20) : bisect(heights, bar.top + 20)]
        over, under = [], []
        for at in sorted(at for at in near if bar.left - 1 <= glyphs[at].left < bar.right - 1):
            rise = (glyphs[at].baseline - bar.bottom) / glyphs[at].size
            over += [at] * (0.1 < rise < 0.9)
            under += [at] * (-1.25 < rise < -0.4)
        # In a table or under a word, other text comes between the two in the order of writing.
        if not over or not under or under[0] != over[-1] + 1:
            continue
        parts = [[glyphs[at] for at in part] for part in (over, under)]
        first, width = parts[0][0], max(part[-1].right - part[0].left for part in parts)
        if abs(bar.right - bar.left - width) > 0.7 * first.size:
            continue
        top, bottom = (_latex(part) for part in parts)
        for at in (*over, *under):
            found[at] = None
        found[over[0]] = first._replace(
            html=rf"\(\frac{{{top}}}{{{bottom}}}\)",
            left=bar.left,
            right=bar.right,
            baseline=bar.bottom - 0.25 * first.size,
            size=max(first.size, glyphs[over[0] - 1].size),
        )
    return [glyph for glyph in found if glyph]


def _latex(glyphs: list[PrintedCharacter]) -> str:
    raised = glyphs[0].baseline + 0.15 * glyphs[0].size
    return "".join(f"^{{{g.html}}}" if g.baseline > raised else g.html for g in glyphs)
