"""Keys for formats that give the accepted answers but not whether they are numbers."""

import re
from collections.abc import Iterable

from tutor_app.domain.marking import escape_key, kind_of_key
from tutor_app.domain.problem import Kind

# In a key these would be a range or alternatives, but an imported answer is literal.
_KEY_NOTATION = re.compile(r"\.\.|\|")
WHOLE_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,14}")


def is_number(text: str) -> bool:
    if text[:1].isalpha() or _KEY_NOTATION.search(text):
        return False
    return kind_of_key(text) is Kind.NUMBER


def typed_key(answers: Iterable[str]) -> tuple[Kind, str]:
    distinct = list(dict.fromkeys(" ".join(answer.split()) for answer in answers))
    if all(map(is_number, distinct)):
        return Kind.NUMBER, "|".join(distinct)
    return Kind.TEXT, "|".join(map(escape_key, distinct))


def text_key(answers: Iterable[str]) -> tuple[Kind, str]:
    """Where the format compares text: 6/8 is not 3/4, though 1,200 still passes for 1200."""
    distinct = list(dict.fromkeys(" ".join(answer.split()) for answer in answers))
    kind = Kind.NUMBER if all(map(WHOLE_NUMBER.fullmatch, distinct)) else Kind.TEXT
    return kind, "|".join(map(escape_key, distinct))
