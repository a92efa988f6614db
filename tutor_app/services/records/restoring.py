"""Restoring a file that may be too damaged to open, and carrying on with one that has moved."""

import shutil
from contextlib import closing
from pathlib import Path

from tutor_app.domain.errors import DamagedFile
from tutor_app.formats.io.saving import write_whole
from tutor_app.services.tutor import Tutor
from tutor_app.store.file.backup_folder import Backup as Backup
from tutor_app.store.file.backup_folder import BackupFolder
from tutor_app.store.file.backup_folder import Occasion as Occasion
from tutor_app.store.file.restoring import replace_damaged
from tutor_app.store.store import Store


def backups_of(path: Path) -> list[Backup]:
    """The newest first."""
    return BackupFolder(path).all()


def follow_file(tutor: Tutor, path: Path) -> bool:
    """Whether `path` is the open file itself, so that its sessions and its class carry on."""
    backups = BackupFolder(tutor.path)
    if followed := tutor.store.follow(path):
        tutor.path = path
        BackupFolder(path).follow(backups)
    return followed


def put_back(kept: Path, path: Path) -> None:
    """Makes a tutor file of the backup that was kept when one went missing."""
    write_whole(path, lambda draft: shutil.copyfile(kept, draft))


def take_over(tutor: Tutor, old_path: Path, kept: Path | None) -> int:
    """Gives this file the backups of one that went missing, and counts the answers it lacks."""
    folder, missed = BackupFolder(tutor.path, tutor.clock), 0
    if kept:
        sql = "SELECT uuid FROM answers"
        with closing(Store(kept, is_copy=True)) as old:
            ours = set(old.stream(sql))
        shared = ours.intersection(tutor.store.stream(sql))
        if ours and not shared and old_path.resolve() != tutor.path.resolve():
            return 0  # an unrelated file
        missed = len(ours) - len(shared)
        if not old_path.exists():
            folder.follow(BackupFolder(old_path))
        if kept.exists() and kept.parent != folder.path:
            folder.add(Occasion.RESCUE, lambda draft: shutil.copyfile(kept, draft))
            kept.unlink()
    return missed


def restore_file(path: Path, backup: Backup) -> Path:
    """Gives where the file as it was has been kept: among the backups, or if damaged, beside it."""
    try:
        with Tutor(path) as tutor:
            tutor.backups.restore(backup)
            return tutor.backups.all()[0].path
    except DamagedFile:
        return replace_damaged(path, backup)
