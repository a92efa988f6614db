"""Between chances and their logarithms, in numpy alone. Arrays keep their precision."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

_HIGHEST_FLOOR = 0.9  # a problem that cannot be failed would make a wrong answer impossible


def floors_of(guess_floor: ArrayLike, problems: int) -> NDArray[np.float64]:
    return np.full(problems, np.clip(guess_floor, 0.0, _HIGHEST_FLOOR))


def logistic(logit: ArrayLike) -> NDArray:
    """In double precision it is never quite 0 or 1, so that no answer is impossible."""
    return 1 / (1 + np.exp(-np.clip(logit, -30, 30)))


def log_odds(chance: NDArray) -> NDArray:
    return np.log(chance / (1 - chance))


def weights_from(log_weight: NDArray) -> NDArray:
    """They sum to one along the last axis."""
    weight = np.exp(log_weight - log_weight.max(axis=-1, keepdims=True))
    return weight / weight.sum(axis=-1, keepdims=True)
