"""A problem as stored: JSON of the fields that differ from their defaults."""

import json
from dataclasses import fields
from typing import Any

from tutor_app.domain.problem import Card, Choice, Gap, Kind, Misconception, Pair, Problem, Variable

_PARTS = {
    "choices": Choice,
    "pairs": Pair,
    "gaps": Gap,
    "misconceptions": Misconception,
    "variables": Variable,
    "cards": Card,
    "steps": Problem,
}
_DEFAULTS = {
    part: [(field.name, field.default) for field in fields(part)] for part in _PARTS.values()
}


def to_json(problem: Problem) -> str:
    return _ENCODER.encode(problem)


def from_json(text: str) -> Problem:
    return _build(Problem, json.loads(text))


def _stated_fields(part: Any) -> dict[str, Any]:
    defaults = _DEFAULTS[type(part)]
    return {name: value for name, default in defaults if (value := getattr(part, name)) != default}


_ENCODER = json.JSONEncoder(
    default=_stated_fields, ensure_ascii=False, check_circular=False, separators=(",", ":")
)


def _build(part: type, data: dict[str, Any]) -> Any:
    for name, value in data.items():
        if name in _PARTS:
            data[name] = tuple(_build(_PARTS[name], entry) for entry in value)
        elif isinstance(value, list):
            data[name] = tuple(value)
        elif name == "kind":
            data[name] = Kind(value)
    return part(**data)
