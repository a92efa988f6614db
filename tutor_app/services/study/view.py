"""What a study session hands to the learner."""

from dataclasses import dataclass, field

from tutor_app.domain.errors import TutorError
from tutor_app.domain.problem import Kind
from tutor_app.domain.showing import Showing
from tutor_app.domain.verdict import Response, Verdict


class NotOpen(TutorError):
    """The showing that was acted on is over: ask for the next problem."""


@dataclass(frozen=True)
class Asked:
    """A problem as it is put to the learner."""

    id: str
    skills: tuple[str, ...]
    reason: str
    hints_used: int
    showing: Showing = field(repr=False)  # holds the key: for drawing and marking only
    token: str = ""  # names this showing, and says nothing about it
    placing: bool = False  # in the placement test, which gives no hints

    @property
    def prompt(self) -> str:
        return self.showing.problem.question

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
        return 0 if self.placing else len(self.showing.problem.hints) - self.hints_used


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
    can_overrule: bool = False
    counted: Response | None = None  # a different answer that came first, which all this is about
