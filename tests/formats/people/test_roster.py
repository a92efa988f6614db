import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutor_app import TutorError
from tutor_app.formats.people.roster import (
    MAX_PUPILS,
    Pupil,
    parse_roster,
    read_roster,
    roster_text,
)

BOTH = ["Ann Müller", "Sam Lee"]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ann Müller\r\n\r\n  Sam   Lee \n", BOTH),
        ("1. Ann Müller\n2) Sam Lee", BOTH),
        ("Ann Müller, Sam Lee", BOTH),
        ("Ann, Bo, Cy", ["Ann", "Bo", "Cy"]),
        ("Müller, Ann\nLee, Sam", ["Müller Ann", "Lee Sam"]),
        ("1\tAnn\tMüller\t7B\tF\ta@school.test\n2\tSam\tLee\t7B\tM\ts@school.test", BOTH),
        ("Learner 1\nLearner 2", ["Learner 1", "Learner 2"]),
        ("S104\nS105", ["S104", "S105"]),
        ("Pupils\n\nName\nAnn Müller\nSam Lee\nTotal: 2", BOTH),
        ("Class:,7B\n\nNo.,Surname,Forename\n1,Müller,Ann\n2,Lee,Sam\n,,", BOTH),
        ("Name;Vorname\nMüller;Ann\nLee;Sam", BOTH),
        ("Student's name,Parent name\nAnn Müller,X Y\nSam Lee,Z W", BOTH),
        ("Full name,First name\nAnn Müller,Ann\nSam Lee,Sam", BOTH),
        ("Name,First name\nAnn Müller,Ann\nSam Lee,Sam", BOTH),
        ("Name\nMüller, Ann\nName\nLee, Sam", ["Müller, Ann", "Lee, Sam"]),
        ("姓,名\n山田,花子", ["山田 花子"]),
        ("Name\n'=Ann\nCount Basie", ["=Ann", "Count Basie"]),
        ("Year 7 Maths\nMrs Ray's class\n\nAnn Müller\nSam Lee", BOTH),
        ("Springfield,,\n1,Ann Müller,Female\n2,Sam Lee,Male", BOTH),
        ("Autumn trip\n\nAnn Müller\nSam Lee", BOTH),
        ("3年2組\n山田 花子", ["山田 花子"]),
        ("Learner 1\nCher,\nLee,Sam", ["Learner 1", "Cher", "Lee Sam"]),
        ("Ann 7A\nSam 7B", ["Ann 7A", "Sam 7B"]),
        ('Ann Müller <a@school.test>; "Sam Lee" <s@school.test>', BOTH),
        ("", []),
    ],
)
def test_names_as_people_type_and_paste_them(text, names):
    assert [pupil.name for pupil in parse_roster(text)] == names


def test_a_file_gives_ids_and_classes(tmp_path):
    path = tmp_path / "list.csv"
    path.write_text("Student ID;Name;E-Mail;Form\n007;Zoë Ray;z@school.test;7B\n", "utf-16")
    assert read_roster(path) == [Pupil("Zoë Ray", "007", "z@school.test", "7B")]


def test_each_sheet_of_a_workbook_is_a_class(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["These notes are not a roster."])
    for title, name in zip(("7A", "7B"), BOTH, strict=True):
        sheet = book.create_sheet(title)
        sheet.append(["Name"])
        sheet.append([name])
    book.save(tmp_path / "year.xlsx")
    pupils = read_roster(tmp_path / "year.xlsx")
    assert [(each.name, each.class_name) for each in pupils] == [(BOTH[0], "7A"), (BOTH[1], "7B")]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Ann,Müller,Oak Road\nSam,Lee,Elm Road", "list.csv: Line 1 has several cells"),
        ("Name,Class\nLee, Sam,7B", "Line 2 has more cells"),
        ("Name\n" + "x" * 201, "Line 2 has a name of more than 200"),
        ("Name\n" + "Ann Lee\n" * (MAX_PUPILS + 1), "at most 5,000"),
        ("Name,Class\n", "no names"),
        ("x" + "0" * 300_000 + " y", "more than 200"),
    ],
    ids=range(6),
)
def test_what_cannot_be_read_is_explained(tmp_path, text, cause):
    (tmp_path / "list.csv").write_text(text, "utf-8")
    with pytest.raises(TutorError, match=cause):
        read_roster(tmp_path / "list.csv")


words = st.from_regex(r'[A-Zé]x[a-z,;|"]{0,6}( [A-Z]x)?', fullmatch=True)


@given(
    st.lists(st.builds(Pupil, words, st.sampled_from(["", "12"]), st.just(""), words), min_size=1)
)
def test_an_imported_list_survives_being_shown_as_text(pupils):
    assert parse_roster(roster_text(pupils)) == pupils
    bare = [Pupil(pupil.name) for pupil in pupils]
    assert parse_roster(roster_text(bare)) == bare
