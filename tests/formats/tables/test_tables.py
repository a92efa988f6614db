import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.formats.reading import read_rows
from tutor_app.domain.errors import TutorError
from tutor_app.formats.tables.reading import split_rows, unguarded, write_csv

CELLS = st.text(alphabet="ab ,;\t\"'\n=-+@1é", max_size=6).map(str.strip)


@given(st.lists(st.lists(CELLS, min_size=2, max_size=4), max_size=5), st.sampled_from(",;\t"))
def test_rows_are_those_that_were_written(rows, separator):
    file = io.StringIO()
    csv.writer(file, delimiter=separator, lineterminator="\n").writerows(rows)
    read = [row for row in split_rows(file.getvalue().split("\n"), separator) if len(row[1]) > 1]
    assert [cells for _, cells in read] == rows
    heights = [1 + "".join(row).count("\n") for row in rows]
    assert [line for line, _ in read] == [1 + sum(heights[:index]) for index in range(len(rows))]


def test_stray_quotes_spoil_no_other_row():
    lines = ['"Hello" in Spanish?,hola', '"never closed,x', 'a, "b,c" ,d', "last,row"]
    assert [cells for _, cells in split_rows(lines, ",")] == [
        ['"Hello" in Spanish?', "hola"],
        ['"never closed', "x"],
        ["a", "b,c", "d"],
        ["last", "row"],
    ]


def test_endless_open_quotes_are_refused():
    with pytest.raises(TutorError, match="never closed"):
        list(split_rows(['a","b'] * 2000, ","))


def test_excel_may_declare_the_separator(tmp_path):
    (tmp_path / "a.csv").write_text("sep=;\na,b;c\n")
    assert [row for row in read_rows(tmp_path / "a.csv") if any(row[1])] == [(2, ["a,b", "c"])]


def test_written_text_is_never_a_formula(tmp_path):
    cells = ["=1+1", "+a", "-3/4", "@x", "'=x", "-3.5", "'tis", "Zoë"]
    write_csv(tmp_path / "a.csv", ["name", "n"], [[cell, -1] for cell in cells])
    written = [row[0] for _, row in read_rows(tmp_path / "a.csv") if any(row)][1:]
    assert written == ["'=1+1", "'+a", "'-3/4", "'@x", "''=x", "-3.5", "'tis", "Zoë"]
    assert list(map(unguarded, written)) == cells


@pytest.mark.parametrize(("cell", "start"), [("Zoe", b"name"), ("Zoë", b"\xef\xbb\xbf")])
def test_byte_order_mark_only_where_excel_needs_it(tmp_path, cell, start):
    write_csv(tmp_path / "a.csv", ["name"], [[cell]])
    assert (tmp_path / "a.csv").read_bytes().startswith(start)


def test_nul_characters_do_not_make_a_written_table_unreadable(tmp_path):
    write_csv(tmp_path / "a.csv", ["name"], [["A" + "\0" * 20]])
    assert [cells for _, cells in read_rows(tmp_path / "a.csv")][:2] == [["name"], ["A"]]
