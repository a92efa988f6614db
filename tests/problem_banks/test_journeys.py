"""Simulated learners in the shipped course. `benchmarks.course` tries more of them."""

from itertools import pairwise

import pytest

from benchmarks.course import COURSE, known_at_first
from tests.counting import statements_of
from tutor_app.domain.marking import right_response
from tutor_app.services.assignments import Assignments
from tutor_app.services.importing.banks import read_file
from tutor_app.services.research.journeys import Traveller
from tutor_app.services.research.trust import SimulatedCourse
from tutor_app.store.study.assignments import ChosenBy


@pytest.fixture(scope="module")
def course():
    course = SimulatedCourse(read_file(COURSE))
    with course.tutor:
        yield course


def test_an_expert_places_out_within_35_questions(course):
    expert = Traveller(course, course.bank_model.skills, 0, slip=0)
    expert.take_placement()
    assert expert.journey.placement_questions <= 35
    assert expert.journey.placed_out == set(course.bank_model.skills)
    assert expert.session.next_problem() is None


def test_a_learner_part_way_is_placed_about_right_and_finishes(course):
    knows = known_at_first(course, 2 / 3, 1)
    learner = Traveller(course, knows, 1)
    learner.take_placement()
    assert len(learner.journey.placed_out ^ knows) <= 0.15 * len(course.bank_model.skills)
    assert learner.study().finished


def test_a_novice_finishes_a_unit_or_two_at_a_time(course):
    bank, journey = course.bank_model, Traveller(course, (), 0).study()
    assert journey.finished
    assert journey.unit_tests >= len(set(bank.units.values()))
    met = dict.fromkeys(name for skills in journey.asked for name in skills)
    ranks = [bank.unit_ranks[bank.skill_index[name]] for name in met]
    assert journey.most_units_open <= 3
    assert sum(abs(later - earlier) <= 1 for earlier, later in pairwise(ranks)) >= 0.85 * len(ranks)


def test_a_learner_stuck_in_algebra_is_sent_back_to_negative_numbers(course):
    units = course.bank_model.units
    lacking = {name for name in units if units[name] == "Negative numbers"}
    learner = Traveller(course, units.keys() - lacking, 0)
    work = ChosenBy.TOPICS, ["Linear equations"]
    Assignments(course.tutor).assign(1, *work, learner=learner.session.learner)
    journey = learner.study(400)
    assert any(lacking.intersection(skills) for skills in journey.asked[:12])
    assert lacking <= learner.knows
    assert "unknowns on both sides" in learner.session.mastered()


@pytest.mark.parametrize("unit", [None, "Fractions"])
def test_an_answer_and_the_next_problem_take_at_most_20_statements(course, unit):
    session = course.enrol(0)
    asked = session.take_unit_test(unit).problem
    for _ in range(12):
        with statements_of(course.tutor) as made:
            session.answer(right_response(asked.showing))
            asked = session.next_problem()
        assert 0 < len(made) <= 20
