"""What a card's reviews in Anki have come to."""

import json
from contextlib import suppress
from typing import NamedTuple

from tutor_app.domain.study.schedule import CardSchedule

_DAY = 86_400
_NEW, _REVIEW = 0, 2  # of `type`; the others are learning and relearning
_SUSPENDED = -1  # of `queue`
_FIRST_TIME = 1e9  # a smaller `due` counts days from the collection's creation
_LAST_TIME = 7e9
_MOST_DAYS = 36_500


class Scheduling(NamedTuple):
    """Columns of `cards`."""

    type: int
    queue: int
    due: int
    odue: int  # its own, while a filtered deck has it
    ivl: int  # days
    factor: int  # its ease, in thousandths
    data: str


def schedule_of(card: Scheduling, created: float, last_review: float | None) -> CardSchedule | None:
    """None for a card that is simply new. One that was reset to new starts again here too."""
    suspended = card.queue == _SUSPENDED
    if card.type == _NEW:
        return CardSchedule(suspended) if suspended else None
    due: float = card.odue or card.due
    if due < _FIRST_TIME:
        due = created + due * _DAY
    # Without FSRS, the interval is the best guess at how long nine in ten are remembered.
    stability, difficulty = float(card.ivl), 5 + (2500 - (card.factor or 2500)) / 240
    with suppress(ValueError, TypeError, LookupError):
        memory = json.loads(card.data)
        stability, difficulty = float(memory["s"]), float(memory["d"])
    learned = card.type == _REVIEW
    reviewed = last_review or due - learned * card.ivl * _DAY
    return CardSchedule(
        suspended,
        _between(_FIRST_TIME, reviewed, _LAST_TIME),
        _between(_FIRST_TIME, due, _LAST_TIME),
        learned,
        _between(0.5, stability, _MOST_DAYS),
        _between(1, difficulty, 10),
    )


def _between(least: float, value: float, most: float) -> float:
    return max(least, min(most, value))
