from itertools import permutations, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutor_app.estimator import scores


@given(st.lists(st.tuples(st.integers(0, 1), st.sampled_from([0.1, 0.4, 0.5, 0.9])), min_size=1))
def test_auc_counts_pairs_with_ties_as_half(rows):
    correct, chance = map(np.array, zip(*rows, strict=True))
    pairs = [(a > b) + (a == b) / 2 for a, b in product(chance[correct == 1], chance[correct == 0])]
    assert scores.auc(correct, chance) == (pytest.approx(np.mean(pairs)) if pairs else None)


def test_errors_on_a_worked_example():
    correct, chance = np.array([1, 0, 1, 1]), np.array([0.25, 0.25, 0.8, 1.0])
    assert scores.calibration_error(correct, chance) == pytest.approx((0.5 + 0.2) / 4)
    assert scores.rmse(correct, chance) == pytest.approx(((0.5625 + 0.0625 + 0.04) / 4) ** 0.5)
    assert scores.log_likelihood(correct, chance) == pytest.approx(np.log(0.25 * 0.75 * 0.8))


@pytest.mark.parametrize("second", [[0, 0, 0, 0, 1, 2], [0, 0, 1, 1, 2, 2], [0] * 6, range(6)])
def test_groupings_agree_by_nothing_on_average_over_all_shuffles(second):
    first = ["a", "a", "a", "a", "b", "b"]
    agreements = [scores.adjusted_mutual_information(first, each) for each in permutations(second)]
    assert np.mean(agreements) == pytest.approx(0, abs=1e-9)


def test_agreement_on_worked_examples():
    agreement = scores.adjusted_mutual_information
    assert agreement([0, 0, 1, 2], ["c", "c", "a", "b"]) == agreement([], []) == 1
    # They share log 2, by chance 2/3 of that, and their entropies average 5/4 of it.
    assert agreement([0, 0, 1, 1], [0, 0, 1, 2]) == pytest.approx((1 - 2 / 3) / (5 / 4 - 2 / 3))
    with pytest.raises(ValueError, match="2 labels"):
        agreement([0, 1], [0])
