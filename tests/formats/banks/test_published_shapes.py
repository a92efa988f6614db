"""Shapes that published question files have, and texts that only look like them."""

import pytest

from tests.formats.reading import choices, read_text, said
from tutor_app.domain.errors import TutorError

RIGHT = [["trout", "frog", "+whale"], ["+iron", "wood", "glass"], ["salt", "+neon", "sand"]]
ASKED = ["A mammal is the:", "A metal is:", "A gas is:"]


def written(shape, keys):
    rows = zip(ASKED, RIGHT, keys, strict=True)
    return "".join(
        shape.format(*(each.lstrip("+") for each in texts), q=asked, key=key, n=number)
        for number, (asked, texts, key) in enumerate(rows, 1)
    )


@pytest.mark.parametrize("keys", ["CAB", "312", "201"])
@pytest.mark.parametrize(
    ("name", "shape"),
    [
        ("a.yaml", "- question: '{q}'\n  options: [{0}, {1}, {2}]\n  answer: {key}\n"),
        ("a.txt", "- question: '{q}'\n  options:\n  - {0}\n  - {1}\n  - {2}\n  answer: {key}\n"),
        ("a.yml", "-\n  g: true\n  correct: {key}\n  q: '{q}'\n  a: [{0}, {1}, {2}]\n"),
        ("a.txt", "{q}\n{0}\n{1}\n{2}\n{key}\n"),
        ("a.txt", "{q}\n{key}\n{0}\n{1}\n{2}\n\n"),
        ("a.txt", "{q}||{0}||{1}||{2}||{key}\n"),
        ("a.txt", "[Round {n}]\n{q};{0};{1};{2};{key}\n"),
        ("a.csv", "{q},{0}:::{1}:::{2},{key}\n"),
        ("a.csv", "{q}\t{{'A': '{0}', 'B': '{1}', 'C': '{2}'}}\t{key}\n"),
    ],
)
def test_the_key_is_found_wherever_it_stands(name, shape, keys):
    text = written(shape, keys).removeprefix("[Round 1]\n").replace("[Round 2]\n", "")
    read = read_text(text, name)
    assert [choices(problem) for problem in read.bank.problems] == RIGHT
    assert [problem.question for problem in read.bank.problems] == ASKED
    assert (read.doubts, read.skipped) == ((), ())


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", "1. Mammal?\nA. trout\n$B. whale\n2. Metal?\n$A. iron\nB. wood"),
        ("a.txt", "Mammal?\nA. trout\nB. whale\nSvar B. whale\n\nMetal?\nA. iron\nB. wood\nA"),
        (
            "a.yaml",
            "- q: Mammal?\n  a: [trout, correct: whale]\n- q: Metal?\n  a: [correct: iron, wood]",
        ),
        (
            "a.js",
            "const all = [{question: 'Mammal?', options: ['trout', 'whale'], answer: 'whale'},\n"
            "{question: 'Metal?', options: ['iron', 'wood'], answer: 'iron'},];",
        ),
        (
            "a.txt",
            "# Write so:\n#  Question: text\n#  A: one\n#  B: two\n#  Answer: letter\n\n"
            "Question: Mammal?\nA: trout\nB: whale\nAnswer: B\n\n"
            "Question: Metal?\nA: iron\nB: wood\nAnswer: A",
        ),
    ],
)
def test_other_ways_to_mark_a_choice(name, text):
    read = read_text(text, name)
    assert [choices(each) for each in read.bank.problems] == [
        ["trout", "+whale"],
        ["+iron", "wood"],
    ]
    assert not read.skipped


def test_bare_lines_that_could_count_from_0_or_1_are_asked_about():
    text = written("{q}\n{0}\n{1}\n{2}\n{key}\n", "211")
    from_zero, _ = read_text(text).readings
    again = read_text(text, roles=from_zero.roles)
    assert (choices(again.bank.problems[0]), again.doubts) == (RIGHT[0], ())


def test_a_list_of_answers_is_not_all_accepted_unasked():
    read = read_text(written("- question: '{q}'\n  answers: [{0}, {1}, {2}]\n", "CAB"), "a.yaml")
    assert "look like choices" in said(read.doubts)


def test_a_row_with_fewer_choices_keeps_its_key():
    read = read_text(written("{q},{0},{1},{2},{key}\n", "CAB") + "A liquid is:,oak,milk,B", "a.csv")
    assert choices(read.bank.problems[-1]) == ["oak", "+milk"]


def test_a_question_whose_choices_read_as_headings_loses_no_rows():
    read = read_text("Fish?;cod;cat;cow;A\nTree?;owl;oak;ox;B\nVowel?;Q;B;A;C", "a.csv")
    assert len(read.bank.problems) == 3


def test_a_short_list_keeps_its_first_row():
    assert len(read_text("France,Paris\nItaly,rome\nSpain,madrid", "a.csv").bank.problems) == 3


def test_headings_that_come_again_are_no_question():
    read = read_text("question,answer\n2 + 2?,4\nFrage,Antwort\n3 + 3?,6", "a.csv")
    assert [problem.answer for problem in read.bank.problems] == ["4", "6"]
    assert "left out: Frage, Antwort" in said(read.warnings)


def test_a_letter_is_no_list():
    text = "Dear parents, carers and friends\nAs you know, the trip is soon\nBest wishes, Jo"
    assert not read_text(text).bank.problems


def test_code_below_a_question_is_no_part_of_its_answer():
    text = "1. What is wrong?\n```\nx = (\n```\nA bracket\n2. And here?\n```\ny =\n```\nA value"
    problems = read_text(text, "a.md").bank.problems
    assert [(each.answer, "```" in each.question) for each in problems] == [
        ("A bracket", True),
        ("A value", True),
    ]


@pytest.mark.parametrize("text", ["- q: a: b\n  a: c", "a: &x [1]\nb: *x", "a: " + "[" * 5000])
def test_damaged_yaml_names_its_line(text):
    with pytest.raises(TutorError, match=r"line \d: the YAML is damaged"):
        read_text(text, "a.yaml")


@pytest.mark.parametrize(
    "shape",
    [
        "{q}\nA - {0}\nB - {1}\nC - {2}\n{key}\n",
        "{q}\nA- {0}\nB- {1}\nC- {2}\n{key}\n",
        "{q}\n{0}\n{1}\n{2}\nRÄTT={key}\n---\n",
    ],
)
def test_labels_are_no_part_of_a_choice_or_key(shape):
    assert [choices(each) for each in read_text(written(shape, "CAB")).bank.problems] == RIGHT


def test_a_choice_that_is_repeated_with_a_star_is_the_key():
    read = read_text(written("{n}. {q}\n- {0}\n- {1}\n- {2}\n* {key}\n", ["whale", "iron", "neon"]))
    assert [choices(each) for each in read.bank.problems] == RIGHT


def test_a_wrapped_question_is_no_choice_of_the_one_before():
    text = "Mammal?\ncod\n*whale\neel\nWhich one of all these things is a\nmetal?\n*iron\noak\nash"
    first, second = read_text(text).bank.problems
    assert choices(first) == ["cod", "+whale", "eel"]
    assert second.question == "Which one of all these things is a metal?"


def test_an_empty_key_does_not_take_the_next_question():
    read = read_text("Mammal?\nA. cod\nB. whale\nANSWER:\n\nMetal?\nA. iron\nB. oak\nANSWER: A")
    assert (len(read.drafts), [each.question for each in read.bank.problems]) == (1, ["Metal?"])


def test_letters_of_another_case_start_another_question():
    assert len(read_text("Mammal?\nA) cod\nB) whale\n\nMetal?\na) iron\nb) oak").drafts) == 2


def test_a_record_that_cannot_be_read_is_listed():
    text = (
        "- {id: a, type: x, question: Of Peru, answer: Lima}\n" * 2 + "- {id: c, type: y, pairs: z}"
    )
    assert "no question" in said(read_text(text, "a.yaml").skipped)


@pytest.mark.parametrize(
    ("shape", "keys"),
    [
        ("{q}#1) {0}#2) {1}#3) {2}|{key}\n", "312"),
        ("{n}. {q}\nOptions: A) {0} / B) {1} / C) {2}\nAnswer: {key}\n", "CAB"),
        ("{q}\nA. {0}\nB. {1}\nC. {2}\n{key}\n|\n", "CAB"),
    ],
)
def test_signs_between_choices_and_questions_are_left_out(shape, keys):
    problems = read_text(written(shape, keys)).bank.problems
    assert [(p.question, choices(p)) for p in problems] == list(zip(ASKED, RIGHT, strict=True))


def test_a_bare_key_may_have_several_letters():
    (problem,) = read_text("Even?\nA. 2\nB. 3\nC. 4\nAC").bank.problems
    assert choices(problem) == ["+2", "3", "+4"]
