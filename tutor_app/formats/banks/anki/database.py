"""The notes of an Anki collection, which is an SQLite file that a stranger may have made."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from typing import Any

from tutor_app.domain.errors import TutorError
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.study.schedule import CardSchedule
from tutor_app.formats.banks.anki import protobuf
from tutor_app.formats.banks.anki.notes import AnkiCard, AnkiNote, NoteType
from tutor_app.formats.banks.anki.schedules import Scheduling, schedule_of
from tutor_app.formats.banks.anki.templates import CardTemplate
from tutor_app.formats.banks.collector import MAX_QUESTIONS

_CLOZE = 1
_SEPARATOR = "\x1f"  # between a note's fields, and between the levels of a deck's name
_MAX_ROWS = 10 * MAX_QUESTIONS
_MAX_REVIEWS = 10 * _MAX_ROWS
_DAMAGE = (
    sqlite3.Error,
    ValueError,
    OverflowError,
    TypeError,
    LookupError,
    AttributeError,
    RecursionError,
)


def read_collection(data: bytes, name: str) -> list[AnkiNote]:
    try:
        with closing(sqlite3.connect(":memory:")) as connection:
            return _notes(_Tables(connection, data))
    except _DAMAGE as error:
        raise TutorError(
            Phrase("{0} is damaged: its Anki collection cannot be read.", name)
        ) from error


class _Tables:
    """Reads stored columns of plain tables, so that no SQL from the file is ever run."""

    def __init__(self, connection: sqlite3.Connection, data: bytes) -> None:
        # A database in memory cannot be in WAL mode, which bytes 18 and 19 declare.
        connection.deserialize(b"".join((data[:18], b"\1\1", memoryview(data)[20:])))
        connection.text_factory = lambda text: text.decode(errors="replace")
        connection.create_collation("unicase", lambda a, b: (a > b) - (a < b))
        for setting in ("trusted_schema = OFF", "query_only = ON", "cell_size_check = ON"):
            connection.execute(f"PRAGMA {setting}")
        plain = "SELECT name FROM sqlite_master WHERE type = 'table' AND sql LIKE 'CREATE TABLE%'"
        self.names = {name for (name,) in connection.execute(plain)}
        self._connection = connection
        self._size = len(data)

    def has(self, table: str, *columns: str) -> bool:
        described = self._connection.execute(f"PRAGMA table_xinfo({table})")
        return {name for _, name, *_ in described}.issuperset(columns)

    def rows(self, table: str, *columns: str) -> list[tuple[Any, ...]]:
        return list(self.stream(table, *columns, most=_MAX_ROWS))

    def stream(self, table: str, *columns: str, most: int) -> Iterator[tuple[Any, ...]]:
        described = self._connection.execute(f"PRAGMA table_xinfo({table})")
        if table not in self.names or any(is_computed for *_, is_computed in described):
            raise ValueError(f"{table} is not a plain table")
        size = 0
        rows = self._connection.execute(f"SELECT {', '.join(columns)} FROM {table}")
        for count, row in enumerate(rows):
            size += sum(len(value) for value in row if isinstance(value, str | bytes))
            if size > self._size or count >= most:  # as when pages are linked in a loop
                raise ValueError(f"{table} holds more than the file can")
            yield row


def _schedules(tables: _Tables) -> dict[tuple[int, int], CardSchedule | None]:
    """By note and ordinal. A deck that another program made may have none."""
    needed = {
        "cards": ("id", *Scheduling._fields),
        "revlog": ("id", "cid", "ease"),
        "col": ("crt",),
    }
    if not all(tables.has(table, *columns) for table, columns in needed.items()):
        return {}
    last: dict[int, float] = {}
    for millisecond, card, button in tables.stream("revlog", *needed["revlog"], most=_MAX_REVIEWS):
        if button:  # else only its date was moved
            last[card] = max(last.get(card, 0.0), millisecond / 1000)
    created = tables.rows("col", "crt")[0][0]
    return {
        (note, ordinal): schedule_of(Scheduling(*rest), created, last.get(card))
        for note, ordinal, card, *rest in tables.rows("cards", "nid", "ord", *needed["cards"])
    }


def _notes(tables: _Tables) -> list[AnkiNote]:
    note_types, decks = _current(tables) if "notetypes" in tables.names else _legacy(tables)
    cards: dict[int, dict[int, AnkiCard]] = defaultdict(dict)
    schedules = _schedules(tables)
    for note_id, ordinal, deck, home_deck in tables.rows("cards", "nid", "ord", "did", "odid"):
        schedule = schedules.get((note_id, ordinal))
        cards[note_id][int(ordinal)] = AnkiCard(decks.get(home_deck or deck, ""), schedule)
    notes = []
    rows = sorted(tables.rows("notes", "id", "guid", "mid", "tags", "flds"), key=lambda row: row[0])
    for number, (note_id, guid, note_type, tags, fields) in enumerate(rows, 1):
        own = cards[note_id]
        notes.append(
            AnkiNote(
                Phrase("note {0}", number),
                note_types.get(int(note_type)),
                str(fields).split(_SEPARATOR),
                str(guid),
                own[min(own)].deck if own else "",
                str(tags or "").split(),
                own,
            )
        )
    return notes


def _name(tables: _Tables, table: str) -> str:
    return "name" if tables.has(table, "name") else "''"


def _current(tables: _Tables) -> tuple[dict[int, NoteType], dict[int, str]]:
    fields, templates = defaultdict(list), defaultdict(list)
    for note_type, _, name in sorted(tables.rows("fields", "ntid", "ord", "name")):
        fields[note_type].append(str(name))
    kinds = {
        key: (str(name), dict(protobuf.fields(config)))
        for key, name, config in tables.rows(
            "notetypes", "id", _name(tables, "notetypes"), "config"
        )
    }
    for key, _, name, config in sorted(
        tables.rows("templates", "ntid", "ord", _name(tables, "templates"), "config")
    ):
        if key in kinds:
            sides, css = dict(protobuf.fields(config)), protobuf.text(kinds[key][1].get(3))
            front, back = protobuf.text(sides.get(1)), protobuf.text(sides.get(2))
            templates[key].append(CardTemplate(front, back, str(name), css))
    note_types = {
        key: NoteType(fields[key], templates[key], config.get(1) == _CLOZE, name)
        for key, (name, config) in kinds.items()
    }
    decks = tables.rows("decks", "id", "name")
    return note_types, {key: name.replace(_SEPARATOR, "::") for key, name in decks}


def _legacy(tables: _Tables) -> tuple[dict[int, NoteType], dict[int, str]]:
    models, decks = map(json.loads, tables.rows("col", "models", "decks")[0])
    note_types = {
        int(key): NoteType(
            [str(field["name"]) for field in model["flds"]],
            [
                CardTemplate(
                    str(card["qfmt"]),
                    str(card["afmt"]),
                    str(card.get("name", "")),
                    str(model.get("css", "")),
                )
                for card in model["tmpls"]
            ],
            model.get("type") == _CLOZE,
            str(model.get("name", "")),
        )
        for key, model in models.items()
    }
    return note_types, {int(key): str(deck["name"]) for key, deck in decks.items()}
