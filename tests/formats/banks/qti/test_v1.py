import base64

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.formats.banks.qti.items import (
    feedback,
    fib,
    item1,
    lid,
    material,
    plain1,
    quiz,
    rule,
    var,
)
from tests.formats.packages import (
    only,
    pairs,
    picture,
    read_text,
    right_choices,
    shown_picture,
    verdicts,
    why_skipped,
)
from tutor_app.domain.marking import mark_response
from tutor_app.domain.problem import Kind
from tutor_app.domain.showing import show

STEM = material("<p>Which?</p>")


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    folder = tmp_path_factory.mktemp("qti")
    return lambda *items: read_text(folder, quiz("".join(items)), "quiz.xml")


def test_feedback_is_sorted_by_when_it_is_shown(read):
    rules = (
        rule("<other/>", feedback="always", more='continue="Yes"')
        + rule(var("b"), feedback="for_b", more='continue="Yes"')
        + rule(var("c"), 100, "good")
        + rule("<other/>", feedback="bad")
    )
    texts = "".join(feedback(name, name.upper()) for name in ("always", "for_b", "good", "bad"))
    hint = (
        f"<itemfeedback><hint><hintmaterial>{material('Look')}</hintmaterial></hint></itemfeedback>"
    )
    problem = only(read(item1(STEM + lid("r", "abc"), rules, texts + hint)))
    assert (problem.id, problem.question, right_choices(problem)) == ("q", "Which?", ["c"])
    assert [choice.commentary for choice in problem.choices] == ["", "FOR_B", ""]
    assert (problem.commentary, problem.if_right, problem.if_wrong) == ("ALWAYS", "GOOD", "BAD")
    assert problem.hints == ("Look",)


@given(st.lists(st.integers(-5, 5), min_size=2, max_size=6).filter(lambda marks: max(marks) > 0))
def test_marks_for_each_label_give_the_key(read, marks):
    named = dict(zip("abcdef", marks, strict=False))
    rules = "".join(rule(var(label), mark) for label, mark in named.items())
    single, several = read(
        item1(STEM + lid("r", named), rules, name="1"),
        item1(STEM + lid("r", named, "Multiple"), rules, name="2"),
    ).bank.problems
    assert right_choices(single) == [label for label in named if named[label] == max(marks)]
    assert right_choices(several) == [label for label in named if named[label] > 0]


@pytest.mark.parametrize(
    "rules",
    [
        rule(f"<and>{var('a')}<not>{var('b')}</not>{var('c')}</and>", 100),
        rule(var("a"), 1) + rule(f"<not>{var('b')}</not>", 1) + rule(var("c"), 1),
        rule(var("a") + var("c"), more='title="correct"', feedback="x") + rule("<other/>", 0),
    ],
)
def test_multiple_response_as_exporters_key_it(read, rules):
    problem = only(read(item1(STEM + lid("r", "abc", "Multiple"), rules)))
    assert (problem.kind, right_choices(problem)) == (Kind.MULTIPLE, ["a", "c"])


def test_text_with_alternatives_and_a_foreseen_mistake(read):
    rules = rule(var("a|b") + var("oak"), 100) + rule(var("elm"), 50, "near")
    result = read(item1(STEM + fib(), rules, feedback("near", "Close")))
    problem = only(result)
    assert "part of the credit" in result.warnings[0].reason
    assert problem.question == "Which?"
    assert verdicts(problem, "a|b", "OAK", "a", "elm") == ["right", "right", "wrong", "wrong"]
    assert mark_response(show(problem, 0), "elm").commentary == "Close"


def test_ranges_of_numbers(read):
    span = f"<and>{var('-2.5', test='gte')}{var('-1.5', test='lte')}</and>"
    rules = rule(f"<or>{var('-2.0')}{span}</or>", 100) + rule(var("1e3"), 100)
    assert only(read(item1(STEM + fib(kind="Decimal"), rules))).answer == "-2 ± 0.5|1000"


def test_blanks_between_pieces_of_text(read):
    text = material("Salt is ", "text/plain") + fib("x") + material(" <and> ", "text/plain")
    rules = rule(var("Na", "x", more='case="Yes"') + var("17", "y"), 2)
    problem = only(read(item1(text + fib("y"), rules)))
    assert problem.question == "Salt is [[1]] <and> [[2]]"
    assert verdicts(problem, ("Na", "17.0"), ("NA", "17")) == ["right", "wrong"]


@pytest.mark.parametrize(
    ("label", "kind", "second"),
    [
        ("fill_in_multiple_blanks_question", Kind.TEXT, "right"),
        ("multiple_dropdowns_question", Kind.CHOICE, "wrong"),
    ],
)
def test_named_blanks_are_numbered_as_they_stand_in_the_text(read, label, kind, second):
    responses = lid("response_x", "ab", prompt="x") + lid("response_y", "cd", prompt="y")
    rules = rule(var("a", "response_x"), 50) + rule(var("c", "response_y"), 50)
    problem = only(read(item1(material("[y] [sic] [x]") + responses, rules, question_type=label)))
    assert problem.question == "[[1]] [sic] [[2]]"
    assert [gap.kind for gap in problem.gaps] == [kind, kind]
    assert verdicts(problem, ("c", "a"), ("d", "b")) == ["right", second]


def test_matching_with_a_decoy(read):
    responses = lid("x", "abc", prompt="One") + lid("y", "abc", prompt="Two")
    problem = only(read(item1(STEM + responses, rule(var("b", "x"), 1) + rule(var("a", "y"), 1))))
    assert (problem.question, pairs(problem)) == ("Which?", [("One", "b"), ("Two", "a"), ("", "c")])


def test_sorting_into_groups_is_matching(read):
    responses = lid("x", "abe", "Multiple", "Vowel") + lid("y", "abe", "Multiple", "Other")
    rules = rule(var("a", "x") + var("e", "x"), 50) + rule(var("b", "y"), 50)
    problem = only(read(item1(STEM + responses, rules)))
    assert pairs(problem) == [("a", "Vowel"), ("e", "Vowel"), ("b", "Other")]


def test_matching_with_its_rights_listed_apart(read):
    def block(name):
        labels = "".join(f'<response_label ident="{name}{n}"/>' for n in (1, 2))
        choice = (
            f'<response_lid ident="{name}"><render_choice>{labels}</render_choice></response_lid>'
        )
        return f"<flow>{choice}<flow>{material(name.upper())}</flow></flow>"

    lefts = f'<flow class="RESPONSE_BLOCK">{block("x")}{block("y")}</flow>'
    rights = "".join(f"<flow>{material(text)}</flow>" for text in ("first", "second"))
    rules = rule(var("x2", "x"), feedback="correct") + rule(var("y1", "y"), feedback="correct")
    problem = only(
        read(item1(f'{STEM}{lefts}<flow class="RIGHT_MATCH_BLOCK">{rights}</flow>', rules))
    )
    assert (problem.question, pairs(problem)) == ("Which?", [("X", "second"), ("Y", "first")])


def test_matching_in_one_response(read):
    group = lid("r", "abxy", "Multiple").replace('ident="a"', 'ident="a" match_group="x,y"')
    group = group.replace('ident="b"', 'ident="b" match_group="x,y"')
    rules = rule(var("y,a", test="subset"), 1) + rule(var("x,b", test="subset"), 1)
    assert pairs(only(read(item1(STEM + group, rules)))) == [("a", "y"), ("b", "x")]


@pytest.mark.parametrize(
    "rules",
    [
        rule(var("c") + var("a") + var("b"), 1),
        "".join(rule(var(n, more=f'index="{i}"'), 1) for n, i in zip("abc", "120", strict=True)),
        "".join(rule(var(place, name), 1) for name, place in zip("abc", "231", strict=True)),
    ],
)
def test_ordering(read, rules):
    assert only(read(item1(STEM + lid("r", "abc", "Ordered"), rules))).items == ("c", "a", "b")


def test_formula_question_draws_from_its_stored_values(read):
    sets = "".join(
        f'<var_set><var name="side a">{side}</var><answer>{4 * side}</answer></var_set>'
        for side in (1.5, 2.25, -3.0)
    )
    formula = (
        "<itemproc_extension><calculated><answer_tolerance>1%</answer_tolerance>"
        f"<var_sets>{sets}</var_sets></calculated></itemproc_extension>"
    )
    problem = only(read(item1(material("4 × [side a]") + fib(), more=formula)))
    drawn = {(s.problem.question, s.problem.answer) for s in (show(problem, n) for n in range(40))}
    assert drawn == {("4 × 1.5", "6 ± 1%"), ("4 × 2.25", "9 ± 1%"), ("4 × -3", "-12 ± 1%")}


def test_embedded_picture_formula_and_sound(read):
    data = base64.b64encode(picture("a")).decode()
    more = f"<material><matimage>{data}</matimage><math><mi>x</mi></math><mataudio/></material>"
    result = read(item1(STEM + more + lid("r", "ab"), rule(var("a"), 1)))
    assert shown_picture(result, only(result).question) == picture("a")
    assert only(result).question.endswith("$x$")
    assert "left out" in result.warnings[0].reason


def test_stimulus_is_shown_with_its_questions(read):
    result = read(
        item1(material("A passage"), name="s"), plain1("Why?", parent_stimulus_item_ident="s")
    )
    assert only(result).question == "A passage\n\nWhy?"


@pytest.mark.parametrize(
    ("item", "reason"),
    [
        (item1(STEM + fib()), "essay"),
        (item1(STEM, question_type="file_upload_question"), "file"),
        (item1(STEM + '<response_xy ident="r"/>'), "picture"),
        (item1(STEM + lid("r", "ab"), rule(var("a"), 0)), "no answer marked"),
        (item1(STEM + fib(), rule(var("3", test="gt"), 1)), "only one end"),
        (item1(fib(), rule(var("a", more='index="1"') + var("b", more='index="2"'), 1)), "blanks"),
        (plain1("<div>" * 200), "nested"),
        (item1(STEM + "<flow/>" * 20_000), "XML elements"),
    ],
    ids=lambda value: value[:20],
)
def test_what_cannot_be_taken_is_listed(read, item, reason):
    result = read(item)
    assert reason in why_skipped(result)
    assert result.skipped[0].where == "question 1"
