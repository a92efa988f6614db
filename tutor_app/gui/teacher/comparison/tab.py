"""Which learner model explains this class's answers best."""

from collections.abc import Mapping
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QProgressBar

from tutor_app.domain.phrases import translated
from tutor_app.domain.progress import Progress, part_of
from tutor_app.domain.table import Table
from tutor_app.estimator.warm import compile_elsewhere
from tutor_app.formats.people.score_table import read_scores
from tutor_app.gui.support.file_dialogs import ask_which
from tutor_app.gui.support.jobs import Job, run_with_progress
from tutor_app.gui.teacher.comparison.results import ComparisonResults
from tutor_app.gui.teacher.tab import Tab
from tutor_app.gui.widgets.basics import button, holder, label, row
from tutor_app.gui.widgets.controls import Callout
from tutor_app.gui.widgets.keys import Keys
from tutor_app.gui.widgets.messages import explain
from tutor_app.gui.widgets.notice import Notice
from tutor_app.services.research.compare import compare_in_file, has_dkt
from tutor_app.services.research.comparison_view import Comparison, comparison_table
from tutor_app.services.tutor import Tutor

Scores = Mapping[str, float] | None


class ComparisonTab(Tab):
    def __init__(self, tutor: Tutor) -> None:
        super().__init__(tutor)
        self.comparison: Comparison | None = None
        self._about: tuple[int, int | None] = (0, None)  # the bank and the class
        self._scores: Scores = None
        self._job = Job(self, progressed=self._advance, succeeded=self._show, finished=self._stop)
        self.start = button(self.tr("Compare the models"), self._compare, "primary")
        self.add_scores = button(self.tr("Add a test's scores…"), self._ask_for_scores)
        self.dkt = QCheckBox(self.tr("Include DKT (slow)"))
        self.dkt.setVisible(has_dkt())
        self.size_words, self.failure = label(role="muted"), Callout()
        self._job.failed.connect(lambda error: self.failure.say(explain(error)))
        self._stage, self._bar = label(role="small", wrap=False), QProgressBar()
        self._bar.setAccessibleName(self.tr("Comparing the models"))
        self.stop = button(self.tr("Stop"), self._stop)
        self._working = holder(row(self._bar, self._stage, self.stop))
        self._stage.setFixedWidth(320)
        self._invitation, self.results = Notice(), ComparisonResults()
        self._invitation.say(
            "chart",
            self.tr("Which model explains your class best?"),
            self.tr(
                "Tutor's own model and the classic ones each predict the answers of learners whom "
                "they have not seen. It takes answers from at least five learners, recorded here "
                "or imported from the File menu. Comparing changes nothing in your file."
            ),
        )
        parts = (
            self.size_words,
            self._working,
            self.failure,
            (self._invitation, 1),
            (self.results, 1),
        )
        actions = self.dkt, self.add_scores, self.start
        self.lay_out(self.tr("Compare models"), *parts, beside=actions)
        self._set_working(False)

    def show_for(self, bank_id: int, class_id: int | None) -> None:
        if (bank_id, class_id) != self._about:
            self._stop()
            self._about, self._scores, self.comparison = (bank_id, class_id), None, None
            self.failure.hide()
            self.size_words.clear()
            self.start.setText(self.tr("Compare the models"))
            self.results.hide()
            self._invitation.show()

    def enter(self) -> None:
        idle = self.results if self.comparison else self.start
        (self.stop if self._job.running else idle).setFocus()

    def table(self) -> Table | None:
        if self.comparison is None:
            self.failure.say(self.tr("Compare the models first; then there is a table to export."))
            return None
        return comparison_table(self.comparison)

    def keys(self) -> Keys:
        return [("↑ ↓", self.tr("choose a model"))] if self.comparison else []

    def use_scores(self, path: Path) -> None:
        title = self.tr("Reading {0}").format(path.name)
        if (scores := run_with_progress(self, title, lambda _: read_scores(path))) is not None:
            self._compare(scores)

    def _ask_for_scores(self) -> None:
        title = self.tr("A table with the columns learner and score")
        if path := ask_which(self, title):
            self.use_scores(path)

    def _compare(self, new_scores: Scores = None) -> None:
        tutor, (bank, class_id), dkt = self.tutor, self._about, self.dkt.isChecked()
        scores = self._scores if new_scores is None else new_scores

        def work(progress: Progress) -> tuple[Comparison, Scores]:
            compile_elsewhere(part_of(progress, 0.0, 0.1))
            rest = part_of(progress, 0.1, 1.0)
            return compare_in_file(tutor, bank, class_id, dkt, scores, rest), scores

        self.failure.hide()
        self._job.start(work)
        self._advance(0.0, "")
        self._set_working(True)

    def _advance(self, share: float, stage: str) -> None:
        self._bar.setValue(round(100 * share))
        self._stage.setText(translated(stage))

    def _stop(self) -> None:
        self._job.discard()
        self._set_working(False)

    def _set_working(self, working: bool) -> None:
        had_focus = any(each.hasFocus() for each in (self.start, self.add_scores, self.stop))
        self._working.setVisible(working)
        for control in (self.start, self.add_scores, self.dkt):
            control.setEnabled(not working)
        if had_focus:
            self.enter()

    def _show(self, outcome: tuple[Comparison, Scores]) -> None:
        comparison, self._scores = outcome
        self.comparison = comparison
        words = self.tr("{0:,} answers of {1:,} learners, in {2} folds by learner")
        self.size_words.setText(
            words.format(comparison.answers, comparison.learners, comparison.folds)
        )
        self.start.setText(self.tr("Compare again"))
        self._invitation.hide()
        self.results.show()
        self.results.show_comparison(comparison)
        self.keys_changed.emit()
