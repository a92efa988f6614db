"""The problem that a learner has open. It is kept on disk, so it outlasts a restart."""

import random
from dataclasses import dataclass
from uuid import uuid4

from tutor_app.domain.phrases import Phrase
from tutor_app.domain.showing import Showing, show
from tutor_app.services.mastery.learner_state import LearnerState, Next
from tutor_app.services.study.view import NotOpen
from tutor_app.store.answers.given import Given
from tutor_app.store.problems import StoredProblem
from tutor_app.store.store import Store
from tutor_app.store.study.open_problems import OpenProblem

DRAWS_FOR_A_NEW_VARIANT = 8


@dataclass
class Opened:
    record: OpenProblem
    id: str
    showing: Showing
    since: float | None = None  # when this session first showed it


class Opening:
    def __init__(self, store: Store, learner: int, bank: int, rng: random.Random) -> None:
        self._store, self._whose, self._rng = store, (learner, bank), rng
        self.last: Opened | None = None  # as this session last saw it

    def resumed(self) -> Opened | None:
        """None if no problem is open, or if it has been changed or retired since."""
        record = self._store.open_problems.get(*self._whose)
        stored = self._store.problems.get(record.problem) if record else None
        if not record or not stored or stored.retired or stored.version != record.version:
            self.last = None
        elif self.last and self.last.record.uuid == record.uuid:
            self.last.record = record
        else:
            self.last = _opened(record, stored, show(stored.problem, record.seed, record.card))
        return self.last

    def open(self, state: LearnerState, chosen: Next, now: float, agenda: str) -> Opened:
        stored = self._store.problems.get(state.bank_model.outlines[chosen.problem].number)
        problem = stored.problem
        for _ in range(DRAWS_FOR_A_NEW_VARIANT if problem.variables or problem.cards else 1):
            card = chosen.card
            if card is None:
                card = self._rng.randrange(1 + len(problem.cards))
            showing = show(problem, self._rng.getrandbits(47), card)
            if (chosen.problem, showing.variant) not in state.met:
                break
        shown = stored.number, stored.version, showing.card, showing.seed
        record = OpenProblem(*shown, chosen.reason, 0, uuid4().bytes, now, agenda)
        self._store.open_problems.keep(*self._whose, record)
        self.last = _opened(record, stored, showing)
        return self.last

    def close(self) -> None:
        self._store.open_problems.close(*self._whose)

    def required(self, token: str | None) -> Opened:
        """The showing that the token names; without one, the last that this session gave."""
        if token is None and self.last is None:
            raise NotOpen(Phrase("No problem is open: ask for the next problem first."))
        opened = self.last if token is None or self._names_last(token) else self.resumed()
        record = self._store.open_problems.get(*self._whose)
        wrong_token = token is not None and not self._names_last(token)
        if not opened or not record or record.uuid != opened.record.uuid or wrong_token:
            raise NotOpen(Phrase("That problem is no longer open."))
        opened.record = record
        return opened

    def answer_to(self, token: str | None) -> Given | None:
        try:
            return self._store.given.named(bytes.fromhex(token), *self._whose) if token else None
        except ValueError:
            return None

    def take_hint(self, token: str | None, taken: int | None) -> str | None:
        with self._store.writing():
            opened = self.required(token)
            hints, used = opened.showing.problem.hints, opened.record.hints
            place = used if taken is None else min(max(taken, 0), used)
            if place >= len(hints):
                return None
            record = opened.record._replace(hints=max(used, place + 1))
            self._store.open_problems.keep(*self._whose, record)
        return hints[place]

    def _names_last(self, token: str) -> bool:
        return self.last is not None and self.last.record.uuid.hex() == token


def _opened(record: OpenProblem, stored: StoredProblem, showing: Showing) -> Opened:
    return Opened(record, stored.problem.id or stored.uuid, showing)
