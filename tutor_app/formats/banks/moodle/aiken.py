"""Aiken: a question, its lettered choices, and a line such as `ANSWER: B`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain, islice, pairwise

from tutor_app.domain.errors import InvalidProblem
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.problem import Choice, Kind, Problem
from tutor_app.formats.banks.collector import MAX_QUESTIONS, Collector
from tutor_app.formats.io.source import Source, lines_of
from tutor_app.formats.markup.html import text_to_markdown

_CHOICE = re.compile(r"\(?([A-Za-z])[.)]\s*(.*)")
_KEY = re.compile(
    r"(?:(?:correct )?answers?|ans|respuesta|resposta|réponse"
    r"|antwort|risposta|ответ)\s*[:：]\s*(.*)",
    re.IGNORECASE,
)
_COMMENTARY = re.compile(r"(?:feedback|explanation) *: *(.*)", re.IGNORECASE)
_POINTS = re.compile(r"(?:points?|pts|marks?) *: *[\d.]+", re.IGNORECASE)
_NUMBERING = re.compile(r"^(?:\d{1,4}[.)]|Q(?:uestion)? ?\d{1,4}[.):]) +(?=\S)")
_LETTERS = re.compile(r"\(?([A-Z](?:(?: *[,;&] *| +AND +| +)[A-Z])*+)(?:[.)].*|\s+-.*)?")


@dataclass
class _Question:
    line: int
    stem: list[str] = field(default_factory=list)
    choices: list[str] = field(default_factory=list)
    key: str | None = None
    commentary: str = ""

    def next_choice(self, line: str) -> str | None:
        """Only the next letter counts, so that "E. coli lives in" can start a question."""
        found = _CHOICE.fullmatch(line)
        is_next = found and ord(found[1].upper()) - ord("A") == len(self.choices)
        return found[2] if found and is_next and self.stem else None


def recognises(source: Source) -> bool:
    lines = [line.strip() for line in source.text[:100_000].split("\n") if line.strip()]
    return any(
        _KEY.fullmatch(line) and _CHOICE.fullmatch(before) for before, line in pairwise(lines)
    )


def read(source: Source, collector: Collector) -> None:
    for question in collector.each(list(islice(_questions(source.text), MAX_QUESTIONS + 1))):
        where = Phrase("line {0}", question.line)
        if not question.choices and question.key is None:
            collector.warn(
                where, Phrase("This text has no choices and no answer, so it is left out.")
            )
            continue
        with collector.question(where):
            collector.add(where, _problem(question))


def _questions(text: str) -> Iterator[_Question]:
    lines = chain([""], map(str.strip, lines_of(text)), [""])
    question: _Question | None = None
    for index, ((before, line), (_, following)) in enumerate(pairwise(pairwise(lines))):
        if not line:
            continue
        if question and question.key is not None and (found := _COMMENTARY.fullmatch(line)):
            question.commentary = found[1]
            continue
        if question and question.key is not None and _POINTS.fullmatch(line):
            continue
        if question is None or not _takes(question, line, not before, following):
            if question:
                yield question
            question = _Question(index + 1)
            _takes(question, line, False, following)
    if question:
        yield question


def _takes(question: _Question, line: str, after_blank: bool, following: str) -> bool:
    """Adds the line to the question, unless it starts another."""
    if question.key is not None:
        return False
    if key := _KEY.fullmatch(line):
        question.key = key[1]
    elif (choice := question.next_choice(line)) is not None:
        question.choices.append(choice)
    elif question.choices:
        goes_on = question.next_choice(following) is not None or _KEY.fullmatch(following)
        if after_blank or not goes_on or _CHOICE.fullmatch(line):
            return False
        question.choices[-1] += " " + line
    elif after_blank and len(question.stem) == 1 and question.stem[0][-1] not in ".?!:。":
        return False  # that was a title
    else:
        question.stem += ["", line] if after_blank else [line]
    return True


def _problem(question: _Question) -> Problem:
    if question.key is None:
        raise InvalidProblem(
            Phrase("Its choices, lettered from A, are not followed by an ANSWER: line.")
        )
    if len(question.choices) < 2:
        raise InvalidProblem(
            Phrase("It needs a question and at least two choices, lettered from A.")
        )
    letters = _LETTERS.fullmatch(question.key.upper())
    right = {ord(each) - ord("A") for each in re.findall(r"\b\w\b", letters[1] if letters else "")}
    if not right or max(right) >= len(question.choices):
        raise InvalidProblem(
            Phrase('Its answer, "{0}", is not the letter of a choice.', question.key[:40])
        )
    return Problem(
        text_to_markdown(_NUMBERING.sub("", "\n".join(question.stem))),
        Kind.CHOICE if len(right) == 1 else Kind.MULTIPLE,
        choices=tuple(
            Choice(text_to_markdown(text), index in right)
            for index, text in enumerate(question.choices)
        ),
        commentary=text_to_markdown(question.commentary),
    )
