"""A number line, with points, jumps, rays and segments."""

import math
from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from tutor_app.domain.figures.canvas import (
    HUES,
    WIDTH,
    Canvas,
    Figure,
    labelled,
    text_box,
    text_width,
)
from tutor_app.domain.figures.statements import Scale, Statement
from tutor_app.domain.notation.numerals import as_decimal_if_exact
from tutor_app.domain.phrases import Phrase

MAX_STEPS = 60
_LEFT, _RIGHT, _OVERHANG = 20, WIDTH - 28, 16
_NUMBER_SIZE, _SMALLEST_SIZE = 14, 11
_STRIDES = 1, 2, 5, 10, 4, 3, 20, 25, 50, MAX_STEPS


class _Dot(NamedTuple):
    at: Fraction
    hollow: bool
    label: str = ""


class _Jump(NamedTuple):
    start: Fraction
    end: Fraction
    label: str


def fitting_numbers(scale: Scale, room: float, size: float) -> list[Fraction]:
    """The ticks that can be numbered side by side, at a round interval."""
    ticks = scale.ticks
    widest = max(text_width(scale.written(tick), size) for tick in ticks) + 5
    stride = next((n for n in _STRIDES if n * room / (len(ticks) - 1) >= widest), MAX_STEPS)
    rounder = [tick for tick in ticks if tick % (stride * scale.step) == 0]
    return rounder if len(rounder) > 1 else ticks[::stride]


class NumberLine(Figure):
    STATEMENTS = "numbers", "point", "jump", "ray", "segment"

    def __init__(self, heading: Statement) -> None:
        self._scale = heading.scale(MAX_STEPS)
        self._numbers: dict[Fraction, str] | None = None
        self._dots: list[_Dot] = []
        self._jumps: list[_Jump] = []
        self._rays: list[tuple[Fraction, bool]] = []  # with whether it points right
        self._segments: list[tuple[Fraction, Fraction]] = []

    def add_numbers(self, line: Statement) -> None:
        scale, self._numbers = self._scale, self._numbers or {}
        if line.has("every"):
            every = line.number() or scale.step
            self._numbers |= {t: scale.written(t) for t in scale.ticks if t % every == 0}
        elif not line.has("none"):
            while True:
                numeral = line.numeral()
                self._numbers[line.within(Fraction(numeral), scale)] = line.label() or numeral
                if not line.take(","):
                    break
        if self._number_size() < _SMALLEST_SIZE:
            raise line.fault(Phrase("These numbers are too close together to be read."))

    def add_point(self, line: Statement) -> None:
        self._dots.append(self._end(line)._replace(label=line.label()))

    def add_jump(self, line: Statement) -> None:
        start = line.number(self._scale)
        line.need("to", "jump 2 to 5")
        if (end := line.number(self._scale)) == start:
            raise line.fault(Phrase("Its two ends are the same."))
        self._jumps.append(_Jump(start, end, line.label()))

    def add_ray(self, line: Statement) -> None:
        self._dots.append(start := self._end(line))
        self._rays.append((start.at, line.need("left|right", "ray 2 open left")[0] == "right"))

    def add_segment(self, line: Statement) -> None:
        start = self._end(line)
        line.need("to", "segment 2 open to 5 closed")
        self._dots += [start, end := self._end(line)]
        self._segments.append((start.at, end.at))

    def _end(self, line: Statement) -> _Dot:
        return _Dot(line.number(self._scale), not line.has("closed") and line.has("open"))

    def _numbered(self) -> dict[Fraction, str]:
        if self._numbers is not None:
            return self._numbers
        scale = self._scale
        ticks = fitting_numbers(scale, _RIGHT - _LEFT, _NUMBER_SIZE - 2)
        wholes = [tick for tick in scale.ticks if tick.denominator == 1]
        if scale.in_fractions and 1 < len(wholes) <= 11:
            ticks = wholes
        return {tick: scale.written(tick) for tick in ticks}

    def _number_size(self) -> float:
        placed = [
            (self._x(at), text_width(text, 1)) for at, text in sorted(self._numbered().items())
        ]
        return min(
            [_NUMBER_SIZE, *((b - a - 3) * 2 / (u + v) for (a, u), (b, v) in pairwise(placed))]
        )

    def _x(self, value: Fraction) -> float:
        return _LEFT + (_RIGHT - _LEFT) * self._scale.share(value)

    def _draw(self, canvas: Canvas) -> None:
        x, numbered, size = self._x, self._numbered(), self._number_size()
        ends = (_LEFT - _OVERHANG, 0.0), (_RIGHT + _OVERHANG, 0.0)
        canvas.line(ends)
        for tick in sorted({*self._scale.ticks, *numbered}):
            reach = 8 if tick in numbered else 5
            canvas.line([(x(tick), -reach), (x(tick), reach)], width=1.5 if tick in numbered else 1)
        drop = max((text_box(0, 0, text, size).bottom for text in numbered.values()), default=0)
        for at, text in numbered.items():
            canvas.text(x(at), 12 + drop, text, size=size)
        for start, end in self._segments:
            canvas.line([(x(start), 0), (x(end), 0)], HUES[0], 4.5)
        for start, rightwards in self._rays:
            tip = ends[rightwards][0] + (3 if rightwards else -3)
            canvas.line([(x(start), 0), (tip + (-9 if rightwards else 9), 0)], HUES[0], 4.5)
            canvas.arrowhead((x(start), 0), (tip, 0), HUES[0], 14)
        tops = self._draw_jumps(canvas)
        for dot in self._dots:
            canvas.dot(x(dot.at), 0, HUES[0], dot.hollow, 5.5)
        for middle, top, label in tops:
            y = top - 2 - text_box(0, 0, label).bottom
            canvas.label(
                [(middle + aside, y) for aside in (0, 6, -6, 12, -12)], label, HUES[1], True
            )
        for at, _, label in self._dots:
            y = -11 - text_box(0, 0, label).bottom
            spots = [(x(at) + aside, y - up) for up in range(0, 60, 6) for aside in (0, 9, -9)]
            canvas.label(spots, label, HUES[0])

    def _draw_jumps(self, canvas: Canvas) -> list[tuple[float, float, str]]:
        """Gives where their labels go. A jump arches over the shorter ones that it overlaps."""
        arches: list[tuple[float, float, float]] = []
        tops = []
        for jump in sorted(self._jumps, key=lambda jump: abs(jump.end - jump.start)):
            start, end = self._x(jump.start), self._x(jump.end)
            left, right = sorted((start, end))
            under = (height + 30 for a, b, height in arches if a < right and left < b)
            height = max(under, default=min(24, 8 + (right - left) / 4))
            arches.append((left, right, height))
            turns = [math.pi * n / 24 for n in range(25)]
            arc = [
                (start + (end - start) * (1 - math.cos(turn)) / 2, -7 - height * math.sin(turn))
                for turn in turns
            ]
            canvas.line(arc[:-1], HUES[1], 1.8)
            canvas.arrowhead(arc[-4], (end, -6), HUES[1])
            canvas.keep_clear(arc)
            tops.append(((left + right) / 2, -9 - height, jump.label))
        return tops

    def _sentences(self) -> Iterator[str]:
        numbered, place = self._numbered(), self._place
        yield Phrase("A number line with {0} ticks.", len(self._scale.ticks))
        if numbered:
            (first, start), *others = sorted(numbered.items())
            yield Phrase("Numbered: {0}.", ", ".join([start, *(text for _, text in others)]))
            if others and (apart := (others[0][0] - first) / self._scale.step) != 1:
                yield Phrase("The first two are {0} ticks apart.", as_decimal_if_exact(apart))
        for dot in self._dots:
            name: str = Phrase("An open circle") if dot.hollow else Phrase("A filled circle")
            yield Phrase("{0} at {1}.", labelled(name, dot.label), place(dot.at))
        for at, rightwards in self._rays:
            yield (
                Phrase("An arrow runs right from {0}.", place(at))
                if rightwards
                else Phrase("An arrow runs left from {0}.", place(at))
            )
        for start_at, end_at in self._segments:
            yield Phrase(
                "{0} from {1} to {2}.", Phrase("A thick line"), place(start_at), place(end_at)
            )
        for jump in self._jumps:
            name = labelled(Phrase("A jump"), jump.label)
            yield Phrase("{0} from {1} to {2}.", name, place(jump.start), place(jump.end))

    def _place(self, value: Fraction) -> str:
        numbered = self._numbered() or {self._scale.low: Phrase("the first tick")}
        if value in numbered:
            return numbered[value]
        near = min(numbered, key=lambda at: (at > value, abs(at - value)))
        ticks = as_decimal_if_exact(abs(value - near) / self._scale.step)
        if value > near:
            return Phrase("tick {0} to the right of {1}", ticks, numbered[near])
        return Phrase("tick {0} to the left of {1}", ticks, numbered[near])
