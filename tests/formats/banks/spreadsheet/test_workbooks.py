import zipfile
from datetime import date, time

import pytest
from openpyxl import Workbook

from tests.formats.reading import PNG, choices, marked, only_problem, read_rows, said
from tutor_app.domain.errors import TutorError
from tutor_app.formats.banks.read import read_bank

OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


@pytest.fixture
def xlsx(tmp_path):
    def save(**sheets):
        """A cell is a value, or a value and its number format."""
        book = Workbook()
        book.remove(book.active)
        for name, rows in sheets.items():
            sheet = book.create_sheet(name)
            sheet.sheet_state = "hidden" if name == "Hidden" else "visible"
            for row, cells in enumerate(rows, 1):
                for column, cell in enumerate(cells, 1):
                    value, shown_as = cell if isinstance(cell, tuple) else (cell, "General")
                    sheet.cell(row, column, value).number_format = shown_as
        book.save(tmp_path / "bank.xlsx")
        return tmp_path / "bank.xlsx"

    return save


@pytest.fixture
def ods(tmp_path):
    def save(rows, styles=""):
        spaces = " ".join(
            f'xmlns:{short}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
            for short, name in zip(
                "otxds", ("office", "table", "text", "drawing", "style"), strict=True
            )
        )
        with zipfile.ZipFile(tmp_path / "bank.ods", "w") as package:
            package.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
            package.writestr("Pictures/1.png", PNG)
            package.writestr(
                "content.xml",
                f'<o:document-content {spaces} xmlns:l="http://www.w3.org/1999/xlink">{styles}'
                f'<o:body><o:spreadsheet><t:table t:name="Sums">{rows}</t:table></o:spreadsheet>'
                "</o:body></o:document-content>",
            )
        return tmp_path / "bank.ods"

    return save


def cell(shown, attributes="", more=""):
    return f"<t:table-cell {attributes}>{more}<x:p>{shown}</x:p></t:table-cell>"


def row(*cells, times=1):
    return f'<t:table-row t:number-rows-repeated="{times}">{"".join(cells)}</t:table-row>'


def test_cells_read_as_their_author_meant(xlsx):
    meant = {
        42.0: "42",
        0.1 + 0.2: "0.3",
        True: "TRUE",
        (0.07, "0%"): "7%",
        (1 / 3, "# ?/?"): "1/3",
        (-1.5, "# ?/?"): "-1 1/2",
        (2.5, "0.00"): "2.50",
        (2.567, "0.00"): "2.567",
        (7, "000"): "007",
        (date(2026, 3, 4), "d-mmm"): "4-Mar",
        (date(2026, 3, 4), "dd/mm/yyyy"): "2026-03-04",
        (time(3, 15), "h:mm"): "3:15",
    }
    assert list(read_rows(xlsx(Sheet=[[], list(meant)]))) == [(2, list(meant.values()))]


def test_dates_as_keys(xlsx):
    rows = [
        ["Question", "Answer"],
        ["What is half of one and a half?", (date(2026, 3, 4), "d-mmm")],
        ["When did people first land on the Moon?", (date(1969, 7, 20), "mm-dd-yy")],
    ]
    read = read_bank(xlsx(Sums=rows))
    assert "Sums, row 2: A spreadsheet seems to have turned a fraction" in said(read.skipped)
    assert marked(read.bank.problems[0], "20 July 1969").verdict == "right"


def test_kahoot_layout(xlsx):
    header = [
        None,
        "Question - max 120 characters",
        *(f"Answer {number} - max 75 characters" for number in (1, 2, 3)),
        "Time limit (sec) – 5, 10, 20",
        "Correct answer(s) - choose at least one",
    ]
    rows = [[], [None, "Quiz template"], header, [1, "1 + 1?", 3, 1, 2, 20, 3], [2], [3]]
    assert choices(only_problem(read_bank(xlsx(Sheet=rows)))) == ["3", "1", "+2"]


def test_sheets_become_topics(xlsx):
    def sheet(question):
        return [["question", "answer"], [question, 2]]

    read = read_bank(
        xlsx(Notes=[["Read me"]], Add=sheet("1+1"), Take=sheet("3-1"), Hidden=sheet("2"))
    )
    assert [(p.question, p.topic) for p in read.bank.problems] == [("1+1", "Add"), ("3-1", "Take")]
    assert [note.where for note in read.warnings] == ["Notes"]


def test_a_picture_pasted_on_a_row_joins_its_question(xlsx):
    def relationship(kind, target):
        return f'<all><Relationship Id="r" Type="{OFFICE}/{kind}" Target="{target}"/></all>'

    path = xlsx(Sheet=[["question", "answer"], ["Name it.", "dot"]])
    with zipfile.ZipFile(path, "a") as package:
        package.writestr(
            "xl/worksheets/_rels/sheet1.xml.rels", relationship("drawing", "../drawings/d.xml")
        )
        package.writestr("xl/drawings/_rels/d.xml.rels", relationship("image", "../media/1.png"))
        package.writestr(
            "xl/drawings/d.xml",
            f'<all xmlns:r="{OFFICE}"><anchor><from><col>3</col><row>1</row></from>'
            '<pic><blip r:embed="r"/></pic></anchor></all>',
        )
        package.writestr("xl/media/1.png", PNG)
    read = read_bank(path)
    (name,) = read.bank.images
    assert only_problem(read).question == f"Name it.\n\n![]({name})"


def test_open_document(ods):
    empty = '<t:table-cell t:number-columns-repeated="16384"/>'
    picture = '<d:frame><d:image l:href="Pictures/1.png"/></d:frame>'
    read = read_bank(
        ods(
            row(empty, times=2)
            + row(cell("Question"), cell("Answer"), empty)
            + row(cell("A<x:s/>half?"), cell("50 %", 'o:value-type="percentage" o:value="0.5"'))
            + row(cell("Price?"), cell("1,50", 'o:value-type="float" o:value="1.5"'))
            + row(cell("A third?"), cell("1/3", 'o:value-type="float" o:value="0.3333333"'))
            + row(
                cell("Name it.", more=picture),
                cell("dot", more="<o:annotation><x:p>note</x:p></o:annotation>"),
            )
            + row(empty, times=1_048_000)
        )
    )
    assert [problem.answer for problem in read.bank.problems] == ["50%", "1.50", "1/3", "dot"]
    assert (read.bank.problems[0].question, read.places[0]) == ("A half?", "Sums, row 4")
    assert list(read.bank.images.values()) == [PNG]


def test_raised_and_lowered_text_in_open_document(ods):
    styles = "".join(
        f'<s:style s:name="{name}"><s:text-properties s:text-position="{at} 58%"/></s:style>'
        for name, at in (("up", "super"), ("down", "-33%"), ("level", "0%"))
    )
    up, down, level = (f'<x:span x:style-name="{n}">2 </x:span>' for n in ("up", "down", "level"))
    assert next(read_rows(ods(row(cell(f"3{up}H{down}1{level}")), styles)))[1] == ["3² H₂ 12 "]


def test_raised_and_lowered_text_in_excel(xlsx, tmp_path):
    """Excel keeps its texts in a shared list, which openpyxl's own files lack."""
    runs = "".join(
        f'<r><t>{base}</t></r><r><rPr><vertAlign val="{place}script"/></rPr><t>{small}</t></r>'
        for base, place, small in (("3", "super", "2"), ("+x", "super", "a+b"), ("H", "sub", "2"))
    )
    main = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    with zipfile.ZipFile(xlsx(Sums=[[0]])) as old, zipfile.ZipFile(tmp_path / "a.xlsx", "w") as new:
        for name in set(old.namelist()) - {"xl/sharedStrings.xml"}:
            listed = f'<Override PartName="/xl/sharedStrings.xml" ContentType="{kind}"/></Types>'
            text = old.read(name).decode().replace("</Types>", listed)
            new.writestr(name, text.replace('t="n"', 't="s"'))
        new.writestr("xl/sharedStrings.xml", f'<sst xmlns="{main}"><si>{runs}</si></sst>')
    assert next(read_rows(tmp_path / "a.xlsx"))[1] == ["3²+x^(a+b)H₂"]


def test_a_small_file_cannot_fill_the_memory(ods):
    with pytest.raises(TutorError, match="too large"):
        read_bank(ods(row(cell("x", 't:number-columns-repeated="9999"'), times=999_999)))


def test_damaged_workbook(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.xlsx", "w") as package:
        package.writestr("xl/workbook.xml", "<cut")
    with pytest.raises(TutorError, match="damaged"):
        read_bank(tmp_path / "a.xlsx")
