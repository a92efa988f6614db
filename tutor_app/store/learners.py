"""Learners: their names and visits, merging two into one, and deleting one for good."""

from collections.abc import Iterable
from hashlib import blake2b
from typing import NamedTuple
from uuid import uuid4

from tutor_app.domain.names import name_key
from tutor_app.store.answers.log import Log
from tutor_app.store.file.connection import Connection


class Tombstone(NamedTuple):
    uuid: bytes
    name_check: bytes

    @classmethod
    def of(cls, uuid: bytes, name: str) -> "Tombstone":
        return cls(uuid, blake2b(name_key(name).encode(), digest_size=3, salt=uuid).digest())


class Learners:
    def __init__(self, connection: Connection, log: Log) -> None:
        self._connection, self._log = connection, log

    def all(self) -> dict[str, int]:
        return dict(self._connection.rows("SELECT name, number FROM learners ORDER BY number"))

    def add(self, name: str, uuid: bytes | None = None) -> int:
        sql = "INSERT INTO learners (uuid, name) VALUES (?, ?)"
        return self._connection.execute(sql, uuid or uuid4().bytes, name)

    def known_as(self, uuid: bytes) -> int | None:
        return self._connection.value(
            """SELECT number FROM learners WHERE uuid = ?1
               UNION ALL SELECT learner FROM learner_merges WHERE merged = ?1""",
            uuid,
        )

    def answer_counts(self) -> dict[int, int]:
        """Skips included. Learners with none are left out."""
        return dict(self._connection.rows("SELECT learner, count(*) FROM answers GROUP BY learner"))

    def note_visit(self, name: str, bank: int) -> None:
        self._connection.execute(
            """UPDATE learners SET last_bank = ?,
               last_visit = (SELECT max(last_visit) + 1 FROM learners) WHERE name = ?""",
            bank,
            name,
        )

    def last_visitor(self) -> str:
        """Whoever studied last, else the first learner, else nothing."""
        sql = "SELECT name FROM learners ORDER BY last_visit DESC, number LIMIT 1"
        return self._connection.value(sql) or ""

    def last_bank(self, name: str) -> int | None:
        return self._connection.value("SELECT last_bank FROM learners WHERE name = ?", name)

    def rename(self, learner: int, name: str) -> None:
        self._connection.execute("UPDATE learners SET name = ? WHERE number = ?", name, learner)

    def note_merged(self, uuid: bytes, into: int) -> None:
        self._log.add_event(
            "learner_merges", time=self._connection.clock(), merged=uuid, learner=into
        )

    def merge(self, learner: int, into: int) -> None:
        """Everything of theirs moves. Where only one row can stay, it is that of `into`."""
        file = self._connection
        with file.writing():
            uuid = file.value("SELECT uuid FROM learners WHERE number = ?", learner)
            self.note_merged(uuid, into)
            file.execute(
                "UPDATE answers SET learner = ?, author = coalesce(author, ?) WHERE learner = ?",
                into,
                uuid,
                learner,
            )
            for table, column in file.rows(
                """SELECT name, "from" FROM sqlite_schema, pragma_foreign_key_list(name)
                   WHERE type = 'table' AND "table" = 'learners'"""
            ):
                sql = f'UPDATE OR IGNORE "{table}" SET "{column}" = ? WHERE "{column}" = ?'
                file.execute(sql, into, learner)
            file.execute("DELETE FROM learners WHERE number = ?", learner)
            self._touch_banks()

    def tombstones_for(self, learner: int) -> list[Tombstone]:
        rows = self._connection.rows(
            """SELECT uuid, name FROM learners WHERE number = ?1 UNION ALL
               SELECT merged, name FROM learner_merges JOIN learners ON number = learner
               WHERE learner = ?1""",
            learner,
        )
        return [Tombstone.of(*row) for row in rows]

    def tombstones(self) -> set[Tombstone]:
        rows = self._connection.rows("SELECT uuid, name_check FROM tombstones")
        return set(map(Tombstone._make, rows))

    def bury(self, tombstones: Iterable[Tombstone]) -> None:
        """Remove every row of these learners. Their bytes may linger until `scrub`."""
        file, buried = self._connection, "(SELECT uuid FROM tombstones)"
        with file.writing():
            if new := set(tombstones) - self.tombstones():
                sql = "INSERT OR IGNORE INTO tombstones (uuid, name_check) VALUES (?, ?)"
                file.execute_many(sql, new)
                file.execute(f"DELETE FROM learners WHERE uuid IN {buried}")
                file.execute(f"DELETE FROM answers WHERE author IN {buried}")
                file.execute(f"DELETE FROM learner_merges WHERE merged IN {buried}")
                self._touch_banks()

    @property
    def scrubbed(self) -> bool:
        return not self._connection.value("SELECT 1 FROM tombstones WHERE NOT scrubbed")

    def scrub(self) -> None:
        if not self.scrubbed:
            self._connection.rewrite()
            self._connection.execute("UPDATE tombstones SET scrubbed = 1")

    def _touch_banks(self) -> None:
        """Whatever was derived from the log is now out of date."""
        self._connection.execute("UPDATE banks SET revision = revision + 1")
