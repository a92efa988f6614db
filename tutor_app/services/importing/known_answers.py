"""Which of a log's answers are on record already, perhaps with another mark.

Each function takes the log's answers and those on record. Most give for each of the first its
index among the second, or NEW.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Callable
from operator import itemgetter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tutor_app.store.answers.log import AnswerSource

NEW = -1
_HOUR, _ZONE_STEP = 3600, 900  # seconds; every time zone is a multiple of the second
_SAMPLE = 2000  # answers, from which to guess the difference between two zones
_NEARLY_ALL = 0.9
_FEWEST_MARKS = 4  # for each changed one that is taken for a slip
_MOST_SLIPS = 2  # more must be far fewer than another test would give
_COINCIDENCE = 0.02  # a smaller chance is none

_UNDATED = AnswerSource.UNDATED_LOG, AnswerSource.TEST
_Key = Callable[[NDArray], NDArray]


def dated(answers: NDArray, stored: NDArray, zoneless: bool, exported: bool) -> NDArray:
    """Known by learner, problem and time. Tutor's own export needs no problem, whose id and bank
    may have been renamed since."""
    match = np.full(len(answers), NEW)
    keys: list[tuple[_Key, _Key]] = [(_outcomes, _outcomes), (_askings, _askings)]
    if exported:  # an answer that has had both marks goes with either, so it must wait
        both = stored["correct"] != stored["former"]
        keys[:1] = [
            (_outcomes, lambda each: np.where(both, -1, _outcomes(each))),
            (_marks, lambda each: np.where(both, -1, _marks(each))),
            (itemgetter("learner"), lambda each: np.where(both, each["learner"], -1)),
        ]
    timed = np.isin(stored["source"], (AnswerSource.TUTOR, AnswerSource.DATED_LOG)) | exported
    moments = np.where(timed, stored["time"], np.nan)

    def pair(own_times: NDArray, stored_times: NDArray) -> None:
        for own_key, stored_key in keys:
            if (match == NEW).any():
                own, theirs = own_key(answers), stored_key(stored)
                _pair(match, (own, _second(own_times)), (theirs, _second(stored_times)))

    if not exported:
        pair(answers["stated_time"], stored["stated_time"])
    clocks = [(answers["time"], moments), (answers["stated_time"], stored["stated_time"])]
    if zoneless and (match == NEW).any():
        unstated = (
            moments if exported else np.where(np.isnan(stored["stated_time"]), moments, np.nan)
        )
        key = itemgetter("learner") if exported else _outcomes
        if shifts := _zone_shifts(answers, stored, unstated, key):
            clocks[:0] = [(answers["time"] + shift, unstated) for shift in shifts]
    for own_times, stored_times in clocks:
        pair(own_times, stored_times)
    return match


def _zone_shifts(answers: NDArray, stored: NDArray, moments: NDArray, key: _Key) -> list[int]:
    """From this computer's zone to the one in which the same log was read before, with summer
    time. Nothing, unless nearly all that is on record for its learners and its span then agrees."""
    rows = np.flatnonzero(~np.isnan(moments) & np.isin(stored["learner"], answers["learner"]))
    outcomes, theirs, times = key(answers), key(stored[rows]), _second(moments[rows])
    own, on_record = _second(answers["time"]), defaultdict(set)
    sample = np.flatnonzero(np.isin(outcomes, theirs))[:_SAMPLE]
    for row in np.flatnonzero(np.isin(theirs, outcomes[sample])).tolist():
        on_record[theirs[row], times[row] // (24 * _HOUR), times[row] % _ZONE_STEP].add(times[row])
    gaps = Counter(
        int(time - own[row])
        for row in sample.tolist()
        for day in (-1, 0, 1)
        for time in on_record[outcomes[row], own[row] // (24 * _HOUR) + day, own[row] % _ZONE_STEP]
        if abs(time - own[row]) < 24 * _HOUR  # a whole day later is another day's practice
    )
    if not gaps:
        return []
    shift = max(gaps, key=lambda gap: (gaps[gap], -abs(gap)))
    shifts = [shift, *(gap for gap in (shift - _HOUR, shift + _HOUR) if gap in gaps)]
    match = np.full(len(answers), NEW)
    for each in shifts:
        _pair(match, (outcomes, own + each), (theirs, times))
    found = int(np.sum(match != NEW))
    expected = int(np.sum((times >= own.min() + shift) & (times <= own.max() + shift)))
    enough = found >= min(_NEARLY_ALL * expected, max(expected - 1, 2))
    return shifts if enough and found >= min(2, len(rows)) and (shift or found == expected) else []


def undated_export(answers: NDArray, stored: NDArray) -> NDArray:
    """Without its times, Tutor's own export is known as a whole, in any order: nearly all of it
    is on record, or it has all that is on record for its learners."""
    match, both = np.full(len(answers), NEW), stored["correct"] != stored["former"]
    for key, among in ((_outcomes, ~both), (_askings, both), (_askings, ~both)):
        _pair(
            match, (key(answers), np.zeros(len(answers))), (key(stored), np.where(among, 0, np.nan))
        )
    shared, theirs = answers[match != NEW], match[match != NEW]
    on_record = max(np.isin(stored["learner"], answers["learner"]).sum(), _FEWEST_MARKS)
    before = np.where(both[theirs], shared["correct"], stored["correct"][theirs])
    whole = len(shared) >= min(_NEARLY_ALL * len(answers), on_record)
    return match if whole and _is_revision(shared, before, True) else np.full(len(answers), NEW)


def renamed_columns(answers: NDArray, stored: NDArray) -> dict[int, int]:
    """A mark book's column with a new heading is one that has gone, if it has the same marks.
    Gives the problem on record for each such problem of `answers`."""
    stored, renamed = stored[np.isin(stored["learner"], answers["learner"])], dict[int, int]()
    own = _columns(answers)
    for book in (stored[rows] for rows in _books(stored)):
        theirs = _columns(book)
        gone = {old: marks for old, marks in theirs.items() if old not in own}
        chance, found = _chance_of_change(answers["correct"], book["correct"]), {}
        for new in sorted(own.keys() - theirs.keys()):
            changed = {old: len(marks - own[new]) / len(marks) for old, marks in gone.items()}
            if changed and 4 * min(changed.values()) <= chance:
                found[new] = min(changed, key=changed.__getitem__)
                del gone[found[new]]
        # Where few headings are left to know the book by, its marks must be beyond coincidence.
        luck = math.lgamma(len(found) + 1) + len(book) * math.log(max(1 - chance, _COINCIDENCE))
        if 2 * len(own.keys() & theirs) >= len(theirs) or (
            not gone and luck < math.log(_COINCIDENCE)
        ):
            renamed |= found
    return renamed


def _columns(answers: NDArray) -> dict[int, set[int]]:
    marks = _marks(answers)
    return {key: set(marks[rows].tolist()) for key, rows in _grouped(answers["problem"]).items()}


def _books(stored: NDArray) -> list[NDArray]:
    """The answers of each undated import."""
    undated = np.flatnonzero(np.isin(stored["source"], _UNDATED))
    return [undated[rows] for rows in _grouped(stored["place"][undated]).values()]


def sittings(answers: NDArray, stored: NDArray) -> tuple[NDArray, NDArray]:
    """A mark book is one that was imported before if nearly all of its marks agree with that
    one's. Gives, too, an answer on record of the sitting that each belongs to, or NEW."""
    match, sitting = np.full(len(answers), NEW), np.full(len(answers), NEW)
    books = []
    for book in _books(stored):
        own = np.full(len(answers), NEW)
        for key in (_outcomes, _askings):  # a learner who was merged may have two rows
            _pair(own, *((key(each), each["problem"]) for each in (answers, stored[book])))
        shared = np.flatnonzero(own != NEW)
        before = stored["correct"][book[own[shared]]]
        if len(shared) and _is_revision(answers[shared], before, one_sitting=True):
            agreed = np.count_nonzero(before == answers["correct"][shared])
            books.append((agreed, book[0], shared, book[own[shared]]))
    books.sort(key=lambda each: each[:2], reverse=True)
    for _, first, shared, theirs in books:
        free = sitting[shared] == NEW
        match[shared[free]] = theirs[free]
        sitting[np.isin(answers["learner"], answers["learner"][shared[free]])] = first
    if books:
        sitting[sitting == NEW] = books[0][1]
    return match, sitting


def runs(answers: NDArray, stored: NDArray, match: NDArray, correcting: bool) -> NDArray:
    """Without dates, one answer is like another. So only a whole run of them can be known: all of
    a learner's, or their last imports, from which these go on. Adds to `match`."""
    usable = stored["source"] != AnswerSource.TUTOR
    if not correcting:  # those with dates have been compared
        usable &= stored["source"] != AnswerSource.DATED_LOG
    usable[match[match != NEW]] = False
    if not len(imported := np.flatnonzero(usable)):
        return match
    before, revised = _grouped(stored["learner"][imported]), match.copy()
    for learner, rows in _grouped(answers["learner"]).items():
        if learner in before:
            theirs = imported[before[learner]]
            run, exact = _run(answers[rows], stored[theirs])
            for found in (match, revised) if exact else (revised,):
                own = rows[: len(theirs[run])]
                found[own] = np.where(found[own] == NEW, theirs[run], found[own])
    shared = revised != NEW
    if correcting and shared.any():
        marks = stored["correct"][revised[shared]]
        return revised if _is_revision(answers[shared], marks, one_sitting=False) else match
    return match


def _run(answers: NDArray, stored: NDArray) -> tuple[slice, bool]:
    """The part of `stored` that `answers` start with, and whether its marks are the same too."""
    own, earlier = (" ".join(map(str, _outcomes(each).tolist())) for each in (answers, stored))
    if (at := f" {earlier} ".find(f" {own} ")) >= 0:
        start = earlier.count(" ", 0, at)
        return slice(start, start + len(answers)), True
    undated = stored["source"] != AnswerSource.DATED_LOG
    imports = np.flatnonzero(np.diff(stored["place"] * undated, prepend=-1)).tolist()
    for key in (_outcomes, _askings):
        for start in imports:
            if np.array_equal(key(stored[start:]), key(answers[: len(stored) - start])):
                return slice(start, None), key is _outcomes
    return slice(0), False


def _is_revision(answers: NDArray, before: NDArray, one_sitting: bool) -> bool:
    """Whether these are the same marks but for corrections, rather than another test's."""
    changed = answers["correct"] != before
    if not (count := np.count_nonzero(changed)):
        return True
    learners, problems = (len(np.unique(answers[name])) for name in ("learner", "problem"))
    rows, columns = (len(np.unique(answers[name][changed])) for name in ("learner", "problem"))
    by_chance = len(answers) * _chance_of_change(answers["correct"], before)
    times_fewer = 3 if 2 * rows <= learners else 4
    few = count <= max(min(_MOST_SLIPS, len(answers) / _FEWEST_MARKS), by_chance / times_fewer)
    one_line = min(learners, problems) >= _FEWEST_MARKS and 1 in (rows, columns)
    return one_line or bool(few and (one_sitting or rows < learners))


def _chance_of_change(marks: NDArray, before: NDArray) -> float:
    """That a mark differs between two tests that have nothing to do with each other."""
    now, then = marks.mean(), before.mean()
    return now * (1 - then) + then * (1 - now)


def _pair(match: NDArray, own: tuple[NDArray, NDArray], theirs: tuple[NDArray, NDArray]) -> None:
    """Gives each answer that has no match the first free one with the same two keys."""
    usable = ~np.isnan(theirs[1])
    usable[match[match != NEW]] = False
    rows, free = np.flatnonzero(match == NEW), np.flatnonzero(usable)
    if not len(rows) or not len(free):
        return
    keys = [np.concatenate([a[free], b[rows]]) for a, b in zip(theirs, own, strict=True)]
    order = np.lexsort(keys)  # stable, so in each group those on record come first
    starts = np.append(True, (np.diff(keys[0][order]) != 0) | (np.diff(keys[1][order]) != 0))
    group, is_stored = np.cumsum(starts) - 1, order < len(free)
    on_record = np.bincount(group[is_stored], minlength=group[-1] + 1)[group]
    partner = np.arange(len(order)) - on_record
    paired = ~is_stored & (partner < np.flatnonzero(starts)[group] + on_record)
    match[rows[order[paired] - len(free)]] = free[order[partner[paired]]]


def _grouped(values: NDArray) -> dict[Any, NDArray]:
    order = np.argsort(values, kind="stable")
    different, starts = np.unique(values[order], return_index=True)
    return dict(zip(different.tolist(), np.split(order, starts[1:]), strict=False))


def _second(times: NDArray) -> NDArray:
    """As an export writes them: to the microsecond, then cut short."""
    return np.floor(times + 5e-7)


def _askings(answers: NDArray) -> NDArray[np.int64]:
    return (answers["learner"] << 31) + answers["problem"]


def _outcomes(answers: NDArray) -> NDArray[np.int64]:
    return 2 * _askings(answers) + answers["correct"]


def _marks(answers: NDArray) -> NDArray[np.int64]:
    return 2 * answers["learner"] + answers["correct"]
