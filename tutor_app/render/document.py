"""Markdown laid out for a screen or a page, with its formulas, pictures and gaps."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field

from PySide6.QtCore import QObject, QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QColor,
    QFont,
    QFontMetricsF,
    QImage,
    QPainter,
    QPalette,
    QPyTextObject,
    QTextDocument,
    QTextFormat,
    QTextOption,
    QTransform,
)
from PySide6.QtSvg import QSvgRenderer

from tutor_app.domain.errors import InvalidProblem
from tutor_app.domain.figures.canvas import TYPE_SIZE
from tutor_app.domain.figures.source import read_figure
from tutor_app.domain.phrases import translated
from tutor_app.render.colours import LIGHT, Colours
from tutor_app.render.formula import TypesetFormula, typeset
from tutor_app.render.markdown import Inset, Markup
from tutor_app.render.pictures import Pictures, decode, no_pictures

_FORMULA_SCALE = 1.12  # the maths font is smaller than a screen font of the same nominal size
_FORMULA_LEADING = 6  # keeps fractions on neighbouring lines apart
_FIGURE_OVERSIZE, _READABLE_FIGURE = 1.8, 1.0
_OBJECT_CHARACTER = "\ufffc"
_STYLE = """
p, ul, ol, pre, blockquote, table {{ margin-top: 0px; margin-bottom: 10px; }}
h1, h2, h3, h4, h5, h6 {{ font-size: large; margin-top: 4px; margin-bottom: 8px; }}
table {{ border-collapse: collapse; }}
td, th {{ border: 1px solid {0.outline}; padding: 5px 12px; vertical-align: middle; }}
th, code, pre {{ background-color: {0.sunken}; }}
pre {{ white-space: pre-wrap; }}
blockquote {{ margin-left: 20px; color: {0.muted}; }}
"""


@dataclass(frozen=True)
class Look:
    colours: Colours = LIGHT
    ink: str = ""  # the text's colour, where it is not the usual one
    pictures: Pictures = no_pictures
    picture_height: int = 280
    gaps: Mapping[int, QSize] = field(default_factory=dict)  # room to leave, by gap number


class RichDocument(QTextDocument):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.setDocumentMargin(0)
        self.setUndoRedoEnabled(False)
        self.setIndentWidth(28)
        option = self.defaultTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        self.setDefaultTextOption(option)
        # This takes the place of Qt's own picture handler, which would read files.
        self._insets = _InsetPainter(self)
        self.documentLayout().registerHandler(QTextFormat.ObjectTypes.ImageObject, self._insets)

    def set_markup(
        self, markup: Markup, font: QFont, look: Look, waiting: frozenset[str] = frozenset()
    ) -> None:
        """Formulas in `waiting` show as their source, so that a caller can set them later."""
        self.clear()
        self._insets.prepare(markup.objects, font, look, waiting)
        self.setDefaultFont(font)
        self.setDefaultStyleSheet(_STYLE.format(look.colours))
        self.setHtml(markup.html)

    def height_at(self, width: float) -> float:
        if width != self.textWidth():
            self.setTextWidth(width)
        # Qt counts the margin under the last paragraph of some documents, and not of others.
        last = self.documentLayout().blockBoundingRect(self.lastBlock())
        return min(self.size().height(), last.bottom()) * self._fit()

    def begins_right_to_left(self) -> bool:
        kinds = map(unicodedata.bidirectional, self.toPlainText())
        return next((kind != "L" for kind in kinds if kind in ("L", "R", "AL")), False)

    def slack(self) -> float:
        """How far a single line looks above the middle, since its formulas are padded below."""
        one_line = self.blockCount() == 1 and self.firstBlock().layout().lineCount() == 1
        return self._insets.lift if one_line and self._insets.has_formulas else 0

    def draw(self, painter: QPainter) -> None:
        look = self._insets.look
        context = QAbstractTextDocumentLayout.PaintContext()
        context.palette.setColor(QPalette.ColorRole.Text, QColor(look.ink or look.colours.text))
        painter.save()
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        painter.scale(self._fit(), self._fit())
        self.documentLayout().draw(painter, context)
        painter.restore()

    def gap_places(self) -> dict[int, QRectF]:
        """Where each gap's field belongs."""
        places: dict[int, QRectF] = {}
        cursor = self.find(_OBJECT_CHARACTER)
        while not cursor.isNull():
            inset = self._insets.inset(cursor.charFormat())
            if (
                inset
                and inset.kind == "gap"
                and (size := self._insets.look.gaps.get(int(inset.source)))
            ):
                block = cursor.block()
                offset = cursor.selectionStart() - block.position()
                corner = self.documentLayout().blockBoundingRect(block).topLeft()
                line = block.layout().lineForTextPosition(offset)
                left = min(line.cursorToX(offset + side)[0] for side in (0, 1))  # type: ignore[index]
                middle = line.y() + line.ascent() - self._insets.middle - self._insets.lift
                box = QRectF(corner + QPointF(left, middle - size.height() / 2), QSizeF(size))
                shrink = QTransform.fromScale(self._fit(), self._fit())
                places.setdefault(int(inset.source), shrink.mapRect(box))
            cursor = self.find(_OBJECT_CHARACTER, cursor)
        return places

    def _fit(self) -> float:
        """A table that is too wide is shrunk rather than cut off."""
        width = self.textWidth()
        return min(1.0, width / self.size().width()) if width > 0 else 1.0


class _InsetPainter(QPyTextObject):
    """Measures and draws what stands in for each `<img>`."""

    def __init__(self, document: QTextDocument) -> None:
        super().__init__(document)
        self.prepare((), QFont(), Look(), frozenset())

    def prepare(
        self, insets: tuple[Inset, ...], font: QFont, look: Look, waiting: frozenset[str]
    ) -> None:
        self.look, self._insets, self._font = look, insets, font
        self._metrics = QFontMetricsF(font)
        self._em = _FORMULA_SCALE * (
            font.pixelSize() if font.pixelSize() > 0 else self._metrics.ascent()
        )
        # Qt puts the middle of a "middle"-aligned object this far above the baseline.
        self.middle = self._metrics.xHeight() / 4
        self.lift = self._metrics.xHeight() / 2.5  # from there to where the line looks centred
        self.has_formulas = any(inset.kind == "formula" for inset in insets)
        self._contents = {inset: self._content(inset, waiting) for inset in set(insets)}

    def inset(self, format: QTextFormat) -> Inset | None:
        name = format.stringProperty(QTextFormat.Property.ImageName)
        return self._insets[int(name)] if name else None

    def _content(
        self, inset: Inset, waiting: frozenset[str]
    ) -> TypesetFormula | QImage | QSvgRenderer | QSize | str:
        if inset.kind == "formula":
            formula = None if inset.source in waiting else typeset(inset.source)
            return formula or " ".join(inset.source.split())
        if inset.kind == "gap":
            return self.look.gaps.get(int(inset.source)) or f"({inset.source})"
        if inset.kind == "figure":
            try:
                drawing = read_figure(inset.source).drawing
            except InvalidProblem as fault:
                return translated(str(fault))
            font = {"font-family": self._font.family(), "font-weight": "400"}
            svg = drawing.svg(vars(self.look.colours), **font)
            return QSvgRenderer(svg.encode())
        data = self.look.pictures(inset.source)
        if data and (image := decode(data)) is not None:
            return image
        return self.tr("Missing picture: {0}").format(inset.description or inset.source)

    def intrinsicSize(self, document: QTextDocument, position: int, format: QTextFormat) -> QSizeF:
        inset = self.inset(format)
        if inset is None:
            return QSizeF(0, 0)
        content = self._contents[inset]
        room = document.textWidth() if document.textWidth() > 0 else 10_000
        if isinstance(content, QSize):
            return QSizeF(content) + QSizeF(0, 2 * self.lift + 4)
        if isinstance(content, str):
            box = self._metrics.boundingRect(
                QRectF(0, 0, max(room - 16, 1), 0), Qt.TextFlag.TextWrapAnywhere, content
            )
            return box.size() + QSizeF(16, 8)
        if isinstance(content, QImage):
            size = content.deviceIndependentSize()
            return size * min(1, room / size.width(), self.look.picture_height / size.height())
        if isinstance(content, QSvgRenderer):
            size = QSizeF(content.defaultSize())
            low = self.look.picture_height / size.height()
            # It may stand taller than a picture would, to keep its numbers readable.
            tall = max(low, min(_FIGURE_OVERSIZE * low, _READABLE_FIGURE))
            return size * min(self._em / TYPE_SIZE, room / size.width(), tall)
        em = min(self._em, room / content.width)
        # Padded to be symmetric about the middle, which puts its baseline on the text's.
        half = max(content.ascent * em - self.middle, content.descent * em + self.middle)
        return QSizeF(content.width * em, 2 * half + _FORMULA_LEADING)

    def drawObject(  # type: ignore[override]
        self, painter: QPainter, box: QRectF, document: QTextDocument, at: int, format: QTextFormat
    ) -> None:
        inset = self.inset(format)
        content = self._contents[inset] if inset else None
        colours = self.look.colours
        painter.save()
        if isinstance(content, TypesetFormula):
            em = box.width() / content.width
            top = box.center().y() + self.middle - content.ascent * em
            outline = QRectF(box.left(), top, box.width(), (content.ascent + content.descent) * em)
            content.draw(painter, outline, self.look.ink or colours.text)
        elif isinstance(content, QImage):
            # Diagrams are drawn for white paper, and would vanish on a dark card.
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor("white"))
            painter.drawRoundedRect(box, 4, 4)
            pixels = painter.deviceTransform().mapRect(box).size().toSize()
            smooth = content.scaled(pixels, mode=Qt.TransformationMode.SmoothTransformation)
            painter.drawImage(box, smooth)
        elif isinstance(content, QSvgRenderer):
            content.render(painter, box)
        elif isinstance(content, str):
            painter.setPen(QColor(colours.line))
            painter.setBrush(QColor(colours.sunken))
            painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), 5, 5)
            painter.setPen(QColor(colours.muted))
            painter.setFont(self._font)
            flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWrapAnywhere
            painter.drawText(box.adjusted(7, 0, -7, 0), flags, content)
        painter.restore()
