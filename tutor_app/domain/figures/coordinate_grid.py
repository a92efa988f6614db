"""A coordinate grid, with points, graphs, segments and gradient triangles."""

import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from fractions import Fraction
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from tutor_app.domain.errors import InvalidProblem
from tutor_app.domain.figures.canvas import (
    FAINT,
    HUES,
    INK,
    Bounds,
    Canvas,
    Figure,
    Spot,
    labelled,
    text_box,
    text_width,
)
from tutor_app.domain.figures.number_line import fitting_numbers
from tutor_app.domain.figures.statements import Point, Statement
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.templates.formulas import Formula, Scope, formula
from tutor_app.domain.templates.functions import Undrawable

MAX_STEPS, MAX_GRAPHS = 30, 6
_SIDE, _WIDEST_SQUARE, _NUMBER_SIZE = 250, 32, 13
_DOT, _ROOM_FOR_ZERO = 3.5, 5
_SAMPLES, _HALVINGS, _POINTS_NAMED = 100, 14, 7
_AROUND = (1, -1), (-1, -1), (1, 1), (-1, 1), (0, -1.4), (1.3, 0), (-1.3, 0), (0, 1.4)

_Height = Callable[[Fraction | float], Fraction | float | None]


class _Graph(NamedTuple):
    height: _Height | Fraction  # y from x, or the x of an upright line
    dashed: bool
    label: str


def _height(expression: Formula, x: Fraction | float) -> Fraction | float | None:
    with suppress(Undrawable):
        y = expression.value({"x": x})
        return None if isinstance(y, str) else y
    return None


class CoordinateGrid(Figure):
    STATEMENTS = "axes", "point", "graph", "line", "segment", "triangle"

    def __init__(self, heading: Statement) -> None:
        heading.need("x", "x -5..5 y -5..5")
        self._x = heading.scale(MAX_STEPS)
        heading.need(",? *y", "x -5..5 y -5..5")
        self._y = heading.scale(MAX_STEPS)
        columns, rows = len(self._x.ticks) - 1, len(self._y.ticks) - 1
        across, down = (min(_WIDEST_SQUARE, _SIDE / count) for count in (columns, rows))
        if self._x.step == self._y.step:  # then a gradient of 1 should look like one
            across = down = min(across, down)
        self._width, self._depth = across * columns, down * rows
        self._names = "x", "y"
        self._points: list[tuple[Point, bool, str]] = []
        self._graphs: list[_Graph] = []
        self._segments: list[tuple[list[Point], bool, str]] = []
        self._triangles: list[tuple[Point, Point, str, str]] = []

    def add_axes(self, line: Statement) -> None:
        self._names = line.label(), line.label()

    def add_point(self, line: Statement) -> None:
        self._points.append((line.point(self._x, self._y), line.has("open"), line.label()))

    def add_graph(self, line: Statement) -> None:
        if line.need(r"([xy])\s*=", "y = 2x + 1")[1] == "x":
            self._add_graph(line, line.number(self._x))
            return
        source = line.need(r'(?:(?!dashed)[^"]){1,200}', "y = 2x + 1")[0]
        try:
            expression = formula(source, Scope(frozenset("x")))
        except InvalidProblem as fault:
            raise line.fault(str(fault)) from None
        self._add_graph(line, partial(_height, expression))

    def add_line(self, line: Statement) -> None:
        (x, y), (to_x, to_y) = self._two_points(line)
        self._add_graph(line, x if x == to_x else lambda at: y + (at - x) * (to_y - y) / (to_x - x))

    def add_segment(self, line: Statement) -> None:
        corners = list(self._two_points(line))
        while line.comes("("):
            corners.append(line.point(self._x, self._y))
        self._segments.append((corners, line.has("dashed"), line.label()))

    def add_triangle(self, line: Statement) -> None:
        self._triangles.append((*self._two_points(line), line.label(), line.label()))

    def _two_points(self, line: Statement) -> tuple[Point, Point]:
        first, second = (line.point(self._x, self._y) for _ in range(2))
        if first == second:
            raise line.fault(Phrase("Its two ends are the same."))
        return first, second

    def _add_graph(self, line: Statement, height: _Height | Fraction) -> None:
        if len(self._graphs) == MAX_GRAPHS:
            raise line.fault(Phrase("A figure can have at most {0} graphs.", MAX_GRAPHS))
        if callable(height) and not any(self._seen(height, x) for x in self._samples()):
            raise line.fault(Phrase("None of this graph is on the grid."))
        self._graphs.append(_Graph(height, line.has("dashed"), line.label()))

    def _samples(self) -> list[float]:
        low, high = float(self._x.low), float(self._x.high)
        return [low + (high - low) * n / _SAMPLES for n in range(_SAMPLES + 1)]

    def _spot(self, x: Fraction | float, y: Fraction | float) -> Spot:
        return self._width * self._x.share(x), self._depth * (1 - self._y.share(y))

    def _seen(self, height: _Height, x: float) -> Spot | None:
        y = height(x)
        return self._spot(x, y) if y is not None and self._y.holds(y) else None

    def _pieces(self, height: _Height | Fraction) -> list[list[Spot]]:
        """The stretches of a graph that are on the grid. Qt's SVG cannot clip."""
        if not callable(height):
            return [[self._spot(height, y) for y in reversed(self._y.ticks)]]

        def between(
            a: float, b: float, start: Spot | None, end: Spot | None, left: int
        ) -> Iterator[Spot | None]:
            if start and end and abs(start[1] - end[1]) < 12:
                yield end
            elif not (start or end) or not left:
                yield from (None, end)  # an edge, or a leap as in 1/x
            else:
                middle = self._seen(height, half := (a + b) / 2)
                yield from between(a, half, start, middle, left - 1)
                yield from between(half, b, middle, end, left - 1)

        samples = [(x, self._seen(height, x)) for x in self._samples()]
        pieces: list[list[Spot]] = [[first] if (first := samples[0][1]) else []]
        spare = 20 * _SAMPLES  # a wild graph gets no finer than this
        for (a, start), (b, end) in pairwise(samples):
            for spot in between(a, b, start, end, _HALVINGS if spare > 0 else 0):
                spare -= 1
                if spot:
                    pieces[-1].append(spot)
                else:
                    pieces.append([])
        return [piece for piece in pieces if len(piece) > 1]

    def _draw(self, canvas: Canvas) -> None:
        origin = self._draw_grid(canvas)
        labels: list[tuple[list[Spot], str, str]] = []
        for start, end, run, rise in self._triangles:
            a, b, c = self._spot(*start), self._spot(end[0], start[1]), self._spot(*end)
            canvas.area([a, b, c], HUES[1], 0.15)
            canvas.line([a, b, c], HUES[1], 2)
            canvas.keep_clear([a, b, c])
            down = math.copysign(3 + text_box(0, 0, run).bottom, b[1] - c[1])
            out = math.copysign(5 + text_width(rise) / 2, b[0] - a[0])
            ways = [(share, side) for side in (1, -1, 2.6) for share in (0.5, 0.3, 0.7)]
            labels.append(
                ([(a[0] + (b[0] - a[0]) * t, b[1] + down * s) for t, s in ways], run, HUES[1])
            )
            labels.append(
                ([(b[0] + out * s, b[1] + (c[1] - b[1]) * t) for t, s in ways], rise, HUES[1])
            )
        paths = [(self._pieces(height), dashed, label) for height, dashed, label in self._graphs]
        paths += [([[self._spot(*p) for p in corners]], *rest) for corners, *rest in self._segments]  # type: ignore[misc]
        for index, (pieces, dashed, label) in enumerate(paths):
            ink = HUES[(0, 2, 1, 3)[index % len(HUES)]]
            for piece in pieces:
                canvas.line(piece, ink, 2.4, dashed)
                canvas.keep_clear(piece)
            if pieces:
                labels.append((_beside(max(pieces, key=len), label), label, ink))
        self._draw_numbers(canvas, origin)  # over the graphs, which cross just where one reads
        for point, hollow, _ in self._points:
            canvas.dot(*self._spot(*point), INK, hollow, _DOT)
        named = [
            (_around(self._spot(*point), label), label, INK) for point, _, label in self._points
        ]
        for spots, label, ink in (*named, *labels):
            canvas.label(spots, label, ink, backed=True)

    def _draw_grid(self, canvas: Canvas) -> Spot:
        """Gives where the axes cross: at an edge, if 0 is not on the grid."""
        for tick in self._x.ticks:
            canvas.line([self._spot(tick, self._y.low), self._spot(tick, self._y.high)], FAINT, 0.6)
        for tick in self._y.ticks:
            canvas.line([self._spot(self._x.low, tick), self._spot(self._x.high, tick)], FAINT, 0.6)
        x, y = self._spot(*(0 if axis.holds(0) else axis.low for axis in (self._x, self._y)))
        for start, tip in (((0, y), (self._width + 12, y)), ((x, self._depth), (x, -12))):
            canvas.line([start, tip])
            canvas.arrowhead(start, tip)
            canvas.keep_clear([start, tip])
        across, up = self._names
        if len(across) > 2:
            canvas.text(self._width / 2, self._depth + 32, across)
        else:
            canvas.text(self._width + 15 + text_width(across) / 2, y, across)
        canvas.text(max(x, text_width(up) / 2 - 24), -23, up)
        return x, y

    def _draw_numbers(self, canvas: Canvas, origin: Spot) -> None:
        spots = (self._spot(*point) for point, _, _ in self._points)
        dots = [Bounds(x, y, x, y).grown(_DOT + 1) for x, y in spots]
        near_numbers: list[Bounds] = []

        def is_clear(x: float, y: float, text: str, others: list[Bounds]) -> bool:
            return not any(map(text_box(x, y, text, _NUMBER_SIZE).overlap, others))

        def write(x: float, y: float, text: str) -> None:
            canvas.text(x, y, text, size=_NUMBER_SIZE, backed=True)
            near_numbers.append(text_box(x, y, text, _NUMBER_SIZE).grown(_ROOM_FOR_ZERO))

        shared_zero = self._x.holds(0) and self._y.holds(0)
        for tick in fitting_numbers(self._x, self._width, _NUMBER_SIZE):
            if tick or not shared_zero:
                text = self._x.written(tick)
                drop = 4 + text_box(0, 0, text, _NUMBER_SIZE).bottom
                write(self._spot(tick, 0)[0], origin[1] + drop, text)
        # Numbers that stand above one another need the same room, whatever their width.
        widest = max(text_width(self._y.written(tick), _NUMBER_SIZE) for tick in self._y.ticks) + 5
        tallest = 32 if self._y.in_fractions else 20
        for tick in fitting_numbers(self._y, self._depth * widest / tallest, _NUMBER_SIZE):
            if tick or not shared_zero:
                text, y = self._y.written(tick), self._spot(0, tick)[1]
                out = 5 + text_width(text, _NUMBER_SIZE) / 2
                sides = origin[0] - out, origin[0] + out  # a point would swallow a minus sign
                write(next((x for x in sides if is_clear(x, y, text, dots)), sides[0]), y, text)
        zero = origin[0] - 8, origin[1] + 11, "0"  # close beside -1, it would read as -10
        if shared_zero and is_clear(*zero, near_numbers):
            write(*zero)

    def _sentences(self) -> Iterator[str]:
        yield Phrase("A coordinate grid.")
        for name, axis in zip(self._names, (self._x, self._y), strict=True):
            yield Phrase(
                "{0} from {1} to {2}.", name, axis.written(axis.low), axis.written(axis.high)
            )
        for (x, y), _, label in self._points:
            across = Phrase("{0} left") if x < 0 else Phrase("{0} right")
            up = Phrase("{0} down") if y < 0 else Phrase("{0} up")
            steps = across.of(self._x.written(abs(x))), up.of(self._y.written(abs(y)))
            yield Phrase(
                "{0}, {1} and {2} from the origin.", labelled(Phrase("A point"), label), *steps
            )
        for height, _, label in self._graphs:
            yield self._passing(*self._course_of(height), label)
        for corners, _, label in self._segments:
            yield self._passing(Phrase("A path"), corners, label)
        for start, end, run, rise in self._triangles:
            sides = ", ".join(filter(None, (run, rise)))
            yield self._passing(Phrase("A triangle"), [start, (end[0], start[1]), end], sides)

    def _course_of(self, height: _Height | Fraction) -> tuple[str, list[Point]]:
        """What sort of graph it is, and some points that can be read off it."""
        straight = Phrase("A straight line")
        if not callable(height):
            return straight, [(height, self._y.low), (height, self._y.high)]
        heights = [(x, height(x)) for x in self._x.ticks]
        known = [(x, Fraction(y)) for x, y in heights if y is not None]
        rises = [b - a for (_, a), (_, b) in pairwise(known)]
        is_straight = len(known) == len(heights) and max(rises) - min(rises) < 1e-6
        seen = [(x, Fraction(round(y * 100), 100)) for x, y in known if self._y.holds(y)]
        crossings = [(x, y) for x, y in seen if (y - self._y.low) % self._y.step == 0]
        nearest = sorted(crossings if len(crossings) > 1 else seen, key=lambda p: abs(p[0] * p[1]))
        return straight if is_straight else Phrase("A curve"), sorted(nearest[:_POINTS_NAMED])

    def _passing(self, name: str, points: list[Point], label: str) -> str:
        listed = ", ".join(f"({self._x.written(x)}, {self._y.written(y)})" for x, y in points)
        return Phrase("{0} through {1}.", labelled(name, label), listed)


def _around(spot: Spot, label: str) -> list[Spot]:
    box = text_box(0, 0, label)
    return [(spot[0] + a * (box.right + 5), spot[1] + b * (box.bottom + 4)) for a, b in _AROUND]


def _beside(path: list[Spot], label: str) -> list[Spot]:
    """Near its right-hand end if there is room, and never far outside the grid."""
    if len(path) < 5:
        path = [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in pairwise(path)]
    along = [path[int(share * len(path))] for share in (0.85, 0.7, 0.15, 0.3, 0.5)]
    spots = [spot for each in along for spot in _around(each, label)[:4]]
    half = text_width(label) / 2
    return [spot for spot in spots if half - 10 <= spot[0] <= _SIDE + 20 - half] or spots
