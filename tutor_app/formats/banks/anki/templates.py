"""Anki's card templates: fields between double braces, with filters and conditions."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from tutor_app.domain.errors import InvalidProblem
from tutor_app.domain.phrases import Phrase
from tutor_app.formats.banks.anki.styles import StyleSheet

_TAG = re.compile(r"\{\{+([^{}]*+)\}\}+")
# Fields that only a script or a comment names are never seen.
_UNSEEN = re.compile(r"<!--.*?(?:-->|\Z)|<(script|style)\b.*?(?:</\1\s*>|\Z)", re.I | re.DOTALL)
_STYLE = re.compile(r"<style\b[^<>]*+>([^<]*+)", re.IGNORECASE)
_SPECIAL = ("FrontSide", "Tags", "Type", "Deck", "Subdeck", "Card")
_ANSWER_RULE = re.compile(r"""<hr\s[^<>]{0,200}?\bid=["']?answer\b[^<>]*+>""", re.IGNORECASE)
_BLANK = re.compile(r"(?:\s|&nbsp;|</?(?:br|div) ?/?>)*+", re.IGNORECASE)
_READING = re.compile(r" ?(?<![^ >\]])([^ >\[\]]++)\[(?!sound:)([^\[\]]++)\]")
_READINGS = {"furigana": r"<ruby>\1<rt>\2</rt></ruby>", "kanji": r"\1", "kana": r"\2"}


class FieldSlot(NamedTuple):
    """A place where a template shows a field."""

    name: str
    filters: tuple[str, ...]

    def filtered(self, value: str) -> str:
        for name in reversed(self.filters):
            if name in _READINGS:
                value = _READING.sub(_READINGS[name], value.replace("&nbsp;", " "))
            elif name == "text":
                value = re.sub(r"<[^<>]*+>", "", value)
        return value


class _Condition(NamedTuple):
    sign: str  # "#" if filled, "^" if empty, "/" to end
    name: str


Side = list[str | FieldSlot]
_Template = list[str | FieldSlot | _Condition]


class CardTemplate:
    def __init__(self, front: str, back: str, name: str = "", css: str = "") -> None:
        self._front, self._back, self.name, self._css = front, back, name, css

    @cached_property
    def style(self) -> StyleSheet | None:
        """Of a front that hides something. What the back hides, a script is likely to reveal."""
        style = StyleSheet(" ".join([self._css, *_STYLE.findall(self._front)]))
        return style if style.may_hide(self._front) else None

    def sides(self, values: Mapping[str, str]) -> tuple[Side, Side]:
        """What a note shows on its front, and on its back below the repeated question."""
        front, back = (list(_shown(side, values)) for side in self._parsed)
        for index, piece in enumerate(back):
            if isinstance(piece, str) and (rule := _ANSWER_RULE.search(piece)):
                # Some templates put an answer above the rule, and only notes below it.
                asked = {*_SPECIAL, *(each.name for each in front if isinstance(each, FieldSlot))}
                above = [
                    p for p in back[:index] if isinstance(p, FieldSlot) and p.name not in asked
                ]
                if not any(values.get(field.name) for field in above):
                    return front, [piece[rule.end() :], *back[index + 1 :]]
        return front, back

    @cached_property
    def _parsed(self) -> tuple[_Template, _Template]:
        return _parse(self._front), _parse(self._back)


def is_blank(value: str) -> bool:
    return _BLANK.fullmatch(value) is not None


def _parse(template: str) -> _Template:
    pieces: _Template = []
    for index, piece in enumerate(_TAG.split(_UNSEEN.sub("", template))):
        tag = piece.strip()
        if index % 2 == 0:
            pieces.append(piece)
        elif tag.startswith(("#", "^", "/")):
            pieces.append(_Condition(tag[0], tag[1:].strip()))
        else:
            *filters, name = (part.strip() for part in tag.split(":"))
            pieces.append(FieldSlot(name, tuple(each.partition(" ")[0] for each in filters[:10])))
    if len(pieces) > 4000:
        raise InvalidProblem(Phrase("Its card template has more than 2,000 fields and conditions."))
    return pieces


def _shown(template: _Template, values: Mapping[str, str]) -> Iterator[str | FieldSlot]:
    unmet: list[str] = []  # the open conditions, from the first one that fails
    for piece in template:
        if not isinstance(piece, _Condition):
            if not unmet:
                yield piece
        elif piece.sign == "/":
            del unmet[-1:]
        elif unmet or bool(values.get(piece.name)) != (piece.sign == "#"):
            unmet.append(piece.name)
