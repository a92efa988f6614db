"""Two tabs, two pupils and leaving, in Chromium."""

import random
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.gui.kinds import PROBLEMS
from tests.server.browsing import PHONE, answer_by_keys, carry_on, join, press, sign_in, until
from tests.server.classroom import Pupil, as_sent
from tutor_app.domain.marking import right_response, wrong_response
from tutor_app.domain.problem import Kind, Problem
from tutor_app.services.joining.codes import PersonalCodes

expect.set_options(timeout=20_000)
SUM = Problem("1 + 1", Kind.NUMBER, answer="2", skills=("adding",))


@pytest.fixture
def classroom(serve):
    return serve(SUM)


@pytest.fixture
def page(classroom, open_page):
    page = open_page(PHONE)
    join(page, classroom)
    return page


def answer(page, typed):
    page.get_by_label("Your answer").fill(typed)
    page.keyboard.press("Enter")


def leave(page):
    page.get_by_role("button", name="Leave", exact=True).click()


def newcomer(page, classroom, name="Learner 2"):
    sign_in(page, classroom, name)
    page.get_by_role("button", name="Start").click()
    expect(page.locator("#name")).to_have_text(name)


def with_its_pass(page, classroom):
    pupil, (cookie,) = Pupil(classroom.port), page.context.cookies()
    pupil.cookie = f"{cookie['name']}={cookie['value']}"
    assert pupil.problem()
    return pupil


def kept_by(page):
    return page.evaluate("JSON.stringify([localStorage, sessionStorage, document.cookie])")


def test_the_join_address_asks_who_is_there_and_a_reload_does_not(classroom, page, open_page):
    page.reload()
    expect(page.locator("#question")).to_be_visible()
    tab = open_page(beside=page)
    for where, address in ((tab, "/#study"), (tab, "/"), (page, "/#code=ABC"), (page, "/")):
        where.goto(classroom.url + address)
        expect(where.locator("h1")).to_have_text("Who is there?")
        expect(where.locator("nav")).to_be_hidden()
    carry_on(page, classroom)


def test_a_tab_whose_pupil_has_left_says_so(classroom, page, open_page):
    page.get_by_label("Your answer").fill("4321.5")
    carry_on(tab := open_page(beside=page), classroom)
    leave(tab)
    expect(page.locator("main")).to_contain_text("Learner 1 is no longer signed in")
    assert "4321.5" not in kept_by(page) and "Learner 1" not in kept_by(page)
    newcomer(tab, classroom)
    page.reload()
    expect(page.locator("h1")).to_have_text("Who is there?")


def test_a_tab_that_missed_the_news_neither_saves_nor_shows_anothers_work(classroom, open_page):
    page = open_page()
    page.add_init_script("BroadcastChannel.prototype.addEventListener = () => {}")
    join(page, classroom)
    (tab := open_page(beside=page)).goto(classroom.url)
    newcomer(tab, classroom)
    answer(tab, "7")
    expect(tab.locator(".feedback")).to_be_visible()
    answer(page, "2")
    expect(page.locator("main")).to_contain_text("no longer works for Learner 1")
    expect(page.locator("body")).not_to_contain_text("Learner 2")
    assert classroom.answers() == [("Learner 2", "7")]


@pytest.mark.parametrize("kind", PROBLEMS)
def test_a_second_tabs_answer_gives_way_to_the_one_that_counted(serve, open_page, kind):
    classroom, page = serve(replace(PROBLEMS[kind], commentary="Because.")), open_page()
    join(page, classroom)
    carry_on(tab := open_page(beside=page), classroom)
    showing = classroom.showing()
    answer_by_keys(page, kind, as_sent(showing, right_response(showing)))
    answer_by_keys(tab, kind, as_sent(showing, wrong_response(showing, random.Random(1))))
    expect(tab.locator("main")).to_contain_text("That first answer counted")
    expect(page.locator(".feedback h2")).to_have_text("Right")
    expect(page.locator("main")).not_to_contain_text("already answered")
    for part in (".problem", ".feedback"):
        assert tab.locator(part).aria_snapshot() == page.locator(part).aria_snapshot()
    assert [correct for correct, *_ in classroom.log()] == [1]


@pytest.mark.parametrize("cut", ["offline", "stopped"])
def test_leave_takes_effect_without_the_server_which_is_told_later(classroom, page, cut):
    copied = with_its_pass(page, classroom)
    page.context.set_offline(True) if cut == "offline" else classroom.server.stop()
    leave(page)
    expect(page.locator("h1")).to_have_text("Join the class")
    assert not page.context.cookies()
    page.context.set_offline(False) if cut == "offline" else classroom.restart()
    page.reload()
    expect(page.locator("h1")).to_have_text("Join the class")
    until(page, lambda: copied.post("next").status == 401)
    newcomer(page, classroom)
    answer(page, "2")
    expect(page.locator(".feedback h2")).to_have_text("Right")
    assert classroom.answers() == [("Learner 2", "2")]


def test_leave_in_any_tab_waits_for_an_answer_and_saves_it(classroom, page, open_page):
    carry_on(tab := open_page(beside=page), classroom)
    classroom.server.stop()
    answer(page, "2")
    expect(page.locator("#banner")).to_contain_text("trying again")
    page.close()
    leave(tab)
    tab.get_by_role("button", name="Stay").click()
    expect(tab.locator("#name")).to_have_text("Learner 1")
    leave(tab)
    expect(tab.get_by_role("alertdialog")).to_contain_text("Your last answer may not be saved")
    classroom.restart()
    expect(tab.locator("h1")).to_have_text("Join the class")
    assert classroom.answers() == [("Learner 1", "2")]


def test_an_answer_that_is_given_up_is_never_sent_for_the_next_pupil(classroom, page):
    page.context.set_offline(True)
    answer(page, "4321.5")
    leave(page)
    page.get_by_role("button", name="Leave anyway").click()
    expect(page.locator("h1")).to_have_text("Join the class")
    assert "4321.5" not in kept_by(page)
    sent = []
    page.on("request", lambda request: sent.append(request.post_data or ""))
    page.context.set_offline(False)
    newcomer(page, classroom)
    expect(page.get_by_label("Your answer")).to_be_empty()
    assert not classroom.answers() and not any("4321.5" in each for each in sent)


def test_the_next_pupils_joining_first_saves_what_a_closed_tab_left(classroom, page, open_page):
    (tab := open_page(beside=page)).goto(classroom.url)
    expect(tab.locator("h1")).to_have_text("Who is there?")
    page.route("**/api/answer", lambda route: route.abort())
    answer(page, "2")
    expect(page.locator("#banner")).to_contain_text("trying again")
    page.close()
    newcomer(tab, classroom)
    assert classroom.answers() == [("Learner 1", "2")]


def test_back_shows_nothing_of_a_pupil_who_has_left(classroom, page):
    answer(page, "4321")
    page.get_by_role("link", name="Mistakes").click()
    expect(page.locator("article")).to_contain_text("4321")
    page.goto(f"{classroom.url}/index.html")
    page.get_by_role("button", name="carry on").click()
    leave(page)
    expect(page.locator("h1")).to_have_text("Join the class")
    for _ in range(2):
        page.go_back()
        expect(page.locator("h1")).to_have_text("Join the class")
        expect(page.locator("body")).not_to_contain_text("4321")


def test_being_signed_out_is_explained_and_the_waiting_answer_is_kept(classroom, page):
    classroom.admission.renew_code()
    answer(page, "2")
    expect(page.get_by_role("alert").filter(has_text="You are signed out")).to_contain_text(
        "The class code has changed. Look at your teacher’s screen. Your last answer may not be"
    )
    (slip,) = PersonalCodes(classroom.tutor).slips(None)
    sign_in(page, classroom, slip.name, slip.code)
    expect(page.locator(".feedback h2")).to_have_text("Right")
    press(page, "Enter")
    assert classroom.answers() == [("Learner 1", "2")]
    PersonalCodes(classroom.tutor).reset(slip.learner)
    page.reload()
    expect(page.locator("form")).to_contain_text("Your teacher has reset your personal code")
