from playwright.sync_api import expect

from tests.server.browsing import BETWEEN_TAPS_MS, PHONE, join, press, tap
from tests.teaching import EQUATION, LESSONS
from tutor_app.domain.problem import Kind, Problem

SUMS = [Problem(f"{n} + 1", Kind.NUMBER, answer=f"{n + 1}", skills=("sums",)) for n in range(20)]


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


def test_a_look_at_today_keeps_the_step_and_one_at_the_key_ends_it(serve, open_page):
    classroom, page = serve(EQUATION, second_tries=True), open_page(PHONE)
    join(page, classroom)
    give(page, "7")
    tap(page, "Take it step by step")
    give(page, "7")
    page.get_by_role("link", name="Today").click()
    page.get_by_text("Hello").wait_for()
    page.get_by_role("link", name="Study").click()
    expect(page.locator(".problem")).to_contain_text("Step 1 of 2: have another try.")
    page.get_by_role("link", name="Mistakes").click()
    expect(page.locator(".key")).to_contain_text("11")
    page.get_by_role("link", name="Study").click()
    page.locator(".study, .empty").wait_for()
    expect(page.locator("main")).not_to_contain_text("Step 1")


def test_a_long_lesson_leads_back_to_the_problem(serve, open_page):
    classroom, page = serve(EQUATION, lessons={"equations": "Read on.\n\n" * 40}), open_page(PHONE)
    join(page, classroom)
    page.get_by_label("Your answer").fill("1")
    tap(page, "Read the lesson")
    expect(page.locator("#question")).not_to_be_in_viewport()
    tap(page, "Back to the problem")
    expect(page.locator("#question")).to_be_in_viewport()
    expect(page.get_by_label("Your answer")).to_be_focused()
    expect(page.get_by_label("Your answer")).to_have_value("1")


def test_a_double_tap_does_nothing_on_the_screen_that_it_opens(serve, open_page):
    classroom, page = serve(*SUMS), open_page(PHONE)
    join(page, classroom)
    page.get_by_role("link", name="Today").click()
    page.get_by_text("Hello").wait_for()
    # Two taps at one place and time, each on the button that is there by then.
    page.evaluate(
        "window.taps = [0, 1].map(() => new MouseEvent('click', {bubbles: 1, detail: 1}))"
    )
    for name in ("Take a placement test", "Back to usual practice"):
        page.get_by_role("button", name=name).evaluate("each => each.dispatchEvent(taps.shift())")
    page.wait_for_timeout(BETWEEN_TAPS_MS)
    expect(page.locator(".problem")).to_contain_text("Placement test: problem 1.")


def test_a_placement_test_keeps_its_own_count_and_says_when_it_is_over(serve, open_page):
    classroom, page = serve(*SUMS, lessons={"sums": "Count on."}), open_page(PHONE)
    join(page, classroom)
    tap(page, "Take a placement test")
    for number in range(1, len(SUMS)):
        give(page, "77")
        expect(page.locator(".problem")).to_contain_text(f"Placement test: problem {number}.")
        coming = page.locator(".reason").inner_text()
        press(page, "Enter")
        if not coming.startswith("Placement test"):
            break
    assert coming == "The test is over."
    page.get_by_role("link", name="Carry on").click()
    expect(page.locator(".study")).to_contain_text("New to sums? There is a short lesson.")


def test_a_miss_says_what_to_do_and_a_step_that_was_only_shown_is_not_crossed(serve, open_page):
    classroom, page = serve(EQUATION, second_tries=True), open_page(PHONE)
    join(page, classroom)
    give(page, "7")
    expect(page.locator(".feedback")).to_contain_text("check it again")
    for name in ("Take it step by step", "Hint", "Show me how"):
        tap(page, name)
    expect(page.locator(".key")).to_contain_text("33")
    expect(page.locator(".feedback")).not_to_contain_text("check it again")
    expect(page.locator(".problem .mark")).to_have_count(0)
