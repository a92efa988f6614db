import base64

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.formats.reading import PNG, only_problem, said
from tutor_app.formats.banks.read import read_bank
from tutor_app.formats.io.images import Images, UnusableImage, image_link, linked_names
from tutor_app.formats.io.source import Source


@pytest.fixture
def source(tmp_path):
    for name in ("a dot (1).png", "100%25.png"):
        (tmp_path / name).write_bytes(PNG)
    (tmp_path / "bank.csv").write_text("marks and names")
    return Source(tmp_path / "bank.csv")


@given(st.text(max_size=80))
def test_a_stored_name_is_safe_and_stays_the_same(name):
    images = Images()
    stored = images.add(name, PNG)
    assert images.add(stored, PNG) == stored
    assert linked_names(image_link(stored, name)) == [stored]
    assert images.add(name, PNG + b"more") != stored


@pytest.mark.parametrize(
    "target",
    [
        "a dot (1).png",
        "<a dot (1).png>",
        'a%20dot%20%281%29.png "title"',
        "100%25.png",
        "data:image/png;base64," + base64.b64encode(PNG).decode(),
    ],
)
def test_links_are_rewritten(source, target):
    images = Images()
    text, missing = images.link(f"See ![a dot]({target}) here.", source)
    (stored,) = images.stored
    assert (text, missing) == (f"See ![a dot]({stored}) here.", [])
    assert images.link(text, source) == (text, [])


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        ("gone.png", "not found"),
        ("../a.png", "outside"),
        ("https://pictures.invalid/a.png", "not fetched"),
        ("bank.csv", "not a PNG"),
    ],
)
def test_missing_pictures_keep_their_link(source, target, cause):
    images = Images()
    text, (missing,) = images.link(f"![]({target})", source)
    assert linked_names(text) == [target]
    assert cause in missing
    assert not images.stored


def test_a_link_in_code_is_an_example(source):
    assert Images().link("Type `![](a.png)`.", source) == ("Type `![](a.png)`.", [])


def test_svg_loses_script_and_outside_references():
    drawing = b"""<svg xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink"
        onload="run()"><script>run()</script><style>@import "outside.css";</style>
        <image x:href="outside.png"/><image href="file:outside.png"/><use x:href="#own"/>
        <rect id="own" fill="url(outside.svg#a)" stroke="url(#own)"/></svg>"""
    images = Images()
    name = images.add("a.svg", drawing)
    safe = images.stored[name]
    assert b"outside" not in safe and b"run()" not in safe
    assert b'xlink:href="#own"' in safe and b'stroke="url(#own)"' in safe
    assert images.add(name, safe) == name


def test_a_page_is_not_a_picture():
    with pytest.raises(UnusableImage):
        Images().add("a.svg", b"<html><body/></html>")


def test_a_missing_picture_is_reported_at_its_line(tmp_path):
    (tmp_path / "a.csv").write_text("question,image,answer\nName it.,my dot.png,dot\n")
    read = read_bank(tmp_path / "a.csv")
    assert linked_names(only_problem(read).question) == ["my%20dot.png"]
    assert said(read.warnings) == "line 2: A picture is missing: my dot.png was not found."
