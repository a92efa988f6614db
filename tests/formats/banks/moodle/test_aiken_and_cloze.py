import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.formats.reading import choices, marked, only_problem, read_text, said
from tutor_app.domain.problem import Kind
from tutor_app.render.markdown import plain_text

TEXTS = st.text(alphabet="xy 2*_<>&#~}`", min_size=1, max_size=8).map(lambda t: " ".join(t.split()))
OPTIONS = st.lists(TEXTS.filter(bool), min_size=2, max_size=5, unique=True)


def test_aiken_as_teachers_type_it():
    read = read_text(
        "Biology quiz\n\n1. E. coli is a\nkind of what?\n\na. virus\n"
        "b. bacterium with\nno nucleus\n"
        "Answer: b\nFeedback: It is one cell.\n"
        "E. coli lives where?\nA) guts\nB) lava\nC) soil\nANSWER: A, C"
    )
    first, second = read.bank.problems
    assert plain_text(first.question) == "E. coli is a kind of what?"
    assert choices(first) == ["virus", "+bacterium with no nucleus"]
    assert first.commentary == "It is one cell."
    assert (second.kind, choices(second)) == (Kind.MULTIPLE, ["+guts", "lava", "+soil"])
    assert read.warnings == read.skipped == ()


def test_aiken_faults_spoil_only_their_own_question():
    read = read_text(
        "No key?\nA) a\nB) b\nGood?\nA) a\nB) b\nANSWER: B\nBad key?\nA) a\nB) b\nANSWER: C\n"
        "Key in words?\nA) a\nB) b\nANSWER: Both\n"
    )
    assert [problem.question for problem in read.bank.problems] == ["Good?"]
    assert [note.where for note in read.skipped] == ["line 1", "line 8", "line 12"]


@given(TEXTS, OPTIONS, st.integers(0, 1))
def test_aiken_text_shows_as_typed(stem, texts, key):
    lines = [f"{letter}) {text}" for letter, text in zip("ABCDE", texts, strict=False)]
    problem = only_problem(read_text("\n".join([f"Is {stem}?", *lines, f"ANSWER: {'AB'[key]}"])))
    assert plain_text(problem.question) == f"Is {stem}?"
    assert [plain_text(choice.text) for choice in problem.choices] == texts
    assert [choice.right for choice in problem.choices].index(True) == key


def test_cloze_gaps_of_each_type():
    problem = only_problem(
        read_text(
            r"{1:MCS:=$\frac{1}{2}$~two#Too big.} of {:NM:=8,5:0,5} is {2:SAC:=Four~*#In words.}"
        )
    )
    assert problem.question == "[[1]] of [[2]] is [[3]]"
    assert problem.shuffle
    assert marked(problem, (r"$\frac{1}{2}$", "9", "Four")).verdict == "right"
    wrong = marked(problem, ("two", "8", "four"))
    assert wrong.parts == (False, True, False)
    assert "Too big." in wrong.commentary and "In words." in wrong.commentary


def test_cloze_multiple_response():
    alone = only_problem(read_text("Primes: {1:MR:=2~4~=5}"))
    assert (alone.kind, choices(alone)) == (Kind.MULTIPLE, ["+2", "4", "+5"])
    among = only_problem(read_text("Primes: {1:MULTIRESPONSE:=2~4} Next: {1:SA:=three}"))
    assert among.question == "Primes: [[1]] 2; [[2]] 4 Next: [[3]]"
    assert marked(among, ("✓", "✗", "three")).verdict == "right"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("A {1:MC:=only}", "Gap 1: It offers fewer"),
        ("A {1:SA:=a} {1:NM:=ten}", 'Gap 2: "ten" is not a number'),
        ("A {1:SA:=a} {1:SA:b}", "Gap 2: It has no answer marked"),
        ("A {1:SA:=a {1:SA:=b}", "no closing brace"),
        ("A {1:SA:=a} {1:REGEXP:=b+}", "type REGEXP"),
    ],
)
def test_cloze_faults(text, cause):
    read = read_text(text)
    assert not read.bank.problems
    assert cause in said(read.skipped)


@given(OPTIONS)
def test_cloze_choices_show_as_typed(texts):
    escaped = [re.sub("[}#~]", r"\\\g<0>", text).replace("&", "&amp;") for text in texts]
    (gap,) = only_problem(read_text(f"Pick {{1:MC:={'~'.join(escaped)}}}")).gaps
    assert [plain_text(choice.text) for choice in gap.choices] == texts


def test_numbers_and_points_are_no_part_of_a_question():
    choices = "\nA. 4\nB. 6\nANSWER: A\nPOINT: 1\n"
    read = read_text(f"Question 1: Twice 2?{choices}2. 3 + 1 = ?{choices}")
    assert [each.question for each in read.bank.problems] == ["Twice 2?", "3 + 1 = ?"]
    assert not read.warnings
