"""Who gets in."""

import json
import time

import pytest

from tests.gui.kinds import PROBLEMS
from tests.server.classroom import Pupil, add_bank, pass_id
from tutor_app.domain.problem import Kind
from tutor_app.server.seat import ACTIONS
from tutor_app.services.joining import admission as admission
from tutor_app.services.joining.allowance import Allowance
from tutor_app.services.joining.codes import PersonalCodes
from tutor_app.services.joining.passes import MOST_PASSES
from tutor_app.services.records.learners import LearnerRecords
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
    nobody = {"name": None, "takes_newcomers": False, "why": "Join the class to go on."}
    assert stranger.ask("hello") == nobody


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
    assert reply.headers["set-cookie"].endswith("; Path=/; SameSite=strict")  # and has no age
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


def add_pupil(room, name, listed=True):
    learner = room.tutor.store.learners.add(name)
    Classes(room.tutor.store).enrol(room.admission.class_id, [learner] * listed)
    return PersonalCodes(room.tutor).of(learner)


def joins_as(room, name, personal_code):
    pupil = Pupil(room.port)
    pupil.join(room.admission.code, name, personal_code)
    return pupil.ask("hello")["name"]


def test_namesakes_type_their_own_name_and_their_class_and_code_tell_them_apart(room):
    elsewhere = add_pupil(room, "Sam Lee", listed=False)
    second, third = add_pupil(room, "Sam Lee (2)"), add_pupil(room, "Sam Lee (3)")
    found = [joins_as(room, "Sam Lee", code) for code in (elsewhere, second, third)]
    assert found == [None, "Sam Lee (2)", "Sam Lee (3)"]
    pupil = Pupil(room.port)
    pupil.join(room.admission.code, "Sam Lee", second)
    pupil.ask("answer", token=pupil.problem()["token"], response="1")
    assert room.answers() == [("Sam Lee (2)", "1")]


@pytest.mark.parametrize("typed", ["zoe o'neil", "Zoë\u200b O`Neil", "ＺｏｅＯ＇Ｎｅｉｌ"])
def test_another_way_of_typing_a_name_is_the_same_learner(room, typed):
    room.admission.takes_newcomers = True
    code = add_pupil(room, "Zoë O’Neil")
    assert [joins_as(room, typed, each) for each in (code, "")] == ["Zoë O’Neil", None]


def test_respelling_a_name_gives_no_more_tries(room):
    code = add_pupil(room, "Zoë Lee (2)")
    for typed in ("Zoë Lee", "Zoe Lee", "ZOELEE", "Zoë Lee (2)", "zoe lee(2)"):
        assert Pupil(room.port).join(room.admission.code, typed, "CCC-CCC").status == 403
    assert Pupil(room.port).join(room.admission.code, "Zoé Lee", code).status == 429


def test_a_deleted_learners_code_and_pass_fail(room):
    room.admission.takes_newcomers = True
    pupil = joined(room, "Learner 1")
    LearnerRecords(room.tutor).delete("Learner 1")
    assert pupil.post("next").status == 401
    assert joins_as(room, "Learner 1", room.codes["Learner 1"]) is None
    assert "Learner 1" not in room.tutor.learners()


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


@pytest.mark.parametrize(
    ("ending", "why"),
    [
        ("leave", "no longer knows this device"),
        ("another joins here", "no longer knows this device"),
        ("reset", "reset your personal code"),
        ("new class code", "class code has changed"),
        ("withdraw", "no longer on this class’s list"),
        ("other devices", "5 other devices"),
        ("a day", "lasts 12 hours"),
    ],
)
def test_a_pass_ends_and_says_why(room, ending, why, monkeypatch):
    pupil, tomorrow = joined(room, "Learner 1"), time.time() + 86400
    cookie = pupil.cookie
    assert pupil.problem()
    {
        "leave": lambda: pupil.ask("leave"),
        "another joins here": lambda: pupil.join(
            room.admission.code, "Learner 2", room.codes["Learner 2"]
        ),
        "other devices": lambda: [joined(room, "Learner 1") for _ in range(MOST_PASSES)],
        "reset": lambda: PersonalCodes(room.tutor).reset(room.ids[0]),
        "new class code": room.admission.renew_code,
        "withdraw": lambda: Classes(room.tutor.store).withdraw(room.admission.class_id, room.ids),
        "a day": lambda: monkeypatch.setattr(room.tutor, "clock", lambda: tomorrow),
    }[ending]()
    pupil.cookie = cookie
    reply = pupil.post("next")
    assert reply.status == 401 and why in reply.json["message"] and why in pupil.ask("hello")["why"]


def test_a_request_for_anyone_but_the_holder_of_the_pass_does_nothing(room):
    first, device = joined(room, "Learner 1"), joined(room, "Learner 2")
    body = json.dumps({"token": device.problem()["token"], "response": "1", "taken": 0})
    for serves in (pass_id(first.cookie), "", None):
        replies = [device.request("POST", f"/api/{a}", body, tutor_serves=serves) for a in ACTIONS]
        assert {reply.status for reply in replies} == {401}
        assert device.request("POST", "/api/hello", "{}", tutor_serves=serves).json["name"] is None
    assert not room.log()


def test_a_late_leave_ends_the_leavers_pass_and_not_the_next_learners(room):
    first, device = joined(room, "Learner 1"), joined(room, "Learner 2")
    for serves in (pass_id(first.cookie), "not a pass"):
        assert device.request("POST", "/api/leave", "{}", tutor_serves=serves).status == 200
    assert (first.post("next").status, device.post("next").status) == (401, 200)


def test_only_a_newcomers_own_ticket_brings_their_code_again(room):
    room.admission.takes_newcomers = True
    pupil, sent = Pupil(room.port), {"code": room.admission.code, "name": "New", "ticket": "t" * 32}
    code = Pupil(room.port).ask("join", **sent)["new_code"]
    room.admission.takes_newcomers = False
    room.restart()
    assert pupil.ask("join", **sent | {"name": "NEW"})["new_code"] == code
    assert pupil.ask("hello", **sent)["new_code"] == code
    assert pupil.ask("hello", name="New")["new_code"] == ""
    for other in ({"ticket": "u" * 32}, {"ticket": ""}, {"name": "Learner 1"}, {"code": "wrong"}):
        assert Pupil(room.port).post("join", **sent | other).status == 403
    assert len(room.tutor.learners()) == 4
    pupil.ask("leave")
    assert pupil.post("join", **sent).status == 403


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
