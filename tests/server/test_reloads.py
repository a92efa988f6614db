"""What a reload or a lost reply must not lose, in Chromium."""

import random
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.gui.kinds import PROBLEMS
from tests.server.browsing import answer_by_keys, join, lose_reply, press, sign_in, until
from tests.server.classroom import as_sent
from tutor_app.domain.marking import wrong_response
from tutor_app.domain.problem import Kind
from tutor_app.services.joining.codes import PersonalCodes

expect.set_options(timeout=20_000)
SUM = PROBLEMS[Kind.NUMBER]
DRAWING = b'<svg xmlns="http://www.w3.org/2000/svg" width="90" height="40"/>'


def notes(classroom):
    return [flag.note for flag in classroom.tutor.store.flags.of_bank(classroom.tutor.bank().id)]


@pytest.mark.parametrize("then", ["presses Join again", "reloads", "opens the address again"])
def test_a_newcomer_whose_reply_is_lost_still_gets_their_code(serve, open_page, then):
    classroom, page = serve(SUM), open_page()
    page.goto(classroom.url)
    lost = lose_reply(page, "join")
    sign_in(page, classroom, "New")
    lost()
    expect(page.locator("form .error")).to_contain_text("did not answer")
    if then == "reloads":
        page.reload()
    elif then == "presses Join again":
        page.get_by_role("button", name="Join").click()
    else:
        (page := open_page(beside=page)).goto(classroom.url)
        sign_in(page, classroom, "new")
    (slip,) = PersonalCodes(classroom.tutor).slips(None)
    expect(page.locator(".issued")).to_have_text(slip.code)
    page.reload()
    expect(page.locator(".issued")).to_have_text(slip.code)
    page.get_by_role("button", name="Start").click()
    page.reload()
    expect(page.locator("#question")).to_be_visible()


@pytest.mark.parametrize("kind", PROBLEMS)
def test_feedback_stays_until_next_is_pressed(serve, open_page, kind):
    classroom, page = serve(replace(PROBLEMS[kind], commentary="Because.")), open_page()
    join(page, classroom)
    showing = classroom.showing()
    answer_by_keys(page, kind, as_sent(showing, wrong_response(showing, random.Random(1))))
    expect(page.locator(".feedback")).to_contain_text("Because.")
    before = page.locator(".study > .stack").first.aria_snapshot()
    page.reload()
    expect(page.locator(".feedback")).to_contain_text("Because.")
    assert page.locator(".study > .stack").first.aria_snapshot() == before
    press(page, "Enter")
    page.reload()
    expect(page.get_by_role("button", name="Skip")).to_be_visible()
    assert len(classroom.log()) == 1


@pytest.mark.parametrize("lost", ["request", "reply"])
def test_an_unconfirmed_answer_and_its_picture_outlast_a_reload(serve, open_page, lost):
    problem = replace(SUM, question="![A bar](bar.svg)")
    classroom, page = serve(problem, images={"bar.svg": DRAWING}), open_page()
    join(page, classroom)
    page.route("**/api/answer", lambda route: (lost == "reply" and route.fetch(), route.abort()))
    page.keyboard.type("2/6")
    page.keyboard.press("Enter")
    expect(page.locator("#banner")).to_contain_text("trying again")
    page.goto("about:blank")
    page.unroute_all(behavior="wait")
    classroom.restart()
    page.go_back()
    expect(page.locator(".feedback")).to_contain_text("You added the bottoms.")
    expect(page.get_by_alt_text("A bar")).to_have_js_property("naturalWidth", 90)
    assert classroom.answers() == [("Learner 1", "2/6")]


def test_a_flags_note_outlasts_a_reload_before_and_after_it_is_sent(serve, open_page):
    classroom, page = serve(SUM), open_page()
    join(page, classroom)
    answer_by_keys(page, Kind.NUMBER, "2/6")
    page.get_by_role("button", name="Flag this problem").press("Enter")
    page.keyboard.type("Too <b>hard")
    page.reload()
    expect(page.locator(".flag textarea")).to_have_value("Too <b>hard")
    expect(page.locator(".feedback")).to_be_visible()
    page.route("**/api/flag", lambda route: route.abort())
    page.get_by_role("button", name="Send to the teacher").press("Enter")
    page.get_by_role("button", name="Next").press("Enter")
    expect(page.get_by_label("Your answer")).to_be_empty()
    page.goto("about:blank")
    page.unroute_all(behavior="wait")
    assert not notes(classroom)
    page.go_back()
    until(page, lambda: notes(classroom) == ["Too <b>hard"])
