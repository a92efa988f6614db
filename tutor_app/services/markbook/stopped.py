"""Who has stopped working, or never started, while work is set.

Time is told by the class, so that a holiday, in which nobody works, is held against nobody.
"""

from bisect import bisect
from collections.abc import Iterable, Mapping
from datetime import date

from tutor_app.domain.phrases import Phrase
from tutor_app.domain.study.scope import Goal
from tutor_app.domain.study.signals import Absence, Observation
from tutor_app.services.mastery.bank_model import BankModel
from tutor_app.services.mastery.completion import Attainment, completion
from tutor_app.services.mastery.goals import goal_of, title_of
from tutor_app.store.answers.effort import last_active
from tutor_app.store.store import Store
from tutor_app.store.study.assignments import Assignment

QUIET_SECONDS = 7 * 24 * 3600
_NEVER = Phrase("Has never answered anything. Days since “{0}” was set: {1}.")
_STOPPED = Phrase("Days since their last answer: {1}. Has not finished “{0}”.")


def stopped(
    store: Store, bank_model: BankModel, attained: Mapping[int, Attainment], now: float
) -> dict[int, Observation]:
    """Of the learners in `attained`, each with the most pressing work that they have left."""
    today, found = date.fromtimestamp(now), dict[int, Observation]()
    work = [each for each in store.assignments.of_bank(bank_model.bank.id) if each.is_open(now)]
    last = last_active(store, list(attained)) if work else {}
    idlest = sorted(last, key=last.__getitem__)
    for each in sorted(work, key=lambda each: each.urgency(today)):
        idle = idlest[: bisect(idlest, max(now - QUIET_SECONDS, each.opens), key=last.__getitem__)]
        excused = found.keys() | store.assignments.closed_for(each.id) if idle else set()
        given = store.assignments.learners_of(each.id, set(idle) - excused)
        goal = goal_of(store, bank_model, each)
        if None not in given.values() or not goal.problems.any():
            continue
        skill = bank_model.skills[int(bank_model.options.uses(goal.problems).argmax())]
        class_time = _class_time(each, store.assignments.learners_of(each.id, last), last, now)
        for who, finished in given.items():
            since, never = max(last[who], each.opens), last[who] < each.opens
            missed = never and each.is_past(today) and class_time > since
            quiet = finished is None and (missed or class_time - since >= QUIET_SECONDS)
            if quiet and (each.is_test or _is_left(bank_model, goal, attained[who], each)):
                began = last[who] or each.opens  # their silence, which may be older than this work
                days = (today - date.fromtimestamp(began)).days
                seen = (_STOPPED if last[who] else _NEVER).of(title_of(each), days)
                found[who] = Observation(Absence.STOPPED, skill, began, seen, "")
    return found


def _is_left(bank_model: BankModel, goal: Goal, attained: Attainment, work: Assignment) -> bool:
    """Earlier mastery may have finished it before anyone has looked."""
    current = len(attained.mastered) == len(bank_model.skills)
    return current and not completion(bank_model, goal, attained, work.place).finished


def _class_time(
    work: Assignment, finishes: Mapping[int, float | None], last: Mapping[int, float], now: float
) -> float:
    """Until when a third of those who have the work kept working."""
    finished = {who: time is not None for who, time in finishes.items()}
    if len(finished) < 2:  # it was set for one
        return _third_latest(last.values()) if len(last) > 1 else now
    mostly = work.due is None and 2 * sum(finished.values()) >= len(finished)
    expected = mostly or work.is_past(date.fromtimestamp(now))  # then finishing is keeping up
    return _third_latest(now if done and expected else last[who] for who, done in finished.items())


def _third_latest(times: Iterable[float]) -> float:
    latest_first = sorted(times, reverse=True)
    return latest_first[(len(latest_first) - 1) // 3]
