"""Lists and times in words, which come out right in each face's language."""

import math
from collections.abc import Sequence
from datetime import date
from functools import reduce

from tutor_app.domain.phrases import Phrase, joined

_MOST_NAMES = 6


def listed(names: Sequence[str]) -> str:
    if len(names) > _MOST_NAMES:
        names = [*names[:_MOST_NAMES], Phrase("{0} more", len(names) - _MOST_NAMES)]
    if len(names) < 2:
        return joined("", names)
    return Phrase("{0} and {1}", reduce(Phrase("{0}, {1}").of, names[:-1]), names[-1])


def next_review(due: float | None, now: float) -> str:
    if due is None or due <= now:
        return ""
    days = (date.fromtimestamp(due) - date.fromtimestamp(now)).days
    if not days:
        return Phrase("Your next review is in {0} min.", math.ceil((due - now) / 60))
    if days == 1:
        return Phrase("Come back tomorrow for more.")
    return Phrase("Your next review is in {0} days.", days)
