import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.formats.reading import choices, marked, only_problem, read_text, said
from tutor_app.domain.problem import Kind, Pair
from tutor_app.formats.banks.moodle.gift_syntax import options, revealed, split_question
from tutor_app.formats.banks.read import read_bank


def gift(text):
    return only_problem(read_text(text, "a.gift"))


def test_awkward_case(cases):
    read = read_bank(cases / "awkward.gift")
    half, equals, _, _, signs, _, twice = read.bank.problems
    assert choices(half) == [r"+$\frac{1}{2}$", r"$\frac{1}{3}$", "$2$"]
    assert equals.question == r"$3 \times 4 = 12$"
    assert choices(signs) == ["+x > 3", "x < 3", "a<b & b>c"]
    assert marked(twice, "6").verdict == "right"
    assert [note.where for note in read.warnings] == ["line 13"]


@pytest.mark.parametrize(
    ("answers", "expected"),
    [
        ("~4=5~6", ["4", "+5", "6"]),
        ("~ a = b ~ c", ["a", "+b", "c"]),
        ("=x = 2 ~x = 3", ["+x = 2", "x = 3"]),
        ("\n~3#No, 1+2=3\n=4\n", ["3", "+4"]),
        ("=$5 ~$6", ["+$5", "$6"]),
        ("~$? =$$ ~$# one ~$!", ["$?", r"+\$\$", "$", "$!"]),
        (r"=$x = 1$ ~\(x = \{2\}\)", ["+$x = 1$", "$x = {2}$"]),
        (r"=$\{\frac{1}{2}\} \neq 0$ ~b", [r"+$\{\frac{1}{2}\} \neq 0$", "b"]),
        (r"=$$\\frac\{1\}\{2\}$$ half ~b", [r"+$\frac{1}{2}$ half", "b"]),
        ("=<b> ~<i>", ["+<b>", "<i>"]),
        ('=<span class="a">b</span> ~c&#178;', ["+b", "c²"]),
        ("~%100%a ~%50%b", ["+a", "b"]),
        ("~%50%a ~%50%b ~%-100%c", ["+a", "+b", "c"]),
    ],
)
def test_choices(answers, expected):
    assert choices(gift(f"Which? {{{answers}}}")) == expected


def test_braces_in_the_question_are_not_its_answers():
    assert gift(r"Is $x^{T} = \frac{1}{2}$ in {1, 2}? {F}").question == (
        r"Is $x^{T} = \frac{1}{2}$ in {1, 2}?"
    )


def test_true_false_feedback_is_for_the_wrong_answer_first():
    problem = gift("Ice is hot. {FALSE#Touch some.#Yes.####It is frozen.}")
    assert marked(problem, "True").commentary == "Touch some."
    assert (marked(problem, "False").verdict, marked(problem, "False").commentary) == (
        "right",
        "Yes.",
    )
    assert problem.commentary == "It is frozen."


@pytest.mark.parametrize(
    ("answers", "right", "wrong"),
    [
        ("#3.5:0.25", "3.75", "3.8"),
        ("#-5..-1", "-1", "0"),
        ("#2,5", "2.5", "25"),
        ("#1.6e-19", "1.6e-19", "0"),
        ("# =10 =%50%10:5 ~#No", "10", "11"),
        ("Lima", "lima", "Quito"),
        ("=a|b", "a|b", "a"),
        ("=*oxygen*", "it needs oxygen to burn", "air"),
        ("=P*T", "P*T", "P+T"),
        (r"=\*.txt", "*.txt", "a.txt"),
        ("=1200", "1,200", "12"),
        ("=007", "007", "7"),
    ],
)
def test_typed_keys(answers, right, wrong):
    problem = gift(f"What? {{{answers}}}")
    assert [marked(problem, each).verdict for each in (right, wrong)] == ["right", "wrong"]


def test_feedback_on_typed_answers():
    problem = gift("Capital? {=Bern#Good. =%0%Zurich#Only the largest. =%0%*#Look it up.}")
    assert marked(problem, "zurich").commentary == "Only the largest."
    assert (problem.if_right, problem.if_wrong) == ("Good.", "Look it up.")


def test_missing_word_matching_and_several_gaps():
    assert gift("Water {=boils ~melts} at 100 °C.").question == "Water _____ at 100 °C."
    assert gift("Match. {=C# -> sharp =a -> b = -> spare}").pairs == (
        Pair("C#", "sharp"),
        Pair("a", "b"),
        Pair("", "spare"),
    )
    gaps = gift("A {=cat} has {#4} legs.")
    assert (gaps.kind, gaps.question) == (Kind.GAPS, "A [[1]] has [[2]] legs.")
    assert marked(gaps, ("cat", "4")).verdict == "right"


def test_categories_ids_and_tags():
    read = read_text(
        "$CATEGORY: $course$/top/Default for Maths/Rates/km//h\n"
        "// [id:r1] [tag:speed] [tag:units]\n::One::A? {T}\n\n"
        "::Two::B? {T}\n\n$CATEGORY: Other\n\n::Same::C? {T}\n\n::Same::D? {T}"
    )
    assert [(p.id, p.topic, p.skills) for p in read.bank.problems] == [
        ("r1", "Rates / km/h", ("speed", "units")),
        ("Two", "Rates / km/h", ()),
        ("", "Other", ()),
        ("", "Other", ()),
    ]


def test_blank_lines_left_out_or_added():
    read = read_text("A? {T}\nB? {\n\n=x\n\n~y\n\n}\n::c::C?\n\n{F}\n")
    assert [problem.question for problem in read.bank.problems] == ["A?", "B?", "C?"]
    assert read.places == ("line 1", "line 2", "line 9")


def test_each_bad_question_is_listed_and_the_rest_load():
    read = read_text("Open {=a ~b\n\nEssay {}\n\nNone {~a ~b}\n\nNaN {#two}\n\nProse.\n\nGood {T}")
    assert [problem.question for problem in read.bank.problems] == ["Good"]
    assert re.search(
        r"line 1: .*never closed.*line 3: .*essay.*line 5: .*right.*line 7: .*two",
        said(read.skipped),
    )
    assert "line 9: This is a description" in said(read.warnings)


TEXTS = st.text(alphabet="ab 1~=#{}:\\n-<>é", min_size=1, max_size=8).map(str.strip).filter(bool)


@given(
    TEXTS,
    st.lists(st.tuples(st.booleans(), TEXTS, TEXTS), min_size=2, max_size=4),
    st.sampled_from(" \n"),
)
def test_whatever_is_escaped_comes_back(stem, answers, between):
    def escaped(text):
        return re.sub(r"[\\~=#{}:]", r"\\\g<0>", text)

    written = between.join(
        f"{'=' if right else '~'}{escaped(text)}#{escaped(note)}" for right, text, note in answers
    )
    (before, after), (group,) = split_question(f"{escaped(stem)}{{{written}}}")
    assert (revealed(before), after) == (stem, "")
    read = [(o.credit == 100, revealed(o.text), revealed(o.feedback)) for o in options(group)]
    assert read == answers


def test_a_number_that_reads_two_ways_gets_a_warning():
    assert "It is read as 1.2." in said(read_text("How many? {#1,200:10}", "a.gift").warnings)
