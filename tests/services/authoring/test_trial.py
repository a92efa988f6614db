from dataclasses import replace

import pytest

from tutor_app.domain.problem import Card, Kind, Misconception, Problem, Variable
from tutor_app.domain.showing import show
from tutor_app.services.authoring.trial import drawn_again, review, tried

HALVES = Problem(
    "What is 1/2 + 1/4?",
    Kind.NUMBER,
    answer="3/4",
    form=("lowest terms",),
    misconceptions=(Misconception("2/6", "You added the bottoms.", "adding denominators"),),
    commentary="Use quarters.",
    if_right="Well done.",
    if_wrong="Draw it.",
)
DOUBLE = Problem("Double <<a>>.", Kind.NUMBER, answer="<<2*a>>", variables=(Variable("a", "1..2"),))


@pytest.mark.parametrize("typed", ["3/4", "6/8", "2/6", "5", "three-ish"])
def test_a_trial_gives_the_feedback_of_study(empty, typed):
    empty.editor(empty.new_bank("Own").id).save(HALVES)
    session = empty.session("Learner 1")
    trial = tried(session.next_problem().showing, typed)
    assert empty.answer_count() == 0
    studied = session.submit(typed)
    assert trial == replace(studied, can_overrule=False, misconception_count=0, newly_mastered=())


@pytest.mark.parametrize(
    ("part", "change"),
    [
        ("question", {"question": ""}),
        ("question", {"question": "Double <<b>>."}),
        ("key", {"answer": ""}),
        ("key", {"answer": "<<2*>>"}),
        ("variables", {"variables": (Variable("a", "9..2"),)}),
        ("variables", {"variables": ()}),
        ("conditions", {"conditions": ("a > 5",)}),
        ("form", {"form": ("neatly",)}),
        ("hints", {"hints": ("Try <<c>>",)}),
        ("commentary", {"if_wrong": "It is <<d>>"}),
        ("cards", {"cards": (Card("Halve <<a>>", ""),)}),
    ],
)
def test_a_fault_is_traced_to_its_part(part, change):
    assert not review(DOUBLE).fault
    found = review(replace(DOUBLE, **change))
    assert found.fault and found.part == part


def test_drawing_again_always_gives_other_values():
    showing = show(DOUBLE, 0)
    for _ in range(10):
        last, showing = showing, drawn_again(DOUBLE, showing)
        assert showing.values != last.values
