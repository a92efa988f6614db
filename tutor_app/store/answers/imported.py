"""Answers that came from another tool's log."""

import os
import secrets
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from tutor_app.store.answers.log import IN_ORDER
from tutor_app.store.file.connection import Connection

IMPORTED = np.dtype(
    [("time", np.float64)]
    + [(name, np.int64) for name in ("learner", "problem", "variant", "correct", "source")]
)
_FIELDS = "time, learner, problem, variant, correct, source"
_AT_ONCE = 5000


class ImportedAnswers:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def of_bank(self, bank: int) -> NDArray:
        """In order, as they were imported."""
        sql = f"SELECT {_FIELDS} FROM answers WHERE bank = ? AND source {IN_ORDER}"
        return np.fromiter(self._connection.stream(sql, bank), IMPORTED)

    def problem_ids(self, bank: int) -> dict[int, str]:
        """By number, in the order of adding. Empty where a problem has none."""
        rows = self._connection.rows(
            """SELECT number, coalesce(content ->> '$.id', '') FROM problems JOIN problem_versions
               ON problem = number AND problem_versions.version = problems.version
               WHERE bank = ? ORDER BY number""",
            bank,
        )
        return dict(rows)

    def add(self, bank: int, answers: NDArray, advance: Callable[[float], None]) -> None:
        # Uuids that count up from a random start go into their index several times faster.
        device, start = secrets.randbits(47), os.urandom(12)
        with self._connection.writing():
            for first in range(0, len(answers), _AT_ONCE):
                advance(first / len(answers))
                self._connection.execute_many(
                    f"""INSERT INTO answers (uuid, device, sequence, bank, {_FIELDS}, version, card,
                        seed, hints, seconds, misconception, language, drawn, response)
                        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?,
                        (SELECT version FROM problems WHERE number = ?7),
                        0, 0, 0, 0, '', 'en', '{{}}', '""')""",
                    (
                        (start + place.to_bytes(4), device, place, bank, *row)
                        for place, row in enumerate(answers[first:][:_AT_ONCE].tolist(), first)
                    ),
                )
