import re
from datetime import date, timedelta

import pytest
from PySide6.QtWidgets import QWidget

from tests.cli.test_report import pages_of, report
from tests.studying import sums_bank, write_csv
from tutor_app import Tutor
from tutor_app.cli.main import main
from tutor_app.domain.problem import Kind, Problem
from tutor_app.domain.showing import show
from tutor_app.gui.teacher import exporting
from tutor_app.render.reports.problem_pages import key_on_paper
from tutor_app.services.assignments import Assignments, ChosenBy
from tutor_app.services.reports.worksheets import worksheet

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.fixture
def school(tmp_path):
    with Tutor(tmp_path / "school.tutor") as tutor:
        tutor.import_bank(sums_bank(tmp_path))
        rows = [(f"h{n}", f"Halve {2 * n}.", n, "halving") for n in range(1, 4)]
        rows.append(("m", "Halve 3 + 5.", 4, "halving;mixing"))
        tutor.import_bank(write_csv(tmp_path / "halves.csv", "id,question,answer,skills", rows))
        for number in range(1, 4):
            tutor.store.learners.add(f"Learner {number}")
        yield tutor


def ids_on(sheet):
    return {showing.problem.id for section in sheet.sections.values() for showing in section}


@pytest.mark.parametrize("count", [2, 12, 20])
def test_a_test_has_a_name_line_and_one_key_on_its_own_sheet(school, count):
    ids = [f"{skill}{n}" for n in range(1, 11) for skill in "at"][:count]
    Assignments(school).assign(1, ChosenBy.PROBLEMS, ids, test=True, title="Quiz", minutes=5)
    *paper, key = pages_of(report(school.path, "quiz.pdf", "--test", "quiz"))
    assert len(paper) % 2 == 0 and "Name:" in paper[0] and f"/{count}" in paper[0].replace(" ", "")
    assert "".join(paper).count("Answer:") == count and "adding" not in "".join(paper)
    assert re.findall(r"\d+\. +(\d+)", key)[:2] == ["21", "3"] and "Key for Quiz" in key


def test_an_unknown_test_is_named(school, capsys):
    out = str(school.path.parent / "x.pdf")
    assert main(["report", "--db", str(school.path), "--out", out, "--test", "Quiz"]) == 1
    assert "no test called “Quiz”" in capsys.readouterr().err


def test_a_worksheet_keeps_to_open_work_in_any_bank(school):
    work, later = Assignments(school), date.today() + timedelta(9)
    work.close(work.assign(1, ChosenBy.SKILLS, ["adding"]))
    work.assign(1, ChosenBy.SKILLS, ["times"], starts=later)
    work.assign(2, ChosenBy.SKILLS, ["halving"])
    work.assign(2, ChosenBy.PROBLEMS, ["h1"], test=True, starts=later)
    sheet = worksheet(school, 1, 1)
    assert list(sheet.sections) == ["halving"] and ids_on(sheet) == {"h2", "h3", "m"}
    work.assign(1, ChosenBy.PROBLEMS, ["a1"])
    assert ids_on(worksheet(school, 1, 1)) == {"a1", "h2", "h3", "m"}
    assert ids_on(worksheet(school, 1, 1, any_bank=False)) == {"a1"}


def test_each_pupil_has_one_sheet_and_the_keys_share_a_page(school):
    work = Assignments(school)
    work.assign(2, ChosenBy.PROBLEMS, ["h1"], learners=["Learner 1", "Learner 3"])
    work.assign(2, ChosenBy.PROBLEMS, ["h1"], learner="Learner 3", test=True)
    work.assign(1, ChosenBy.SKILLS, ["times"], learner="Learner 2")
    *sheets, keys = pages_of(report(school.path, "all.pdf", "--worksheet"))
    assert [set(re.findall(r"Learner (\d)", page)) for page in sheets] == [*map(set, "1122")]
    assert "Learner 1" in keys and "Learner 3: There is nothing to practise" in keys


def test_what_does_not_fit_the_sheet_is_not_in_the_key(school, tmp_path):
    rows = [(f"Number {n}. " + "Read this with care. " * 60, n, "long") for n in range(12)]
    school.import_bank(write_csv(tmp_path / "long.csv", "question,answer,skills", rows))
    pages = pages_of(report(school.path, "long.pdf", "--worksheet", "--bank", "long"))
    asked = re.findall(r"(\d+)\. +Number (\d+)", "".join(pages[:6]))
    assert len(pages) == 7 and 3 < len(asked) < 36
    assert re.findall(r"(\d+)\. +(\d+)", pages[6]) == asked


def test_like_items_to_order_have_a_letter_each():
    showing = show(Problem("Spell it.", Kind.ORDERING, items=tuple("noon")), 1)
    letters = re.findall("[A-D]", key_on_paper(showing))
    assert [showing.choices["ABCD".index(each)] for each in letters] == list("noon")
    assert len(set(letters)) == 4


def test_a_passage_longer_than_a_page_is_printed_whole(school, tmp_path, monkeypatch):
    passage = "\n\n".join(f"Line{n}x of the passage." for n in range(90))
    school.import_bank(write_csv(tmp_path / "long.csv", "id,question,answer", [("p", passage, 1)]))
    test = Assignments(school).assign("long", ChosenBy.PROBLEMS, ["p"], test=True)
    monkeypatch.setattr(exporting, "ask_where", lambda *_: tmp_path / "long.pdf")
    exporting.print_test(parent := QWidget(), school, test)
    parent.close()
    *paper, key = pages_of(tmp_path / "long.pdf")
    assert len(set(re.findall(r"Line\d+x", "".join(paper)))) == 90 and "Line0x" in paper[0]
    assert len(paper) % 2 == 0 and "Key for Test" in key
