"""Typed access to one TOML table, with messages for the person who wrote it."""

import difflib
from collections.abc import Iterable
from enum import StrEnum
from typing import Any, TypeVar

from tutor_app.domain.phrases import Phrase
from tutor_app.formats.banks.native.syntax import Fault

_MOST_IGNORED_LISTED = 20  # for one problem; placing each means a search of its text

Option = TypeVar("Option", bound=StrEnum)


def nearest(word: str, known: Iterable[str], cutoff: float = 0.7) -> str:
    return next(iter(difflib.get_close_matches(word[:200], list(known), 1, cutoff)), "")


def did_you_mean(word: str, known: Iterable[str]) -> str:
    meant = nearest(word, known, cutoff=0.6)
    return Phrase(' Did you mean "{0}"?', meant) if meant else ""


def as_text(value: Any, key: str) -> str:
    if isinstance(value, list | dict):
        raise Fault(Phrase('"{0}" needs text in quotes here, not a list or a table.', key), key)
    return str(value).lower() if isinstance(value, bool) else str(value)


class Entries:
    """A table's values by key. Letter case and a missing plural "s" do not matter.

    A misspelt key is a fault, since ignoring it could change a mark. A key that resembles none of
    ours is probably the author's own, and only goes on the `ignored` list.
    """

    def __init__(
        self, table: dict[str, Any], keys: tuple[str, ...], what: str, ignored: list[Fault]
    ) -> None:
        self.ignored = ignored
        self._values: dict[str, Any] = {}
        for written, value in table.items():
            key = written.lower().replace("-", "_")
            key = key + "s" if key + "s" in keys else key
            if key in self._values:
                raise Fault(Phrase('"{0}" is given twice.', key), written)
            if key in keys:
                self._values[key] = value
                continue
            unknown = Phrase('"{0}" is not a key of {1}', written, what)
            if meant := nearest(key, keys):
                raise Fault(Phrase('{0}. Did you mean "{1}"?', unknown, meant), written)
            if len(ignored) < _MOST_IGNORED_LISTED:
                ignored.append(
                    Fault(Phrase("{0}. Its keys are: {1}.", unknown, ", ".join(keys)), written)
                )

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def get(self, key: str) -> Any:
        return self._values.get(key)

    def text(self, key: str) -> str:
        return as_text(self._values.get(key, ""), key)

    def each(self, key: str) -> list[Any]:
        """A list's entries. A single value counts as a list of one."""
        value = self._values.get(key, [])
        return value if isinstance(value, list) else [value] if value != "" else []

    def texts(self, key: str) -> tuple[str, ...]:
        return tuple(as_text(value, key) for value in self.each(key))

    def tables(
        self, key: str, keys: tuple[str, ...], what: str, short: str = ""
    ) -> list["Entries"]:
        """A list of tables, in which a lone value stands for `{short = value}`."""
        tables = [v if isinstance(v, dict) or not short else {short: v} for v in self.each(key)]
        if not all(isinstance(table, dict) for table in tables):
            example = ", ".join(f'{each} = "…"' for each in keys[:2])
            raise Fault(Phrase("Write {0} like this: {{ {1} }}.", what, example), key)
        return [Entries(table, keys, what, self.ignored) for table in tables]

    def flag(self, key: str, default: bool) -> bool:
        word = self.text(key).lower() if key in self else str(default).lower()
        if word not in ("true", "false"):
            raise Fault(Phrase('"{0}" must be true or false.', key), key)
        return word == "true"

    def option(self, key: str, options: type[Option]) -> Option | None:
        if key not in self:
            return None
        word = self.text(key).strip().lower().translate(str.maketrans(" _/", "---"))
        try:
            return options(word)
        except ValueError:
            advice = did_you_mean(word, options) or Phrase(" Use one of: {0}.", ", ".join(options))
            raise Fault(
                Phrase('"{0}" cannot be "{1}".{2}', key, self.text(key), advice), key
            ) from None
