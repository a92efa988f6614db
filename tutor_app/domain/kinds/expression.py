"""Problems answered with algebra: an expression, an equation, an inequality, or a list of them."""

import random
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from tutor_app.domain.algebra.equivalence import equivalent, has_value, solved
from tutor_app.domain.algebra.forms import FORMS, in_order, states_a_solution
from tutor_app.domain.algebra.reading import read_expression, read_expression_key
from tutor_app.domain.errors import InvalidProblem
from tutor_app.domain.kinds.alternatives import alternatives
from tutor_app.domain.kinds.base import Layout
from tutor_app.domain.kinds.typed import RETYPED, TypedKind, shortened
from tutor_app.domain.kinds.wording import wording
from tutor_app.domain.notation.tree import Node, Op
from tutor_app.domain.notation.typeset import typeset
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.problem import Problem
from tutor_app.domain.verdict import Unreadable

_SPACED_BAR = re.compile(r"\s\|\s")
_WORDLIKE = re.compile(r"(?i)or|and|ou|und|oder|pi|и")  # these may be products of a key's letters


def _without_label(tree: Node) -> Node:
    solution = solved(tree)
    return in_order(solution.args[1] if solution and solution.text == "=" else tree)


class Expression(TypedKind[Node, Node]):
    noun = Phrase("an expression")
    form_names = tuple(FORMS)

    def split(self, key: str) -> list[str]:
        """A bar may also be one side of an absolute value."""
        if "|" not in key:
            return [key.strip()]
        if not re.search(r"^\s*\$*\||\|\$*\s*$|\\(?:left|right)\|", key):
            with suppress(Unreadable):
                parts = alternatives(key)
                if not any(part.startswith("+") for part in parts[1:]):
                    return [part for part in parts if read_expression_key(part)]
        return [part.strip() for part in _SPACED_BAR.split(key)]

    def check(self, problem: Problem) -> list[str]:
        keys = self.keys(problem)
        if not all(map(has_value, keys)) or (
            _WORDLIKE.search(problem.answer) and not self._meets(keys, problem)
        ):
            raise InvalidProblem(
                Phrase("The answer “{0}” cannot be worked out.", shortened(problem.answer))
            )
        return super().check(problem)

    def _meets(self, keys: Sequence[Node], problem: Problem) -> bool:
        """Whether the key, if it is typed, is read as itself."""
        with suppress(Unreadable):
            return equivalent(
                self.read(self.split(problem.answer)[0], keys, problem, "en"), keys[0]
            )
        return False

    def read_key(self, text: str, problem: Problem) -> Node:
        return read_expression_key(text)

    def read(self, typed: str, keys: Sequence[Node], problem: Problem, language: str) -> Node:
        return read_expression(typed.removeprefix("="), tuple(keys), language)

    def equal(self, answer: Node, key: Node, problem: Problem) -> bool:
        return equivalent(answer, key)

    def violation(self, answer: Node, key: Node, problem: Problem, language: str) -> str:
        demanded = [FORMS[name.lower()] for name in problem.form]
        if (written := _without_label(answer)) != _without_label(key):
            asked = wording(problem.own_question)
            for formula in asked.given:
                with suppress(Unreadable):
                    given = read_expression(formula, (key,), language)
                    if _without_label(given) == written:
                        return RETYPED
            if not demanded:
                implied = (FORMS[name] for name in asked.forms if name in FORMS)
                demanded = [form for form in implied if form.holds(key, key)]
            if states_a_solution(key):
                demanded.append(FORMS["solved"])
        advice = next((form.advice for form in demanded if not form.holds(answer, key)), "")
        return advice and Phrase("That is equivalent to the answer. {0}", advice)

    def near_miss(self, answer: Node, key: Node, problem: Problem) -> str:
        if key.op is Op.ANY and any(equivalent(answer, item) for item in key.args):
            return Phrase("That is one of the solutions, but there is more.")
        return ""

    def as_typed(self, text: str, problem: Problem) -> str:
        return text

    def markdown(self, answer: Node, language: str) -> str:
        return f"${typeset(answer, language).strip()}$"

    def mistakes(self, shown: Layout, rng: random.Random) -> Iterator[str]:
        yield f"{self.right_response(shown)} + {rng.randrange(1, 5)}"
        yield from ("1", "2")
