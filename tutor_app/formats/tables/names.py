"""Names as people type them, where case and spacing mean nothing."""

import re
import unicodedata
from collections.abc import Iterable

from tutor_app.domain.names import name_key, tidy


class Spellings:
    """Gives every name the spelling that it first had."""

    def __init__(self) -> None:
        self._first: dict[str, str] = {}

    def of(self, name: str) -> str:
        return self._first.setdefault(name_key(name), tidy(name))

    def of_all(self, names: Iterable[str]) -> tuple[str, ...]:
        """Without repeats or empty names."""
        return tuple(dict.fromkeys(filter(None, map(self.of, names))))


def plain_heading(heading: str) -> str:
    """A column's heading as lower-case words without accents: `Réponse_1:` is `reponse 1`."""
    spaced = re.sub(r"(?<=[a-z]{2})(?=[A-Z])|(?<=[^\W\d])(?=\d)", " ", heading[:200])
    letters = unicodedata.normalize("NFKD", spaced.casefold())
    unaccented = unicodedata.normalize("NFC", re.sub("[\u0300-\u036f]", "", letters))
    return " ".join(re.findall(r"[^\W_]+", unaccented))
