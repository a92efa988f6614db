"""OATutor's JSON files, whose values may be of any type."""

import json
import re
from typing import Any

from tutor_app.domain.errors import InvalidProblem, TutorError
from tutor_app.domain.phrases import Phrase
from tutor_app.formats.io.source import Source

_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\ud800-\udfff]")

Record = dict[str, Any]


def load(source: Source, name: str, expected: type) -> Any:
    try:
        content = json.loads(source.read(name), strict=False)
    except json.JSONDecodeError as error:
        raise InvalidProblem(
            Phrase("{0}, line {1}: the JSON is broken.", name, error.lineno)
        ) from error
    except UnicodeDecodeError as error:
        raise InvalidProblem(Phrase("{0} is not saved as UTF-8, as JSON must be.", name)) from error
    except (RecursionError, ValueError) as error:
        raise InvalidProblem(
            Phrase("{0} is nested too deeply, or has too long a number.", name)
        ) from error
    except TutorError as error:
        raise InvalidProblem(str(error)) from error
    if not isinstance(content, expected):
        raise InvalidProblem(Phrase("{0} does not hold what OATutor puts in such a file.", name))
    return content


def text_in(value: object) -> str:
    is_text = isinstance(value, str | int | float)
    return _CONTROLS.sub(" ", str(value)).strip() if is_text else ""


def texts_in(value: object) -> list[str]:
    return list(filter(None, map(text_in, value if isinstance(value, list) else [value])))


def records_in(value: object) -> list[Record]:
    return [each for each in value if isinstance(each, dict)] if isinstance(value, list) else []
