"""Restoring a file that may be too damaged to open."""

from pathlib import Path

from tutor_app.domain.errors import DamagedFile
from tutor_app.services.tutor import Tutor
from tutor_app.store.file.backup_folder import Backup, BackupFolder
from tutor_app.store.file.restoring import replace_damaged


def backups_of(path: Path) -> list[Backup]:
    """The newest first."""
    return BackupFolder(path).all()


def restore_file(path: Path, backup: Backup) -> Path:
    """Gives where the file as it was has been kept: among the backups, or if damaged, beside it."""
    try:
        with Tutor(path) as tutor:
            tutor.backups.restore(backup)
            return tutor.backups.all()[0].path
    except DamagedFile:
        return replace_damaged(path, backup)
