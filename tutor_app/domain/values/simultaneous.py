"""Values of several unknowns at once: x = 2, y = -1 is the point (2, -1)."""

import re
from collections.abc import Sequence

from tutor_app.domain.algebra.equivalence import equivalent
from tutor_app.domain.algebra.reading import read_expression
from tutor_app.domain.notation.latex import keyboard_maths
from tutor_app.domain.notation.tree import STATEMENTS, Node, Op, names_in
from tutor_app.domain.values.reader import ValueReader

_Values = dict[str, Node]

_NAMING = re.compile(r"(?:^|[,; &]+(?:(?:and|und|et|y|e|и) )?)([A-Za-z])(?: ?= ?| is )")
_POINT = re.compile(r"(?:[A-Z]'* ?=? ?|\([a-z], ?[a-z]\) ?= ?)?(\(.+\))")


def _values(text: str, names: Sequence[str], language: str) -> _Values | None:
    text = keyboard_maths(text).removesuffix(".")
    point = _POINT.fullmatch(text)
    before, *named = _NAMING.split(point[1][1:-1] if point and "=" in point[1] else text)
    if len(named) > 2 and not before:
        names = [name.lower() for name in named[::2]]
        values = [read_expression(value.split("=")[-1], (), language) for value in named[1::2]]
    elif point:
        tree = read_expression(point[1], (Node(Op.ANY),), language)
        values = list(tree.args) if (tree.op, tree.text) == (Op.BRACKETED, "()") else []
    else:
        return None
    are_numbers = all(v.op not in STATEMENTS and names_in(v) <= {"π", "e"} for v in values)
    found = dict(zip(names, values, strict=False))
    return found if are_numbers and len(found) == len(values) > 1 else None


class SimultaneousSolutions(ValueReader[_Values]):
    def read_key(self, text: str, question: str, forms: Sequence[str]) -> _Values | None:
        return _values(text, "xyz", "en") if text.count("=") > 1 or "(" in text[:4] else None

    def read(self, typed: str, key: _Values, language: str) -> _Values | None:
        typed = typed if re.search(r"[=(\[{]| is ", typed) else f"({typed})"
        return _values(typed, sorted(key), language)

    def same(self, answer: _Values, key: _Values) -> bool:
        return answer.keys() == key.keys() and all(equivalent(answer[n], key[n]) for n in key)
