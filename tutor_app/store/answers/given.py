"""One answer in full: enough to show it again as the learner saw it."""

import json
from typing import NamedTuple

from tutor_app.domain.problem import Problem
from tutor_app.domain.verdict import Response
from tutor_app.store.file.connection import Connection
from tutor_app.store.problem_json import from_json


class Given(NamedTuple):
    number: int
    seed: int
    card: int
    language: str
    skipped: bool
    response: Response
    problem: Problem  # the version that was shown
    problem_number: int
    uuid: bytes
    bank: int


class GivenAnswers:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def numbered(self, number: int) -> Given:
        return self._select("number = ?", number)[0]

    def named(self, token: str, learner: int) -> Given | None:
        try:
            uuid = bytes.fromhex(token)
        except ValueError:
            return None
        found = self._select("uuid = ? AND learner = ?", uuid, learner)
        return found[0] if found else None

    def _select(self, clause: str, *values: object) -> list[Given]:
        rows = self._connection.rows(
            f"""SELECT number, seed, card, language, correct IS NULL, response, content,
                problem, uuid, bank
                FROM answers JOIN problem_versions USING (problem, version) WHERE {clause}""",
            *values,
        )
        return [Given._make((*r[:5], read_response(r[5]), from_json(r[6]), *r[7:])) for r in rows]


def read_response(stored: str) -> Response:
    response = json.loads(stored)
    return response if isinstance(response, str) else tuple(response)
