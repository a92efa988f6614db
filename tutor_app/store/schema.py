"""The file's tables, as a series of migrations. A released migration is never edited.

In every table, `number` joins rows within one file, and `uuid` names a row across files.
"""

from importlib.resources import files

from sqlite_utils import Database, Migrations

APPLICATION_ID = int.from_bytes(b"Tutr")

migrations = Migrations("tutor")


@migrations()
def version_1(db: Database) -> None:
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    _run_scripts(db, "version_1")


@migrations()
def version_2(db: Database) -> None:
    _run_scripts(db, "version_2")


def _run_scripts(db: Database, folder: str) -> None:
    for script in sorted((files("tutor_app.store") / folder).iterdir(), key=str):
        db.executescript(script.read_text(encoding="utf-8"))
