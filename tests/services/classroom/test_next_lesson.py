from dataclasses import replace

import numpy as np
import pytest

from tests.server.classroom import add_bank
from tests.studying import answer, sums_bank
from tutor_app import Tutor
from tutor_app.domain.problem import Choice, Kind, Problem
from tutor_app.services.assignments import Assignments, ChosenBy
from tutor_app.services.classroom.all_banks import banks_of
from tutor_app.services.classroom.next_lesson import commonest_mistakes, suggested_groups
from tutor_app.services.classroom.rosters import Pupil, Rosters
from tutor_app.services.classroom.summary import CELL, Band
from tutor_app.services.classroom.view import LearnerRow, class_view

BANDS = {"-": Band.NOT_STARTED, "w": Band.NEEDS_WORK, "c": Band.CLOSE, "m": Band.MASTERED}


@pytest.fixture
def tutor(tmp_path):
    with Tutor(tmp_path / "class.tutor") as tutor:
        tutor.import_bank(sums_bank(tmp_path))
        yield tutor


@pytest.mark.parametrize(
    ("rows", "groups"),
    [
        (["-ww--", "-m-w-", "-w---"], [("b", "02", True), ("d", "1", True)]),  # b before c
        (["-m---", "-c---", "-----"], [("c", "01", False)]),  # not a, which b shows
        (["mmm-m", "mmmmm"], [("d", "0", False)]),
        (["mw--w", "m---w", "m----"], [("e", "01", True), ("b", "2", False)]),
    ],
)
def test_groups_follow_the_order_of_skills(tutor, rows, groups):
    """a, b, c and d come in that order, and e stands alone."""
    cells, waits = np.zeros((len(rows), 5), CELL), np.tri(5, k=-1, dtype=bool)
    cells["band"], waits[4] = [[BANDS[each] for each in row] for row in rows], False
    learners = [LearnerRow(n, str(n), 0, 1, 0, (), {}) for n in range(len(rows))]
    view = replace(
        class_view(tutor, 1), learners=learners, skills=list("abcde"), cells=cells, waits_for=waits
    )
    assert [(g.skill, "".join(g.learners), g.again) for g in suggested_groups(view)] == groups


def test_nobody_is_taught_again_what_they_have_never_missed(tutor):
    for name, right in (("Right", True), ("Wrong", False)):
        session = tutor.session(name)
        session.practise("adding")
        answer(session, right)
    view = class_view(tutor, 1)
    cells = view.cells.copy()
    cells["band"][:, 0] = Band.NEEDS_WORK  # as after one answer that also needed another skill
    groups = suggested_groups(replace(view, cells=cells))
    assert [each.learners for each in groups if each.again] == [["Wrong"]]


def test_a_misconception_is_named_until_successes_follow_it(tutor):
    choices = Choice("yes", True), Choice("no", misconception="adds the bottoms"), Choice("eh")
    problems = [Problem(f"Is {n}?", Kind.CHOICE, choices=choices, skills=("s",)) for n in range(20)]
    bank = add_bank(tutor, problems)
    given = {"A": ["no"], "B": ["no", "yes"], "C": ["no", "yes", "yes"], "D": ["eh"]}
    for name, responses in given.items():
        session = tutor.session(name, bank)
        for response in responses:
            session.next_problem()
            session.submit(response)
    wanted = [("adds the bottoms", bank, "s", ["A", "B"])]
    assert commonest_mistakes(class_view(tutor, bank)) == wanted
    with Tutor(tutor.path) as again:  # from the stored summaries
        assert commonest_mistakes(class_view(again, bank)) == wanted


def test_a_classs_banks_are_those_with_its_answers_or_its_work(tutor, tmp_path):
    for name in ("second", "third"):
        tutor.import_bank(sums_bank(tmp_path, name))
    one, other = (Rosters(tutor).add(name, [Pupil(f"In {name}")]) for name in ("7A", "7B"))
    answer(tutor.session("In 7A", 3))
    Assignments(tutor).assign(2, ChosenBy.SKILLS, ["adding"], learner="In 7B")
    assert [banks_of(tutor, each) for each in (one, other, None)] == [[3], [2], [2, 3]]
    tutor.hide_bank(3)
    assert banks_of(tutor, one) == []
