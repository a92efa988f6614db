import numpy as np
import pytest

from tutor_app.estimator import scores
from tutor_app.estimator.classic import irt_fit
from tutor_app.estimator.classic.interface import ProblemFacts
from tutor_app.estimator.classic.irt import IrtModel
from tutor_app.estimator.classic.placement import MOST_PROBLEMS, PlacementTest
from tutor_app.estimator.histories import Histories


def bank(problems, floor=0.0, skills=5):
    rng = np.random.default_rng(0)
    needs = np.eye(skills, dtype=bool)[np.arange(problems) % skills]
    slopes, difficulty = rng.lognormal(0.2, 0.35, problems), rng.standard_normal(problems)
    return IrtModel(needs, np.full(problems, floor), slopes, difficulty)


def unanswered(problems, floor=0.0, skills=5):
    needs = np.eye(skills, dtype=bool)[np.arange(problems) * skills // problems]
    return IrtModel.default(needs, floor, np.linspace(0, 1, problems))


def sitting(model, learners):
    rng = np.random.default_rng(1)
    abilities = rng.standard_normal(learners)
    return abilities, rng.random((learners, len(model.needs))) < model.chance_at(abilities).T


def take(test, answers):
    asked = []
    while (problem := test.next_problem()) is not None:
        test.observe(problem, answers[problem])
        asked.append(problem)
    return asked, test.result()


@pytest.mark.parametrize("floor", [0.0, 0.25])
def test_known_parameters_are_recovered(floor, monkeypatch):
    monkeypatch.setattr(irt_fit, "_BLOCK", 10)
    truth = bank(25, floor)
    right = sitting(truth, 3000)[1]
    histories = Histories.from_rows(*np.indices(right.shape).reshape(2, -1), right.ravel())
    found = irt_fit.fit(histories, ProblemFacts(truth.needs, floor))
    assert np.abs(found.difficulty - truth.difficulty).mean() < 0.1
    assert np.abs(found.discrimination - truth.discrimination).mean() < 0.12


def test_one_learner_barely_moves_a_bank_and_repeats_do_not_count():
    default = unanswered(30)
    once, drilled = (
        irt_fit.fit_for_placement(Histories.from_rows([0] * len(asked), asked, right), default)
        for asked, right in (([3, 4], [0, 1]), ([3, 4, 3, 3, 3], [0, 1, 1, 1, 1]))
    )
    assert drilled.difficulty == pytest.approx(once.difficulty)
    assert once.difficulty[3] > default.difficulty[3]
    assert once.difficulty[5:] == pytest.approx(default.difficulty[5:], abs=0.4)


def test_a_stored_model_is_carried_over_to_a_changed_bank():
    old, default = bank(10), unanswered(3, skills=1)
    new = IrtModel.from_arrays(old.to_arrays()).adapted(default, [7, -1, 2])
    assert list(new.difficulty) == [old.difficulty[7], default.difficulty[1], old.difficulty[2]]


def test_it_is_as_precise_as_a_random_test_twice_as_long():
    model, rng = bank(150), np.random.default_rng(2)
    abilities, answers = sitting(model, 300)
    results = [take(PlacementTest(model, seed=n), row)[1] for n, row in enumerate(answers)]
    length = round(2 * np.mean([result.answers for result in results]))
    followers = [model.follow() for _ in answers]
    for follower, row in zip(followers, answers, strict=True):
        for problem in rng.permutation(150)[:length]:
            follower.observe(problem, row[problem])
    error = scores.rmse(abilities, np.array([result.ability for result in results]))
    assert error < scores.rmse(abilities, np.array([follower.ability for follower in followers]))
    assert error == pytest.approx(np.mean([result.error for result in results]), abs=0.05)


@pytest.mark.parametrize("right", [True, False])
def test_without_answers_it_starts_midway_and_follows_the_learner(right):
    asked, result = take(PlacementTest(unanswered(100)), [right] * 100)
    assert 25 < asked[0] < 75
    assert (
        (asked[-1] > 70 and result.ability > 1)
        if right
        else (asked[-1] < 30 and result.ability < -1)
    )
    assert len(set(asked)) == len(asked) <= MOST_PROBLEMS


def test_it_spreads_over_the_skills_and_finds_the_weak_one():
    model = IrtModel.default(bank(100).needs, 0.0, np.linspace(0, 1, 100))
    _, result = take(PlacementTest(model), ~model.needs[:, 2] & (np.arange(100) < 75))
    assert result.skill_answers.min() >= 1
    assert result.skill_scores.argmin() == 2


def test_picking_is_taken_to_be_easier_than_producing():
    assert (unanswered(10, 0.25).difficulty < unanswered(10).difficulty).all()


def test_retired_and_skipped_problems_are_not_asked():
    test = PlacementTest(unanswered(5), askable=[True, False, True, True, False])
    test.skip(skipped := test.next_problem())
    asked, result = take(test, [True] * 5)
    assert sorted([*asked, skipped]) == [0, 2, 3]
    assert (result.answers, result.precise) == (2, False)
