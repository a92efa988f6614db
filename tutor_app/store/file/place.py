"""Whether an open file is still where it was opened, and whose turn it is to change it."""

import os
import sys
import threading
import time
import weakref
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

JOURNALS = "-wal", "-shm", "-journal"
_POLL_SECONDS = 0.002


class FilePlace:
    """The file itself is never opened here: closing it again would drop SQLite's locks on it."""

    def __init__(self, path: Path, logged: bool) -> None:
        self.path, self._opened = path, path.stat()
        self.overwritten = False
        self._threads = threading.Lock()
        self._log: int | None = None
        self._stamps: tuple[int, int] | None = None
        if logged and sys.platform != "win32":
            with suppress(OSError):
                self._log = os.open(f"{path}-wal", os.O_RDONLY)
                weakref.finalize(self, os.close, self._log)

    def is_at(self, path: Path) -> bool:
        try:
            return not self.overwritten and os.path.samestat(path.stat(), self._opened)
        except OSError:
            return False

    def find(self) -> Path | None:
        """The system knows an open file's new name, as long as it stays on one drive."""
        import psutil

        with suppress(psutil.Error, OSError):
            paths = (Path(each.path) for each in psutil.Process().open_files())
            return next(filter(self.is_at, paths), None)
        return None

    def remove_empty_log(self) -> None:
        """SQLite leaves it behind when the file has moved."""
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
            self.overwritten = before != self._stamps[0]
        try:
            yield
        finally:
            self._stamps = None
            with suppress(OSError):
                if (after := self._changed_at()) != before:
                    os.utime(log, ns=(time.time_ns(),) * 2)  # for other Tutors that have it open
                self._stamps = (after, os.fstat(log).st_mtime_ns) if after else None

    def _changed_at(self) -> int | None:
        with suppress(OSError):
            if not self.overwritten and os.path.samestat(now := self.path.stat(), self._opened):
                return now.st_mtime_ns
        return None
