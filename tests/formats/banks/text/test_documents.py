import pytest

from tests.formats.banks.text.making import (
    column,
    in_short,
    paragraph,
    pdf_file,
    table,
    text_at,
    word_file,
)
from tests.formats.reading import said
from tutor_app.domain.errors import TutorError
from tutor_app.formats.banks.read import read_bank
from tutor_app.formats.banks.text.documents import pdf

MAMMAL = "Which is a mammal? = trout / +whale"
SCAN = "595 0 0 842 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI"


@pytest.mark.parametrize(
    "style",
    ["<w:b/>", '<w:u w:val="single"/>', '<w:highlight w:val="cyan"/>', '<w:color w:val="FF0000"/>'],
)
def test_word_lists_with_the_key_in_a_style(tmp_path, style):
    blocks = (
        paragraph("Which is a mammal?", 0),
        paragraph("trout", 1),
        paragraph("whale", 1, style=style),
    )
    assert in_short(read_bank(word_file(tmp_path, *blocks))) == [MAMMAL]


def test_word_numbers_that_start_again_for_the_key(tmp_path):
    questions = paragraph("2 + 2?", 0), paragraph("3 + 3?", 0), paragraph("4 + 4?", 0)
    key = paragraph("Answers"), paragraph("4", 0, 2), paragraph("6", 0, 2)
    read = read_bank(word_file(tmp_path, *questions, *key))
    assert in_short(read) == ["2 + 2? = 4", "3 + 3? = 6"]
    assert [draft.note.where for draft in read.drafts] == ["question 3"]


def test_word_tables_of_choices_of_data_and_of_keys(tmp_path):
    path = word_file(
        tmp_path,
        paragraph("1. Which is a mammal?"),
        table(["A. trout", "C. newt"], ["B. whale", "D. frog"]),
        paragraph("2. Find y when x is 4."),
        table("x123", "y246"),
        paragraph("Answers"),
        table("12", "B8"),
    )
    first, second = in_short(read_bank(path))
    assert first == f"{MAMMAL} / newt / frog"
    assert second.endswith("| y | 2 | 4 | 6 | = 8")


def test_a_word_table_with_headings_is_a_table(tmp_path):
    path = word_file(tmp_path, table(["Question", "Answer"], ["7 × 8?", "56"]))
    assert in_short(read_bank(path)) == ["7 × 8? = 56"]


@pytest.mark.parametrize(
    ("equation", "latex"),
    [
        ("<m:sSup><m:e>{x}</m:e><m:sup>{two}</m:sup></m:sSup>", "x^{2}"),
        ("<m:rad><m:deg/><m:e>{x}</m:e></m:rad>", r"\sqrt{x}"),
        ("<m:rad><m:deg>{two}</m:deg><m:e>{x}</m:e></m:rad>", r"\sqrt[2]{x}"),
        ('<m:d><m:dPr><m:endChr m:val="]"/></m:dPr><m:e>{x}</m:e></m:d>', r"\left(x\right]"),
        ("<m:nary><m:sub>{two}</m:sub><m:sup>{x}</m:sup><m:e>{x}</m:e></m:nary>", r"\int_{2}^{x}x"),
    ],
)
def test_word_equations(tmp_path, equation, latex):
    maths = equation.format(x="<m:r><m:t>x</m:t></m:r>", two="<m:r><m:t>2</m:t></m:r>")
    asked = paragraph("1. Find ", more=f"<m:oMath>{maths}</m:oMath>")
    read = read_bank(word_file(tmp_path, asked, paragraph("Answer: 4")))
    assert in_short(read) == [f"Find ${latex}$ = 4"]


def test_harmful_word_files_are_refused(tmp_path):
    with pytest.raises(TutorError, match="too large"):
        read_bank(word_file(tmp_path, paragraph("x" * 25_000_000)))
    with pytest.raises(TutorError, match="entities"):
        read_bank(word_file(tmp_path, prologue='<!DOCTYPE d [<!ENTITY e "x">]>'))
    with pytest.raises(TutorError, match="broken"):
        read_bank(word_file(tmp_path, "<w:p>"))


def test_pdf_in_two_columns_with_headers_and_a_bold_key(tmp_path):
    def page(number, content):
        return text_at(50, 780, "Hill School") + text_at(290, 30, str(number)) + content

    left = column(
        50, 740, "1. Which of all these animals, large and", "small, is a mammal?", "a) trout"
    )
    right = column(320, 740, "!b) whale", "2. Which is a metal?", "!a) iron")
    read = read_bank(pdf_file(tmp_path, page(1, left + right), page(2, column(50, 740, "b) wood"))))
    assert in_short(read) == [
        "Which of all these animals, large and small, is a mammal? = trout / +whale",
        "Which is a metal? = +iron / wood",
    ]
    assert not read.warnings


def test_pdf_fractions_powers_and_diagrams(tmp_path):
    fraction = text_at(122, 706, "3") + "120 703 m 131 703 l S\n" + text_at(122, 692, "4")
    first = text_at(50, 700, "1. Work out") + fraction + text_at(136, 700, "of 4")
    first += text_at(157, 705, "2", size=8) + text_at(50, 670, "Answer: 12")
    triangle = "80 540 m 200 540 l 80 620 l h S\n" + text_at(125, 527, "8 cm")
    second = text_at(50, 640, "2. Find x.") + triangle + text_at(50, 490, "Answer: 10")
    read = read_bank(pdf_file(tmp_path, first + second))
    (picture,) = read.bank.images
    assert in_short(read) == [r"Work out $\frac{3}{4}$ of 4² = 12", f"Find x. ![]({picture}) = 10"]


def test_a_scan_is_refused_with_advice_and_a_scanned_page_is_named(tmp_path):
    with pytest.raises(TutorError, match=r"is a scan.*OCR"):
        read_bank(pdf_file(tmp_path, SCAN))
    read = read_bank(pdf_file(tmp_path, column(50, 700, "1. 2 + 2?", "Answer: 4"), SCAN))
    assert said(read.skipped) == "page 2: It is a scan, and holds no text."


def test_long_and_damaged_pdfs(tmp_path, monkeypatch):
    monkeypatch.setattr(pdf, "MAX_PAGES", 1)
    with pytest.raises(TutorError, match="too many pages"):
        read_bank(pdf_file(tmp_path, "", ""))
    (tmp_path / "cut.pdf").write_bytes(b"%PDF-1.4\n1 0 obj")
    with pytest.raises(TutorError, match="damaged"):
        read_bank(tmp_path / "cut.pdf")
