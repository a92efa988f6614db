"""SQLite's errors, in words for the user."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tutor_app.domain.errors import DamagedFile, MovedFile, TutorError
from tutor_app.domain.phrases import Phrase
from tutor_app.store.file.backup_folder import SUFFIX, BackupFolder

_CAUSES = {
    sqlite3.SQLITE_BUSY: Phrase("another program is writing to it; try again"),
    sqlite3.SQLITE_CANTOPEN: Phrase(
        "it cannot be opened; check that its folder exists and can be written"
    ),
    sqlite3.SQLITE_CONSTRAINT_FOREIGNKEY: Phrase("the learner or class has been merged or deleted"),
    sqlite3.SQLITE_FULL: Phrase("the disk is full, so the last change was not saved"),
    sqlite3.SQLITE_INTERRUPT: Phrase("the work on it was stopped"),
    sqlite3.SQLITE_IOERR: Phrase(
        "the disk could not be read or written; it may be full or unplugged"
    ),
    sqlite3.SQLITE_READONLY: Phrase(
        "it or its folder is read-only; copy it to a folder of your own"
    ),
    sqlite3.SQLITE_READONLY_DBMOVED: Phrase(
        "it was moved or deleted while it was open; open it again"
    ),
}


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", 0)
        primary = code & 0xFF  # the low byte of an extended result code
        if primary == sqlite3.SQLITE_CORRUPT:
            raise damaged(path) from error
        if primary == sqlite3.SQLITE_NOTADB:
            raise unrecognised(path) from error
        cause = _CAUSES.get(code) or _CAUSES.get(primary)
        if cause is None:
            raise
        raise TutorError(Phrase("{0}: {1}", path, cause)) from error


def check_whole(db: sqlite3.Connection, path: Path) -> None:
    if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise damaged(path)


def busy(path: Path) -> TutorError:
    return TutorError(Phrase("{0}: {1}", path, _CAUSES[sqlite3.SQLITE_BUSY]))


def moved(path: Path, found: Path | None, kept: Path | None) -> MovedFile:
    if found:
        cause = Phrase("it was moved to {0} while it was open", found)
    elif path.is_file():
        cause, found = Phrase("it was replaced by another file while it was open"), path
    else:
        cause = Phrase("it was moved, deleted or unplugged while it was open")
    words = Phrase("{0}: {1}, so nothing more is saved until it is opened again", path, cause)
    if kept:
        words = Phrase("{0}. The work up to then is in the backup {1}", words, kept)
    return MovedFile(words, found, kept)


def damaged(path: Path) -> DamagedFile:
    advice = Phrase("; the window can restore a backup") if BackupFolder(path).all() else ""
    return DamagedFile(Phrase("{0}: it is damaged{1}", path, advice))


def unrecognised(path: Path) -> TutorError:
    """A backup, or a file that has backups, was a tutor file once."""
    if path.suffix == SUFFIX or BackupFolder(path).all():
        return damaged(path)
    return TutorError(Phrase("{0}: this is not a tutor file", path))
