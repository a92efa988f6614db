from playwright.sync_api import expect

from tests.server.browsing import PHONE, join, tap
from tutor_app.domain.bank import BankType
from tutor_app.domain.problem import Kind, Problem


def test_a_card_is_suspended_and_brought_back(serve, open_page):
    cards = [Problem(word, Kind.TEXT, answer="x", credit="A <Book>") for word in ("uno", "dos")]
    page = open_page(PHONE)
    join(page, serve(*cards, holds=BankType.FACTS))
    expect(page.locator(".credit")).to_have_text("A <Book>")
    tap(page, "Suspend this card")
    expect(page.locator("#question")).to_have_text("dos")
    page.get_by_role("link", name="Today").click()
    page.get_by_role("link", name="Suspended cards: 1").click()
    expect(page.locator("article")).to_contain_text("uno")
    tap(page, "Bring back")
    expect(page.locator("h1")).to_have_text("No cards are suspended")
