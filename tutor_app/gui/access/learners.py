"""Who is studying, on a computer that several people share."""

from functools import partial

from PySide6.QtCore import QCoreApplication, QSize, Qt, Signal
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QWidget

from tutor_app.gui.shell.page import Page
from tutor_app.gui.support.jobs import commit_name
from tutor_app.gui.support.theme import icon, theme
from tutor_app.gui.widgets.basics import (
    STRETCH,
    button,
    caption,
    centred,
    column,
    holder,
    label,
    panel,
    row,
)
from tutor_app.gui.widgets.keys import Keys
from tutor_app.services.records.pin import TeacherPin
from tutor_app.services.tutor import Tutor


def ask_new_name(parent: QWidget, tutor: Tutor, name: str) -> str | None:
    """Rename the learner, and give the name that they now have."""
    from tutor_app.services.records.learners import LearnerRecords

    question = QCoreApplication.translate("learners", "The new name:")
    return commit_name(parent, tutor, question, partial(LearnerRecords(tutor).rename, name), name)


class LearnersPage(Page):
    chosen = Signal(str)
    renamed = Signal(str, str)

    def __init__(self, tutor: Tutor) -> None:
        super().__init__()
        self._tutor = tutor
        self.last = ""
        self.names = QListWidget()
        self.names.setProperty("role", "names")
        self.names.setAccessibleName(self.tr("Learners"))
        self.names.setCursor(Qt.CursorShape.PointingHandCursor)
        self.names.itemClicked.connect(self._pick)
        self.names.itemActivated.connect(self._pick)
        self.new_name = QLineEdit()
        self.new_name.setAccessibleName(self.tr("A new learner’s name"))
        self.new_name.returnPressed.connect(self._add)
        self.add = button(self.tr("Add learner"), self._add)
        self.rename = button("", self._rename, "quiet")
        self.names.currentTextChanged.connect(self._offer_renaming)
        adding = holder(row(self.new_name, self.add))
        heading = label(self.tr("Who is studying?"), "title")
        lead = label(self.tr("Each learner’s answers and progress are kept apart."), "muted")
        listing = panel("card", column(self.names), 10)
        content = column(
            24, heading, lead, (listing, 1000), adding, row(self.rename, STRETCH), STRETCH
        )
        self._listing = listing
        self.setLayout(centred(content, 560))
        adding.setVisible(not tutor.simulated)

    def enter(self) -> None:
        names = self._tutor.learners(archived=False)
        self.new_name.clear()
        self.names.clear()
        for name in names:
            item = QListWidgetItem(icon("learner"), name, self.names)
            item.setSizeHint(QSize(200, theme().scaled(44)))
        self._listing.setMaximumHeight(theme().scaled(44) * len(names) + 20)
        self._listing.setVisible(bool(names))
        self.names.setCurrentRow(names.index(self.last) if self.last in names else 0)
        taught = TeacherPin(self._tutor).required or self._tutor.handed_out
        self.rename.setVisible(bool(names) and not taught and not self._tutor.simulated)
        unlisted = self.tr("Not listed? Type your name")
        self.new_name.setPlaceholderText(unlisted if names else self.tr("Type your full name"))
        (self.names if names else self.new_name).setFocus()

    def keys(self) -> Keys:
        return [("↑ ↓", self.tr("choose")), (self.tr("Enter"), self.tr("go on"))]

    def _offer_renaming(self, name: str) -> None:
        self.rename.setText(self.tr("Rename {0}…").format(caption(name)))

    def _rename(self) -> None:
        old = self.names.currentItem().text()
        if new := ask_new_name(self, self._tutor, old):
            self.last = new
            self.renamed.emit(old, new)
            self.enter()

    def _pick(self, item: QListWidgetItem) -> None:
        if self.isVisible():  # a click may also count as activating
            self.chosen.emit(item.text())

    def _add(self) -> None:
        if self.new_name.text().strip():
            self.chosen.emit(self.new_name.text())
        else:
            self.new_name.setFocus()
