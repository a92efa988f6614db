"""A problem's steps or parts, each made into a problem that stands by itself."""

import re
from collections.abc import Iterator
from dataclasses import replace
from string import ascii_lowercase

from tutor_app.domain.dice import Dice
from tutor_app.domain.errors import InvalidProblem
from tutor_app.domain.kinds import KINDS
from tutor_app.domain.kinds.base import Clash
from tutor_app.domain.kinds.gaps import GAP_MARKER
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.problem import RECAP_RULE, Problem

MAX_STEPS = 20
TOO_MANY_STEPS = Phrase("It has more than {0} steps or further parts.", MAX_STEPS)
BLANK = r"\_\_\_\_"
_FIRST_LABEL = re.compile(r"(?:^|\n\n)(?=\**\(a\))")
_BLOCK = re.compile(r"[|#>]|```|\$\$|[-+*] |\d+[.)] ")  # has to begin its line


def part_label(card: int) -> str:
    return f"({ascii_lowercase[card]})"


def step_name(card: int, in_parts: bool) -> str:
    return Phrase("Part {0}", part_label(card)) if in_parts else Phrase("Step {0}", card)


def stem_and_first_part(question: str) -> tuple[str, str]:
    """Part (a) begins at the paragraph that says so, or else is the last paragraph."""
    if label := _FIRST_LABEL.search(question):
        return question[: label.start()], question[label.end() :]
    stem, _, first = question.rstrip().rpartition("\n\n")
    return stem, first


def with_stem(stem: str, first: str) -> str:
    """The question that `stem_and_first_part` takes apart into these."""
    stem, first = stem.strip(), first.strip()
    return paragraphs(stem, labelled(first, 0) if "\n\n" in first else first)


def labelled(question: str, card: int) -> str:
    label = part_label(card)
    if question.lstrip("*").startswith(label):
        return question
    return f"**{label}**" + ("\n\n" if _BLOCK.match(question) else " ") + question


def paragraphs(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))


def as_step(problem: Problem, card: int) -> Problem:
    """Of a problem whose values are drawn. Step 0 is the problem itself."""
    stem, asked = "", [problem, *problem.steps[:card]]
    if problem.in_parts:
        stem, first = stem_and_first_part(problem.question)
        asked[0] = replace(problem, question=first)
        asked = [replace(part, question=labelled(part.question, n)) for n, part in enumerate(asked)]
    if not card:
        return replace(problem, question=paragraphs(stem, asked[0].question))
    first, *earlier, step = [_answered(each) for each in asked[:-1]] + [asked[-1].question]
    recap = paragraphs(first if problem.in_parts else problem.question, *earlier)
    before = (GAP_MARKER.sub(lambda _: BLANK, text) for text in (stem, recap) if text)
    return replace(
        problem.steps[card - 1],
        question=RECAP_RULE.join((*before, step)),
        id=problem.id,
        skills=problem.skills,
        topic=problem.topic,
        credit=problem.credit,
    )


def check_shape(problem: Problem) -> None:
    if len(problem.steps) > MAX_STEPS:
        raise InvalidProblem(TOO_MANY_STEPS)
    if problem.steps and problem.cards:
        raise InvalidProblem(Phrase("It cannot have both cards and steps or parts."))
    for card, step in enumerate(problem.steps, 1):
        if not step.question.strip():
            raise _within(problem, card, Phrase("It has no question."))
        if step.steps or step.cards or step.variables or step.conditions:
            fault = Phrase("It cannot have steps, cards or random values of its own.")
            raise _within(problem, card, fault)


def checked_steps(problem: Problem, drawn: bool = False) -> Iterator[str]:
    """Warnings for the author. Raises `InvalidProblem` if one cannot be asked or marked."""
    stem = stem_and_first_part(problem.question)[0] if problem.in_parts else ""
    for card, step in enumerate(problem.steps, 1):
        kind = KINDS[step.kind]
        step = replace(step, question=paragraphs(GAP_MARKER.sub("?", stem), step.question))
        try:
            warnings = kind.check(step)
        except InvalidProblem as fault:
            raise _within(problem, card, str(fault)) from None
        if drawn and kind.clash(step) is Clash.FATAL:
            clash = Phrase("A wrong answer or choice is the same as the right one.")
            raise _within(problem, card, clash)
        yield from (str(_within(problem, card, warning)) for warning in warnings)


def _within(problem: Problem, card: int, fault: str) -> InvalidProblem:
    return InvalidProblem(Phrase("{0}: {1}", step_name(card, problem.in_parts), fault))


def _answered(step: Problem) -> str:
    kind = KINDS[step.kind]
    key = kind.key_text(kind.arrange(step, Dice(0)), "en")
    return paragraphs(step.question, key if "\n" in key else f"→ {key}")
