"""Backups: routine ones in a worker thread, and one before each change that is hard to undo."""

import logging
import threading
import time
from collections.abc import Callable
from pathlib import Path

from tutor_app.domain.errors import TutorError
from tutor_app.domain.progress import Progress, unwatched
from tutor_app.store.file import restoring
from tutor_app.store.file.backup_folder import Backup, BackupFolder, Occasion
from tutor_app.store.store import Store

SECONDS_BETWEEN_BACKUPS = 3600
SECONDS_BETWEEN_LOOKS = 300
STOP_WAIT_SECONDS = 0.3

logger = logging.getLogger(__name__)


class Backups:
    def __init__(self, store: Store) -> None:
        self._store, self._folder = store, BackupFolder(store.path)
        self.folder: Path = self._folder.path
        self.on_failure: Callable[[Exception], None] = logger.warning  # called from the worker
        self._busy = threading.RLock()  # so that no copy slips past a deletion
        self._stopped = threading.Event()
        self._worker = threading.Thread(target=self._keep_up, name="backups", daemon=True)
        self._starting = threading.Lock()

    def all(self) -> list[Backup]:
        """The newest first."""
        return self._folder.all()

    def make(self, occasion: Occasion = Occasion.ROUTINE) -> None:
        if not self._store.in_memory:
            with self._busy:
                self._folder.add(occasion, self._store.copy_to)

    def restore(self, backup: Backup) -> None:
        """Deleted learners stay deleted, and the PIN and codes stay. Open new sessions after it."""
        with self._busy:
            restoring.restore(self._store, backup)

    def finish_deletions(self, progress: Progress = unwatched) -> None:
        with self._busy:
            if not self._store.learners.scrubbed:
                restoring.finish_deletions(self._store, progress)

    def start(self) -> None:
        """Make routine backups from now on."""
        if not self._store.in_memory and self._starting.acquire(blocking=False):
            self._worker.start()

    def stop(self) -> None:
        self._stopped.set()
        if self._worker.is_alive():
            self._worker.join(STOP_WAIT_SECONDS)

    def _keep_up(self) -> None:
        failing = False
        if self._store.is_new and self._stopped.wait(SECONDS_BETWEEN_LOOKS):
            return
        while True:
            try:
                self.finish_deletions()
                if self._due():
                    self.make()
                failing = False
            except (TutorError, OSError) as error:
                if not failing and not self._stopped.is_set():
                    self.on_failure(error)
                failing = True
            self._store.release()
            if self._stopped.wait(SECONDS_BETWEEN_LOOKS):
                return

    def _due(self) -> bool:
        if not (backups := self.all()):
            return bool(self._store.banks.all() or self._store.learners.all())
        made = backups[0].time.timestamp()
        if made > time.time():  # the clock has been set back
            return True
        return time.time() - made >= SECONDS_BETWEEN_BACKUPS and self._store.changed_at() > made
