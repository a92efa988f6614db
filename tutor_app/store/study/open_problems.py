"""The problem that each learner has open in each bank."""

import json
from typing import NamedTuple

from tutor_app.domain.phrases import flattened, revived
from tutor_app.store.file.connection import Connection


class OpenProblem(NamedTuple):
    problem: int
    version: int
    card: int
    seed: int
    reason: str
    hints: int = 0
    uuid: bytes = b""  # names this showing, and then its answer, so that it can have only one
    chosen_at: float = 0.0
    agenda: str = ""  # which assignments were in force then


_COLUMNS = ", ".join(OpenProblem._fields)


class OpenProblems:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def get(self, learner: int, bank: int) -> OpenProblem | None:
        sql = f"SELECT {_COLUMNS} FROM open_problems WHERE learner = ? AND bank = ?"
        rows = self._connection.rows(sql, learner, bank)
        if not rows:
            return None
        found = OpenProblem(*rows[0])
        return found._replace(reason=revived(json.loads(found.reason)))

    def keep(self, learner: int, bank: int, problem: OpenProblem) -> None:
        self._connection.execute(
            f"""INSERT OR REPLACE INTO open_problems (learner, bank, {_COLUMNS})
                VALUES (?, ?{", ?" * len(problem)})""",
            learner,
            bank,
            *problem._replace(reason=json.dumps(flattened(problem.reason))),
        )

    def close(self, learner: int, bank: int) -> None:
        sql = "DELETE FROM open_problems WHERE learner = ? AND bank = ?"
        self._connection.execute(sql, learner, bank)
