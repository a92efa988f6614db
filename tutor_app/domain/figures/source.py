"""Finds the figures in Markdown, and reads each."""

import re
from collections.abc import Callable, Iterator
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


def _fenced(whole: object) -> Iterator[str]:
    parts = [whole]
    for part in parts:  # which grows as it is walked
        if isinstance(part, str):
            if FENCE in part:
                yield part
        elif isinstance(part, tuple):
            parts += part
        elif fields := _fields_of(getattr(part, "__match_args__", ())):
            parts += filter(None, fields(part))


@lru_cache
def _fields_of(names: tuple[str, ...]) -> Callable[[object], tuple[object, ...]] | None:
    return attrgetter(*names) if names else None
