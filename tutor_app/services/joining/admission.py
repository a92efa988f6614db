"""Lets learners into one class."""

import hashlib
import math
import re
import secrets
import threading
import time
from typing import NamedTuple

from tutor_app.domain.errors import TutorError
from tutor_app.domain.names import checked_name
from tutor_app.domain.people import joining_key
from tutor_app.domain.phrases import Phrase
from tutor_app.services.classroom.rosters import Rosters
from tutor_app.services.joining.allowance import Allowance
from tutor_app.services.joining.codes import PersonalCodes, class_code, is_code
from tutor_app.services.joining.passes import Pass, Passes, SignedOut
from tutor_app.services.tutor import Tutor
from tutor_app.store.classes import Classes

SHORTEST_TICKET = 32
MOST_NEWCOMERS = 1000  # between starting a class and stopping it
TRIES_AT_A_NAME, SECONDS_A_NAME_TRY = 5, 15
TRIES_AT_THE_CLASS, SECONDS_A_CLASS_TRY = 60, 1
_NAMESAKES_NUMBER = re.compile(r"\(\d+\)$")  # with it or without, a try is at the same learner


class Refused(TutorError):
    pass


class TooManyTries(Refused):
    def __init__(self, seconds: float) -> None:
        super().__init__(
            Phrase("Too many wrong tries. Wait {0} s, then try again.", math.ceil(seconds))
        )


class Admitted(NamedTuple):
    given: Pass  # for the browser to keep
    new_code: str  # a newcomer's personal code


class Admission:
    """A whole class may share one address, so no count of wrong tries bars a learner who has both
    codes right, except the count at their own name from their own address."""

    def __init__(self, tutor: Tutor, class_id: int | None, takes_newcomers: bool) -> None:
        if tutor.simulated:
            raise TutorError(Phrase("The demonstration class is simulated, so nobody can join it."))
        Rosters(tutor).require_in_use(class_id)
        self._tutor, self.class_id, self.takes_newcomers = tutor, class_id, takes_newcomers
        self.code = class_code(tutor, class_id)
        self.passes = Passes(tutor, class_id, lambda: self.code)
        self._codes, self._classes = PersonalCodes(tutor), Classes(tutor.store)
        self._name_tries = Allowance(TRIES_AT_A_NAME, SECONDS_A_NAME_TRY)
        self._class_tries = Allowance(TRIES_AT_THE_CLASS, SECONDS_A_CLASS_TRY)
        self._newcomers = 0
        self._lock = threading.Lock()

    def renew_code(self) -> None:
        """It signs everyone out."""
        self.code = class_code(self._tutor, self.class_id, renew=True)

    def join(
        self, address: str, code: str, name: str, personal_code: str, ticket: str = ""
    ) -> Admitted:
        """A newcomer who repeats their `ticket`, a random text, is given the same reply again."""
        name, in_the_room = checked_name(name, "learner"), is_code(code, self.code)
        if self.class_id in self._classes.former_names():
            raise Refused(Phrase("This class has ended."))
        with self._lock:
            if in_the_room and (again := self.enrolled_with(ticket, name)):
                return again
            now, namesakes = time.monotonic(), self._tutor.store.learners.answering_to(name)
            # Unknown names are counted alike, so that the limit does not say who exists.
            at_name = address, _NAMESAKES_NUMBER.sub("", joining_key(name))
            if wait := self._name_tries.wait(at_name, now):
                raise TooManyTries(wait)
            for learner in namesakes:
                if in_the_room and self._knows(learner, personal_code):
                    return Admitted(self._admit(learner, secrets.token_hex()), "")
            wait = self._class_tries.wait(address, now)
            if namesakes or not wait:
                self._name_tries.spend(at_name, now)
            if wait:
                raise TooManyTries(wait)
            if in_the_room and self.takes_newcomers and not (namesakes or personal_code.strip()):
                return self._enrol(name, ticket)
            self._class_tries.spend(address, now)
            raise Refused(self._why_not(in_the_room, personal_code))

    def enrolled_with(self, ticket: str, name: str) -> Admitted | None:
        """What that newcomer was given, for as long as the pass lasts."""
        given = self.passes.with_secret(_newcomers_secret(ticket, name))
        try:
            return Admitted(given, self._codes.of(self.passes.holder(given).learner))
        except SignedOut:
            return None

    def _knows(self, learner: int, personal_code: str) -> bool:
        if learner in self._classes.archived_learners():
            return False
        listed = self.class_id is None or self.class_id in self._classes.of_learner(learner)
        return (listed or self.takes_newcomers) and self._codes.verify(learner, personal_code)

    def _why_not(self, in_the_room: bool, personal_code: str) -> str:
        if not in_the_room:
            return Phrase("That is not the class code. Look at your teacher’s screen.")
        if personal_code.strip():
            return Phrase(
                "That name and personal code do not belong to anyone in this class. "
                "Check both, or ask your teacher."
            )
        if self.takes_newcomers:
            return Phrase(
                "That name is taken. If it is yours, type your personal code; your teacher can "
                "look it up. If not, add an initial to your name."
            )
        return Phrase("Type your personal code too. Your teacher has it.")

    def _enrol(self, name: str, ticket: str) -> Admitted:
        if self._newcomers >= MOST_NEWCOMERS:
            raise Refused(Phrase("This class takes no more new learners."))
        with self._tutor.store.writing():
            learner = self._tutor.store.learners.add(name)
            new_code = self._codes.of(learner)
            self._newcomers += 1
            return Admitted(self._admit(learner, _newcomers_secret(ticket, name)), new_code)

    def _admit(self, learner: int, secret: str) -> Pass:
        with self._tutor.store.writing():
            if self.class_id is not None:
                self._classes.enrol(self.class_id, [learner])
            return self.passes.issue(learner, secret)


def _newcomers_secret(ticket: str, name: str) -> str:
    """The ticket cannot be worked out from it, so a pass alone never brings the personal code."""
    if len(ticket) < SHORTEST_TICKET:
        return secrets.token_hex()
    return hashlib.sha256(f"{ticket} {joining_key(name)}".encode()).hexdigest()
