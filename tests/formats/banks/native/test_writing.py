import csv
import os
import tomllib
import zipfile
from dataclasses import replace

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.problem_banks.shipped import NAMES
from tests.problem_banks.shipped import read as shipped
from tutor_app.domain.bank import Bank, BankType
from tutor_app.domain.errors import TutorError
from tutor_app.domain.marking import asked_forms, mark_response, right_response
from tutor_app.domain.problem import (
    Card,
    Choice,
    Gap,
    Kind,
    Misconception,
    Pair,
    Problem,
    Variable,
)
from tutor_app.domain.showing import show
from tutor_app.formats.banks.native import problem_from_toml, problem_to_toml, write_bank
from tutor_app.formats.banks.read import read_bank
from tutor_app.formats.io.images import Images

AWKWARD = [
    *(
        "'",
        "'''",
        '"',
        '"""',
        "\\",
        "\\\\",
        "\n",
        "\r\n",
        "\t",
        " ",
        "#",
        "$",
        "\0",
        "\x7f",
        "\x85",
    ),
    *(
        "\n[[problem]]\n",
        "\nanswer = 1\n",
        "\n```\n",
        "\xa0",
        r"\frac",
        r"\begin{x}",
        "\neq",
        "\times",
        "\\u0041",
    ),
    *("true", "0.10", "[", "{", ";", "\ufeff", "\u2028", "é", "日本語", "😀", "~{", "+AGE-"),
]
text = st.lists(st.sampled_from(AWKWARD) | st.text(max_size=4), max_size=5).map("".join)


def some(strategy):
    return st.lists(strategy, max_size=3).map(tuple)


choices = some(st.builds(Choice, text, st.booleans(), text, text))
misconceptions = some(st.builds(Misconception, text, text, text))
typed_kinds = st.sampled_from([Kind.NUMBER, Kind.TEXT, Kind.EXPRESSION])
gaps = st.builds(Gap, typed_kinds, text, st.just(()), misconceptions, some(text)) | st.builds(
    Gap, st.just(Kind.CHOICE), choices=choices
)


@st.composite
def problems(draw):
    """Of any kind and with any text, whether or not it could be asked."""
    kind = draw(st.sampled_from(Kind))
    key = {
        **dict.fromkeys((Kind.CHOICE, Kind.MULTIPLE, Kind.TRUE_FALSE), ("choices", choices)),
        Kind.MATCHING: ("pairs", some(st.builds(Pair, text, text))),
        Kind.ORDERING: ("items", some(text)),
        Kind.GAPS: ("gaps", some(gaps)),
    }.get(kind, ("answer", text))
    fields = {
        **dict.fromkeys(("question", "id", "topic", "commentary", "if_right", "if_wrong"), text),
        **dict.fromkeys(("form", "skills", "hints", "conditions"), some(text)),
        "misconceptions": misconceptions,
        "shuffle": st.booleans(),
        "variables": st.dictionaries(text, text, max_size=3).map(
            lambda rules: tuple(Variable(*rule) for rule in rules.items())
        ),
        "cards": some(st.builds(Card, text, text, typed_kinds | st.just(Kind.SELF_GRADED))),
        key[0]: key[1],
    }
    return draw(st.builds(Problem, kind=st.just(kind), **fields))


def askable(words):
    """One problem of every kind, with `words` wherever free text goes."""
    wrong = (Misconception("5", words, words),)
    options = (Choice(f"a{words}", True, words), Choice(f"b{words}", False, words, words))
    keys = {
        Kind.CHOICE: {"choices": options, "shuffle": False},
        Kind.MULTIPLE: {"choices": options},
        Kind.TRUE_FALSE: {"choices": (Choice("True"), Choice("False", True))},
        Kind.NUMBER: {"answer": "0.10", "misconceptions": wrong, "form": ("2 decimals",)},
        Kind.TEXT: {"answer": "a|b", "cards": (Card(f"c{words}", "d"),)},
        Kind.EXPRESSION: {
            "answer": "<<n>>x",
            "variables": (Variable("n", "2..9"),),
            "conditions": ("n > 3",),
        },
        Kind.MATCHING: {"pairs": (Pair(f"a{words}", "b"), Pair("c", f"d{words}"), Pair("", "e"))},
        Kind.ORDERING: {"items": (f"a{words}", f"b{words}")},
        Kind.GAPS: {"gaps": (Gap(Kind.NUMBER, "4", (), wrong), Gap(Kind.CHOICE, "", options))},
        Kind.SELF_GRADED: {"answer": f"a{words}"},
    }
    said = {"hints": (f"h{words}",), "commentary": words, "if_right": words, "if_wrong": words}
    return tuple(
        Problem(
            f"[[1]] [[2]]{words}" if kind is Kind.GAPS else f"Q{words}", kind, kind, **key, **said
        )
        for kind, key in keys.items()
    )


def with_picture(problems):
    images = Images()
    name = images.add("dot.png", b"\x89PNG\r\n\x1a\n\0\xff")
    shown = Problem(f"![a dot]({name})", Kind.NUMBER, answer="1", skills=("a", "b"), topic="c")
    return Bank("Bank", (*problems, shown), images=images.stored)


@settings(max_examples=150)
@given(problems())
def test_any_problem_survives_being_written_and_read(problem):
    written = problem_to_toml(problem)
    assert problem_from_toml(written) == problem
    assert tomllib.loads(written)["problem"][0]["question"] == problem.question  # standard TOML


@given(text, st.sampled_from(BankType), st.sampled_from([".tutorbank", ".toml"]))
@example("".join(AWKWARD), BankType.SKILLS, ".tutorbank")
def test_a_bank_of_every_kind_survives_with_its_pictures(tmp_path_factory, words, holds, suffix):
    bank = replace(with_picture(askable(words)), name=f"N{words}", description=words, holds=holds)
    path = tmp_path_factory.mktemp("export") / f"other{suffix}"
    assert write_bank(bank, path) == []
    assert read_bank(path).bank == bank


@pytest.mark.parametrize("name", NAMES)
def test_a_shipped_bank_survives_as_one_file(tmp_path, name):
    write_bank(shipped(name).bank, tmp_path / "b.tutorbank")
    assert [path.name for path in tmp_path.iterdir()] == ["b.tutorbank"]
    assert read_bank(tmp_path / "b.tutorbank").bank == shipped(name).bank


def test_an_empty_bank_survives(tmp_path):
    write_bank(Bank("Empty", ()), tmp_path / "b.tutorbank")
    assert read_bank(tmp_path / "b.tutorbank").bank == Bank("Empty", ())


def test_a_bank_that_packs_very_tightly_is_not_taken_for_a_zip_bomb(tmp_path):
    images = Images()
    names = [images.add(f"{name}.bmp", b"BM" + bytes(11_000_000)) for name in "ab"]
    problems = tuple(Problem(f"![]({name})", Kind.NUMBER, answer="1") for name in names)
    write_bank(Bank("Blank", problems, images=images.stored), tmp_path / "b.tutorbank")
    assert read_bank(tmp_path / "b.tutorbank").bank.images == images.stored


def test_a_package_is_an_ordinary_zip(tmp_path):
    bank = with_picture(())
    write_bank(bank, tmp_path / "b.tutorbank")
    with zipfile.ZipFile(tmp_path / "b.tutorbank") as package:
        assert package.namelist() == ["bank.toml", *bank.images]


def test_latex_is_written_without_escapes():
    problem = Problem(r"What's $\frac{1}{2}$?", Kind.NUMBER, answer="1", hints=(r"$\times$",))
    assert "\\\\" not in problem_to_toml(problem)


@pytest.mark.parametrize("suffix", [".tutorbank", ".toml", ".csv"])
def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch, suffix):
    def full(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / f"bank{suffix}"
    path.write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(TutorError, match=f"bank{suffix} cannot be written: No space"):
        write_bank(Bank("New", askable("")), path)
    assert list(tmp_path.iterdir()) == [path]
    assert path.read_text() == "old"


def test_a_place_that_cannot_be_written_is_refused(tmp_path):
    bank = with_picture(())
    with pytest.raises(TutorError, match=r"ends in \.tutorbank, \.toml or \.csv"):
        write_bank(bank, tmp_path / "bank.pdf")
    with pytest.raises(TutorError, match=r"absent.*cannot be written"):
        write_bank(bank, tmp_path / "absent" / "bank.csv")
    with pytest.raises(TutorError, match="folder in its name"):
        write_bank(replace(bank, images={"../a.png": b""}), tmp_path / "bank.toml")


def through_csv(bank, folder):
    notes = write_bank(bank, folder / "bank.csv")
    found = read_bank(folder / "bank.csv")
    assert found.skipped == ()
    return found.bank, notes


def test_a_plain_bank_is_the_simplest_table_and_loses_nothing(tmp_path):
    problems = (
        Problem("=1+1", Kind.NUMBER, "q1", "3/4", skills=("a", "b"), commentary='é, "so"\nthen'),
        Problem("@SUM(A1)", Kind.EXPRESSION, "q2", "-x + 1", hints=("+2",)),
    )
    bank, notes = through_csv(Bank("bank", problems), tmp_path)
    assert (bank.problems, notes) == (problems, [])
    assert (tmp_path / "bank.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    with (tmp_path / "bank.csv").open(encoding="utf-8-sig", newline="") as file:
        assert list(csv.reader(file)) == [
            ["id", "question", "answer", "kind", "skills", "hint", "commentary"],
            ["q1", "'=1+1", "3/4\t", "number", "a; b", "", 'é, "so"\nthen'],
            ["q2", "'@SUM(A1)", "'-x + 1", "expression", "", "'+2\t", ""],
        ]


def test_a_table_says_what_it_could_not_carry(tmp_path):
    original = replace(with_picture(askable("!")), description="About", holds=BankType.FACTS)
    bank, notes = through_csv(original, tmp_path)
    assert bank.images == original.images
    assert len(bank.problems) == len(original.problems) + 1  # the further card
    where = {note.reason.split(" ", 2)[1]: note.where for note in notes}
    assert (where["template"], where["further"]) == ("row 8", "row 6")
    said = " ".join(note.reason for note in notes)
    for loss in (
        "Misconceptions",
        "each choice",
        "gap with choices",
        "shuffled",
        "facts",
        "pictures",
    ):
        assert loss in said


def assert_marked_alike(original, copy):
    asked = show(original, 0)
    form = original.form or asked_forms(original)  # a template's is read from each draw
    assert (copy.id, copy.kind, copy.form) == (original.id, original.kind, form)
    assert (copy.question, copy.hints) == (asked.problem.question, asked.problem.hints)
    assert (copy.pairs, copy.items) == (asked.problem.pairs, asked.problem.items)
    assert [(c.text, c.right) for c in copy.choices] == [
        (c.text, c.right) for c in asked.problem.choices
    ]
    assert mark_response(show(copy, 0), right_response(asked)).verdict == "right", original.id


@pytest.mark.parametrize("name", NAMES)
def test_a_shipped_bank_keeps_its_keys_in_a_table(tmp_path, name):
    bank, notes = through_csv(shipped(name).bank, tmp_path)
    assert [note for note in notes if "read back" in note.reason] == []
    for original, copy in zip(shipped(name).bank.problems, bank.problems, strict=True):
        assert_marked_alike(original, copy)


def options(*texts):
    return tuple(Choice(text.removeprefix("*"), text.startswith("*")) for text in texts)


@pytest.mark.parametrize(
    "problem",
    [
        Problem("q", Kind.CHOICE, choices=options("*2", "1", "3")),
        Problem("q", Kind.CHOICE, choices=options("*B", "A")),
        Problem("q", Kind.MULTIPLE, choices=options("*2", "*3", "1")),
        Problem("q", Kind.MULTIPLE, choices=options("*a, b", "a", "*c; d", "b")),
        Problem("q", Kind.MULTIPLE, choices=options("*one\ntwo", "*three", "one", "two")),
        Problem("q", Kind.MATCHING, pairs=(Pair("a -> b", "c"), Pair("d", "e -> f"))),
        Problem("q", Kind.NUMBER, answer="1.500"),
        Problem("q", Kind.TEXT, answer="007"),
        Problem("q [[1]] [[2]]", Kind.GAPS, gaps=(Gap(Kind.NUMBER, "-3"), Gap(Kind.TEXT, "a|b"))),
    ],
)
def test_a_table_never_changes_a_key_silently(tmp_path, problem):
    bank, notes = through_csv(Bank("bank", (problem,)), tmp_path)
    assert bank.problems == (problem,) or [note.where for note in notes] == ["row 2"]
