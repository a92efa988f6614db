import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.formats.reading import choices, marked, only_problem, read_text, said
from tutor_app.domain.errors import TutorError
from tutor_app.domain.problem import Kind, Pair

ASKED = [
    ("Which is a mammal?", ["trout, raw", "frog", "whale"], 2),
    ("A metal?", ["iron", "wood", "clay"], 0),
]
SHAPES = {
    "text": lambda q, c, k: {"question": q, "options": c, "answer": c[k]},
    "from 0": lambda q, c, k: {"kysymys": q, "vaihtoehdot": c, "oikea": k},
    "remark": lambda q, c, k: {
        "soru": q,
        "not": f"A fact of {len(q)} sorts",
        "siklar": c,
        "dogru": "ABC"[k],
    },
    "from 1": lambda q, c, k: {"q": q, "a": c, "correct": k + 1},
    "map": lambda q, c, k: {"stem": q, "opts": dict(zip("ABC", c, strict=True)), "key": "ABC"[k]},
    "flags": lambda q, c, k: {"text": q, "answers": [{"text": t, "ok": t == c[k]} for t in c]},
    "ticks": lambda q, c, k: {"question": q, "choices": {t: t == c[k] for t in c}},
    "ids": lambda q, c, k: {
        "question": {"text": q},
        "options": [{"id": 70 + at, "label": t} for at, t in enumerate(c)],
        "correctOptionId": 70 + k,
    },
    "apart": lambda q, c, k: {
        "type": "multiple",
        "question": q,
        "correct_answer": c[k],
        "incorrect_answers": c[:k] + c[k + 1 :],
    },
}
WRAPPERS = {
    "list": json.dumps,
    "lines": lambda found: "\n".join(map(json.dumps, found)),
    "titled": lambda found: json.dumps(
        {"title": "Quiz", "by": {"name": "x"}, "items": found}, indent=1
    ),
    "by id": lambda found: json.dumps({"quiz": {f"q{n}": each for n, each in enumerate(found)}}),
    "rounds": lambda found: json.dumps([{"round": "One", "items": [each]} for each in found]),
    "fenced": lambda found: f"```json\n// A quiz\n{json.dumps(found)}\n```\n",
    "script": lambda found: f"const quiz = {json.dumps(found)[:-1]}, // the last\n];",
}


@pytest.mark.parametrize("wrapper", WRAPPERS)
@pytest.mark.parametrize("shape", SHAPES)
def test_shapes_of_json(shape, wrapper):
    read = read_text(WRAPPERS[wrapper]([SHAPES[shape](*each) for each in ASKED]), "quiz.json")
    assert [(p.question, p.kind, sorted(choices(p))) for p in read.bank.problems] == [
        ("Which is a mammal?", Kind.CHOICE, ["+whale", "frog", "trout, raw"]),
        ("A metal?", Kind.CHOICE, ["+iron", "clay", "wood"]),
    ]
    assert (read.format, read.doubts, read.skipped) == ("JSON", (), ())


def test_lists_of_keys_tags_and_entities():
    typed = (
        '[{"question": "Say &quot;grey&quot;.", "answer": ["grey", "gray"], "tags": ["a", "b"]}]'
    )
    problem = only_problem(read_text(typed, "a.json"))
    assert (problem.question, problem.answer, problem.skills) == (
        'Say "grey".',
        "grey|gray",
        ("a", "b"),
    )
    several = '[{"question": "Odd?", "options": ["one", "two", "three"], "correct": [0, 2]}]'
    assert choices(only_problem(read_text(several, "a.json"))) == ["+one", "two", "+three"]


@pytest.mark.parametrize(
    ("key", "cause"), [(', "answer": 1', "from 0 or from 1"), ("", "Nothing shows")]
)
def test_json_that_does_not_say_which_is_right_is_asked_about(key, cause):
    read = read_text(f'[{{"question": "Which?", "options": ["x", "y", "z"]{key}}}]', "a.json")
    assert cause in said(read.doubts)


def test_damaged_json_names_its_line():
    with pytest.raises(TutorError, match=r"a\.json, line 2"):
        read_text('[{"question": "Why?",\n"answer" 4}]', "a.json")


NAMES = st.sampled_from(["question", "answer", "options", "correct", "text", "id", "a", "b", ""])
VALUES = st.recursive(
    st.sampled_from([None, True, False, 0, 1, 2, "", "A", "x", "Why?", "\0", "\ud800"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(NAMES, inner, max_size=4),
    max_leaves=15,
)


@given(st.lists(st.dictionaries(NAMES, VALUES, min_size=1), min_size=1, max_size=3))
def test_any_json_gives_a_bank_or_a_plain_error(records):
    with suppress(TutorError):
        read = read_text(json.dumps(records), "a.json")
        assert "\\x00" not in repr(read.bank.problems)


def test_blackboard_rows():
    rows = [
        "MA\tPrimes?\t2\tcorrect\t4\tincorrect\t5\tCorrect",
        "NUM\tPi?\t3.14\t0.01",
        "FIB\tBetween black and white is ___.\tgrey\tgray",
        "ORD\tSmallest first.\tant\tcat",
        "MAT\tMatch.\tPeru\tLima\tItaly\tRome",
        "FIB_PLUS\t[x] and [y]\tx\tsalt\t\ty\tpepper\tvinegar",
        "FIL\tHand in your essay.",
    ]
    read = read_text("\n".join(rows))
    primes, pi, grey, order, match, gaps = read.bank.problems
    assert choices(primes) == ["+2", "4", "+5"]
    assert [marked(pi, "3.145").verdict, marked(grey, "gray").verdict] == ["right", "right"]
    assert (order.items, match.pairs[1]) == (("ant", "cat"), Pair("Italy", "Rome"))
    assert (gaps.question, gaps.gaps[1].answer) == ("[[1]] and [[2]]", "pepper|vinegar")
    assert [note.where for note in read.skipped] == ["line 7"]
