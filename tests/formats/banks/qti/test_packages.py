import pytest

from tests.formats.banks.qti.items import plain1, plain2, quiz
from tests.formats.packages import only, picture, read_text, read_zip, shown_picture, why_skipped
from tutor_app.domain.errors import TutorError
from tutor_app.formats.banks.read import read_bank

MANIFEST = {"imsmanifest.xml": "<manifest/>"}


def assessment_test(**sections):
    inside = "".join(
        f'<assessmentSection title="{title}"><assessmentItemRef href="{file}"/></assessmentSection>'
        for title, file in sections.items()
    )
    return f'<assessmentTest title="Term"><testPart>{inside}</testPart></assessmentTest>'


def test_a_test_gives_the_name_the_order_and_the_topics(tmp_path):
    files = {f"items/{name}.xml": plain2(name, name) for name in "ab"}
    test = assessment_test(Late="../items/b.xml", Early="../items/a.xml", Gone="../items/c.xml")
    read = read_zip(tmp_path, MANIFEST | files | {"tests/t.xml": test})
    assert (read.bank.name, read.format) == ("Term", "QTI 2 package")
    assert [(p.id, p.topic) for p in read.bank.problems] == [("b", "Late"), ("a", "Early")]
    assert [note.where for note in read.skipped] == ["items/c.xml"]


@pytest.mark.parametrize("opened", ["", "imsmanifest.xml", "t.xml"])
def test_an_unzipped_package_is_read_from_any_of_its_ways_in(tmp_path, opened):
    listed = '<resource type="imsqti_item_xmlv2p1" href="a.xml"/><resource href="t.xml"/>'
    (tmp_path / "imsmanifest.xml").write_text(f"<manifest>{listed}</manifest>")
    (tmp_path / "t.xml").write_text(assessment_test(One="a.xml"))
    (tmp_path / "a.xml").write_text(plain2("Why?"))
    problem = only(read_bank(tmp_path / opened))
    assert (problem.question, problem.topic) == ("Why?", "Term")


def test_a_course_gives_each_quiz_once_as_a_topic(tmp_path):
    def titled(title, *items):
        return quiz(f'<assessment title="{title}"><section>{"".join(items)}</section></assessment>')

    files = {
        "g1/assessment_qti.xml": titled("Cells", plain1("A", "a")),
        "non_cc_assessments/g1.xml.qti": titled("Cells", plain1("A", "a"), plain1("B", "b")),
        "g2/assessment_qti.xml": titled("Genes", plain1("C", "c")),
        "g3/assessment_qti.xml": "<questestinterop><item>",
    }
    read = read_zip(tmp_path, MANIFEST | files, "course.imscc")
    topics = {problem.question: problem.topic for problem in read.bank.problems}
    assert (len(read.places), topics) == (3, {"A": "Cells", "B": "Cells", "C": "Genes"})
    assert "g3/assessment_qti.xml, line 1" in read.skipped[0].reason


@pytest.mark.parametrize(
    ("address", "file"),
    [
        ("a.png", "quiz/a.png"),
        ("%24IMS-CC-FILEBASE%24/Media/my%20b.png?canvas_download=1", "web/Media/my b.png"),
        ("$IMS_CC_FILE_BASE$two/a.png", "deep/two/a.png"),
        ("@X@EmbeddedFile.requestUrlStub@X@bbcswebdav/xid-12_1", "csfiles/__xid-12_1.png"),
    ],
)
def test_pictures_are_found_as_exporters_name_them(tmp_path, address, file):
    names = ("a.png", "quiz/a.png", "deep/two/a.png", file)
    files = {name: picture(name) for name in names}
    read = read_zip(tmp_path, files | {"quiz/q.xml": quiz(plain1(f'<img src="{address}">'))})
    assert shown_picture(read, only(read).question) == picture(file)


@pytest.mark.parametrize(
    "reference",
    ['<include href="../texts/p.xml"/>', '<object type="text/html" data="../texts/p.xml"/>'],
)
def test_a_shared_passage_brings_its_own_pictures(tmp_path, reference):
    files = {
        "texts/p.xml": '<div><p>Once</p><img src="a.png"/></div>',
        "q/q.xml": plain2(reference),
    }
    read = read_zip(tmp_path, files | {name: picture(name) for name in ("texts/a.png", "q/a.png")})
    assert only(read).question.startswith("Once")
    assert shown_picture(read, only(read).question) == picture("texts/a.png")


def test_nothing_outside_the_banks_folder_is_read(tmp_path):
    (tmp_path / "private.png").write_bytes(picture("private"))
    (tmp_path / "private.xml").write_text("<p>private</p>")
    (folder := tmp_path / "bank").mkdir()
    read = read_text(folder, plain2('<img src="../private.png"/>'), "q.xml")
    assert (read.bank.images, only(read).question) == ({}, "![](../private.png)")
    assert "outside" in read.warnings[0].reason
    read = read_text(folder, plain2('<include href="../private.xml"/>'), "q.xml")
    assert "outside" in why_skipped(read)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('<!DOCTYPE q [<!ENTITY a "b">]><questestinterop>&a;</questestinterop>', "entities"),
        (quiz("<section>" * 500 + "</section>" * 500), "nested"),
        ("<assessmentItem>\n<itemBody>\n</assessmentItem>", "line 3"),
    ],
    ids=["entities", "deep", "broken"],
)
def test_unreadable_files_are_refused(tmp_path, text, message):
    with pytest.raises(TutorError, match=message):
        read_text(tmp_path, text, "q.xml")


def test_a_course_without_questions_says_so(tmp_path):
    with pytest.raises(TutorError, match="no QTI questions"):
        read_zip(tmp_path, MANIFEST)
