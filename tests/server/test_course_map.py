from playwright.sync_api import expect

from tests.courses import PROBLEMS, TEACHING
from tests.server.browsing import BETWEEN_TAPS_MS, PHONE, join


def test_a_phone_goes_from_the_map_to_a_lesson_and_through_a_unit_test(serve, open_page):
    classroom = serve(*PROBLEMS, **TEACHING)
    join(page := open_page(PHONE), classroom)
    page.get_by_role("link", name="Progress").click()
    sums = page.locator("details", has_text="Sums")
    expect(sums.get_by_role("img", name="For later: 2")).to_be_visible()
    sums.locator("summary").press("Enter")
    sums.get_by_role("button", name="First master “ones”.").press("Enter")
    sums.get_by_role("button", name="Read the lesson").press("Enter")
    expect(sums).to_contain_text("Put them together.")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    sums.get_by_role("button", name="Take the unit test").press("Enter")
    for number in range(1, 7):
        expect(page.locator("main")).to_contain_text(f"question {number} of 6")
        expect(page.get_by_role("button", name="Hint")).to_have_count(0)
        page.wait_for_timeout(BETWEEN_TAPS_MS)
        page.get_by_role("button", name="I don’t know").press("Enter")
    expect(page.locator("main")).to_contain_text("You got 0 of 6 right.")
    page.get_by_role("link", name="Progress").click()
    expect(sums).to_contain_text("Unit test: 0 of 6 right.")
