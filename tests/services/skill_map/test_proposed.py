import pytest

from tests.studying import answer
from tests.worded import course, drawn, trivia, written
from tutor_app import Tutor
from tutor_app.domain.errors import TutorError
from tutor_app.services.assignments import Assignments
from tutor_app.services.importing.banks import read_file
from tutor_app.services.mastery.view import Origin
from tutor_app.services.mastery.words import Wording, unit_headings
from tutor_app.services.skill_map.proposed import ProposedGroups
from tutor_app.store.study.assignments import ChosenBy


@pytest.fixture
def tutor(tmp_path):
    with Tutor(tmp_path / "class.tutor") as tutor:
        yield tutor


def proposed(tutor, path):
    return ProposedGroups(tutor.plan_import(read_file(path)))


def test_what_is_shown_is_what_is_imported(tutor, tmp_path):
    proposal = proposed(tutor, written(tmp_path, course()))
    proposal.rename_unit(proposal.groups()[0].unit, " Term 1")
    groups = proposal.groups()
    assert groups[0].unit == "Term 1" != groups[-1].unit
    assert not tutor.banks() and not proposal.ungrouped
    proposal.apply(tutor)
    statuses, skills = tutor.session("Learner 1").skills(), tutor.problem_skills()
    assert [(s.name, s.unit, s.problems) for s in statuses] == [group[:3] for group in groups]
    assert all(skills[sample.id] == (group.name,) for group in groups for sample in group.samples)
    headings = list(filter(None, unit_headings([status.unit for status in statuses])))
    assert 5 <= len(headings) == len(set(headings)) <= 15


def test_renamed_merged_and_accepted_groups_become_tags_that_outlast_an_import(tutor, tmp_path):
    proposal = proposed(tutor, path := written(tmp_path, course()))
    proposal.rename(["Chord length", "Sector angle"], " Widths ")
    assert proposal.merges_into(["Median line"], "widths") == "Widths"
    proposal.rename(["Median line"], "widths")
    proposal.accept(["Annual fee", "Sample size"])
    proposal.reset("Sample size")
    with pytest.raises(TutorError, match="needs a name"):
        proposal.rename(["Sample size"], " ")
    with pytest.raises(TutorError, match="no skill called “Chord length”"):
        proposal.accept(["Chord length"])
    accepted = {group.name: group.problems for group in proposal.groups() if group.accepted}
    assert accepted == {"Widths": 27, "Annual fee": 9}
    proposal.apply(tutor)
    assert proposed(tutor, path).groups() == []
    tutor.import_bank(path)
    statuses = tutor.session("Learner 1").skills()
    assert {s.name: s.problems for s in statuses if s.origin is Origin.TAGGED} == accepted
    assert len(statuses) == 23 and all(status.unit for status in statuses)


def test_work_can_be_set_on_a_unit(tutor, tmp_path):
    bank = tutor.import_bank(written(tmp_path, course())).bank_id
    session = tutor.session("Learner 1")
    units = {status.name: status.unit for status in session.skills()}
    Assignments(tutor).assign(bank, ChosenBy.TOPICS, [units["Sample size"]])
    asked = set()
    while problem := session.next_problem():
        asked.update(problem.skills)
        answer(session)
    assert asked == {name for name, unit in units.items() if unit == units["Sample size"]}


def test_a_mixed_bag_is_one_set_that_is_counted_by_problems(tutor, tmp_path):
    proposal = proposed(tutor, written(tmp_path, trivia()))
    assert proposal.ungrouped and not proposal.groups()
    proposal.apply(tutor)
    assert set(tutor.problem_skills().values()) == {("Course",)}
    session, totals = tutor.session("Learner 1"), []
    while session.next_problem():
        answer(session)
        totals.append(Wording(session.skills()).total())
    assert totals == [f"{solved} of 24 problems solved" for solved in range(1, 25)]
    assert "one provisional set" in Wording(session.skills()).origins()


def test_problems_like_no_others_are_studied_apart_and_new_ones_find_their_place(tutor, tmp_path):
    rows = [(sum_, 1) for sum_ in drawn(["N + N", "N × N"], 15)] + [("Zebra stripes?", "black")]
    tutor.import_bank(written(tmp_path, rows))
    tutor.import_bank(written(tmp_path, [*rows, ("Oldest pyramid?", "Djoser"), ("100 + 1", 101)]))
    skills = tutor.problem_skills()
    assert [*skills.values()][-3:] == [*[("Other problems",)] * 2, ("Adding whole numbers",)]
    session, asked = tutor.session("Learner 1"), set()
    while problem := session.next_problem():
        asked.add(problem.id)
        answer(session)
    assert asked == set(skills)
