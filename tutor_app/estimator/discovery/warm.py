"""Compiles every kernel of discovery, or loads it from numba's cache."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from numba.core import event

from tutor_app.domain.progress import unwatched
from tutor_app.estimator.discovery.answers import Answers
from tutor_app.estimator.discovery.candidates import list_candidates
from tutor_app.estimator.discovery.factored import LANES, FactoredFit
from tutor_app.estimator.discovery.many.search import find_partition
from tutor_app.estimator.discovery.run import discover
from tutor_app.estimator.discovery.timelines import affinities
from tutor_app.estimator.histories import REHEARSAL, Histories


def warm_up() -> None:
    discover(REHEARSAL, 2, 2, sweeps=1)
    answers = Answers.of(REHEARSAL, 2)
    fit = FactoredFit(answers, list_candidates(np.eye(2, dtype=bool)), 2, np.ones((2, LANES)))
    fit.run(1, unwatched, "")
    affinities(answers, fit.timelines(), 0, 2)
    twice = Histories.from_rows(np.arange(16) // 2, np.arange(16) % 2, np.arange(16) % 3 > 0)
    find_partition(twice, 2, None, 0, unwatched)


@contextmanager
def timed(seconds: list[float]) -> Iterator[None]:
    """Appends the time taken, without what went on compiling or loading kernels."""
    loading: list[float] = []
    began = time.perf_counter()
    with event.install_timer("numba:compiler_lock", loading.append):
        yield
    seconds.append(time.perf_counter() - began - sum(loading))
