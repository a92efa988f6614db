"""Renaming, merging, exporting and deleting the learners who are chosen in the roster."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QInputDialog, QMenu, QWidget

from tutor_app.domain.names import name_order
from tutor_app.domain.progress import Progress
from tutor_app.gui.access.learners import ask_new_name
from tutor_app.gui.support.jobs import run_with_progress
from tutor_app.gui.widgets.messages import confirm
from tutor_app.services.records.learners import LearnerRecords
from tutor_app.services.tutor import Tutor


class LearnerMenu(QMenu):
    changed = Signal(str)  # what was done

    def __init__(self, owner: QWidget, tutor: Tutor) -> None:
        super().__init__(owner)
        self._owner, self._tutor, self._records = owner, tutor, LearnerRecords(tutor)
        self.rename = self.addAction(self.tr("Rename…"), self._rename)
        self.merge = self.addAction(self.tr("Merge…"), self._merge)
        self.export = self.addAction(self.tr("Export…"), self._export)
        self.delete = self.addAction(self.tr("Delete for good…"), self._delete)

    def offer_for(self, names: Sequence[str], counts: Mapping[str, int]) -> None:
        """`counts` has the number of answers of everyone in the file."""
        self._names, self._counts, real = names, counts, not self._tutor.simulated
        self.export.setEnabled(len(names) == 1)
        self.rename.setEnabled(len(names) == 1 and real)
        self.merge.setEnabled(len(names) == 1 and real and len(counts) > 1)
        self.delete.setEnabled(bool(names) and real)

    def _carry_out(self, title: str, work: Callable[[Progress], object], done: str) -> None:
        if run_with_progress(self._owner, title, lambda progress: [work(progress)]):
            self.changed.emit(done)

    def _rename(self) -> None:
        if name := ask_new_name(self._owner, self._tutor, *self._names):
            self.changed.emit(self.tr("Renamed to {0}.").format(name))

    def _merge(self) -> None:
        [name] = self._names
        others = sorted(self._counts.keys() - {name}, key=name_order)
        question = self.tr("Who is the same person? That name stays.")
        into, given = QInputDialog.getItem(self._owner, "Tutor", question, others, editable=False)
        heading = self.tr("Merge {0} into {1}?").format(name, into)
        detail = self.tr("Their answers become one record. Only restoring a backup undoes this.")
        if given and confirm(self._owner, heading, detail, self.tr("Merge")):
            done = self.tr("Merged into {0}.").format(into)
            self._carry_out(self.tr("Merging"), lambda _: self._records.merge(name, into), done)

    def _export(self) -> None:
        from tutor_app.gui.teacher.exporting import export_table

        [name] = self._names
        title = self.tr("Reading answers")
        if table := run_with_progress(self._owner, title, lambda _: self._records.export(name)):
            export_table(self._owner, table)

    def _delete(self) -> None:
        names = self._names
        who = names[0] if len(names) == 1 else self.tr("{0} learners").format(len(names))
        detail = self.tr(
            "Their name and their answers ({0}) go from this file and from all its backups. "
            "Nothing brings them back. Exports, hand-outs and other copies are not reached."
        ).format(sum(self._counts[name] for name in names))
        heading = self.tr("Delete {0} for good?").format(who)
        if confirm(self._owner, heading, detail, self.tr("Delete for good")):
            self._carry_out(
                self.tr("Deleting"),
                lambda progress: self._records.delete(*names, progress=progress),
                self.tr("Deleted for good."),
            )
