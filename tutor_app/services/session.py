"""One learner in one bank: beside the problems themselves, their progress and their choices."""

from functools import cached_property

from tutor_app.domain.errors import TutorError
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.study.reasons import Reason
from tutor_app.domain.study.signals import Sign
from tutor_app.services.classroom.noticing import noticed
from tutor_app.services.mastery.learner_state import Next
from tutor_app.services.mastery.view import SkillChart, SkillStatus
from tutor_app.services.mastery.withdrawn import Withdrawn, withdrawn
from tutor_app.services.study.mistakes import Mistake, mistake_of, uncorrected
from tutor_app.services.study.placement import Placed
from tutor_app.services.study.sitting import Sitting, in_turn
from tutor_app.services.study.sitting import StudySettings as StudySettings
from tutor_app.services.study.today import Tally, Today, tally_of, today_of

MOST_NOTE_LENGTH = 500
ANSWERS_BETWEEN_NUDGES = 20  # of one kind


class Session(Sitting):
    def mastery(self) -> dict[str, float]:
        return {status.name: status.probability for status in self.skills()}

    def mastered(self) -> set[str]:
        return {status.name for status in self.skills() if status.mastered}

    @in_turn
    def skills(self) -> list[SkillStatus]:
        return self.follower.current().statuses(self.clock())

    @in_turn
    def chart(self, skill: str) -> SkillChart:
        state = self.follower.current()
        for status in state.statuses(self.clock()):
            if status.name == skill:
                return state.chart(status)
        raise TutorError(Phrase("The bank has no skill called “{0}”.", skill))

    @in_turn
    def withdrawn(self) -> list[Withdrawn]:
        """Masteries that a refit or the like took away, each with its explanation."""
        return withdrawn(self._store, self.follower.current(), self.learner_id)

    @in_turn
    def next_due(self) -> float | None:
        """When `next_problem` gives None: the time at which there will be more, if ever."""
        state = self.follower.current()
        return state.next_due(self.clock(), self._agenda.scope(state.bank_model))

    @in_turn
    def today(self) -> Today:
        return today_of(self._store, self.follower.current(), self._agenda, self.clock())

    @in_turn
    def tally(self) -> Tally:
        return tally_of(self.follower.current(), self.clock())

    @in_turn
    def practise(self, skill: str | None) -> None:
        """Keep to this skill for a round, or until it is mastered. None ends the round."""
        self._agenda.choose_skill(self.follower.current(), skill)
        self._put_aside()

    @in_turn
    def chosen_skill(self) -> str | None:
        return self._agenda.chosen_skill(self.follower.current())

    @in_turn
    def may_take_placement(self) -> bool:
        state = self.follower.current()
        if state.steps:
            return False
        return self._agenda.placement.is_offered(
            state.bank_model, self._agenda.scope(state.bank_model).problems
        )

    @in_turn
    def take_placement(self) -> None:
        """The next problems are the test's. `practise(None)` leaves it early."""
        if self.may_take_placement():
            self._put_aside()
            self._agenda.placement.start(self.follower.current())
        elif not self.placing():
            raise TutorError(
                Phrase("The placement test is for a learner who has not yet begun the bank.")
            )

    @in_turn
    def placing(self) -> bool:
        return self._agenda.test_problem(self.follower.current()) is not None

    @in_turn
    def placed(self) -> Placed | None:
        """What the placement test found, once it is over."""
        if self.placing():
            return None
        bank_model = self.follower.current().bank_model
        return self._agenda.placement.result(bank_model, self._agenda.practisable(bank_model))

    @in_turn
    def mistakes(self) -> list[Mistake]:
        """The latest wrong answers that have not been put right since."""
        state = self.follower.current()
        return [mistake_of(self._store, state, answer) for answer in uncorrected(state)]

    @in_turn
    def retry(self, mistake: int) -> None:
        """Make that mistake's problem the next one. A template comes with new numbers."""
        state = self.follower.current()
        answer = next((each for each in uncorrected(state) if each.number == mistake), None)
        if answer is None:
            raise TutorError(Phrase("That is no longer among the mistakes to retry."))
        self._agenda.placement.stop(state)
        self._put_aside()
        self._open(Next(state.bank_model.index[answer.problem], answer.card, Reason.RETRY.value))

    @in_turn
    def flag(self, note: str = "", token: str | None = None) -> None:
        """Ask the teacher to look at the open problem, or at the one that the token names."""
        if len(note := note.strip()) > MOST_NOTE_LENGTH:
            raise TutorError(Phrase("A note can be at most {0} characters long.", MOST_NOTE_LENGTH))
        if given := self._opening.answer_to(token):
            showing, problem = given.uuid, given.problem_number
        else:
            record = self._opening.required(token).record
            showing, problem = record.uuid, record.problem
        self._store.flags.add(showing, self.learner_id, problem, note, self.clock())

    @in_turn
    def nudge(self) -> str:
        """A gentle word about how the last few answers went; mostly there is none."""
        state = self.follower.current()
        if self._agenda.placement.running:
            return ""  # the test is meant to be hard
        if any(each.correct and not each.hints for each in state.answers[-1:]):
            return ""  # it would spoil a success
        for seen in noticed(self._store, state):
            last = self._nudged_at.get(seen.sign)
            lately = last is not None and 0 < state.steps - last < ANSWERS_BETWEEN_NUDGES
            if seen.time == state.last_time and not lately:
                self._nudged_at[seen.sign] = state.steps
                return seen.nudge
        return ""

    @cached_property
    def _nudged_at(self) -> dict[Sign, int]:
        return {}
