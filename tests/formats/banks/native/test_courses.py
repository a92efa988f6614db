"""A bank made of other banks' files."""

import pytest

from tutor_app.domain.errors import TutorError
from tutor_app.formats.banks.native import write_bank
from tutor_app.formats.banks.read import read_bank


def unit(name, skill, more=""):
    problem = f'[[problem]]\nid = "a"\nskill = "{skill}"\nquestion = "{skill}?"\nanswer = 1\n'
    return f'name = "{name}"\n{more}\n{problem}'


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "course"
    folder.mkdir()
    (folder / "all.toml").write_text('name = "All"\nunits = ["one.toml", "two.toml"]')
    (folder / "one.toml").write_text(unit("One", "adding", '[lessons]\nadding = "Count on."'))
    (folder / "two.toml").write_text(unit("Two", "doubling", '[comes_after]\ndoubling = "adding"'))
    return folder


def test_a_course_holds_its_units_in_order_and_survives_export(folder):
    read = read_bank(folder / "all.toml")
    assert [(p.unit, p.id) for p in read.bank.problems] == [("One", "one/a"), ("Two", "two/a")]
    assert read.bank.prerequisites == {"doubling": ["adding"]} and not read.warnings
    assert read.bank.lessons == {"adding": "Count on."}
    assert read.places[1] == "two.toml, line 4"
    write_bank(read.bank, folder / "out.tutorbank")
    assert read_bank(folder / "out.tutorbank").bank == read.bank


def test_a_unit_alone_passes_over_other_units_skills(folder):
    read = read_bank(folder / "two.toml")
    assert not read.warnings and read.bank.prerequisites == {"doubling": []}
    assert [(p.unit, p.id) for p in read.bank.problems] == [("", "a")]
    (folder / "all.toml").unlink()
    assert read_bank(folder / "two.toml").warnings


def test_a_circle_across_units_is_left_out(folder):
    (folder / "one.toml").write_text(unit("One", "adding", '[comes_after]\nadding = "doubling"'))
    (warning,) = read_bank(folder / "all.toml").warnings
    assert warning.where == "two.toml, line 3" and "cannot come before" in warning.reason


def test_a_unit_in_a_folder_finds_its_pictures_there(folder):
    (folder / "more").mkdir()
    (folder / "more/p.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"/>')
    (folder / "more/u.toml").write_text('[[problem]]\nquestion = "![a](p.svg)"\nanswer = 1')
    (folder / "all.toml").write_text('units = "more/u.toml"')
    read = read_bank(folder / "all.toml")
    assert len(read.bank.images) == 1 and read.bank.problems[0].unit == "u"


@pytest.mark.parametrize(
    ("units", "reason"),
    [
        ('"../outside.toml"', "outside the bank's folder"),
        ('"none.toml"', "none.toml was not found"),
        ('"all.toml"', "units of its own"),
        ('"one.toml", "./one.toml"', "given twice"),
    ],
)
def test_a_unit_that_cannot_be_had_stops_the_import(folder, units, reason):
    (folder.parent / "outside.toml").write_text(unit("Out", "x"))
    (folder / "all.toml").write_text(f'name = "All"\nunits = [{units}]')
    with pytest.raises(TutorError, match=f"all.toml, line 2: .*{reason}"):
        read_bank(folder / "all.toml")
