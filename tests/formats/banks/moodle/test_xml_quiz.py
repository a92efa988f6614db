import base64
import math
import re

import pytest

from tests.formats.reading import PNG, choices, marked, only_problem, read_text, said
from tutor_app.domain.marking import mark_response
from tutor_app.domain.problem import Kind, Pair
from tutor_app.domain.showing import show


def text(tag, content, attributes="", more=""):
    return f"<{tag} {attributes}><text><![CDATA[{content}]]></text>{more}</{tag}>"


def answer(content, fraction=100, feedback="", more=""):
    return text("answer", content, f'fraction="{fraction}"', text("feedback", feedback) + more)


def question(type_name, stem, *parts, files=""):
    stem = text("questiontext", stem, 'format="html"', files)
    return f'<question type="{type_name}">{stem}{"".join(parts)}</question>'


def quiz(*questions):
    return read_text(
        '<?xml version="1.0"?>\n<quiz>\n' + "\n".join(questions) + "\n</quiz>", "a.xml"
    )


def file(name, data):
    return (
        f'<file name="{name}" path="/" encoding="base64">{base64.b64encode(data).decode()}</file>'
    )


def units(*listed):
    each = (
        f"<unit><multiplier>{m}</multiplier><unit_name>{n}</unit_name></unit>" for n, m in listed
    )
    return f"<units>{''.join(each)}</units>"


def wildcards(**ranges):
    each = (
        f"<dataset_definition>{text('name', name)}{text('minimum', low)}{text('maximum', high)}"
        f"{text('decimals', places)}</dataset_definition>"
        for name, (low, high, places) in ranges.items()
    )
    return f"<dataset_definitions>{''.join(each)}</dataset_definitions>"


def test_choice_with_all_that_it_can_carry():
    problem = only_problem(
        quiz(
            f'<question type="category">{text("category", "$course$/top/Shapes/Flat")}</question>',
            question(
                "multichoice",
                r"<p>Area of a <b>square</b> of side \(a\)?</p><script>run()</script>",
                answer("a<sup>2</sup>", feedback="Good."),
                answer("4a", -25, "That is the perimeter."),
                text("generalfeedback", "Side times side."),
                text("correctfeedback", "Good."),
                text("hint", "Draw it."),
                f"<idnumber>s1</idnumber><tags>{text('tag', 'area')}</tags>",
                "<shuffleanswers>0</shuffleanswers>",
            ),
        )
    )
    assert problem.question == "Area of a **square** of side $a$?"
    assert choices(problem) == ["+a²", "4a"]
    assert [choice.commentary for choice in problem.choices] == ["", "That is the perimeter."]
    assert (problem.id, problem.topic, problem.skills) == ("s1", "Shapes / Flat", ("area",))
    assert (problem.hints, problem.commentary) == (("Draw it.",), "Side times side.")
    assert (problem.if_right, problem.shuffle) == ("Good.", False)


def test_pictures_of_one_name_stay_apart():
    stem = '<img src="@@PLUGINFILE@@/my%20dot.png?time=1">'
    read = quiz(
        *(
            question("shortanswer", stem, answer("dot"), files=file("my dot.png", data))
            for data in (PNG, PNG + b"other")
        ),
        question("shortanswer", stem, answer("dot")),
    )
    names = [re.search(r"\((.*)\)", problem.question)[1] for problem in read.bank.problems]
    assert [read.bank.images.get(name) for name in names] == [PNG, PNG + b"other", None]
    assert said(read.warnings) == "line 5: A picture is missing: my dot.png was not found."


def test_the_other_types():
    multiple, true_false, old, matching, ordering, words, cased = quiz(
        question(
            "multichoice",
            "Q",
            "<single>false</single>",
            answer("a", 50),
            answer("b", 50),
            answer("c", 0),
        ),
        question("truefalse", "Q", answer("false", 100, "Yes."), answer("true", 0)),
        question("truefalse", "Q", answer("Wahr", 100), answer("Falsch", 0)),
        question(
            "matching",
            "Q",
            *(text("subquestion", a, more=text("answer", b)) for a, b in [("1", "a<b"), ("", "x")]),
        ),
        question("ordering", "Q", answer("second", 2), answer("first", 1)),
        question(
            "gapselect",
            "[[2]] [[3]]",
            *(text("selectoption", w, more=f"<group>{g}</group>") for w, g in ["a1", "b1", "c2"]),
        ),
        question("shortanswer", "Q", "<usecase>1</usecase>", answer("NaCl")),
    ).bank.problems
    assert (multiple.kind, choices(multiple)) == (Kind.MULTIPLE, ["+a", "+b", "c"])
    assert (choices(true_false), true_false.choices[1].commentary) == (["True", "+False"], "Yes.")
    assert choices(old) == ["+True", "False"]
    assert matching.pairs == (Pair("1", "a<b"), Pair("", "x"))
    assert ordering.items == ("first", "second")
    assert (words.question, choices(words.gaps[0])) == ("[[1]] c", ["a", "+b"])
    assert [marked(cased, each).verdict for each in ("NaCl", "nacl")] == ["right", "wrong"]


def test_units():
    key = answer("2", more="<tolerance>0.1</tolerance>") + units(("m", 1), ("cm", 100))
    optional = only_problem(quiz(question("numerical", "Q", key)))
    verdicts = [marked(optional, each).verdict for each in ("2.1", "205 cm", "2 cm", "2.2 m")]
    assert verdicts == ["right", "right", "wrong", "wrong"]
    graded = only_problem(
        quiz(question("numerical", "Q", key, "<unitgradingtype>1</unitgradingtype>"))
    )
    assert marked(graded, "2").verdict != "right"
    assert marked(graded, "2 m").verdict == "right"


@pytest.mark.parametrize(
    ("formula", "tolerance", "compute"),
    [
        ("{a} - {side b} * 2", "0</tolerance><tolerancetype>1", lambda a, b: a - b * 2),
        (
            "pi() * pow({a}, 2) / {side b}",
            "0.01</tolerance><tolerancetype>1",
            lambda a, b: math.pi * a * a / b,
        ),
        (
            "sin(deg2rad({a})) + log({side b})",
            "0.001</tolerance><tolerancetype>2",
            lambda a, b: math.sin(math.radians(a)) + math.log(b),
        ),
    ],
)
def test_calculated_becomes_a_template(formula, tolerance, compute):
    key = answer(formula, more=f"<tolerance>{tolerance}</tolerancetype>")
    stem = r"Take {a} and {side b}, in all {={a}+{side b}}, not \(\frac{x}{2}\)."
    ranges = wildcards(a=(2, 9, 0), **{"side b": (1, 3, 1)})
    problem = only_problem(quiz(question("calculated", stem, key, ranges)))
    for seed in range(10):
        showing = show(problem, seed)
        assert r"\frac{x}{2}" in showing.problem.question
        a, b, total = map(float, re.findall(r"\d+(?:\.\d+)?", showing.problem.question)[:3])
        assert 2 <= a <= 9 and 1 <= b <= 3 and total == pytest.approx(a + b)
        assert mark_response(showing, f"{compute(a, b):.6f}").verdict == "right"
        assert mark_response(showing, f"{compute(a, b) * 1.05 + 0.01:.6f}").verdict == "wrong"


def test_what_cannot_be_taken_is_listed_by_line():
    read = quiz(
        question("essay", "Discuss."),
        question("stack", "Q"),
        question("calculated", "{a}", answer("open({a})"), wildcards(a=(1, 2, 0))),
        question("numerical", "Q", answer("1"), units(("m", 1), ("cm", 5))),
        question("multichoice", "Q", answer("a", 0), answer("b", 0)),
        question("description", "Read on."),
        question("truefalse", "Good", answer("true")),
    )
    assert [problem.question for problem in read.bank.problems] == ["Good"]
    causes = ["essay", '"stack"', "formula", "1 m is 5 cm", "no answer marked"]
    for line, (note, cause) in enumerate(zip(read.skipped, causes, strict=True), 3):
        assert note.where == f"line {line}" and cause in note.reason
    assert "line 8: This is a description" in said(read.warnings)
