"""Finds the figures in Markdown, and reads each."""

import re
from collections.abc import Iterator
from functools import lru_cache
from importlib import import_module
from operator import attrgetter

from tutor_app.domain.errors import InvalidProblem
from tutor_app.domain.figures.canvas import Figure
from tutor_app.domain.figures.statements import Statement, statements
from tutor_app.domain.phrases import Phrase

FENCE = "```"
_CLASSES = {
    "number-line": "NumberLine",
    "bar-model": "BarModel",
    "coordinate-grid": "CoordinateGrid",
}
FIGURE = re.compile(rf"(?<!`)```((?:{'|'.join(_CLASSES)})(?![\w-])[^`]*+)(```)?")
MAX_LENGTH, MAX_STATEMENTS = 4000, 40


@lru_cache(maxsize=512)
def read_figure(source: str) -> Figure:
    """From what stands between the fences. Raises `InvalidProblem`."""
    if len(source) > MAX_LENGTH or len(lines := statements(source)) > MAX_STATEMENTS:
        limits = Phrase("A figure can have at most {0} lines and {1:,} characters.")
        raise InvalidProblem(limits.of(MAX_STATEMENTS, MAX_LENGTH))
    heading, *rest = lines
    module = import_module(f"{__package__}.{heading.name.replace('-', '_')}")
    figure: Figure = getattr(module, _CLASSES[heading.name])(heading)
    heading.finish()
    for line in rest:
        _add(figure, line)
        line.finish()
    figure.check(heading)
    return figure


def _add(figure: Figure, line: Statement) -> None:
    known = (*figure.STATEMENTS, "describe")
    if line.name not in known:
        raise line.fault(Phrase("A line here starts with one of: {0}.", ", ".join(known)))
    getattr(figure, f"add_{line.name}")(line)


def check_figures(written: object) -> None:
    """Of a text, or of every text in a problem. Raises `InvalidProblem`."""
    for text in _fenced(written):
        for found in FIGURE.finditer(text):
            if not found[2]:
                raise InvalidProblem(Phrase("A figure must end with {0}.", FENCE))
            read_figure(found[1])


def _fenced(part: object) -> Iterator[str]:
    waiting = [part]
    while waiting:
        if isinstance(part := waiting.pop(), str):
            if FENCE in part:
                yield part
        elif isinstance(part, tuple):
            waiting += part
        elif names := getattr(part, "__match_args__", None):  # a dataclass's fields
            waiting += filter(None, attrgetter(*names)(part))
