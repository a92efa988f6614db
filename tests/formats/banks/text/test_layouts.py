from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.formats.banks.text.making import in_short
from tests.formats.reading import read_text, said
from tutor_app.domain.errors import TutorError

MAMMAL = "Which is a mammal? = trout / +whale"
METAL = "Which is a metal? = +iron / wood"
NUMBERS = [
    "{}. ",
    "{}) ",
    "({}) ",
    "Q{}: ",
    "Question {}\n",
    "問{}　",
    "Aufgabe {}: ",
    "### {}. ",
    "",
]
LETTERS = ["a) |b) ", "A. |B. ", "(a) |(b) ", "- A) |- B) ", "ア　|イ　", "①|②", "а) |б) "]
KEYS = [
    "\nAnswer: {}",
    "\nRespuesta correcta: {}",
    "\n正解：{}",
    "\n**Lösung:** {}",
    "\nVastaus: {}",
]


@given(*map(st.sampled_from, (NUMBERS, LETTERS, KEYS, ["\n", "\n\n", "\t"], ["\n", "\n\n"])))
def test_any_mix_of_labels_gives_the_same_questions(number, letters, key, between, gap):
    first, second = letters.split("|")
    if between == "\t":
        first, second = first.lstrip("- "), second.lstrip("- ")
    questions = [("mammal", "trout", "whale", second), ("metal", "iron", "wood", first)]
    text = gap.join(
        f"{number.format(at)}Which is a {asked}?\n{first}{one}{between}{second}{two}"
        + key.format(right.strip("-(). 　"))
        for at, (asked, one, two, right) in enumerate(questions, 1)
    )
    assert in_short(read_text(text)) == [MAMMAL, METAL]


@pytest.mark.parametrize("mark", ["*{}", "{} *", "{} ✅", "{} (correct)", "**{}**"])
def test_marked_choices(mark):
    whale, iron = mark.format("b) whale"), mark.format("a) iron")
    text = f"1. Which is a mammal?\na) trout\n{whale}\n2. Which is a metal?\n{iron}\nb) wood"
    assert in_short(read_text(text)) == [MAMMAL, METAL]


@pytest.mark.parametrize(
    "key",
    [
        "Answers\n1. B\n2. A",
        "Answers: 1. b  2. a",
        "SOLUCIONES\n1-b, 2-a",
        "Vastaukset\n1. b\n2. a",
        "Key: B, A",
        "## Key\n| No. | Answer |\n|---|---|\n| 1 | B |\n| 2 | A |",
        "Answer key\n1. whale\n2. A - It conducts.",
    ],
)
def test_keys_at_the_end(key):
    text = "1. Which is a mammal?\na) trout\nb) whale\n2. Which is a metal?\na) iron\nb) wood\n\n"
    read = read_text(text + key)
    assert (in_short(read), read.skipped) == ([MAMMAL, METAL], ())


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Round 1\n1. Capital of Peru?\n2. 2 + 2?\n\nRound 2\n1. Largest planet?\n2. 3 + 3?\n\n"
            "Answers\nRound 1\n1. Lima\n2. 4\nRound 2\n1. Jupiter\n2. 6",
            ["Capital of Peru? = Lima", "2 + 2? = 4", "Largest planet? = Jupiter", "3 + 3? = 6"],
        ),
        (
            "1. Work out\na) 3 × 4\nb) 20 ÷ 5\n2. Halve 8.\nAnswers\n1a) 12\n1b) 4\n2. 4",
            ["Work out 3 × 4 = 12", "Work out 20 ÷ 5 = 4", "Halve 8. = 4"],
        ),
        (
            "1. Work out\na) 3 × 4\nAnswer: 12\nb) 20 ÷ 5\nAnswer: 4",
            ["Work out 3 × 4 = 12", "Work out 20 ÷ 5 = 4"],
        ),
        (
            "1. Which hold?\n1. Ice floats.\n2. Lead floats.\n(a) 1 only\n(b) Both\nAnswer: (a)",
            [r"Which hold? 1\. Ice floats. 2\. Lead floats. = +1 only / Both"],
        ),
        ("Pick one.\n☐ 9\n☒ 7\nPick two.\n☒ 2\n☐ 4", ["Pick one. = 9 / +7", "Pick two. = +2 / 4"]),
        ("Sure!\n```\n1. Capital of Peru?\nAnswer: Lima\n```", ["Capital of Peru? = Lima"]),
        ("Of Peru?   // Lima\nOf Italy?  // Rome", ["Of Peru? = Lima", "Of Italy? = Rome"]),
        ("Q1. 2 + 2?\n1) 4\n2) 1\nAnswer: 1", ["2 + 2? = +4 / 1"]),
        ("Which is a mammal?\ntrout\nwhale\nAnswer: whale", [MAMMAL]),
        ("1. Which is a mammal? a) trout b) whale Answer: b", [MAMMAL]),
        ("1. Give the right answer: 2 + 2\nAnswer: 4", ["Give the right answer: 2 + 2 = 4"]),
        ("Q: Capital of Peru?\nA: Lima", ["Capital of Peru? = Lima"]),
        (
            "1. Symbol of carbon?\nAnswer: C\n2. Of iron?\nAnswer: Fe",
            ["Symbol of carbon? = C", "Of iron? = Fe"],
        ),
        ("Expand:\n1. 3(x + 2)\n= 3x + 6", ["Expand: 3(x + 2) = 3x + 6"]),
        ("1.1 Twice 2?\nAns: 4\n1.2 Twice 3?\nAns: 6", ["Twice 2? = 4", "Twice 3? = 6"]),
        (
            "1. Ice floats. (True)\n2. Lead floats. (False)",
            ["Ice floats. = +True / False", "Lead floats. = True / +False"],
        ),
        (
            "1. dog\n2. cat\na. gato\nb. perro\nAnswers\n1. b\n2. a",
            ["dog = gato / +perro", "cat = +gato / perro"],
        ),
        (
            "1. Even?\n*a) 2\nb) 3\n\n2. Who?\n* Santa\n* Father Christmas\n\n"
            "3. Root 2?\n= [1.4, 1.5]",
            ["Even? = +2 / 3", "Who? = Santa|Father Christmas", "Root 2? = 1.4..1.5"],
        ),
        ("1. Capital of Peru?\nLima\n2. 2 + 2?\n4", ["Capital of Peru? = Lima", "2 + 2? = 4"]),
        ("Which is a mammal?\ntrout\nwhale\nB\nWhich is a metal?\niron\nwood\nA", [MAMMAL, METAL]),
        (
            "# Quiz\n1. Which is a mammal?\n- trout\n- whale\n<details><summary>Näytä</summary>"
            + "\n\nwhale\n</details>",
            [MAMMAL],
        ),
    ],
)
def test_layouts(text, expected):
    read = read_text(text)
    assert (in_short(read), read.skipped) == (expected, ())


@pytest.mark.parametrize(
    "separator", ["\t", " - ", " – ", ": ", " = ", "|", "::", " -> ", ";", "　"]
)
def test_terms_with_any_separator(separator):
    read = read_text(
        "\n".join(separator.join(x) for x in [("el perro", "dog"), ("el gato", "cat")])
    )
    assert in_short(read) == ["el perro = dog", "el gato = cat"]
    assert [problem.cards[0].answer for problem in read.bank.problems] == ["el perro", "el gato"]


def test_a_passage_goes_with_its_questions_but_instructions_do_not():
    passage = "Marta lives in Seville. " * 6
    questions = "1. Where does she live?\nAnswer: Seville\n2. Who is she?\nAnswer: Marta"
    read = read_text(f"Test\n\nRead the text.\n{passage}\n\n{questions}")
    assert all(passage.strip() in problem.question for problem in read.bank.problems)
    read = read_text(f"Test\n\n{'Read each question with care. ' * 6}\n\n{questions}")
    assert in_short(read) == ["Where does she live? = Seville", "Who is she? = Marta"]
    assert not read.warnings


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1. 12 - 5\n2. 20 - 3", "no answer"),
        ("1. Which?\na) 8\nb) 12\nAnswer: a) 12", "the text of another"),
        ("1. Which?\n*a) 8\nb) 12\nAnswer: b", "not the choice that is marked"),
        ("1. Which? 8 or 12\nAnswer: B\n2. And? 1 or 2\nAnswer: A", "letter of a choice"),
        ("# Quiz\n1. A?\na) *Homo*\nb) ape\n2. B?\na) x\nb) y\n3. C?\na) x\nb) y", "no answer"),
        ("Part A\n1. A?\n2. B?\n\nPart B\n1. C?\n2. D?\n\nAnswers\n1. x\n2. y", "no answer"),
    ],
)
def test_an_unsure_key_makes_a_draft(text, cause):
    read = read_text(text)
    assert not read.bank.problems
    assert read.skipped == tuple(draft.note for draft in read.drafts)
    assert cause in said(read.skipped)


def test_braces_in_a_quiz_do_not_make_it_gift():
    text = "1. What is this?\nx = {}\na) a set\nb) a dict\nAnswer: b\n2. 2 + 2?\nAnswer: 4"
    read = read_text(text)
    assert (read.format, len(read.bank.problems)) == ("Text", 2)


PIECES = [
    "1. ",
    "2. ",
    "Q1 ",
    "a) ",
    "b) ",
    "*",
    "**",
    "- ",
    "[x] ",
    "Answer:",
    "Answers",
    "B",
    "?",
]
PIECES += ["\n", "\n", "\n\n", "\t", "# ", "|", "---", "```", "word", "= ", "(", ")", "①", ":", "$"]


@given(st.lists(st.sampled_from(PIECES), max_size=60), st.sampled_from(["a.txt", "a.md"]))
def test_any_text_gives_a_reading_or_a_plain_error(pieces, name):
    with suppress(TutorError):
        read = read_text("".join(pieces), name)
        assert all(p.answer or any(c.right for c in p.choices) for p in read.bank.problems)
