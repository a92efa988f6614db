"""Regrades and their undoing: events that put new marks beside the old ones in the log."""

import json
from collections.abc import Collection, Iterator, Mapping
from enum import StrEnum
from typing import NamedTuple

from tutor_app.domain.problem import Problem
from tutor_app.store.answers.log import CORRECT, IN_ORDER, STANDING_FIRST, place_after
from tutor_app.store.problem_json import from_json
from tutor_app.store.store import Store

NOT_UNDONE = """regrade IN (SELECT number FROM regrades AS done WHERE undoes IS NULL
    AND NOT EXISTS (SELECT 1 FROM regrades WHERE undoes = done.number))"""


class Cause(StrEnum):
    KEY = "key"
    ACCEPTED = "accepted"  # by the teacher, whatever the key says
    UNDONE = "undone"
    LOG = "log"  # an imported one has another mark now


Marks = Mapping[int, tuple[int, Cause]]  # new ones, by answer: 1, 0 or STRUCK_OUT


class PastAnswer(NamedTuple):
    number: int
    learner: str
    problem: int
    version: int
    card: int
    drawn: str  # JSON, as is the response
    response: str
    language: str
    correct: int  # as it stands now
    corrected: int
    settled: int  # by a person: overruled by the learner, or accepted or corrected by the teacher


class PastRegrade(NamedTuple):
    number: int
    time: float
    bank: int
    problem: int | None  # with `version`, where it added an answer to the key
    version: int | None
    answers: int
    problems: tuple[int, ...]
    undone: bool


class Regrades:
    def __init__(self, store: Store) -> None:
        self._store = store

    def versions(self, bank: int, problem: int | None) -> dict[int, dict[int, Problem]]:
        """Of that problem, or of each in the bank that has more than one."""
        versions: dict[int, dict[int, Problem]] = {}
        for number, version, content in self._store.stream(
            """SELECT problem, version, content FROM problem_versions WHERE problem IN (
               SELECT number FROM problems WHERE bank = ?1 AND coalesce(number = ?2,
               (SELECT count(*) > 1 FROM problem_versions WHERE problem = number)))""",
            bank,
            problem,
        ):
            versions.setdefault(number, {})[version] = from_json(content)
        return versions

    def answers(self, bank: int, problems: Collection[int]) -> Iterator[PastAnswer]:
        own = "SELECT 1 FROM corrections WHERE answer = answers.number"
        rows = self._store.stream(
            f"""SELECT number, (SELECT name FROM learners WHERE learners.number = learner),
                problem, version, card, drawn, response, language, {CORRECT}, EXISTS ({own}),
                EXISTS ({own} AND (cause IN ('learner', 'log')
                    OR (cause = 'accepted' AND {NOT_UNDONE})))
                FROM answers WHERE bank = ? AND correct IS NOT NULL AND NOT source
                AND problem IN (SELECT value FROM json_each(?)) {IN_ORDER}""",
            bank,
            json.dumps(list(problems)),
        )
        return map(PastAnswer._make, rows if problems else ())

    def add(self, bank: int, marks: Marks, **revised: int) -> None:
        """`revised` is the `problem` whose key it added to, and the `version` that this made."""
        with self._store.writing():
            self.correct(marks, self._begin(bank, **revised))

    def undo(self, past: PastRegrade) -> None:
        """Each of its answers gets the mark that it would have had without this regrade."""
        with self._store.writing():
            regrade = self._begin(past.bank, undoes=past.number)
            rows = self._store.rows(
                f"""SELECT number, coalesce((SELECT correct FROM corrections
                    WHERE answer = answers.number AND (regrade IS NULL OR {NOT_UNDONE})
                    {STANDING_FIRST} LIMIT 1), correct) FROM answers
                    WHERE number IN (SELECT answer FROM corrections WHERE regrade = ?)""",
                past.number,
            )
            self.correct({answer: (mark, Cause.UNDONE) for answer, mark in rows}, regrade)

    def of_bank(self, bank: int) -> list[PastRegrade]:
        """The latest first."""
        rows = self._store.rows(
            """SELECT done.number, done.time, done.bank, done.problem, done.version, count(answer),
               json_group_array(DISTINCT coalesce(answers.problem, done.problem)),
               EXISTS (SELECT 1 FROM regrades WHERE undoes = done.number)
               FROM regrades AS done LEFT JOIN corrections ON regrade = done.number
               LEFT JOIN answers ON answers.number = answer
               WHERE done.bank = ? AND undoes IS NULL
               GROUP BY done.number ORDER BY done.number DESC""",
            bank,
        )
        return [
            PastRegrade._make((*row, tuple(filter(None, json.loads(problems))), bool(undone)))
            for *row, problems, undone in rows
        ]

    def _begin(self, bank: int, **row: int) -> int:
        self._store.banks.touch(bank)
        return self._store.log.add_event("regrades", time=self._store.clock(), bank=bank, **row)

    def correct(self, marks: Marks, regrade: int | None = None) -> None:
        # A clock that was set back must not put them before the corrections that they follow.
        last = self._store.value("SELECT max(time) FROM corrections WHERE cause != 'learner'")
        now = place_after(last or 0.0, self._store.clock())
        for answer, (right, cause) in marks.items():
            self._store.log.add_event(
                "corrections", time=now, answer=answer, correct=right, cause=cause, regrade=regrade
            )
