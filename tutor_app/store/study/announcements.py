"""What each learner was last told they had mastered, and under which rules."""

import json
from collections.abc import Collection
from typing import NamedTuple

from tutor_app.store.file.connection import Connection


class Announcement(NamedTuple):
    time: float
    threshold: float
    model: str
    correction: int | None  # the last one of this learner's answers
    skills: dict[str, str]  # "" where it was still held, else the cause of its withdrawal


class Announcements:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def get(self, learner: int, bank: int) -> Announcement | None:
        rows = self._connection.rows(
            """SELECT time, threshold, model, correction, skills FROM announcements
               WHERE learner = ? AND bank = ?""",
            learner,
            bank,
        )
        return Announcement._make((*rows[0][:4], json.loads(rows[0][4]))) if rows else None

    def keep(self, learner: int, bank: int, announcement: Announcement) -> None:
        self._connection.execute(
            """INSERT OR REPLACE INTO announcements
               (learner, bank, time, threshold, model, correction, skills)
               VALUES (?, ?, ?, ?, ?, ?, ?)""",
            learner,
            bank,
            *announcement[:4],
            json.dumps(announcement.skills),
        )

    def rename_skills(self, bank: int, old: Collection[str], new: str) -> None:
        sql = "SELECT learner, skills FROM announcements WHERE bank = ?"
        changes = []
        for learner, stored in self._connection.rows(sql, bank):
            skills = {new if name in old else name: c for name, c in json.loads(stored).items()}
            changes.append((json.dumps(skills), learner, bank))
        sql = "UPDATE announcements SET skills = ? WHERE learner = ? AND bank = ?"
        self._connection.execute_many(sql, changes)
