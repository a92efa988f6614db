import re
from fractions import Fraction

import pytest

from tests.formats.banks.qti.items import declared, interaction, item2, options
from tests.formats.packages import only, pairs, read_text, right_choices, verdicts, why_skipped
from tutor_app.domain.problem import Kind
from tutor_app.domain.showing import show

CHOICE = interaction("choice", "<prompt>Which?</prompt>" + options("simpleChoice", "abc"))
ENTRY = f"<p>Say:</p>{interaction('textEntry')}"
RESPONSE = '<variable identifier="R"/>'
CORRECT = '<correct identifier="R"/>'


@pytest.fixture
def read(tmp_path):
    return lambda *parts: read_text(tmp_path, item2(*parts), "item.xml")


def value(text, base="identifier"):
    return f'<baseValue baseType="{base}">{text}</baseValue>'


def setting(name, expression):
    return f'<setOutcomeValue identifier="{name}">{expression}</setOutcomeValue>'


def processing(*branches, otherwise=""):
    first, *others = branches
    rest = "".join(f"<responseElseIf>{branch}</responseElseIf>" for branch in others)
    return (
        f"<responseProcessing><responseCondition><responseIf>{first}</responseIf>{rest}"
        f"<responseElse>{otherwise}</responseElse></responseCondition></responseProcessing>"
    )


SCORED = setting("SCORE", value(1, "float"))


def test_feedback_and_hints_are_found_by_running_the_rules(read):
    rules = processing(
        '<variable identifier="HELP"/>' + setting("F", value("hint")),
        f"<match>{RESPONSE}{CORRECT}</match>" + setting("F", value("good")),
        f"<match>{RESPONSE}{value('b')}</match>"
        + setting("F", f"<multiple>{value('bad')}{value('near')}</multiple>"),
        otherwise=setting("F", value("bad")),
    )
    modal = "".join(
        f'<modalFeedback outcomeIdentifier="F" identifier="{name}">{name.upper()}</modalFeedback>'
        for name in ("hint", "bad", "near")
    )
    block = '<feedbackBlock outcomeIdentifier="F" identifier="good">GOOD</feedbackBlock>'
    choice = CHOICE.replace(">c<", '>c<feedbackInline identifier="c">OWN</feedbackInline><')
    body = block + choice + interaction("endAttempt", name="HELP")
    problem = only(read(declared("a"), body, rules + modal))
    assert (problem.question, problem.if_right, problem.if_wrong) == ("Which?", "GOOD", "BAD")
    assert [(c.text, c.commentary) for c in problem.choices] == [
        ("a", ""),
        ("b", "NEAR"),
        ("c", "OWN"),
    ]
    assert problem.hints == ("HINT",)


def test_keys_that_only_the_rules_or_the_mapping_give(read):
    both = f"<match>{RESPONSE}<multiple>{value('c')}{value('a')}</multiple></match>"
    problem = only(read(declared(cardinality="multiple"), CHOICE, processing(both + SCORED)))
    assert (problem.kind, right_choices(problem)) == (Kind.MULTIPLE, ["a", "c"])
    entries = zip(("grey", "gray", "black"), (2, 2, 1), strict=True)
    mapping = "".join(f'<mapEntry mapKey="{k}" mappedValue="{v}"/>' for k, v in entries)
    result = read(declared(base="string", more=f"<mapping>{mapping}</mapping>"), ENTRY)
    assert (only(result).question, only(result).answer) == ("Say:", "grey|gray")
    assert "part of the credit" in result.warnings[0].reason


@pytest.mark.parametrize(
    ("stated", "test", "key"),
    [
        (
            ["2.5"],
            f'<equal toleranceMode="absolute" tolerance="0.1">{RESPONSE}{CORRECT}</equal>',
            "2.5 ± 0.1",
        ),
        (
            ["2.5"],
            f'<equal toleranceMode="relative" tolerance="5 5">{RESPONSE}{CORRECT}</equal>',
            "2.5 ± 5%",
        ),
        (["31.4"], f'<equalRounded figures="3">{RESPONSE}{CORRECT}</equalRounded>', "31.4 ± 0.05"),
        (
            [],
            f"<and><gte>{RESPONSE}{value(1, 'float')}</gte>"
            f"<gte>{value(2, 'float')}{RESPONSE}</gte></and>",
            "1.5 ± 0.5",
        ),
    ],
)
def test_tolerances(read, stated, test, key):
    assert (
        only(read(declared(*stated, base="float"), ENTRY, processing(test + SCORED))).answer == key
    )


def test_several_interactions_become_gaps(read):
    inline = interaction("inlineChoice", options("inlineChoice", "xy"), "S")
    body = f"<p>A {interaction('textEntry')} and {inline}.</p>"
    problem = only(read(declared("4", base="integer") + declared("y", name="S"), body))
    assert problem.question == "A [[1]] and [[2]]."
    assert verdicts(problem, ("4", "y"), ("4", "x")) == ["right", "wrong"]


def test_interactions_that_cannot_be_gaps_become_problems_of_their_own(read):
    order = interaction("order", "<prompt>Sort</prompt>" + options("simpleChoice", "xyz"), "S")
    keys = declared("a") + declared(*"zxy", name="S", cardinality="ordered")
    first, second = read(keys, f"<p>Read this</p>{CHOICE}{order}").bank.problems
    assert (first.id, first.question) == ("q/1", "Read this\n\nWhich?")
    assert (second.question, second.items) == ("Read this\n\nSort", ("z", "x", "y"))


def test_words_dragged_into_gaps(read):
    text = options("gapText", "uvw") + '<p><gap identifier="G"/> or <gap identifier="H"/></p>'
    key = declared("w G", "u H", cardinality="multiple", base="directedPair")
    problem = only(read(key, interaction("gapMatch", text)))
    assert problem.question == "[[1]] or [[2]]"
    assert [right_choices(gap) for gap in problem.gaps] == [["w"], ["u"]]


def matched(read, *key):
    sets = "".join(
        f"<simpleMatchSet>{options('simpleAssociableChoice', names)}</simpleMatchSet>"
        for names in ("ab", "xyz")
    )
    declaration = declared(*key, cardinality="multiple", base="directedPair")
    return only(read(declaration, "Match" + interaction("match", sets)))


def test_matching_of_every_shape(read):
    assert pairs(matched(read, "a y", "b x")) == [("a", "y"), ("b", "x"), ("", "z")]
    assert pairs(matched(read, "a x", "a y", "b z")) == [("x", "a"), ("y", "a"), ("z", "b")]
    assert right_choices(matched(read, "a x", "a y", "b x")) == ["a — x", "a — y", "b — x"]


def test_associations(read):
    body = "Pair" + interaction("associate", options("simpleAssociableChoice", "abcde"))
    problem = only(read(declared("a c", "d b", cardinality="multiple", base="pair"), body))
    assert pairs(problem) == [("a", "c"), ("d", "b"), ("", "e")]


def test_words_picked_out_of_a_text(read):
    text = '<p>I <hottext identifier="a">is</hottext>, he <hottext identifier="b">is</hottext></p>'
    problem = only(read(declared("a"), interaction("hottext", text)))
    assert (problem.question, right_choices(problem)) == ("I **is** (1), he **is** (2)", ["is (1)"])


def template(*rules):
    return f"<templateProcessing>{''.join(rules)}</templateProcessing>"


def assign(name, expression):
    return f'<setTemplateValue identifier="{name}">{expression}</setTemplateValue>'


def test_template_keeps_its_branches_and_constraints(read):
    a, b = '<variable identifier="A"/>', '<variable identifier="B"/>'
    rules = template(
        assign("A", '<randomInteger min="-2" max="8" step="2"/>'),
        f"<templateConstraint><not><match>{a}{value(0, 'integer')}</match></not>"
        "</templateConstraint>",
        f"<templateCondition><templateIf><gt>{a}{value(4, 'integer')}</gt>"
        + assign("B", value(10, "integer"))
        + f"</templateIf><templateElse>{assign('B', value(-3, 'integer'))}</templateElse>"
        + "</templateCondition>",
        f'<setCorrectResponse identifier="R"><divide>{b}{a}</divide></setCorrectResponse>',
    )
    printed = '<printedVariable identifier="B"/> over <math><mi>A</mi></math>'
    in_maths = '<templateDeclaration identifier="A" mathVariable="true"/>'
    problem = only(read(declared(base="float") + in_maths + rules, printed + ENTRY))
    seen = set()
    for drawn in (show(problem, seed).problem for seed in range(60)):
        top, bottom = map(int, re.findall(r"-?\d+", drawn.question))
        assert Fraction(drawn.answer) == Fraction(top, bottom)
        seen.add((top, bottom))
    assert seen == {(-3, -2), (-3, 2), (-3, 4), (10, 6), (10, 8)}


def test_third_version_is_read_like_the_second(tmp_path):
    item = (
        '<qti-assessment-item identifier="q"><qti-response-declaration identifier="R" '
        'base-type="float"><qti-correct-response><qti-value>2.50</qti-value></qti-correct-response>'
        "</qti-response-declaration><qti-item-body><p>Half of 5?</p>"
        '<qti-text-entry-interaction response-identifier="R"/>'
        "</qti-item-body></qti-assessment-item>"
    )
    problem = only(read_text(tmp_path, item, "item.xml"))
    assert (problem.kind, problem.answer) == (Kind.NUMBER, "2.5")


def test_notes_for_the_marker_stay_out_of_the_question(read):
    body = '<rubricBlock view="scorer">It is a</rubricBlock>' + CHOICE
    assert only(read(declared("a"), body)).question == "Which?"


@pytest.mark.parametrize(
    ("declarations", "body", "reason"),
    [
        (declared(base="string"), "Write" + interaction("extendedText"), "essay"),
        (declared("a"), interaction("hotspot"), "picture"),
        (declared(), CHOICE, "no answer marked"),
        (declared("x", base="float"), ENTRY, "not a number"),
        (declared() + template(assign("A", "<customOperator/>")), ENTRY, "customOperator"),
    ],
    ids=lambda text: text[-20:],
)
def test_what_cannot_be_taken_is_listed(read, declarations, body, reason):
    assert reason in why_skipped(read(declarations, body))


def test_rules_that_double_their_values_are_stopped(read):
    twice = '<ordered><variable identifier="F"/><variable identifier="F"/></ordered>'
    rules = f"<responseProcessing>{setting('F', value('a'))}{setting('F', twice) * 99}"
    more = f'{rules}</responseProcessing><modalFeedback identifier="x">X</modalFeedback>'
    assert "too long" in why_skipped(read(declared("a"), CHOICE, more))
