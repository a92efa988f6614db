"""Importing over a bank loses nothing that the file could not have said."""

import csv
from dataclasses import replace
from pathlib import Path

import pytest

from tests.studying import write_csv
from tutor_app.domain.problem import Choice, Kind, Misconception, Problem
from tutor_app.services.assignments import Assignments
from tutor_app.services.importing.matching import Match, match_problems
from tutor_app.services.importing.plan import ImportChoices
from tutor_app.services.study_rules import BankRules
from tutor_app.store.study.assignments import ChosenBy

SHIPPED = sorted((Path(__file__).parents[3] / "problem_banks").glob("*.toml"))
RICH = """
[[problem]]
question = "Double <<a>>."
answer = "<<2*a>>"
variables = { a = "2..90" }

[[problem]]
question = "What is 1/2 + 1/3?"
answer = "5/6"
misconceptions = [{ answer = "2/5", name = "adds denominators" }]

[[problem]]
question = "Which is a mammal?"
shuffle = false
choices = [{ text = "Whale", right = true }, { text = "Shark", commentary = "It has gills." }]

[[problem]]
question = "Hund"
answer = "dog"
cards = [{ question = "dog", answer = "Hund" }]

[[problem]]
question = "She [[1]] here."
gaps = [{ choices = ["is", "are"], answer = "is" }]
"""
RIVERS = [
    (1, "Longest river?", "Nile"),
    (2, "It flows by Rome", "Tiber"),
    (3, "And Paris?", "Seine"),
]
METALS = [
    (1, "Symbol for iron", "Fe"),
    (2, "What is Au?", "gold"),
    (3, "A liquid metal", "mercury"),
]


def problems(tutor, bank=None):
    return [stored.problem for stored in tutor.editor(bank).problems()]


def counts(report):
    return report.added, report.updated, report.unchanged


@pytest.fixture
def exported(empty, tmp_path):
    (tmp_path / "quiz.toml").write_text(RICH)
    empty.import_bank(tmp_path / "quiz.toml")
    empty.editor().export(tmp_path / "quiz.csv")
    return tmp_path / "quiz.csv"


def correct(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))
    return path


@pytest.mark.parametrize("bank", SHIPPED, ids=lambda path: path.stem)
def test_a_shipped_bank_is_unchanged_by_its_own_table(empty, tmp_path, bank):
    name = empty.import_bank(bank).bank
    before = problems(empty)
    empty.editor().export(tmp_path / f"{name}.csv")
    report = empty.import_bank(tmp_path / f"{name}.csv")
    assert (counts(report), report.warnings) == ((0, 0, len(before)), ())


def test_an_exported_table_changes_nothing_in_any_order(empty, exported):
    header, *rows = csv.reader(exported.read_text().splitlines())
    write_csv(exported, ",".join(header), rows[::-1])
    for path in (exported, exported, exported.with_suffix(".toml")):
        assert counts(empty.import_bank(path)) == (0, 0, 5)


def test_corrections_in_the_table_keep_what_it_cannot_hold(empty, exported):
    template, fraction, mammal, word, gap = problems(empty)
    for old, new in [("What is", "How much is"), ("mammal", "mammal too")]:
        correct(exported, old, new)
    correct(exported, "She [[1]] here", "He [[1]] here")
    report = empty.import_bank(correct(exported, "dog,Hund", "dog,der Hund"))
    assert counts(report) == (0, 4, 1)
    assert problems(empty) == [
        template,
        replace(fraction, question="How much is 1/2 + 1/3?"),
        replace(mammal, question="Which is a mammal too?"),
        replace(word, cards=(replace(word.cards[0], answer="der Hund"),)),
        replace(gap, question="He [[1]] here."),
    ]


def test_a_changed_example_does_not_replace_its_template(empty, exported):
    before = problems(empty)
    report = empty.import_bank(correct(exported, "Double", "Double up"))
    assert problems(empty) == before
    assert [(n.where, "template" in n.reason) for n in report.warnings] == [("line 2", True)]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("quiz.csv", "question,answer,A,B\nWat is 6 times 7?,42,,\nWat is red?,A,Mars,Venus"),
        ("quiz.gift", "Wat is 6 times 7?{#42}\n\nWat is red?{=Mars ~Venus}"),
    ],
)
def test_advice_written_in_the_app_outlives_a_corrected_stem(empty, tmp_path, name, text):
    (tmp_path / name).write_text(text)
    empty.import_bank(tmp_path / name)
    editor = empty.editor()
    typed, chosen = editor.problems()
    slips, choices = (Misconception("13"),), (Choice("Mars", True), Choice("Venus", False, "No."))
    editor.save(replace(typed.problem, misconceptions=slips), typed.number)
    editor.save(replace(chosen.problem, choices=choices), chosen.number)
    assert counts(empty.import_bank(correct(tmp_path / name, "Wat", "What"))) == (0, 2, 0)
    first, second = problems(empty)
    assert (first.misconceptions, second.choices) == (slips, choices)


def test_another_file_of_the_same_name_and_ids_becomes_another_bank(empty, tmp_path):
    def load(rows, **choices):
        path = write_csv(tmp_path / "quiz.csv", "id,question,answer", rows)
        report = empty.import_bank(path, ImportChoices(**choices))
        return report.bank, *counts(report)

    assert load(RIVERS) == ("quiz", 3, 0, 0)
    assert load(METALS) == ("quiz (2)", 3, 0, 0)
    assert load(METALS) == ("quiz (2)", 0, 0, 3)
    assert load(RIVERS) == ("quiz", 0, 0, 3)
    assert load(METALS, name="quiz") == ("quiz", 3, 0, 0)


def test_a_name_given_to_another_question_is_shown_and_can_be_refused(empty, tmp_path):
    def named(rows):
        rows = [(name, *row[1:]) for name, row in zip("abc", rows, strict=True)]
        return write_csv(tmp_path / "quiz.csv", "id,question,answer", rows)

    empty.import_bank(named(RIVERS))
    refusal = ImportChoices(refused_matches=frozenset({2}))
    empty.import_bank(named([*RIVERS[:2], METALS[2]]), refusal)
    ids = {problem.answer: problem.id for problem in problems(empty)}
    assert ids == {"Nile": "a", "Tiber": "b", "Seine": "", "mercury": "c"}
    report = empty.import_bank(named([METALS[0], *RIVERS[1:]]))
    assert [note.where for note in report.near_matches] == ["line 2"]


def test_an_unrelated_file_does_not_overwrite_a_question_that_looks_alike(empty, tmp_path):
    for first, rows in ((7, RIVERS), (11, METALS)):
        rows = [(f"{first} is a prime number", "true"), *(row[1:] for row in rows)]
        report = empty.import_bank(write_csv(tmp_path / "quiz.csv", "question,answer", rows))
        assert counts(report) == (4, 0, 0)


def test_corrected_stems_are_found_among_many_with_one_key():
    old = {n: Problem(f"Is {n} one of the numbers?", Kind.TEXT, answer="yes") for n in range(700)}
    new = [replace(problem, question=f"{problem.question} Say.") for problem in old.values()]
    assert match_problems(new, old) == {n: Match(n, near=True) for n in old}


def import_labelled(tutor, folder, column, labels):
    """A problem for each label; "-" leaves that one out of the file."""
    rows = [(n, f"What is {n} + 1?", n + 1, each) for n, each in enumerate(labels) if each != "-"]
    return tutor.import_bank(write_csv(folder / "sums.csv", f"id,question,answer,{column}", rows))


@pytest.mark.parametrize(
    ("column", "then", "now", "first", "second"),
    [
        ("skills", "a a a b b b", "x x x y y y", "x", "y"),
        ("topic", "a a a b b b", "x x x y y y", "x", "y"),
        ("skills", "a a;b a;b b", "x y;x y;x y", "x", "y"),
        ("skills", "a a a b b b", "x x - b b b x", "x", "b"),
        ("skills", "a a a b b b", "x x b b b b", "x", "b"),
    ],
)
def test_a_skill_that_the_file_renames_keeps_its_order_and_its_assignments(
    empty, tmp_path, column, then, now, first, second
):
    bank = import_labelled(empty, tmp_path, column, then.split()).bank_id
    BankRules(empty, bank).set_prerequisites("b", ["a"])
    Assignments(empty).assign(bank, ChosenBy.SKILLS, ["b"])
    import_labelled(empty, tmp_path, column, now.split())
    assert BankRules(empty, bank).current.prerequisites == {second: [first]}
    assert [each.names for each in empty.store.assignments.of_bank(bank)] == [(second,)]


@pytest.mark.parametrize(
    ("now", "order"),
    [
        ("a a x y c c", {"x": ["a"], "y": ["a"], "c": ["x", "y"]}),
        ("a a b y c c", {"b": ["a"], "y": ["a"], "c": ["b", "y"]}),
        ("x - - - - -", {"b": ["a", "x"], "c": ["b"]}),  # a part of the bank, retagged
        ("p q x y z z", {"x": ["p", "q"], "y": ["p", "q"], "z": ["x", "y"]}),
    ],
)
def test_a_skill_that_the_file_splits_keeps_its_place_and_its_assignments(
    empty, tmp_path, now, order
):
    bank = import_labelled(empty, tmp_path, "skills", "aabbcc").bank_id
    rules = BankRules(empty, bank)
    rules.set_prerequisites("b", ["a"])
    rules.set_prerequisites("c", ["b"])
    Assignments(empty).assign(bank, ChosenBy.SKILLS, ["b"])
    report = import_labelled(empty, tmp_path, "skills", now.split())
    assert rules.current.prerequisites == order
    assert "order of skills" in report.warnings[0].reason
    assert [each.names for each in empty.store.assignments.of_bank(bank)] == [("b",)]


@pytest.mark.parametrize("way", ["at once", "adding first", "one by one"])
def test_a_skill_split_in_the_editor_keeps_its_place(empty, tmp_path, way):
    rules = BankRules(empty, import_labelled(empty, tmp_path, "skills", "aabbcc").bank_id)
    rules.set_prerequisites("b", ["a"])
    rules.set_prerequisites("c", ["b"])
    editor = empty.editor()
    for number, part in ((3, "x"), (4, "y")):
        if way == "one by one":
            editor.save(replace(editor.problem(number).problem, skills=(part,)), number)
        else:
            editor.tag([number], add=[part], remove=["b"] if way == "at once" else [])
    editor.tag([3, 4], remove=["b"])
    assert rules.current.prerequisites == {"x": ["a"], "y": ["a"], "c": ["x", "y"]}
