"""The lines of a figure, read word by word."""

import re
from fractions import Fraction
from typing import NamedTuple

from tutor_app.domain.errors import InvalidProblem
from tutor_app.domain.notation.numerals import as_decimal_if_exact
from tutor_app.domain.phrases import Phrase

MAX_LABEL = 24
_STATEMENT = re.compile(r'(?:"[^"\n]*"|[^;\n])+')
_NUMBER = r"-?[0-9]{1,9}(?:\.[0-9]{1,9}|/[1-9][0-9]{0,8})?(?![0-9/])"
_TEXT = r'"([^"]*)"'

Point = tuple[Fraction, Fraction]


class Scale(NamedTuple):
    low: Fraction
    high: Fraction
    step: Fraction
    in_fractions: bool  # its step was written as one

    @property
    def ticks(self) -> list[Fraction]:
        count = int((self.high - self.low) / self.step)
        return [self.low + index * self.step for index in range(count + 1)]

    def share(self, value: Fraction | float) -> float:
        return float((value - self.low) / (self.high - self.low))

    def holds(self, value: Fraction | float) -> bool:
        return self.low <= value <= self.high

    def written(self, value: Fraction) -> str:
        """Quarters stay quarters, so that they can be counted."""
        if not self.in_fractions or value.denominator == 1:
            return as_decimal_if_exact(value)
        parts = value * self.step.denominator
        return f"{parts}/{self.step.denominator}" if parts.denominator == 1 else str(value)


class Statement:
    def __init__(self, text: str) -> None:
        self._text = text.strip()
        self.name, _, self._rest = self._text.replace("\t", " ").replace("−", "-").partition(" ")

    def fault(self, reason: str) -> InvalidProblem:
        return InvalidProblem(Phrase("In the figure, at “{0}”: {1}", self._text[:60], reason))

    def take(self, pattern: str) -> re.Match[str] | None:
        rest = self._rest.lstrip()
        if found := re.match(pattern, rest):
            self._rest = rest[found.end() :]
        return found

    def need(self, pattern: str, example: str) -> re.Match[str]:
        if found := self.take(pattern):
            return found
        raise self.fault(Phrase("Something like {0} is needed here.", example))

    def has(self, word: str) -> bool:
        return bool(self.take(rf"{word}\b"))

    def numeral(self) -> str:
        return self.need(_NUMBER, "3, -1.5, 3/4")[0]

    def number(self, on: Scale | None = None) -> Fraction:
        return self.within(Fraction(self.numeral()), on)

    def count(self, least: int, most: int) -> int:
        number = self.number()
        if number.denominator != 1 or not least <= number <= most:
            raise self.fault(
                Phrase("{0} is not a whole number from {1} to {2}.", number, least, most)
            )
        return int(number)

    def within(self, value: Fraction, scale: Scale | None) -> Fraction:
        if scale and not scale.holds(value):
            shown = map(scale.written, (value, scale.low, scale.high))
            raise self.fault(Phrase("{0} lies outside {1}..{2}.", *shown))
        return value

    def span(self, on: Scale | None = None) -> tuple[Fraction, Fraction]:
        ends = self.need(rf"({_NUMBER})\s*\.\.\s*({_NUMBER})", "0..10").groups()
        low, high = (self.within(Fraction(end), on) for end in ends)
        if low >= high:
            raise self.fault(Phrase("A range goes from the smaller number to the larger."))
        return low, high

    def scale(self, most_steps: int) -> Scale:
        low, high = self.span()
        step = self.numeral() if self.has("step") else "1"
        count = (high - low) / Fraction(step) if Fraction(step) > 0 else Fraction(0)
        if count.denominator != 1 or not 1 <= count <= most_steps:
            raise self.fault(Phrase("The range must be 1 to {0} whole steps long.", most_steps))
        return Scale(low, high, Fraction(step), "/" in step)

    def point(self, x: Scale | None, y: Scale | None) -> Point:
        found = self.need(rf"\(\s*({_NUMBER})\s*,\s*({_NUMBER})\s*\)", "(2, -3)")
        return self.within(Fraction(found[1]), x), self.within(Fraction(found[2]), y)

    def comes(self, start: str) -> bool:
        return self._rest.lstrip().startswith(start)

    def text(self) -> str:
        return self.need(_TEXT, '"A"')[1]

    def label(self) -> str:
        """Empty if there is none."""
        label = self.text().strip() if self.comes('"') else ""
        if len(label) > MAX_LABEL or not label.isprintable():
            raise self.fault(Phrase("A label can have at most {0} plain characters.", MAX_LABEL))
        return label

    def labels(self) -> list[str]:
        found = []
        while self.comes('"'):
            found.append(self.label())
        return found

    def finish(self) -> None:
        if rest := self._rest.strip():
            raise self.fault(Phrase("“{0}” is not expected here.", rest[:30]))


def statements(source: str) -> list[Statement]:
    """A line ends at a semicolon too, so that a figure fits in a one-line text."""
    return [Statement(text) for text in _STATEMENT.findall(source) if text.strip()]
