"""Who gets in."""

import time

import pytest

from tests.gui.kinds import PROBLEMS
from tests.server.classroom import Pupil, add_bank
from tutor_app.domain.problem import Kind
from tutor_app.server.seat import ACTIONS
from tutor_app.services.joining import admission as admission
from tutor_app.services.joining.allowance import Allowance
from tutor_app.services.joining.codes import PersonalCodes
from tutor_app.store.classes import Classes


@pytest.fixture
def room(unstarted):
    """Learners 1 and 2 are in the class, and Learner 3 is not."""
    tutor, classes = unstarted.tutor, Classes(unstarted.tutor.store)
    add_bank(tutor, [PROBLEMS[Kind.NUMBER]])
    unstarted.ids = [tutor.store.learners.add(f"Learner {n}") for n in (1, 2, 3)]
    classes.enrol(class_id := classes.add("7B"), unstarted.ids[:2])
    unstarted.codes = {slip.name: slip.code for slip in PersonalCodes(tutor).slips(None)}
    return unstarted.start(class_id, newcomers=False)


def joined(room, name):
    pupil = Pupil(room.port)
    assert pupil.join(room.admission.code, name, room.codes[name]).status == 200
    return pupil


def test_nothing_can_be_done_without_joining(room):
    stranger = Pupil(room.port)
    stranger.cookie = "tutor-pass=guess"
    assert {stranger.post(action).status for action in ACTIONS} == {401}
    assert stranger.ask("hello") == {"name": None, "takes_newcomers": False}


def test_joining_needs_the_class_code_the_learners_own_code_and_a_place_on_the_roster(room):
    pupil, code, codes = Pupil(room.port), room.admission.code, room.codes
    for refused in (
        ("", "Learner 1", codes["Learner 1"]),
        (code, "Learner 1", ""),
        (code, "Learner 1", codes["Learner 2"]),
        (code, "Learner 3", codes["Learner 3"]),
        (code, "Newcomer", ""),
    ):
        assert (pupil.join(*refused).status, pupil.cookie) == (403, "")
    reply = pupil.join(code.lower().replace("-", " "), " LEARNER  1", codes["Learner 1"].lower())
    assert "HttpOnly" in reply.headers["set-cookie"] and "=strict" in reply.headers["set-cookie"]
    assert pupil.ask("hello")["name"] == "Learner 1"


def test_a_newcomer_is_enrolled_with_a_code_but_cannot_take_a_name(room):
    room.admission.takes_newcomers = True
    uncoded = room.tutor.store.learners.add("Has no code yet")
    pupil, code = Pupil(room.port), room.admission.code
    for refused in ((code, "learner 1"), (code, "Has no code yet"), ("wrong", "New")):
        assert pupil.join(*refused).status == 403
    own = pupil.join(code, "New").json["new_code"]
    assert Pupil(room.port).join(code, "New", own).status == 200
    assert Classes(room.tutor.store).members(room.admission.class_id)[2:] == [uncoded + 1]


def test_wrong_tries_bar_one_name_for_a_while_and_never_the_class(room):
    guesser, code = Pupil(room.port), room.admission.code
    tries = [guesser.join(code, "Learner 1", "CCC-CCC").status for _ in range(7)]
    assert tries == [403] * admission.TRIES_AT_A_NAME + [429] * 2
    assert guesser.join(code, "Learner 1", room.codes["Learner 1"]).status == 429
    spread = [
        guesser.join("CCC-CCC", f"Name {n}").status for n in range(2 * admission.TRIES_AT_THE_CLASS)
    ]
    assert 429 in spread
    joined(room, "Learner 2")  # from the very same address
    room.admission.join("another address", code, "Learner 1", room.codes["Learner 1"])


def test_a_header_cannot_dodge_the_limit(room):
    guesser, body = Pupil(room.port), b'{"name": "Learner 1"}'
    replies = [
        guesser.request("POST", "/api/join", body, x_forwarded_for=f"n{n}") for n in range(6)
    ]
    assert replies[-1].status == 429


def test_tries_grow_back():
    tries = Allowance(2, 10)
    tries.spend("a", 0)
    assert tries.wait("a", 0) == 0
    tries.spend("a", 0)
    assert [tries.wait("a", 4), tries.wait("b", 4), tries.wait("a", 10)] == [6, 0, 0]


@pytest.mark.parametrize("ending", ["leave", "reset", "new class code", "withdraw", "a day"])
def test_a_pass_ends(room, ending, monkeypatch):
    pupil, tomorrow = joined(room, "Learner 1"), time.time() + 86400
    cookie = pupil.cookie
    assert pupil.problem()
    {
        "leave": lambda: pupil.ask("leave"),
        "reset": lambda: PersonalCodes(room.tutor).reset(room.ids[0]),
        "new class code": room.admission.renew_code,
        "withdraw": lambda: Classes(room.tutor.store).withdraw(room.admission.class_id, room.ids),
        "a day": lambda: monkeypatch.setattr(time, "time", lambda: tomorrow),
    }[ending]()
    pupil.cookie = cookie
    assert pupil.post("next").status == 401


def test_one_learner_can_neither_act_for_another_nor_see_their_record(room):
    one, two = joined(room, "Learner 1"), joined(room, "Learner 2")
    one.ask("answer", token=(answered := one.problem()["token"]), response="987")
    (mistake,) = one.ask("mistakes")["mistakes"]
    for token in (answered, one.problem()["token"]):
        for action in ("answer", "hint", "turn", "flag"):
            assert two.post(action, token=token, response="1", taken=0).status == 409
    assert two.post("retry", mistake=mistake["id"]).status == 400
    for action in ("hello", "next", "today", "mistakes"):
        two.ask(action, learner="Learner 1")
    assert b"Learner 1" not in two.heard and b">987" not in two.heard and b'"987' not in two.heard
    assert len(room.log()) == 1
