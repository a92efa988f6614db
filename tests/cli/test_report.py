import csv
import json
import os
import shutil
import subprocess
import sys
import unicodedata

import pytest
from openpyxl import load_workbook

from tests.studying import answer, study_to_the_end, sums_bank, write_csv
from tutor_app import Tutor
from tutor_app.cli.main import main
from tutor_app.formats.logs.answer_log import read_log
from tutor_app.formats.tables.reading import unguarded
from tutor_app.services.classroom.rosters import Pupil, Rosters

FORMULA, IDLE = "=1+2", "学習者 3"
NAMES = [FORMULA, "Élève <b>2", IDLE, "Ученик 4", "#N/A", "007"]


@pytest.fixture
def db(tmp_path):
    """No classes. One learner has mastered everything, one has not begun, and the rest fail."""
    with Tutor(tmp_path / "class.tutor") as tutor:
        tutor.import_bank(sums_bank(tmp_path))
        study_to_the_end(tutor.session(FORMULA))
        for name in NAMES[1:]:
            session = tutor.session(name)
            for _ in range(0 if name == IDLE else 6):
                answer(session, right=False)
    return tmp_path / "class.tutor"


def report(db, name, *options):
    assert main(["report", "--db", str(db), "--out", str(db.parent / name), *options]) == 0
    return db.parent / name


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def pages_of(path):
    if not shutil.which("pdftotext"):
        pytest.skip("needs pdftotext, from Poppler")
    text = subprocess.run(["pdftotext", "-layout", path, "-"], capture_output=True, check=True)
    return unicodedata.normalize("NFKC", text.stdout.decode()).split("\f")[:-1]


def add_second_bank(db):
    with Tutor(db) as tutor:
        rows = [("a1", "Halve 8.", 4, ""), ("", "Halve 6.", 3, "")]
        tutor.import_bank(write_csv(db.parent / "halves.csv", "id,question,answer,skills", rows))
        for _ in range(2):
            answer(tutor.session(FORMULA, "halves"), right=False)


def test_csv_keeps_names_as_text_and_zero_apart_from_not_started(db):
    path = report(db, "class.CSV")
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    rows = {row["Learner"]: row for row in rows_of(path)}
    assert set(map(unguarded, rows)) == set(NAMES) and FORMULA not in rows
    assert (rows[IDLE]["adding"], rows[IDLE]["adding (band)"]) == ("", "not started")
    assert float(rows["007\t"]["adding"]) < 0.5 and rows["007\t"]["adding (band)"] == "needs work"


def test_a_workbook_holds_text_as_text_and_numbers_as_numbers(db):
    book = load_workbook(report(db, "class.xlsx"))
    assert book.sheetnames[:3] == ["Mastery", "Needs help", "Acquisition"]
    rows = {row[0].value: row for row in book["Mastery"].iter_rows(min_row=2)}
    assert set(rows) == set(NAMES)
    assert {row[0].data_type for row in rows.values()} == {"s"}
    assert (rows[IDLE][3].value, rows["007"][1].value, rows[FORMULA][1].value) == (None, 0, 2)


def test_a_pdf_needs_no_display_and_holds_every_name(db):
    path = db.parent / "class.pdf"
    bare = {k: v for k, v in os.environ.items() if "DISPLAY" not in k and k != "QT_QPA_PLATFORM"}
    command = [sys.executable, "-m", "tutor_app", "report", "--db", db, "--out", path, "--json"]
    done = subprocess.run(command, env=bare, capture_output=True, check=True)
    assert json.loads(done.stdout)["learners"] == len(NAMES)
    text = "".join(pages_of(path))
    assert [name for name in NAMES if name not in text and name != IDLE] == []  # it needs a font


def test_a_learners_report_names_nobody_else(db, qapp):
    [page] = pages_of(report(db, "one.pdf", "--learner", "ученик 4"))
    assert [name for name in NAMES if name in page] == ["Ученик 4"]
    assert len(pages_of(report(db, "each.pdf", "--each"))) == len(NAMES)
    idle = rows_of(report(db, "one.csv", "--learner", IDLE))
    assert {(row["Band"], row["Right"]) for row in idle} == {("not started", "")}


def test_several_banks_and_one_class(db, qapp):
    add_second_bank(db)
    with Tutor(db) as tutor:
        Rosters(tutor).add("7B", [Pupil(FORMULA)])
    [row] = rows_of(report(db, "both.csv", "--class", "7b"))
    assert (row["sums: Mastered"], row["halves: Mastered"], row["halves: Answers"]) == (
        "2",
        "0",
        "2",
    )
    skills = load_workbook(report(db, "both.xlsx"))["Acquisition"]
    assert [cell.value for cell in skills["A"]] == ["Bank", "sums", "sums", "halves"]
    text = "".join(pages_of(report(db, "both.pdf")))
    assert "Everyone: sums" in text and "Everyone: halves" in text
    assert "Mastered" in rows_of(report(db, "one.csv", "--bank", "halves"))[0]


@pytest.mark.parametrize("name", ["log.csv", "log.xlsx"])
def test_the_log_comes_back_as_it_stands_after_corrections(db, name):
    with Tutor(db) as tutor:
        tutor.store.log.correct(1, False, "key", 2e9)
        stored, names = tutor.store.log.snapshot(1), Rosters(tutor).members(None)
        problems = {each.number: each.problem for each in tutor.editor().problems()}
    log = read_log(report(db, name, "--log"))
    assert log.correct.tolist() == stored["correct"].tolist() and not log.correct[0]
    assert [log.learners[i] for i in log.learner] == [names[n] for n in stored["learner"]]
    assert [(log.problems[i], log.skills[log.needs[i].argmax()]) for i in log.problem] == [
        (problems[n].id, *problems[n].skills) for n in stored["problem"]
    ]


def test_estimate_reads_the_log_of_several_banks(db, tmp_path):
    add_second_bank(db)
    path = report(db, "log.csv", "--log")
    log = read_log(path)
    halves = [i for i, label in enumerate(log.problems) if label.startswith("halves: ")]
    assert len(halves) == 2 and not log.needs[halves].any()
    assert main(["estimate", str(path), "--out", str(tmp_path / "found")]) == 0
    assert len(rows_of(tmp_path / "found" / "problem_skills.csv")) == len(log.problems)


def test_a_worksheet_has_its_key_on_a_page_of_its_own(db, qapp):
    *sheet, key = pages_of(report(db, "sheet.pdf", "--worksheet", "--learner", "007"))
    assert "Key for 007" in key and "Adding joins." in key
    assert "".join(sheet).count("Answer:") == 12 and "Adding joins." not in "".join(sheet)


@pytest.mark.parametrize("suffix", ["csv", "xlsx", "pdf"])
def test_a_file_with_no_learners_still_gives_a_report(tmp_path, qapp, suffix):
    with Tutor(tmp_path / "new.tutor") as tutor:
        tutor.import_bank(sums_bank(tmp_path))
    assert report(tmp_path / "new.tutor", f"class.{suffix}").stat().st_size


@pytest.mark.parametrize(
    "out, options, cause",
    [
        ("class.docx", [], "must end in .pdf or .xlsx or .csv"),
        ("nowhere/class.pdf", [], "cannot be written"),
        ("sheet.csv", ["--worksheet"], "must end in .pdf"),
        ("one.pdf", ["--learner", "Nobody"], "no learner called"),
    ],
)
def test_failures_name_their_cause(db, qapp, capsys, out, options, cause):
    assert main(["report", "--db", str(db), "--out", str(db.parent / out), *options]) == 1
    assert cause in capsys.readouterr().err and not (db.parent / out).exists()
