"""Learners' personal codes, and the passes of the browsers that have joined with them."""

from tutor_app.store.file.connection import Connection


class Joining:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def code(self, learner: int) -> str | None:
        return self._connection.value("SELECT code FROM personal_codes WHERE learner = ?", learner)

    def set_code(self, learner: int, code: str) -> None:
        """The passes that the last code earned end with it."""
        with self._connection.writing():
            sql = "INSERT OR REPLACE INTO personal_codes (learner, code) VALUES (?, ?)"
            self._connection.execute(sql, learner, code)
            self._connection.execute("DELETE FROM passes WHERE learner = ?", learner)

    def add_pass(self, digest: bytes, learner: int, until: float) -> None:
        sql = "INSERT INTO passes (digest, learner, until) VALUES (?, ?, ?)"
        self._connection.execute(sql, digest, learner, until)

    def keep_latest_passes(self, learner: int, count: int) -> None:
        self._connection.execute(
            """DELETE FROM passes WHERE digest IN (SELECT digest FROM passes
               WHERE learner = ? ORDER BY until DESC LIMIT -1 OFFSET ?)""",
            learner,
            count,
        )

    def end_pass(self, digest: bytes) -> None:
        self._connection.execute("DELETE FROM passes WHERE digest = ?", digest)

    def holder(self, digest: bytes, class_id: int | None, now: float) -> tuple[int, str] | None:
        """The learner's id and name, if the pass is in date and they are still in the class."""
        rows = self._connection.rows(
            """SELECT learner, name FROM passes JOIN learners ON number = learner
               WHERE digest = ?1 AND until > ?3 AND (?2 IS NULL OR EXISTS
               (SELECT 1 FROM memberships WHERE class = ?2 AND learner = passes.learner))""",
            digest,
            class_id,
            now,
        )
        return rows[0] if rows else None
