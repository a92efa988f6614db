"""Keeping all that was confirmed in the file itself, and noticing when that leaves its place."""

import os
import sqlite3
import sys
import threading
import time
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

from tutor_app.domain.errors import MovedFile, TutorError
from tutor_app.store.file.backup_folder import BackupFolder, Occasion
from tutor_app.store.file.drives import data_folder, on_fixed_drive
from tutor_app.store.file.faults import moved

JOURNALS = "-wal", "-shm", "-journal"
_POLL_SECONDS, _WAIT_AFTER_READ_SECONDS, _WAIT_ON_CLOSING_SECONDS = 0.002, 0.005, 3


def uri(path: Path, options: str) -> str:
    return f"file:{quote(os.fsencode(path), safe='')}?{options}"


class FilePlace:
    """Only SQLite ever opens the file itself: closing it again would drop SQLite's locks on it."""

    def __init__(self, path: Path, keeper: sqlite3.Connection, clock: Callable[[], float]) -> None:
        """`keeper` reaches the file even once it has gone."""
        # A write-ahead log needs memory shared on one computer, and a drive that stays plugged in.
        wanted = "WAL" if on_fixed_drive(path) else "DELETE"
        [(mode,)] = keeper.execute(f"PRAGMA journal_mode = {wanted}")
        keeper.execute("PRAGMA schema_version").fetchall()  # which opens the log
        keeper.execute(f"PRAGMA busy_timeout = {1000 * _WAIT_ON_CLOSING_SECONDS}")
        self.path, self._opened, self._keeper, self._clock = path, path.stat(), keeper, clock
        self.rescued: Path | None = None  # the backup made when it went missing
        self._overwritten = False
        self._threads = threading.Lock()
        self._log: int | None = None
        self._stamps: tuple[int, int] | None = None
        if mode == "wal" and sys.platform != "win32":
            with suppress(OSError):
                self._log = os.open(f"{path}-wal", os.O_RDONLY)
                weakref.finalize(self, os.close, self._log)

    def is_at(self, path: Path) -> bool:
        try:
            return not self._overwritten and os.path.samestat(path.stat(), self._opened)
        except OSError:
            return False

    def find(self) -> Path | None:
        """The system knows an open file's new name, as long as it stays on one drive."""
        import psutil

        with suppress(psutil.Error, OSError):
            paths = (Path(each.path) for each in psutil.Process().open_files())
            return next(filter(self.is_at, paths), None)
        return None

    def checkpoint(self, mode: str) -> bool:
        """Whether the file itself now holds everything. Only in a turn."""
        [(blocked, logged, copied)] = self._keeper.execute(f"PRAGMA wal_checkpoint({mode})")
        return not blocked and logged == copied

    def catch_up(self) -> None:
        """What is written during a read waits in the log until that read is over."""
        with suppress(sqlite3.Error), self.turn(_WAIT_AFTER_READ_SECONDS) as ours:
            if ours and not self._overwritten:
                self.checkpoint("PASSIVE")

    def missing(self, rescue: bool) -> MovedFile:
        """Puts all that was confirmed where it will be found, and says where. Only in a turn."""
        found = self.find()
        if not self._overwritten and not self.rescued:
            # An empty log cannot be mistaken for that of a file which takes this one's place.
            with suppress(sqlite3.Error):
                self.checkpoint("TRUNCATE")
            if rescue and not found:
                with suppress(sqlite3.Error, OSError, TutorError):  # as when it is unplugged
                    home = self.path.parent if self.path.parent.is_dir() else data_folder()
                    self.rescued = BackupFolder(home / self.path.name, self._clock).add(
                        Occasion.RESCUE, lambda to: self._keeper.execute("VACUUM INTO ?", [str(to)])
                    )
        return moved(self.path, found, self.rescued)

    def close(self, rescue: bool) -> None:
        with self.turn(_WAIT_ON_CLOSING_SECONDS) as ours:
            if ours and not self.is_at(self.path):
                self.missing(rescue)
            elif ours and os.access(self.path, os.W_OK):
                self.checkpoint("TRUNCATE")
            self.leave()

    def leave(self) -> None:
        """SQLite leaves its empty log behind when the file has moved."""
        self._keeper.close()
        log = Path(f"{self.path}-wal")
        with suppress(OSError):
            ours = self._log is not None and os.path.samestat(log.stat(), os.fstat(self._log))
            if ours and not log.stat().st_size and not self.path.exists():
                log.unlink()
                Path(f"{self.path}-shm").unlink()

    @contextmanager
    def turn(self, seconds: float) -> Iterator[bool]:
        """Whether it came in time. Before 3.51.3, SQLite can damage a file if one connection
        writes while another checkpoints, so each does either only in its turn."""
        deadline = time.monotonic() + seconds
        if not self._threads.acquire(timeout=seconds):
            yield False
            return
        try:
            if sys.platform == "win32" or self._log is None:
                yield True
                return
            import fcntl

            while True:
                try:
                    fcntl.flock(self._log, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    break
                except BlockingIOError:
                    time.sleep(_POLL_SECONDS)
                if time.monotonic() > deadline:
                    yield False
                    return
            try:
                with self._watching(self._log):
                    yield True
            finally:
                fcntl.flock(self._log, fcntl.LOCK_UN)
        finally:
            self._threads.release()

    @contextmanager
    def _watching(self, log: int) -> Iterator[None]:
        """A file that has changed while its log has not was written over by another program."""
        before = self._changed_at()
        if before and self._stamps and self._stamps[1] == os.fstat(log).st_mtime_ns:
            self._overwritten = before != self._stamps[0]
        try:
            yield
        finally:
            self._stamps = None
            with suppress(OSError):
                if (after := self._changed_at()) != before:
                    now = (time.time_ns(),) * 2
                    os.utime(log, ns=now)  # for other Tutors that have it open
                    if after:  # the system's own stamps are too coarse to tell two writes apart
                        os.utime(self.path, ns=now)
                        after = self._changed_at()
                self._stamps = (after, os.fstat(log).st_mtime_ns) if after else None

    def _changed_at(self) -> int | None:
        with suppress(OSError):
            if not self._overwritten and os.path.samestat(now := self.path.stat(), self._opened):
                return now.st_mtime_ns
        return None
