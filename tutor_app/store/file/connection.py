"""Opening the file, and transactions on it from any thread."""

import os
import sqlite3
import sys
import threading
import time
import weakref
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import Any
from urllib.parse import quote

from sqlite_utils import Database

from tutor_app.domain.errors import MovedFile, TutorError
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.privacy import create_private, keep_private
from tutor_app.store.file.backup_folder import SUFFIX, BackupFolder, Occasion
from tutor_app.store.file.drives import data_folder, on_fixed_drive
from tutor_app.store.file.faults import busy, damaged, explained, moved, unrecognised
from tutor_app.store.file.place import JOURNALS, FilePlace
from tutor_app.store.schema import APPLICATION_ID, migrations

Clock = Callable[[], float]

IN_MEMORY = ":memory:"  # for work that keeps nothing; usable from one thread only
WAIT_FOR_WRITER_SECONDS = 20
WAIT_ON_CLOSING_MS = 3000
CHECKED_ON_OPENING_BYTES = 32_000_000  # a larger file is checked by its backups, in the background
_LONG_READ_SECONDS, _WAIT_AFTER_READ_SECONDS = 0.05, 0.005
_STEPS_BETWEEN_LOOKS = 500_000  # of a query, at whether the file has been closed


_OPEN: "weakref.WeakSet[Connection]" = weakref.WeakSet()


_only_reading = ContextVar("only reading", default=False)


class WouldWrite(Exception):
    """Raised in place of waiting for a turn to write."""


@contextmanager
def only_reading() -> Iterator[None]:
    """For a thread that must never wait: it can hand whatever raises `WouldWrite` to another."""
    before = _only_reading.set(True)
    try:
        yield
    finally:
        _only_reading.reset(before)


class _Lease:
    """Lives as long as a thread's local data."""


class Connection:
    """Each thread has its own SQLite connection, so a long read never holds up an answer.

    A change is made only while the file is at its path, and goes on into the file itself at once.
    """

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
        self.writes = self.rows_changed = 0  # through this object
        self._place: FilePlace | None = None  # a copy has none
        self._keeper: sqlite3.Connection | None = None  # reaches the file even once it has gone
        self._rescued: Path | None = None
        self._leases: weakref.WeakKeyDictionary[_Lease, sqlite3.Connection]
        self._leases = weakref.WeakKeyDictionary()
        self._users: list[None] = []  # an item for each use of a connection that is under way
        self._changing_over = threading.RLock()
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
        if _only_reading.get():
            raise WouldWrite
        with self._explained():
            connection = self._db.conn
            if connection.in_transaction:
                yield
                return
            with self._turn():
                before = connection.total_changes
                with self._transaction("BEGIN IMMEDIATE"):
                    yield
                    if not self._in_place():
                        raise self._missing()
                self.rows_changed += connection.total_changes - before
                self.writes += 1
                if self._place and not self._in_place() and not self._place.find():
                    raise self._missing()

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Queries in the block all see the file as it was at one moment."""
        with self._transaction("BEGIN"):
            yield

    def require_in_place(self) -> None:
        """Raises `MovedFile` if the file is no longer at its path."""
        if self._place:
            with self._place.turn(0 if self._in_place() else WAIT_FOR_WRITER_SECONDS) as ours:
                if not self._in_place():
                    raise self._missing() if ours else busy(self.path)

    def follow(self, path: Path) -> bool:
        """Carry on at `path`, if that is this very file. Any other must be opened afresh."""
        if not (place := self._place) or not place.is_at(path):
            return False
        with self._changing_over:
            deadline = time.monotonic() + WAIT_FOR_WRITER_SECONDS
            while self._users and time.monotonic() < deadline:
                time.sleep(0.01)
            with explained(self.path), place.turn(WAIT_FOR_WRITER_SECONDS) as ours:
                if self._users or not ours or not self._checkpoint("TRUNCATE"):
                    raise busy(self.path)
                # While one connection is left, SQLite gives new ones the old log's index.
                for connection in [*self._leases.values(), self._keeper]:
                    if connection:
                        connection.close()
                place.remove_empty_log()
            self._local, self._place = threading.local(), None
            self.path, self._address = path, path.resolve()
            try:
                with self._explained():
                    self._settle()
            finally:
                self._place = self._place or place
        return True

    def copy_to(self, path: Path) -> None:
        """A compact copy, as the file is at one moment. Damage is reported, never copied."""
        with suppress(OSError):  # SQLite says why
            create_private(path)
        self.rows("VACUUM INTO ?", str(path))
        with self._explained(), closing(sqlite3.connect(path)) as copy:
            self._check(copy)

    def overwrite_with(self, other: "Connection") -> None:
        """In one transaction, so that a crash leaves the one or the other."""
        with self._explained():
            with self.writing():
                pass  # the copying would wait for another writer without end; this gives up
            with self._turn():
                other._db.conn.backup(self._db.conn)
                self.rows("SELECT 1")  # the next statement checkpoints, which must be in this turn

    def rewrite(self) -> None:
        """Leave no trace of deleted rows, in the file or in its write-ahead log."""
        with self._explained(), self._turn():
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
        self._closed.set()
        try:
            if (place := self._place) and self._keeper:
                with explained(self.path), place.turn(WAIT_ON_CLOSING_MS / 1000) as ours:
                    if ours and not self._in_place():
                        self._missing()
                    elif ours and os.access(self._address, os.W_OK):
                        self._checkpoint("TRUNCATE")
                    self._keeper.close()
                    self.release()
                    place.remove_empty_log()
        finally:
            self._place = None
            self.release()

    def _connect(self) -> sqlite3.Connection:
        """This never creates a file."""
        address = f"file:{quote(os.fsencode(self._address), safe='')}?mode=rw"
        connection = sqlite3.connect(
            IN_MEMORY if self.in_memory else address,
            uri=True,
            timeout=WAIT_FOR_WRITER_SECONDS,
            isolation_level=None,
            check_same_thread=False,  # so that another thread can close it
        )
        # EXTRA is FULL, and also makes a rollback journal's removal survive a power cut.
        connection.execute("PRAGMA synchronous = EXTRA")
        connection.execute("PRAGMA fullfsync = ON")  # macOS's plain fsync stops at the cache
        connection.execute("PRAGMA foreign_keys = ON")
        if sys.platform != "win32":  # where an open file cannot be moved
            connection.execute("PRAGMA wal_autocheckpoint = 1")
        return connection

    @property
    def _db(self) -> Database:
        if self._closed.is_set():
            raise TutorError(Phrase("{0}: the file has been closed", self.path))
        if not hasattr(self._local, "db"):
            if not self._in_place():
                self.require_in_place()
            connection = self._connect()
            # `Database` is in a reference cycle, so by itself it would outlive its thread.
            self._local.lease = _Lease()
            self._leases[self._local.lease] = connection
            weakref.finalize(self._local.lease, connection.close).atexit = False
            self._local.db = Database(connection, execute_plugins=False)
            connection.set_progress_handler(self._closed.is_set, _STEPS_BETWEEN_LOOKS)
        return self._local.db

    def _open(self, is_copy: bool) -> None:
        if self.path.suffix == SUFFIX and not is_copy:
            raise TutorError(
                Phrase("{0}: this is a backup; restore it from the File menu", self.path)
            )
        for other in _OPEN.copy():  # SQLite would mix up its log with this one's
            place = None if other._in_place() else other._place
            if place and (place.path == self._address or place.is_at(self._address)):
                other.close()
        on_disk = not self.in_memory and self._address.is_file()
        size = self._address.stat().st_size if on_disk else None
        if size:
            self._refuse_if_foreign()
        elif size == 0 and BackupFolder(self.path).all():
            raise damaged(self.path)
        elif size is None and not self.in_memory and not self._address.exists():
            with suppress(OSError):  # SQLite says why
                create_private(self._address)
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
        if not is_copy:
            keep_private(*(Path(f"{self._address}{part}") for part in ("", *JOURNALS)))
            BackupFolder(self.path).keep_private()
        if pending:
            if applied and not is_copy:
                BackupFolder(self.path, self.clock).add(Occasion.MIGRATION, self.copy_to)
            # Rebuilding a table breaks its references for a moment.
            db.execute("PRAGMA foreign_keys = OFF")
            with self.writing():
                migrations.apply(db)
            db.execute("PRAGMA foreign_keys = ON")
        if is_copy:
            db.execute("PRAGMA journal_mode = DELETE")
        else:
            self._settle()

    def _settle(self) -> None:
        # A write-ahead log needs memory shared on one computer, and a drive that stays plugged in.
        mode = self.value(
            f"PRAGMA journal_mode = {'WAL' if on_fixed_drive(self._address) else 'DELETE'}"
        )
        self._keeper = self._connect()
        self._keeper.execute("PRAGMA schema_version").fetchall()  # which opens the log
        self._keeper.execute(f"PRAGMA busy_timeout = {WAIT_ON_CLOSING_MS}")
        self._place = FilePlace(self._address, logged=mode == "wal")
        _OPEN.add(self)

    def _in_place(self) -> bool:
        return self._place is None or self._place.is_at(self._address)

    @contextmanager
    def _turn(self) -> Iterator[None]:
        if not self._place:
            yield
            return
        with self._place.turn(WAIT_FOR_WRITER_SECONDS) as ours:
            if not ours:
                raise busy(self.path)
            if not self._in_place():
                raise self._missing()
            self._rescued, self._local.wrote = None, True
            yield

    def _checkpoint(self, mode: str) -> bool:
        """Whether the file itself now holds everything. Only in a turn."""
        assert self._keeper
        [(blocked, logged, copied)] = self._keeper.execute(f"PRAGMA wal_checkpoint({mode})")
        return not blocked and logged == copied

    def _missing(self) -> MovedFile:
        """Puts all that was confirmed where it will be found, and says where. Only in a turn."""
        place, keeper = self._place, self._keeper
        assert place
        assert keeper
        if db := getattr(self._local, "db", None):
            db.rollback()
        found = place.find()
        if not place.overwritten and not self._rescued:
            # An empty log cannot be mistaken for that of a file which takes this one's place.
            with suppress(sqlite3.Error):
                self._checkpoint("TRUNCATE")
            if not found and self.rows_changed:
                with suppress(sqlite3.Error, OSError, TutorError):  # as when it is unplugged
                    home = self._address.parent if self._address.parent.is_dir() else data_folder()
                    self._rescued = BackupFolder(home / self._address.name, self.clock).add(
                        Occasion.RESCUE, lambda draft: keeper.execute("VACUUM INTO ?", [str(draft)])
                    )
        return moved(self._address, found, self._rescued)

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

    @contextmanager
    def _explained(self) -> Iterator[None]:
        """Surrounds each use of the calling thread's connection."""
        if getattr(local := self._local, "in_use", False):
            with explained(self.path):
                yield
            return
        with self._changing_over:
            self._users.append(None)
            local = self._local
        state = vars(local)  # a stream may be dropped by another thread
        state.update(in_use=True, wrote=False)
        began, writes = time.monotonic(), self.writes
        try:
            with explained(self.path):
                yield
        except TutorError as error:
            if not isinstance(error, MovedFile) and not self._in_place():
                self.require_in_place()  # which is the real cause
            raise
        finally:
            slow = time.monotonic() - began > _LONG_READ_SECONDS
            if not state["wrote"] and (slow or self.writes != writes):
                self._catch_up()
            state["in_use"] = False
            self._users.pop()

    def _catch_up(self) -> None:
        """What is written during a read waits in the log until that read is over."""
        if place := self._place:
            with suppress(sqlite3.Error), place.turn(_WAIT_AFTER_READ_SECONDS) as ours:
                if ours and not place.overwritten:
                    self._checkpoint("PASSIVE")
