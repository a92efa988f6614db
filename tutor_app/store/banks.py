"""Banks, their settings and their images."""

from collections.abc import Mapping
from dataclasses import dataclass
from uuid import uuid4

from tutor_app.domain.bank import BankType
from tutor_app.store.file.connection import Connection


@dataclass(frozen=True)
class StoredBank:
    id: int
    name: str
    description: str
    holds: BankType
    topics_as_skills: bool
    new_cards_per_day: int
    groups_found: bool
    revision: int


class Banks:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def all(self) -> list[StoredBank]:
        return self._select("ORDER BY number")

    def get(self, bank: int) -> StoredBank:
        return self._select("WHERE number = ?", bank)[0]

    def add(self, name: str) -> StoredBank:
        sql = "INSERT INTO banks (uuid, name) VALUES (?, ?)"
        return self.get(self._connection.execute(sql, uuid4().bytes, name))

    def save(self, bank: StoredBank) -> None:
        self._connection.execute(
            """UPDATE banks SET name = ?, description = ?, holds = ?, topics_as_skills = ?,
               new_cards_per_day = ?, groups_found = ?, revision = revision + 1 WHERE number = ?""",
            bank.name,
            bank.description,
            bank.holds.value,
            bank.topics_as_skills,
            bank.new_cards_per_day,
            bank.groups_found,
            bank.id,
        )

    def touch(self, bank: int) -> None:
        """Tell every reader, in this program or another, that the bank has changed."""
        self._connection.execute("UPDATE banks SET revision = revision + 1 WHERE number = ?", bank)

    def image(self, bank: int, name: str) -> bytes | None:
        sql = "SELECT data FROM images WHERE bank = ? AND name = ?"
        return self._connection.value(sql, bank, name)

    def image_names(self, bank: int) -> set[str]:
        sql = "SELECT name FROM images WHERE bank = ?"
        return {name for (name,) in self._connection.rows(sql, bank)}

    def add_images(self, bank: int, images: Mapping[str, bytes]) -> None:
        self._connection.execute_many(
            "INSERT OR IGNORE INTO images (bank, name, data) VALUES (?, ?, ?)",
            ((bank, name, data) for name, data in images.items()),
        )

    def _select(self, clause: str, *values: int) -> list[StoredBank]:
        rows = self._connection.rows(
            f"""SELECT number, name, description, holds, topics_as_skills, new_cards_per_day,
                groups_found, revision FROM banks {clause}""",
            *values,
        )
        return [
            StoredBank(
                number, name, about, BankType(holds), bool(topics), new, bool(found), revision
            )
            for number, name, about, holds, topics, new, found, revision in rows
        ]
