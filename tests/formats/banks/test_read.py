import csv
import gzip
import zipfile
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.formats.reading import PNG, marked, only_problem, read_text, said
from tutor_app.domain.bank import BankType
from tutor_app.domain.errors import TutorError
from tutor_app.domain.marking import mark_response, right_response
from tutor_app.domain.progress import Cancelled
from tutor_app.domain.showing import show
from tutor_app.formats.banks import collector
from tutor_app.formats.banks.read import read_bank

SAMPLES = {
    "CSV": "question,answer\nWhat is 6 × 7?,42\n",
    "GIFT": "What is 6 × 7? {#42}\n",
    "Text": "What is 6 × 7?\nA) 41\nB) 42\nANSWER: B\n",
    "Cloze": "What is 6 × 7? {1:NUMERICAL:=42}\n",
    "Moodle XML": '<?xml version="1.0"?>\n<!-- note -->\n<quiz><question type="numerical">'
    "<questiontext><text>What is 6 × 7?</text></questiontext>"
    '<answer fraction="100"><text>42</text></answer></question></quiz>',
}


def test_every_public_bank_gives_its_markable_questions(shared):
    """Its calculated questions are not counted as markable, but may become templates."""
    folder = shared / "formats"
    with (folder / "expected.csv").open(encoding="utf-8") as file:
        expected = list(csv.DictReader(file))
    assert len(expected) > 100
    for row in expected:
        read = read_bank(folder / row["file"])
        problems = read.bank.problems
        fixed = sum(not problem.variables for problem in problems)
        assert int(row["markable"]) in (fixed, len(problems)), row["file"]
        assert len(problems) + len(read.skipped) >= int(row["questions"]), row["file"]
        for problem in problems:
            showing = show(problem, 0)
            assert mark_response(showing, right_response(showing)).verdict == "right", row["file"]


@pytest.mark.parametrize("name", ["bank.txt", "bank", "bank.csv", "bank.xml"])
@pytest.mark.parametrize("format", SAMPLES)
def test_format_is_found_from_content(format, name):
    read = read_text(SAMPLES[format], name)
    assert read.format == format
    assert marked(only_problem(read), "42").verdict == "right"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("format", SAMPLES)
def test_files_saved_on_windows(format, encoding):
    saved = read_text(SAMPLES[format].replace("\n", "\r\n"), encoding=encoding)
    assert saved.bank == read_text(SAMPLES[format]).bank


def test_a_stray_nul_is_dropped():
    assert only_problem(read_text("question,answer\nWhat?\0,42\0\n")).answer == "42"


def test_a_header_alone_says_so():
    assert said(read_text("question,answer\n").warnings) == "bank.txt: It holds no questions."


def test_a_table_about_other_formats_is_a_table():
    read = read_text("question,answer\nWhat does {=a ~b} make?,a choice\nAnd {1:SA:=x}?,a gap\n")
    assert (read.format, len(read.bank.problems)) == ("CSV", 2)


def test_gzipped_bank_is_named_without_its_suffixes(tmp_path):
    (tmp_path / "Sums.csv.gz").write_bytes(gzip.compress(SAMPLES["CSV"].encode()))
    assert read_bank(tmp_path / "Sums.csv.gz").bank.name == "Sums"


def test_zip_of_one_bank_and_its_pictures(tmp_path):
    with zipfile.ZipFile(tmp_path / "shapes.zip", "w") as package:
        package.writestr("shapes/bank.csv", "question,image,answer\nName it.,pics/Dot.png,dot\n")
        package.writestr("shapes/pics/dot.png", PNG)
        package.writestr("shapes/readme.txt", "Have fun.")
        package.writestr("__MACOSX/shapes/._bank.csv", b"\0")
    read = read_bank(tmp_path / "shapes.zip")
    assert list(read.bank.images.values()) == [PNG]
    assert not read.warnings


def test_zip_of_several_banks_is_refused_by_name(tmp_path):
    with zipfile.ZipFile(tmp_path / "all.zip", "w") as package:
        package.writestr("a.gift", SAMPLES["GIFT"])
        package.writestr("b.csv", SAMPLES["CSV"])
    with pytest.raises(TutorError, match=r"several banks, such as a\.gift and b\.csv"):
        read_bank(tmp_path / "all.zip")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", b"", "empty"),
        ("a.gift", b" \n", "empty"),
        ("a.png", PNG, "not a question bank"),
        ("a.csv", PNG, "not a question bank"),
        ("a.txt", PNG, "not a question bank"),
        ("a.json", b'{"questions": [{"a": 1, "b": 2}]}', "not a question bank"),
        ("a.xlsx", b"PK\x03\x04 cut short", "damaged"),
        ("a.xls", b"\xd0\xcf\x11\xe0" + bytes(100), "Save it as XLSX"),
        ("a.csv", b"learner,problem,correct\nL1,p1,1\n", "log of answers"),
    ],
)
def test_what_is_no_bank_is_refused_plainly(tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(TutorError, match=cause):
        read_bank(tmp_path / name)


def test_absent_file(tmp_path):
    with pytest.raises(TutorError, match=r"nothing\.csv cannot be read"):
        read_bank(tmp_path / "nothing.csv")


def test_duplicates_are_kept_and_a_repeated_id_is_left_off():
    read = read_text("id,question,answer\na,1+1?,2\nb,1+1?,2\na,2+2?,4\n", "a.csv")
    assert [problem.id for problem in read.bank.problems] == ["a", "b", ""]
    assert "line 3: It is the same as the question at line 2" in said(read.warnings)
    assert 'line 4: The id "a" is already used at line 2' in said(read.warnings)


def test_reading_reports_progress_and_can_be_cancelled():
    shares = []

    def progress(share, stage):
        shares.append(share)
        if share > 0.4:
            raise Cancelled

    with pytest.raises(Cancelled):
        read_text("What is 1? {#1}\n\n" * 200, progress=progress)
    assert shares == sorted(shares)
    assert shares[-1] < 0.6


def test_limits(monkeypatch):
    read = read_text("x" * 100_001 + "{T}\n\nFine? {T}\n\nMany? {=a" + " ~b" * 500 + "}")
    assert len(read.bank.problems) == 1
    assert "100,000 characters" in read.skipped[0].reason
    assert "500 choices" in read.skipped[1].reason
    monkeypatch.setattr(collector, "MAX_BANK_LENGTH", 30)
    with pytest.raises(TutorError, match="more than 30 characters"):
        read_text("Is it true? {T}\n\n" * 3)
    monkeypatch.setattr(collector, "MAX_QUESTIONS", 2)
    with pytest.raises(TutorError, match="more than 2 questions"):
        read_text("Is it true? {T}\n\n" * 3)


@pytest.mark.parametrize(
    ("text", "holds"),
    [
        ("question,answer\nel perro,dog\nel gato,cat\n", BankType.FACTS),
        ("Term,Definition\npi,3.14\n", BankType.FACTS),
        (
            "question,answer\n" + "".join(f"What is the capital of L{n}?,C\n" for n in range(12)),
            BankType.FACTS,
        ),
        ("question,answer,skills\nel perro,dog,nouns\nel gato,cat,nouns\n", BankType.SKILLS),
        ("question,answer\n1/2 + 1/4,3/4\n2 × 3,6\n", BankType.SKILLS),
        ("question,answer\nCapital of Peru?,Lima\n", BankType.SKILLS),
    ],
)
def test_default_for_what_a_bank_holds(text, holds):
    assert read_text(text, "a.csv").bank.holds is holds


PIECES = [
    *'{}=~#\\:%$,;"|*\n\t <>&[]()./-1aT',
    *(
        "::",
        "->",
        "####",
        "\n\n",
        "%50%",
        "{1:SA:",
        "{1:MR:",
        "{1:NM:",
        "{#",
        "[html]",
        "[markdown]",
    ),
    *("[[1]]", "A) ", "\nB) ", "\nANSWER: ", "<p>", "</p>", "![](", "1e999", "..", "//", "\0", "²"),
]


@given(st.sampled_from(list(SAMPLES.values())), st.data())
def test_damaged_files_give_a_bank_or_a_plain_error(sample, data):
    for _ in range(data.draw(st.integers(1, 4))):
        at = data.draw(st.integers(0, len(sample)))
        damage = "".join(data.draw(st.lists(st.sampled_from(PIECES), max_size=6)))
        sample = sample[:at] + damage + sample[at + data.draw(st.integers(0, 2)) :]
    with suppress(TutorError):
        read = read_text(sample)
        assert len(read.places) == len(read.bank.problems)
        assert all(note.where and note.reason for note in read.skipped)


def test_a_file_of_too_many_lines_is_refused_before_it_is_split(tmp_path):
    (tmp_path / "bank.csv").write_text("question,answer" + "\n" * 3_000_001)
    with pytest.raises(TutorError, match="3,000,000 lines"):
        read_bank(tmp_path / "bank.csv")
