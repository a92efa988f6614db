"""A learner's own screens, and the ways from one to another."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from tutor_app.gui.home.marked import MarkedPage
from tutor_app.gui.home.mistakes import MistakesPage
from tutor_app.gui.home.page import HomePage
from tutor_app.gui.home.placed import PlacedPage
from tutor_app.gui.home.summary import SummaryPage
from tutor_app.gui.home.suspended import SuspendedPage
from tutor_app.gui.progress.page import ProgressPage
from tutor_app.gui.shell.page import LearnersOwnPage, Page
from tutor_app.gui.study.page import StudyPage
from tutor_app.gui.support.jobs import outcome_of
from tutor_app.services.session import StudySession
from tutor_app.services.study.view import StudyView
from tutor_app.services.tutor import Tutor

LEARNERS_OWN: dict[str, type[LearnersOwnPage]] = {
    "home": HomePage,
    "study": StudyPage,
    "progress": ProgressPage,
    "mistakes": MistakesPage,
    "suspended": SuspendedPage,
    "summary": SummaryPage,
    "placement": PlacedPage,
    "result": MarkedPage,
}


class OwnPages(QObject):
    """The others lead to "study" and "progress", so those two are built first."""

    screen_wanted = Signal(str)
    editor_wanted = Signal()
    bank_changed = Signal()

    _study: StudyPage
    _progress: ProgressPage
    _marked: MarkedPage

    def __init__(self, parent: QObject, tutor: Tutor) -> None:
        super().__init__(parent)
        self._tutor = tutor

    def build(self, screen: str, session: StudySession) -> Page:
        page = LEARNERS_OWN[screen](self._tutor, session)
        page.screen_wanted.connect(self.screen_wanted)
        if isinstance(page, HomePage | ProgressPage):
            page.practice_wanted.connect(partial(self._follow, session.practise))
        if isinstance(page, HomePage | PlacedPage):
            page.placement_wanted.connect(partial(self._follow, session.take_placement))
        if isinstance(page, ProgressPage):
            self._progress = page
            page.unit_test_wanted.connect(partial(self._follow, session.take_unit_test))
        elif isinstance(page, StudyPage):
            self._study = page
            page.progress_wanted.connect(self._show_progress)
            page.editor_wanted.connect(self.editor_wanted)
            page.bank_changed.connect(self.bank_changed)
        elif isinstance(page, HomePage):
            page.start_wanted.connect(partial(self._follow, session.start))
            page.result_wanted.connect(self._show_result)
        elif isinstance(page, MarkedPage):
            self._marked = page
        elif isinstance(page, MistakesPage):
            page.retry_wanted.connect(partial(self._follow, session.retry))
        return page

    def way_in(self, session: StudySession) -> str:
        """A new day starts at home. Within a day, study goes on where it stopped."""
        if self._tutor.simulated:
            return "progress"
        today = outcome_of(self._study, self._tutor.writer.study(session.today))
        begun = today.due or any(status.answers for status in session.skills())
        return "home" if begun and not today.tally.answers else "study"

    def _show_progress(self, skill: str) -> None:
        self.screen_wanted.emit("progress")
        self._progress.choose(skill)

    def _show_result(self, test: int) -> None:
        self.screen_wanted.emit("result")
        self._marked.show_test(test)

    def _follow(self, command: Callable[..., StudyView], *values: object) -> None:
        self._study.follow(command, *values)
        self.screen_wanted.emit("study")
