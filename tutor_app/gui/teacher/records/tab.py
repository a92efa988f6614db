"""The Records tab: the learners, past regrades, and the PIN."""

from collections.abc import Callable

from PySide6.QtWidgets import QInputDialog

from tutor_app.domain.names import name_order
from tutor_app.domain.progress import Progress
from tutor_app.gui.access.learners import ask_new_name
from tutor_app.gui.access.lock import choose_pin
from tutor_app.gui.support.jobs import run_with_progress
from tutor_app.gui.teacher.live.tab import LiveTab
from tutor_app.gui.teacher.records.regrade import offer_regrade
from tutor_app.gui.teacher.tab import Tab
from tutor_app.gui.widgets.basics import STRETCH, button, column, label, row
from tutor_app.gui.widgets.controls import Callout
from tutor_app.gui.widgets.focus import pass_focus
from tutor_app.gui.widgets.listing import Lines, Listing
from tutor_app.gui.widgets.messages import confirm
from tutor_app.render.dates import moment
from tutor_app.render.markdown import plain_text
from tutor_app.services.classroom.rosters import Rosters
from tutor_app.services.records.learners import LearnerRecords
from tutor_app.services.records.pin import TeacherPin
from tutor_app.services.records.regrading import PastRegrade, Regrading
from tutor_app.services.tutor import Tutor


class RecordsTab(Tab):
    def __init__(self, tutor: Tutor) -> None:
        super().__init__(tutor)
        self._records, self._pin, self._bank = LearnerRecords(tutor), TeacherPin(tutor), 0
        self.done = Callout()
        self.learners = Listing(self.tr("Learners"), self._describe_learner, several=True)
        self.learners.when_empty = self.tr("Nobody is here yet. Add names in Roster.")
        self.regrades = Listing(self.tr("Regrades"), self._describe_regrade)
        self.regrades.when_empty = self.tr("None yet. One is offered when you fix a key.")
        self.rename = button(self.tr("Rename…"), self._rename)
        self.merge = button(self.tr("Merge…"), self._merge)
        self.export = button(self.tr("Export…"), self._export)
        self.delete = button(self.tr("Delete for good…"), self._delete)
        self.regrade = button(self.tr("Regrade this bank…"), self._regrade)
        self.undo = button(self.tr("Undo"), self._undo)
        self.set_pin = button("", self._set_pin)
        self.remove_pin = button(self.tr("Remove the PIN"), self._remove_pin, "quiet")
        actions = row(self.rename, self.merge, self.export, self.delete, STRETCH)
        learners = column(label(self.tr("Learners"), "heading"), self.learners, actions)
        actions = row(self.regrade, self.undo, STRETCH)
        regrades = column(label(self.tr("Regrades"), "heading"), self.regrades, actions)
        lists = row((learners, 1), (regrades, 1), spacing=20)
        pin = self.remove_pin, self.set_pin
        self.lay_out(self.tr("Records"), self.done, (lists, 1), beside=pin)
        pass_focus(self, self.learners)
        self.learners.picked.connect(self._enable)
        self.regrades.picked.connect(self._enable)

    def show_for(self, bank_id: int, class_id: int | None) -> None:
        self._bank, self._counts = bank_id, self._records.answer_counts()
        rosters = Rosters(self.tutor)  # an archived learner too may have to be deleted for good
        names = (rosters.members(class_id) if class_id else rosters.names()).values()
        self.learners.show_items(sorted(names, key=name_order))
        self.regrades.show_items(Regrading(self.tutor, bank_id).history() if bank_id else [])
        self.done.hide()
        self._enable()

    def _describe_learner(self, name: str) -> Lines:
        return Lines(name, self.tr("Answers: {0}").format(self._counts.get(name, 0)))

    def _describe_regrade(self, past: PastRegrade) -> Lines:
        title = self.tr("Problems: {0}").format(len(past.problems))
        if len(past.problems) == 1:
            title = plain_text(self.tutor.problem(past.problems[0]).question)
        detail = self.tr("Undone · {0}") if past.undone else self.tr("Answers: {1} · {0}")
        return Lines(title, detail.format(moment(past.time), past.answers))

    def _enable(self) -> None:
        chosen, real = len(self.learners.selected()), not self.tutor.simulated
        self.export.setEnabled(chosen == 1)
        self.rename.setEnabled(chosen == 1 and real)
        self.merge.setEnabled(chosen == 1 and real and len(self._counts) > 1)
        self.delete.setEnabled(chosen > 0 and real)
        self.regrade.setEnabled(bool(self._bank))
        self.undo.setEnabled(any(not past.undone for past in self.regrades.selected()))
        self.set_pin.setText(
            self.tr("Change the PIN…") if self._pin.is_set else self.tr("Set a PIN…")
        )
        self.set_pin.setVisible(real)
        serving = any(tab.server for tab in self.window().findChildren(LiveTab))
        needed = serving or self.tutor.has_classes()
        self.remove_pin.setVisible(self._pin.is_set and not needed)

    def _say(self, words: str) -> None:
        self.classes_changed.emit(0)
        self.done.say(words, "right")

    def _carry_out(self, title: str, work: Callable[[Progress], object], done: str) -> None:
        if run_with_progress(self, title, lambda progress: [work(progress)]):
            self._say(done)

    def _rename(self) -> None:
        if name := ask_new_name(self, self.tutor, *self.learners.selected()):
            self._say(self.tr("Renamed to {0}.").format(name))

    def _merge(self) -> None:
        [name] = self.learners.selected()
        others = sorted(self._counts.keys() - {name}, key=name_order)
        question = self.tr("Who is the same person? That name stays.")
        into, given = QInputDialog.getItem(self, "Tutor", question, others, editable=False)
        heading = self.tr("Merge {0} into {1}?").format(name, into)
        detail = self.tr("Their answers become one record. Only restoring a backup undoes this.")
        if given and confirm(self, heading, detail, self.tr("Merge")):
            done = self.tr("Merged into {0}.").format(into)
            self._carry_out(self.tr("Merging"), lambda _: self._records.merge(name, into), done)

    def _export(self) -> None:
        from tutor_app.gui.teacher.exporting import export_table

        [name] = self.learners.selected()
        title = self.tr("Reading answers")
        if table := run_with_progress(self, title, lambda _: self._records.export(name)):
            export_table(self, table)

    def _delete(self) -> None:
        names = self.learners.selected()
        who = names[0] if len(names) == 1 else self.tr("{0} learners").format(len(names))
        detail = self.tr(
            "Their name and their answers ({0}) go from this file and from all its backups. "
            "Nothing brings them back. Exports, hand-outs and other copies are not reached."
        ).format(sum(self._counts[name] for name in names))
        heading = self.tr("Delete {0} for good?").format(who)
        if confirm(self, heading, detail, self.tr("Delete for good")):
            self._carry_out(
                self.tr("Deleting"),
                lambda progress: self._records.delete(*names, progress=progress),
                self.tr("Deleted for good."),
            )

    def _regrade(self) -> None:
        if offer_regrade(self, self.tutor, self._bank):
            self._say(self.tr("Regraded."))

    def _undo(self) -> None:
        [past] = self.regrades.selected()
        regrading = Regrading(self.tutor, self._bank)
        done = self.tr("Undone: the answers have their earlier marks.")
        self._carry_out(self.tr("Undoing"), lambda _: regrading.undo(past.number), done)
        self.tutor.background.request(self._bank)

    def _set_pin(self) -> None:
        if choose_pin(self, self.tutor):
            self._say(self.tr("The PIN is set."))

    def _remove_pin(self) -> None:
        self.commit(self._pin.clear)
        self._say(self.tr("The PIN is removed."))
