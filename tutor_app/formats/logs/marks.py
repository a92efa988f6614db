"""Marks as people write them. Only full credit is right."""

import math
import re
from typing import NamedTuple

from tutor_app.formats.tables.words import truth_of

UNANSWERED = -1
NUMBER = r"\d{1,9}(?:[.,]\d{1,20})?(?:[eE][-+]?\d\d?)?"

NARROW = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)} | str.maketrans("【】", "[]")

_NO_MARK = {
    *("", "-", "--", "–", "—", ".", "na", "n/a", "#n/a", "nan", "null", "none", "unknown"),
    *("absent", "abs", "ex", "excused", "missing", "skipped", "not answered", "unanswered"),
    *("requires grading", "not yet graded"),
}
_SHORT_OF_RIGHT = {"hint", "partial", "partially correct", "partly correct", "△"}
_WRITTEN = re.compile(
    rf"([-+]?(?:{NUMBER}|[.,]\d{{1,20}}(?:e[-+]?\d\d?)?))\s*(?:(%)|/\s*({NUMBER}))?"
)


class Mark(NamedTuple):
    value: float  # NaN for no answer
    is_share: bool = True  # of full credit, rather than points out of a maximum stated elsewhere


def number(text: str) -> float:
    return float(text.replace(",", "."))


def mark_in(cell: str) -> Mark | None:
    word = cell.translate(NARROW).casefold()
    if word in _NO_MARK or word.startswith("-- /"):  # the second is Google Forms'
        return Mark(math.nan)
    if written := _WRITTEN.fullmatch(word.replace("−", "-")):
        value, percent, most = written.groups()
        if not percent and not most:
            return Mark(number(value), False)
        whole = number(most or "100")
        return Mark(number(value) / whole) if whole else None
    truth = False if word in _SHORT_OF_RIGHT else truth_of(word)
    return None if truth is None else Mark(float(truth))


def outcome_in(cell: str) -> int | None:
    """Of a cell that holds a share of full credit."""
    if (mark := mark_in(cell)) is None:
        return None
    if math.isnan(mark.value):
        return UNANSWERED
    return int(mark.value == 1) if 0 <= mark.value <= 1 else None
