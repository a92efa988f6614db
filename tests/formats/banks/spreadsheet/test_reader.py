import csv
import io
import tempfile
from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from tests.formats.reading import choices, marked, only_problem, read_text, said
from tutor_app.domain.bank import Bank, BankType
from tutor_app.domain.errors import TutorError
from tutor_app.domain.problem import Choice, Gap, Kind, Pair, Problem
from tutor_app.formats.banks.native.write import write_bank
from tutor_app.formats.banks.read import read_bank
from tutor_app.formats.banks.result import Column
from tutor_app.formats.banks.spreadsheet.roles import ROLES, Role


def table(text, **options):
    return read_text(text, "bank.csv", **options)


def keys(text):
    return [problem.answer for problem in table(text).bank.problems]


def test_european_excel_gives_the_same_bank(cases):
    plain, european = (read_bank(cases / name) for name in ("plain.csv", "excel-europe.csv"))
    assert european.bank.problems == plain.bank.problems
    assert [p.kind for p in plain.bank.problems] == [Kind.NUMBER] * 3 + [Kind.TEXT]
    assert len({skill for problem in plain.bank.problems for skill in problem.skills}) == 4
    assert european.places == ("line 4", "line 5", "line 7", "line 8")
    assert not european.warnings


def test_one_bad_row(cases):
    read = read_bank(cases / "one-bad-row.csv")
    assert (len(read.bank.problems), said(read.skipped)) == (2, "line 3: It has no answer.")


@pytest.mark.parametrize(
    "header",
    [
        "QUESTION , Answer:",
        "Frage,Richtige Antwort",
        "Énoncé,Bonne réponse",
        "Вопрос,Ответ",
        "問題,正解",
        "Q,A",
        "questionText,correct_answer",
    ],
)
def test_headings(header):
    read = table(f"{header}\nWhat is 2*3*4 in $ and __?,24\n")
    assert (only_problem(read).question, read.warnings) == ("What is 2*3*4 in $ and __?", ())


@pytest.mark.parametrize(
    "text",
    [
        "question,A,B,C,answer\nQ?,red,green,blue,B",
        "question,Option 1,Option 2,Option 3,Correct\nQ?,red,green,blue,2",
        "question,Option 1,Option 2,Option 3,Correct\nQ?,red,green,blue,Option 2",
        "question,choice,choice,choice,answer\nQ?,red,green,blue,GREEN",
        "question,Answer 1,Answer 2,Answer 3,Answer 4,key\nQ?,red,,green,blue,3.0",
        "question,A,B,C,answer\nQ?,A) red,B) green,C) blue,b",
        "question,A,B,C,answer\nQ?,A) red,B) green,C) blue,green",
        "question,A,B,C,answer\nQ?,red,green,blue,B. green",
        "answer,Option C,Option A,Option B,question\nA,blue,green,red,Q?",
        "question,choices,answer\nQ?,red|green|blue,green",
        'question,options,answer\nQ?,"red, green, blue",green',
        "question,options,answer\nQ?,a) red b) green c) blue,b",
        "question,choice1,choice2,choice3\nQ?,red,*green,blue",
        "question,correct answer,wrong 1,wrong 2\nQ?,green,red,blue",
        "question,answer,distractors\nQ?,green,red;blue",
        "question,right answer,answer 2,answer 3\nQ?,green,red,blue",
        "question,option 1,correct 1,option 2,correct 2,option 3,correct 3\nQ?,red,,green,1,blue,",
        "Question #,Question Text,Option A,Option B,Option C,Correct option\n1,Q?,red,green,blue,B",
    ],
)
def test_layouts_of_choices(text):
    read = table(text)
    problem = only_problem(read)
    assert (problem.question, problem.kind, read.warnings) == ("Q?", Kind.CHOICE, ())
    assert sorted(choices(problem)) == ["+green", "blue", "red"]


@pytest.mark.parametrize("key", ['"1,3"', "1.3", "A;C", "AC", "A and C", "red|blue"])
def test_several_right_choices(key):
    problem = only_problem(table(f"question,A,B,C,answer\nQ?,red,green,blue,{key}"))
    assert (problem.kind, choices(problem)) == (Kind.MULTIPLE, ["+red", "green", "+blue"])


def test_the_whole_table_says_whether_a_number_is_a_text_or_a_position():
    start = "question,A,B,C,answer\nFirst?,2,3,1,2\n"
    assert choices(table(start + "Next?,10,20,30,20").bank.problems[0]) == ["+2", "3", "1"]
    assert choices(table(start + "Next?,10,20,30,3").bank.problems[0]) == ["2", "+3", "1"]
    assert "read as its text" in said(table(start).warnings)
    by_heading = start.replace("answer", "Correct Answer(s) (Only include Answer #)")
    assert choices(only_problem(table(by_heading))) == ["2", "+3", "1"]
    assert "from 0" in said(table("question,A,B,answer\nOne?,x,y,0\nTwo?,x,y,1").warnings)


def test_a_key_that_names_no_choice_is_not_guessed_at():
    read = table("question,A,B,answer\nOne?,10,20,20\nTwo?,30,40,40\nThree?,5,6,2\nFour?,x,y,")
    assert [note.where for note in read.skipped] == ["line 4", "line 5"]


def test_taking_the_first_choice_is_said_plainly():
    read = table("question,choice 1,choice 2\nQ?,yes,no")
    assert choices(only_problem(read)) == ["+yes", "no"]
    assert "the first choice of every question is taken as right" in said(read.warnings)


def test_only_columns_that_say_so_add_answers():
    assert keys("question,response,correct answer,also accept\nColour?,red,grey,gray") == [
        "grey|gray"
    ]


def test_optional_columns():
    problem = only_problem(
        table(
            "Topic,Kind,Hint 1,Hint 2,Question,Answer,Tolerance,Explanation,Form\n"
            "Circles,Numeric,Halve.,Look.,Pi?,3.14,0.01,It is a ratio.,decimal"
        )
    )
    assert problem == Problem(
        "Pi?",
        Kind.NUMBER,
        answer="3.14 ± 0.01",
        form=("decimal",),
        topic="Circles",
        hints=("Halve.", "Look."),
        commentary="It is a ratio.",
    )


def test_the_key_decides_the_kind():
    rows = ["3/4", "2x+1", "Lima", "FALSE", "one two three four five six seven eight nine"]
    read = table("question,answer\n" + "".join(f"Is it so?,{key}\n" for key in rows))
    kinds = [Kind.NUMBER, Kind.EXPRESSION, Kind.TEXT, Kind.TRUE_FALSE, Kind.SELF_GRADED]
    assert [problem.kind for problem in read.bank.problems] == kinds
    assert marked(read.bank.problems[3], "False").verdict == "right"
    assert only_problem(table("Spanish,English\nfalso,false")).kind is Kind.TEXT


def test_decimal_marks():
    assert keys("question;answer\na?;4,5\nb?;1,250\nc?;1.234,5 m") == ["4.5", "1.250", "1234.5 m"]
    assert keys('question,answer\na?,4.5\nb?,"1,250"\nc?,1.250') == ["4.5", "1250", "1.250"]
    assert 'line 2: "1,250" could be' in said(table("question;answer\na?;1,250").warnings)


@pytest.mark.parametrize("key", ["4-Mar", "03. Apr", "Mar-40", "2026-03-04", "#NAME?"])
def test_keys_that_a_spreadsheet_spoiled_are_listed(key):
    read = table(f"question,answer\nWhat is 1/2 + 1/4?,{key}\n")
    assert not read.bank.problems
    assert key in said(read.skipped)
    assert keys(f"question,answer,kind\nWhat is 1/2 + 1/4?,{key},text\n") == [key]


def test_an_unquoted_comma_is_not_misread():
    read = table("question,answer\nAdd 1,2 and 3.,6\nAdd 1 and 1.,2\n")
    assert "line 2: It has more cells" in said(read.skipped)
    assert len(read.bank.problems) == 1


@pytest.mark.parametrize(
    "header", ["", "Spanish,English\n", "Animal,Name\n", "Front,Back\n", "Singular,Plural\n"]
)
def test_vocabulary_lists(header):
    read = table(header + "perro,dog\ngato,cat\npez,fish\n")
    assert [(p.question, p.answer) for p in read.bank.problems] == [
        ("perro", "dog"),
        ("gato", "cat"),
        ("pez", "fish"),
    ]
    assert read.bank.holds is BankType.FACTS


def test_columns_are_reported_and_can_be_changed():
    text = "Foo,Bar,Baz\n42,spare,What is 6 × 7?\n9,spare,What is 3 × 3?\n"
    unmapped = table(text)
    assert not unmapped.bank.problems
    assert "No column is known to hold the answer" in said(unmapped.skipped)
    assert unmapped.columns[0] == Column("Foo", "42", "")
    mapped = table(text, roles=["answer", "", "question"])
    assert [problem.answer for problem in mapped.bank.problems] == ["42", "9"]
    assert [column.role for column in mapped.columns] == ["answer", "", "question"]
    assert set(ROLES) == set(Role)
    with pytest.raises(TutorError, match="cannot have the role"):
        table(text, roles=["answer", "", "riddle"])


TEXTS = st.text(alphabet='xyAB12 ,;|"\n=-*', min_size=1, max_size=7).map(str.strip).filter(bool)
OPTIONS = st.lists(TEXTS, min_size=2, max_size=4, unique=True)


@given(
    st.lists(st.tuples(TEXTS, OPTIONS, st.integers(0, 1)), min_size=1, max_size=4),
    st.sampled_from(",;\t"),
)
def test_cells_come_through_whatever_they_hold(rows, separator):
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows(
        [
            ["Question", "Correct letter", *"ABCD"],
            *([q, "AB"[key], *texts] for q, texts, key in rows),
        ]
    )
    assert [
        (p.question, [c.text for c in p.choices], [c.right for c in p.choices].index(True))
        for p in table(file.getvalue()).bank.problems
    ] == rows


@given(TEXTS, OPTIONS)
@example("1", ["=", ";"])
def test_our_own_export_reads_back(text, texts):
    def chosen(right):
        return tuple(Choice(each, index in right) for index, each in enumerate(texts))

    problems = (
        Problem(text, Kind.CHOICE, "a", choices=chosen({1}), hints=(text, "More."), topic="T"),
        Problem(text, Kind.MULTIPLE, choices=chosen({0, 1}), if_right=text, if_wrong=text),
        Problem(text, Kind.NUMBER, answer="-3/4", form=("lowest terms",), skills=("s", "t")),
        Problem(text, Kind.SELF_GRADED, answer=text, commentary=text),
        Problem(text, Kind.ORDERING, items=tuple(texts)),
        Problem(text, Kind.MATCHING, pairs=(Pair(text, texts[0]), Pair("", texts[1]))),
        Problem("[[1]] [[2]]", Kind.GAPS, gaps=(Gap(Kind.TEXT, "a|b"), Gap(Kind.NUMBER, "1/2"))),
    )
    with tempfile.TemporaryDirectory() as folder:
        write_bank(Bank("bank", problems), Path(folder, "bank.csv"))
        assert read_bank(Path(folder, "bank.csv")).bank.problems == problems
