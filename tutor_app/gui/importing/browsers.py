"""The preview's lists, each beside the details of its selected row."""

from collections.abc import Callable, Hashable, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from PySide6.QtCore import QCoreApplication, Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from tutor_app.domain.marking import forms_in_words
from tutor_app.domain.phrases import translated
from tutor_app.domain.problem import Problem
from tutor_app.formats.banks.result import Note
from tutor_app.gui.editor import words
from tutor_app.gui.editor.trial_view import TrialView
from tutor_app.gui.importing.comparison import SideBySide, what_changes
from tutor_app.gui.support.smoothness import after_painting
from tutor_app.gui.widgets.basics import STRETCH, Part, column, holder, label, row, scrolling
from tutor_app.gui.widgets.controls import Callout
from tutor_app.gui.widgets.listing import Lines, Listing
from tutor_app.render.pictures import Pictures, no_pictures
from tutor_app.services.importing.lessons import LessonConflict
from tutor_app.services.importing.ordering import OrderConflict
from tutor_app.services.importing.plan import Change, Entry, StoredProblem


def how_marked(problem: Problem) -> str:
    return " · ".join(filter(None, (words.details(problem), _form(problem))))


def _form(problem: Problem) -> str:
    """The unit and form that an answer must have."""
    form = translated(forms_in_words(problem))
    return form and QCoreApplication.translate("import", "Answer: {0}").format(form)


class Browser(QWidget):
    def __init__(self, name: str, describe: Callable[[Any], Lines]) -> None:
        super().__init__()
        self.pictures: Pictures = no_pictures
        self.list = Listing(name, describe)
        self.list.picked.connect(self._picked)

    def arrange(self, above: Sequence[Part], beside: Sequence[Part], share: int = 42) -> None:
        """`share` is the list's percentage of the width."""
        self._beside = column(*beside, spacing=8)
        self._details = holder(self._beside)
        sides = row((self.list, share), (holder(column(self._details)), 100 - share), spacing=12)
        self.setLayout(column(*above, sides))

    @cached_property
    def trial(self) -> TrialView:
        """Slow to build, and most lists are never looked at."""
        self._beside.addWidget(trial := TrialView())
        return trial

    def show_items(self, items: Sequence[Any], pictures: Pictures) -> None:
        self.pictures = pictures
        place = min(max(self.list.currentIndex().row(), 0), len(items) - 1)
        self.list.show_items(items)
        self.list.select([place] if items else [])
        self._picked()

    def show_item(self, item: Any) -> None:
        raise NotImplementedError

    def showEvent(self, event: object) -> None:
        self._picked()

    def _picked(self) -> None:
        chosen = self.list.selected()
        self._details.setVisible(bool(chosen))
        if chosen and self.isVisible():
            self.show_item(chosen[0])


class EntryBrowser(Browser):
    def __init__(self) -> None:
        super().__init__(self.tr("Problems in the file"), self._describe)
        self.updating = False
        self.note = Callout()
        self.about = label(role="small")
        self.arrange([], [self.about, self.note])

    def showEvent(self, event: object) -> None:
        after_painting(self, self._picked)  # so that the dialog opens first

    def show_item(self, item: Entry) -> None:
        self.trial.show_problem(item.problem, self.pictures)
        self.about.setText(f"{translated(item.place)} · {how_marked(item.problem)}"[-300:])
        if item.lacks_image:
            self.note.say(
                self.tr("It is not asked until it has its picture. You can add one in the editor.")
            )
        elif item.stored and item.change is Change.UPDATED:
            self.note.say(what_changes(item.stored.problem, item.problem), "accent")
        else:
            self.note.hide()

    def _describe(self, entry: Entry) -> Lines:
        badge = ("", "accent")
        if entry.lacks_image:
            badge = (self.tr("picture missing"), "notice")
        elif entry.stored and entry.stored.retired:
            badge = (self.tr("retired"), "notice")
        elif entry.change is Change.UPDATED:
            badge = (self.tr("updated"), "accent")
        elif entry.change is Change.ADDED and self.updating:
            badge = (self.tr("new"), "right")
        form = translated(forms_in_words(entry.problem))
        detail = f"→ {words.key_line(entry.problem)}" + f"  ({form})" * bool(form)
        return Lines(words.headline(entry.problem), detail, *badge)


class ImportRemark(NamedTuple):
    note: Note
    skipped: bool
    problem: Problem | None


class RemarkBrowser(Browser):
    def __init__(self) -> None:
        super().__init__(self.tr("Skipped questions and warnings"), self._describe)
        self.note, self.advice = Callout(), label(role="muted")
        self._space = holder(column(STRETCH))
        self.advice.setText(
            self.tr("You can import the rest now, then correct the file and import it again.")
        )
        self.arrange([], [self.note, self.advice, self._space], share=48)

    def show_item(self, item: ImportRemark) -> None:
        self.note.say(
            f"{translated(item.note.where)}\n{translated(item.note.reason)}",
            "wrong" if item.skipped else "notice",
        )
        self.advice.setVisible(item.skipped)
        self.trial.setVisible(item.problem is not None)
        self._space.setVisible(item.problem is None)
        if item.problem:
            self.trial.show_problem(item.problem, self.pictures)

    def _describe(self, remark: ImportRemark) -> Lines:
        badge = (self.tr("skipped"), "wrong") if remark.skipped else (self.tr("warning"), "notice")
        return Lines(
            " ".join(translated(remark.note.reason)[:400].split()),
            translated(remark.note.where),
            *badge,
        )


class NearMatches(Browser):
    """Its items are pairs of a place among the file's problems and the entry there."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__(self.tr("Near matches"), self._describe)
        self.refused: set[int] = set()
        self.same = QCheckBox(self.tr("It is the same problem: update it, and keep its answers"))
        self.same.clicked.connect(self._decide)
        advice = self.tr(
            "These look like corrections of problems that you have. "
            "Untick any that is a different problem, and it is added as a new one."
        )
        self.arrange([label(advice, "muted")], [self.same], share=30)

    @cached_property
    def comparison(self) -> SideBySide:
        self._beside.addWidget(scrolling(column(comparison := SideBySide(), STRETCH)))
        return comparison

    def show_item(self, item: tuple[int, Entry]) -> None:
        place, entry = item
        assert entry.stored
        self.same.setChecked(place not in self.refused)
        self.comparison.compare(entry.stored.problem, entry.problem, self.pictures)

    def _decide(self) -> None:
        [(place, _)] = self.list.selected()
        self.refused ^= {place}
        self.changed.emit()

    def _describe(self, item: tuple[int, Entry]) -> Lines:
        place, entry = item
        refused = place in self.refused
        badge = (self.tr("new"), "right") if refused else (self.tr("same"), "accent")
        return Lines(words.headline(entry.problem), entry.place, *badge)


Disputed = Entry | OrderConflict | LessonConflict


class Conflicts(Browser):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__(self.tr("Conflicts"), self._describe)
        self.file_wins: set[Hashable] = set()
        self.take = QCheckBox(self.tr("Take the file's change instead of mine"))
        self.take.clicked.connect(self._decide)
        self.order = Callout()
        advice = self.tr(
            "You changed these in Tutor, and the file has changed the same part. "
            "Yours is kept, unless you take the file's."
        )
        self._space = holder(column(STRETCH))
        self.arrange([label(advice, "muted")], [self.take, self.order, self._space], share=30)

    @cached_property
    def comparison(self) -> SideBySide:
        self._sides = scrolling(column(comparison := SideBySide(), STRETCH))
        self._beside.addWidget(self._sides)
        return comparison

    def show_item(self, item: Disputed) -> None:
        self.take.setChecked(_subject(item) in self.file_wins)
        comparison, of_problem = self.comparison, not isinstance(item, OrderConflict)
        self._sides.setVisible(of_problem)
        self._space.setVisible(not of_problem)
        if isinstance(item, Entry):
            assert item.conflict
            self.order.hide()
            comparison.compare(item.conflict.ours, item.conflict.theirs, self.pictures)
        elif isinstance(item, LessonConflict):
            self.order.hide()
            comparison.compare_texts(item.in_app, item.in_file, self.pictures)
        else:
            text = self.tr("In your bank it comes after: {0}\nIn the file it comes after: {1}")
            sides = (", ".join(side) or "—" for side in (item.in_app, item.in_file))
            self.order.say(text.format(*sides), "accent")

    def _decide(self) -> None:
        self.file_wins ^= set(map(_subject, self.list.selected()))
        self.changed.emit()

    def _describe(self, item: Disputed) -> Lines:
        taken = _subject(item) in self.file_wins
        badge = (self.tr("the file's"), "notice") if taken else (self.tr("yours"), "accent")
        if isinstance(item, Entry):
            return Lines(words.headline(item.problem), translated(item.place), *badge)
        part = self.tr("Comes after") if isinstance(item, OrderConflict) else self.tr("Lesson")
        return Lines(item.skill, part, *badge)


def _subject(conflict: Disputed) -> Hashable:
    if isinstance(conflict, LessonConflict):
        return conflict.subject
    return conflict.index if isinstance(conflict, Entry) else conflict.skill


class Missing(Browser):
    def __init__(self) -> None:
        super().__init__(self.tr("Problems that are not in the file"), self._describe)
        self.retire = QCheckBox(self.tr("Retire them: stop asking them, but keep their answers"))
        advice = self.tr("The bank has these problems, and the file does not. They are kept.")
        self.arrange([label(advice, "muted"), self.retire], [])

    def show_item(self, item: StoredProblem) -> None:
        self.trial.show_problem(item.problem, self.pictures)

    def _describe(self, stored: StoredProblem) -> Lines:
        return Lines(words.headline(stored.problem), words.details(stored.problem))
