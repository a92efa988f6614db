"""When each learner took a bank's placement test. Its answers are in the log, like any other."""

from typing import NamedTuple

from tutor_app.store.file.connection import Connection


class Span(NamedTuple):
    """Of places in the log."""

    after: float
    until: float | None  # None while it goes on


class Placements:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def keep(self, learner: int, bank: int, span: Span) -> None:
        sql = "INSERT OR REPLACE INTO placements (learner, bank, after, until) VALUES (?, ?, ?, ?)"
        self._connection.execute(sql, learner, bank, *span)
