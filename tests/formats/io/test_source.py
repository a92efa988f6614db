import gzip
import zipfile
from contextlib import suppress

import pytest

from tutor_app.domain.errors import TutorError
from tutor_app.formats.io import source as limits
from tutor_app.formats.io.source import MissingFile, Source, decode
from tutor_app.formats.io.xml_tree import parse_xml


@pytest.fixture
def bank(tmp_path):
    (tmp_path / "private.txt").write_text("private")
    (tmp_path / "bank" / "pictures").mkdir(parents=True)
    (tmp_path / "bank" / "pictures" / "a.png").write_text("picture")
    (tmp_path / "bank" / "bank.csv").write_text("question,answer")
    return tmp_path / "bank" / "bank.csv"


def zipped(path, files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", method) as package:
        for name, data in files.items():
            package.writestr(name, data)
    return path


@pytest.mark.parametrize("name", ["pictures/a.png", "pictures\\a.png", "./x/../pictures/a.png"])
def test_reads_below_the_folder(bank, name):
    assert Source(bank).read(name) == b"picture"


def test_reads_nothing_outside_the_folder(bank):
    private = bank.parent.parent / "private.txt"
    for name in [
        "../private.txt",
        "..\\private.txt",
        "pictures/../../private.txt",
        str(private),
        "C:x",
    ]:
        with pytest.raises(MissingFile, match="outside"):
            Source(bank).read(name)


def test_follows_no_link_out_of_the_folder(bank):
    with suppress(OSError):
        (bank.parent / "up").symlink_to(bank.parent.parent, target_is_directory=True)
    if not (bank.parent / "up").exists():  # wine says that it has made one, and has not
        pytest.skip("this account cannot make links")
    with pytest.raises(MissingFile, match="outside"):
        Source(bank).read("up/private.txt")


@pytest.mark.parametrize("name", ["pictures", "", "x" * 5000, "a\0b"])
def test_odd_names_are_just_missing(bank, name):
    with pytest.raises(MissingFile):
        Source(bank).read(name)


def test_a_package_reads_only_its_own_files(bank):
    with Source(zipped(bank.with_name("a.zip"), {"in/É.txt": "own", "top.txt": "top"})) as source:
        assert source.read("IN/e\u0301.txt") == b"own"
        assert source.member("in/É.txt").read("../top.txt") == b"top"
        with pytest.raises(MissingFile):
            source.read("bank.csv")


def test_bombs_are_refused(tmp_path):
    with pytest.raises(TutorError, match="would unpack to 30 MB"):
        Source(zipped(tmp_path / "a.zip", {"a": bytes(30_000_000)}))
    (tmp_path / "a.gz").write_bytes(gzip.compress(bytes(30_000_000)))
    with pytest.raises(TutorError, match="too large"):
        _ = Source(tmp_path / "a.gz").data


def test_too_many_files_and_too_large_a_file(tmp_path, bank, monkeypatch):
    with pytest.raises(TutorError, match="too large"):
        Source(bank).read("pictures/a.png", limit=3)
    monkeypatch.setattr(limits, "MAX_PACKAGE_FILES", 1)
    with pytest.raises(TutorError, match="more than 1 files"):
        Source(zipped(tmp_path / "a.zip", {"a": "", "b": ""}))


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Quel est le côté opposé à l’angle droit ?;l’hypoténuse", "cp1252"),
        ("Вопрос;Ответ\nСтолица Франции;Париж", "cp1251"),
        ("問題,答え\n日本の首都はどこですか,東京", "cp932"),
        ("Pick {~{ab~} =c}", "ascii"),
        ("a" * 300_000 + "é", "utf-8"),
    ],
    ids=range(5),
)
def test_decoding(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("document", "cause"),
    [
        ('<!DOCTYPE a [<!ENTITY b "bb">]><a>&b;</a>', "entities"),
        ("<a>" * 101 + "</a>" * 101, "nested"),
        ("<a>\n<b>\n</a>", "line 3"),
    ],
)
def test_unsafe_or_broken_xml(document, cause):
    with pytest.raises(TutorError, match=cause):
        parse_xml(document, "a.xml")
