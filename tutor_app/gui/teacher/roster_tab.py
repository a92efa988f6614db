"""Who is in the class; and making, renaming and deleting classes."""

from functools import partial

from tutor_app.domain.names import name_order
from tutor_app.domain.phrases import translated
from tutor_app.domain.table import Table
from tutor_app.gui.access.lock import ready_for_a_class
from tutor_app.gui.support.jobs import commit_name
from tutor_app.gui.teacher.enrolling import EnrolDialog
from tutor_app.gui.teacher.live.codes import CodesDialog
from tutor_app.gui.teacher.tab import Tab
from tutor_app.gui.widgets.basics import STRETCH, button, column, row
from tutor_app.gui.widgets.controls import Callout
from tutor_app.gui.widgets.focus import pass_focus
from tutor_app.gui.widgets.listing import Lines, Listing
from tutor_app.gui.widgets.messages import confirm
from tutor_app.services.classroom.rosters import Rosters
from tutor_app.services.tutor import Tutor


class RosterTab(Tab):
    def __init__(self, tutor: Tutor) -> None:
        super().__init__(tutor)
        self._rosters = Rosters(tutor)
        self._class: int | None = None
        self._classes_of: dict[int, list[str]] = {}
        self.done = Callout()
        self.list = Listing(self.tr("Learners"), self._describe, several=True)
        self.list.when_empty = self.tr("Nobody is in this class yet. Add their names.")
        self.add = button(self.tr("Add names…"), self._add, "primary")
        self.withdraw = button(self.tr("Take out of the class"), self._withdraw)
        self.rename = button(self.tr("Rename the class…"), self._rename)
        self.delete = button(self.tr("Delete the class…"), self._delete)
        self.new = button(self.tr("New class…"), self._new)
        self.codes = button(self.tr("Personal codes…"), self._show_codes)
        self.codes.setToolTip(self.tr("Each learner gives theirs before they study"))
        of_learners = self.add, self.codes, self.withdraw
        actions = column(*of_learners, 12, self.new, self.rename, self.delete, STRETCH)
        self.lay_out("", self.done, (row(self.list, actions, spacing=14), 1))
        pass_focus(self, self.list)
        self.list.picked.connect(self._enable)

    def show_for(self, bank_id: int, class_id: int | None) -> None:
        self._class = class_id
        self.done.hide()
        self._classes_of = self._rosters.classes_of_learners()
        members = self._rosters.members(class_id).items()
        self.list.show_items(sorted(members, key=lambda member: name_order(member[1])))
        title = self.tr("{0}: 1 learner") if len(members) == 1 else self.tr("{0}: {1} learners")
        self.title.setText(title.format(translated(self._rosters.name(class_id)), len(members)))
        if self._rosters.classes():
            self.show_content()
        else:
            self.say(
                self.tr("Set up your first class"),
                self.tr("Type or paste your pupils’ names, or import the school’s list."),
                button(self.tr("New class…"), self._new, "primary"),
                sign="learner",
            )
        self._enable()

    def table(self) -> Table | None:
        rows = [[name] for _, name in self.list.items]
        return Table(self._rosters.name(self._class), [self.tr("Name")], rows)

    def _describe(self, member: tuple[int, str]) -> Lines:
        return Lines(
            member[1], ", ".join(self._classes_of.get(member[0], [self.tr("In no class")]))
        )

    def _enable(self) -> None:
        for action in (self.add, self.rename, self.delete):
            action.setEnabled(self._class is not None)
        self.withdraw.setEnabled(self._class is not None and bool(self.list.selected()))

    def _new(self) -> None:
        if ready_for_a_class(self, self.tutor):
            self._enrol(None)

    def _add(self) -> None:
        self._enrol(self._rosters.name(self._class))

    def _enrol(self, class_name: str | None) -> None:
        dialog = EnrolDialog(self, self.tutor, class_name)
        if dialog.ask():
            self.classes_changed.emit(dialog.class_id)
            self.done.say(dialog.outcome.text(), "right")

    def _show_codes(self) -> None:
        CodesDialog(self, self.tutor, self._class).ask()

    def _withdraw(self) -> None:
        if self._class is not None:
            self.commit(self._rosters.withdraw, self._class, list(dict(self.list.selected())))
            self.classes_changed.emit(0)
            self.done.say(self.tr("Taken out. Their answers are kept, under Everyone."), "right")

    def _rename(self) -> None:
        if self._class is not None:
            old, rename = (
                self._rosters.name(self._class),
                partial(self._rosters.rename, self._class),
            )
            commit_name(self, self.tutor, self.tr("The class’s name:"), rename, old)
            self.classes_changed.emit(0)

    def _delete(self) -> None:
        question = self.tr("Delete the class {0}?").format(self._rosters.name(self._class))
        detail = self.tr(
            "Work set for the class goes too. Its learners and their answers are kept."
        )
        if self._class is not None and confirm(self, question, detail, self.tr("Delete the class")):
            self.commit(self._rosters.delete, self._class)
            self.classes_changed.emit(0)
