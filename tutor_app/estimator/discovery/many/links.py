"""Which problems seem to belong together before any answer is looked at."""

import numpy as np
from scipy import sparse

from tutor_app.estimator.histories import Histories

REACH = 3  # answers apart
DOUBT = 3  # a problem met this many times has links of half the full weight


def practised_together(histories: Histories, problems: int) -> sparse.csr_array:
    """Problems x problems; a row sums to less than 1. An order that Tutor chose shows nothing."""
    own = histories.where(~histories.steered)
    learner, problem = own.learner, own.problem
    met = sparse.csr_array((problems, problems))
    for apart in range(1, REACH + 1):
        earlier, later = problem[:-apart], problem[apart:]
        pair = (learner[:-apart] == learner[apart:]) & (earlier != later)
        weight = np.full(pair.sum(), 1 / apart)
        met += sparse.csr_array((weight, (earlier[pair], later[pair])), shape=met.shape)
    met += met.T
    answers = np.bincount(problem, minlength=problems)
    return sparse.diags_array(answers / (answers + DOUBT) / np.maximum(met.sum(1), 1e-9)) @ met


def combined(*sources: sparse.csr_array) -> sparse.csr_array:
    """Symmetric. A problem counts once, however many sources speak of it."""
    links = sum(sources[1:], sources[0])
    links = sparse.diags_array(1 / np.maximum(links.sum(1), 1)) @ links
    return sparse.csr_array((links + links.T) / 2)
