"""A stored problem beside the file's version of it."""

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from tutor_app.domain.problem import Problem
from tutor_app.domain.showing import show
from tutor_app.gui.teacher.shown import ProblemPreview
from tutor_app.gui.widgets.basics import STRETCH, column, label, panel, row, shortened
from tutor_app.gui.widgets.controls import Callout
from tutor_app.render.pictures import Pictures
from tutor_app.services.authoring.composing import texts_of
from tutor_app.services.importing.differences import changed_parts, changed_words

_MOST_CHANGES = 4
_LONGEST_CHANGE = 60


def what_changes(old: Problem, new: Problem) -> str:
    names = part_names()
    parts = dict.fromkeys(names.get(part, part) for part in changed_parts(old, new))
    lines = [QCoreApplication.translate("changes", "Changed: {0}.").format(", ".join(parts))]
    changes = changed_words(old.question, new.question) + changed_words(old.answer, new.answer)
    for part in ("skills", "topic", "hints", "commentary", "if_right", "if_wrong", "form"):
        values = (getattr(each, part) for each in (old, new))
        changes += changed_words(*(v if isinstance(v, str) else "; ".join(v) for v in values))
    changes += changed_words(*(" ".join(texts_of(each.steps)) for each in (old, new)))
    for change in changes[:_MOST_CHANGES]:
        lines.append(" → ".join(f"“{shortened(words, _LONGEST_CHANGE)}”" for words in change))
    return "\n".join(lines) if parts else ""


def part_names() -> dict[str, str]:
    """By the fields of `Problem`. One that is not here goes by its own name."""
    groups = {
        ("question",): QCoreApplication.translate("changes", "the question"),
        ("kind",): QCoreApplication.translate("changes", "the kind"),
        ("id",): QCoreApplication.translate("changes", "the id"),
        ("answer", "pairs", "items", "gaps"): QCoreApplication.translate("changes", "the answer"),
        ("choices", "shuffle"): QCoreApplication.translate("changes", "the choices"),
        ("form",): QCoreApplication.translate("changes", "the form of the answer"),
        ("misconceptions",): QCoreApplication.translate("changes", "foreseen mistakes"),
        ("skills",): QCoreApplication.translate("changes", "skills"),
        ("topic",): QCoreApplication.translate("changes", "the topic"),
        ("hints",): QCoreApplication.translate("changes", "hints"),
        ("commentary", "if_right", "if_wrong"): QCoreApplication.translate("changes", "commentary"),
        ("variables", "conditions"): QCoreApplication.translate("changes", "random values"),
        ("cards",): QCoreApplication.translate("changes", "cards"),
        ("steps", "in_parts"): QCoreApplication.translate("changes", "steps or parts"),
        ("unit",): QCoreApplication.translate("changes", "the course unit"),
        ("credit",): QCoreApplication.translate("changes", "the credit"),
    }
    return {part: name for parts, name in groups.items() for part in parts}


class SideBySide(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.old, self.new, self.changes = ProblemPreview(), ProblemPreview(), Callout()
        sides = (
            (panel("card", column(label(title, "strong"), side, STRETCH), 14), 1)
            for title, side in (
                (self.tr("In your bank"), self.old),
                (self.tr("In the file"), self.new),
            )
        )
        self.setLayout(column(row(*sides), self.changes))

    def compare(self, old: Problem, new: Problem, pictures: Pictures) -> None:
        self.old.show_problem(show(old, 0), pictures)
        self.new.show_problem(show(new, 0), pictures)
        self.changes.say(what_changes(old, new), "accent")

    def compare_texts(self, old: str, new: str, pictures: Pictures) -> None:
        self.old.show_text(old, pictures)
        self.new.show_text(new, pictures)
        self.changes.hide()
