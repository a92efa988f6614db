"""What every figure draws on. It writes only the SVG that both Qt and browsers know."""

import math
import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from html import escape
from itertools import pairwise
from typing import ClassVar, NamedTuple

from tutor_app.domain.figures.statements import Statement
from tutor_app.domain.phrases import Phrase, joined

WIDTH, TYPE_SIZE = 320, 15  # so that a phone shows it at about its own size
INK, PAPER, FAINT = "text", "card", "outline"
HUES = "accent", "wrong", "right", "notice"  # names in the palette; here none is a verdict
_FRACTION = re.compile(r"([-+]?(?:\d+ )?)(\d+)/(\d+)")
_MARGIN, _BETWEEN_TEXTS = 4, 4

Spot = tuple[float, float]


class Bounds(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def overlap(self, other: "Bounds") -> float:
        across = min(self.right, other.right) - max(self.left, other.left)
        down = min(self.bottom, other.bottom) - max(self.top, other.top)
        return max(across, 0) * max(down, 0)

    def grown(self, by: float) -> "Bounds":
        return Bounds(self.left - by, self.top - by, self.right + by, self.bottom + by)


def text_width(text: str, size: float = TYPE_SIZE) -> float:
    """On the generous side, since the font is the reader's."""
    if parts := _FRACTION.fullmatch(text):
        return text_width(parts[1], size) + text_width(max(parts[2], parts[3], key=len), size)
    return size * sum(map(_ems, text))


def _ems(character: str) -> float:
    if character in "mwMW%" or unicodedata.east_asian_width(character) in "WF":
        return 1
    return 0.33 if character in " .,:;()il" else 0.62 if character.isalnum() else 0.72


def text_box(x: float, y: float, text: str, size: float = TYPE_SIZE) -> Bounds:
    across, down = text_width(text, size) / 2, size * (1.1 if _FRACTION.fullmatch(text) else 0.55)
    return Bounds(x - across, y - down, x + across, y + down)


class Canvas:
    """It grows to hold what is drawn. Colours are named, and filled in by `svg`."""

    def __init__(self) -> None:
        self._elements: list[tuple[str, dict[str, object], str]] = []
        self._boxes: list[Bounds] = []
        self._taken: list[Bounds] = []  # what a label should keep clear of

    def line(
        self, spots: Sequence[Spot], ink: str = INK, width: float = 1.5, dashed: bool = False
    ) -> None:
        dashes = {"stroke-dasharray": "6 5"} if dashed else {}
        self._shape("polyline", spots, fill="none", stroke=ink, **{"stroke-width": width}, **dashes)

    def area(self, spots: Sequence[Spot], ink: str, opacity: float = 1) -> None:
        self._shape("polygon", spots, fill=ink, **{"fill-opacity": opacity})

    def rectangle(self, box: Bounds, ink: str, opacity: float = 1) -> None:
        left, top, right, bottom = box
        self.area([(left, top), (right, top), (right, bottom), (left, bottom)], ink, opacity)

    def arrowhead(self, start: Spot, tip: Spot, ink: str = INK, size: float = 8) -> None:
        angle = math.atan2(start[1] - tip[1], start[0] - tip[0])
        barbs = (angle - 0.45, angle + 0.45)
        ends = [(tip[0] + size * math.cos(a), tip[1] + size * math.sin(a)) for a in barbs]
        self.area([tip, *ends], ink)

    def dot(self, x: float, y: float, ink: str, hollow: bool = False, radius: float = 5) -> None:
        paint = {"fill": PAPER if hollow else ink, "stroke": ink, "stroke-width": 2}
        self._elements.append(("circle", {"cx": x, "cy": y, "r": radius, **paint}, ""))
        box = Bounds(x, y, x, y).grown(radius + 1)
        self._boxes.append(box)
        self._taken.append(box)

    def text(
        self,
        x: float,
        y: float,
        text: str,
        ink: str = INK,
        size: float = TYPE_SIZE,
        backed: bool = False,
    ) -> None:
        """Centred on the spot. A fraction is stacked."""
        if not text:
            return
        box = text_box(x, y, text, size)
        self._boxes.append(box)
        self._taken.append(box.grown(_BETWEEN_TEXTS))
        if backed:
            self.rectangle(box, PAPER, 0.85)
        if not (parts := _FRACTION.fullmatch(text)):
            self._letters(x, y, text, ink, size)
            return
        start = box.left + text_width(parts[1], size)
        self._letters((box.left + start) / 2, y, parts[1].strip(), ink, size)
        for digits, down in ((parts[2], -0.55), (parts[3], 0.6)):
            self._letters((start + box.right) / 2, y + down * size, digits, ink, size * 0.9)
        self.line([(start, y), (box.right, y)], ink, 1)

    def label(self, spots: Iterable[Spot], text: str, ink: str = INK, backed: bool = False) -> None:
        """At the first of these spots that is clear, or else at the clearest."""
        if text:
            crowding = {
                (x, y): sum(map(text_box(x, y, text).overlap, self._taken)) for x, y in spots
            }
            x, y = min(crowding, key=crowding.__getitem__)
            self.text(x, y, text, ink, backed=backed)

    def keep_clear(self, spots: Sequence[Spot]) -> None:
        for (x, y), (to_x, to_y) in pairwise(spots):
            count = 1 + int(math.hypot(to_x - x, to_y - y) / 4)
            along = ((x + (to_x - x) * n / count, y + (to_y - y) * n / count) for n in range(count))
            self._taken += [Bounds(a - 1.5, b - 1.5, a + 1.5, b + 1.5) for a, b in along]

    @cached_property
    def frame(self) -> tuple[int, int, int, int]:
        """Left, top, width and height, once all is drawn."""
        lefts, tops, rights, bottoms = zip(*self._boxes, strict=True)
        left, top = math.floor(min(lefts)) - _MARGIN, math.floor(min(tops)) - _MARGIN
        right, bottom = math.ceil(max(rights)) + _MARGIN, math.ceil(max(bottoms)) + _MARGIN
        return left, top, right - left, bottom - top

    def svg(self, palette: dict[str, str], **attributes: str) -> str:
        def element(tag: str, given: dict[str, object], content: str) -> str:
            shown = (
                (key, palette.get(str(value), value) if key in ("fill", "stroke") else value)
                for key, value in given.items()
            )
            written = "".join(f' {key}="{escape(_short(value))}"' for key, value in shown)
            return f"<{tag}{written}>{content}</{tag}>"

        left, top, width, height = self.frame
        size: dict[str, object] = {"width": width, "height": height}
        paper = element("rect", {"x": left, "y": top, **size, "rx": 6, "fill": PAPER}, "")
        whole = {
            "xmlns": "http://www.w3.org/2000/svg",
            "viewBox": f"{left} {top} {width} {height}",
            "text-anchor": "middle",
            "stroke-linejoin": "round",
        }
        drawn = "".join(element(*each) for each in self._elements)
        return element("svg", {**whole, **size, **attributes}, paper + drawn)

    def _letters(self, x: float, y: float, text: str, ink: str, size: float) -> None:
        place = {"x": x, "y": y + 0.35 * size, "font-size": size, "fill": ink}
        self._elements.append(("text", place, escape(with_minus_signs(text))))

    def _shape(self, tag: str, spots: Sequence[Spot], **paint: object) -> None:
        points = " ".join(f"{_short(x)},{_short(y)}" for x, y in spots)
        self._elements.append((tag, {"points": points, **paint}, ""))
        xs, ys = zip(*spots, strict=True)
        self._boxes.append(Bounds(min(xs), min(ys), max(xs), max(ys)))


def with_minus_signs(text: str) -> str:
    return re.sub(r"(?<![^\W\d])-|-(?![^\W\d])", "−", text)


def labelled(name: str, label: str) -> str:
    return Phrase("{0} labelled {1}", name, label) if label else name


def _short(value: object) -> str:
    return f"{round(value, 2):g}" if isinstance(value, float) else str(value)


class Figure(ABC):
    """Made from its first line. Each further line goes to the method `add_` + its first word."""

    STATEMENTS: ClassVar[tuple[str, ...]]
    _described = ""

    def add_describe(self, line: Statement) -> None:
        self._described = line.text()

    def check(self, heading: Statement) -> None:  # noqa: B027
        """Once every line is read."""

    @property
    def description(self) -> str:
        """For a screen reader: what can be seen, and not what is to be worked out from it."""
        return self._described or joined(" ", self._sentences())

    @cached_property
    def drawing(self) -> Canvas:
        self._draw(canvas := Canvas())
        return canvas

    @abstractmethod
    def _sentences(self) -> Iterator[str]: ...

    @abstractmethod
    def _draw(self, canvas: Canvas) -> None: ...
