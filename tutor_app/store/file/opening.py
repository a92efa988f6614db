"""Opening a file: making a new one, refusing one that is not usable, and updating an old one."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from sqlite_utils import Database

from tutor_app.domain.errors import TutorError
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.privacy import create_private, keep_private
from tutor_app.store.file.backup_folder import SUFFIX, BackupFolder, Occasion
from tutor_app.store.file.connection import Connection
from tutor_app.store.file.faults import check_whole, damaged, unrecognised
from tutor_app.store.file.place import JOURNALS, uri
from tutor_app.store.schema import APPLICATION_ID, migrations

CHECKED_ON_OPENING_BYTES = 32_000_000  # a larger file is checked by its backups, in the background


def prepare(file: Connection, is_copy: bool) -> bool:
    """Gives whether the file is new."""
    path, backups = file.path.resolve(), BackupFolder(file.path, file.clock)
    if file.path.suffix == SUFFIX and not is_copy:
        raise TutorError(Phrase("{0}: this is a backup; restore it from the File menu", file.path))
    size = path.stat().st_size if path.is_file() and not file.in_memory else None
    if size:
        _refuse_if_foreign(file)
    elif size == 0 and backups.all():
        raise damaged(file.path)
    elif not file.in_memory and not path.exists():
        with suppress(OSError):  # SQLite says why
            create_private(path)
    with file.reading() as connection:
        db = Database(connection, execute_plugins=False)
        pending, applied = migrations.pending(db), migrations.applied(db)
        known = migrations.pending(Database(memory=True, execute_plugins=False))
        if len(applied) + len(pending) > len(known):
            raise TutorError(
                Phrase("{0}: a newer Tutor saved this file; update to open it", file.path)
            )
        if size and (is_copy or size <= CHECKED_ON_OPENING_BYTES):
            check_whole(connection, file.path)
    if not is_copy:
        keep_private(*(Path(f"{path}{part}") for part in ("", *JOURNALS)))
        backups.keep_private()
    if pending:
        if applied and not is_copy:
            backups.add(Occasion.MIGRATION, file.copy_to)
        # Rebuilding a table breaks its references for a moment.
        file.rows("PRAGMA foreign_keys = OFF")
        with file.writing():
            migrations.apply(db)
        file.rows("PRAGMA foreign_keys = ON")
    if is_copy:
        file.rows("PRAGMA journal_mode = DELETE")
    else:
        file.watch_place()
    return not applied


def _refuse_if_foreign(file: Connection) -> None:
    """Read as immutable, since merely opening another program's database can change it."""
    found, address = None, uri(file.path.resolve(), "immutable=1")
    with suppress(sqlite3.Error), closing(sqlite3.connect(address, uri=True)) as header:
        [found] = header.execute("PRAGMA application_id").fetchone()
    if found is None:  # perhaps caught in the middle of a write, which a real opening repairs
        has_tables = file.value("SELECT 1 FROM sqlite_schema")
        found = file.value("PRAGMA application_id") if has_tables else APPLICATION_ID
    if found != APPLICATION_ID:
        raise unrecognised(file.path)
