import pytest

from tests.domain.asking import typed
from tests.domain.working.test_steps import hostile_lines
from tutor_app.domain.marking import mark_response
from tutor_app.domain.showing import show
from tutor_app.domain.working.attempt import judge_working, starting_line
from tutor_app.domain.working.slips import Slip


def asked(kind, key, question, **more):
    return show(typed(kind, key, question, **more), 0)


SOLVE = asked("number", "11", "Find $t$ when $3t - 5 = 28$.")
WORDS = asked("number", "13 cm", "A square's perimeter is 52 cm. How wide is it?")
EXPAND = asked("expression", "x + 6", "Simplify $2(x + 3) - x$.")
VALUE = asked("number", "17", "Find $3n + 5$ when $n = 4$.")
RANGE = asked("expression", "x < -3", "Solve $1 - 2x > 7$.")
ROOT = asked("number", "2", r"Solve $\sqrt{x + 2} = x$.")
SUBJECT = asked("expression", "t = (v - u)/a", "Make $t$ the subject of $v = u + at$.")


def test_working_starts_only_from_what_leads_to_the_key():
    assert [starting_line(each) for each in (SOLVE, EXPAND, VALUE, WORDS)] == [
        "3t - 5 = 28",
        "2(x + 3) - x",
        "3n + 5",
        None,
    ]
    assert starting_line(asked("number", "22", "If $3t = 33$, what is twice that number?")) is None
    assert starting_line(asked("number", "6", "What is the larger of $2+3$ and $2*3$?")) is None


@pytest.mark.parametrize(
    ("showing", "lines", "standing"),
    [
        (SOLVE, ["3t = 33"], "right so far"),
        (SOLVE, ["3t = 23"], "wrong"),
        (SOLVE, ["3t = 23", "6t = 46"], "wrong"),
        (SOLVE, ["3t = 23", "3t = 33"], "right so far"),
        (SOLVE, ["0 = 0"], "wrong"),
        (SOLVE, ["3t ="], "unreadable"),
        (SOLVE, ["t = 10 + 1"], "final"),
        (WORDS, ["4w = 52"], "right so far"),
        (WORDS, ["2w = 52"], "wrong"),
        (EXPAND, ["= 2x + 6 - x"], "right so far"),
        (EXPAND, ["2x + 3 - x"], "wrong"),
        (VALUE, ["3n + 5 = 3×4 + 5", "12 + 5"], "right so far"),
        (RANGE, ["-2x > 6"], "right so far"),
        (ROOT, ["x + 2 = x^2", "(x - 2)(x + 1) = 0"], "right so far"),
        (SUBJECT, ["v - u = at"], "right so far"),
    ],
)
def test_where_the_last_line_stands(showing, lines, standing):
    assert judge_working(showing, lines).standing == standing


@pytest.mark.parametrize(
    ("showing", "line", "right", "wrong"),
    [
        *(
            (SOLVE, line, "11", "12")
            for line in ("{}", "t = {}", "{} = t", "1t = {}", "t + 0 = {}", "so t = {}")
        ),
        (SOLVE, "3t = 33 ⇒ t = 33/3 = {}", "11", "12"),
        *((WORDS, line, "13", "12") for line in ("{}", "{} cm", "w = {}", "w = {} cm")),
        (EXPAND, "2x + 6 - x = x + {}", "6", "3"),
        (VALUE, "12 + 5 = {}", "17", "18"),
        (RANGE, "x {} -3", "<", ">"),
        (SUBJECT, "t = (v {} u)/a", "-", "+"),
    ],
)
def test_an_answer_is_final_whatever_its_value(showing, line, right, wrong):
    for value, verdict in ((right, "right"), (wrong, "wrong")):
        judged = judge_working(showing, [line.format(value)])
        assert judged.standing == "final"
        assert mark_response(showing, judged.answer).verdict == verdict


def test_a_wrong_final_answer_has_its_slip_named():
    assert judge_working(SOLVE, ["3t = 33", "t = 99"]).slip is Slip.INVERSE


def test_nothing_typed_raises():
    for line in hostile_lines(200):
        for showing in (
            SOLVE,
            WORDS,
            EXPAND,
            VALUE,
            RANGE,
            SUBJECT,
            asked("expression", "2x", "Double x."),
        ):
            assert judge_working(showing, [line]).standing
        starting_line(asked("number", "1", f"Solve ${line}$."))
