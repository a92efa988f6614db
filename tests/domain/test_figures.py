"""Figures say what their lines say, and a wrong line is refused by name."""

import random
from xml.etree import ElementTree

import pytest

from tutor_app.domain.errors import InvalidProblem
from tutor_app.domain.figures.source import check_figures, read_figure
from tutor_app.domain.marking import check
from tutor_app.domain.problem import Kind, Problem, Variable
from tutor_app.domain.showing import show
from tutor_app.render.markdown import plain_text, to_markup
from tutor_app.render.web import to_html

SAMPLES = (
    'number-line -5..5; point 3 open "A"; jump 3 to -2 "-5"; ray 1 left; segment 2 open to 4',
    'number-line 0..2 step 1/4; numbers every 1/2; numbers 1/4 "?"',
    'bar-model equal parts; bar 3 of 5 "Red"; each "6"; ratio 2:3; below 0..2 "a"; above "b"',
    'bar-model; percent 135; cells "1" "2"',
    'coordinate-grid x -5..5 y 0..50 step 5; graph y = 1/x dashed "f"; point (1, 5) "P"',
    'coordinate-grid x 0..4 y 0..4; line (0, 1) (2, 2); triangle (0, 1) (2, 2) "2" "1"',
)


def drawn(source, tag):
    svg = ElementTree.fromstring(read_figure(source).drawing.svg({}))
    return [each for each in svg if each.tag.endswith(tag)]


def corners(shape):
    return [tuple(map(float, pair.split(","))) for pair in shape.get("points").split()]


def test_a_point_stands_over_its_number_and_an_open_one_is_hollow():
    source = "number-line -5..5; point -2; ray 3 open right"
    numbers = {each.text: each.get("x") for each in drawn(source, "text")}
    dots = [(each.get("cx"), each.get("fill")) for each in drawn(source, "circle")]
    assert dots == [(numbers["−2"], "accent"), (numbers["3"], "card")]


@pytest.mark.parametrize(("bar", "share"), [("bar 3 of 8", 3 / 8), ("percent 35", 0.35)])
def test_the_shaded_share_is_true(bar, share):
    (shaded,) = drawn(f"bar-model; {bar}", "polygon")
    whole = max(x for line in drawn(f"bar-model; {bar}", "polyline") for x, _ in corners(line))
    assert corners(shaded)[1][0] / whole == pytest.approx(share, abs=0.001)


@pytest.mark.parametrize(
    ("graph", "height", "pieces"),
    [("x^2 - 7", lambda x: x * x - 7, 2), ("-1/2x + 1", lambda x: 1 - x / 2, 1)],
)
def test_a_graph_is_true_and_stays_on_the_grid(graph, height, pieces):
    lines = drawn(f"coordinate-grid x -5..5 y -5..5; graph y = {graph}", "polyline")
    graphs = [corners(line) for line in lines if line.get("stroke") == "accent"]
    assert len(graphs) == pieces
    for x, y in ((a / 25 - 5, 5 - b / 25) for piece in graphs for a, b in piece):
        assert y == pytest.approx(height(x), abs=0.01) and abs(y) <= 5


def test_a_graph_is_not_joined_across_a_leap():
    lines = drawn("coordinate-grid x -3..4 y -5..5; graph y = 0.01/x", "polyline")
    assert sum(line.get("stroke") == "accent" for line in lines) == 2


def test_a_description_tells_what_is_seen_and_not_the_answer():
    line = plain_text('```number-line 0..20 step 2; numbers 0, 20; point 14 "A"```')
    assert "A at tick 7 to the right of 0" in line and "14" not in line
    page = to_html("```coordinate-grid x 0..3 y 0..6; graph y = 2x + 1```", str)
    assert "A straight line through (0, 1), (1, 3), (2, 5)." in page and "2x" not in page


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("number-line 0..5; point 7", "at “point 7”: 7 lies outside 0..5"),
        ("number-line 0..5; piont 2", "starts with one of: numbers, point"),
        ("number-line 0..5; point 2 A", "“A” is not expected"),
        ("number-line 0..999999", "1 to 60 whole steps"),
        ("number-line 0..1 step 0", "1 to 60 whole steps"),
        ("number-line 100..160; numbers every 1", "too close together"),
        ("bar-model", "bar 3 of 5"),
        ("bar-model; bar 5 of 3", "3 is not a whole number from 5"),
        ('bar-model; bar 1 of 30; each "1000"', "too wide"),
        ("coordinate-grid x 0..5 y 0..5; graph y = t", "called t"),
        ("coordinate-grid x 0..5 y 0..5; graph y = x + 9", "None of this graph"),
        ("number-line 0..5" + "; point 1" * 50, "at most 40 lines"),
    ],
)
def test_a_wrong_figure_is_refused(source, reason):
    with pytest.raises(InvalidProblem, match=reason):
        check(Problem("?", Kind.NUMBER, answer="1", hints=(f"```{source}```",)))


def test_a_template_draws_only_values_that_its_figure_can_show():
    question = "```number-line 0..5\npoint <<a>>\n```"
    problem = Problem(question, Kind.NUMBER, answer="<<a>>", variables=(Variable("a", "1..9"),))
    assert {show(problem, seed).problem.answer for seed in range(60)} == set("12345")


def grid_texts(source):
    texts = drawn(f"coordinate-grid {source}", "text")
    return [(each.text, float(each.get("x")), float(each.get("y"))) for each in texts]


def test_a_number_crosses_the_axis_to_make_way_for_a_point():
    def places(point):
        return {x for text, x, _ in grid_texts(f"x -5..5 y -5..5; point {point}") if text == "−2"}

    axis = 125
    assert max(places("(-3, -2)")) < axis < max(places("(-1, -2)"))


@pytest.mark.parametrize(("scale", "has_zero"), [("0..8", True), ("-5..5", False)])
def test_the_origin_is_numbered_only_where_there_is_room(scale, has_zero):
    assert any(text == "0" for text, _, _ in grid_texts(f"x {scale} y {scale}")) == has_zero


def test_a_graph_does_not_strike_out_the_number_that_it_crosses():
    svg = read_figure("coordinate-grid x -5..5 y -5..5; graph x = 1").drawing.svg({})
    assert svg.index('stroke="accent"') < svg.index(">1</text>")


def test_labels_and_other_code_stay_text():
    page = to_html('```number-line 0..2; point 1 "<b>;$x$"; describe "<i>"```', str)
    assert "&lt;b&gt;;$x$" in page and 'aria-label="&lt;i&gt;"' in page
    assert not to_markup("```python\nnumber-line 0..2\n```").objects
    with pytest.raises(InvalidProblem, match="must end"):
        check_figures("```number-line 0..2")


def test_any_figure_is_drawn_or_refused():
    rng, words, good = random.Random(0), " ".join(SAMPLES).replace(";", " ;").split(), 0
    for _ in range(1500):
        name, *rest = rng.choice(SAMPLES).replace(";", " ;").split()
        rest[rng.randrange(len(rest))] = rng.choice([*words, "", "0", '""', "-1", "0.5", "9^9^9"])
        try:
            figure = read_figure(" ".join([name, *rest]))
        except InvalidProblem:
            continue
        good += 1
        assert ElementTree.fromstring(figure.drawing.svg({})) is not None and figure.description
    assert good > 100
