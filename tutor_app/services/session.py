"""A learner at work. Each command reads the file once, writes once, and returns one view."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial
from typing import cast
from uuid import NAMESPACE_OID, uuid5

from tutor_app.domain.errors import TutorError
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.study.reasons import Reason
from tutor_app.domain.study.reviews import start_of_day
from tutor_app.domain.verdict import Marked, Response, Verdict
from tutor_app.services.mastery.learner_state import Next
from tutor_app.services.mastery.replay import state_of
from tutor_app.services.mastery.view import SkillChart, SkillStatus
from tutor_app.services.mastery.withdrawn import lasting
from tutor_app.services.study import remarks
from tutor_app.services.study.choosing import ChosenSkill, Route
from tutor_app.services.study.exchange import Attempt, Exchange, attempt, step_of
from tutor_app.services.study.lessons import lesson_beside, lesson_on, mistakes_in
from tutor_app.services.study.marked_paper import MarkedPaper, marked_paper
from tutor_app.services.study.mistakes import Mistake, uncorrected
from tutor_app.services.study.placement import FEWEST_PROBLEMS, Placed, suits_a_test
from tutor_app.services.study.progress import progress_of
from tutor_app.services.study.reading import Agendas
from tutor_app.services.study.session_core import SessionCore, reads, writes
from tutor_app.services.study.session_core import StudySettings as StudySettings
from tutor_app.services.study.sitting import Sitting, question_named
from tutor_app.services.study.suspending import SuspendedCard, may_suspend, suspended_in
from tutor_app.services.study.today import Today, placed_of, today_of
from tutor_app.services.study.unit_tests import UnitTest, just_earned, unit_of
from tutor_app.services.study.view import Asked, Feedback, NotOpen, ProgressView, StudyView
from tutor_app.store.answers.given import Given

MOST_NOTE_LENGTH = 500


class StudySession(SessionCore):
    """It holds nothing of the learner's record that the file cannot rebuild. Any thread may use it.

    A `token` names one showing of a problem, which makes a command safe to repeat. Without one,
    a command is about the last problem that this session gave.
    """

    @reads
    def view(self) -> StudyView:
        """The open problem, else a new one, else why there is none."""
        return self._asking(self._read())

    @writes
    def answer(self, response: Response, token: str | None = None, retry: bool = True) -> StudyView:
        """An answer, or a line of working. Only a first try at the problem itself is logged.

        After a miss the key is withheld for a second try, where `retry` and the teacher allow it.
        In a test it is only saved, and the next question is given.
        """
        if question_named(self._token(token)):
            return self._in_test(token, response, Sitting.following)
        agendas = self._read()
        if agendas.testing:
            return self._asking(agendas)
        exchange = self._at(agendas, token)
        if exchange is None or exchange.closed:
            return self._again(agendas, token, response, retry)
        tried = attempt(exchange.asked.showing, exchange.lines, response, self.language)
        in_bank = partial(self._store.problems.uses_word, exchange.root.bank)
        exchange, tried = replace(exchange, sent=response).forgiving(tried, in_bank)
        counts = tried.marked.verdict != Verdict.UNREADABLE
        if first := counts and exchange.logged is None and not exchange.step:
            exchange = replace(exchange, logged=self._record(agendas[exchange.root.bank], tried))
        return self._tried(agendas, exchange, tried, retry, first)

    @writes
    def take_hint(self, token: str | None = None, taken: int | None = None) -> StudyView:
        """With the number `taken` so far, a repeat takes no further hint."""
        if (agendas := self._read()).testing:
            return self._asking(agendas)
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
    def turn_to(
        self, position: int, token: str | None = None, response: Response | None = None
    ) -> StudyView:
        """To another question of the test, counting from 0. Any response to this one is saved."""

        def onward(sitting: Sitting, _: int) -> int:
            if position not in range(sitting.test.questions):
                raise TutorError(Phrase("The test has no question {0}.", position + 1))
            return position

        return self._in_test(token, response, onward)

    @writes
    def hand_in(self, token: str | None = None, response: Response | None = None) -> StudyView:
        """End the test. Only now are its answers marked, for the teacher."""
        return self._in_test(token, response)

    @reads
    def testing(self) -> bool:
        return self._read().testing

    @reads
    def marked(self, test: int) -> MarkedPaper:
        """A test of theirs that the teacher has released."""
        agendas = self._read()
        if agendas.testing:
            raise TutorError(Phrase("Hand in the test that you are sitting first."))
        for own in (each for bookmark in agendas.bookmarks.values() for each in bookmark.tests):
            if own.id == test and own.released is not None and own.finished is not None:
                return marked_paper(agendas[own.bank], own, self.language)
        raise TutorError(Phrase("Your teacher has not released a result for you in that test."))

    @writes
    def skip(self, token: str | None = None) -> StudyView:
        """A test's question can be come back to."""
        if question_named(self._token(token)):
            return self._in_test(token, None, Sitting.following)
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
        if not agenda.follows_on:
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
    def take_placement(self, bank: int | None = None) -> StudyView:
        """The next problems are the test's."""
        agendas = self._read()
        agenda = agendas[bank if bank in agendas.bookmarks else self.bank_id]
        if not suits_a_test(agenda.state, agenda.scope):
            words = Phrase("A placement test needs skills to learn, and {0} problems or more.")
            raise TutorError(words.of(FEWEST_PROBLEMS))
        if agenda.may_take_placement:
            self._put_aside(agenda)
            agenda.start_placement()
        if agenda.placing and agenda.bank.id != self.bank_id:
            self._route = self._route.turning_to(agenda)
        return self._asking(agendas)

    @writes
    def take_unit_test(self, unit: str | None = None, bank: int | None = None) -> StudyView:
        """The next problems are this unit's test, or the one that was just offered."""
        agendas = self._read()
        if not unit and self._exchange:
            bank = self._exchange.root.bank
        agenda = agendas[bank if bank in agendas.bookmarks else self.bank_id]
        running = (
            unit_of(agenda, agenda.open.problem) if agenda.open and agenda.in_unit_test else ""
        )
        if agendas.testing or not (unit := unit or running or just_earned(agenda)):
            return self._asking(agendas)
        if unit != running:
            test = UnitTest(agenda, unit)
            if not (count := test.questions):
                raise TutorError(Phrase("There is no test on “{0}” for you to take.", unit))
            agenda.end_placement()
            self._draw(agendas, agenda, cast(Next, test.question((), count - 1, self._rng)))
        self._route = self._route.turning_to(agenda)
        return self._asking(agendas, agenda)

    @writes
    def retry(self, mistake: int) -> StudyView:
        """Make that mistake's problem the next one. A template comes with new numbers."""
        agendas = self._read()
        for agenda in map(agendas.__getitem__, agendas.bookmarks):
            mistakes = uncorrected(self._store, agenda.state)
            for answer in (each for each in mistakes if each.number == mistake):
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
        token, agendas = Exchange.parts_of(self._token(token))[0], self._read()
        if found := self._sitting_at(agendas, token):
            name, question = uuid5(NAMESPACE_OID, token).bytes, found[0].paper.questions[found[1]]
            self._store.flags.add(name, self.learner_id, question.problem, note, self.clock())
            return
        agenda = agendas.holding(token)
        shown = (agenda and agenda.bookmark.open) or self._given(token, or_skipped=True)
        problem = shown.problem_number if isinstance(shown, Given) else shown.problem
        self._store.flags.add(shown.uuid, self.learner_id, problem, note, self.clock())

    @writes
    def suspend(self, token: str | None = None) -> StudyView:
        """Stop asking this card, open or answered, until it is brought back."""
        agendas, token = self._read(), Exchange.parts_of(self._token(token))[0]
        if not (agendas.holding(token) or self._store.given.named(token, self.learner_id)):
            return self._asking(agendas)  # it was sent twice
        holding = agendas.holding(token)
        asked = self._asked(holding) if holding else agendas.as_asked(self._given(token, True))
        agenda, card = agendas[asked.bank], (asked.number, asked.showing.card)
        if not may_suspend(agenda, asked.number):
            words = Phrase("Only a card can be suspended, and not while it is in work that is set.")
            raise TutorError(words)
        if holding:
            self._put_aside(agenda)
        self._store.card_states.set_suspended(self.learner_id, asked.bank, [card], True)
        return self._asking(self._read())

    @reads
    def suspended(self, most: int | None = None) -> list[SuspendedCard]:
        """In each bank, the latest first."""
        agendas = self._read()
        found = [card for bank in agendas.bookmarks for card in suspended_in(agendas[bank], most)]
        return found[:most]

    @writes
    def bring_back(self, cards: Collection[tuple[int, int]] | None = None) -> None:
        """Suspended cards, by their `id`, or all of them. Each goes on with its schedule."""
        states, wanted = self._store.card_states, set(cards or ())
        for bank in self._read().bookmarks:
            own = states.suspended(self.learner_id, bank)
            chosen = [card for card in own if cards is None or card in wanted]
            states.set_suspended(self.learner_id, bank, chosen, False)

    @reads
    def asked(self, token: str) -> Asked:
        """Open or answered."""
        showing, step = Exchange.parts_of(token)
        if self._question and self._question.token == token:
            return self._question
        if question_named(token):
            if found := self._sitting_at(self._read(), token):
                return found[0].asked(found[1])
            raise NotOpen(Phrase("That test has been handed in."))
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
        """With the chart of this skill, else of the one reached, or practised most."""
        agendas = self._read()
        banks = tuple(agendas[each].bank for each in agendas.bookmarks)
        agenda = agendas[bank if bank in agendas.bookmarks else self.bank_id]
        return progress_of(agenda, banks, skill, agendas.testing)

    @reads
    def mistakes(self) -> list[Mistake]:
        """The latest wrong answers that have not been put right since. None during a test."""
        if (agendas := self._read()).testing:
            return []
        found = [each for bank in agendas.bookmarks for each in mistakes_in(agendas[bank])]
        return sorted(found, key=lambda mistake: -mistake.id)

    @reads
    def placed(self, bank: int | None = None) -> Placed | None:
        """What a placement test found, once it is over: in this bank, the present one, or any."""
        self._route = self._route._replace(placed=False)
        return placed_of(self._read(), self.bank_id, bank)

    # The documented short forms.

    @reads
    def next_problem(self) -> Asked | None:
        """None when all in scope is mastered and nothing is due, or only a test was set."""
        agendas = self._read()
        only_tested = self._only_tested == start_of_day(agendas.now)
        if only_tested and not any(each.to_do for each in agendas.bookmarks.values()):
            return None
        view = self._asking(agendas)
        return self.next_problem() if view.ending and view.ending.handed_in else view.problem

    def submit(self, response: Response, token: str | None = None) -> Feedback:
        """With the whole solution at once. A test withholds it, and its last answer hands it in."""
        if question_named(self._token(token)):
            return self._submit_to_test(response, token)
        if (feedback := self.answer(response, token, retry=False).feedback) is None:
            raise NotOpen.of(token)  # a test was begun elsewhere
        return feedback

    @writes
    def hint(self, token: str | None = None, taken: int | None = None) -> str | None:
        """The next hint, or None when there are no more."""
        if (agendas := self._read()).testing:
            return None
        used = self._required(agendas, token).asked.hints_used
        hints = cast(Asked, self.take_hint(token, taken).problem).hints
        return next(iter(hints[used if taken is None else min(taken, used) :]), None)

    @reads
    def lesson(self, skill: str) -> str | None:
        """As Markdown. Without one of the author's, a worked example if there is any."""
        if (agendas := self._read()).testing:
            return None
        return lesson_on(agendas[self.bank_id], skill, self.language, None)

    @reads
    def skills(self) -> list[SkillStatus]:
        return self._read()[self.bank_id].state.statuses(self.clock())

    def mastery(self) -> dict[str, float]:
        return {status.name: status.probability for status in self._on_record()}

    def mastered(self) -> set[str]:
        return {status.name for status in self._on_record() if status.mastered}

    @reads
    def _on_record(self) -> list[SkillStatus]:
        """For scripts, which see what the teacher does: a test counts before it is released."""
        state = self._read()[self.bank_id].state
        if state.unreleased:
            state = state_of(self._store, state.bank_model, self.learner_id)
        return state.statuses(self.clock())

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

    @writes
    def _submit_to_test(self, response: Response, token: str | None) -> Feedback:
        found = self._sitting_at(self._read(), token)
        if found and found[0].saved(found[1]) is not None:
            return Feedback(Verdict.WITHHELD, remarks.ALREADY_ANSWERED.words, closes=True)
        view = self._in_test(token, response, Sitting.following)
        if view.paper is None or not found:
            words = Phrase("The test is over, so that answer was not counted.")
            return Feedback(Verdict.WITHHELD, words, closes=True)
        if all(view.paper.answered):
            self._in_test(None)
        return view.feedback or Feedback(Verdict.WITHHELD, "", closes=True)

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
