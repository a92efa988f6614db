"""A course takes in the banks that are its units, with all their history."""

import shutil
import sqlite3
from dataclasses import replace

import pytest

from tests.studying import answer, study_to_the_end
from tutor_app.domain.problem import Kind, Problem
from tutor_app.services import shipped
from tutor_app.services.assignments import Assignments
from tutor_app.services.classroom.view import class_view
from tutor_app.services.importing import editions
from tutor_app.services.importing.banks import read_file
from tutor_app.services.importing.plan import ImportChoices
from tutor_app.services.records.hand_outs import HandOuts
from tutor_app.services.records.results import hand_in, merge_results
from tutor_app.services.tutor import Tutor
from tutor_app.store.study.assignments import ChosenBy


def unit(name, sign, topic="Sums"):
    problems = (
        f'[[problem]]\nid = "{word}"\ntopic = "{topic}"\nskill = "{name.lower()}"\n'
        f'variables = {{ a = "2..99" }}\nquestion = "{word}: <<a>> {sign} {n}"\n'
        f'answer = "<<a {sign} {n}>>"\n'
        for n, word in enumerate(["red", *"bcdfghjklmn"], 2)
    )
    return f'name = "{name}"\n[lessons]\n{name.lower()} = "How."\n' + "".join(problems)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    folder = tmp_path / "problem_banks"
    folder.mkdir()
    for name, sign in (("Adding", "+"), ("Taking", "-"), ("Times", "*")):
        (folder / f"{name}.toml").write_text(unit(name, sign))
    units = 'units = ["Adding.toml", "Taking.toml", "Times.toml"]'
    (folder / "all.toml").write_text(f'name = "All"\ndescription = "A course."\n{units}')
    monkeypatch.setattr(shipped, "shipped_folder", lambda _: folder)
    return folder


@pytest.fixture
def tutor(folder, tmp_path):
    with Tutor(tmp_path / "class.tutor") as tutor:
        for name in ("Adding", "Times"):
            tutor.import_bank(folder / f"{name}.toml")
        yield tutor


def statuses(tutor, learner="A"):
    return {each.name: each for each in tutor.session(learner, "All").progress().skills}


def test_answers_and_mastery_come_along(tutor, folder):
    counts = {name: len(study_to_the_end(tutor.session("A", name))) for name in ("Adding", "Times")}
    report = tutor.import_bank(folder / "all.toml")
    assert (report.added, report.updated, report.unchanged, report.missing) == (12, 0, 24, 0)
    assert [bank.name for bank in tutor.banks()] == ["All"] and tutor.backups.all()
    now = statuses(tutor)
    assert [(s.unit, s.mastered, s.answers) for s in now.values()] == [
        ("Adding", True, counts["Adding"]),
        ("Taking", False, 0),
        ("Times", True, counts["Times"]),
    ]
    assert class_view(tutor, report.bank_id).units == ["Adding", "Taking", "Times"]
    assert tutor.store.rows("PRAGMA foreign_key_check") == []
    with pytest.raises(Exception, match="append-only") as refusal:
        tutor.store.execute("UPDATE answers SET correct = 0")
    assert not isinstance(refusal.value, sqlite3.OperationalError)


def test_the_preview_says_so_and_changes_nothing(tutor, folder):
    before = tutor.banks(), tutor.editor("Times").problems()
    plan = tutor.plan_import(read_file(folder / "all.toml"))
    assert (
        "become part of “All”" in plan.warnings[0].reason
        and "Adding, Times" in plan.warnings[0].reason
    )
    assert (tutor.banks(), tutor.editor("Times").problems()) == before


def test_edits_and_added_problems_stay_while_the_files_news_is_taken(tutor, folder):
    editor = tutor.editor("Adding")
    first = editor.problems()[0]
    editor.save(replace(first.problem, hints=("Mine.",)), first.number)
    editor.save(Problem("1 + 1", Kind.NUMBER, answer="2", skills=("adding",)))
    tutor.editor("Times").save_lesson("times", "My way.")
    (folder / "Adding.toml").write_text(unit("Adding", "+").replace("red:", "Work out"))
    assert not tutor.import_bank(folder / "all.toml").conflicts
    editor = tutor.editor("All")
    problems = [each.problem for each in editor.problems()]
    assert (problems[0].question[:8], problems[0].hints) == ("Work out", ("Mine.",))
    assert (problems[12].question, problems[12].unit) == ("1 + 1", "Adding")
    assert editor.lessons()["times"] == "My way."
    assert tutor.import_bank(folder / "all.toml").unchanged == 36


def test_each_units_placement_still_holds(tutor, folder):
    for name in ("Adding", "Times"):
        session = tutor.session("A", name)
        session.take_placement()
        while not session.placed_out():
            answer(session)
    tutor.import_bank(folder / "all.toml")
    assert [each.placed_out for each in statuses(tutor).values()] == [True, False, True]


def test_work_set_by_topic_follows_its_problems(tutor, folder):
    Assignments(tutor).assign(tutor.bank("Times").id, ChosenBy.TOPICS, ["Sums"])
    (folder / "Times.toml").write_text(unit("Times", "*", topic="Products"))
    bank = tutor.import_bank(folder / "all.toml").bank_id
    assert [each.names for each in tutor.store.assignments.of_bank(bank)] == [("Products",)]
    assert answer(tutor.session("A"))[0].id.startswith("Times/")


@pytest.mark.parametrize("bank", ["Adding", "Times"])
def test_results_of_an_earlier_hand_out_still_merge(tutor, folder, tmp_path, bank):
    path = HandOuts(tutor, bank).write_common(tmp_path / "home.tutor")
    tutor.import_bank(folder / "all.toml")
    with Tutor(path) as home:
        answer(home.session("B"))
        hand_in(home, tmp_path / "B.tutorresults")
    assert merge_results(tutor, [tmp_path / "B.tutorresults"]).added == 1
    assert statuses(tutor, "B")[bank.lower()].answers == 1 and tutor.problem_count() == 36


def test_a_renamed_bank_is_taken_in_and_a_namesake_is_not(tutor, folder, tmp_path):
    tutor.editor("Times").describe("Year 7", "", tutor.bank("Times").holds, 20)
    own = tmp_path / "own.toml"
    own.write_text('name = "Taking"\n[[problem]]\nid = "red"\nquestion = "Mine?"\nanswer = 1')
    tutor.import_bank(own)
    tutor.import_bank(folder / "all.toml")
    assert [bank.name for bank in tutor.banks()] == ["All", "Taking"]


def test_asking_for_a_new_bank_takes_none_in(tutor, folder):
    tutor.import_bank(folder / "all.toml", ImportChoices(as_new_bank=True))
    assert len(tutor.banks()) == 3 and editions.new_editions(tutor) == []


def test_a_file_is_offered_each_new_edition_until_it_has_it(tutor, folder, tmp_path, monkeypatch):
    def offers():
        return [(each.replaces, each.first_time) for each in editions.new_editions(tutor)]

    def accept():
        tutor.apply_import(editions.plan_shipped(tutor, shipped.shipped_banks()[0]))

    assert offers() == [(("Adding", "Times"), True)]
    assert offers() == [(("Adding", "Times"), False)]
    accept()
    assert offers() == []
    later = shutil.copytree(folder, tmp_path / "later")
    (later / "Taking.toml").write_text(unit("Taking", "-").replace("red:", "Work out"))
    monkeypatch.setattr(shipped, "shipped_folder", lambda _: later)
    assert offers() == [(("All",), True)]
    accept()
    assert offers() == [] and len(tutor.banks()) == 1
