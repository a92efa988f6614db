"""The thread that makes a file's changes in turn, so that no window or server waits for them."""

import math
import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from tutor_app.store.file.connection import WouldWrite, only_reading
from tutor_app.store.store import Store

Result = TypeVar("Result")

MOST_TOGETHER = 16
_LONGEST_WAIT_SECONDS, _STRIDE_SECONDS, _BREATH_SECONDS = 0.05, 0.0005, 0.00005
_LULL_SECONDS = 0.015

_strides = threading.local()


def give_way() -> None:
    """For long work in the background to call often. It goes on mostly in lulls between answers.

    Another thread gives up Python's lock at each query, and beside a busy one waits 5 ms for it.
    """
    if (began := time.monotonic()) > getattr(_strides, "until", 0.0):
        time.sleep(_BREATH_SECONDS)
        latest = began + _LONGEST_WAIT_SECONDS
        while (left := min(Writer.last_busy + _LULL_SECONDS, latest) - time.monotonic()) > 0:
            time.sleep(min(left, _LULL_SECONDS))
        _strides.until = time.monotonic() + _STRIDE_SECONDS


class Writer:
    last_busy = 0.0  # with answers, in any file: all threads share Python's lock

    def __init__(self, store: Store) -> None:
        self._store, self._thread = store, ThreadPoolExecutor(1, "writer")
        self._waiting: deque[tuple[Callable[[], Any], Future]] = deque()

    def change(self, work: Callable[[], Result]) -> Future[Result]:
        return self._thread.submit(work)

    def study(self, command: Callable[[], Result]) -> Future[Result]:
        """A session's command. One that only reads is done at once, in the calling thread.

        Those that wait together are saved together, so that a slow disk can keep up with a class.
        """
        outcome: Future[Result] = Future()
        outcome.set_running_or_notify_cancel()
        try:
            with only_reading():
                outcome.set_result(command())
        except WouldWrite:
            self._waiting.append((command, outcome))
            self._thread.submit(self._take_waiting)
        return outcome

    def stop(self) -> None:
        self._thread.shutdown()

    def _take_waiting(self) -> None:
        if count := min(len(self._waiting), MOST_TOGETHER):
            self._save([self._waiting.popleft() for _ in range(count)])
            Writer.last_busy = time.monotonic()

    def _save(self, batch: list[tuple[Callable[[], Any], Future]]) -> None:
        try:
            with self._store.writing():
                Writer.last_busy = math.inf
                results = [command() for command, _ in batch]
        except Exception as error:
            if len(batch) == 1:
                batch[0][1].set_exception(error)
            else:  # one learner's failure is no other's
                for each in batch:
                    self._save([each])
        else:
            for (_, outcome), result in zip(batch, results, strict=True):
                outcome.set_result(result)
