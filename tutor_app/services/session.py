"""A learner at work. Each command reads the file once, writes once, and returns one view."""

import random
import threading
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import wraps
from typing import Any, TypeVar, cast

from tutor_app.domain.errors import TutorError
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.study.reasons import Reason
from tutor_app.domain.study.reviews import start_of_day
from tutor_app.domain.verdict import Marked, Response, Verdict
from tutor_app.services.mastery.bank_model import BankModels
from tutor_app.services.mastery.learner_state import LearnerState, Next
from tutor_app.services.mastery.replay import state_of
from tutor_app.services.mastery.view import SkillChart, SkillStatus
from tutor_app.services.mastery.withdrawn import lasting
from tutor_app.services.study import remarks
from tutor_app.services.study.agenda import Agenda
from tutor_app.services.study.choosing import ChosenSkill, Route
from tutor_app.services.study.exchange import Attempt, Exchange, attempt, step_of
from tutor_app.services.study.lessons import lesson_beside, lesson_on, mistakes_in
from tutor_app.services.study.mistakes import Mistake, uncorrected
from tutor_app.services.study.placement import FEWEST_PROBLEMS, Placed, suits_a_test
from tutor_app.services.study.progress import progress_of
from tutor_app.services.study.reading import Agendas
from tutor_app.services.study.today import Today, today_of
from tutor_app.services.study.view import Asked, Feedback, NotOpen, ProgressView, StudyView
from tutor_app.services.study.viewing import ending_view, exchange_view
from tutor_app.services.writer import give_way
from tutor_app.store.answers.given import Given
from tutor_app.store.file.connection import WouldWrite, only_reading
from tutor_app.store.store import Store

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
        self._exchange: Exchange | None = None  # about the last problem given
        self._view: StudyView | None = None  # of that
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
    def answer(self, response: Response, token: str | None = None, retry: bool = True) -> StudyView:
        """An answer, or a line of working. Only a first try at the problem itself is logged.

        After a miss the key is withheld for a second try, where `retry` and the teacher allow it.
        """
        agendas = self._read()
        exchange = self._at(agendas, token)
        if exchange is None or exchange.closed:
            return self._again(agendas, token, response, retry)
        tried = attempt(exchange.asked.showing, exchange.lines, response, self.language)
        exchange = replace(exchange, sent=response)
        counts = tried.marked.verdict != Verdict.UNREADABLE
        if first := counts and exchange.logged is None and not exchange.step:
            exchange = replace(exchange, logged=self._record(agendas[exchange.root.bank], tried))
        return self._tried(agendas, exchange, tried, retry, first)

    @writes
    def take_hint(self, token: str | None = None, taken: int | None = None) -> StudyView:
        """With the number `taken` so far, a repeat takes no further hint."""
        agendas = self._read()
        exchange = self._required(agendas, token)
        asked = exchange.asked
        if asked.hints_left and (taken is None or taken >= asked.hints_used):
            if exchange.step:
                exchange = replace(exchange, hints=exchange.hints + 1)
            else:
                exchange = self._helped(agendas, exchange, asked.hints_used + 1)
        return self._show(agendas, exchange)

    @reads
    def show_how(self, token: str | None = None) -> StudyView:
        """The whole solution, in place of a second try or of a step."""
        agendas = self._read()
        if (exchange := self._at(agendas, token)) and exchange.may_show:
            return self._show(agendas, exchange.shown_how(self.language))
        return self._unmoved(agendas, token)

    @writes
    def take_steps(self, token: str | None = None) -> StudyView:
        """Before an answer, they count as a hint."""
        agendas = self._read()
        if (exchange := self._at(agendas, token)) and exchange.steps and not exchange.step:
            return self._show(agendas, self._helped(agendas, exchange, 1).at_step(1))
        return self._unmoved(agendas, token)

    @reads
    def go_on(self, token: str | None = None) -> StudyView:
        """From feedback: to the next step, else to the next problem."""
        agendas = self._read()
        if (exchange := self._at(agendas, token)) is None or not exchange.closed:
            return self._unmoved(agendas, token)
        if exchange.leads_back or 0 < exchange.step < exchange.steps:
            return self._show(agendas, exchange.at_step(exchange.step + 1))
        return self._asking(agendas)

    @writes
    def skip(self, token: str | None = None) -> StudyView:
        agendas = self._read()
        exchange = self._at(agendas, token) if token else self._required(agendas, token)
        if exchange and exchange.logged is None:
            self._record(agendas[exchange.root.bank])
        return self._asking(agendas)

    @writes
    def overrule(self) -> StudyView:
        """ "I was right": count the last answer as right. The log keeps both marks."""
        agendas = self._read()
        if not agendas.bookmarks[self._route.home].alone:
            words = Phrase("In a class, only the teacher can accept an answer. Flag the problem.")
            raise TutorError(words)
        if not (
            (exchange := self._at(agendas, None)) and exchange.logged and exchange.may_overrule
        ):
            raise TutorError(Phrase("Only an answer that was just marked wrong can be overruled."))
        agenda = agendas[exchange.root.bank]
        before = lasting(agenda.bookmark.told, agenda.state)
        self._store.log.correct(exchange.logged, True, "learner", agendas.now)
        agendas = self._read()
        agenda = agendas[exchange.root.bank]
        agenda.note_results(before)
        if not agenda.is_in_parts:
            agenda.keep_open(None)  # it was chosen for a wrong answer
        accepted = Attempt(self._given(exchange.root.token).response, Marked(Verdict.RIGHT))
        return self._tried(agendas, replace(exchange, retrying=False), accepted, False, True)

    @reads
    def read_lesson(self, token: str | None = None) -> StudyView:
        """What is on the screen, with the lesson on its skill."""
        agendas = self._read()
        view = self._unmoved(agendas, token)
        if (asked := view.problem) is None or view.lesson is None:
            return view
        lesson = lesson_beside(agendas[asked.bank], asked.skills, self.language, asked.showing)
        return replace(view, lesson=lesson)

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
        agenda.end_placement()
        self._put_aside(agenda)
        chosen = None if skill is None else ChosenSkill(skill, agenda.state.steps)
        return self._follow(agendas, self._route.turning_to(agenda, chosen))

    @writes
    def take_placement(self) -> StudyView:
        """The next problems are the test's."""
        agendas = self._read()
        agenda = agendas[self.bank_id]
        if not suits_a_test(agenda.state, agenda.scope):
            words = Phrase("A placement test needs skills to learn, and {0} problems or more.")
            raise TutorError(words.of(FEWEST_PROBLEMS))
        if agenda.may_take_placement:
            self._put_aside(agenda)
            agenda.start_placement()
        return self._asking(agendas)

    @writes
    def retry(self, mistake: int) -> StudyView:
        """Make that mistake's problem the next one. A template comes with new numbers."""
        agendas = self._read()
        for agenda in map(agendas.__getitem__, agendas.bookmarks):
            for answer in (each for each in uncorrected(agenda.state) if each.number == mistake):
                agenda.end_placement()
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
        token = Exchange.parts_of(self._token(token))[0]
        agenda = self._read().holding(token)
        shown = (agenda and agenda.bookmark.open) or self._given(token, or_skipped=True)
        problem = shown.problem_number if isinstance(shown, Given) else shown.problem
        self._store.flags.add(shown.uuid, self.learner_id, problem, note, self.clock())

    @reads
    def asked(self, token: str) -> Asked:
        """Open or answered."""
        showing, step = Exchange.parts_of(token)
        if self._exchange and self._exchange.root.token == showing:
            return step_of(self._exchange.root, step)
        agendas = self._read()
        agenda = agendas.holding(showing)
        return step_of(
            self._asked(agenda) if agenda else agendas.as_asked(self._given(showing)), step
        )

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
        found = [each for bank in agendas.bookmarks for each in mistakes_in(agendas[bank])]
        return sorted(found, key=lambda mistake: -mistake.id)

    @reads
    def placed(self) -> Placed | None:
        """What the placement test found, once it is over."""
        self._route = self._route._replace(placed=False)
        return self._read()[self.bank_id].placed()

    # The documented short forms.

    def next_problem(self) -> Asked | None:
        """None when all in scope is mastered and nothing is due."""
        return self.view().problem

    def submit(self, response: Response, token: str | None = None) -> Feedback:
        """With the whole solution at once."""
        return cast(Feedback, self.answer(response, token, retry=False).feedback)

    @writes
    def hint(self, token: str | None = None, taken: int | None = None) -> str | None:
        """The next hint, or None when there are no more."""
        used = self._required(self._read(), token).asked.hints_used
        hints = cast(Asked, self.take_hint(token, taken).problem).hints
        return next(iter(hints[used if taken is None else min(taken, used) :]), None)

    @reads
    def lesson(self, skill: str) -> str | None:
        """As Markdown. Without one of the author's, a worked example if there is any."""
        return lesson_on(self._read()[self.bank_id], skill, self.language, None)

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

    @reads
    def placed_out(self) -> set[str]:
        """The skills that the last placement test found to be known."""
        result = self._read()[self.bank_id].state.placement
        return set(result.known if result else ())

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
        if self._exchange and self._exchange.root.bank not in banks:
            self._exchange = None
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
            shown = self._exchange and self._exchange.root.token == record.uuid.hex()
            shown = shown and start_of_day(record.chosen_at) == start_of_day(agendas.now)
            begun = record.hints or shown or agenda.is_in_parts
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

    def _record(self, agenda: Agenda, tried: Attempt | None = None) -> int:
        """Without an attempt, it is a skip."""
        asked, exchange = self._asked(agenda), self._exchange
        shown = exchange.since if exchange and exchange.root.token == asked.token else None
        number = agenda.record(asked, shown, self.language, tried)
        self._on_answer(agenda.bank.id)
        return number

    def _helped(self, agendas: Agendas, exchange: Exchange, hints: int) -> Exchange:
        agenda = agendas[exchange.root.bank]
        if exchange.logged is not None or (record := agenda.bookmark.open) is None:
            return exchange
        agenda.keep_open(record._replace(hints=max(hints, record.hints)))
        return replace(exchange, root=self._asked(agenda))

    def _token(self, token: str | None) -> str:
        return (self._exchange.token if self._exchange else "") if token is None else token

    def _at(self, agendas: Agendas, token: str | None) -> Exchange | None:
        """The exchange, if the token names where it stands now."""
        token, exchange = self._token(token), self._exchange
        (showing, step), agenda = Exchange.parts_of(token), agendas.holding(token.partition(".")[0])
        # The file has the last word: a transaction may have failed, or another window answered.
        if (
            exchange
            and exchange.root.token == showing
            and (exchange.logged is None) == bool(agenda)
        ):
            exchange = replace(exchange, root=self._asked(agenda)) if agenda else exchange
            return exchange if token == exchange.token else None
        return Exchange(self._asked(agenda), agendas.now) if agenda and not step else None

    def _required(self, agendas: Agendas, token: str | None) -> Exchange:
        if (exchange := self._at(agendas, token)) is None or exchange.closed:
            raise NotOpen.of(token)
        return exchange

    def _given(self, token: str, or_skipped: bool = False) -> Given:
        given = self._store.given.named(token, self.learner_id)
        if given is None or (given.correct is None and not or_skipped):
            raise NotOpen.of(token)
        return given

    def _asked(self, agenda: Agenda) -> Asked:
        self._drawn = agenda.asked(self._drawn)
        return self._drawn

    def _asking(self, agendas: Agendas, agenda: Agenda | None = None) -> StudyView:
        agenda = agenda or self._opened(agendas)
        if agenda.bookmark.open is None:
            self._exchange = None
            return ending_view(agendas, self._route, self.learner)
        asked, exchange = self._asked(agenda), self._exchange
        if exchange and exchange.root.token == asked.token and exchange.logged is None:
            return self._show(agendas, replace(exchange, root=asked))
        return self._show(agendas, Exchange(asked, agendas.now))

    def _tried(
        self, agendas: Agendas, exchange: Exchange, tried: Attempt, retry: bool, first: bool
    ) -> StudyView:
        rules = agendas[exchange.root.bank].state.bank_model.rules
        retry = retry and rules.second_tries and not exchange.root.placing
        if first:
            exchange = replace(exchange, missed=tried.marked.verdict == Verdict.WRONG)
        after = exchange.tried(tried, self.language, retry)
        if after.moves == exchange.moves:  # it could not be read, which is soon forgotten
            return replace(self._show(agendas, exchange), feedback=after.feedback)
        return self._show(agendas, after, first)

    def _show(self, agendas: Agendas, exchange: Exchange, just_logged: bool = False) -> StudyView:
        view = exchange_view(agendas, self._route, exchange, self._narrator, just_logged)
        if exchange.logged and (just_logged or exchange.closed) and not exchange.step:
            onward = self._opened(agendas)
            if onward.open:
                coming = self._asked(onward)
                view = replace(view, next_reason=coming.reason, coming=coming.showing)
            if view.feedback and exchange.root.placing and not agendas[exchange.root.bank].placing:
                # The test's result is stored, and rests on this mark.
                exchange = replace(exchange, missed=False)
                view = replace(view, feedback=replace(view.feedback, can_overrule=False))
        self._exchange, self._view = exchange, replace(view, placed=self._route.placed)
        return self._view

    def _unmoved(self, agendas: Agendas, token: str | None) -> StudyView:
        """For a command that was sent twice, or from a screen that has fallen behind."""
        exchange, showing = self._at(agendas, None), Exchange.parts_of(self._token(token))[0]
        if self._view and exchange and exchange.root.token == showing:
            return self._view
        return self._asking(agendas)

    def _again(
        self, agendas: Agendas, token: str | None, response: Response, retry: bool
    ) -> StudyView:
        """A second answer to one move records nothing, and gets the first one's feedback."""
        if token is None:
            raise NotOpen.of(token)
        exchange, (showing, step) = self._at(agendas, None), Exchange.parts_of(token)
        if self._view and exchange and exchange.root.token == showing:
            view, same = self._view, response in (exchange.sent, exchange.given)
            if exchange.logged is None and not (same or step or exchange.step):
                return self.answer(response, exchange.token, retry)  # only working came first
        else:
            given = self._given(showing)
            exchange = Exchange(agendas.as_asked(given), agendas.now, logged=given.number)
            tried = attempt(exchange.root.showing, (), given.response, given.language)
            if tried.marked.verdict == Verdict.UNREADABLE:  # a line of working that went wrong
                tried = Attempt(given.response, Marked(Verdict.WRONG))
            view, same = (
                self._tried(agendas, exchange, tried, retry, True),
                response == given.response,
            )
        return view if same else replace(view, remarks=(remarks.ALREADY_ANSWERED, *view.remarks))
