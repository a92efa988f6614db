from playwright.sync_api import expect

from tests.server.browsing import PHONE, join, press, tap
from tests.teaching import EQUATION, LESSONS


def give(page, text):
    page.get_by_label("Your answer").fill(text)
    press(page, "Enter")


def test_working_a_miss_steps_and_the_lesson_outlast_reloads(serve, open_page):
    classroom, page = serve(EQUATION, second_tries=True, lessons=LESSONS), open_page(PHONE)
    join(page, classroom)
    tap(page, "Read the lesson")
    expect(page.get_by_role("region", name="Lesson")).to_contain_text("Do the same to both sides.")
    give(page, "3t = 33")
    expect(page.locator("#verdict")).to_have_text("Right so far")
    expect(page.get_by_label("Your answer")).to_have_value("")
    give(page, "25/3")
    page.reload()
    expect(page.locator(".feedback")).to_contain_text("You added the 5")
    expect(page.locator(".key")).to_have_count(0)
    tap(page, "Take it step by step")
    for step, response in ((1, "33"), (2, "3")):
        page.reload()
        expect(page.locator(".problem")).to_contain_text(f"Step {step} of 2")
        give(page, response)
        press(page, "Enter")
    tap(page, "Show me how")
    expect(page.locator(".key")).to_contain_text("11")
    expect(page.locator(".hints")).to_contain_text("Then divide.")
    assert [row[0] for row in classroom.log()] == [0]


def test_the_key_is_not_sent_before_the_second_try(serve):
    pupil = serve(EQUATION, second_tries=True).pupil()
    missed = pupil.ask("answer", token=pupil.problem()["token"], response="7")
    assert (missed["verdict"], "right_answer" in missed) == ("wrong", False)
    assert b"divide" not in pupil.heard
    assert "11" in pupil.ask("how", token=missed["problem"]["token"])["right_answer"]
