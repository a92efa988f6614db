"""How well predicted chances agree with what happened, and one grouping with another."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

CALIBRATION_BINS = 10


def auc(correct: NDArray, chance: NDArray) -> float | None:
    """The chance that a right answer is ranked above a wrong one; None without both."""
    right, wrong = chance[correct == 1], np.sort(chance[correct == 0])
    if not len(right) or not len(wrong):
        return None
    below = np.searchsorted(wrong, right, "left") + np.searchsorted(wrong, right, "right")
    return float(below.mean() / 2 / len(wrong))


def rmse(correct: NDArray, chance: NDArray) -> float:
    return float(np.sqrt(np.mean((correct - chance) ** 2)))


def log_likelihood(correct: NDArray, chance: NDArray) -> float:
    return float(np.log(np.where(correct == 1, chance, 1 - chance)).sum())


def calibration_error(correct: NDArray, chance: NDArray) -> float:
    """The mean gap between prediction and outcome over equal bins, weighted by their answers."""
    bins = np.minimum(chance * CALIBRATION_BINS, CALIBRATION_BINS - 1).astype(np.int64)
    return float(np.abs(np.bincount(bins, correct - chance)).sum() / len(chance))


def adjusted_mutual_information(first: ArrayLike, second: ArrayLike) -> float:
    """1 for the same grouping under any labels, and 0 on average for unrelated ones.

    It is scaled by the arithmetic mean of the two entropies, as is usual.
    """
    rows, columns = (np.unique(labels, return_inverse=True)[1] for labels in (first, second))
    if rows.shape != columns.shape:
        raise ValueError(f"{rows.size} labels cannot be compared with {columns.size}")
    heights, widths = np.bincount(rows), np.bincount(columns)
    cells = np.unique(rows * len(widths) + columns, return_counts=True)[1]
    if len(cells) == len(heights) == len(widths):
        return 1.0
    apart = _entropy(heights) + _entropy(widths)
    by_chance = _information_by_chance(heights, widths)
    return (apart - _entropy(cells) - by_chance) / (apart / 2 - by_chance)


def _entropy(sizes: NDArray) -> float:
    shares = sizes / sizes.sum()
    return float(-shares @ np.log(shares))


def _information_by_chance(heights: NDArray, widths: NDArray) -> float:
    """The mean over all shuffles. Overlaps are hypergeometric, and depend on the sizes alone."""
    total, mean = int(heights.sum()), 0.0
    log_factorial = np.concatenate([[0], np.cumsum(np.log(np.arange(1, total + 1)))])

    def log_ways(among: NDArray | int, chosen: NDArray | int) -> NDArray:
        return log_factorial[among] - log_factorial[chosen] - log_factorial[among - chosen]

    sizes, repeats = np.unique(widths, return_counts=True)
    overlaps = np.concatenate([np.arange(1, size + 1) for size in sizes])
    sizes, repeats = np.repeat(sizes, sizes), np.repeat(repeats, sizes)
    for height, times in zip(*np.unique(heights, return_counts=True), strict=True):
        possible = (overlaps <= height) & (height + sizes - overlaps <= total)
        both, width = overlaps[possible], sizes[possible]
        ways = log_ways(height, both) + log_ways(total - height, width - both)
        chance = np.exp(ways - log_ways(total, width))
        information = both / total * np.log(total * both / (height * width))
        mean += times * (repeats[possible] * chance) @ information
    return float(mean)
