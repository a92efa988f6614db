"""Trying a problem out as a learner would meet it. Nothing is recorded."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from tutor_app.domain.errors import InvalidProblem
from tutor_app.domain.marking import check, mark_response
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.problem import Kind, Problem
from tutor_app.domain.showing import Showing, show
from tutor_app.domain.templates.drawing import PLACEHOLDER
from tutor_app.domain.verdict import Response
from tutor_app.services.study.feedback import feedback_on
from tutor_app.services.study.view import Feedback

_DRAWS_FOR_OTHER_VALUES = 20


@dataclass(frozen=True)
class Review:
    fault: str = ""  # why the problem cannot be asked
    part: str = ""  # the field of `Problem` in which the fault lies; "key" for any kind's key
    warnings: tuple[str, ...] = ()


def review(problem: Problem) -> Review:
    try:
        return Review(warnings=tuple(check(problem)))
    except InvalidProblem as error:
        fault = str(error)
    if not problem.variables and (used := PLACEHOLDER.search(fault)):
        return Review(Phrase("It uses {0}, but has no random values yet.", used[0]), "variables")
    parts = (part for part, so_far in _built_up(problem) if _fault_of(so_far) == fault)
    return Review(fault, next(parts, "key"))


def _built_up(problem: Problem) -> Iterator[tuple[str, Problem]]:
    """The problem with one more part each time: the first to fail alike holds the fault."""
    so_far = Problem("?", Kind.SELF_GRADED, answer="?")
    for part, names in (
        ("variables", ("variables",)),
        ("conditions", ("conditions",)),
        ("question", ("question",)),
        ("key", ("kind", "answer", "choices", "pairs", "items", "gaps", "shuffle")),
        ("form", ("form",)),
        ("misconceptions", ("misconceptions",)),
        ("hints", ("hints",)),
        ("commentary", ("commentary", "if_right", "if_wrong")),
        ("cards", ("cards",)),
        ("steps", ("steps", "in_parts")),
    ):
        so_far = replace(so_far, **{name: getattr(problem, name) for name in names})
        yield part, so_far


def _fault_of(problem: Problem) -> str:
    try:
        check(problem)
    except InvalidProblem as error:
        return str(error)
    return ""


def drawn_again(problem: Problem, last: Showing) -> Showing:
    """With other values, if the template has any."""
    for step in range(1, _DRAWS_FOR_OTHER_VALUES + 1):
        showing = show(problem, last.seed + step, last.card)
        if showing.variant != last.variant:
            break
    return showing


def tried(showing: Showing, response: Response, language: str = "en") -> Feedback:
    """The feedback that study would give."""
    return feedback_on(showing, mark_response(showing, response, language), language)
