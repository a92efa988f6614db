"""A template that draws one row of a table of values, as Moodle, Canvas and OATutor do."""

import re
from collections.abc import Callable, Sequence
from itertools import cycle, islice

from tutor_app.domain.notation.latex import MAX_CHARACTERS
from tutor_app.domain.problem import Variable

MAX_SETS = 48  # a rule has room for the signs of no more
_NUMBER = re.compile(r"-?(?:0|[1-9]\d{0,14})")


def literal(value: str) -> str:
    """A value in the template language that is shown exactly as it is written."""
    return value if _NUMBER.fullmatch(value) else '"{}"'.format(value.replace('"', "”"))


def variables_for(
    columns: dict[str, Sequence[str]], cell: Callable[[str], str] = literal, row: str = "n"
) -> tuple[Variable, ...]:
    """Each column is a variable. A shorter one starts again from its top."""
    count = min(MAX_SETS, max(map(len, columns.values())))
    cells = {name: list(map(cell, islice(cycle(each), count))) for name, each in columns.items()}
    for column in cells.values():  # as many rows are taken as fit in a rule
        while count > 1 and len(_lookup(row, column[:count])) > MAX_CHARACTERS:
            count -= 1
    rules = (Variable(name, _lookup(row, column[:count])) for name, column in cells.items())
    return (Variable(row, f"1..{count}"), *rules)


def _lookup(row: str, cells: list[str]) -> str:
    return cells[0] if len(set(cells)) == 1 else f"pick({row},{','.join(cells)})"
