"""The order in which a log's rows were answered, and when."""

import re
import time
from typing import NamedTuple

import numpy as np

from tutor_app.domain.phrases import Phrase
from tutor_app.formats.logs.result import LineFault
from tutor_app.formats.logs.times import UnreadableTime, readings

_DAY = 86_400
_EARLIEST = 631_152_000  # 1990; a smaller number counts something else
_LATEST = 4_102_444_800  # 2100
_SERIAL_EPOCH = 25_569  # 1970, in the days that spreadsheets count
_SERIAL_DAYS = 36_526, 51_136  # from 2000 to 2040
_ABSOLUTE = re.compile(r"(?i)[\d.,]+|.*:\d\d[\d.,]*\s*(z|utc|gmt|(utc|gmt)?[+-]\d\d?:?(\d\d)?)")


class Order(NamedTuple):
    rows: np.ndarray
    identity: np.ndarray | None = None  # by row; the same for rows that may be one answer
    time: np.ndarray | None = None  # by row
    stated_time: np.ndarray | None = None
    zoneless: bool = False
    notes: tuple[str, ...] = ()


def order_by_id(ids: list[str], lines: np.ndarray) -> Order:
    try:
        numbers = np.fromiter(map(int, ids), np.int64, len(ids))
    except (ValueError, OverflowError):
        numbers = np.fromiter(map(_spelled_id, ids, lines), np.int64, len(ids))
    return Order(np.argsort(numbers, kind="stable"), numbers)


def _spelled_id(cell: str, line: int) -> int:
    """As a spreadsheet may have saved it. `3.3E+07` has lost the digits that tell answers apart."""
    grouped = r"\d{1,3}(?:[,.'\s]\d{3}){1,5}"
    if found := re.fullmatch(rf"({grouped}|\d{{1,18}})(?:[.,]0{{1,2}})?", cell.strip()):
        return int(re.sub(r"\D", "", found[1]))
    raise LineFault(
        line, Phrase('the order of answers needs a whole number, not "{0}".', cell.strip()[:40])
    )


def order_by_time(times: list[str], lines: np.ndarray, learner: np.ndarray) -> Order:
    try:
        seconds = readings(times)
    except UnreadableTime as failure:
        cell = times[failure.index].strip()[:40]
        cause = (
            Phrase('"{0}" cannot be read as a time like the others', cell)
            if cell
            else Phrase("the time is missing")
        )
        raise LineFault(
            lines[failure.index], Phrase("{0}. Write it as 2026-09-30 14:05.", cause)
        ) from None
    orders = [np.argsort(each, kind="stable") for each in seconds]
    if not np.array_equal(orders[0], orders[-1]):
        day_first, month_first = (each[np.argsort(learner[each], kind="stable")] for each in orders)
        if (differs := day_first != month_first).any():
            index = day_first[differs.argmax()]
            raise LineFault(
                lines[index],
                Phrase(
                    '"{0}" may have the day or the month first, and the order of answers '
                    "depends on which. Write dates as year-month-day, such as 2026-09-30.",
                    times[index].strip(),
                ),
            )
    order = Order(orders[0], seconds[0])
    return _dated(order, seconds[0], times[0]) if np.array_equal(seconds[0], seconds[-1]) else order


def _dated(order: Order, numbers: np.ndarray, example: str) -> Order:
    """With its times, if the numbers are dates. One without a zone is in this computer's."""
    example = example.strip()[:80]
    zoneless = not _ABSOLUTE.fullmatch(example)
    if ":" not in example and _SERIAL_DAYS[0] <= numbers.min() <= numbers.max() < _SERIAL_DAYS[1]:
        numbers, zoneless = np.round((numbers - _SERIAL_EPOCH) * _DAY), True
        first = time.strftime("%Y-%m-%d %H:%M", time.gmtime(numbers[0]))
        note = Phrase("The times are read as a spreadsheet’s dates: {0} is {1}.", example, first)
        order = order._replace(notes=(note,))
    for stated in (numbers, numbers / 1000):
        if stated.min() > _EARLIEST and stated.max() < _LATEST:
            moments = stated - _ahead_of_utc(stated) if zoneless else stated
            return order._replace(time=moments, stated_time=stated, zoneless=zoneless)
    return order


def _ahead_of_utc(stated: np.ndarray) -> np.ndarray:
    day = (stated // _DAY).astype(np.int64)
    noons = (np.arange(day.min(), day.max() + 1) + 0.5) * _DAY
    return np.array([time.localtime(noon).tm_gmtoff for noon in noons.tolist()])[day - day.min()]
