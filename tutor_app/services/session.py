"""A learner at work. Each command reads the file once, writes once, and returns one view."""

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
from tutor_app.domain.study.reasons import Reason
from tutor_app.domain.verdict import Marked, Response, Verdict
from tutor_app.services.mastery.bank_model import BankModels
from tutor_app.services.mastery.learner_state import LearnerState, Next
from tutor_app.services.mastery.replay import state_of
from tutor_app.services.mastery.view import SkillChart, SkillStatus
from tutor_app.services.mastery.withdrawn import lasting, praised_for
from tutor_app.services.mastery.words import Wording
from tutor_app.services.study import remarks
from tutor_app.services.study.agenda import Agenda
from tutor_app.services.study.choosing import (
    ChosenSkill,
    Route,
)
from tutor_app.services.study.feedback import feedback_on
from tutor_app.services.study.mistakes import Mistake, mistake_of, uncorrected
from tutor_app.services.study.placement import Placed
from tutor_app.services.study.progress import progress_of
from tutor_app.services.study.reading import Agendas
from tutor_app.services.study.today import Tally, Today, tally_of, today_of
from tutor_app.services.study.view import (
    Asked,
    Feedback,
    Gauge,
    NotOpen,
    ProgressView,
    StudyView,
)
from tutor_app.services.writer import give_way
from tutor_app.store.answers.given import Given
from tutor_app.store.file.connection import WouldWrite, only_reading
from tutor_app.store.store import Store
from tutor_app.store.study.open_problems import OpenProblem

MOST_NOTE_LENGTH = 500
CHOICE_STANDS_SECONDS = 60  # after that, something else may have come due

Method = TypeVar("Method", bound=Callable[..., Any])


@dataclass(frozen=True)
class StudySettings:
    language: str = "en"  # decides the decimal mark where it is ambiguous
    seed: int | None = None
    clock: Callable[[], float] | None = None  # a simulated learner's own
    all_banks: bool = False  # work through what is due in every bank, as after `start`


def writes(method: Method) -> Method:
    """The turn to write is taken before the session's own, so nothing that reads waits for it."""

    @wraps(method)
    def run(session: "StudySession", *values: Any, **named: Any) -> Any:
        with session._store.writing(), session._lock:
            return method(session, *values, **named)

    return cast(Method, run)


def reads(method: Method) -> Method:
    """If it turns out to write, as when no problem is open yet, it is begun again."""

    @wraps(method)
    def run(session: "StudySession", *values: Any, **named: Any) -> Any:
        try:
            with only_reading(), session._lock:
                return method(session, *values, **named)
        except WouldWrite:
            return writes(method)(session, *values, **named)

    return cast(Method, run)


class StudySession:
    """It holds nothing of the learner's record that the file cannot rebuild. Any thread may use it.

    A `token` names one showing of a problem, which makes a command safe to repeat. Without one,
    a command is about the last problem that this session gave.
    """

    def __init__(
        self,
        store: Store,
        bank_models: BankModels,
        learner: tuple[int, str],
        bank: int,
        settings: StudySettings,
        on_answer: Callable[[int], None],
    ) -> None:
        self._store, self._bank_models, self._on_answer = store, bank_models, on_answer
        self.learner_id, self.learner = learner
        self.language, self.clock = settings.language, settings.clock or store.clock
        self._lock, self._rng = threading.RLock(), random.Random(settings.seed)
        self._states: dict[int, LearnerState] = {}
        self._narrator = remarks.Narrator()
        self._chosen = bank
        self._route = Route(bank, bank, settings.all_banks, settled=not settings.all_banks)
        self._drawn: Asked | None = None  # the last that was open, to spare drawing it again
        self._shown = b"", 0.0  # the last showing given, and when
        self._disputed: tuple[Asked, int] | None = None  # an answer that can be overruled
        agendas = self._read()
        for each in agendas.bookmarks if settings.all_banks else [bank]:
            agendas[each]  # replayed now, so that no command waits for it

    @property
    def bank_id(self) -> int:
        return self._route.bank

    @property
    def home(self) -> int:
        return self._route.home

    @reads
    def view(self) -> StudyView:
        """The open problem, else a new one, else why there is none."""
        return self._asking(self._read())

    @writes
    def answer(self, response: Response, token: str | None = None) -> StudyView:
        """Mark the answer and put it on disk. An unreadable one leaves the problem open.

        A second answer to one showing records nothing, and gets the first one's feedback.
        """
        agendas = self._read()
        if (agenda := self._holding(agendas, token)) is None:
            given = self._given(token)
            asked = agendas.as_asked(given)
            marked = mark_response(asked.showing, given.response, given.language)
            counted = None if response == given.response else given.response
            return self._answered(agendas, asked, marked, given.number, counted)
        asked = self._asked(agenda)
        marked = mark_response(asked.showing, response, self.language)
        if marked.verdict == Verdict.UNREADABLE:
            feedback = feedback_on(asked.showing, marked, self.language)
            return replace(self._asking(agendas, agenda), feedback=feedback)
        number = self._record(agenda, response, marked)
        disputable = marked.verdict == Verdict.WRONG and asked.kind is not Kind.SELF_GRADED
        self._disputed = (asked, number) if disputable and agenda.bookmark.alone else None
        return self._answered(agendas, asked, marked, number)

    @writes
    def take_hint(self, token: str | None = None, taken: int | None = None) -> StudyView:
        """With the number `taken` so far, a repeat takes no further hint."""
        agendas = self._read()
        agenda = self._required(agendas, token)
        asked, record = self._asked(agenda), agenda.bookmark.open
        if record and asked.hints_left and (taken is None or taken >= asked.hints_used):
            agenda.keep_open(record._replace(hints=record.hints + 1))
        return self._asking(agendas, agenda)

    @writes
    def skip(self, token: str | None = None) -> StudyView:
        agendas = self._read()
        if agenda := self._holding(agendas, token) if token else self._required(agendas, token):
            self._record(agenda)
        return self._asking(agendas)

    @writes
    def overrule(self) -> StudyView:
        """ "I was right": count the last answer as right. The log keeps both marks."""
        agendas = self._read()
        if not agendas.bookmarks[self._route.home].alone:
            words = Phrase("In a class, only the teacher can accept an answer. Flag the problem.")
            raise TutorError(words)
        if self._disputed is None:
            raise TutorError(Phrase("Only an answer that was just marked wrong can be overruled."))
        asked, number = self._disputed
        agenda = agendas[asked.bank]
        before = lasting(agenda.bookmark.told, agenda.state)
        self._store.log.correct(number, True, "learner", agendas.now)
        agendas = self._read()
        agenda = agendas[asked.bank]
        agenda.note_results(before)
        # The next problem was chosen for a wrong answer; choose again unless it has been shown.
        if agenda.open and agenda.open.uuid != self._shown[0]:
            agenda.keep_open(None)
        self._disputed = None
        return self._answered(agendas, asked, Marked(Verdict.RIGHT), number)

    @reads
    def start(self, due: tuple[int, int] | None = None) -> StudyView:
        """Work through all that is due in every bank, beginning with one `Due.key` if given."""
        agendas, home = self._read(), self._route.home
        due = due if due and due[0] in agendas.bookmarks else None
        return self._follow(agendas, Route(home, due[0] if due else home, True, due))

    @reads
    def practise(self, skill: str | None, bank: int | None = None) -> StudyView:
        """Keep to this skill for a round, or until it is mastered. None ends that, or a test."""
        agendas = self._read()
        agenda = agendas[bank if bank in agendas.bookmarks else self.bank_id]
        if skill is not None and skill not in agenda.practisable:
            words = Phrase("“{0}” is not one of the skills set for you in this bank.")
            raise TutorError(words.of(skill))
        if skill is not None and self._route.skill_in(agenda) == skill:
            return self._asking(agendas)
        agenda.set_placing(False)
        self._put_aside(agenda)
        chosen = None if skill is None else ChosenSkill(skill, agenda.state.steps)
        return self._follow(agendas, self._route.turning_to(agenda, chosen))

    @writes
    def take_placement(self) -> StudyView:
        """The next problems are the test's."""
        agendas = self._read()
        agenda = agendas[self.bank_id]
        if agenda.may_take_placement:
            self._put_aside(agenda)
            agenda.set_placing(True)
        elif not agenda.placing:
            words = Phrase("The placement test is for a learner who has not yet begun the bank.")
            raise TutorError(words)
        return self._asking(agendas)

    @writes
    def retry(self, mistake: int) -> StudyView:
        """Make that mistake's problem the next one. A template comes with new numbers."""
        agendas = self._read()
        for agenda in map(agendas.__getitem__, agendas.bookmarks):
            for answer in (each for each in uncorrected(agenda.state) if each.number == mistake):
                agenda.set_placing(False)
                self._route = self._route.turning_to(agenda)
                problem = agenda.state.bank_model.index[answer.problem]
                self._draw(agendas, agenda, Next(problem, answer.card, Reason.RETRY.value))
                return self._asking(agendas, agenda)
        raise TutorError(Phrase("That is no longer among the mistakes to retry."))

    @writes
    def flag(self, note: str = "", token: str | None = None) -> None:
        """Ask the teacher to look at a problem, open or answered."""
        if len(note := note.strip()) > MOST_NOTE_LENGTH:
            raise TutorError(Phrase("A note can be at most {0} characters long.", MOST_NOTE_LENGTH))
        agenda = self._holding(self._read(), token)
        shown = (agenda and agenda.bookmark.open) or self._given(token, or_skipped=True)
        problem = shown.problem_number if isinstance(shown, Given) else shown.problem
        self._store.flags.add(shown.uuid, self.learner_id, problem, note, self.clock())

    @reads
    def asked(self, token: str) -> Asked:
        """Open or answered."""
        if self._drawn and self._drawn.token == token:
            return self._drawn
        agendas = self._read()
        agenda = self._holding(agendas, token)
        return self._asked(agenda) if agenda else agendas.as_asked(self._given(token))

    @reads
    def today(self) -> Today:
        return today_of(self._read(), self._route)

    @reads
    def progress(self, skill: str | None = None, bank: int | None = None) -> ProgressView:
        """With the chart of this skill, else of the most practised."""
        agendas = self._read()
        banks = tuple(agendas[each].bank for each in agendas.bookmarks)
        return progress_of(
            agendas[bank if bank in agendas.bookmarks else self.bank_id], banks, skill
        )

    @reads
    def mistakes(self) -> list[Mistake]:
        """The latest wrong answers that have not been put right since."""
        agendas = self._read()
        states = (agendas[bank].state for bank in agendas.bookmarks)
        found = [mistake_of(self._store, s, each) for s in states for each in uncorrected(s)]
        return sorted(found, key=lambda mistake: -mistake.id)

    @reads
    def placed(self) -> Placed | None:
        """What the placement test found, once it is over."""
        if self.placing():
            return None
        self._route = self._route._replace(placed=False)
        agenda = self._read()[self.bank_id]
        test = agenda.placement()
        return test.result(agenda.practisable) if test else None

    # The documented short forms.

    def next_problem(self) -> Asked | None:
        """None when all in scope is mastered and nothing is due."""
        return self.view().problem

    def submit(self, response: Response, token: str | None = None) -> Feedback:
        return cast(Feedback, self.answer(response, token).feedback)

    @writes
    def hint(self, token: str | None = None, taken: int | None = None) -> str | None:
        """The next hint, or None when there are no more."""
        used = self._asked(self._required(self._read(), token)).hints_used
        hints = cast(Asked, self.take_hint(token, taken).problem).hints
        return next(iter(hints[used if taken is None else min(taken, used) :]), None)

    @reads
    def skills(self) -> list[SkillStatus]:
        return self._read()[self.bank_id].state.statuses(self.clock())

    def mastery(self) -> dict[str, float]:
        return {status.name: status.probability for status in self.skills()}

    def mastered(self) -> set[str]:
        return {status.name for status in self.skills() if status.mastered}

    def chart(self, skill: str) -> SkillChart:
        if (chart := self.progress(skill).chart) is None or chart.status.name != skill:
            raise TutorError(Phrase("The bank has no skill called “{0}”.", skill))
        return chart

    @reads
    def placing(self) -> bool:
        return self._read()[self.bank_id].placing

    def follow_model(self, bank: int) -> None:
        """Replay the log under a new model in the calling thread, so that no answer waits."""
        if bank in self._states:
            state = state_of(
                self._store, self._bank_models.current(bank), self.learner_id, give_way
            )
            with self._lock:
                self._states[bank] = state

    def _read(self) -> Agendas:
        """While the chosen bank is hidden or deleted, another of the learner's takes its place."""
        whose = self.learner_id, self._chosen, self._states
        agendas = Agendas(self._store, self._bank_models, *whose, self.clock())
        if not (banks := agendas.bookmarks):
            words = Phrase("This bank has been hidden or deleted, and you have no other work.")
            raise TutorError(words)
        home = self._chosen if self._chosen in banks else min(banks)
        if home != self.home or self.bank_id not in banks:  # or its work was taken away
            self._route = Route(home, home, self._route.all_banks)
        for gone in self._states.keys() - banks.keys():
            del self._states[gone]
        if self._disputed and self._disputed[0].bank not in banks:
            self._disputed = None
        return agendas

    def _follow(self, agendas: Agendas, route: Route) -> StudyView:
        before, self._route = self._route, route
        try:
            return self._asking(agendas)
        except WouldWrite:
            self._route = before
            raise

    def _opened(self, agendas: Agendas) -> Agenda:
        """The agenda of the bank to study now, with a problem open if there is any to ask."""
        agenda, stamp = agendas[self.bank_id], agendas.stamp
        if (record := agenda.open) and record.agenda == stamp and self._route.settled:
            begun = record.hints or record.uuid == self._shown[0]
            if begun or abs(agendas.now - record.chosen_at) < CHOICE_STANDS_SECONDS:
                return agenda
        route, chosen = self._route.onward(agendas, self._rng)
        agenda = agendas[route.bank]
        if chosen is None:
            self._put_aside(agenda)
        elif not (agenda.open and chosen.is_met_by(agenda.open)):
            self._draw(agendas, agenda, cast(Next, chosen.next))
        elif agenda.open.agenda != stamp:
            agenda.keep_open(agenda.open._replace(agenda=stamp))
        self._route = route
        return agenda

    def _draw(self, agendas: Agendas, agenda: Agenda, chosen: Next) -> None:
        if agenda.open and agenda.open.hints:
            self._record(agenda)
        self._drawn = agenda.draw(chosen, self._rng, agendas.stamp)

    def _put_aside(self, agenda: Agenda) -> None:
        """Hints that were read must go on record."""
        if agenda.open and agenda.open.hints:
            self._record(agenda)
        agenda.keep_open(None)

    def _record(self, agenda: Agenda, response: Response = "", marked: Marked | None = None) -> int:
        record, (shown, since) = cast(OpenProblem, agenda.bookmark.open), self._shown
        since = since if shown == record.uuid else record.chosen_at
        number = agenda.record(self._asked(agenda).showing, since, self.language, response, marked)
        self._disputed = None
        self._on_answer(agenda.bank.id)
        return number

    def _holding(self, agendas: Agendas, token: str | None) -> Agenda | None:
        """The one in which that showing is open, even if the problem has been edited since."""
        wanted = self._shown[0].hex() if token is None else token
        for bank, bookmark in agendas.bookmarks.items():
            if bookmark.open and bookmark.open.uuid.hex() == wanted:
                return agendas[bank]
        return None

    def _required(self, agendas: Agendas, token: str | None) -> Agenda:
        if (agenda := self._holding(agendas, token)) is None:
            raise NotOpen.of(token)
        return agenda

    def _given(self, token: str | None, or_skipped: bool = False) -> Given:
        given = self._store.given.named(token or "", self.learner_id)
        if given is None or (given.correct is None and not or_skipped):
            raise NotOpen.of(token)
        return given

    def _asked(self, agenda: Agenda) -> Asked:
        self._drawn = agenda.asked(self._drawn)
        return self._drawn

    def _asking(self, agendas: Agendas, agenda: Agenda | None = None) -> StudyView:
        agenda = agenda or self._opened(agendas)
        if (record := agenda.bookmark.open) is None:
            today = today_of(agendas, self._route)
            ending = remarks.ending(agenda, today, self.learner)
            return replace(self._frame(agenda, None, today.tally), ending=ending)
        if self._shown[0] != record.uuid:
            self._shown = record.uuid, agendas.now
        view = self._frame(
            agenda, self._asked(agenda), tally_of(self._states.values(), agendas.now)
        )
        said = self._narrator.before_answer(agenda, record.uuid, self._route.skill_in(agenda))
        return replace(view, heading=record.reason, remarks=tuple(said))

    def _answered(
        self,
        agendas: Agendas,
        asked: Asked,
        marked: Marked,
        number: int,
        counted: Response | None = None,
    ) -> StudyView:
        agenda = agendas[asked.bank]
        rule, change = marked.misconception, agenda.state.change_by(number)
        rules = self._store.log.misconceptions(self.learner_id, agenda.bank.id) if rule else {}
        feedback = replace(
            feedback_on(asked.showing, marked, self.language),
            misconception_count=rules.get(rule, 0),
            newly_mastered=praised_for(agenda.bookmark.told, number),
            reopened=change.reopened,
            checked=change.checked,
            can_overrule=self._disputed is not None and self._disputed[1] == number,
            counted=counted,
        )
        tally = tally_of(self._states.values(), agendas.now)
        said = tuple(self._narrator.after_answer(agenda, feedback, tally))
        onward = self._opened(agendas)
        coming = self._asked(onward) if onward.open else None
        return replace(
            self._frame(agenda, asked, tally),
            # The reason spoke of the answer before, and would seem to be about this one.
            heading=Phrase("Problem {0} today", tally.answers),
            remarks=said,
            feedback=feedback,
            repeated=remarks.repeated(feedback),
            celebration=remarks.celebration(agenda, feedback),
            coming=coming,
        )

    def _frame(self, agenda: Agenda, asked: Asked | None, tally: Tally) -> StudyView:
        statuses = agenda.state.statuses(agenda.now)
        practised = tuple(each for each in statuses if asked and each.name in asked.skills)
        overall = Wording(statuses)
        total = Gauge(overall.total(), overall.done, overall.whole)
        return StudyView(
            agenda.bank, practised, total, tally.goal, asked, placed=self._route.placed
        )
