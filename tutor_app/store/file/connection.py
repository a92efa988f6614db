"""Opening the file, and transactions on it from any thread."""

import os
import sqlite3
import threading
import time
import weakref
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from pathlib import Path
from typing import Any
from urllib.parse import quote

from sqlite_utils import Database

from tutor_app.domain.errors import TutorError
from tutor_app.domain.phrases import Phrase
from tutor_app.store.file.backup_folder import SUFFIX, BackupFolder, Occasion
from tutor_app.store.file.drives import on_fixed_drive
from tutor_app.store.file.faults import damaged, explained, unrecognised
from tutor_app.store.schema import APPLICATION_ID, migrations

Clock = Callable[[], float]

IN_MEMORY = ":memory:"  # for work that keeps nothing; usable from one thread only
WAIT_FOR_WRITER_SECONDS = 20
WAIT_ON_CLOSING_MS = 3000
CHECKED_ON_OPENING_BYTES = 32_000_000  # a larger file is checked by its backups, in the background
_STEPS_BETWEEN_LOOKS = 500_000  # of a query, at whether the file has been closed


class _Lease:
    """Lives as long as a thread's local data."""


class Connection:
    """Each thread has its own SQLite connection, so a long read never holds up an answer."""

    def __init__(
        self, path: str | os.PathLike[str], is_copy: bool = False, clock: Clock = time.time
    ) -> None:
        """A copy, such as a backup, is always one file and has no backups of its own."""
        self.path, self.clock = Path(path), clock
        self.in_memory = path == IN_MEMORY
        self._address = self.path if self.in_memory else self.path.resolve()
        self._local = threading.local()
        self._closed = threading.Event()
        self.is_new = False
        try:
            with self._explained():
                self._open(is_copy or self.in_memory)
        except TutorError:
            self.release()
            raise

    def rows(self, sql: str, *values: Any) -> list[Any]:
        with self._explained():
            return self._db.execute(sql, values).fetchall()

    def stream(self, sql: str, *values: Any) -> Iterator[Any]:
        with self._explained():
            yield from self._db.execute(sql, values)

    def value(self, sql: str, *values: Any) -> Any:
        """The first column of the first row, or None."""
        rows = self.rows(sql, *values)
        return rows[0][0] if rows else None

    def execute(self, sql: str, *values: Any) -> int:
        """Run one change, and give the number of the row that it inserted."""
        with self.writing():
            return self._db.execute(sql, values).lastrowid or 0

    def insert(self, table: str, **row: object) -> int:
        sql = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
        return self.execute(sql, *row.values())

    def execute_many(self, sql: str, rows: Iterable[Sequence[Any]]) -> None:
        with self.writing():
            self._db.conn.executemany(sql, rows)

    @contextmanager
    def writing(self) -> Iterator[None]:
        """One transaction, which is on disk when the outermost block ends."""
        with self._transaction("BEGIN IMMEDIATE"):
            yield

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Queries in the block all see the file as it was at one moment."""
        with self._transaction("BEGIN"):
            yield

    def copy_to(self, path: Path) -> None:
        """A compact copy, as the file is at one moment. Damage is reported, never copied."""
        self.rows("VACUUM INTO ?", str(path))
        with self._explained(), closing(sqlite3.connect(path)) as copy:
            self._check(copy)

    def overwrite_with(self, other: "Connection") -> None:
        """In one transaction, so that a crash leaves the one or the other."""
        with self._explained():
            with self.writing():
                pass  # the copying would wait for another writer without end; this gives up
            other._db.conn.backup(self._db.conn)

    def rewrite(self) -> None:
        """Leave no trace of deleted rows, in the file or in its write-ahead log."""
        self.rows("VACUUM")
        if self.value("PRAGMA wal_checkpoint(TRUNCATE)"):
            raise TutorError(Phrase("{0}: another program is reading it; try again", self.path))

    def changed_at(self) -> float:
        parts = (Path(f"{self._address}{suffix}") for suffix in ("", "-wal"))
        return max((p.stat().st_mtime for p in parts if p.exists() and p.stat().st_size), default=0)

    def release(self) -> None:
        """Close the calling thread's connection."""
        if db := vars(self._local).pop("db", None):
            db.close()

    def close(self) -> None:
        """A worker may still be connected; the one file must hold everything all the same."""
        if self._closed.is_set():
            return
        try:
            with self._explained():
                connection = self._db.conn
                self._closed.set()
                connection.set_progress_handler(None, 0)
                connection.execute(f"PRAGMA busy_timeout = {WAIT_ON_CLOSING_MS}")
                if os.access(self._address, os.W_OK):
                    connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        finally:
            self._closed.set()
            self.release()

    @property
    def _db(self) -> Database:
        if self._closed.is_set():
            raise TutorError(Phrase("{0}: the file has been closed", self.path))
        if not hasattr(self._local, "db"):
            connection = sqlite3.connect(
                self._address,
                timeout=WAIT_FOR_WRITER_SECONDS,
                isolation_level=None,
                check_same_thread=False,  # only so that it can be closed as its thread ends
            )
            # `Database` is in a reference cycle, so by itself it would outlive its thread.
            self._local.lease = _Lease()
            weakref.finalize(self._local.lease, connection.close).atexit = False
            self._local.db = Database(connection, execute_plugins=False)
            connection.set_progress_handler(self._closed.is_set, _STEPS_BETWEEN_LOOKS)
            # EXTRA is FULL, and also makes a rollback journal's removal survive a power cut.
            connection.execute("PRAGMA synchronous = EXTRA")
            connection.execute("PRAGMA fullfsync = ON")  # macOS's plain fsync stops at the cache
            connection.execute("PRAGMA foreign_keys = ON")
        return self._local.db

    def _open(self, is_copy: bool) -> None:
        if self.path.suffix == SUFFIX and not is_copy:
            raise TutorError(
                Phrase("{0}: this is a backup; restore it from the File menu", self.path)
            )
        on_disk = not self.in_memory and self._address.is_file()
        size = self._address.stat().st_size if on_disk else None
        if size:
            self._refuse_if_foreign()
        elif size == 0 and BackupFolder(self.path).all():
            raise damaged(self.path)
        db = self._db
        with self.reading():
            pending, applied = migrations.pending(db), migrations.applied(db)
            known = migrations.pending(Database(memory=True, execute_plugins=False))
            if len(applied) + len(pending) > len(known):
                raise TutorError(
                    Phrase("{0}: a newer Tutor saved this file; update to open it", self.path)
                )
            if size and (is_copy or size <= CHECKED_ON_OPENING_BYTES):
                self._check(db.conn)
        self.is_new = not applied
        if pending:
            if applied and not is_copy:
                BackupFolder(self.path).add(Occasion.MIGRATION, self.copy_to)
            # Rebuilding a table breaks its references for a moment.
            db.execute("PRAGMA foreign_keys = OFF")
            with self.writing():
                migrations.apply(db)
            db.execute("PRAGMA foreign_keys = ON")
        # A write-ahead log needs memory shared on one computer, and holds answers outside the file.
        fixed = not is_copy and on_fixed_drive(self._address)
        db.execute(f"PRAGMA journal_mode = {'WAL' if fixed else 'DELETE'}")

    def _refuse_if_foreign(self) -> None:
        """Read as immutable, since merely opening another program's database can change it."""
        address = f"file:{quote(os.fsencode(self._address), safe='')}?immutable=1"
        found = None
        with suppress(sqlite3.Error), closing(sqlite3.connect(address, uri=True)) as header:
            [found] = header.execute("PRAGMA application_id").fetchone()
        if found is None:  # perhaps caught in the middle of a write, which a real opening repairs
            found = (
                self.value("PRAGMA application_id") if self._db.table_names() else APPLICATION_ID
            )
        if found != APPLICATION_ID:
            raise unrecognised(self.path)

    def _check(self, connection: sqlite3.Connection) -> None:
        if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise damaged(self.path)

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[None]:
        with self._explained():
            db = self._db
            if db.conn.in_transaction:
                yield
                return
            db.execute(begin)
            try:
                yield
                db.commit()
            finally:
                db.rollback()

    def _explained(self) -> AbstractContextManager[None]:
        return explained(self.path)
