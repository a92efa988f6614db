import json
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutor_app.domain.bank import BankType
from tutor_app.domain.errors import InvalidProblem, TutorError
from tutor_app.domain.problem import Card, Choice, Gap, Kind, Pair, Variable
from tutor_app.formats.banks.native import problem_from_toml, read_heading
from tutor_app.formats.banks.native.from_toml import PROBLEM_KEYS
from tutor_app.formats.banks.read import read_bank

GUIDE = (Path(__file__).parents[4] / "docs" / "bank-format.md").read_text(encoding="utf-8")
GOOD = '[[problem]]\nquestion = """\nWhat is {0} + 1?\n"""\nanswer = "{0}"\n'


@pytest.fixture
def read(tmp_path):
    def read(text, name="bank.toml", encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return read_bank(tmp_path / name)

    return read


def problem(lines):
    return problem_from_toml(f'question = "Which?"\n{lines}')


def question(written):
    return problem_from_toml(f"question = {written}\nanswer = 1").question


def test_the_shortest_bank(read):
    found = read('[[problem]]\nquestion = "2 + 2?"\nanswer = 4\n', "Sums.toml")
    assert (found.format, found.bank.name, found.places) == ("Tutor bank", "Sums", ("line 1",))
    assert [(p.kind, p.answer) for p in found.bank.problems] == [(Kind.NUMBER, "4")]


def test_the_examples_in_the_guide_load_and_cover_the_format(read):
    examples = "\n".join(re.findall(r"```toml\n(.*?\n)```\n", GUIDE, re.DOTALL))
    found = read(examples)
    assert found.skipped == found.warnings == ()
    assert len(found.bank.problems) == examples.count("[[problem]]")
    assert {each.kind for each in found.bank.problems} == set(Kind)
    assert [key for key in PROBLEM_KEYS if f"`{key}`" not in GUIDE] == []


@pytest.mark.parametrize(
    "typed", ["0.10", "1e3", "007", "+5", "3/4", "1 1/2", "24 cm", "0x10", "2024-01-02", "12:30"]
)
def test_a_bare_answer_is_kept_as_typed(typed):
    assert problem(f"answer = {typed}  # a comment").answer == typed


def test_decimals_in_lists_are_kept_as_typed():
    assert problem("choices = [0.10, 0.50]\nanswer = 0.10").choices[0] == Choice("0.10", True)


@pytest.mark.parametrize(
    "text",
    [
        r"$\frac{1}{2} \times \beta$",
        r"\times, \text{cm}, \theta, \rightarrow and \neq outside a formula",
        r"$a \ne b$, $\nu \to \rm{x}$ and $\not= \top$",
        r"$\sqrt{2} \cdot \underline{x} \, \{1\} \exp \xi \Upsilon$ for \$5",
        r"$$\begin{pmatrix} 1 \\ 2\\b \end{pmatrix}$$",
        r"$\left(x\right)$ \newline",
    ],
)
@pytest.mark.parametrize("quotes", ['"', '"""', "'", "'''"])
def test_latex_survives_any_quotes(text, quotes):
    assert question(quotes + text + quotes) == text


@pytest.mark.parametrize(
    "text",
    [
        "one\ntwo\nequals\nuntil\ne.g.",
        "if x:\n\tprint(x)\r\n",
        '"é" and $\\frac{1}{2}$',
        "$$\nx = 1\n$$",
        "$$\\begin{matrix} 1 \\\\ 2 \\end{matrix}$$",
    ],
)
def test_escapes_that_a_program_wrote_keep_their_meaning(text):
    assert question(json.dumps(text)) == text


def test_latex_and_escapes_can_be_mixed():
    assert (
        question(r'"Say \"half\":\n$\frac{1}{2} \\cdot 2$"')
        == 'Say "half":\n$\\frac{1}{2} \\cdot 2$'
    )


def test_quotes_and_equals_signs_in_comments_and_text_change_nothing():
    found = problem_from_toml("# it's \"\nquestion = '''\nx = 3 # [[[\n''' # \\f\nanswer = 3")
    assert found.question == "x = 3 # [[[\n"


def test_the_key_decides_the_kind():
    assert problem('answer = "<<a>>/<<b>>"').kind is Kind.NUMBER
    assert problem('answer = ["Vienna", "Wien"]').answer == "Vienna|Wien"
    assert problem("answer = false").choices == (Choice("True"), Choice("False", True))
    assert problem('choices = ["a", "b"]\nanswer = ["a"]').kind is Kind.MULTIPLE
    assert problem('pairs = { cat = "gato" }').pairs == (Pair("cat", "gato"),)
    assert problem("items = [1, 2]").kind is Kind.ORDERING
    assert problem('gaps = [3, { choices = ["a", "b"], answer = "b" }]').gaps == (
        Gap(Kind.NUMBER, "3"),
        Gap(Kind.CHOICE, choices=(Choice("a"), Choice("b", True))),
    )


def test_an_answer_names_a_choice_by_text_and_never_by_position():
    assert problem("choices = [2, 1]\nanswer = 2").choices == (Choice("2", True), Choice("1"))
    assert problem('choices = ["Co", "CO"]\nanswer = "CO"').choices[1].right
    assert problem('choices = ["Rome", "Oslo"]\nanswer = "rome"').choices[0].right


def test_other_ways_of_writing_the_same_thing():
    found = problem_from_toml(
        '[[Problems]]\nQuestion = "q"\nanswer = 1\nskill = "a; b"\nhint = "h"\nif-right = "r"\n'
        'kind = "Self graded"\n[Problems.variables]\nn = 2..9\n'
        '[[Problems.card]]\nquestion = "c"\nanswer = 2\n'
    )
    assert (found.skills, found.hints, found.if_right) == (("a", "b"), ("h",), "r")
    assert (found.kind, found.variables) == (Kind.SELF_GRADED, (Variable("n", "2..9"),))
    assert found.cards == (Card("c", "2", Kind.NUMBER),)


@pytest.mark.parametrize(
    ("lines", "line", "message"),
    [
        ('question = "q"\nanwser = 1', 3, 'Did you mean "answer"?'),
        ('question = "q"\nanswer = 1\nfrom = "decimal"', 4, 'Did you mean "form"?'),
        ('question = "q"\nanswer = 1\nkind = "numbr"', 4, 'Did you mean "number"?'),
        ('question = "q"\nchoices = ["Rome", "Oslo"]\nanswer = "Roma"', 4, 'mean "Rome"?'),
        ('question = "q"\nchoices = [{ text = "a", rihgt = true }]', 3, 'mean "right"?'),
        ('question = "q"\nchoices = [{ text = 1, right = true }, 2]\nanswer = 2', 4, "another"),
        ('question = "q"', 1, "no answer"),
        ("answer = 1", 1, "no question"),
        ('question = "q\nanswer = 1', 2, "closing quote"),
        ('question = """q\nanswer = 1', 2, 'must close with """'),
        ("question = 'What's this?'\nanswer = 1", 2, "apostrophe"),
        ('question = "Say "yes" now"\nanswer = 1', 2, "quotes in it"),
        ("question = “q”\nanswer = 1", 2, "straight quotes"),
        ('question = "q"\nanswer = Vienna', 3, "without quotes"),
        ('question = "q"\nanswer: 1', 3, "key = "),
        ('question = "q"\nanswer = 1\nhints = ["a" "b"]', 4, "comma"),
        ('question = "q"\nanswer = 1\nquestion = "r"\nanswer = 2', 4, "put [[problem]] above"),
        ('question = "q"\nanswer = 1\n[[problme]]\nanswer = 2', 4, 'mean "problem"?'),
        ('question = "q"\nanswer = 1\n[variables]\na = "1..2"', 4, "problem.variables"),
        ('question = ["q"]\nanswer = 1', 2, "needs text"),
        ('question = "q"\npairs = ["a", "b"]', 3, "Write pairs like this"),
        ('question = "q"\nitems = [1, 2]\npairs = [[1, 2]]', 3, "cannot have both"),
        ('question = "q"\nanswer = 1\nmisconceptions = [2]', 4, "Write a misconception"),
        ('question = "q"\nanswer = 1\nshuffle = "never"', 4, "true or false"),
        ('question = "<<b>>"\nanswer = 1\nvariables.a = "1..3"', 1, "called b"),
        ('question = "q"\nanswer = ' + "[" * 5000, 1, "nested more than 20"),
        ('question = "q"\nanswer = 1\n' + "a." * 5000 + "b = 1", 1, "nested more than 20"),
        ('question = "q"\nanswer = [' + "9" * 5000 + "]", 1, "too long"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_bad_problem_is_placed_and_explained_and_the_rest_load(read, lines, line, message):
    found = read(f"{GOOD.format(1)}[[problem]]\n{lines}\n{GOOD.format(2)}")
    assert [each.answer for each in found.bank.problems] == ["1", "2"]
    (note,) = found.skipped
    assert note.where == f"line {5 + line}"
    assert message in note.reason


def test_a_key_of_the_authors_own_is_only_a_warning(read):
    found = read(f'author = "Year 7"\n{GOOD.format(1)}difficulty = 3\n')
    assert len(found.bank.problems) == 1
    assert [note.where for note in found.warnings] == ["line 1", "line 7"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('name = "x"', "has no problems"),
        ('nmae = "x"\n' + GOOD, 'line 1: "nmae" is not a key of a bank. Did you mean "name"?'),
        ('\nholds = "fact"\n' + GOOD, 'line 2: "holds" cannot be "fact". Did you mean "facts"?'),
        ('question = "q"\nanswer = 1', "Put the line [[problem]] above"),
    ],
)
def test_a_bad_heading_refuses_the_file(read, text, message):
    with pytest.raises(TutorError, match=re.escape(message)):
        read(text)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", ["bank.toml", "bank.toml.txt"])
def test_a_file_as_notepad_saves_it(read, encoding, name):
    text = (
        'name = "Café"\nholds = "facts"\n[[problem]]\nquestion = "Où est le théâtre?"\nanswer = 1\n'
    )
    bank = read(text.replace("\n", "\r\n"), name, encoding).bank
    assert (bank.name, bank.holds, bank.problems[0].question) == (
        "Café",
        BankType.FACTS,
        "Où est le théâtre?",
    )


def test_text_pasted_from_a_web_page(read):
    found = read('```toml\n[[problem]]\xa0\nquestion\xa0=\xa0"a\xa0b"\n\xa0answer =\xa00.10\n```\n')
    assert [(p.question, p.answer) for p in found.bank.problems] == [("a\xa0b", "0.10")]


def test_problems_in_a_list_as_programs_write_them(read):
    found = read('problem = [{ question = "q", answer = 1 }, { question = "r" }]')
    assert (found.places, found.skipped[0].where) == (("problem 1",), "problem 2")


def test_pictures_come_only_from_the_banks_own_folder(tmp_path):
    (tmp_path / "bank").mkdir()
    for name in ("outside.svg", "bank/inside.svg"):
        (tmp_path / name).write_text("<svg/>")
    path = tmp_path / "bank" / "bank.toml"
    path.write_text('[[problem]]\nquestion = "![](inside.svg) ![](../outside.svg)"\nanswer = 1')
    found = read_bank(path)
    assert [name.split("-")[0] for name in found.bank.images] == ["inside"]
    assert "outside" in found.warnings[0].reason


def test_a_folder_zipped_by_hand(tmp_path):
    with zipfile.ZipFile(tmp_path / "shapes.zip", "w") as package:
        package.writestr("shapes/images/dot.svg", "<svg/>")
        package.writestr("shapes/shapes.toml", GOOD.format(1) + 'hint = "![](images/dot.svg)"')
    found = read_bank(tmp_path / "shapes.zip")
    assert (len(found.bank.problems), len(found.bank.images), found.warnings) == (1, 1, ())


def test_the_editor_takes_exactly_one_problem():
    with pytest.raises(InvalidProblem, match="line 6: A second problem"):
        problem_from_toml(GOOD + GOOD)
    with pytest.raises(InvalidProblem, match="line 1: This must come after"):
        problem_from_toml('id = "a"\n' + GOOD)
    with pytest.raises(InvalidProblem, match='line 6: "level" is not a key'):
        problem_from_toml(GOOD + "level = 2")


@given(
    st.lists(
        st.sampled_from(
            [*PROBLEM_KEYS, "[[problem]]", "question = 1\n", "answer = 1\n", "true", "'''", '"""']
        )
        | st.sampled_from([" = ", *"\n\n\n\"'\\[]{},.#$1é"]),
        max_size=25,
    )
)
def test_any_text_gives_a_problem_or_a_placed_message(pieces):
    try:
        assert problem_from_toml("".join(pieces)).kind in Kind
    except InvalidProblem as error:
        assert re.match(r"line \d+: ", str(error))


def test_the_heading_is_read_without_loading_marking(tmp_path):
    path = tmp_path / "Sums.toml"
    path.write_text('description = "Easy"\n[[problem]]\nbroken')
    heading = read_heading(path)
    assert (heading.name, heading.description) == ("Sums", "Easy")
    script = (
        "import sys; from tutor_app.formats.banks.native import read_heading; print(*sys.modules)"
    )
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout
    assert "native.heading" in loaded and "marking" not in loaded
