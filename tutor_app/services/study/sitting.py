"""An answer's way: ask, mark, record, trace, choose."""

import random
import threading
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import wraps
from typing import Any, TypeVar, cast

from tutor_app.domain.errors import TutorError
from tutor_app.domain.marking import mark_response
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.problem import Kind
from tutor_app.domain.showing import Showing, show
from tutor_app.domain.verdict import Marked, Response, Verdict
from tutor_app.services.mastery.bank_model import BankModels
from tutor_app.services.mastery.learner_state import LearnerState, Next
from tutor_app.services.mastery.replay import Follower
from tutor_app.services.mastery.tasks import tasks_of
from tutor_app.services.mastery.withdrawn import announce, lasting, praised_for
from tutor_app.services.study.agenda import Agenda
from tutor_app.services.study.feedback import feedback_on
from tutor_app.services.study.opening import Opened, Opening
from tutor_app.services.study.view import Asked, Feedback
from tutor_app.store.answers.hand_outs import FROM_A_CLASS
from tutor_app.store.answers.log import NewAnswer
from tutor_app.store.classes import Classes
from tutor_app.store.store import Store
from tutor_app.store.study.announcements import Announcement

_Method = TypeVar("_Method", bound=Callable[..., Any])


@dataclass(frozen=True)
class StudySettings:
    language: str = "en"  # decides the decimal mark where it is ambiguous
    seed: int | None = None
    clock: Callable[[], float] | None = None  # a simulated learner's own


@dataclass(frozen=True)
class _Overrulable:
    answer: int
    showing: Showing


def in_turn(method: _Method) -> _Method:
    @wraps(method)
    def locked(sitting: "Sitting", *arguments: Any, **keywords: Any) -> Any:
        with sitting.lock:
            return method(sitting, *arguments, **keywords)

    return cast(_Method, locked)


class Sitting:
    """Holds nothing that the file cannot rebuild. Calls from several threads take turns."""

    def __init__(
        self,
        store: Store,
        bank_models: BankModels,
        learner: tuple[int, str],
        bank: int,
        settings: StudySettings,
        on_answer: Callable[[int], None],
    ) -> None:
        self._store, self._on_answer = store, on_answer
        self.learner_id, self.learner = learner
        self.bank_id = bank
        self.language = settings.language
        self.lock = threading.RLock()
        self.clock = settings.clock or store.clock
        self._rng = random.Random(settings.seed)
        self.follower = Follower(store, bank_models, self.learner_id, bank)
        self._agenda = Agenda(store, self.learner_id, bank)
        self._opening = Opening(store, self.learner_id, bank, self._rng)
        self._overrulable: _Overrulable | None = None
        self.follower.current()

    @in_turn
    def next_problem(self) -> Asked | None:
        """The open problem, else a new one; None when all in scope is mastered and none is due."""
        opened = self._opened()
        if opened is None:
            return None
        if opened.since is None:
            opened.since = self.clock()
        bank_model, record = self.follower.current().bank_model, opened.record
        skills = bank_model.skills_of[bank_model.index[record.problem]]
        return Asked(
            opened.id,
            skills,
            record.reason,
            record.hints,
            opened.showing,
            record.uuid.hex(),
            self._agenda.placement.running,
        )

    @in_turn
    def next_reason(self) -> str | None:
        """Why the next problem was chosen, without starting its clock."""
        opened = self._opened()
        return opened.record.reason if opened else None

    @in_turn
    def next_showing(self) -> Showing | None:
        """After `next_reason`, for a face to prepare. It holds the key."""
        return self._opening.last.showing if self._opening.last else None

    @in_turn
    def showing_named(self, token: str) -> Showing:
        """Open or answered. It holds the key."""
        if (given := self._opening.answer_to(token)) and not given.skipped:
            return show(given.problem, given.seed, given.card)
        return self._opening.required(token).showing

    @in_turn
    def hint(self, token: str | None = None, taken: int | None = None) -> str | None:
        """The next hint, or None when there are no more. With `taken`, a retry takes no other."""
        return None if self._agenda.placement.running else self._opening.take_hint(token, taken)

    @in_turn
    def skip(self, token: str | None = None) -> None:
        if self._opening.answer_to(token) is None:
            self._record(self._opening.required(token), "", None)

    @in_turn
    def submit(self, response: Response, token: str | None = None) -> Feedback:
        """Mark the answer and put it on disk. An unreadable one leaves the problem open.

        With the showing's token, a second call records nothing and repeats the first's feedback.
        """
        if (given := self._opening.answer_to(token)) and not given.skipped:
            showing = show(given.problem, given.seed, given.card)
            marked = mark_response(showing, given.response, given.language)
            counted = None if given.response == response else given.response
            return replace(self._feedback(showing, marked, given.number), counted=counted)
        opened = self._opening.required(token)
        showing = opened.showing
        marked = mark_response(showing, response, self.language)
        if marked.verdict == Verdict.UNREADABLE:
            return feedback_on(showing, marked, self.language)
        disputable = marked.verdict == Verdict.WRONG and showing.problem.kind != Kind.SELF_GRADED
        number = self._record(opened, response, marked)
        if disputable and self._alone():
            self._overrulable = _Overrulable(number, showing)
        return self._feedback(showing, marked, number)

    @in_turn
    def overrule(self) -> Feedback:
        """ "I was right": count the last answer as right. The log keeps both marks."""
        if not self._alone():
            raise TutorError(
                Phrase("In a class, only the teacher can accept an answer. Flag the problem.")
            )
        if (last := self._overrulable) is None:
            raise TutorError(Phrase("Only an answer that was just marked wrong can be overruled."))
        state = self.follower.current()
        with self.follower.writing():
            told = lasting(self._store, state, self.learner_id)
            self._store.log.correct(last.answer, True, "learner", self.clock())
            # The next problem was chosen for a wrong answer; choose again unless it has been shown.
            if (following := self._opening.resumed()) and following.since is None:
                self._opening.close()
            self._note_results(self.follower.current(), told)
        self._overrulable = None
        return self._feedback(last.showing, Marked(Verdict.RIGHT), last.answer)

    def misconceptions(self) -> dict[str, int]:
        return self._store.log.misconceptions(self.learner_id, self.bank_id)

    def _alone(self) -> bool:
        return not (Classes(self._store).exist() or self._store.setting(FROM_A_CLASS))

    def _opened(self) -> Opened | None:
        opened, stamp = self._opening.resumed(), self._agenda.stamp()
        if opened and opened.record.agenda == stamp:
            return opened
        state = self.follower.current()
        if opened:
            bank_model = state.bank_model
            goals = self._agenda.goals(bank_model, self.clock())
            if goals and goals[0].problems[bank_model.index[opened.record.problem]]:
                return opened
            self._opening.close()
            self._opening.last = None
        chosen = self._agenda.next(state, self._rng, self.clock())
        return self._open(chosen) if chosen else None

    def _open(self, chosen: Next) -> Opened:
        state = self.follower.current()
        return self._opening.open(state, chosen, self.clock(), self._agenda.stamp())

    def _put_aside(self) -> None:
        """Leave the open problem for another. Hints that were read must go on record."""
        opened = self._opening.resumed()
        if opened and opened.record.hints:
            self._record(opened, "", None)
        elif opened:
            self._opening.close()

    def _record(self, opened: Opened, response: Response, marked: Marked | None) -> int:
        """Without a mark, it is a skip."""
        now, state = self.clock(), self.follower.current()
        answer = NewAnswer(
            self.learner_id,
            self.bank_id,
            opened.record,
            opened.showing.variant,
            opened.showing.values,
            time=now,
            after=max([state.last_place, *(each.place for each in self._agenda.assignments())]),
            seconds=max(0.0, now - (opened.since or opened.record.chosen_at)),
            language=self.language,
            response=response,
            correct=marked.verdict == Verdict.RIGHT if marked else None,
            misconception=marked.misconception if marked else "",
        )
        with self.follower.writing():
            self._opening.required(opened.record.uuid.hex())  # another window may have been first
            told = lasting(self._store, state, self.learner_id)
            number = self._store.log.append(answer)
            self._opening.close()
            state = self.follower.advanced(state)
            self._note_results(state, told)
        self._opening.last = self._overrulable = None
        self._on_answer(self.bank_id)
        return number

    def _note_results(self, state: LearnerState, told: Announcement) -> None:
        announce(self._store, state, self.learner_id, told)
        attained, now = state.attainment(), self.clock()
        tasks_of(self._store, state.bank_model, attained, self.learner_id, now, just_answered=True)

    def _feedback(self, showing: Showing, marked: Marked, number: int) -> Feedback:
        rule, change = marked.misconception, self.follower.current().change_by(number)
        return replace(
            feedback_on(showing, marked, self.language),
            misconception_count=self.misconceptions().get(rule, 0) if rule else 0,
            newly_mastered=praised_for(self._store, self.learner_id, self.bank_id, number),
            reopened=change.reopened,
            checked=change.checked,
            can_overrule=self._overrulable is not None and self._overrulable.answer == number,
        )
