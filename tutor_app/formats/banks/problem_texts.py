"""Every text of a problem that a learner may be shown."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from tutor_app.domain.phrases import Phrase
from tutor_app.domain.problem import Card, Choice, Gap, Misconception, Pair, Problem

MAX_TEXT_LENGTH = 100_000  # characters in one text of a problem
LONG_LESSON = Phrase("A lesson can have at most {0:,} characters.", MAX_TEXT_LENGTH)

# The fields that hold such texts, or parts that do.
_SHOWN: dict[type, tuple[str, ...]] = {
    Problem: (
        *("question", "answer", "choices", "pairs", "items", "gaps", "misconceptions", "hints"),
        *("commentary", "if_right", "if_wrong", "cards", "steps"),
    ),
    Gap: ("choices", "misconceptions"),
    Choice: ("text", "commentary"),
    Pair: ("left", "right"),
    Misconception: ("commentary",),
    Card: ("question", "answer"),
}


def texts_of(part: Any) -> Iterator[str]:
    for name in _SHOWN[type(part)]:
        if isinstance(value := getattr(part, name), str):
            yield value
            continue
        for each in value:
            yield from (each,) if isinstance(each, str) else texts_of(each)


def with_texts(problem: Problem, change: Callable[[str], str]) -> Problem:
    def changed(part: Any) -> Any:
        if isinstance(part, str):
            return change(part)
        if isinstance(part, tuple):
            return tuple(map(changed, part))
        return replace(part, **{name: changed(getattr(part, name)) for name in _SHOWN[type(part)]})

    return changed(problem)
