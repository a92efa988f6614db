"""One class: its admission, and a seat for each learner who has come in."""

import threading
from typing import NamedTuple

from tutor_app.domain.names import name_order
from tutor_app.domain.phrases import Phrase
from tutor_app.server.seat import Seat
from tutor_app.services.classroom.rosters import Rosters
from tutor_app.services.joining.admission import Admission
from tutor_app.services.session import StudySettings
from tutor_app.services.study.view import StudyView
from tutor_app.services.tutor import Tutor

IDLE_SECONDS, PRESENT_SECONDS = 180, 300


class Attendance(NamedTuple):
    learner: int
    name: str
    quiet: float | None  # seconds since they did anything; None if they have not joined
    doing: str
    at_work: bool = False  # on a problem

    @property
    def idle(self) -> bool:
        return self.quiet is not None and self.quiet >= IDLE_SECONDS


class Room:
    """`bank_id` is open as a whole. In other banks, learners get what is set or due."""

    def __init__(
        self, tutor: Tutor, bank_id: int, admission: Admission, language: str = "en"
    ) -> None:
        self.tutor, self.bank_id, self.admission = tutor, bank_id, admission
        self._settings = StudySettings(language, all_banks=True)
        self.seats: dict[int, Seat] = {}
        # Replays in several threads at once take twice as long, fighting over Python's lock.
        self._seating = threading.Lock()
        self.trouble = ""  # for the teacher, such as a full disk; until an answer is saved

    def seat_for(self, learner: int, name: str) -> Seat:
        """Slow the first time, as it replays the learner's answers."""
        with self._seating:
            if (seat := self.seats.get(learner)) is None:
                session = self.tutor.join(name, self.bank_id, self._settings)
                seat = self.seats[learner] = Seat(session)
        return seat

    def present(self) -> int:
        """How many learners have done something lately."""
        since = self.tutor.clock() - PRESENT_SECONDS
        return sum(seat.last_seen > since for seat in list(self.seats.values()))

    def roll(self) -> list[Attendance]:
        """The idle first, then those who have not joined, then those at work."""
        now, seats, roll = self.tutor.clock(), dict(self.seats), []
        for learner, name in Rosters(self.tutor).members(self.admission.class_id).items():
            if (seat := seats.get(learner)) and seat.last_seen:
                view, quiet = seat.views.latest, now - seat.last_seen
                at_work = view is not None and view.problem is not None
                roll.append(Attendance(learner, name, quiet, _doing(view), at_work))
            else:
                roll.append(Attendance(learner, name, None, ""))
        return sorted(roll, key=lambda a: (not a.idle, a.quiet is not None, name_order(a.name)))


def _doing(view: StudyView | None) -> str:
    if view is None:
        return Phrase("Has not opened a problem yet")
    if view.problem is None:
        return Phrase("Has finished for now")
    if view.paper:
        return Phrase("Sitting a test")
    if view.problem.in_unit_test:
        return Phrase("Taking a unit test")
    if view.problem.placing:
        return Phrase("Taking the placement test")
    return f"{', '.join(view.problem.skills)}  ·  {view.bank.name}"
