"""Problems and banks as TOML that reads back exactly, laid out as a person would write it."""

import re
from collections.abc import Mapping
from typing import Any

from tutor_app.domain.bank import Bank
from tutor_app.domain.problem import Choice, Gap, Kind, Misconception, Problem
from tutor_app.domain.steps import stem_and_first_part
from tutor_app.formats.banks.native.from_toml import CHOSEN_KINDS
from tutor_app.formats.banks.native.skill_order import LESSONS_KEY, ORDER_KEY
from tutor_app.formats.banks.native.syntax import PROBLEM_HEADER

LINE_WIDTH = 100

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ufeff]")
_NEEDS_ESCAPE = re.compile(rf'["\\\t\n]|{_CONTROL.pattern}')
_BARE_KEY = re.compile(r"[A-Za-z0-9_-]+")


def bank_to_toml(bank: Bank) -> str:
    heading = _lines({"name": bank.name, "description": bank.description, "holds": bank.holds})
    if order := bank.prerequisites:
        lines = (f"{_escaped(skill)} = {_value(earlier)}\n" for skill, earlier in order.items())
        heading += f"\n[{ORDER_KEY}]\n{''.join(lines)}"
    if bank.lessons:
        lines = (f"{_escaped(skill)} = {_value(text)}\n" for skill, text in bank.lessons.items())
        heading += f"\n[{LESSONS_KEY}]\n{''.join(lines)}"
    return "\n".join([heading, *map(problem_to_toml, bank.problems)])


def problem_to_toml(problem: Problem) -> str:
    own, name, steps = _asked(problem), "steps", list(map(_asked, problem.steps))
    if problem.in_parts and steps:
        stem, first = stem_and_first_part(problem.question)
        own, name, steps = {"question": stem}, "parts", [own | {"question": first}, *steps]
    entries = {
        "id": problem.id,
        "kind": own.get("kind"),
        "unit": problem.unit,
        "topic": problem.topic,
        "skills": problem.skills,
        "credit": problem.credit,
        "variables": {variable.name: variable.rule for variable in problem.variables},
        "conditions": problem.conditions,
        **own,
        "cards": [
            {"question": card.question, "answer": card.answer, "kind": card.kind}
            | {"hints": card.hints, "form": card.form}
            for card in problem.cards
        ],
    }
    tables = (f"\n[[problem.{name}]]\n{_lines(step)}" for step in steps)
    return "[[problem]]\n" + _lines(entries) + "".join(tables)


def _asked(problem: Problem) -> dict[str, Any]:
    return {
        "kind": problem.kind,
        "question": problem.question,
        **_key(problem),
        "pairs": [[pair.left, pair.right] for pair in problem.pairs],
        "items": problem.items,
        "gaps": [{"kind": gap.kind, **_key(gap)} for gap in problem.gaps],
        "shuffle": None if problem.shuffle else False,
        "hints": problem.hints,
        "commentary": problem.commentary,
        "if_right": problem.if_right,
        "if_wrong": problem.if_wrong,
    }


def _key(owner: Problem | Gap) -> dict[str, Any]:
    """What a problem and a gap have in common."""
    answer: Any = owner.answer
    choices = [_choice(choice, choice.right) for choice in owner.choices]
    if owner.kind in CHOSEN_KINDS:
        texts = [choice.text for choice in owner.choices]
        right = [choice.text for choice in owner.choices if choice.right]
        answer = None
        if len(set(texts)) == len(texts) and all(texts):  # so a text names one choice
            choices = [_choice(choice, ticked=False) for choice in owner.choices]
            answer = right[0] if len(right) == 1 and owner.kind is not Kind.MULTIPLE else right
        if owner.kind is Kind.TRUE_FALSE and choices == ["True", "False"] and len(right) == 1:
            choices, answer = [], right == ["True"]
    return {
        "choices": choices,
        "answer": answer,
        "form": owner.form,
        "misconceptions": list(map(_misconception, owner.misconceptions)),
    }


def _choice(choice: Choice, ticked: bool) -> str | dict[str, Any]:
    extras = {
        "right": ticked or None,
        "misconception": choice.misconception,
        "commentary": choice.commentary,
        "fixed": choice.fixed or None,
    }
    return {"text": choice.text, **extras} if any(extras.values()) else choice.text


def _misconception(wrong: Misconception) -> dict[str, str]:
    return {
        "answer": wrong.answer,
        "name": wrong.name,
        "commentary": wrong.commentary,
        "ahead_of": wrong.ahead_of,
    }


def _given(entries: Mapping[str, Any]) -> dict[str, Any]:
    return {k: v for k, v in entries.items() if v or v is False or k == "question"}


def _lines(entries: Mapping[str, Any]) -> str:
    return "".join(_line(key, value) for key, value in _given(entries).items())


def _line(key: str, value: Any) -> str:
    if isinstance(value, dict):  # variables, whose rules are kept even when empty
        rules = [f"{_name(name)} = {_string(rule)}" for name, rule in value.items()]
        line = f"{key} = {{ {', '.join(rules)} }}\n"
        return line if len(line) <= LINE_WIDTH else "".join(f"{key}.{rule}\n" for rule in rules)
    line = f"{key} = {_value(value)}\n"
    if len(line) > LINE_WIDTH and isinstance(value, list | tuple):
        return f"{key} = [\n" + "".join(f"  {_value(entry)},\n" for entry in value) + "]\n"
    return line


def _value(value: Any) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, str):
        return _string(value)
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{k} = {_value(v)}" for k, v in _given(value).items()) + " }"
    return "[" + ", ".join(map(_value, value)) + "]"


def _name(name: str) -> str:
    return name if _BARE_KEY.fullmatch(name) else _escaped(name)


def _string(text: str) -> str:
    """Unescaped wherever TOML allows it, so that LaTeX stays readable."""
    if not _NEEDS_ESCAPE.search(text):
        return f'"{text}"'
    if _CONTROL.search(text) or "'''" in text or text.endswith("'"):
        return _escaped(text)
    if "\n" not in text:
        return f"'''{text}'''" if "'" in text else f"'{text}'"
    if PROBLEM_HEADER.search(text):
        return _escaped(text)
    return f"'''\n{text}'''"


def _escaped(text: str) -> str:
    # Numbered escapes, because "\n" before a letter could be taken for LaTeX.
    def escape(match: re.Match[str]) -> str:
        return "\\" + match[0] if match[0] in '"\\' else f"\\u{ord(match[0]):04X}"

    return f'"{_NEEDS_ESCAPE.sub(escape, text)}"'
