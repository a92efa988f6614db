"""The images that a problem's text links to."""

import re
from collections.abc import Iterator

from tutor_app.domain.problem import Problem
from tutor_app.formats.io.images import linked_names

_DIGEST = re.compile(r"-[0-9a-f]{12}(?=\.\w+\))")


def image_names(problem: Problem) -> list[str]:
    """The images needed to answer it. Those in hints, steps and commentary only help."""
    return [name for text in _asked_texts(problem) for name in linked_names(text)]


def without_digests(text: str) -> str:
    """The text with images named as their author named them, whatever they now show."""
    return _DIGEST.sub("", text) if "![" in text else text


def _asked_texts(problem: Problem) -> Iterator[str]:
    yield problem.question
    yield problem.answer
    yield from problem.items
    for choices in (problem.choices, *(gap.choices for gap in problem.gaps)):
        yield from (choice.text for choice in choices)
    for pair in problem.pairs:
        yield from (pair.left, pair.right)
    for card in problem.cards:
        yield from (card.question, card.answer)
    for part in problem.steps if problem.in_parts else ():
        yield from _asked_texts(part)
