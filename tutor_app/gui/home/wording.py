"""The day's work, in words."""

from collections.abc import Sequence
from datetime import date

from PySide6.QtCore import QCoreApplication, QLocale

from tutor_app.render.dates import day_in_words
from tutor_app.services.mastery.tasks import Task
from tutor_app.services.study.today import Tally

translate = QCoreApplication.translate

_MOST_NAMES = 6


def due_in_words(due: date | None, today: date) -> str:
    if due is None:
        return translate("home", "No due date")
    words = translate("home", "Was due {0}") if due < today else translate("home", "Due {0}")
    return words.format(day_in_words(due, today))


def state_of(task: Task) -> tuple[str, str]:
    """In words, and as a colour's name."""
    if task.completion.finished:
        return translate("home", "Finished"), "right"
    if task.overdue:
        return translate("home", "Overdue"), "wrong"
    if task.completion.started:
        return translate("home", "Started"), "accent"
    return translate("home", "Not started"), "notice"


def listed(names: Sequence[str]) -> str:
    shown = list(names[:_MOST_NAMES])
    if len(names) > _MOST_NAMES:
        shown.append(translate("home", "{0} more").format(len(names) - _MOST_NAMES))
    return QLocale().createSeparatedList(shown)


def tally_lines(tally: Tally) -> list[tuple[str, str]]:
    """Each with the name of its icon."""
    if not tally.answers:
        return []
    score = translate("home", "Right today: {0} of {1}.").format(tally.right, tally.answers)
    going_on = [name for name in tally.practised if name not in {*tally.mastered, *tally.checked}]
    named = (
        ("star", translate("home", "Mastered: {0}."), tally.mastered),
        ("right", translate("home", "Checked, and still yours: {0}."), tally.checked),
        ("chart", translate("home", "Practised: {0}."), going_on),
        ("info", translate("home", "Open again, for more practice: {0}."), tally.reopened),
    )
    return [
        ("dot", score),
        *((s, words.format(listed(names))) for s, words, names in named if names),
    ]


def next_in_words(due: float | None, now: float) -> str:
    """When there will be something to review."""
    if due is None or due <= now:
        return ""
    day, today = date.fromtimestamp(due), date.fromtimestamp(now)
    return translate("home", "Your next review: {0}.").format(day_in_words(day, today))
