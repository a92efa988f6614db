"""Dates: 14 July 1789, July 14th, 1789-07-14 and 14/7/1789."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tutor_app.domain.notation.characters import plain_text
from tutor_app.domain.values.reader import ValueReader, mentions

_NAMES = "january february march april may june july august september october november december"
_MONTHS = {
    spelling: number
    for number, name in enumerate(_NAMES.split(), 1)
    for spelling in (name, name[:3], name[:4])
}
_FILLER = re.compile(r"\b(?:on|in|the|of|ad|ce)\b|(?<=\d)(?:st|nd|rd|th)\b")
_WEEKDAY = re.compile(r"^(?:mon|tues|wednes|thurs|fri|satur|sun)day\b")
_HOW_TO_WRITE = r"format|dd/|mm/|in words|in figures|in numbers|american|british|translat"


class CalendarDate(NamedTuple):
    year: int | None
    month: int
    day: int | None
    may_be_swapped: bool = False  # 4/7/1776 is in July or in April
    weekday: str = ""


def _date(text: str) -> CalendarDate | None:
    text = _FILLER.sub(" ", plain_text(text).lower()).strip()
    weekday = found[0] if (found := _WEEKDAY.match(text)) else ""
    parts = re.findall(r"[^\W\d]+|\d+|[^\s,./-]", text.removeprefix(weekday))
    numbers = [int(part) for part in parts if part.isdecimal()]
    words = [part for part in parts if not part.isdecimal()]
    if len(words) == 1 and words[0] in _MONTHS and 0 < len(numbers) < 3:
        if len(numbers) == 1:
            numbers.insert(numbers[0] <= 31, 0)
        day, year = numbers[::-1] if numbers[0] > 31 else numbers
        return CalendarDate(year or None, _MONTHS[words[0]], day or None, weekday=weekday)
    if words or len(numbers) not in (2, 3):
        return None
    if len(numbers) == 2 and numbers[1] > 999:
        return CalendarDate(numbers[1], numbers[0], None)
    if is_iso := len(numbers) == 3 and numbers[0] > 31:
        numbers.reverse()
    day, month, *years = numbers
    day, month = (month, day) if month > 12 else (day, month)
    if not (0 < month <= 12 and 0 < day <= 31):
        return None
    return CalendarDate(years[0] if years else None, month, day, day <= 12 and not is_iso)


class Dates(ValueReader[CalendarDate]):
    def read_key(self, text: str, question: str, forms: Sequence[str]) -> CalendarDate | None:
        named = re.search(r"\d", text) and re.search(r"[A-Za-z]{3}", text)
        if not (named or re.fullmatch(r"\d{4}-\d\d-\d\d|\d\d?([/.-])\d\d?\1\d{4}", text)):
            return None
        return None if mentions(question, _HOW_TO_WRITE) else _date(text)

    def read(self, typed: str, key: CalendarDate, language: str) -> CalendarDate | None:
        return _date(typed)

    def same(self, answer: CalendarDate, key: CalendarDate) -> bool:
        days = [(answer.month, answer.day or 0)]
        if answer.may_be_swapped != key.may_be_swapped:
            days.append(days[0][::-1])
        in_year = key.year is None or answer.year in (key.year, key.year % 100)
        on_weekday = len({answer.weekday, key.weekday} - {""}) < 2
        return in_year and on_weekday and (key.month, key.day or 0) in days
