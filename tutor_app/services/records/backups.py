"""Backups: routine ones in a worker thread, and one before each change that is hard to undo."""

import logging
import threading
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
        self._store = store
        self._before_step: tuple[Path, int, int] | None = None  # with the store's counts then
        self.on_failure: Callable[[Exception], None] = logger.warning  # called from the worker
        self._busy = threading.RLock()  # so that no copy slips past a deletion
        self._stopped = threading.Event()
        self._worker = threading.Thread(target=self._keep_up, name="backups", daemon=True)
        self._starting = threading.Lock()

    @property
    def folder(self) -> Path:
        return self._folder.path

    @property
    def _folder(self) -> BackupFolder:
        return BackupFolder(self._store.path, self._store.clock)

    def all(self) -> list[Backup]:
        """The newest first."""
        self._drop_needless()
        return self._folder.all()

    def make(self, occasion: Occasion = Occasion.ROUTINE) -> None:
        """One made before a step goes again if that step turns out to have changed nothing."""
        if not (store := self._store).in_memory:
            with self._busy:
                store.require_in_place()
                self._drop_needless()
                counts = store.writes, store.rows_changed
                made = self._folder.add(occasion, store.copy_to)
                if occasion is not Occasion.ROUTINE:
                    self._before_step = made, *counts

    def _drop_needless(self) -> None:
        if step := self._before_step:
            made, writes, rows_changed = step
            if self._store.writes > writes and self._store.rows_changed == rows_changed:
                self._before_step = None
                self._folder.discard(made)

    def restore(self, backup: Backup) -> None:
        """Deleted learners stay deleted, and the PIN and codes stay. Open new sessions after it."""
        with self._busy:
            self._store.require_in_place()
            self._before_step = None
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
        self._drop_needless()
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
        if not (backups := self._folder.all()):
            return bool(self._store.banks.all() or self._store.learners.all())
        age = self._store.clock() - backups[0].time.timestamp()
        if age < 0:  # the clock has been set back
            return True
        changed = self._store.changed_at() > min(
            backups[0].time.timestamp(), backups[0].path.stat().st_mtime
        )
        return age >= SECONDS_BETWEEN_BACKUPS and changed
