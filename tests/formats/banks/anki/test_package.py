import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from zstandard import compress

from tests.formats.banks.anki.collection import CLOZE, FORWARD, REVERSE, collection, field
from tests.formats.packages import only, picture, read_zip, shown_picture, why_skipped
from tutor_app.domain.bank import BankType
from tutor_app.domain.errors import TutorError
from tutor_app.domain.problem import Card, Kind
from tutor_app.domain.showing import show


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    folder = tmp_path_factory.mktemp("anki")

    def read(fields, *templates):
        data = collection([fields], templates or (FORWARD,))
        return read_zip(folder, {"collection.anki21b": compress(data)}, "deck.apkg")

    return read


@pytest.mark.parametrize("name", ["collection.anki2", "collection.anki21", "collection.anki21b"])
def test_every_generation_of_package(tmp_path, name):
    is_current = name.endswith("b")
    notes = [("gato [sound:a.mp3]", "cat", "y"), ('<img src="a%20b.png">', "dog", "")]
    pack = compress if is_current else bytes
    listing = field(1, field(1, "a.mp3")) + field(1, field(1, "a b.png"))
    files = {
        "collection.anki2": collection([("Please update Anki", "")], current=False),
        name: pack(collection(notes, (FORWARD, REVERSE), is_current)),
        "media": compress(listing) if is_current else json.dumps({0: "a.mp3", 1: "a b.png"}),
        "1": pack(picture("dog")),
    }
    read = read_zip(tmp_path, files, "deck.colpkg")
    cat, dog = read.bank.problems
    assert (read.bank.name, read.bank.holds) == ("Zoo", BankType.FACTS)
    assert (cat.id, cat.question, cat.answer, cat.topic) == ("g1", "gato", "cat", "Cats")
    assert (cat.cards, cat.skills) == ((Card("cat", "gato"),), ("pets / small",))
    assert (dog.cards, dog.topic) == ((), "Dogs")
    assert shown_picture(read, dog.question) == picture("dog")
    (audio,) = (note.reason for note in read.warnings)
    assert "Audio" in audio


@pytest.mark.parametrize(
    ("back", "kind"),
    [
        ("<div><b>the cat</b>&nbsp;</div>", Kind.TEXT),
        ("1,500", Kind.NUMBER),
        ("3/4", Kind.NUMBER),
        ("007", Kind.TEXT),
        ("ねこ", Kind.TEXT),
        ("A small animal that purrs and hunts", Kind.SELF_GRADED),
        ("小さくて可愛い動物でよく家で飼われている", Kind.SELF_GRADED),
        ("cat, tomcat", Kind.SELF_GRADED),
        ("cat<br>feline", Kind.SELF_GRADED),
        (r"\(x^2\)", Kind.SELF_GRADED),
        ('cat <img src="a.png">', Kind.SELF_GRADED),
    ],
)
def test_an_answer_is_typed_only_where_that_is_fair(read, back, kind):
    assert only(read(("gato", back))).kind is kind


def test_cards_follow_the_note_types_own_template(read):
    front = "Translate: {{kanji:Front}}{{^Back}}!{{/Back}}{{hint:Extra}}<script>{{Back}}</script>"
    problem = only(read(("猫[ねこ]", "cat", "purrs"), (front, "{{Front}} = {{Back}}")))
    assert (problem.question, problem.answer, problem.hints) == ("Translate: 猫", "cat", ("purrs",))


def test_the_rest_of_the_back_is_commentary(read):
    problem = only(read(("gato", "cat", "Masculine"), ("{{Front}}", "{{Back}}<br>{{Extra}}")))
    assert (problem.answer, problem.commentary) == ("cat", "Masculine")


def test_an_answer_that_its_author_has_typed_stays_typed(read):
    template = ("{{Front}}{{type:Back}}", "{{Front}}<hr id=answer>{{type:Back}}")
    problem = only(read(("Count", "one, two, three, four, five"), template))
    assert (problem.question, problem.kind) == ("Count", Kind.TEXT)


def test_each_cloze_number_is_a_card(read):
    text = "{{c2::Red::colour}} and {{c3::sky {{c5::blue}}}} mix to {{c2,6::purple}}"
    problem = only(read((text, "", "Paint"), CLOZE))
    assert problem.question == "**[colour]** and sky blue mix to **[...]**"
    assert problem.answer == "**Red** and sky blue mix to **purple**  \nPaint"
    assert problem.cards == (
        Card("Red and **[...]** mix to purple", "sky blue"),
        Card("Red and sky **[...]** mix to purple", "blue"),
        Card("Red and sky blue mix to **[...]**", "purple"),
    )


@given(st.lists(st.from_regex("[a-z]{5}", fullmatch=True), min_size=1, max_size=8, unique=True))
def test_a_cloze_card_hides_its_own_word_and_no_other(read, words):
    text = " ".join(f"{{{{c{number}::{word}}}}}" for number, word in enumerate(words, 1))
    problem = only(read((text,), CLOZE))
    cards = [problem, *problem.cards]
    assert [card.answer for card in cards] == words
    assert {c.question.replace("**[...]**", c.answer) for c in cards} == {" ".join(words)}


def test_a_card_that_needs_sound_is_left_out_of_its_note(read):
    result = read(("gato", "cat", "[sound:a.mp3]"), ("Listen: {{Extra}}", "{{Back}}"), FORWARD)
    assert (only(result).question, only(result).cards) == ("gato", ())
    assert result.warnings[0].reason.startswith("Card 1 is left out")


@pytest.mark.parametrize(
    ("fields", "template", "reason"),
    [
        (("[sound:a.mp3]", "cat"), FORWARD, "only a sound"),
        (("gato", "<br>"), FORWARD, "no answer"),
        (("plain",), CLOZE, "without a deletion"),
        (("{{c1::image-occlusion:rect:left=1}}",), CLOZE, "image occlusion"),
        (("{{c1::" * 99 + "}}" * 99,), CLOZE, "nested"),
        (("a" * 50_000, "b"), ("{{Front}}" * 999, "{{Back}}"), "characters"),
    ],
)
def test_what_cannot_be_taken_is_listed(read, fields, template, reason):
    assert reason in why_skipped(read(fields, template))


ENDLESS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT i FROM n"


@pytest.mark.parametrize(
    "change",
    [
        f"DROP TABLE decks; CREATE VIEW decks AS SELECT max(i) id, '' name FROM ({ENDLESS})",
        "ALTER TABLE notes DROP flds; ALTER TABLE notes ADD flds AS (hex(zeroblob(1e8)))",
        "UPDATE templates SET config = x'0aff'",
        "DROP TABLE cards",
    ],
)
def test_a_database_that_is_not_plain_is_refused(tmp_path, change):
    with pytest.raises(TutorError, match="damaged"):
        read_zip(tmp_path, {"collection.anki21": collection([("a", "b")], change=change)})


def test_a_bomb_and_a_newer_package_are_refused(tmp_path):
    with pytest.raises(TutorError, match="would unpack"):
        read_zip(tmp_path, {"collection.anki21b": compress(bytes(50_000_000))})
    with pytest.raises(TutorError, match="newer Anki"):
        read_zip(tmp_path, {"collection.anki2": b"", "meta": b"\x08\x04"})


@given(st.lists(st.tuples(st.floats(0, 1, exclude_max=True), st.integers(0, 255)), max_size=8))
def test_damage_gives_a_message_or_whole_problems(tmp_path_factory, changes):
    data = bytearray(collection([("gato", "cat")]))
    filled = [at for at, byte in enumerate(data) if byte]
    for place, byte in changes:
        data[filled[int(place * len(filled))]] = byte
    with suppress(TutorError):
        read = read_zip(tmp_path_factory.getbasetemp(), {"collection.anki21": bytes(data)})
        assert all(problem.question and problem.answer for problem in read.bank.problems)


@pytest.mark.parametrize("change", ["cards SET ord = 9e999", "notes SET tags = x'6162'"])
def test_values_of_the_wrong_type_give_a_bank_or_a_plain_error(tmp_path, change):
    files = {"collection.anki2": collection([("cat", "gato")], change=f"UPDATE {change}")}
    try:
        assert only(read_zip(tmp_path, files)).answer == "gato"
    except TutorError as error:
        assert "damaged" in str(error)


def styled(tmp_path, front, back="{{FrontSide}}<hr id=answer>{{Back}}", current=True, css=""):
    data = collection([("Katze", "chât", "miaow")], [(front, back)], current, css=css)
    (problem,) = read_zip(tmp_path, {"collection.anki21": data}, "deck.apkg").bank.problems
    return problem


@pytest.mark.parametrize("current", [True, False])
def test_special_fields_are_shown_but_are_no_answer(tmp_path, current):
    front = "{{Type}} {{Card}} {{#Deck}}{{Subdeck}} of {{Deck}}{{/Deck}} {{Front}} {{Tags}}"
    problem = styled(tmp_path, front, "{{Deck}}<hr id=answer>{{Back}}{{Tags}}", current)
    assert problem.question == "Pet One Cats of Zoo::Cats Katze leech pets::small Marked"
    assert (problem.answer, problem.commentary) == ("chât", "")


@pytest.mark.parametrize("current", [True, False])
@pytest.mark.parametrize(
    ("css", "question"),
    [
        ("/* a */ b, .hid { color: red; display : none !important }", "Katze"),
        (".card1 div > span#key {visibility:hidden}", "Katze"),
        (".hid{display:none} .card .hid{display:inline}", "Katze chât"),
        ("@media print { .hid{display:none} } .mobile .hid, .hid:hover{opacity:0}", "Katze chât"),
        ("div{display:none}", "Katze chât"),
    ],
)
def test_what_the_style_sheet_hides_is_not_on_the_front(tmp_path, css, question, current):
    front = '<div>{{Front}} <span id=key class="big hid">{{Back}}</span></div>'
    assert styled(tmp_path, front, current=current, css=css).question == question


def test_a_field_that_is_hidden_in_place_is_still_the_answer(tmp_path):
    problem = styled(tmp_path, '{{Front}}<p style="display: none">{{Back}}</p>')
    assert (problem.question, problem.kind, problem.answer) == ("Katze", Kind.TEXT, "chât")


def test_each_card_has_its_own_hint(tmp_path):
    second = ("{{Back}} {{hint:Extra}}", "{{Front}}")
    files = {"collection.anki21": collection([("Hund", "dog", "It barks")], (FORWARD, second))}
    (problem,) = read_zip(tmp_path, files, "deck.apkg").bank.problems
    assert [show(problem, 0, card).problem.hints for card in (0, 1)] == [(), ("It barks",)]


def test_a_deck_needs_no_scheduling_tables(tmp_path):
    change = "DROP TABLE revlog; ALTER TABLE templates DROP COLUMN name"
    files = {"collection.anki21": collection([("Hund", "dog", "")], change=change)}
    assert only(read_zip(tmp_path, files, "deck.apkg")).answer == "dog"
