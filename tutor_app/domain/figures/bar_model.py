"""Bars cut into parts: for fractions, ratios and percentages."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import accumulate, pairwise
from typing import NamedTuple

from tutor_app.domain.figures.canvas import (
    HUES,
    TYPE_SIZE,
    WIDTH,
    Bounds,
    Canvas,
    Figure,
    labelled,
    text_box,
    text_width,
)
from tutor_app.domain.figures.statements import Scale, Statement
from tutor_app.domain.notation.numerals import as_decimal_if_exact
from tutor_app.domain.phrases import Phrase

MAX_BARS, MAX_PARTS, MAX_PERCENT = 6, 40, 300
_HEIGHT, _APART, _SMALLEST_SIZE = 36, 10, 10


class _Brace(NamedTuple):
    start: Fraction
    end: Fraction
    label: str
    above: bool


@dataclass
class _Bar:
    length: Fraction  # in parts, or in per cent
    shaded: list[Fraction]  # the length of each coloured run, from the left
    sentence: str
    name: str
    in_percent: bool = False
    cells: list[str] = field(default_factory=list)
    braces: list[_Brace] = field(default_factory=list)

    @property
    def part(self) -> int:
        return 10 if self.in_percent else 1


class BarModel(Figure):
    STATEMENTS = "bar", "ratio", "percent", "each", "cells", "above", "below"

    def __init__(self, heading: Statement) -> None:
        self._equal_parts = heading.has("equal parts")  # otherwise the wholes are equal
        self._bars: list[_Bar] = []

    def add_bar(self, line: Statement) -> None:
        shaded = line.count(0, MAX_PARTS)
        line.need("of", "bar 3 of 5")
        parts = line.count(max(1, shaded), MAX_PARTS)
        sentence = Phrase("Equal parts: {0}. Shaded: {1}.", parts, shaded)
        self._add(line, _Bar(Fraction(parts), [Fraction(shaded)], sentence, line.label()))

    def add_ratio(self, line: Statement) -> None:
        shares = [line.count(1, MAX_PARTS)]
        while line.take(":"):
            shares.append(line.count(1, MAX_PARTS))
        if sum(shares) > MAX_PARTS or len(shares) > len(HUES):
            raise line.fault(
                Phrase("A ratio can have {0} shares and {1} parts.", len(HUES), MAX_PARTS)
            )
        sentence = Phrase("Equal parts, in groups of: {0}.", ", ".join(map(str, shares)))
        runs = list(map(Fraction, shares))
        self._add(line, _Bar(Fraction(sum(shares)), runs, sentence, line.label()))

    def add_percent(self, line: Statement) -> None:
        percent = line.number(Scale(Fraction(0), Fraction(MAX_PERCENT), Fraction(1), False))
        tenths = as_decimal_if_exact(percent / 10)
        sentence = Phrase("Ten equal parts make 100%. Shaded: {0}.", tenths)
        self._add(line, _Bar(max(percent, Fraction(100)), [percent], sentence, line.label(), True))

    def add_each(self, line: Statement) -> None:
        bar = self._last(line)
        bar.cells = [line.label()] * int(bar.length / bar.part)

    def add_cells(self, line: Statement) -> None:
        bar = self._last(line)
        bar.cells = line.labels()
        if len(bar.cells) > bar.length / bar.part:
            raise line.fault(Phrase("There are more labels than parts."))

    def add_above(self, line: Statement) -> None:
        bar = self._last(line)
        whole = Scale(Fraction(0), bar.length, Fraction(1), False)
        start, end = (whole.low, whole.high) if line.comes('"') else line.span(whole)
        bar.braces.append(_Brace(start, end, line.label(), line.name == "above"))

    add_below = add_above

    def check(self, heading: Statement) -> None:
        self._last(heading)
        if any(self._cell_size(bar) < _SMALLEST_SIZE for bar in self._bars):
            raise heading.fault(Phrase("A label is too wide for its part."))

    def _add(self, line: Statement, bar: _Bar) -> None:
        if len(self._bars) == MAX_BARS:
            raise line.fault(Phrase("A figure can have at most {0} bars.", MAX_BARS))
        self._bars.append(bar)

    def _last(self, line: Statement) -> _Bar:
        if not self._bars:
            raise line.fault(Phrase("Something like {0} is needed here.", "bar 3 of 5"))
        return self._bars[-1]

    def _unit(self, bar: _Bar) -> float:
        """How wide one part, or one per cent, is drawn."""

        def whole(each: _Bar) -> Fraction:
            if self._equal_parts:
                return Fraction(each.part)
            return Fraction(100) if each.in_percent else each.length

        names = min(WIDTH / 3, max(text_width(each.name) for each in self._bars))
        longest = max(each.length / whole(each) for each in self._bars)
        return (WIDTH - 20 - names) / float(longest * whole(bar))

    def _cell_size(self, bar: _Bar) -> float:
        widest = max((text_width(cell, 1) for cell in bar.cells if cell), default=0.01)
        return min(TYPE_SIZE, (self._unit(bar) * bar.part - 2) / widest)

    def _draw(self, canvas: Canvas) -> None:
        top = 0.0
        for bar in self._bars:
            top += self._room_for(bar, above=True)
            self._draw_bar(canvas, bar, top)
            top += _HEIGHT + self._room_for(bar, above=False) + _APART

    def _room_for(self, bar: _Bar, above: bool) -> float:
        scale = 22 if bar.in_percent and not above else 0
        return scale + max((far for _, _, far in self._tiers(bar, above)), default=0)

    def _tiers(self, bar: _Bar, above: bool) -> list[tuple[_Brace, float, float]]:
        """How far from the bar each brace starts and its label ends, so that none collide."""
        unit, tiers = self._unit(bar), []
        placed: list[tuple[float, float, float]] = []
        for brace in sorted(bar.braces, key=lambda each: each.end - each.start):
            if brace.above == above:
                start, end = float(brace.start) * unit, float(brace.end) * unit
                box = text_box((start + end) / 2, 0, brace.label)
                left, right = min(start + 1, box.left), max(end - 1, box.right)
                near = max((far for a, b, far in placed if a < right and left < b), default=0)
                placed.append((left, right, near + 14 + 2 * box.bottom))
                tiers.append((brace, near, placed[-1][2]))
        return tiers

    def _draw_bar(self, canvas: Canvas, bar: _Bar, top: float) -> None:
        unit, bottom, middle = self._unit(bar), top + _HEIGHT, top + _HEIGHT / 2
        edges = [float(edge) * unit for edge in accumulate(bar.shaded, initial=Fraction(0))]
        for index, (left, right) in enumerate(pairwise(edges)):
            # Neighbours differ in depth as well as in hue, for paper and for colour blindness.
            canvas.rectangle(
                Bounds(left, top, right, bottom), HUES[index], 0.16 if index % 2 else 0.42
            )
        end = float(bar.length) * unit
        for cut in range(bar.part, int(bar.length) + 1, bar.part):
            canvas.line([(cut * unit, top), (cut * unit, bottom)], width=1)
        for edge in edges[1:-1]:
            canvas.line([(edge, top), (edge, bottom)], width=3)
        canvas.line([(0, top), (end, top), (end, bottom), (0, bottom), (0, top), (end, top)])
        canvas.text(-8 - text_width(bar.name) / 2, middle, bar.name)
        for index, cell in enumerate(bar.cells):
            canvas.text((index + 0.5) * bar.part * unit, middle, cell, size=self._cell_size(bar))
        if bar.in_percent:
            for percent in (0, 50, 100) if unit > 1 else (0, 100):
                canvas.line([(percent * unit, top), (percent * unit, bottom + 5)])
                canvas.text(percent * unit, bottom + 14, f"{percent}%", size=13)
            bottom += 22
        for edge, way in ((top, -1), (bottom, 1)):
            for brace, near, far in self._tiers(bar, above=way < 0):
                left, right = float(brace.start) * unit + 1, float(brace.end) * unit - 1
                foot, back = edge + way * (near + 4), edge + way * (near + 10)
                canvas.line([(left, foot), (left, back), (right, back), (right, foot)], width=1.2)
                canvas.text((left + right) / 2, edge + way * (near + far + 12) / 2, brace.label)

    def _sentences(self) -> Iterator[str]:
        if len(self._bars) > 1:
            yield (
                Phrase("All the parts are the same size.")
                if self._equal_parts
                else Phrase("All the wholes are the same size.")
            )
        for bar in self._bars:
            yield Phrase("{0}. {1}", labelled(Phrase("A bar"), bar.name), bar.sentence)
            if any(bar.cells):
                yield Phrase("The parts hold: {0}.", ", ".join(filter(None, bar.cells)))
            for brace in bar.braces:
                ends = (as_decimal_if_exact(end / bar.part) for end in (brace.start, brace.end))
                name = labelled(Phrase("A bracket"), brace.label)
                yield Phrase("{0} from {1} to {2} parts along.", name, *ends)
