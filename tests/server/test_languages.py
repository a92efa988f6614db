import re

import pytest
from playwright.sync_api import expect

from tests.server.browsing import PHONE, press
from tutor_app.domain.problem import Kind, Problem
from tutor_app.server.languages import language_of


@pytest.mark.parametrize(
    ("header", "tag"),
    [("ja-JP,ja;q=0.9", "ja"), ("fr, JA;q=0.8, en;q=0.5", "ja"), ("en-GB,ja", "en"), ("*;,", "en")],
)
def test_the_first_language_on_offer_is_taken(header, tag):
    assert language_of({"accept-language": header}).tag == tag


def english_on(page):
    """In the text, and in what only a screen reader gets."""
    shown = page.locator("body").aria_snapshot()
    shown = re.sub(r"^\s*- '?(/url.*|\w+)|\[[^\]]*\]", "", shown, flags=re.MULTILINE)
    return set(re.findall("[A-Za-z]{3,}", shown + page.title())) - {"Tutor", "Enter"}


def test_a_japanese_browser_meets_no_english(serve, open_page):
    classroom = serve(Problem("1 + 1", Kind.NUMBER, answer="2", skills=("足し算",)), name="算数")
    page = open_page(PHONE | {"locale": "ja-JP"})
    page.goto(classroom.url)
    page.get_by_label("クラスコード").fill("1")
    page.get_by_label("あなたの名前").fill("学習者")
    page.keyboard.press("Enter")
    expect(page.locator(".error")).to_contain_text("クラスコードがちがいます", timeout=20_000)
    assert page.locator("html").get_attribute("lang") == "ja" and not english_on(page)
    page.get_by_label("クラスコード").fill(classroom.admission.code)
    page.keyboard.press("Enter")
    page.get_by_role("button", name="始める").press("Enter")
    page.locator("#question").wait_for()
    for typed in ("3/", "4"):  # unreadable, and then wrong
        page.keyboard.type(typed)
        press(page, "Enter")
        page.locator(".feedback").wait_for()
        assert not english_on(page)
    for screen, part in (("today", ".sheet"), ("progress", ".chart"), ("mistakes", "article")):
        page.goto(f"{classroom.url}/#{screen}")
        page.locator(part).wait_for()
        assert not english_on(page)


def test_each_request_has_its_own_language_and_a_banks_text_has_none(serve):
    pupil = serve(Problem("Mastered", Kind.TEXT, answer="a", skills=("Mastered",))).pupil()
    japanese = pupil.request("POST", "/api/next", "{}", accept_language="ja").json
    assert "Mastered" in japanese["problem"]["question"]
    assert [(each["name"], each["words"]) for each in japanese["skills"]] == [
        ("Mastered", "未着手")
    ]
    assert pupil.ask("next")["heading"] == "Starting with Mastered." != japanese["heading"]
