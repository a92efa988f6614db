"""Sets the rating that mastery needs, so that it keeps its promise in this bank.

Where a bank's skills are loose, a few right answers are often followed by wrong ones. The bar is
the lowest at which the log's answers on mastered skills were right often enough. Most banks, and
all with few answers, need none.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from tutor_app.domain.phrases import Phrase
from tutor_app.domain.progress import Progress
from tutor_app.estimator.histories import RIGHT
from tutor_app.estimator.threads import in_parallel
from tutor_app.estimator.tracing import features as form
from tutor_app.estimator.tracing import mastery
from tutor_app.estimator.tracing.batches import Batch, replay
from tutor_app.estimator.tracing.cues import cues_of, shifts
from tutor_app.estimator.tracing.fit_traits import Measures
from tutor_app.estimator.tracing.forecast import SET_EASINESS
from tutor_app.estimator.tracing.model import TracerModel
from tutor_app.estimator.tracing.skill_filter import FORGET_RATE

_BARS = np.array([mastery.NO_BAR, *np.arange(8, 27, 2) / 10])
_RIGHT_WHEN_MASTERED = 0.87  # enough above 85% to hold for new learners
_EXCESS_FAILURES_FORGIVEN = 15  # so that chance in a small class sets no bar
_MOST_BATCHES = 24


def fit_bar(
    model: TracerModel, batches: Sequence[Batch], measures: Measures, progress: Progress
) -> float:
    sample = batches[:: 1 + len(batches) // _MOST_BATCHES]
    parts = in_parallel(
        lambda batch: _shortfalls(model, batch, measures),
        sample,
        lambda: progress(0.0, Phrase("Checking mastery")),
    )
    enough = np.sum(parts, axis=0) <= _EXCESS_FAILURES_FORGIVEN
    return float(_BARS[enough.argmax() if enough.any() else -1])


def _shortfalls(model: TracerModel, batch: Batch, measures: Measures) -> list[float]:
    """For each bar, how many more answers on mastered skills were wrong than should have been.

    Mastery is judged by probability and rating alone, which can be done for a whole log at once.
    """
    before = replay(batch, model, measures)
    lists, summary = before.lists, before.by_skill
    learner = np.searchsorted(batch.starts, np.arange(len(batch.problem)), side="right")
    order = np.lexsort((lists.skills, lists.spread(learner)))
    cues = cues_of(before.traits, before.overall[form.RATING], 0.0, 0.0)
    fading = np.exp(-shifts(cues, model.problem_weights.take(batch.problem, axis=1))[3])
    held = before.held / (1 - model.skill_table[lists.skills, FORGET_RATE] * lists.spread(fading))
    rating = lists.spread(before.traits[SET_EASINESS]) + form.rating_on_skill(summary, slice(None))
    likely = (held >= mastery.MASTERY_THRESHOLD) & (summary[form.RIGHTS] >= mastery.PROOFS_NEEDED)
    faltering = (summary[form.LAST] < 0) & (summary[form.BEFORE_LAST] < 0)
    shortfall = _RIGHT_WHEN_MASTERED - (batch.outcome == RIGHT)

    def latest(event: NDArray[np.bool_]) -> NDArray[np.int64]:
        return np.maximum.accumulate(event[order] * np.arange(1, len(order) + 1))

    totals = []
    mastered = np.empty(len(order), dtype=np.bool_)
    for bar in _BARS:
        declared = likely & ((rating >= bar) | (summary[form.STREAK] >= mastery.STREAK_OVER_BAR))
        doubted = (held < mastery.LAPSED_BELOW) | (rating < bar - mastery.LAPSED_UNDER_BAR)
        ended = (summary[form.ANSWERS] == 0) | (doubted & faltering)
        mastered[order] = latest(declared) > latest(ended)
        totals.append(shortfall @ lists.reduce(np.logical_and, mastered))
    return totals
