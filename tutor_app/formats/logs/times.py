"""The times of an answer log, in their usual spellings, as numbers that sort."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import cache
from itertools import repeat
from operator import sub

import numpy as np
from dateutil import parser

_EPOCH = datetime(1970, 1, 1)
_EPOCH_IN_UTC = _EPOCH.replace(tzinfo=UTC)
_HOUR = re.compile(r"(.*?)[\sT,]*(?:\bat )?(?<!\d)(\d{1,2})")
_AFTER_HOUR = re.compile(
    r"(\d\d)(?::(\d\d(?:[.,]\d+)?))?\s*(?:([ap])\.?\s?m\.?)?\s*"
    r"(?:z|utc|gmt)?(?:([+-])(\d\d?):?(\d\d)?)?",
    re.IGNORECASE,
)
_YEAR_LAST = re.compile(r"(\d{1,2})([/.-]) ?(\d{1,2})\2 ?(\d{4}|\d\d)")


class UnreadableTime(Exception):
    def __init__(self, index: int) -> None:
        self.index = index


def readings(times: list[str]) -> list[np.ndarray]:
    """One array; or two, day first and month first, if every date can be read both ways."""
    # These stop at the first time that is not of their sort, and never enter Python code.
    for quick in (map(float, times), _since(_EPOCH, times), _since(_EPOCH_IN_UTC, times)):
        with suppress(ValueError, TypeError):
            values = np.fromiter(quick, float, len(times))
            if np.isfinite(values).all():
                return [values]
    found, failures = [], []
    for day_first in (True, False):
        try:
            found.append(_spelled_times(times, day_first))
        except UnreadableTime as failure:
            failures.append(failure)
    if not found:
        raise max(failures, key=lambda failure: failure.index)
    return found


def _since(epoch: datetime, iso_times: list[str]) -> Iterator[float]:
    spans = map(sub, map(datetime.fromisoformat, iso_times), repeat(epoch))
    return map(timedelta.total_seconds, spans)


def _spelled_times(times: list[str], day_first: bool) -> np.ndarray:
    # A million times have few different halves either side of their first colon.
    day_of = cache(lambda date: _day_seconds(date, day_first))
    up_to_hour = cache(lambda text: _up_to_hour(text, day_of))
    after_hour = cache(_after_hour)
    seconds: list[float] = []
    try:
        for time in times:
            start, colon, end = time.partition(":")
            if colon:
                day, hour = up_to_hour(start)
                rest, half = after_hour(end)
                seconds.append(day + 3600 * (hour if half is None else hour % 12 + half) + rest)
            else:
                seconds.append(day_of(start.strip()))
    except (ValueError, OverflowError):
        raise UnreadableTime(len(seconds)) from None
    return np.array(seconds)


def _up_to_hour(text: str, day_of: Callable[[str], float]) -> tuple[float, int]:
    parts = _HOUR.fullmatch(text.strip()[:80])
    if not parts or int(parts[2]) > 24:
        raise ValueError(text)
    return day_of(parts[1]) if parts[1] else 0.0, int(parts[2])


def _after_hour(text: str) -> tuple[float, int | None]:
    """The seconds past the hour in UTC, and the hours that AM or PM adds."""
    parts = _AFTER_HOUR.fullmatch(text.strip()[:80])
    if not parts:
        raise ValueError(text)
    minutes, seconds, half, sign, zone_hours, zone_minutes = parts.groups("")
    zone = 3600 * int(zone_hours or 0) + 60 * int(zone_minutes or 0)
    past = 60 * int(minutes) + float(seconds.replace(",", ".") or 0)
    return past + (zone if sign == "-" else -zone), {"a": 0, "p": 12}.get(half.lower())


def _day_seconds(date: str, day_first: bool) -> float:
    if re.fullmatch(r"\d+([.,]\d+)?", date):
        return float(date.replace(",", "."))
    if parts := _YEAR_LAST.fullmatch(date):
        day, month, year = int(parts[1]), int(parts[3]), int(parts[4])
        if not day_first and parts[2] != ".":  # no country writes the month first with dots
            day, month = month, day
        moment = datetime(year + 2000 if year < 100 else year, month, day)
    else:
        spelled = re.sub("[年月]", "-", date[:80]).replace("日", "")
        moment = parser.parse(spelled, default=datetime(2000, 1, 1), ignoretz=True)
    return (moment - _EPOCH).total_seconds()
