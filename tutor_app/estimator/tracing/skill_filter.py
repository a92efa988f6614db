"""The chance that each skill is held, updated after each answer, and its gradient.

An answer is weighed jointly over the problem's skills, which are then taken as independent again.
The chance of a right answer is linear in each skill, so that step is closed-form.

This is plain Python: the app calls it as it is, and `kernels` compiles it for whole logs.
"""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tutor_app.estimator.histories import HELPED, RIGHT, WRONG

# Columns of the table with a row for each skill.
PRIOR, LEARN_RATE, FORGET_RATE, GUESS_LOGIT, SKILLED_LOGIT = range(5)
# Places in the vector that a bank's skills share.
UNREADY_SHARE, PARTIAL_CREDIT, RECALL = range(3)

DOUBT = 1e-9  # nothing is ever certain, so evidence can always move it
UNSHIFTED = 0.0, 0.0, 0.0, 0.0
MOST_LEARNING = 0.4

# The next four take numbers or arrays.


def answer_range(
    guess_logit: Any, skilled_logit: Any, floor: Any, shifts: Any, seen: Any, shared: NDArray
) -> tuple[Any, Any]:
    """The chance of a right answer with none of the skills and with all. `cues` gives `shifts`."""
    low = floor + (1 - floor) / (1 + np.exp(-guess_logit - shifts[0]))
    high = floor + (1 - floor) / (1 + np.exp(-skilled_logit - shifts[1]))
    return low + seen * shared[RECALL] * (high - low), high


def competence(all_held: Any, share_held: Any, shared: NDArray) -> Any:
    """Where a learner stands between the two ends of `answer_range`."""
    return all_held + shared[PARTIAL_CREDIT] * (share_held - all_held)


def paced(rate: Any, pace: Any) -> Any:
    """A learning rate, with its odds as a share of `MOST_LEARNING` multiplied by `pace`."""
    return rate * pace / (1 + (pace - 1) * rate / MOST_LEARNING)


def learning(rate: Any, missing: Any, alone_missing: Any, shared: NDArray) -> Any:
    """The chance of gaining a skill: the full rate only if no other is missing."""
    return rate * (alone_missing + shared[UNREADY_SHARE] * (missing - alone_missing))


def summarise(
    held: NDArray, skills: NDArray, first: int, last: int, table: NDArray
) -> tuple[float, float, float, float]:
    """For `skills[first:last]`: the chance of holding all, the share held, and the mean logits."""
    all_held, total, guess_logit, skilled_logit = 1.0, 0.0, 0.0, 0.0
    for entry in range(first, last):
        skill = skills[entry]
        all_held *= held[skill]
        total += held[skill]
        guess_logit += table[skill, GUESS_LOGIT]
        skilled_logit += table[skill, SKILLED_LOGIT]
    each = 1 / (last - first)
    return all_held, total * each, guess_logit * each, skilled_logit * each


def outcome_line(outcome: int, low: float, high: float) -> tuple[float, float]:
    """The outcome's likelihood is `base + slope * competence`."""
    if outcome == RIGHT:
        return low, high - low
    if outcome == WRONG:
        return 1 - low, low - high
    return 1.0, 0.0


def update_skills(
    held: NDArray,
    posterior: NDArray,
    skills: NDArray,
    first: int,
    last: int,
    table: NDArray,
    shared: NDArray,
    floor: float,
    shifts: tuple[float, float, float, float],
    seen: bool,
    outcome: int,
) -> tuple[float, float, float]:
    """Count one answer into `held`, leaving in `posterior` the values before the learning step.

    Returns the answer's `answer_range`, and the chance that the outcome had.
    """
    all_held, share_held, guess_logit, skilled_logit = summarise(held, skills, first, last, table)
    low, high = answer_range(guess_logit, skilled_logit, floor, shifts, seen, shared)
    base, slope = outcome_line(outcome, low, high)
    scale = 1 / (base + slope * competence(all_held, share_held, shared))
    each = 1 / (last - first)
    credit, pace = slope * shared[PARTIAL_CREDIT], math.exp(shifts[2])
    fading = math.exp(-shifts[3])
    for entry in range(first, last):
        skill = skills[entry]
        before = held[skill]
        missing = (1 - before) * (base + credit * (share_held - before * each)) * scale
        alone_missing = (1 - before) * all_held / before * (base + credit * (1 - each)) * scale
        posterior[skill] = 1 - missing
        kept = (1 - missing) * (1 - table[skill, FORGET_RATE] * fading)
        after = kept + learning(
            paced(table[skill, LEARN_RATE], pace), missing, alone_missing, shared
        )
        held[skill] = min(max(after, DOUBT), 1 - DOUBT)
    return low, high, 1 / scale


class FilterRows(NamedTuple):
    """Learner u's rows begin at `starts[u]`, and row r's skills at `skills[first_entry[r]]`."""

    starts: NDArray
    first_entry: NDArray
    skills: NDArray
    floor: NDArray
    shifts: NDArray  # a column for each row
    seen: NDArray
    outcome: NDArray


def filter_log(
    log: FilterRows,
    table: NDArray,
    shared: NDArray,
    held_before: NDArray,
    ranges: NDArray,
) -> None:
    """Run over whole histories, noting each entry's probability and each row's range."""
    starts, first_entry, skills, floor, shifts, seen, outcome = log
    held, posterior = np.empty(len(table)), np.empty(len(table))
    for learner in range(len(starts) - 1):
        for skill in range(len(table)):
            held[skill] = table[skill, PRIOR]
        for row in range(starts[learner], starts[learner + 1]):
            first, last = first_entry[row], first_entry[row + 1]
            for entry in range(first, last):
                held_before[entry] = held[skills[entry]]
            shifted = shifts[0, row], shifts[1, row], shifts[2, row], shifts[3, row]
            ranges[row, 0], ranges[row, 1], _ = update_skills(
                held, posterior, skills, first, last, table, shared,
                floor[row], shifted, seen[row], outcome[row],
            )  # fmt: skip


def log_likelihood_gradient(
    log: FilterRows,
    table: NDArray,
    shared: NDArray,
    held_before: NDArray,
    ranges: NDArray,
    d_table: NDArray,
    d_shared: NDArray,
    d_shifts: NDArray,
) -> float:
    """Walk back over what `filter_log` left. `d_x` is the log likelihood's derivative by x."""
    starts, first_entry, skills, floor, shifts, seen, outcome = log
    total = 0.0
    partial, unready = shared[PARTIAL_CREDIT], shared[UNREADY_SHARE]
    d_held = np.zeros(len(table))
    for learner in range(len(starts) - 1):
        for row in range(starts[learner + 1] - 1, starts[learner] - 1, -1):
            first, last = first_entry[row], first_entry[row + 1]
            each = 1 / (last - first)
            all_held, share_held = 1.0, 0.0
            for entry in range(first, last):
                all_held *= held_before[entry]
                share_held += held_before[entry] * each
            low, high = ranges[row, 0], ranges[row, 1]
            base, slope = outcome_line(outcome[row], low, high)
            state = competence(all_held, share_held, shared)
            scale = 1 / (base + slope * state)
            total -= math.log(scale)

            credit, pace, d_pace = slope * partial, math.exp(shifts[2, row]), 0.0
            fading, d_keeping = math.exp(-shifts[3, row]), 0.0
            if_alone = base + credit * (1 - each)
            d_likelihood, d_base, d_credit, d_all, d_share = scale, 0.0, 0.0, 0.0, 0.0
            for entry in range(first, last):
                skill, before = skills[entry], held_before[entry]
                d_after, rate = d_held[skill], paced(table[skill, LEARN_RATE], pace)
                others_share, others_held = share_held - before * each, all_held / before
                if_missing = base + credit * others_share
                lack = (1 - before) * scale
                missing, alone_missing = lack * if_missing, lack * others_held * if_alone
                d_rate = learning(d_after, missing, alone_missing, shared)
                damping = 1 + (pace - 1) * table[skill, LEARN_RATE] / MOST_LEARNING
                d_table[skill, LEARN_RATE] += d_rate * pace / damping**2
                d_pace += d_rate * rate * (1 - rate / MOST_LEARNING)
                forgetting = table[skill, FORGET_RATE] * fading
                d_table[skill, FORGET_RATE] -= d_after * (1 - missing) * fading
                d_keeping += d_after * (1 - missing) * forgetting
                d_shared[UNREADY_SHARE] += d_after * rate * (missing - alone_missing)
                d_missing = d_after * (rate * unready - 1 + forgetting)
                d_alone = d_after * rate * (1 - unready)
                d_likelihood -= (d_missing * missing + d_alone * alone_missing) * scale
                d_base += lack * (d_missing + d_alone * others_held)
                d_credit += lack * (d_missing * others_share + d_alone * others_held * (1 - each))
                d_share += d_missing * lack * credit
                d_all += d_alone * lack * if_alone / before
                d_held[skill] = -d_missing * (scale * if_missing + lack * credit * each)
                d_held[skill] -= d_alone * others_held * if_alone * scale / before
            d_base += d_likelihood
            d_slope = d_likelihood * state + d_credit * partial
            d_shared[PARTIAL_CREDIT] += slope * (d_likelihood * (share_held - all_held) + d_credit)
            d_all += d_likelihood * (slope - credit)
            d_share += d_likelihood * credit

            sign = 0.0 if outcome[row] == HELPED else 2.0 * outcome[row] - 1
            d_low, d_high = sign * (d_base - d_slope), sign * d_slope
            if seen[row]:
                recall = shared[RECALL]
                low = (low - recall * high) / (1 - recall)
                d_shared[RECALL] += d_low * (high - low)
                d_low, d_high = d_low * (1 - recall), d_high + d_low * recall
            span = 1 / (1 - floor[row])
            d_guess = d_low * (low - floor[row]) * (1 - low) * span
            d_skilled = d_high * (high - floor[row]) * (1 - high) * span
            d_shifts[0, row], d_shifts[1, row] = d_guess, d_skilled
            d_shifts[2, row], d_shifts[3, row] = d_pace, d_keeping
            for entry in range(first, last):
                skill = skills[entry]
                d_held[skill] += d_all * all_held / held_before[entry] + d_share * each
                d_table[skill, GUESS_LOGIT] += d_guess * each
                d_table[skill, SKILLED_LOGIT] += d_skilled * each
        for skill in range(len(table)):
            d_table[skill, PRIOR] += d_held[skill]
            d_held[skill] = 0.0
    return total
