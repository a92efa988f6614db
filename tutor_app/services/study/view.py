"""What a study session hands to the learner. The window and the browser only draw it."""

from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from tutor_app.domain.errors import TutorError
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.problem import Kind, Problem
from tutor_app.domain.showing import Showing
from tutor_app.domain.study.reasons import Reason
from tutor_app.domain.verdict import Response, Verdict
from tutor_app.services.mastery.tasks import Task
from tutor_app.services.mastery.view import SkillChart, SkillStatus
from tutor_app.services.mastery.words import filled
from tutor_app.services.study.phrasing import listed
from tutor_app.store.banks import StoredBank


class NotOpen(TutorError):
    """The showing that was acted on is over: ask for the next problem."""

    @classmethod
    def of(cls, token: str | None) -> "NotOpen":
        if token is None:
            return cls(Phrase("No problem is open: ask for the next problem first."))
        return cls(Phrase("That problem is no longer open."))


@dataclass(frozen=True)
class Asked:
    """A problem as it is put to the learner."""

    id: str
    skills: tuple[str, ...]
    reason: str
    hints_used: int
    showing: Showing = field(repr=False)  # holds the key: for drawing and marking only
    source: Problem = field(repr=False)  # as its author wrote it, with its steps
    token: str = ""  # names this showing, and says nothing about it
    placing: bool = False  # in the placement test, which gives no hints
    bank: int = 0
    may_hint: bool = True
    number: int = 0  # the problem's, in the file
    in_unit_test: bool = False

    @property
    def in_test(self) -> bool:
        """In one of the learner's own, which give no help and one try."""
        return self.placing or self.in_unit_test

    @property
    def prompt(self) -> str:
        return self.showing.problem.question

    @property
    def counts(self) -> bool:
        """False for mere practice, when nothing more can count today."""
        return getattr(self.reason, "template", "") != Reason.UNCOUNTED.value

    @property
    def kind(self) -> Kind:
        return self.showing.problem.kind

    @property
    def choices(self) -> tuple[str, ...]:
        return self.showing.choices

    @property
    def hints(self) -> tuple[str, ...]:
        """Those taken so far."""
        return self.showing.problem.hints[: self.hints_used]

    @property
    def hints_left(self) -> int:
        left = max(len(self.showing.problem.hints) - self.hints_used, 0)
        return left if self.may_hint and not self.in_test else 0


@dataclass(frozen=True)
class Feedback:
    verdict: Verdict
    commentary: str  # aimed at this answer first, then at the outcome, then at the problem
    right_answer: str = ""
    parts: tuple[bool, ...] = ()  # which gaps, pairs or choices were right
    misconception: str = ""
    misconception_count: int = 0  # how often this learner has used it, this time included
    newly_mastered: tuple[str, ...] = ()
    reopened: tuple[str, ...] = ()  # were mastered until this answer
    checked: tuple[str, ...] = ()  # passed their spaced check
    can_overrule: bool = field(default=False, compare=False)
    closes: bool = False  # else the same question waits for another try
    title: str = ""  # with `tone`, in place of the verdict's own
    tone: str = ""


class Offer(Enum):
    """What a remark's button does."""

    PLACE = Phrase("Take a placement test")
    UNIT_TEST = Phrase("Take the unit test")
    USUAL = Phrase("Back to usual practice")
    SUMMARY = Phrase("See the summary")
    LESSON = Phrase("Read the lesson")
    STEPS = Phrase("Take it step by step")


class Remark(NamedTuple):
    sign: str  # the name of an icon
    tone: str  # and of a colour
    words: str
    offer: Offer | None = None


class Gauge(NamedTuple):
    words: str
    done: int
    whole: int


class Due(NamedTuple):
    """A line of the day's list: an assignment, or a bank's reviews."""

    bank: StoredBank
    title: str
    task: Task | None
    ready: bool  # there is something of it to do now

    @property
    def note(self) -> str:
        """What the learner should know of it before they start, or once it is handed in."""
        if self.task is None:
            return ""
        work = self.task.assignment
        if not work.is_test:
            return Phrase("Do this now") if work.pinned and work.finished is None else ""
        if work.finished is not None:
            return "" if self.marked else Phrase("Handed in. Your teacher will release the marks.")
        timed = Phrase("A test. Time allowed: {0:g} min.", work.minutes or 0)
        return timed if work.minutes else Phrase("A test, with no hints.")

    @property
    def marked(self) -> bool:
        """It is a test whose result the learner may see."""
        work = self.task.assignment if self.task else None
        return work is not None and work.released is not None and work.finished is not None

    @property
    def key(self) -> tuple[int, int]:
        """For `StudySession.start`."""
        return self.bank.id, self.task.assignment.id if self.task else 0


class Ending(NamedTuple):
    """Why there is no problem to ask."""

    sign: str
    heading: str
    detail: str
    results: tuple[Remark, ...] = ()
    onward: Due | None = None  # what waits in another bank
    empty: bool = False  # the bank has no problems
    handed_in: bool = False  # a test, just now; there may well be more to do


class PaperView(NamedTuple):
    """Where a learner is in a test."""

    title: str
    labels: tuple[str, ...]  # of its questions
    answered: tuple[bool, ...]
    position: int
    seconds_left: float | None

    @property
    def progress(self) -> str:
        if all(self.answered):
            return Phrase("Every question has an answer. Check them, then hand in.")
        return Phrase("Questions answered: {0} of {1}", sum(self.answered), len(self.answered))

    @property
    def warning(self) -> str:
        """Before handing in."""
        final = Phrase("You cannot change your answers afterwards.")
        blank = [label for label, done in zip(self.labels, self.answered, strict=True) if not done]
        named = listed([Phrase("question {0}", label) for label in blank])
        return Phrase("You have not answered {0}. {1}", named, final) if blank else final


@dataclass(frozen=True)
class StudyView:
    bank: StoredBank
    practised: tuple[SkillStatus, ...]  # the problem's skills
    total: Gauge
    goal: Gauge
    problem: Asked | None = None  # with feedback, the one that was answered
    heading: str = ""  # above the problem
    remarks: tuple[Remark, ...] = ()
    feedback: Feedback | None = None
    repeated: str = ""  # that this wrong rule has come up before
    celebration: str = ""
    given: Response | None = None  # the answer that the feedback is about, or that is saved
    may_show: bool = False  # "Show me how" is on offer
    may_suspend: bool = False
    lesson: str | None = None  # Markdown; empty until it is asked for, and None if it cannot be
    next_reason: str = ""
    coming: Showing | None = field(default=None, repr=False)  # for a face to prepare
    midway: bool = False  # past the problem's first showing
    ending: Ending | None = None
    placed: bool = False  # the placement test is over, and its result is yet to be seen
    paper: PaperView | None = None  # during a test

    @property
    def answered(self) -> bool:
        return self.feedback is not None and self.feedback.closes

    @property
    def moves_on(self) -> bool:
        """Whether there is nothing to read, as after grading a plain card."""
        card = self.problem is not None and self.problem.kind is Kind.SELF_GRADED
        said = self.feedback and self.feedback.commentary
        return card and self.answered and not (said or self.celebration or self.remarks)


class MapStage(Enum):
    """Where a skill stands on the course map."""

    MASTERED = Phrase("Known or mastered")
    BEGUN = Phrase("Begun")
    READY = Phrase("Ready to learn")
    LATER = Phrase("For later")

    @property
    def sign(self) -> str:
        return {"MASTERED": "star", "BEGUN": "dot", "READY": "ring", "LATER": "later"}[self.name]

    @property
    def tone(self) -> str:
        return {"MASTERED": "right", "LATER": "muted"}.get(self.name, "accent")


class MapSkill(NamedTuple):
    status: SkillStatus
    stage: MapStage
    words: str
    waits: str = ""  # what must be mastered first, in words

    @property
    def share(self) -> float:
        """Of its bar. A miss in a placement test is no progress."""
        return filled(self.status) if self.stage in (MapStage.MASTERED, MapStage.BEGUN) else 0.0


class MapUnit(NamedTuple):
    heading: str
    skills: tuple[MapSkill, ...]
    words: str  # how many are at each stage
    test_words: str
    test: str  # for `StudySession.take_unit_test`; empty if there is none to take
    test_due: bool

    @property
    def next_skill(self) -> MapSkill:
        """The one to turn to."""
        order = MapStage.BEGUN, MapStage.READY, MapStage.LATER, MapStage.MASTERED
        return min(self.skills, key=lambda each: order.index(each.stage))


@dataclass(frozen=True)
class ProgressView:
    bank: StoredBank
    banks: tuple[StoredBank, ...]  # all that the learner studies
    skills: tuple[SkillStatus, ...]
    chart: SkillChart | None  # of the chosen skill
    remark: Remark | None = None  # on it
    practisable: bool = False
    units: tuple[MapUnit, ...] = ()  # the course map, if the bank has units
    lesson: str = ""  # the author's, on the chosen skill, as Markdown

    @property
    def mapped(self) -> dict[str, MapSkill]:
        return {each.status.name: each for unit in self.units for each in unit.skills}
