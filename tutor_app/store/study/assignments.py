"""What a teacher has set for a class or a learner."""

import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from functools import lru_cache
from uuid import uuid4

from tutor_app.store.file.connection import Connection


class ChosenBy(StrEnum):
    SKILLS = "skills"
    TOPICS = "topics"
    PROBLEMS = "problems"


@dataclass(frozen=True)
class Assignment:
    id: int
    bank: int
    class_id: int | None
    learner: int | None  # with no class and no learner, it is for everyone
    title: str  # may be empty
    chosen_by: ChosenBy
    names: tuple[str, ...]  # of the skills or topics
    due: date | None
    set_at: float
    place: float = 0.0  # in the log: answers after it were given since it was set
    finished: float | None = None  # when, in a list of one learner's


class StoredAssignments:
    """Lists have the earliest due first, and those with no date last."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def of_bank(self, bank: int) -> list[Assignment]:
        return self._select("bank = ?2", None, bank)

    def of_learner(self, learner: int, bank: int | None = None) -> list[Assignment]:
        return self._select(
            """bank = coalesce(?2, bank) AND (learner = ?1 OR (learner IS NULL AND class IS NULL)
               OR class IN (SELECT class FROM memberships WHERE learner = ?1))""",
            learner,
            bank,
        )

    def problems(self, assignment: int) -> list[int]:
        sql = "SELECT problems FROM assignments WHERE number = ?"
        return json.loads(self._connection.value(sql, assignment) or "[]")

    def add(self, new: Assignment, problems: Sequence[int], uuid: bytes | None = None) -> int:
        return self._connection.execute(
            """INSERT INTO assignments
               (uuid, bank, class, learner, title, chosen_by, names, due, set_at, place, problems)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
            uuid or uuid4().bytes,
            new.bank,
            new.class_id,
            new.learner,
            new.title,
            new.chosen_by.value,
            json.dumps(new.names),
            new.due and new.due.isoformat(),
            new.set_at,
            max(new.place, new.set_at),
            json.dumps(problems),
        )

    def note_finished(self, assignment: int, learner: int, time: float) -> None:
        sql = "INSERT OR IGNORE INTO finishes (assignment, learner, time) VALUES (?, ?, ?)"
        self._connection.execute(sql, assignment, learner, time)

    def set_due(self, assignment: int, due: date | None) -> None:
        sql = "UPDATE assignments SET due = ? WHERE number = ?"
        self._connection.execute(sql, due and due.isoformat(), assignment)

    def remove(self, assignment: int) -> None:
        self._connection.execute("DELETE FROM assignments WHERE number = ?", assignment)

    def rename_skills(self, bank: int, old: Collection[str], new: str) -> None:
        for each in self._select("bank = ?2 AND chosen_by = 'skills'", None, bank):
            names = dict.fromkeys(new if name in old else name for name in each.names)
            sql = "UPDATE assignments SET names = ? WHERE number = ?"
            self._connection.execute(sql, json.dumps(list(names)), each.id)

    def _select(self, clause: str, whose: int | None, bank: int | None) -> list[Assignment]:
        rows = self._connection.rows(
            f"""SELECT number, bank, class, learner, title, chosen_by, names, due, set_at,
                coalesce(place, set_at),
                (SELECT time FROM finishes WHERE learner = ?1 AND assignment = number)
                FROM assignments WHERE {clause} ORDER BY due NULLS LAST, number""",
            whose,
            bank,
        )
        return list(map(_assignment, rows))


@lru_cache(maxsize=4096)  # each answer reads all of a learner's
def _assignment(row: tuple) -> Assignment:
    number, bank, class_id, learner, title, chosen_by, names, due, set_at, place, finished = row
    chosen = ChosenBy(chosen_by), tuple(json.loads(names))
    day = date.fromisoformat(due) if due else None
    return Assignment(number, bank, class_id, learner, title, *chosen, day, set_at, place, finished)
