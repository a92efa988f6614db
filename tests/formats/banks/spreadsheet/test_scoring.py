"""Tables whose headings say little or nothing."""

import csv
import io
import random
from pathlib import Path

import pytest

from tests.formats.reading import choices, read_text, said
from tutor_app.domain.problem import Kind
from tutor_app.formats.banks.read import read_bank

RIGHT = [["trout", "frog", "+whale"], ["+iron", "wood", "glass"], ["salt", "+neon", "sand"]]
ROWS = [
    "Which is a mammal?,trout,frog,whale",
    "Which is a metal?,iron,wood,glass",
    "Which is a gas?,salt,neon,sand",
]


def table(header, keys, **options):
    rows = (f"{row},{key}" for row, key in zip(ROWS, keys, strict=True))
    return read_text("\n".join([header, *rows]), "bank.csv", **options)


def offered(read):
    return [choices(problem) for problem in read.bank.problems]


@pytest.mark.parametrize(
    "header",
    ["", "Kysymys,Eka,Toka,Kolmas,Oikea", "Câu hỏi,Lựa chọn A,Lựa chọn B,Lựa chọn C,Đáp án"],
)
@pytest.mark.parametrize("keys", ["CAB", "312", "201", "ВАБ", "ウアイ", ("whale", "iron", "neon")])
def test_the_cells_show_the_key(header, keys):
    read = table(header, keys)
    assert (offered(read), read.doubts, read.skipped) == (RIGHT, (), ())


def test_a_key_may_be_a_choices_heading():
    assert offered(table("Vraag,eerste,tweede,derde,goed", ["derde", "eerste", "tweede"])) == RIGHT


@pytest.mark.parametrize("seed", range(30))
def test_columns_in_any_order_among_others(seed):
    draw = random.Random(seed)
    rows, expected = [], []
    for number in range(1, 21):
        texts, right = [f"word{n}" for n in draw.sample(range(1000), 4)], (number + seed) % 4
        key = ("ABCD"[right], texts[right])[seed % 2]
        rest = [[f"What is thing {number} called?"], texts, [key], [draw.choice("123")]]
        rest.append([f"That is so for a reason which takes many words to give, number {number}."])
        random.Random(seed).shuffle(rest)
        rows.append([number, *(cell for cells in rest for cell in cells)])
        expected.append(sorted("+" * (at == right) + text for at, text in enumerate(texts)))
    file = io.StringIO()
    csv.writer(file, delimiter=draw.choice(",;\t")).writerows(rows)
    read = read_text(file.getvalue(), "bank.csv")
    assert (list(map(sorted, offered(read))), read.doubts) == (expected, ())


def test_a_cell_that_reads_as_a_heading_loses_no_rows_above_it():
    read = read_text("\n".join([*(f"{row},A" for row in ROWS), "Pick?,term,x,y,B"]), "a.csv")
    assert len(read.bank.problems) == 4


@pytest.mark.parametrize(
    ("header", "keys", "cause", "picked"),
    [
        ("", "211", "from 0 or from 1", [["whale", "wood", "neon"], ["frog", "iron", "salt"]]),
        ("question,A,B,C,answer", "211", "from 0 or from 1", [["whale", "wood", "neon"]]),
        ("question,opt 1,opt 2,opt 3,correct_index", "211", "from 0", [["whale", "wood", "neon"]]),
        (
            "",
            ["C,A", "A,B", "B,B"],
            "Any of these",
            [["whale", "iron", "neon"], ["trout", "wood", "neon"]],
        ),
        (
            "",
            ["crab", "clay", "rock"],
            "Nothing shows",
            [["trout", "iron", "salt"], ["crab", "clay", "rock"]],
        ),
        (
            "question,fake1,fake2,fake3,answer",
            ["crab", "clay", "rock"],
            "look like choices",
            [["crab", "clay", "rock"]],
        ),
    ],
)
def test_what_is_ambiguous_is_asked(header, keys, cause, picked):
    read = table(header, keys)
    assert cause in said(read.doubts)
    assert len(read.readings) >= len(picked)
    for reading, texts in zip(read.readings, picked, strict=False):
        again = table(header, keys, roles=reading.roles)
        assert not again.doubts
        assert [c.text for p in again.bank.problems for c in p.choices if c.right] == texts


def test_letters_as_typed_keys_are_never_silent():
    read = read_text("question,answer\nWhich is a mammal?,C\nWhich is a metal?,A", "a.csv")
    assert "no choices were found" in said(read.warnings)


def test_true_and_false_are_the_key_of_statements():
    read = read_text("Metals;Iron is a metal;true;1\nMetals;Wood is a metal;false;1", "a.csv")
    assert offered(read) == [["+True", "False"], ["True", "+False"]]


@pytest.mark.parametrize(
    "text",
    [
        "Mammal?,trout,0,whale,1\nMetal?,iron,1,wood,0",
        "MCQ,choices,correct\nMammal?,a : trout | b : whale,b\nMetal?,a-> iron || b-> wood,a",
        "Q,A,B,answer\nMammal?,A) trout,B ) whale,B\nMetal?,A) iron,B ) wood,A",
    ],
)
def test_ticks_and_labels_are_no_part_of_a_choice(text):
    assert offered(read_text(text, "a.csv")) == [["trout", "+whale"], ["+iron", "wood"]]


@pytest.mark.parametrize("name", ["log-assistments-layout.csv", "log-gradebook.csv", "answers.csv"])
def test_other_tables_are_not_taken_for_questions(cases, name):
    read = read_bank(cases / name)
    assert read.doubts or not read.bank.problems


@pytest.mark.parametrize("stem", ["option", "選項"])
def test_a_letter_means_its_heading_wherever_that_stands(stem):
    read = table(f"question,{stem}c,{stem}b,{stem}a,answer", "ACB")
    assert list(map(sorted, offered(read))) == list(map(sorted, RIGHT))


def test_a_first_choice_of_another_length_is_not_dropped_unasked():
    text = "Mammal?,the spotted brown trout,cod,cat,B\nMetal?,a piece of rusty iron,oak,ash,A"
    assert "look like choices" in said(read_text(text, "a.csv").doubts)


def test_a_code_fence_is_no_row():
    read = read_text("\n".join(["```csv", *(f"{row},A" for row in ROWS), "```"]), "a.csv")
    assert (len(read.bank.problems), read.skipped) == (3, ())


def test_naming_the_key_does_not_hide_where_counting_starts():
    read = table("", "211", roles=["question", "choice", "choice", "choice", "answer"])
    assert "from 1" in said(read.warnings)


def test_a_level_is_no_key():
    read = table("question,choice 1,choice 2,choice 3,Level", "312")
    assert [each[0] for each in offered(read)] == ["+trout", "+iron", "+salt"]
    assert "first choice" in said(read.warnings)


def test_a_copy_of_a_typed_key_is_no_choice():
    text = "question,answer,shown,by\nCapital of Peru?,Lima,Lima,Al\nOf Italy?,Rome,Rome,Al"
    assert [p.kind for p in read_text(text, "a.csv").bank.problems] == [Kind.TEXT] * 2


def test_a_row_without_a_key_is_a_draft():
    read = table("question,A,B,C,answer", ["C", "", "B"])
    assert [choices(each.problem) for each in read.drafts] == [["iron", "wood", "glass"]]


@pytest.mark.parametrize(
    ("name", "keys"),
    [
        ("blackboard-true-false.txt", "True False True"),
        ("blackboard.txt", "whale True Madrid"),
        ("choices-in-answers-column.csv", "whale iron"),
        ("gap-sentence-second.txt", "rain sun wind"),
        ("list.json", "whale iron"),
        ("no-headings-choices.csv", "Madrid Rome Paris"),
        ("number-column-as-question.csv", "4 6 2"),
        ("optiona-headings.csv", "whale iron neon"),
        ("quizizz.csv", "whale 2+5"),
        ("traditional-chinese-headings.csv", "鯨魚 鐵"),
        ("zero-based-no-zero.csv", "whale iron neon"),
    ],
)
def test_teachers_files(name, keys):
    read = read_bank(Path(__file__).with_name("teachers_tables") / name)
    found = [p.answer or "+".join(c.text for c in p.choices if c.right) for p in read.bank.problems]
    assert (found, read.skipped, read.doubts) == (keys.split(), (), ())
    assert all(len(problem.question) > 5 for problem in read.bank.problems)


def test_a_vocabulary_table_with_braces_is_no_gift():
    read = read_bank(Path(__file__).with_name("teachers_tables") / "csv-with-braces.csv")
    assert [problem.question for problem in read.bank.problems] == ["会う", "青", "赤"]
