import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from openpyxl import Workbook, load_workbook
from openpyxl.utils.escape import unescape

from tests.formats.reading import read_rows
from tutor_app.domain.errors import TutorError
from tutor_app.domain.table import Table
from tutor_app.formats.logs.answer_log import read_log
from tutor_app.formats.tables.reading import unguarded
from tutor_app.formats.tables.writing import MOST_COLUMNS, write_tables


@given(
    st.lists(st.text(st.characters(codec="utf-8", exclude_characters="\r"), min_size=1), max_size=8)
)
@example(["=A1", "#REF!", "_x0041_", "bell\x07", " 3/4 ", "تلميذ"])
def test_any_text_comes_back_from_a_workbook_as_text(tmp_path_factory, texts):
    path = tmp_path_factory.getbasetemp() / "texts.xlsx"
    write_tables(path, [Table("".join(texts), ["=head"], [[text] for text in texts])] * 2)
    first, second = load_workbook(path)
    assert [unescape(cell.value) for cell in first["A"]] == ["=head", *texts]
    assert {cell.data_type for cell in second["A"]} == {"s"}


def test_a_csv_file_keeps_text_from_becoming_a_number_or_date_and_reads_back_the_same(tmp_path):
    at_risk = [
        "007",
        "3/4",
        "1 1/2",
        "1-2",
        "1.10",
        "1e5",
        "50%",
        "Mar 3",
        "true",
        "1" * 16,
        "１２",
    ]
    plain = ["12", "-3", "Learner 1", "x/4", "May", "2027-01-02 09:30:00+00:00"]
    rows = [[text, 0.5] for text in (*at_risk, *plain)]
    write_tables(path := tmp_path / "names.csv", [Table("Names", ["1.1", "n"], rows)])
    header, *written = (cells for _, cells in read_rows(path) if any(cells))
    assert header == ["1.1\t", "n"]
    assert written == [[text + "\t" * (text in at_risk), "0.5"] for text, _ in rows]
    assert [unguarded(text) for text, _ in written] == [*at_risk, *plain]


def test_a_log_of_such_names_is_read_back_unchanged(tmp_path):
    rows = [("007", "1.10", 1, "3/4"), ("7", "1.1", 0, "3/4")]
    table = Table("Log", ["learner", "problem", "correct", "skills"], rows)
    write_tables(path := tmp_path / "log.csv", [table])
    log = read_log(path)
    assert ([*log.learners], [*log.problems]) == (["007", "7"], ["1.10", "1.1"])


def test_a_write_that_fails_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def half_write(book, path):
        for sheet in book:
            sheet.close()
        path.write_bytes(b"PK")
        raise OSError(28, "No space left on device")

    (path := tmp_path / "class.xlsx").write_bytes(b"old")
    monkeypatch.setattr(Workbook, "save", half_write)
    with pytest.raises(TutorError, match="No space left"):
        write_tables(path, [Table("Class", ["Name"], [["Learner 1"]])])
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"old"]


def test_a_table_that_excel_would_cut_short_is_refused(tmp_path):
    with pytest.raises(TutorError, match="Save it as CSV"):
        write_tables(tmp_path / "wide.xlsx", [Table("Wide", ["x"] * (MOST_COLUMNS + 1), [])])
