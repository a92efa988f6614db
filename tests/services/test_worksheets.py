from tests.studying import answer, study_to_the_end
from tutor_app.render.markdown import plain_text
from tutor_app.render.reports.files import write_worksheets
from tutor_app.render.reports.paper import Paper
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


def test_every_part_is_printed_and_then_its_key(empty, tmp_path, qapp, monkeypatch):
    bank = tmp_path / "parts.toml"
    bank.write_text(
        '[[problem]]\nskill = "area"\nquestion = "A floor is 13 by 17."\nparts = [\n'
        '{ question = "Its area?", answer = 221 }, { question = "Its perimeter?", answer = 60 }]'
    )
    empty.import_bank(bank)
    empty.session("Learner 1")
    printed, lay_out = [], Paper.lay_out

    def noting(paper, text, *rest):
        printed.append(plain_text(text))
        return lay_out(paper, text, *rest)

    monkeypatch.setattr(Paper, "lay_out", noting)
    write_worksheets(empty, tmp_path / "sheet.pdf", 1, [1])
    assert [" ".join(text.split()) for text in printed if text] == [
        "A floor is 13 by 17. (a) Its area?",
        "(b) Its perimeter?",
        "area",
        "221",
        "60",
    ]
