"""A stored problem beside the file's version of it."""

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QFrame, QWidget

from tutor_app.domain.marking import key_text
from tutor_app.domain.problem import Problem
from tutor_app.domain.showing import show
from tutor_app.gui.widgets.basics import STRETCH, column, label, row, shortened
from tutor_app.gui.widgets.controls import Callout
from tutor_app.gui.widgets.rich_text import RichText
from tutor_app.render.pictures import Pictures
from tutor_app.services.authoring.composing import texts_of
from tutor_app.services.importing.differences import changed_parts, changed_words

_MOST_CHANGES = 4
_LONGEST_CHANGE = 60


def what_changes(old: Problem, new: Problem) -> str:
    names = _part_names()
    parts = dict.fromkeys(names[part] for part in changed_parts(old, new))
    lines = [QCoreApplication.translate("changes", "Changed: {0}.").format(", ".join(parts))]
    changes = changed_words(old.question, new.question) + changed_words(old.answer, new.answer)
    for part in ("skills", "topic", "hints", "commentary", "if_right", "if_wrong", "form"):
        values = (getattr(each, part) for each in (old, new))
        changes += changed_words(*(v if isinstance(v, str) else "; ".join(v) for v in values))
    changes += changed_words(*(" ".join(texts_of(each.steps)) for each in (old, new)))
    for change in changes[:_MOST_CHANGES]:
        lines.append(" → ".join(f"“{shortened(words, _LONGEST_CHANGE)}”" for words in change))
    return "\n".join(lines) if parts else ""


def _part_names() -> dict[str, str]:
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
    }
    return {part: name for parts, name in groups.items() for part in parts}


class _Side(QFrame):
    def __init__(self, title: str) -> None:
        super().__init__()
        self.setProperty("panel", "card")
        self.question = RichText(picture_height=160)
        self._choices, self._key = RichText(size="body", ink="muted"), RichText(size="body")
        self._answer = label(self.tr("Right answer"), "small")
        parts = label(title, "strong"), self.question, self._choices, 4, self._answer, self._key
        layout = column(*parts, STRETCH, spacing=6)
        layout.setContentsMargins(14, 12, 14, 12)
        self.setLayout(layout)

    def show_problem(self, problem: Problem, pictures: Pictures) -> None:
        showing = show(problem, 0)
        self.question.set_markdown(showing.problem.question, pictures)
        choices = [choice.text for choice in showing.problem.choices]
        self._choices.set_markdown("\n".join(f"• {text}" for text in choices), pictures)
        self._choices.setVisible(bool(choices))
        self._key.set_markdown(key_text(showing), pictures)
        for part in (self._answer, self._key):
            part.show()

    def show_text(self, text: str, pictures: Pictures) -> None:
        self.question.set_markdown(text or "—", pictures)
        for part in (self._choices, self._answer, self._key):
            part.hide()


class SideBySide(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.old, self.new = _Side(self.tr("In your bank")), _Side(self.tr("In the file"))
        self.changes = Callout()
        sides = row(self.old, self.new)
        sides.setStretch(0, 1)
        sides.setStretch(1, 1)
        self.setLayout(column(sides, self.changes))

    def compare(self, old: Problem, new: Problem, pictures: Pictures) -> None:
        self.old.show_problem(old, pictures)
        self.new.show_problem(new, pictures)
        self.changes.say(what_changes(old, new), "accent")

    def compare_texts(self, old: str, new: str, pictures: Pictures) -> None:
        self.old.show_text(old, pictures)
        self.new.show_text(new, pictures)
        self.changes.hide()
