from itertools import product

import numpy as np
import pytest

from benchmarks.literal_patent import answer_table, best_path_score
from benchmarks.simulate_class import WORLDS, simulate, write_class
from tutor_app.formats.logs.answer_log import read_log


@pytest.mark.parametrize("world", WORLDS)
def test_skills_are_learned_only_by_practice_and_show_in_the_answers(world, tmp_path):
    made = simulate(world, 50, 20, 3, 30, seed=1)
    change = np.diff(made.held.astype(int), axis=1)
    needed = made.needs[made.problems]
    assert change.min() == 0 < change.max() and not change[~needed[:, :-1]].any()
    able = (made.held | ~needed).all(axis=2)
    assert made.correct[able].mean() > 0.85 > 0.35 > made.correct[~able].mean()
    write_class(tmp_path, made)
    assert read_log(tmp_path / "log.csv").correct.tolist() == made.correct.ravel().tolist()


def test_the_literal_baseline_finds_the_best_path():
    needs, problems, correct = np.array([1, 2, 3]), np.array([2, 0, 2, 1]), np.array([0, 1, 1, 0])
    start, rate, table = np.log([0.4, 0.3, 0.2, 0.1]), np.array([0.2, 0.3]), answer_table(2)

    def score(path):
        total = start[path[0]] + table[correct, needs[problems], path].sum()
        for before, after, needed in zip(path, path[1:], needs[problems], strict=False):
            open_to = needed & ~before
            if before & ~after or after & ~before & ~open_to:
                return -np.inf
            total += sum(
                np.log(rate[k] if after >> k & 1 else 1 - rate[k])
                for k in (0, 1)
                if open_to >> k & 1
            )
        return total

    found = best_path_score.py_func(
        problems, correct, needs, start, np.log(rate), np.log1p(-rate), table, np.empty(4)
    )
    assert found == pytest.approx(max(map(score, product(range(4), repeat=4))))
