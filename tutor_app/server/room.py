"""One class: its admission, and a seat for each learner who has come in."""

import threading
import time

from tutor_app.server.seat import Seat
from tutor_app.services.joining.admission import Admission
from tutor_app.services.session import StudySettings
from tutor_app.services.tutor import Tutor

PRESENT_SECONDS = 300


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
        since = time.time() - PRESENT_SECONDS
        return sum(seat.last_seen > since for seat in list(self.seats.values()))
