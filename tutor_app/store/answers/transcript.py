"""All of one learner's answers, each with the problem as it was shown."""

import json
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from tutor_app.domain.problem import Problem
from tutor_app.domain.verdict import Response
from tutor_app.store.answers.given import read_response
from tutor_app.store.answers.log import CORRECT, IN_ORDER
from tutor_app.store.file.connection import Connection
from tutor_app.store.problem_json import from_json


class TranscriptEntry(NamedTuple):
    problem: Problem
    drawn: dict[str, str]
    response: Response
    bank: str
    time: float
    card: int
    correct: int | None
    first_mark: int | None
    hints: int
    seconds: float


def transcript(connection: Connection, learner: int) -> Iterator[TranscriptEntry]:
    problem = cache(from_json)
    for content, drawn, response, *rest in connection.stream(
        f"""SELECT content, drawn, response, (SELECT name FROM banks WHERE banks.number = bank),
            time, card, {CORRECT}, correct, hints, seconds
            FROM answers JOIN problem_versions USING (problem, version)
            WHERE learner = ? {IN_ORDER}""",
        learner,
    ):
        yield TranscriptEntry(problem(content), json.loads(drawn), read_response(response), *rest)
