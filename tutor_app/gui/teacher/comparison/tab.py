"""Which learner model explains this class's answers best."""

from collections.abc import Mapping
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QProgressBar, QStackedWidget

from tutor_app.domain.phrases import translated
from tutor_app.domain.progress import Progress, part_of
from tutor_app.domain.table import Table
from tutor_app.estimator.warm import compile_elsewhere
from tutor_app.formats.people.score_table import read_scores
from tutor_app.gui.support.file_dialogs import ask_which
from tutor_app.gui.support.jobs import Job, run_with_progress
from tutor_app.gui.teacher.comparison.results import ComparisonResults
from tutor_app.gui.teacher.tab import Tab
from tutor_app.gui.widgets.basics import button, column, holder, label, row
from tutor_app.gui.widgets.controls import Callout
from tutor_app.gui.widgets.keys import Keys
from tutor_app.gui.widgets.messages import explain
from tutor_app.gui.widgets.notice import Notice
from tutor_app.services.research.compare import compare_in_file, has_dkt
from tutor_app.services.research.comparison_view import Comparison, comparison_table
from tutor_app.services.tutor import Tutor


class ComparisonTab(Tab):
    def __init__(self, tutor: Tutor) -> None:
        super().__init__(tutor)
        self.comparison: Comparison | None = None
        self._about: tuple[int, int | None] = (0, None)  # the bank and the class
        self._scores: Mapping[str, float] | None = None
        self._job: Job | None = None
        self.start = button(self.tr("Compare the models"), self._compare, "primary")
        self.add_scores = button(self.tr("Add a test's scores…"), self._ask_for_scores)
        self.dkt = QCheckBox(self.tr("Include DKT (slow)"))
        self.dkt.setVisible(has_dkt())
        self.size_words, self.failure = label(role="muted"), Callout()
        self._stage, self._bar = label(role="small", wrap=False), QProgressBar()
        self._bar.setAccessibleName(self.tr("Comparing the models"))
        self.stop = button(self.tr("Stop"), self._stop)
        self._working = holder(row(self._bar, self._stage, self.stop))
        self._stage.setFixedWidth(320)
        self.notice, self.results, self._stack = Notice(), ComparisonResults(), QStackedWidget()
        self.notice.say(
            "chart",
            self.tr("Which model explains your class best?"),
            self.tr(
                "Tutor's own model and the classic ones each predict the answers of learners whom "
                "they have not seen. It takes answers from at least five learners, recorded here "
                "or imported from the File menu. Comparing changes nothing in your file."
            ),
        )
        for page in (self.notice, self.results):
            self._stack.addWidget(page)
        titles = column(label(self.tr("Compare models"), "title"), self.size_words, spacing=0)
        heading = row(titles, self.dkt, self.add_scores, self.start)
        heading.setStretch(0, 1)
        layout = column(heading, self._working, self.failure, self._stack, spacing=8)
        layout.setStretch(3, 1)
        self.setLayout(layout)
        self._set_working(False)

    def show_for(self, bank_id: int, class_id: int | None) -> None:
        if (bank_id, class_id) != self._about:
            self._stop()
            self._about, self._scores, self.comparison = (bank_id, class_id), None, None
            self.failure.hide()
            self.size_words.clear()
            self.start.setText(self.tr("Compare the models"))
            self._stack.setCurrentWidget(self.notice)

    def enter(self) -> None:
        (self.stop if self._job else self.results if self.comparison else self.start).setFocus()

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

    def _compare(self, new_scores: Mapping[str, float] | None = None) -> None:
        tutor, (bank, class_id), dkt = self.tutor, self._about, self.dkt.isChecked()
        scores = self._scores if new_scores is None else new_scores

        def work(progress: Progress) -> Comparison:
            compile_elsewhere(part_of(progress, 0.0, 0.1))
            return compare_in_file(tutor, bank, class_id, dkt, scores, part_of(progress, 0.1, 1.0))

        self.failure.hide()
        self._job = Job(self, work)
        self._job.progressed.connect(self._advance)
        self._job.succeeded.connect(lambda comparison: self._show(comparison, scores))
        self._job.failed.connect(lambda error: self.failure.say(explain(error)))
        self._job.finished.connect(self._stop)
        self._advance(0.0, "")
        self._set_working(True)

    def _advance(self, share: float, stage: str) -> None:
        self._bar.setValue(round(100 * share))
        self._stage.setText(translated(stage))

    def _stop(self) -> None:
        if self._job:
            self._job.discard()
            self._job = None
            self._set_working(False)

    def _set_working(self, working: bool) -> None:
        had_focus = any(each.hasFocus() for each in (self.start, self.add_scores, self.stop))
        self._working.setVisible(working)
        for control in (self.start, self.add_scores, self.dkt):
            control.setEnabled(not working)
        if had_focus:
            self.enter()

    def _show(self, comparison: Comparison, scores: Mapping[str, float] | None) -> None:
        self.comparison, self._scores = comparison, scores
        words = self.tr("{0:,} answers of {1:,} learners, in {2} folds by learner")
        self.size_words.setText(
            words.format(comparison.answers, comparison.learners, comparison.folds)
        )
        self.start.setText(self.tr("Compare again"))
        self._stack.setCurrentWidget(self.results)
        self.results.show_comparison(comparison)
        self.keys_changed.emit()
