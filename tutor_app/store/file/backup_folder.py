"""The folder of backups beside a tutor file, and which of them are kept."""

import os
import re
import shutil
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from enum import StrEnum
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tutor_app.domain.errors import TutorError
from tutor_app.domain.phrases import Phrase

SUFFIX = ".tutorbackup"
LATEST_KEPT, DAYS_KEPT, MONTHS_KEPT = 8, 7, 6
_DRAFTS = "unfinished-"
_ABANDONED_AFTER_SECONDS = 3600
_STAMP = "%Y-%m-%d %H.%M.%S"


class Occasion(StrEnum):
    ROUTINE = "routine"
    MIGRATION = "before updating"
    IMPORT = "before importing"
    REGRADE = "before regrading"
    MERGE = "before merging"
    DELETE = "before deleting"
    RESTORE = "before restoring"


class Backup(NamedTuple):
    serial: int  # gives their order, whatever the clock said
    time: datetime
    occasion: Occasion
    path: Path


_NAME = re.compile(rf"(\d+) (\d{{4}}-\d\d-\d\d \d\d\.\d\d\.\d\d) ({'|'.join(Occasion)})")


class BackupFolder:
    def __init__(self, file: Path) -> None:
        file = file.resolve()
        self.path = file.with_name(f"{file.name} backups")

    def all(self) -> list[Backup]:
        """The newest first."""
        backups = [
            Backup(int(name[1]), datetime.strptime(name[2], _STAMP), Occasion(name[3]), path)
            for path in self.path.glob(f"*{SUFFIX}")
            if (name := _NAME.fullmatch(path.stem))
        ]
        return sorted(backups, reverse=True)

    def add(self, occasion: Occasion, write: Callable[[Path], None]) -> None:
        """Older ones are thinned out only once the new one is whole."""
        with self.draft() as draft:
            write(draft)
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
            serial = max((backup.serial for backup in self.all()), default=0) + 1
            draft.replace(self.path / f"{serial:05} {time.strftime(_STAMP)} {occasion}{SUFFIX}")
            backups = self.all()
            for old in set(backups) - worth_keeping(backups):
                old.path.unlink(missing_ok=True)
            self.remove_drafts(before=time.time() - _ABANDONED_AFTER_SECONDS)

    @contextmanager
    def draft(self) -> Iterator[Path]:
        """A name for a file that is on its way in or out."""
        try:
            self.path.mkdir(exist_ok=True)
            with TemporaryDirectory(prefix=_DRAFTS, dir=self.path) as folder:
                yield Path(folder, "draft")
        except OSError as error:
            cause = error.strerror or error
            raise TutorError(
                Phrase("{0}: a backup could not be written: {1}", self.path, cause)
            ) from error

    def remove_drafts(self, before: float = float("inf")) -> None:
        """Those that a crash left behind."""
        for folder in self.path.glob(f"{_DRAFTS}*"):
            if folder.stat().st_mtime < before:
                shutil.rmtree(folder, ignore_errors=True)


def worth_keeping(newest_first: Sequence[Backup]) -> set[Backup]:
    """The latest few, the last of each recent day and month of use, and the last migration's."""

    def last_of_each(period: str, count: int) -> list[Backup]:
        last: dict[str, Backup] = {}
        for backup in newest_first:
            last.setdefault(backup.time.strftime(period), backup)
        return list(last.values())[:count]

    return {
        *newest_first[:LATEST_KEPT],
        *last_of_each("%Y-%m-%d", DAYS_KEPT),
        *last_of_each("%Y-%m", MONTHS_KEPT),
        *[backup for backup in newest_first if backup.occasion is Occasion.MIGRATION][:1],
    }
