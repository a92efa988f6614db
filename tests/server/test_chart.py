"""The chart on the learner's page, in Chromium."""

from playwright.sync_api import expect

from tests.gui.kinds import PROBLEMS
from tests.server.browsing import PHONE, answer_by_keys, join, until
from tutor_app.domain.problem import Kind


def test_it_is_drawn_anew_for_a_phone_that_is_turned(serve, open_page):
    page = open_page(PHONE)
    join(page, serve(PROBLEMS[Kind.NUMBER]))
    answer_by_keys(page, Kind.NUMBER, "99")
    page.get_by_role("link", name="Progress").click()
    expect(page.locator(".chart .cross title")).to_contain_text("Answer 1: ")

    def drawn(part):
        return page.evaluate(f"document.querySelector('.chart {part}').getBoundingClientRect()")

    lettering, widths = drawn("text")["height"], []
    for width, height in ((700, 360), (320, 700)):
        page.set_viewport_size({"width": width, "height": height})
        until(page, lambda: 0 < drawn("svg")["right"] - drawn(".grid")["right"] < 20)
        assert drawn("text")["height"] == lettering
        assert drawn("svg")["right"] < width
        widths.append(drawn(".grid")["width"])
    assert widths[0] > 2 * widths[1]
