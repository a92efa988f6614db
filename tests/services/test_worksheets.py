from tests.studying import answer, study_to_the_end
from tutor_app.services.assignments import Assignments
from tutor_app.services.reports.worksheets import PROBLEMS, worksheet
from tutor_app.services.shipped import shipped_folder
from tutor_app.store.study.assignments import ChosenBy


def test_it_is_on_the_weak_skill_with_past_mistakes_first(tutor):
    session, missed = tutor.session("Learner 1"), set()
    while "adding" not in session.mastered() or not missed:
        asked = session.next_problem()
        if answer(session, right=asked.skills == ("adding",))[1].verdict != "right":
            missed.add(asked.id)
    sheet = worksheet(tutor, 1, 1)
    ids = [showing.problem.id for showing in sheet.sections["times"]]
    assert list(sheet.sections) == ["times"] and len(set(ids)) == PROBLEMS
    assert set(ids[: len(missed)]) == missed
    assert worksheet(tutor, 1, 1) == sheet


def test_with_nothing_weak_it_keeps_to_what_is_set(tutor):
    session = tutor.session("Learner 1")
    Assignments(tutor).assign(1, ChosenBy.SKILLS, ["times"])
    assert list(worksheet(tutor, 1, 1).sections) == ["times"]
    study_to_the_end(session)
    assert list(worksheet(tutor, 1, 1).sections) == ["times"]


def test_a_few_templates_fill_a_sheet_without_repeats(empty):
    empty.import_bank(shipped_folder("problem_banks") / "fractions.toml")
    empty.session("Learner 1")
    templates = [each.number for each in empty.editor().problems() if each.problem.variables]
    Assignments(empty).assign(1, ChosenBy.PROBLEMS, templates[:3])
    showings = [each for section in worksheet(empty, 1, 1).sections.values() for each in section]
    assert len({(each.problem.id, each.variant) for each in showings}) == PROBLEMS
