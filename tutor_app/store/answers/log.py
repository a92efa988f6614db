"""The append-only log of answers, from which everything about a learner is rebuilt."""

import itertools
import json
import secrets
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple
from uuid import uuid4

import numpy as np
from numpy.typing import NDArray

from tutor_app.domain.verdict import Response
from tutor_app.store.file.connection import Connection
from tutor_app.store.study.open_problems import OpenProblem

STANDING_FIRST = "ORDER BY cause = 'learner' DESC, time DESC, device DESC, sequence DESC"
CORRECT = f"""coalesce((SELECT correct FROM corrections WHERE answer = answers.number
    {STANDING_FIRST} LIMIT 1), answers.correct)"""
# The log is append-only, so a mark that was typed by mistake is struck out by a correction to this.
STRUCK_OUT = -1
_STRUCK = f"(SELECT answer FROM corrections WHERE correct = {STRUCK_OUT})"
STANDS = f"answers.number NOT IN {_STRUCK}"
PLACE = "coalesce(place, time)"
IN_ORDER = f"ORDER BY {PLACE}, device, sequence"

_SNAPSHOT_ROW = np.dtype(
    [
        (name, np.int64)
        for name in ("number", "learner", "problem", "correct", "hints", "variant", "source")
    ]
)


def place_after(earlier: float, time: float) -> float:
    """Where an event goes in the log: at its time, but after all that is known to have come first.

    So a wrong clock never changes the order, and the order never falsifies a time.
    """
    return max(time, earlier + 1e-3)


class AnswerSource(IntEnum):
    TUTOR = 0
    DATED_LOG = 1
    UNDATED_LOG = 2  # its time is that of the import
    TEST = 3  # likewise; a learner's answers with one time are one sitting


@dataclass(frozen=True)
class NewAnswer:
    learner: int
    bank: int
    shown: OpenProblem
    variant: int
    drawn: Mapping[str, str]
    time: float
    seconds: float
    language: str
    response: Response
    correct: bool | None  # None for a skip
    misconception: str
    after: float = 0.0  # the place of the last thing that is known to have come before it
    source: AnswerSource = AnswerSource.TUTOR


class Answer(NamedTuple):
    number: int
    time: float  # as a clock said
    place: float  # its order in the log
    problem: int
    card: int
    variant: int
    correct: int | None  # after any correction; None for a skip
    hints: int
    source: int = AnswerSource.TUTOR
    left_in_test: int | None = None  # in a unit's test, the questions that follow it

    @property
    def dated(self) -> bool:
        """Whether its time is when it was given."""
        return self.source <= AnswerSource.DATED_LOG


class Log:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        # New for each opening, so that two copies of one file never write the same pair.
        self._device = secrets.randbits(47)
        self._sequence = itertools.count()

    def append(self, answer: NewAnswer) -> Answer:
        shown, place = answer.shown, place_after(answer.after, answer.time)
        number = self.add_event(
            "answers",
            uuid=shown.uuid,
            time=answer.time,
            place=place,
            learner=answer.learner,
            bank=answer.bank,
            problem=shown.problem,
            version=shown.version,
            card=shown.card,
            seed=shown.seed,
            variant=answer.variant,
            correct=answer.correct,
            hints=shown.hints,
            seconds=answer.seconds,
            misconception=answer.misconception,
            language=answer.language,
            drawn=json.dumps(dict(answer.drawn)),
            response=json.dumps(answer.response),
            source=answer.source,
            left_in_test=shown.left_in_test,
        )
        asked = shown.problem, shown.card, answer.variant
        how = shown.hints, answer.source, shown.left_in_test
        return Answer(number, answer.time, place, *asked, answer.correct, *how)

    def correct(self, answer: int, correct: bool, cause: str, time: float) -> None:
        self.add_event("corrections", time=time, answer=answer, correct=correct, cause=cause)

    def of_learner(self, learner: int, bank: int, after: int = 0) -> list[Answer]:
        rows = self._connection.rows(
            f"""SELECT number, time, {PLACE}, problem, card, variant, {CORRECT}, hints, source,
                left_in_test FROM answers INDEXED BY answers_of_learner
                WHERE learner = ? AND bank = ? AND number > ? {IN_ORDER}""",
            learner,
            bank,
            after,
        )
        return [each for each in map(Answer._make, rows) if each.correct != STRUCK_OUT]

    def last_correction(self, learner: int, bank: int) -> int | None:
        return self._connection.value(
            """SELECT max(corrections.number) FROM answers INDEXED BY answers_of_learner
               CROSS JOIN corrections ON answers.number = answer WHERE learner = ? AND bank = ?""",
            learner,
            bank,
        )

    def last_correction_of_any(self) -> int | None:
        return self._connection.value("SELECT max(number) FROM corrections")

    def misconceptions(
        self, learner: int, bank: int, without: Collection[int] = ()
    ) -> dict[str, int]:
        """How often each named wrong rule was used, the commonest first."""
        rows = self._connection.rows(
            f"""SELECT misconception, count(*) FROM answers INDEXED BY answers_of_learner
                WHERE learner = ? AND bank = ? AND misconception != '' AND NOT {CORRECT}
                AND number NOT IN (SELECT value FROM json_each(?))
                GROUP BY misconception ORDER BY count(*) DESC, misconception""",
            learner,
            bank,
            json.dumps(list(without)),
        )
        return dict(rows)

    def snapshot(self, bank: int) -> NDArray:
        """Every marked answer in order, as a record array with the fields of `_SNAPSHOT_ROW`."""
        rows = self._connection.stream(
            f"""SELECT number, learner, problem, {CORRECT}, hints, variant, source FROM answers
                WHERE bank = ? AND correct IS NOT NULL AND {STANDS} {IN_ORDER}""",
            bank,
        )
        return np.fromiter(rows, _SNAPSHOT_ROW)

    def marked(self) -> Iterator[tuple[int, int, int, float, int, float]]:
        """In order: each answer's learner, problem, mark, time, hints and seconds."""
        return self._connection.stream(
            f"""SELECT learner, problem, {CORRECT}, time, hints, seconds FROM answers
                WHERE correct IS NOT NULL AND {STANDS} {IN_ORDER}"""
        )

    def count(self) -> int:
        return self._connection.value(
            f"SELECT count(correct) - (SELECT count(DISTINCT answer) FROM {_STRUCK}) FROM answers"
        )

    def learner_count(self, bank: int) -> int:
        return self._connection.value(
            f"""SELECT count(*) FROM learners WHERE EXISTS (
               SELECT 1 FROM answers INDEXED BY answers_of_learner
               WHERE learner = learners.number AND bank = ? AND correct IS NOT NULL
               AND {STANDS})""",
            bank,
        )

    def count_since(self, bank: int, answer: int, at_most: int) -> int:
        return self._connection.value(
            """SELECT count(*) FROM (SELECT 1 FROM answers
               WHERE bank = ? AND number > ? AND correct IS NOT NULL LIMIT ?)""",
            bank,
            answer,
            at_most,
        )

    def last_place(self, bank: int, learner: int | None = None) -> float:
        if learner is None:
            sql = f"SELECT max({PLACE}) FROM answers WHERE bank = ?"
            return self._connection.value(sql, bank) or 0.0
        sql = f"""SELECT max({PLACE}) FROM answers INDEXED BY answers_of_learner
                  WHERE learner = ? AND bank = ?"""
        return self._connection.value(sql, learner, bank) or 0.0

    def last_number(self) -> int:
        return self._connection.value("SELECT max(number) FROM answers") or 0

    def add_event(self, table: str, **row: object) -> int:
        """Add a row with its uuid and its place in the order of the log."""
        row["uuid"] = row.get("uuid") or uuid4().bytes
        row.update(device=self._device, sequence=next(self._sequence))
        return self._connection.insert(table, **row)
