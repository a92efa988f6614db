"""Reshaping a problem while its author writes it. Nothing here is stored."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import is_dataclass, replace
from typing import Any

from tutor_app.domain.errors import InvalidProblem
from tutor_app.domain.kinds import TYPED_KINDS
from tutor_app.domain.kinds.form_words import in_words
from tutor_app.domain.kinds.typed import ANY_FORM, SHARED_FORMS
from tutor_app.domain.marking import GAP_MARKER, asked_forms, check, escape_key, kind_of_key
from tutor_app.domain.problem import Gap, Kind, Problem, Variable
from tutor_app.formats.io.images import linked_names

_MOST_TRIES = 6
_TYPED = ("answer", "form", "misconceptions")
# The parts of a problem, or of a gap, that hold the key of each kind.
KEY_PARTS = {
    Kind.CHOICE: ("choices", "shuffle"),
    Kind.MULTIPLE: ("choices", "shuffle"),
    Kind.TRUE_FALSE: ("choices",),
    Kind.NUMBER: _TYPED,
    Kind.TEXT: _TYPED,
    Kind.EXPRESSION: _TYPED,
    Kind.MATCHING: ("pairs",),
    Kind.ORDERING: ("items",),
    Kind.GAPS: ("gaps", "shuffle", "form"),
    Kind.SELF_GRADED: ("answer",),
}


def blank_after(problem: Problem | None) -> Problem:
    """Authors write runs of alike problems, so a new one starts with the last one's labels."""
    if problem is None:
        return Problem("", Kind.CHOICE)
    return Problem("", problem.kind, skills=problem.skills, topic=problem.topic, unit=problem.unit)


def duplicate_of(problem: Problem) -> Problem:
    return replace(problem, id="")


def forms_for(kind: Kind) -> list[str]:
    """The forms that an answer of this kind can be required to have."""
    kinds = [TYPED_KINDS[kind]] if kind in TYPED_KINDS else TYPED_KINDS.values()
    own = (name for each in kinds for name in each.form_names)
    return list(dict.fromkeys((*own, *SHARED_FORMS)))


def suggested_forms(problem: Problem) -> tuple[str, ...]:
    """What its question asks for. Forms of its own stand, but for another unit or rounding."""
    asked = asked_forms(problem)
    if not problem.form or ANY_FORM in problem.form:
        return () if problem.form else asked
    rivals = {_family(name): name for name in asked if _family(name)}
    forms = tuple(rivals.get(_family(name), name) for name in problem.form)
    return () if in_words(forms) == in_words(problem.form) else forms


def _family(form: str) -> str:
    """A problem can have only one form of each family."""
    if form[:1].isdecimal() and "clock" not in form:
        return "rounding"
    return "unit" if form.startswith(("in ", "key in ")) and form not in SHARED_FORMS else ""


def with_placeholders(problem: Problem) -> str:
    """A template's key such as `a*b`, as `<<a*b>>`. Empty unless that is plainly what is meant."""
    names = {variable.name for variable in problem.variables}
    if not names or "<<" in problem.answer or problem.kind not in TYPED_KINDS:
        return ""
    key = problem.answer.strip()
    # The unit, and any tolerance, stay outside.
    ends = [len(key), *(space.start() for space in reversed(list(re.finditer(" |%$", key))))]
    for end in ends[:_MOST_TRIES]:
        used = set(re.findall(r"[^\W\d]\w*\b(?! ?\()", key[:end]))
        meant = f"<<{key[:end]}>>{key[end:]}"
        if used and used <= names and (problem.kind is Kind.NUMBER or end == len(key)):
            with suppress(InvalidProblem):
                check(replace(problem, answer=meant))
                return meant
    return ""


def unused_variable(problem: Problem) -> Variable:
    taken = {variable.name for variable in problem.variables}
    names = (*"abcdkmnpq", *(f"a{number}" for number in range(1, len(taken) + 1)))
    return Variable(next(name for name in names if name not in taken), "2..9")


def gap_for(words: str) -> Gap:
    """A gap in place of these words."""
    words = " ".join(words.split())
    if words and kind_of_key(words) is Kind.NUMBER:
        return Gap(Kind.NUMBER, words)
    return Gap(Kind.TEXT, escape_key(words))


def gap_count(question: str) -> int:
    """How many gaps the question has, counting up from `[[1]]` until one is missing."""
    numbers = {int(number) for number in GAP_MARKER.findall(question)}
    return next(count for count in range(len(numbers) + 1) if count + 1 not in numbers)


def without_gap(question: str, number: int, gap: Gap) -> str:
    """Put a gap's answer back in its place, and renumber the later gaps."""
    filling = next((choice.text for choice in gap.choices if choice.right), gap.answer)

    def renumbered(marker: re.Match[str]) -> str:
        own = int(marker[1])
        return filling if own == number else f"[[{own - (own > number)}]]"

    return GAP_MARKER.sub(renumbered, question)


def linked_pictures(part: Problem | tuple[Any, ...]) -> list[str]:
    return list(dict.fromkeys(name for text in texts_of(part) for name in linked_names(text)))


def relinked(part: Any, old: str, new: str) -> Any:
    """A problem, or a part of one, showing the picture `new` wherever it showed `old`."""
    if type(part) is str:
        return part.replace(f"]({old})", f"]({new})")
    if isinstance(part, tuple):
        return tuple(relinked(each, old, new) for each in part)
    if is_dataclass(part):
        values = (getattr(part, name) for name in part.__dataclass_fields__)
        return type(part)(*(relinked(value, old, new) for value in values))  # type: ignore[misc]
    return part


def texts_of(part: Any) -> Iterator[str]:
    """Everything that the author wrote in a problem, or in a part of one."""
    for value in part if type(part) is tuple else map(part.__getattribute__, part.__slots__):
        if type(value) is str:
            if value:
                yield value
        elif value and not isinstance(value, bool | Kind):
            yield from texts_of(value)
