"""Nothing that is sent before the answer gives the key away."""

import re
from dataclasses import replace

import pytest

from tests.gui.kinds import PROBLEMS, choices
from tests.server.classroom import as_sent
from tutor_app.domain.marking import right_response
from tutor_app.domain.problem import Choice, Gap, Kind, Misconception, Pair, Problem
from tutor_app.domain.showing import show
from tutor_app.server.seat import ACTIONS
from tutor_app.server.views import Views
from tutor_app.services.study.view import Asked

PNG = b"\x89PNG\r\n\x1a\n"


def pictures(text):
    return re.findall(r"/picture/\w+", str(text))


@pytest.mark.parametrize("kind", PROBLEMS)
def test_no_request_brings_commentary_or_hints_not_taken(serve, kind):
    secrets = dict.fromkeys(("commentary", "if_right", "if_wrong", "id"), "SECRET")
    problem = replace(PROBLEMS[kind], hints=("First", "SECRET"), **secrets)
    problem = replace(
        problem, choices=tuple(replace(c, commentary="SECRET") for c in problem.choices)
    )
    classroom = serve(problem)
    pupil = classroom.pupil()
    token = pupil.problem()["token"]
    for action in sorted(ACTIONS.keys() - {"skip", "practise"}):
        reply = pupil.post(action, token=token, taken=0, typed="1", response=None)
        if action == "turn":
            assert reply.status == (200 if kind is Kind.SELF_GRADED else 400)
    showing = classroom.showing()
    assert b"First" in pupil.heard
    assert not re.search(f"SECRET|perro|{showing.seed}".encode(), pupil.heard)
    pupil.ask("answer", token=token, response=as_sent(showing, right_response(showing)))
    assert b"SECRET" in pupil.heard


@pytest.mark.parametrize(
    "changes",
    [
        {"kind": Kind.CHOICE, "choices": (Choice("a"), Choice("b", True), Choice("c"))},
        {"kind": Kind.MULTIPLE, "choices": choices(*"abc", right=2)},
        {"kind": Kind.NUMBER, "answer": "1234.5 cm", "form": ("unit",)},
        {"kind": Kind.TEXT, "answer": "a much longer key", "misconceptions": (Misconception("z"),)},
        {"kind": Kind.GAPS, "gaps": (Gap(Kind.TEXT, "a much longer key"),)},
        {"kind": Kind.SELF_GRADED, "answer": "another back"},
    ],
)
def test_a_problem_looks_the_same_whatever_its_key(changes):
    first = Problem("Q [[1]]", changes["kind"], answer="1")
    if "choices" in changes:
        first = replace(first, choices=choices(*"abc"))
    if "gaps" in changes:
        first = replace(first, gaps=(Gap(Kind.TEXT, "a"),))
    one, two = (
        Views().problem(Asked("", (), "", 0, show(p, 7), p))
        for p in (first, replace(first, **changes))
    )
    assert one == two


def test_items_and_partners_come_only_in_the_order_shown(serve):
    classroom = serve(PROBLEMS[Kind.ORDERING])
    sent = classroom.pupil().problem()
    assert tuple(sent["choices"]) == classroom.showing().choices != PROBLEMS[Kind.ORDERING].items
    matching = Problem("Q", Kind.MATCHING, pairs=tuple(Pair(f"l{n}", f"r{n}") for n in range(4)))
    views = [
        Views().problem(Asked("", (), "", 0, show(matching, seed), matching)) for seed in range(40)
    ]
    assert {view["choices"].index("r0") for view in views} == {0, 1, 2, 3}


def test_pictures_lose_their_names_and_are_served_only_once_shown_to_that_learner(serve):
    problem = Problem(
        "Where? ![France](france-0123456789ab.png) ![IMG paris.PNG](a.png) ![A flag](a.png)",
        Kind.TEXT,
        answer="france",
        commentary="![](map.png)",
    )
    images = {"france-0123456789ab.png": PNG + b"flag", "a.png": PNG, "map.png": PNG + b"map"}
    classroom = serve(problem, images=images)
    pupil, other = classroom.pupil(), classroom.pupil("Learner 2")
    asked = pupil.problem()
    assert pupil.request("GET", pictures(asked)[0]).body == PNG + b"flag"
    assert not re.search(rb"france|paris|0123456789ab", pupil.heard, re.IGNORECASE)
    assert 'alt="A flag"' in asked["question"]
    assert pupil.request("GET", "/picture/map.png").status == 404
    for address in pictures(pupil.ask("read", typed="![a](map.png)", kind="expression")):
        assert pupil.request("GET", address).status == 404
    (address,) = pictures(pupil.ask("answer", token=asked["token"], response="spain")["commentary"])
    assert pupil.request("GET", address).body == PNG + b"map"
    assert other.request("GET", address).status == 404


def test_the_read_as_line_does_not_spell_out_the_letters_of_the_key(serve):
    pupil = serve(Problem("Force?", Kind.EXPRESSION, answer="m*a")).pupil()

    def read(typed, kind="expression"):
        reading = pupil.ask("read", token=pupil.problem()["token"], typed=typed, kind=kind)
        return re.sub("<.*?>", "", reading["html"]) if reading["readable"] else None

    assert read("A+B+M") == "A+B+M"
    assert read("x=1,2") == ""  # a list or a decimal, as the key decides
    assert read("5 m", "number").startswith("5") and read("3/", "number") is None


def test_two_items_come_either_way_round():
    problem = Problem("Q", Kind.ORDERING, items=("a", "b"))
    assert {show(problem, seed).choices for seed in range(20)} == {("a", "b"), ("b", "a")}
