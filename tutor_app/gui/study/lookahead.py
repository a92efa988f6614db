"""Typesets what comes next while the learner reads, so that no key press waits for it."""

from concurrent.futures import Future, ThreadPoolExecutor

from tutor_app.domain.marking import key_text
from tutor_app.domain.showing import Showing
from tutor_app.render.formula import typeset
from tutor_app.render.markdown import to_markup
from tutor_app.services.writer import give_way

_worker = ThreadPoolExecutor(1, "lookahead")


class Lookahead:
    def __init__(self) -> None:
        self._waiting: list[Future] = []

    def expect_feedback(self, showing: Showing, language: str) -> None:
        problem = showing.problem
        self._prepare(
            key_text(showing, language), problem.commentary, problem.if_right, problem.if_wrong
        )

    def expect_problem(self, showing: Showing) -> None:
        self._prepare(showing.problem.question, *showing.choices, *showing.lefts)

    def _prepare(self, *texts: str) -> None:
        for outdated in self._waiting:
            outdated.cancel()
        insets = (inset for text in texts if "$" in text for inset in to_markup(text).objects)
        formulas = (inset.source for inset in insets if inset.kind == "formula")
        self._waiting = [_worker.submit(_typeset_in_turn, formula) for formula in formulas]


def _typeset_in_turn(formula: str) -> None:
    give_way()
    typeset(formula)
