"""The answer curve: each problem's chance of a right answer, from none of its skills to all.

Problems differ in ease (both ends move together) and in contrast (they move apart). How much they
differ is fitted too, so that a small class shares one curve and a large one gives each its own.
"""

import numpy as np
from numpy.typing import NDArray

from tutor_app.estimator.chances import log_odds, logistic
from tutor_app.estimator.discovery.kernels.factored import (
    GUESS,
    GUESS_CURVATURE,
    PARTIAL,
    PARTIAL_CURVATURE,
    SHARED_CURVATURE,
    SURE,
    SURE_CURVATURE,
)

CONTRAST = 1  # and the ease comes first
USUAL = np.array([0.0, 1.5], np.float32)[:, None]  # in logits: a guess and a slip of 0.18
USUAL_PRECISION = 2.0
LEAST_CONTRAST = 0.1  # holding a problem's skills never makes it harder
FIRST_SPREAD, LEAST_SPREAD, MOST_SPREAD = 0.05, 0.004, 3.0  # variances between problems
STEP = 0.6  # all problems move at once, so a full Newton step would overshoot
LONGEST_STEP = 0.4


class AnswerCurve:
    """Every array's last axis is the lanes."""

    def __init__(self, problems: int, width: int) -> None:
        self.mean = np.tile(USUAL, width)
        self.spread = np.full((2, width), FIRST_SPREAD, np.float32)
        self.own = np.zeros((2, problems, width), np.float32)
        self.partial_credit = np.full(width, 0.5, np.float32)
        self.table = np.empty((problems, 3, width), np.float32)
        self._tabulate()

    def resume(self, problems: NDArray, guess: NDArray, slip: NDArray, partial: float) -> None:
        """Starts `problems` from an earlier fit, and the others from their mean."""
        low, high = log_odds(guess), -log_odds(slip)
        known = np.stack([high + low, high - low])[..., None] / 2
        self.mean[:] = known.mean(1)
        self.own[:, problems] = known - self.mean[:, None]
        self.spread[:] = np.clip(1.5 * known.var(1), LEAST_SPREAD, MOST_SPREAD)
        self.partial_credit[:] = partial
        self._tabulate()

    def improve(self, score: NDArray) -> None:
        """One Newton step, from the slopes and curvatures that `send_messages` added up."""
        ends = self.table[:, :PARTIAL]
        low, high = (ends * (1 - ends)).transpose(1, 0, 2)
        by_low, by_high = score[:, GUESS] * low, score[:, SURE] * high
        slope = np.stack([by_high + by_low, by_high - by_low])
        lows, highs = score[:, GUESS_CURVATURE] * low**2, score[:, SURE_CURVATURE] * high**2
        shared = 2 * score[:, SHARED_CURVATURE] * low * high
        curvature = np.stack([highs + lows + shared, highs + lows - shared])
        cross = highs - lows

        precision = 1 / self.spread[:, None]
        move = _solve(curvature + precision, cross, slope - self.own * precision)
        self.own += move
        pull = (slope - curvature * move - cross * move[::-1]).sum(1)
        pull -= USUAL_PRECISION * (self.mean - USUAL)
        self.mean += _solve(curvature.sum(1) + USUAL_PRECISION, cross.sum(0), pull)

        # MacKay's update: the squared differences, over how many of them the answers determine.
        known = curvature - cross**2 / (curvature + precision)[::-1]
        determined = known / (known + precision)
        centre = (self.own * (known > 0)).sum(1) / np.maximum((known > 0).sum(1), 1)
        self.own -= centre[:, None] * (known > 0)
        self.mean += centre
        spread = ((self.own**2).sum(1) + FIRST_SPREAD / 2) / (determined.sum(1) + 0.5)
        self.spread = spread.clip(LEAST_SPREAD, MOST_SPREAD)

        totals = score[:, [PARTIAL, PARTIAL_CURVATURE]].sum(0)
        pull = totals[0] + 4 * (0.5 - self.partial_credit)
        self.partial_credit = (self.partial_credit + STEP * pull / (totals[1] + 4)).clip(0, 1)
        self._tabulate()

    def _tabulate(self) -> None:
        floor = LEAST_CONTRAST - self.mean[CONTRAST]
        np.maximum(self.own[CONTRAST], floor, out=self.own[CONTRAST])
        ease, contrast = self.mean[:, None] + self.own
        self.table[:, GUESS] = logistic(ease - contrast).clip(0.005, 0.99)
        self.table[:, SURE] = logistic(ease + contrast).clip(0.01, 0.995)
        self.table[:, PARTIAL] = self.partial_credit


def _solve(diagonal: NDArray, cross: NDArray, slope: NDArray) -> NDArray:
    """A damped solution of the 2 x 2 systems along the first axis."""
    move = (diagonal[::-1] * slope - cross * slope[::-1]) / (diagonal[0] * diagonal[1] - cross**2)
    return (STEP * move).clip(-LONGEST_STEP, LONGEST_STEP)
