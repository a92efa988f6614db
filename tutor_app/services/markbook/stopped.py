"""Who has stopped working, or never started, while work is set.

Time is told by the class, so that a holiday, in which nobody works, is held against nobody.
"""

from collections.abc import Iterable, Mapping
from datetime import date

from tutor_app.domain.phrases import Phrase
from tutor_app.domain.study.signals import Absence, Observation
from tutor_app.services.mastery.bank_model import BankModel
from tutor_app.services.mastery.completion import Attainment, completion
from tutor_app.services.mastery.goals import goal_of, title_of
from tutor_app.store.answers.effort import last_active
from tutor_app.store.store import Store
from tutor_app.store.study.assignments import Assignment

QUIET_SECONDS = 7 * 24 * 3600


def stopped(
    store: Store, bank_model: BankModel, attained: Mapping[int, Attainment], now: float
) -> dict[int, Observation]:
    """Of the learners in `attained`, each with the most pressing work that they have left."""
    today, found = date.fromtimestamp(now), dict[int, Observation]()
    work = [each for each in store.assignments.of_bank(bank_model.bank.id) if each.is_open(now)]
    last = last_active(store, list(attained)) if work else {}
    for each in sorted(work, key=lambda each: each.urgency(today)):
        given = store.assignments.learners_of(each.id)
        finished = {who: time is not None for who, time in given.items() if who in last}
        goal, overdue = goal_of(store, bank_model, each), each.is_past(today)
        skills = bank_model.options.uses(goal.problems)
        class_time = _class_time(each, finished, last, now)
        for who in finished.keys() - found.keys():
            since, never = max(last[who], each.opens), last[who] < each.opens
            quiet = class_time - since >= QUIET_SECONDS or (
                overdue and never and class_time > since
            )
            if finished[who] or not quiet or not skills.any():
                continue
            current = len(attained[who].mastered) == len(bank_model.skills)
            if each.is_test or (
                current and not completion(bank_model, goal, attained[who], each.place).finished
            ):
                days = (today - date.fromtimestamp(since)).days
                seen = (
                    Phrase("Has done nothing since “{0}” was set. Days since then: {1}.")
                    if never
                    else Phrase("Has not finished “{0}”. Days since their last answer: {1}.")
                )
                skill = bank_model.skills[int(skills.argmax())]
                found[who] = Observation(
                    Absence.STOPPED, skill, since, seen.of(title_of(each), days), ""
                )
    return found


def _class_time(
    work: Assignment, finished: Mapping[int, bool], last: Mapping[int, float], now: float
) -> float:
    """Until when a third of those who have the work kept working."""
    if len(finished) < 2:  # it was set for one
        return _third_latest(last.values()) if len(last) > 1 else now
    mostly = work.due is None and 2 * sum(finished.values()) >= len(finished)
    expected = mostly or work.is_past(date.fromtimestamp(now))  # then finishing is keeping up
    return _third_latest(now if done and expected else last[who] for who, done in finished.items())


def _third_latest(times: Iterable[float]) -> float:
    latest_first = sorted(times, reverse=True)
    return latest_first[(len(latest_first) - 1) // 3]
