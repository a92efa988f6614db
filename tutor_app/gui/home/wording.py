"""The day's work, in words."""

from datetime import date

from PySide6.QtCore import QCoreApplication

from tutor_app.domain.phrases import translated
from tutor_app.render.dates import day_in_words
from tutor_app.services.mastery.tasks import Task

translate = QCoreApplication.translate


def due_in_words(due: date | None, today: date) -> str:
    if due is None:
        return translate("home", "No due date")
    words = translate("home", "Was due {0}") if due < today else translate("home", "Due {0}")
    return words.format(day_in_words(due, today))


def state_of(task: Task) -> tuple[str, str]:
    """In words, and as a colour's name."""
    done = task.completion
    tone = "right" if done.finished else "wrong" if task.overdue else "accent"
    return translated(task.state), tone if done.started or task.overdue else "notice"
