"""Putting a backup in a file's place, and keeping deleted learners out of every backup."""

import shutil
import sqlite3
import time
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import Any

from tutor_app.domain.errors import DamagedFile, TutorError
from tutor_app.domain.names import unused_name
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.privacy import create_private, keep_private
from tutor_app.domain.progress import Progress
from tutor_app.store.file.backup_folder import Backup, BackupFolder, Occasion
from tutor_app.store.file.place import JOURNALS, uri
from tutor_app.store.learners import Tombstone
from tutor_app.store.store import Store

PIN, RECOVERY_CODE, CLASS_CODE = "teacher pin", "recovery code", "code of class"  # settings


def restore(store: Store, backup: Backup) -> None:
    """The file as it was until now becomes a backup itself."""
    folder = BackupFolder(store.path, store.clock)
    with folder.draft() as draft, closing(_working_copy(backup, draft)) as copy:
        later = _backups_since(backup, folder)
        folder.add(Occasion.RESTORE, store.copy_to)
        _salvage(copy, later)
        _take_over(copy, store.rows)
        copy.learners.scrub()
        # So that another program which has the file open takes nothing it knows for current.
        newest = max((bank.revision for bank in store.banks.all()), default=0)
        copy.execute("UPDATE banks SET revision = revision + ?", newest + 1)
        issued = "SELECT seq, name FROM sqlite_sequence"
        sql = "UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = ?"
        copy.execute_many(sql, store.rows(issued))
        store.overwrite_with(copy)


def replace_damaged(path: Path, backup: Backup) -> Path:
    """Gives the name under which the damaged file has been kept."""
    path, folder = path.resolve(), BackupFolder(path)
    with folder.draft() as draft:
        with closing(_working_copy(backup, draft)) as copy:
            _salvage(copy, [*_backups_since(backup, folder), path])
        name = f"{path.stem} damaged {time.strftime('%Y-%m-%d')}"
        taken = (other.stem for other in path.parent.iterdir())
        kept = path.with_stem(unused_name(name, taken))
        # Copied, not moved: after a crash here, a missing file would be taken for a new one.
        create_private(kept)
        shutil.copyfile(path, kept)
        for journal in JOURNALS:
            with suppress(FileNotFoundError):
                Path(f"{path}{journal}").replace(f"{kept}{journal}")
            keep_private(Path(f"{kept}{journal}"))
        draft.replace(path)
    return kept


def finish_deletions(store: Store, progress: Progress) -> None:
    """Safe to repeat: the file says that it is done only after every backup has been through it."""
    folder, tombstones = BackupFolder(store.path), store.learners.tombstones()
    folder.remove_drafts()
    backups = folder.copies()
    for done, backup in enumerate(backups):
        progress(done / (len(backups) + 1), Phrase("Deleting from the backups"))
        try:
            with closing(Store(backup.path, is_copy=True)) as copy:
                copy.learners.bury(tombstones)
                copy.learners.scrub()
        except DamagedFile:
            backup.path.unlink()  # it can be neither cleaned nor restored
    store.learners.scrub()


def _working_copy(backup: Backup, draft: Path) -> Store:
    create_private(draft)
    shutil.copyfile(backup.path, draft)
    try:
        return Store(draft, is_copy=True)
    except TutorError as error:
        raise TutorError(
            Phrase("{0}: this backup cannot be used; try an older one", backup.path)
        ) from error


def _backups_since(backup: Backup, folder: BackupFolder) -> list[Path]:
    """The oldest first. They know of learners whom a merge or a restore has since removed."""
    return [other.path for other in reversed(folder.all()) if other > backup]


def _salvage(copy: Store, files: Iterable[Path]) -> None:
    """Takes over as much as can be read. Read-only, so that a damaged file stays as it is."""
    for path in files:
        address = uri(path, "mode=ro")
        with suppress(sqlite3.Error), closing(sqlite3.connect(address, uri=True)) as later:
            _take_over(copy, partial(_readable_rows, later))


def _readable_rows(file: sqlite3.Connection, sql: str, *values: Any) -> list[Any]:
    try:
        return file.execute(sql, values).fetchall()
    except sqlite3.Error:
        return []


def _take_over(copy: Store, later: Callable[..., list[Any]]) -> None:
    """What a restore must not undo: deletions, and each change of the PIN or of a code."""
    secrets = "SELECT key, value FROM settings WHERE key IN (?, ?) OR key LIKE ?"
    with copy.writing():
        copy.learners.bury(map(Tombstone._make, later("SELECT uuid, name_check FROM tombstones")))
        for key, value in later(secrets, PIN, RECOVERY_CODE, f"{CLASS_CODE} %"):
            copy.set_setting(key, value)
        copy.execute_many(
            """INSERT OR REPLACE INTO personal_codes (learner, code)
               SELECT number, ? FROM learners WHERE uuid = ?""",
            later("SELECT code, uuid FROM personal_codes JOIN learners ON number = learner"),
        )
        copy.execute("DELETE FROM passes")
