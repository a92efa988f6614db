"""Requests that are turned away."""

import json

import pytest

from tests.gui.kinds import PROBLEMS
from tutor_app.domain.problem import Kind
from tutor_app.server.seat import ACTIONS
from tutor_app.server.sent import MAX_BODY_BYTES


@pytest.fixture
def pupil(serve):
    return serve(PROBLEMS[Kind.GAPS]).pupil()


def test_the_host_and_origin_must_be_ours(pupil):
    for host in ("other.invalid", "127.0.0.1.invalid", "a@127.0.0.1", "[", ""):
        assert pupil.request("GET", "/", host=host, origin=None).status == 400
    assert pupil.request("GET", "/", host=f"localhost:{pupil.port}", origin=None).status == 200
    for origin in ("http://other.invalid", "http://127.0.0.1", "null", None):
        assert pupil.request("POST", "/api/next", "{}", origin=origin).status == 403
    assert pupil.request("GET", "/api/next").status == 404


def test_every_reply_has_the_policy_and_records_are_not_cached(pupil):
    for reply in (pupil.request("GET", "/"), pupil.request("GET", "/no"), pupil.post("next")):
        policy = reply.headers["content-security-policy"]
        assert policy.startswith("default-src 'none'") and "unsafe" not in policy
        assert reply.headers["x-content-type-options"] == "nosniff"
    assert reply.headers["cache-control"] == "no-store"


def test_a_large_body_is_refused_whether_or_not_it_says_its_size(pupil):
    too_many = str(MAX_BODY_BYTES + 1)
    assert pupil.request("POST", "/api/join", content_length=too_many).status == 413
    assert pupil.request("POST", "/api/next", iter([b" " * (MAX_BODY_BYTES + 1)])).status == 413


def test_only_the_pages_files_and_a_learners_actions_are_served(pupil):
    for path in (
        "/../style.qss",
        "/%2e%2e/style.qss",
        "/icons/../../pyproject.toml",
        "/class.tutor",
    ):
        assert pupil.request("GET", path).status == 404
    for action in ("overrule", "refit", "session", "_progress", "__init__"):
        assert pupil.post(action).status == 404
    assert set(ACTIONS) == {
        *("next", "answer", "hint", "skip", "turn", "read", "flag", "today", "progress"),
        *("practise", "mistakes", "retry", "place", "placed", "start", "how", "steps", "lesson"),
        *("suspend", "suspended", "bring_back", "turn_to", "hand_in", "marked", "unit_test"),
    }


def test_nonsense_gets_a_plain_refusal(pupil):
    token = pupil.problem()["token"]
    bodies = [b"", b"\xff", b"[]", b"[" * 50_000]
    for odd in (None, -1, 1e999, 10**30, True, "\ud800", "x" * 1001, [], [[]], ["1", 9, "1"], {}):
        names = "response taken typed skill mistake note name code personal_code ticket"
        bodies.append(json.dumps({"token": token, **dict.fromkeys(names.split(), odd)}))
    for action in ("hello", "join", "answer", "hint", "read", "progress", "retry", "flag"):
        for body in bodies:
            reply = pupil.request("POST", f"/api/{action}", body)
            assert reply.status == 200 or (reply.status < 500 and reply.json["message"])
    assert pupil.ask("next")["goal"]["done"] == 0
