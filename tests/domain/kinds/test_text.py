import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from tests.domain.asking import answered, table, typed
from tutor_app.domain.marking import WILDCARD, escape_key, key_text, mark
from tutor_app.domain.problem import Misconception
from tutor_app.domain.showing import show

CASES = r"""
    Paris :: right :: PARIS :: Paris! :: "Paris" :: «Paris» :: Ｐａｒｉｓ :: Paris。 :: Paris .
    Paris :: wrong :: Paris or Rome :: not Paris :: Par is :: Paris|Rome :: P*
    It rains. :: right :: it rains :: It  rains.
    U.S.A. :: right :: U.S.A :: u.s.a.
    ¿Qué tal? :: right :: qué tal :: Qué tal?
    Straße :: right :: STRASSE :: straße
    ΟΔΟΣ :: right :: οδος
    İstanbul :: right :: istanbul :: İSTANBUL
    ılık :: right :: ILIK
    ılık :: wrong :: ilik
    l'eau :: right :: l’eau :: lʼeau :: l´eau :: l`eau
    1914–1918 :: right :: 1914-1918 :: 1914 - 1918
    H₂O :: right :: H2O :: h2o
    m² :: right :: m^2 :: m2
    10² :: wrong :: 102
    a < b :: right :: a<b
    red, green :: right :: red,green
    が :: wrong :: か
    ﬁsh :: right :: fish
    C++ :: wrong :: C :: C+
    n! :: wrong :: n
    3.5 :: wrong :: 35
    cd .. :: wrong :: cd :: cd .
    ls -l :: wrong :: ls-l
    . :: right :: .
    V*I :: wrong :: VI :: V times I
    V*I :: right :: v * i
    | :: right :: |
    || :: right :: ||
    a || b :: wrong :: a
    a\|b :: right :: a|b
    a\|b :: wrong :: a
    \ :: right :: \
    {*}manual{*} :: right :: Manually :: do it manually, please
    colo{*}r :: right :: color :: colour.
    ab{*}ba :: wrong :: aba
    $$x+1$$ :: right :: x + 1
    Co :: right :: co :: Co.
    Co :: wrong :: CO :: CO.
    CoCl2 :: wrong :: COCl2
    NaCl :: right :: Nacl :: nacl
    NaCl :: wrong :: NACL
    No :: right :: NO
    OS :: right :: Os
    0.5 :: right :: .5 :: 0,5
    0.5 :: wrong :: 0.50 :: 5
    1,5 :: wrong :: 1.5
    3 r 2 :: right :: 3 remainder 2 :: 3 rem. 2 :: 3あまり2
    salt and pepper :: right :: salt & pepper
"""


@pytest.mark.parametrize(("key", "answer", "verdict"), table(CASES))
def test_marks_as_a_teacher_would(key, answer, verdict):
    assert mark("text", key, answer) == verdict


def test_invisible_characters_do_not_count():
    assert mark("text", "Paris", "\ufeffPa\u00adris\u200b\n") == "right"
    assert mark("text", "Paris", "\u200b") == "unreadable"


def test_case_counts_only_on_demand():
    problem = typed("text", "Co", form=("match case",))
    assert answered(problem, "Co.").verdict == "right"
    assert answered(problem, "CO").verdict == "wrong"
    assert "capital" in answered(problem, "CO").commentary


@pytest.mark.parametrize(
    ("question", "key", "answer", "verdict"),
    [
        ("What is the formula of carbon monoxide?", "CO", "Co", "wrong"),
        ("Which state is Denver in?", "CO", "Co", "right"),
        ("List the factors of 6.", "1, 2, 3, 6", "1 6 2 3", "right"),
        ("List the factors of 6.", "1, 2, 3, 6", "1, 2, 3", "wrong"),
        ("List the factors of 6 in order.", "1, 2, 3, 6", "1, 6, 2, 3", "wrong"),
        ("Name the three primary colours.", "red, blue, yellow", "Blue, red and yellow", "right"),
        ("What are the next two terms?", "8, 10", "10, 8", "wrong"),
    ],
)
def test_the_question_says_whether_capitals_and_order_matter(question, key, answer, verdict):
    assert answered(typed("text", key, question), answer).verdict == verdict


def test_a_missing_accent_is_named():
    assert "accents" in answered(typed("text", "año"), "ano").commentary


def test_a_pattern_can_name_a_misconception():
    bug = Misconception("{*}oxygen{*}", "That is given out.", "swaps the gases")
    problem = typed("text", "carbon dioxide", misconceptions=(bug,))
    assert answered(problem, "Oxygen gas").misconception == "swaps the gases"


def test_a_key_is_shown_as_text_and_not_as_markup():
    assert key_text(show(typed("text", f"*a*|<b>{WILDCARD}|1. x"), 0)) == (
        r"\*a\* or \<b\>… or 1\. x"
    )


awkward = st.lists(st.sampled_from([*"ab|\\*.$ ", "{*}"]), min_size=1, max_size=6).map("".join)


@given(awkward, awkward)
def test_escaped_texts_can_be_joined_as_alternatives(first, second):
    assume(first.strip() and second.strip())
    key = f"{escape_key(first)}|{escape_key(second)}"
    assert mark("text", key, first) == mark("text", key, second) == "right"
    assert mark("text", key, "zzz") == "wrong"
