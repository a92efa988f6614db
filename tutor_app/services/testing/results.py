"""What a test shows the teacher: scores, a grid, wrong answers, and its quarrels with mastery."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from tutor_app.domain.phrases import Phrase, joined
from tutor_app.domain.table import Table
from tutor_app.services.classroom.problems import WrongAnswer
from tutor_app.services.classroom.summary import Band, band_of
from tutor_app.services.mastery.learner_state import LearnerState
from tutor_app.services.mastery.tasks import WorkStatus
from tutor_app.services.testing.paper import DrawnQuestion
from tutor_app.store.study.assignments import Assignment


class Script(NamedTuple):
    """One learner's row of the grid."""

    learner: int
    name: str
    status: WorkStatus
    marks: tuple[bool | None, ...]  # None where there is no answer, or it is not handed in
    answers: tuple[int | None, ...]  # in the log, for `classroom.answers.shown`
    answered: int  # so far, while it is being sat

    @property
    def score(self) -> int | None:
        """None until it is handed in, which differs from zero."""
        return self.marks.count(True) if self.status.is_finished else None


class QuestionResult(NamedTuple):
    drawn: DrawnQuestion  # as it is printed
    skills: tuple[str, ...]
    right: int
    wrong: int
    blank: int  # of those who have handed in
    commonest: list[WrongAnswer]


class ClassResult(NamedTuple):
    test: Assignment
    title: str
    questions: Sequence[QuestionResult]
    scripts: Sequence[Script]  # by name

    @property
    def mean(self) -> float | None:
        scores = [each.score for each in self.scripts if each.score is not None]
        return sum(scores) / len(scores) if scores else None

    def table(self) -> Table:
        header: list[str] = [Phrase("Learner"), Phrase("State"), Phrase("Score"), Phrase("Of")]
        header += [Phrase("Q{0}", each.drawn.label) for each in self.questions]
        rows = [
            [each.name, each.status.value, each.score, len(each.marks)]
            + [None if mark is None else int(mark) for mark in each.marks]
            for each in self.scripts
        ]
        return Table(joined(": ", (Phrase("Test"), self.title)), header, rows)


class Surprise(NamedTuple):
    name: str  # the learner's
    skill: str
    band: Band  # before the test
    right: int
    asked: int

    @property
    def words(self) -> str:
        words = Phrase("{0} before the test: {1}. In the test: {2} of {3} right.")
        return words.of(self.skill, self.band.words, self.right, self.asked)


class AgainstMastery(NamedTuple):
    surprises: list[Surprise]
    on_mastered: tuple[int, int]  # right, and answered, where all of a question's skills were
    on_others: tuple[int, int]


def surprises(
    name: str, before: LearnerState, marks: Mapping[tuple[str, ...], list[bool]], now: float
) -> Iterator[Surprise]:
    """A mastered skill that was mostly missed, or one that needed work and was all right.

    `marks` are by a question's skills. A miss is not held against a skill if the question also
    needed one that was not mastered.
    """
    mastered, by_skill = before.mastered(), defaultdict[str, list[bool]](list)
    for skills, own in marks.items():
        for skill in skills:
            if skill not in mastered or mastered.issuperset(skills):
                by_skill[skill] += own
    for status in before.statuses(now):
        if own := by_skill.get(status.name, []):
            band, right = band_of(before.chart(status)), sum(own)
            missed = band is Band.MASTERED and 2 * right < len(own)
            if missed or (band is Band.NEEDS_WORK and all(own)):
                yield Surprise(name, status.name, band, right, len(own))
