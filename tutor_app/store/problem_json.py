"""A problem as stored: JSON of the fields that differ from their defaults."""

import json
from collections.abc import Callable
from dataclasses import Field, fields
from functools import cache
from typing import Any

import msgspec

from tutor_app.domain.problem import Problem

_fields_of: Callable[[type], tuple[Field, ...]] = cache(fields)


def _stated_fields(part: Any) -> dict[str, Any]:
    own = _fields_of(type(part))
    return {f.name: value for f in own if (value := getattr(part, f.name)) != f.default}


to_json = json.JSONEncoder(
    default=_stated_fields, ensure_ascii=False, check_circular=False, separators=(",", ":")
).encode
from_json = msgspec.json.Decoder(Problem, strict=False).decode
