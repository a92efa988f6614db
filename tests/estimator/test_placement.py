import numpy as np
import pytest

from tests.placing import order_of, placed, sit, syllabus_of
from tutor_app.estimator.placement import MOST_PROBLEMS, PlacementTest


def first(count, skills):
    return np.arange(skills) < count


def fresh_test(syllabus):
    nothing = np.zeros_like(syllabus.wanted)
    return PlacementTest(syllabus, nothing, nothing)


@pytest.mark.parametrize(("shape", "guess"), [("chain", 0.25), ("tree", 0.0), ("random", 0.0)])
def test_thirty_questions_get_nine_in_ten_of_sixty_skills_right(shape, guess):
    right, wrongly_out, asked = placed(shape, guess, 9, np.random.default_rng(0)).T
    assert right.mean() >= 0.9
    assert wrongly_out.mean() <= 0.03
    assert asked.max() <= MOST_PROBLEMS == 30


def test_a_success_speaks_for_what_comes_before_and_a_failure_for_what_comes_after():
    syllabus = syllabus_of(order_of("chain", np.random.default_rng(0), 9))
    middle = syllabus.needs[:, 4].argmax()
    passed, failed, skipped = tests = [fresh_test(syllabus) for _ in range(3)]
    for test, outcome in zip(tests, (True, False, None), strict=True):
        test.observe(middle, outcome)
    assert passed.probability[:5].min() > 0.85
    assert skipped.probability[4:].max() < failed.probability[4:].max() < 0.2


@pytest.mark.parametrize("guess", [0.0, 0.25, 0.5])
@pytest.mark.parametrize("shape", ["chain", "none"])
def test_a_guesser_places_out_of_nothing(shape, guess):
    rng = np.random.default_rng(0)
    syllabus = syllabus_of(order_of(shape, rng, 8), guess)
    assert not any(sit(syllabus, first(0, 8), rng).known().any() for _ in range(15))


def test_without_an_order_a_skill_needs_a_success_of_its_own():
    rng = np.random.default_rng(0)
    syllabus = syllabus_of(order_of("none", rng))
    test = sit(syllabus, first(60, 60), rng, slip=0)
    solved = syllabus.needs[[problem for problem, _ in test.outcomes]].any(axis=0)
    assert (test.known() == solved).all()
    assert solved.sum() == MOST_PROBLEMS


def test_a_miss_on_two_skills_is_laid_to_the_one_in_doubt():
    syllabus = syllabus_of(order_of("none", np.random.default_rng(0), 2))
    syllabus.needs[4] = True
    test = fresh_test(syllabus)
    for problem, right in ((0, True), (1, True), (4, False)):
        test.observe(problem, right)
    assert test.probability[0] > 0.95
    assert test.probability[1] < 0.4


def test_a_skill_that_breaks_the_order_is_believed_on_its_own_answers():
    syllabus = syllabus_of(order_of("chain", np.random.default_rng(0), 4))
    test = fresh_test(syllabus)
    for problem, right in ((15, True), (16, True), (17, True), (5, None), (6, None)):
        test.observe(problem, right)
    assert test.known()[[1, 3]].tolist() == [False, True]


def test_the_same_answers_give_the_same_belief():
    rng = np.random.default_rng(0)
    syllabus = syllabus_of(order_of("tree", rng, 12))
    test, again = sit(syllabus, first(7, 12), rng), fresh_test(syllabus)
    for outcome in test.outcomes:
        again.observe(*outcome)
    assert again.probability.tolist() == test.probability.tolist()
