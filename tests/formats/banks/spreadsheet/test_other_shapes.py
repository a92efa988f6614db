import pytest

from tests.formats.reading import choices, only_problem, read_text, said


def table(text):
    return read_text(text, "bank.csv")


def test_html_is_formatting_and_a_typed_key_is_its_text():
    read = table(
        "question,answer,hint\n<p>Name H<sub>2</sub>O.</p>,<b>ice</b>&nbsp;,Tom &amp; <i>Al</i>\n"
        "Is a<b and b>c *so*?,<b>,\n"
    )
    assert [(each.question, each.answer, each.hints) for each in read.bank.problems] == [
        ("Name H₂O.", "ice", ("Tom & *Al*",)),
        ("Is a<b and b>c *so*?", "<b>", ()),
    ]
    assert "HTML" in said(read.warnings)


def test_a_key_in_html_names_its_choice():
    read = table("question,A,B,answer\nWhich?,<b>x</b>,<i>x</i>,<i>x</i>\n")
    assert choices(only_problem(read)) == ["**x**", "+*x*"]


@pytest.mark.parametrize(
    "text",
    [
        "question,answer\nWhich tag is in <b>a</b>?,<b></b>\n",
        "question,answer,kind\nWhat is in <b>a</b>?,<b></b>,text\n",
    ],
)
def test_html_that_is_the_subject_stays_as_typed(text):
    problem = only_problem(table(text))
    assert "<b>a</b>" in problem.question and problem.answer == "<b></b>"


@pytest.mark.parametrize(
    "text",
    [
        "Question,Option,Correct\nPeru?,Quito,FALSE\n,Lima,TRUE\nChile?,Santiago,TRUE\n,Lima,\n",
        "Question,Answer,Correct\nPeru?,Quito,0\nPeru?,Lima,1\nChile?,Santiago,1\nChile?,Lima,0\n",
        "Question,1,2,Answer\nPeru?,Quito,Lima,2\nChile?,Santiago,Lima,1\n",
        "問題,ア,イ,正解\nPeru?,Quito,Lima,イ\nChile?,Santiago,Lima,ア\n",
        "問題,選択肢ア,選択肢イ,正解\nPeru?,Quito,Lima,イ\nChile?,Santiago,Lima,ア\n",
        "問題,選択肢1,選択肢2,正解\nPeru?,Quito,Lima,２\nChile?,Santiago,Lima,①\n",
        "Вопрос,А,Б,Ответ\nPeru?,Quito,Lima,Б\nChile?,Santiago,Lima,А\n",
        "Question,A,B,Answer,,Question,A,B,Answer\nPeru?,Quito,Lima,B,,Chile?,Santiago,Lima,A\n",
    ],
    ids=range(8),
)
def test_choices_however_they_are_laid_out(text):
    read = table(text)
    assert {each.question: choices(each) for each in read.bank.problems} == {
        "Peru?": ["Quito", "+Lima"],
        "Chile?": ["+Santiago", "Lima"],
    }
    assert not read.skipped and not read.warnings


def test_circles_and_crosses_are_true_and_false_only_together():
    read = table("問題,答え\n地球は丸い,〇\n太陽は惑星だ,×\n")
    assert list(map(choices, read.bank.problems)) == [["+○", "×"], ["○", "+×"]]
    assert only_problem(table("question,answer\nWhich sign means times?,×\n")).answer == "×"
