"""A template that draws one row of a table of values, as Canvas and OATutor do."""

import re
from collections.abc import Sequence

from tutor_app.domain.notation.latex import MAX_CHARACTERS
from tutor_app.domain.problem import Variable

MAX_SETS = 30
_NUMBER = re.compile(r"-?(?:0|[1-9]\d{0,14})")


def literal(value: str) -> str:
    """A value in the template language that is shown exactly as it is written."""
    return value if _NUMBER.fullmatch(value) else '"{}"'.format(value.replace('"', "”"))


def variables_for(columns: dict[str, Sequence[str]]) -> tuple[Variable, ...]:
    """Each column is a variable. A shorter one starts again from its top."""
    # As many rows are taken as fit in a rule.
    for count in range(min(MAX_SETS, max(map(len, columns.values()))), 0, -1):
        rules = {
            name: _lookup([literal(values[row % len(values)]) for row in range(count)], 0)
            for name, values in columns.items()
        }
        if max(map(len, rules.values())) <= MAX_CHARACTERS:
            break
    return (Variable("n", f"1..{count}"), *(Variable(*named) for named in rules.items()))


def _lookup(cells: list[str], before: int) -> str:
    if len(set(cells)) == 1:
        return cells[0]
    half = len(cells) // 2
    first, second = _lookup(cells[:half], before), _lookup(cells[half:], before + half)
    return f"if(n<={before + half},{first},{second})"
