"""The folder of backups beside a tutor file, and which of them are kept."""

import logging
import os
import re
import shutil
import time
import uuid
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from tutor_app.domain.errors import TutorError
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.privacy import create_private, keep_private
from tutor_app.store.file.drives import data_folder, on_fixed_drive

SUFFIX = ".tutorbackup"
LATEST_KEPT, DAYS_KEPT, MONTHS_KEPT = 8, 7, 6
UNDO_KEPT = timedelta(days=30)
_LINK = "also on the computer.txt"  # names the folder there, whatever letter the stick is given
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
    RESCUE = "before it went missing"


class Backup(NamedTuple):
    serial: int  # gives their order, whatever the clock said
    time: datetime
    occasion: Occasion
    path: Path


_NAME = re.compile(rf"(\d+) (\d{{4}}-\d\d-\d\d \d\d\.\d\d\.\d\d) ({'|'.join(Occasion)})")


class BackupFolder:
    """For a file on a stick or a network drive, a second folder on the computer has them too."""

    def __init__(self, file: Path, clock: Callable[[], float] = time.time) -> None:
        self._file, self._clock = file.resolve(), clock
        self.path = self._file.with_name(f"{self._file.name} backups")

    def all(self) -> list[Backup]:
        """The newest first, and each once."""
        return sorted({each.path.name: each for each in self.copies()}.values(), reverse=True)

    def copies(self) -> list[Backup]:
        """Those beside the file come last."""
        return [
            Backup(int(name[1]), datetime.strptime(name[2], _STAMP), Occasion(name[3]), path)
            for folder in self._folders()
            for path in folder.glob(f"*{SUFFIX}")
            if (name := _NAME.fullmatch(path.stem))
        ]

    def add(self, occasion: Occasion, write: Callable[[Path], object]) -> Path:
        """Older ones are thinned out only once the new one is whole."""
        serial = max((backup.serial for backup in self.all()), default=0) + 1
        name = f"{serial:05} {datetime.fromtimestamp(self._clock()):{_STAMP}} {occasion}{SUFFIX}"
        made = self._put(self.path / name, write)
        if not on_fixed_drive(self._file):
            try:
                if not (second := self._on_computer()):
                    (self.path / _LINK).write_text(uuid.uuid4().hex, encoding="ascii")
                    second = self._on_computer()
                assert second
                second.parent.mkdir(0o700, exist_ok=True)
                self._put(second / name, lambda draft: shutil.copyfile(made, draft))
            except (OSError, TutorError) as error:  # there is one backup, so the action may go on
                logging.getLogger(__name__).warning("No backup on the computer: %s", error)
        backups = self.all()
        self.discard(*(old.path for old in set(backups) - worth_keeping(backups)))
        self.remove_drafts(before=time.time() - _ABANDONED_AFTER_SECONDS)
        return made

    def discard(self, *backups: Path) -> None:
        """One that cannot be deleted now is tried again with the next backup."""
        for folder in self._folders():
            for backup in backups:
                with suppress(OSError):
                    (folder / backup.name).unlink()

    def keep_private(self) -> None:
        for folder in self._folders():
            keep_private(folder, *folder.glob(f"*{SUFFIX}"))

    def follow(self, old: "BackupFolder") -> None:
        """The file has a new name or place, and its backups go with it."""
        with suppress(OSError):
            if not self.path.exists():
                shutil.move(old.path, self.path)

    def _folders(self) -> list[Path]:
        return [folder for folder in (self._on_computer(), self.path) if folder]

    def _on_computer(self) -> Path | None:
        with suppress(OSError, ValueError):
            name = uuid.UUID((self.path / _LINK).read_text(encoding="ascii").strip()).hex
            return data_folder() / "Backups" / name
        return None

    def _put(self, path: Path, write: Callable[[Path], object]) -> Path:
        with self.draft(path.parent) as draft:
            create_private(draft)
            write(draft)
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
            return draft.replace(path)

    @contextmanager
    def draft(self, within: Path | None = None) -> Iterator[Path]:
        """A name for a file that is on its way in or out."""
        within = within or self.path
        try:
            within.mkdir(0o700, exist_ok=True)
            # On Windows, `tempfile` would try for ever in a folder that may only be read.
            folder = within / f"{_DRAFTS}{uuid.uuid4().hex[:12]}"
            folder.mkdir(0o700)
            try:
                yield folder / "draft"
            finally:
                shutil.rmtree(folder, ignore_errors=True)
        except OSError as error:
            cause = error.strerror or error
            raise TutorError(
                Phrase("{0}: a backup could not be written: {1}", within, cause)
            ) from error

    def remove_drafts(self, before: float = float("inf")) -> None:
        """Those that a crash left behind."""
        for draft in (each for folder in self._folders() for each in folder.glob(f"{_DRAFTS}*")):
            with suppress(OSError):
                if draft.stat().st_mtime < before:
                    shutil.rmtree(draft, ignore_errors=True)


def worth_keeping(newest_first: Sequence[Backup]) -> set[Backup]:
    """The latest few, the last of each recent day and month of use, the last migration's, and
    all that undo a recent step."""

    def last_of_each(period: str, count: int) -> list[Backup]:
        last: dict[str, Backup] = {}
        for backup in newest_first:
            last.setdefault(backup.time.strftime(period), backup)
        return list(last.values())[:count]

    return {
        *newest_first[:LATEST_KEPT],
        *(
            backup
            for backup in newest_first
            if backup.occasion is not Occasion.ROUTINE
            and newest_first[0].time - backup.time <= UNDO_KEPT
        ),
        *last_of_each("%Y-%m-%d", DAYS_KEPT),
        *last_of_each("%Y-%m", MONTHS_KEPT),
        *[backup for backup in newest_first if backup.occasion is Occasion.MIGRATION][:1],
    }
