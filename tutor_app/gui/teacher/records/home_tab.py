"""Study with no network: handing out files, and merging the results that come back."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QFileDialog, QInputDialog, QWidget

from tutor_app.domain.phrases import translated
from tutor_app.gui.access.lock import ready_for_a_class
from tutor_app.gui.support.file_dialogs import ask_for_folder, documents
from tutor_app.gui.support.jobs import run_with_progress
from tutor_app.gui.teacher.records.regrade import offer_regrade
from tutor_app.gui.teacher.tab import Tab
from tutor_app.gui.widgets.basics import STRETCH, button, column, label, panel, row, scrolling
from tutor_app.gui.widgets.controls import Callout
from tutor_app.gui.widgets.preview import PreviewDialog
from tutor_app.services.records.hand_outs import HandOuts
from tutor_app.services.records.results import Found, MergeReport, merge_results
from tutor_app.services.tutor import Tutor


class HomeStudyTab(Tab):
    def __init__(self, tutor: Tutor) -> None:
        super().__init__(tutor)
        self.done = Callout()
        self.personal = button(self.tr("A file for each learner…"), self._personal, "primary")
        self.common = button(self.tr("One file for everyone…"), self._common)
        self.merge = button(self.tr("Merge results…"), self._merge, "primary")
        steps = (
            (
                self.tr("1. Hand out"),
                self.tr(
                    "Each file holds this bank, the work that you have set and what Tutor has "
                    "learned from the class, but nobody else’s answers. A learner’s own file "
                    "also holds their past, so they go on from where they are. With one file "
                    "for everyone, each types their name and starts afresh."
                ),
                (self.personal, self.common),
            ),
            (
                self.tr("2. They study"),
                self.tr(
                    "They open the file in Tutor on any computer. “Hand in my work”, at the top "
                    "of the window, saves a small results file to send or bring to you."
                ),
                (),
            ),
            (
                self.tr("3. Merge what comes back"),
                self.tr(
                    "Choose the results files, or drop them on this window. The order does not "
                    "matter, and a file that is merged twice adds nothing twice."
                ),
                (self.merge,),
            ),
        )
        cards = (
            panel("card", column(label(step, "heading"), label(how, "muted"), row(*acts, STRETCH)))
            for step, how, acts in steps
        )
        self.lay_out(self.tr("Study at home"), self.done, scrolling(column(*cards, STRETCH)))
        self.merge.setEnabled(not tutor.simulated)

    def show_for(self, bank_id: int, class_id: int | None) -> None:
        self._hand_outs = HandOuts(self.tutor, bank_id, class_id)
        self.personal.setEnabled(bool(self._hand_outs.learners()))
        self.done.hide()

    def enter(self) -> None:
        (self.personal if self.personal.isEnabled() else self.common).setFocus()

    def _personal(self) -> None:
        if folder := self._folder():
            write = partial(self._hand_outs.write_personal, folder)
            if paths := run_with_progress(self, self.tr("Writing the files"), write):
                done = self.tr("Files written to {0}: {1}. Give each learner only their own.")
                self.done.say(done.format(folder, len(paths)), "right")

    def _common(self) -> None:
        if folder := self._folder():
            title, hand_outs = self.tr("Writing the file"), self._hand_outs
            path = hand_outs.common_path(folder)
            if run_with_progress(self, title, lambda _: hand_outs.write_common(path)):
                self.done.say(self.tr("Written: {0}").format(path), "right")

    def _folder(self) -> Path | None:
        return ask_for_folder(self, self.tr("The folder to write to"))

    def _merge(self) -> None:
        kinds = self.tr("Results (*.tutorresults *.tutor);;All files (*)")
        names, _ = QFileDialog.getOpenFileNames(self, self.tr("Merge results"), documents(), kinds)
        if names and (report := offer_merge(self, self.tutor, list(map(Path, names)))):
            self.classes_changed.emit(0)
            self.done.say(self.tr("Answers added: {0}.").format(report.added), "right")


def offer_merge(parent: QWidget, tutor: Tutor, paths: Sequence[Path]) -> MergeReport | None:
    title = QCoreApplication.translate("merging", "Merging results")
    preview = run_with_progress(parent, title, partial(merge_results, tutor, paths, True))
    class_name = ""
    if preview and preview.classes and (class_name := _ask_for_class(parent, title, preview)):
        look = partial(merge_results, tutor, paths, True, class_name=class_name)
        preview = run_with_progress(parent, title, look)
    if preview is None or not MergeDialog(parent, preview).ask():
        return None
    if preview.class_id and not ready_for_a_class(parent, tutor):
        return None
    last = tutor.last_answer()
    merge = partial(merge_results, tutor, paths, False, class_name=class_name)
    report = run_with_progress(parent, title, merge)
    for bank in report.banks if report else ():
        # A key may have been fixed since it was handed out.
        offer_regrade(parent, tutor, bank, only_if=lambda plan: plan.reaches_past(last))
        tutor.background.consider(bank)
    return report


def _ask_for_class(parent: QWidget, title: str, preview: MergeReport) -> str:
    question = QCoreApplication.translate(
        "merging", "Learners in different classes share a name. Which class are these results from?"
    )
    classes = ["", *sorted(preview.classes)]
    name, chosen = QInputDialog.getItem(parent, title, question, classes, editable=False)
    return name if chosen else ""


class MergeDialog(PreviewDialog):
    def __init__(self, parent: QWidget, preview: MergeReport) -> None:
        super().__init__(parent)
        columns = {self.tr("File"): 280, self.tr("Learner"): 340}
        columns |= {self.tr("New answers"): 130, self.tr("Already here"): 130}
        of_class, of_results = self.tr("Take in this class?"), self.tr("Merge these results?")
        self.lay_out(of_class if preview.class_id else of_results, columns)
        learners = {
            Found.KNOWN: "{0}",
            Found.BY_NAME: self.tr("{0} (matched by name)"),
            Found.NEW: self.tr("{0} (new, in no class)"),
            Found.WITH_CLASS: self.tr("{0} (new)"),
            Found.DELETED: self.tr("{0} (deleted, so left out)"),
        }
        for each in preview.arrivals:
            learner = learners[each.found].format(each.learner)
            self.add_row([each.file, learner, str(each.added), str(each.already_here)])
        summary = self.tr("New answers: {0}.").format(preview.added)
        if any(each.found is Found.NEW for each in preview.arrivals):
            summary += " " + self.tr("If a new name is a misspelling, merge the two under Pupils.")
        self.summary.setText(" ".join([*map(translated, preview.notes), summary]))
        refusals = (
            self.tr("Left out: {0}").format(translated(cause)) for cause in preview.refused[:5]
        )
        more = self.tr("Files left out in all: {0}").format(len(preview.refused))
        self.note.say("\n".join([*refusals, *[more] * (len(preview.refused) > 5)]), "wrong")
        self.go.setText(self.tr("Merge"))
        self.go.setEnabled(bool(preview.arrivals))
        self.go.setFocus()
