"""The file's tables, as a series of migrations. A released migration is never edited.

In every table, `number` joins rows within one file, and `uuid` names a row across files.
"""

from contextlib import suppress
from importlib.resources import files

from sqlite_utils import Database, Migrations

from tutor_app.domain.errors import InvalidProblem
from tutor_app.domain.study.profile import profile_of
from tutor_app.store.problem_json import from_json

APPLICATION_ID = int.from_bytes(b"Tutr")

migrations = Migrations("tutor")


@migrations()
def version_1(db: Database) -> None:
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    _run_scripts(db, "version_1")


@migrations()
def version_2(db: Database) -> None:
    _run_scripts(db, "version_2")
    _fill_profiles(db)


@migrations()
def version_3(db: Database) -> None:
    _run_scripts(db, "version_3")


def _fill_profiles(db: Database) -> None:
    from tutor_app.store.problems import KEEP_PROFILE, profile_row

    rows = db.execute(
        """SELECT number, content FROM problems JOIN problem_versions AS versions
           ON problem = number AND versions.version = problems.version"""
    )
    for number, content in rows.fetchall():
        with suppress(InvalidProblem):  # a template that cannot be drawn must not lock the file
            db.execute(KEEP_PROFILE, profile_row(number, profile_of(from_json(content))))


def _run_scripts(db: Database, folder: str) -> None:
    for script in sorted((files("tutor_app.store") / folder).iterdir(), key=str):
        db.executescript(script.read_text(encoding="utf-8"))
