"""TeX formulas as outlines, so that they are sharp at any size and take the text's colour."""

import threading
import xml.etree.ElementTree as ElementTree
from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QByteArray, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

from tutor_app.render.tex import MAX_CHARACTERS

MAX_EMS = 200
_EM = 100  # formulas are set once, at this size, and scaled
_INK = "#010203"  # stands for the text's colour
_typesetting = threading.Lock()  # ziafont reads every glyph through one file position


@dataclass(frozen=True)
class TypesetFormula:
    """Lengths are in ems."""

    svg: str
    width: float
    ascent: float
    descent: float

    def draw(self, painter: QPainter, box: QRectF, colour: str) -> None:
        _renderer(self.svg, colour).render(painter, box)


@lru_cache(maxsize=2048)
def typeset(tex: str) -> TypesetFormula | None:
    """None if it cannot be set, or is past the limits; the caller then shows the source."""
    from tutor_app.render.typesetter import to_svg

    if len(tex) > MAX_CHARACTERS:
        return None
    try:
        with _typesetting:
            svg = to_svg(tex, _EM, _INK)
    except Exception:  # ziamath and latex2mathml raise errors of every type on bad TeX
        return None
    _, top, width, height = (float(number) / _EM for number in svg.attrib["viewBox"].split())
    if not (0 < width < MAX_EMS and 0 < height < MAX_EMS):
        return None
    return TypesetFormula(ElementTree.tostring(svg, encoding="unicode"), width, -top, height + top)


@lru_cache(maxsize=256)
def _renderer(svg: str, colour: str) -> QSvgRenderer:
    return QSvgRenderer(QByteArray(svg.replace(_INK, colour).encode()))
