"""What a browser sent, checked before it is used."""

import json
from typing import Any

from tutor_app.domain.errors import TutorError
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.problem import Kind
from tutor_app.domain.showing import Showing
from tutor_app.domain.verdict import Response
from tutor_app.server.languages import ENGLISH, Language

MAX_BODY_BYTES = 128 * 1024
MAX_TEXT_LENGTH = 1000


class Malformed(TutorError):
    def __init__(self) -> None:
        super().__init__(Phrase("The page sent something that was not understood. Reload it."))


class Sent:
    def __init__(self, body: bytes, language: Language = ENGLISH) -> None:
        self.language = language
        try:
            self._fields = json.loads(body)
        except (ValueError, RecursionError):
            raise Malformed from None
        if not isinstance(self._fields, dict):
            raise Malformed

    def text(self, name: str) -> str:
        return _text(self._fields.get(name, ""))

    def number(self, name: str, usual: int | None = None) -> int:
        return _number(self._fields.get(name, usual))

    def has(self, name: str) -> bool:
        return name in self._fields

    def response(self, showing: Showing) -> Response:
        """The page names what was picked by its place, as it never has the source of a choice."""
        given, kind = self._fields.get("response"), showing.problem.kind
        if kind in (Kind.CHOICE, Kind.TRUE_FALSE):
            return _picked(given, showing.choices)
        if kind is Kind.GAPS:
            if len(parts := _parts(given)) != len(showing.gap_choices):
                raise Malformed
            gaps = zip(parts, showing.gap_choices, strict=True)
            return tuple(_picked(part, among) if among else _text(part) for part, among in gaps)
        if showing.choices:
            return tuple(_picked(part, showing.choices) for part in _parts(given))
        return _text(given)


def as_sent(showing: Showing, response: Response) -> Any:
    """A response as the page would send it: the reverse of `Sent.response`."""
    if showing.problem.kind is Kind.GAPS:
        gaps = zip(response, showing.gap_choices, strict=True)
        return [among.index(part) if among else part for part, among in gaps]
    if not showing.choices:
        return response
    if isinstance(response, str):
        return showing.choices.index(response)
    places: list[int] = []
    for part in response:  # items that read alike each take a place of their own
        alike = [at for at, text in enumerate(showing.choices) if text == part]
        places.append(min(alike, key=places.count))
    return places


def _text(value: Any) -> str:
    if not isinstance(value, str) or len(value) > MAX_TEXT_LENGTH:
        raise Malformed
    return value.encode(errors="replace").decode()  # JSON can hold half of a surrogate pair


def _number(value: Any) -> int:
    if type(value) is not int or value < 0:
        raise Malformed
    return value


def _parts(value: Any) -> list[Any]:
    if not isinstance(value, list) or len(value) > MAX_TEXT_LENGTH:
        raise Malformed
    return value


def _picked(value: Any, choices: tuple[str, ...]) -> str:
    if _number(value) >= len(choices):
        raise Malformed
    return choices[value]
