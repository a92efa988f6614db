"""Fitting in a child process, which holds up no answer and gives all of its memory back."""

import pickle
import sys
import threading
import traceback
from contextlib import suppress
from queue import Empty, SimpleQueue
from subprocess import PIPE
from typing import IO

from tutor_app.domain.phrases import Phrase
from tutor_app.domain.progress import Progress
from tutor_app.estimator.warm import POLL_SECONDS, low_priority_child
from tutor_app.services.fitting.refit import Fit, fit_bank
from tutor_app.store.store import Store

CHILD_ARGUMENTS = ["-P", "-m", "tutor_app.services.fitting.runner"]  # as in `estimator.warm`


def fit_in_background(store: Store, bank: int, progress: Progress) -> Fit | None:
    """As `fit_bank`. The child only reads the file, so it can be ended at any moment."""
    news: SimpleQueue = SimpleQueue()
    with low_priority_child(CHILD_ARGUMENTS, PIPE) as child:
        assert child.stdin
        _send(child.stdin, (store.path.resolve(), bank))
        threading.Thread(target=_listen, args=(child.stdout, news), daemon=True).start()
        latest = 0.0, Phrase("Getting ready")
        while isinstance(latest, tuple):
            progress(*latest)
            with suppress(Empty):
                latest = news.get(timeout=POLL_SECONDS)
    if isinstance(latest, Exception):
        raise latest
    return latest


def fit_for_parent() -> None:
    """Sends shares and stages, then the fit or the error. It fails as soon as nobody listens."""
    path, bank = pickle.load(sys.stdin.buffer)
    parent = sys.stdout.buffer
    try:
        _send(parent, fit_bank(Store(path), bank, lambda *news: _send(parent, news)))
    except Exception as error:
        error.add_note(traceback.format_exc())  # for the error log
        _send(parent, error)


def _send(pipe: IO[bytes], message: object) -> None:
    pickle.dump(message, pipe, pickle.HIGHEST_PROTOCOL)
    pipe.flush()


def _listen(pipe: IO[bytes], news: SimpleQueue) -> None:
    try:
        while True:
            news.put(pickle.load(pipe))
    except Exception as error:  # unread, unless the child ended without a result
        news.put(error)


if __name__ == "__main__":
    fit_for_parent()
