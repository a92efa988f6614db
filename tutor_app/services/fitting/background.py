"""Refits that start by themselves, in a worker thread, as answers accumulate."""

import logging
import threading
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from tutor_app.domain.bank import BankType
from tutor_app.domain.errors import TutorError
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.progress import Cancelled, Progress
from tutor_app.services.mastery.bank_model import TRACER
from tutor_app.store.store import Store

FEWEST_NEW_ANSWERS = 10
NEW_SHARE = 0.1  # of the answers already fitted, so that total work grows only with the log
STOP_WAIT_SECONDS = 0.1

logger = logging.getLogger(__name__)


class Stage(Enum):
    RUNNING = auto()
    FINISHED = auto()
    CANCELLED = auto()
    FAILED = auto()  # the last model stays in place


@dataclass(frozen=True)
class RefitEvent:
    bank: int
    stage: Stage
    share: float = 0.0
    message: str = ""


class BackgroundRefits:
    def __init__(self, store: Store, refit: Callable[[int, Progress], object]) -> None:
        self._store, self._refit = store, refit
        self._listener: Callable[[RefitEvent], None] | None = None
        self._lock = threading.Lock()
        self._waiting: dict[int, None] = {}
        self._tried_at: dict[int, int] = {}
        self._lacking: dict[int, int] = {}
        self._worker: threading.Thread | None = None
        self._cancelled = threading.Event()

    def start(self, listener: Callable[[RefitEvent], None]) -> None:
        """Refit from now on. The listener is called from the worker thread."""
        self._listener = listener
        for bank in self._store.banks.all():
            self.consider(bank.id)

    def count_answer(self, bank: int) -> None:
        """The file is asked only once enough may have come."""
        self._lacking[bank] = self._lacking.get(bank, 0) - 1
        if self._lacking[bank] <= 0:
            self.consider(bank)

    def consider(self, bank: int) -> None:
        """Refit the bank if enough answers have come since the last try."""
        if self._listener is None:
            return
        place = self._store.models.place(bank, TRACER)
        enough = max(FEWEST_NEW_ANSWERS, int(NEW_SHARE * place.answer_count))
        since = max(place.last_answer, self._tried_at.get(bank, 0))
        lacking = enough - self._store.log.count_since(bank, since, enough)
        self._lacking[bank] = lacking or enough
        if not lacking and self._store.banks.get(bank).holds is BankType.SKILLS:
            self.request(bank)

    def request(self, bank: int) -> None:
        self._tried_at[bank] = self._store.log.last_number()
        with self._lock:
            self._waiting[bank] = None
            if self._worker is None:
                # A daemon, so that quitting never waits for it.
                self._worker = threading.Thread(target=self._work, name="refit", daemon=True)
                self._worker.start()

    @property
    def running(self) -> bool:
        return self._worker is not None

    def cancel(self) -> None:
        with self._lock:
            self._waiting.clear()
            self._cancelled.set()

    def stop(self) -> None:
        self._listener = None
        self.cancel()
        if worker := self._worker:
            worker.join(STOP_WAIT_SECONDS)

    def _work(self) -> None:
        while (bank := self._take()) is not None:
            try:
                self._run(bank)
                outcome = RefitEvent(bank, Stage.FINISHED, 1.0)
            except Cancelled:
                outcome = RefitEvent(bank, Stage.CANCELLED)
            except TutorError as error:
                outcome = RefitEvent(bank, Stage.FAILED, message=str(error))
            except Exception:
                logger.exception("A refit failed")
                outcome = RefitEvent(
                    bank, Stage.FAILED, message=Phrase("Something unexpected went wrong.")
                )
            self._store.release()
            self._tell(outcome)

    def _take(self) -> int | None:
        with self._lock:
            if not self._waiting:
                self._worker = None
                return None
            self._cancelled.clear()
            bank = next(iter(self._waiting))
            del self._waiting[bank]
            return bank

    def _run(self, bank: int) -> None:
        def progress(share: float, stage: str) -> None:
            if self._cancelled.is_set():
                raise Cancelled
            self._tell(RefitEvent(bank, Stage.RUNNING, share, stage))

        self._refit(bank, progress)

    def _tell(self, event: RefitEvent) -> None:
        if listener := self._listener:
            listener(event)
