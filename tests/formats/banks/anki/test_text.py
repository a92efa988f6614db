import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.formats.packages import only, picture, read_text, shown_picture
from tutor_app.domain.bank import BankType
from tutor_app.domain.errors import TutorError
from tutor_app.domain.problem import Card


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    folder = tmp_path_factory.mktemp("anki")
    return lambda *lines: read_text(folder, "\n".join(lines), "notes.txt")


def test_headers_name_the_special_columns(read):
    result = read(
        "#separator:Semicolon",
        "#html:true",
        "#tags:spanish",
        "#guid column:1",
        "#notetype column:2",
        "#deck column:3",
        "#tags column:7",
        'g1;Basic (and reversed card);Zoo::Cats;<b>gato</b>;"cat";;leech pet',
        "# a comment",
        "g2;Basic (optional reversed card);Zoo::Dogs;perro;dog;;",
        "g3;Cloze;Zoo::Dogs;A {{c1::dog}} {{c2::barks}};Loudly;;",
        "g4;Basic;Zoo::Dogs;lobo;;;",
    )
    cat, dog, cloze = result.bank.problems
    assert (result.bank.name, result.bank.holds) == ("Zoo", BankType.FACTS)
    assert (cat.id, cat.topic, cat.skills) == ("g1", "Cats", ("spanish", "pet"))
    assert (cat.question, cat.cards, dog.cards) == ("**gato**", (Card("cat", "gato"),), ())
    assert (cloze.answer, cloze.commentary, cloze.cards[0].answer) == ("dog", "Loudly", "barks")
    assert [note.where for note in result.skipped] == ["line 12"]


def test_columns_header_and_a_note_that_looks_like_headings(read):
    result = read("#separator:tab", "#columns:Front\tBack\tTags", "question\tanswer\twords")
    assert (only(result).question, only(result).skills) == ("question", ("words",))


def test_text_that_is_not_html_is_literal(read):
    assert only(read("#html:false", "What is <b>?\t&amp;x")).question == "What is <b>?"


def test_export_without_headers(read):
    result = read("My sums", "  ", *(f"{n} + {n}\t{2 * n}\tsums" for n in range(4)))
    assert [(p.answer, p.skills) for p in result.bank.problems] == [(a, ("sums",)) for a in "0246"]


def test_pictures_beside_the_export_are_taken(tmp_path):
    (tmp_path / "a.png").write_bytes(picture("a"))
    result = read_text(tmp_path, '#html:true\n"<img src=""a.png"">"\tcat', "notes.txt")
    assert shown_picture(result, only(result).question) == picture("a")


@pytest.mark.parametrize(
    ("text", "format"),
    [
        ("Question\tAnswer\n1 + 1\t2", "CSV|TSV|Table"),
        ("1.\tWhy?\nA.\tx\nB.\ty\nANSWER: B", "Text"),
    ],
)
def test_other_formats_with_tabs_are_left_to_their_readers(read, text, format):
    assert read(text).format in format.split("|")


@pytest.mark.parametrize("header", ["#separator:dash", "#separator:pipe", "#deck column:two"])
def test_headers_that_do_not_fit_are_named(read, header):
    with pytest.raises(TutorError, match=header[1:].partition(":")[0]):
        read(header, "gato\tcat")


WORDS = st.from_regex(r'[a-zé猫][a-z",;|:]{0,6}', fullmatch=True)


@given(st.sampled_from("\t,;|: "), st.lists(st.tuples(WORDS, WORDS), min_size=1, max_size=5))
def test_any_separator_gives_the_same_fronts(read, separator, notes):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator="\n").writerows(notes)
    problems = read(f"#separator:{separator}", text.getvalue()).bank.problems
    assert [problem.question for problem in problems] == [front for front, _ in notes]
