"""One problem, from its TOML."""

import re
from dataclasses import replace
from typing import Any

from tutor_app.domain.errors import InvalidProblem
from tutor_app.domain.marking import kind_of_key
from tutor_app.domain.names import name_key
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.problem import (
    Card,
    Choice,
    Gap,
    Kind,
    Misconception,
    Pair,
    Problem,
    Variable,
)
from tutor_app.domain.steps import MAX_STEPS, TOO_MANY_STEPS, step_name, with_stem
from tutor_app.formats.banks.native.entries import Entries, as_text, did_you_mean
from tutor_app.formats.banks.native.skill_order import LESSONS_KEY, ORDER_KEY
from tutor_app.formats.banks.native.syntax import Fault, Section, parse, split

STEP_KEYS = (
    *("question", "answer", "kind", "choices", "pairs", "items", "gaps", "form", "shuffle"),
    *("misconceptions", "hints", "commentary", "if_right", "if_wrong"),
)
PROBLEM_KEYS = (
    *STEP_KEYS,
    *("id", "unit", "topic", "skills", "variables", "conditions", "cards", "steps", "parts"),
    "credit",
)
CHOICE_KEYS = ("text", "right", "misconception", "commentary", "fixed")
MISCONCEPTION_KEYS = ("answer", "name", "commentary", "ahead_of")
GAP_KEYS = ("answer", "kind", "choices", "form", "misconceptions")
CARD_KEYS = ("question", "answer", "kind", "hints", "form")
CHOSEN_KINDS = (Kind.CHOICE, Kind.MULTIPLE, Kind.TRUE_FALSE)

_KIND_OF_LIST = {"pairs": Kind.MATCHING, "items": Kind.ORDERING, "gaps": Kind.GAPS}
_DRAWN_VALUE = re.compile(r"<<[^<>]*>>")


def problem_from_toml(text: str) -> Problem:
    """The one problem in `text`, whose `[[problem]]` line is optional. Faults name their line."""
    heading, sections = split(text)
    if len(sections) > 1:
        raise InvalidProblem(Phrase("line {0}: A second problem starts here.", sections[1].line))
    ignored: list[Fault] = []
    section = heading
    try:
        table = parse(heading)
        if sections:
            if table:
                raise Fault(Phrase("This must come after the [[problem]] line."), next(iter(table)))
            section = sections[0]
            table = table_of(section)
        problem = problem_of(table, ignored)
        if ignored:
            raise ignored[0]
    except Fault as fault:
        raise InvalidProblem(Phrase("{0}: {1}", fault.where(section), fault)) from None
    return problem


def table_of(section: Section) -> Any:
    (header, table), *strays = parse(section).items()
    if strays:
        stray = strays[0][0]
        advice = did_you_mean(stray, ["problem"]) or Phrase(
            " Did you mean [[{0}.{1}]]?", header, stray
        )
        if stray in (ORDER_KEY, LESSONS_KEY):
            advice = Phrase(" Move it above the first problem.")
        line = section.line + section.text.count("\n", 0, max(section.text.find(f"[{stray}"), 0))
        raise Fault(Phrase('"{0}" in square brackets is not known.{1}', stray, advice), line=line)
    return table[0] if isinstance(table, list) else table


def problem_of(table: Any, ignored: list[Fault]) -> Problem:
    if not isinstance(table, dict):
        raise Fault(Phrase("Put the line [[problem]] above each problem."))
    entries = Entries(table, PROBLEM_KEYS, Phrase("a problem"), ignored)
    if "parts" in entries:
        problem = _in_parts(entries)
    else:
        problem = _asked(entries)
        if "steps" in entries:
            problem = replace(problem, steps=_steps(entries, in_parts=False))
    return replace(
        problem,
        id=entries.text("id"),
        skills=_skills(entries),
        unit=entries.text("unit"),
        topic=entries.text("topic"),
        credit=entries.text("credit"),
        variables=_variables(entries),
        conditions=entries.texts("conditions"),
        cards=tuple(map(_card, entries.tables("cards", CARD_KEYS, Phrase("a card")))),
    )


def _in_parts(entries: Entries) -> Problem:
    if "steps" in entries:
        raise Fault(
            Phrase('A problem cannot have both "{0}" and "{1}".', "parts", "steps"), "steps"
        )
    if stray := next((key for key in STEP_KEYS[1:] if key in entries), None):
        raise Fault(Phrase('In a problem with parts, "{0}" goes inside a part.', stray), stray)
    if not (parts := _steps(entries, in_parts=True)):
        raise Fault(Phrase("There is no answer."), "parts")
    question = with_stem(entries.text("question"), parts[0].question)
    return replace(parts[0], question=question, steps=parts[1:], in_parts=len(parts) > 1)


def _steps(entries: Entries, in_parts: bool) -> tuple[Problem, ...]:
    key, what = ("parts", Phrase("a part")) if in_parts else ("steps", Phrase("a step"))
    if len(entries.each(key)) > MAX_STEPS + in_parts:
        raise Fault(TOO_MANY_STEPS, key)
    steps = []
    for card, table in enumerate(entries.tables(key, STEP_KEYS, what), 0 if in_parts else 1):
        try:
            steps.append(_asked(table))
        except Fault as fault:
            raise Fault(Phrase("{0}: {1}", step_name(card, in_parts), fault), key) from None
    return tuple(steps)


def _asked(entries: Entries) -> Problem:
    """What a problem, a step and a part have in common."""
    if "question" not in entries:
        raise Fault(Phrase("There is no question."))
    kind = _kind(entries)
    return Problem(
        question=entries.text("question"),
        kind=kind,
        answer=_key(entries, kind),
        choices=_choices(entries, kind),
        pairs=_pairs(entries),
        items=entries.texts("items"),
        gaps=tuple(map(_gap, entries.tables("gaps", GAP_KEYS, Phrase("a gap"), short="answer"))),
        form=entries.texts("form"),
        misconceptions=_misconceptions(entries),
        shuffle=entries.flag("shuffle", default=True),
        hints=entries.texts("hints"),
        commentary=entries.text("commentary"),
        if_right=entries.text("if_right"),
        if_wrong=entries.text("if_wrong"),
    )


def _kind(entries: Entries) -> Kind:
    if stated := entries.option("kind", Kind):
        return stated
    lists = [key for key in ("choices", *_KIND_OF_LIST) if key in entries]
    if len(lists) > 1:
        raise Fault(
            Phrase('A problem cannot have both "{0}" and "{1}".', lists[0], lists[1]), lists[1]
        )
    if lists == ["choices"]:
        ticked = sum(bool(c.get("right")) for c in entries.each("choices") if isinstance(c, dict))
        several = isinstance(entries.get("answer"), list) or ticked > 1
        return Kind.MULTIPLE if several else Kind.CHOICE
    if lists:
        return _KIND_OF_LIST[lists[0]]
    if isinstance(entries.get("answer"), bool):
        return Kind.TRUE_FALSE
    if not entries.each("answer"):
        raise Fault(Phrase("There is no answer."), "answer")
    question = entries.text("question") if "question" in entries else ""
    return kind_of_key(
        *(_DRAWN_VALUE.sub("1", text) for text in (_alternatives(entries), question))
    )


def _alternatives(entries: Entries) -> str:
    return "|".join(entries.texts("answer"))


def _key(entries: Entries, kind: Kind) -> str:
    return "" if kind in CHOSEN_KINDS else _alternatives(entries)


def _choices(entries: Entries, kind: Kind) -> tuple[Choice, ...]:
    if kind is Kind.TRUE_FALSE and "choices" not in entries and "answer" in entries:
        is_true = entries.flag("answer", default=True)
        return Choice("True", right=is_true), Choice("False", right=not is_true)
    choices = tuple(
        Choice(
            c.text("text"),
            c.flag("right", False),
            c.text("commentary"),
            c.text("misconception"),
            c.flag("fixed", False),
        )
        for c in entries.tables("choices", CHOICE_KEYS, Phrase("a choice"), short="text")
    )
    if kind not in CHOSEN_KINDS or "answer" not in entries:
        return choices
    named = {_choice_named(answer, choices) for answer in entries.texts("answer")}
    if any(choice.right and choice.text not in named for choice in choices):
        raise Fault(Phrase('"answer" names one choice, but another has right = true.'), "answer")
    return tuple(replace(choice, right=choice.text in named) for choice in choices)


def _choice_named(answer: str, choices: tuple[Choice, ...]) -> str:
    texts = [choice.text for choice in choices]
    if answer in texts:
        return answer
    alike = {text for text in texts if name_key(text) == name_key(answer)}
    if len(alike) == 1:
        return alike.pop()
    advice = did_you_mean(answer, texts) or Phrase(" Give the text of the right choice.")
    raise Fault(Phrase('The answer "{0}" is not one of the choices.{1}', answer, advice), "answer")


def _pairs(entries: Entries) -> tuple[Pair, ...]:
    written = entries.get("pairs")
    pairs = list(map(list, written.items())) if isinstance(written, dict) else entries.each("pairs")
    if not all(isinstance(pair, list) and len(pair) == 2 for pair in pairs):
        raise Fault(
            Phrase('Write pairs like this: pairs = [["cat", "gato"], ["dog", "perro"]].'), "pairs"
        )
    return tuple(Pair(as_text(left, "pairs"), as_text(right, "pairs")) for left, right in pairs)


def _misconceptions(entries: Entries) -> tuple[Misconception, ...]:
    return tuple(
        Misconception(
            _alternatives(wrong),
            wrong.text("commentary"),
            wrong.text("name"),
            wrong.text("ahead_of"),
        )
        for wrong in entries.tables("misconceptions", MISCONCEPTION_KEYS, Phrase("a misconception"))
    )


def _gap(entries: Entries) -> Gap:
    kind = _kind(entries)
    key, choices = _key(entries, kind), _choices(entries, kind)
    kind = Kind.CHOICE if kind is Kind.TRUE_FALSE else kind
    return Gap(kind, key, choices, _misconceptions(entries), entries.texts("form"))


def _card(entries: Entries) -> Card:
    return Card(
        entries.text("question"),
        _alternatives(entries),
        _kind(entries),
        entries.texts("hints"),
        entries.texts("form"),
    )


def _skills(entries: Entries) -> tuple[str, ...]:
    if isinstance(entries.get("skills"), str):  # as in a spreadsheet's cell
        return tuple(filter(None, map(str.strip, entries.text("skills").split(";"))))
    return entries.texts("skills")


def _variables(entries: Entries) -> tuple[Variable, ...]:
    tables = entries.each("variables")
    if not all(isinstance(table, dict) for table in tables):
        raise Fault(Phrase('Write variables like this: variables = { a = "2..9" }.'), "variables")
    return tuple(
        Variable(name, as_text(rule, name)) for table in tables for name, rule in table.items()
    )
