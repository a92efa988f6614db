import random
from dataclasses import replace

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from tutor_app.domain.study.practice import REST_STEPS, STUCK_AFTER, Practice
from tutor_app.domain.study.reasons import Reason
from tutor_app.domain.study.selection import MOST_WEIGHED, Options, choose
from tutor_app.estimator.tracing.learner import LearnerTrace
from tutor_app.estimator.tracing.model import TracerModel


class Desk:
    """A bank written as each problem's skills, such as "a ab", and a learner's way through it."""

    def __init__(self, problems, mastered="", **options):
        self.problems = problems.split()
        needs = np.array([[skill in problem for skill in "abc"] for problem in self.problems])
        every = np.ones(len(needs), dtype=bool)
        plain = Options(needs, every, every * 1, np.zeros(len(needs)), ~every)
        self.options = replace(plain, **{name: np.array(v) for name, v in options.items()})
        self.practice, self.rng = Practice(needs), random.Random(0)
        self.mastered = np.array([skill in mastered for skill in "abc"])
        self.worth = np.ones(len(needs))

    def after(self, *answers):
        for problem, right in answers:
            self.practice.answered(problem, right)
        return self.pick()

    def pick(self):
        return choose(self.options, self.practice, self.mastered, self.worth.take, self.rng)

    def favouring(self, *problems):
        self.worth[list(problems)] = 100
        return self


def test_wrong_with_a_skill_missing_practises_that_skill():
    pick = Desk("ab a b c", mastered="a").favouring(1, 3).after((0, False))
    assert pick == (2, Reason.WRONG_AND_MISSING, [1])


def test_wrong_with_all_skills_held_asks_the_same_skills_again():
    pick = Desk("ab a abc ab c", mastered="ab").favouring(1, 2, 4).after((0, False))
    assert pick == (3, Reason.WRONG_BUT_HELD, [0, 1])


def test_right_with_a_skill_missing_checks_that_skill():
    pick = Desk("ab a b c", mastered="a").favouring(1, 3).after((0, True))
    assert pick == (2, Reason.RIGHT_BUT_MISSING, [1])


def test_right_with_all_skills_held_moves_on():
    pick = Desk("ab a ab c", mastered="ab").favouring(1, 2).after((0, True))
    assert pick == (3, Reason.RIGHT_AND_HELD, [2])


def test_within_a_rule_the_most_worthwhile_comes_first():
    assert Desk("a a a a").favouring(2).after((0, False)).problem == 2


def test_in_a_huge_bank_only_a_shortlist_is_weighed_and_its_best_is_chosen():
    desk, weighed = Desk("a " * 4 * MOST_WEIGHED), []

    def worth(problems):
        weighed.extend(problems.tolist())
        return np.where(problems % 50 == 7, 100.0, 1.0)

    pick = choose(desk.options, desk.practice, desk.mastered, worth, desk.rng)
    assert (len(set(weighed)), pick.problem % 50) == (MOST_WEIGHED, 7)


def test_nothing_is_asked_once_all_that_can_be_asked_is_mastered():
    assert Desk("a b", mastered="a", askable=[True, False]).pick() is None


def test_a_rule_with_nothing_new_gives_way_to_another_skill():
    assert Desk("a b").after((0, False)) == (1, Reason.VARIETY, [1])
    assert Desk("a b", mastered="a").after((0, False)) == (1, Reason.VARIETY, [1])


def test_with_nothing_new_at_all_the_oldest_returns():
    assert Desk("a a a").after((1, False), (2, False), (0, False)).problem == 1


def test_a_newcomer_starts_with_one_skill_near_the_top():
    desk = Desk("ab a b c", lateness=[0, 0.3, 0.7, 1]).favouring(0)
    assert desk.pick() == (1, Reason.START, [0])


def test_a_stuck_learner_gets_something_easy_and_comes_back():
    desk = Desk("a " * 10 + "bc b").favouring(*range(11))
    assert desk.after(*((n, False) for n in range(STUCK_AFTER))) == (11, Reason.STUCK, [1])
    pick = desk.after(*[(11, True)] * REST_STEPS, (10, True))
    assert desk.problems[pick.problem] == "a"


def test_a_learner_who_is_right_only_with_hints_is_stuck_too():
    desk = Desk("a " * 10 + "b").favouring(*range(10))
    for problem in range(STUCK_AFTER):
        desk.practice.answered(problem, right=True, hinted=True)
    assert desk.pick() == (10, Reason.STUCK, [1])


def test_a_learner_stuck_on_two_skills_is_offered_a_third():
    desk = Desk("a " * 10 + "b " * 10 + "c").favouring(*range(20))
    failures = [(first + n, False) for first in (0, 10) for n in range(STUCK_AFTER)]
    assert desk.after(*failures) == (20, Reason.STUCK, [2])


def test_a_skipped_problem_stays_away():
    desk = Desk("a " * 12).favouring(0)
    desk.practice.skipped(0)
    assert desk.pick().reason is Reason.SKIPPED
    assert 0 not in [desk.after((n, False)).problem for n in range(1, 12)]


def test_a_success_is_confirmed_on_an_unseen_problem_but_a_template_may_return_after_a_failure():
    def after(right):
        desk = Desk("a a a a", variants=[900, 1, 1, 1]).favouring(0)
        return desk.after((0, True), (1, True), (2, right)).problem

    assert (after(True), after(False)) == (3, 0)


def test_a_provisional_group_is_covered_least_answered_first():
    desk = Desk("a " * 9, must_solve=[True] * 9).favouring(0, 1)
    desk.after((0, True), (1, False), (1, False), (2, False), *((n, True) for n in range(3, 9)))
    assert desk.after((8, False)).problem == 2


@given(
    st.lists(st.sampled_from(["a", "b", "c", "ab", "bc", "abc"]), min_size=1, max_size=12),
    st.sampled_from([0.0, 0.25, 0.5]),
    st.lists(st.booleans(), max_size=30),
)
def test_a_learner_who_starts_answering_right_always_finishes(problems, floor, early):
    desk = Desk(" ".join(problems))
    trace = LearnerTrace(TracerModel.default(desk.options.needs, floor))
    for right in [*early, *[True] * 90]:
        pick = choose(desk.options, desk.practice, trace.mastered, trace.worth, desk.rng)
        if pick is None:
            break
        assert pick.reason.about([str(skill) for skill in pick.skills])
        trace.observe(pick.problem, right)
        desk.practice.answered(pick.problem, right)
    assert np.array_equal(trace.mastered, desk.options.needs.any(0))
