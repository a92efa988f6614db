"""What both kinds of workbook need to turn a cell into text."""

import re
from fractions import Fraction
from html import escape

from tutor_app.domain.errors import TutorError
from tutor_app.domain.phrases import Phrase

MAX_CELLS = 10_000_000  # in a workbook, counting the empty ones to the left of a full one
MAX_CHARACTERS = 200_000_000  # one stored text can fill any number of cells
DAMAGED = Phrase("{0} is damaged. Open it and save it again.")

Sheet = tuple[str, list[tuple[int, list[str]]]]
"""Its name, and its rows that are not empty, with their numbers."""


class Budget:
    def __init__(self, name: str) -> None:
        self._name = name
        self._cells = self._characters = 0

    def spend(self, cells: int, characters: int = 0) -> None:
        self._cells += cells
        self._characters += characters
        if self._cells > MAX_CELLS or self._characters > MAX_CHARACTERS:
            raise TutorError(
                Phrase(
                    "{0} is too large: the limits are {1:,} cells and {2:,} characters.",
                    self._name,
                    MAX_CELLS,
                    MAX_CHARACTERS,
                )
            )


def number_text(value: float, shown_as: str) -> str:
    if "%" in shown_as:
        return f"{value * 100:.13g}%"
    if "?/" in shown_as or "#/" in shown_as:
        fraction = Fraction(value).limit_denominator(10_000)
        whole, part = divmod(abs(fraction), 1)
        if whole and part and " " in shown_as:
            return f"{'-' * (value < 0)}{whole} {part}"
        return str(fraction)
    if re.fullmatch("0{2,20}", shown_as) and value == int(value):
        return f"{int(value):0{len(shown_as)}}"
    if places := re.search(r"\.(0{1,12})(?![0e])", shown_as):
        padded = f"{value:.{len(places[1])}f}"
        if float(padded) == value:
            return padded
    return f"{value:.15g}"


def moment_text(iso: str) -> str:
    return iso.removesuffix("T00:00:00").replace("T", " ")


def script_text(text: str, is_raised: bool) -> str:
    """Without its formatting, 3² would read as 32."""
    from tutor_app.formats.markup.html import to_text  # few workbooks need its parser

    before, written, after = text.partition(text.strip()) if text.strip() else (text, "", "")
    return before + to_text(f"<{'sup' if is_raised else 'sub'}>{escape(written)}") + after
