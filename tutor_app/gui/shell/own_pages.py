"""A learner's own screens, and the ways from one to another."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from tutor_app.gui.home.mistakes import MistakesPage
from tutor_app.gui.home.page import HomePage
from tutor_app.gui.home.placed import PlacedPage
from tutor_app.gui.home.summary import SummaryPage
from tutor_app.gui.progress.page import ProgressPage
from tutor_app.gui.shell.page import Page
from tutor_app.gui.study.page import StudyPage
from tutor_app.services.session import Session
from tutor_app.services.tutor import Tutor

LEARNERS_OWN = ("home", "study", "progress", "mistakes", "summary", "placement")


class OwnPages(QObject):
    """The others lead to "study" and "progress", so those two are built first."""

    screen_wanted = Signal(str)
    bank_wanted = Signal(int, str)  # at this screen
    editor_wanted = Signal()

    _study: StudyPage
    _progress: ProgressPage

    def __init__(self, parent: QObject, tutor: Tutor) -> None:
        super().__init__(parent)
        self._tutor = tutor

    def build(self, screen: str, session: Session) -> Page:
        page: HomePage | StudyPage | MistakesPage | SummaryPage | PlacedPage
        if screen == "progress":
            self._progress = progress = ProgressPage(session)
            progress.study_wanted.connect(partial(self.screen_wanted.emit, "study"))
            progress.banks_wanted.connect(partial(self.screen_wanted.emit, "banks"))
            progress.practice_wanted.connect(self._practise)
            return progress
        if screen == "study":
            self._study = page = StudyPage(self._tutor, session)
            page.progress_wanted.connect(self._show_progress)
            page.editor_wanted.connect(self.editor_wanted)
        elif screen == "home":
            page = HomePage(self._tutor, session)
            page.practice_wanted.connect(self._practise)
            page.placement_wanted.connect(self._take_placement)
            page.bank_wanted.connect(self._show_home_of)
        elif screen == "mistakes":
            page = MistakesPage(self._tutor, session)
            page.retry_wanted.connect(self._retry)
        else:
            page = SummaryPage(session) if screen == "summary" else PlacedPage(session)
        page.screen_wanted.connect(self.screen_wanted)
        return page

    def way_in(self, session: Session) -> str:
        """A new day starts at home. Within a day, study goes on where it stopped."""
        if self._tutor.simulated:
            return "progress"
        today = session.today()
        begun = today.tasks or any(status.answers for status in session.skills())
        return "home" if begun and not today.tally.answers else "study"

    def _show_progress(self, skill: str) -> None:
        self.screen_wanted.emit("progress")
        self._progress.choose(skill)

    def _practise(self, skill: str) -> None:
        self._study.practise(skill)
        self.screen_wanted.emit("study")

    def _retry(self, mistake: int) -> None:
        self._study.retry(mistake)
        self.screen_wanted.emit("study")

    def _take_placement(self) -> None:
        self._study.take_placement()
        self.screen_wanted.emit("study")

    def _show_home_of(self, bank: int) -> None:
        self.bank_wanted.emit(bank, "home")
