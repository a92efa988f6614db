"""Working the learner's page in Chromium, by touch or by keyboard alone."""

import os
import shutil

from tutor_app.domain.problem import Kind

PHONE = {"viewport": {"width": 360, "height": 700}, "is_mobile": True, "has_touch": True}
DESKTOP = {"viewport": {"width": 1200, "height": 720}}
BETWEEN_TAPS_MS = 450  # any sooner is a double tap

_QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


def chromium_path():
    names = "chromium", "chromium-browser", "google-chrome"
    return next(filter(None, map(shutil.which, names)), None)


def launch(playwright):
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0  # its sandbox refuses root
    return playwright.chromium.launch(
        executable_path=chromium_path(), args=_QUIET, chromium_sandbox=not as_root
    )


def join(page, classroom, name="Learner 1", shown="#question"):
    page.goto(f"{classroom.url}/#code={classroom.admission.code}")
    page.get_by_label("Your name").fill(name)
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Start").press("Enter")
    page.locator(shown).wait_for()


def sign_in(page, classroom, name, personal_code=""):
    """On the form that is showing."""
    page.get_by_label("Class code").fill(classroom.admission.code)
    page.get_by_label("Your name").fill(name)
    page.get_by_label("Personal code").fill(personal_code)
    page.keyboard.press("Enter")


def carry_on(page, classroom, name="Learner 1"):
    page.goto(classroom.url)
    page.get_by_role("button", name=f"I am {name}: carry on").click()
    page.locator("#question").wait_for()


def lose_reply(page, action):
    """Such requests are carried out unheard, until what this gives has waited for one."""
    lost = []

    def unanswered(route):
        cookies = page.context.cookies()
        route.fetch()
        page.context.clear_cookies()
        page.context.add_cookies(cookies)
        route.abort()
        lost.append(action)

    page.route(f"**/api/{action}", unanswered)
    return lambda: (until(page, lambda: lost), page.unroute_all(behavior="wait"))


def until(page, holds):
    for _ in range(400):
        if holds():
            return
        page.wait_for_timeout(50)
    raise AssertionError("It never came about.")


def settle(page):
    page.locator("main:not([aria-busy])").wait_for()


def press(page, key):
    page.keyboard.press(key)
    settle(page)


def tap(page, name):
    page.wait_for_timeout(BETWEEN_TAPS_MS)
    page.get_by_role("button", name=name, exact=True).tap()
    settle(page)


def answer_by_keys(page, kind, sent):
    """From wherever the page has put the focus."""
    keys = page.keyboard
    if kind is Kind.SELF_GRADED:
        press(page, "Space")
        return press(page, "2" if sent == "right" else "1")
    if kind is Kind.ORDERING:
        keys.press("ArrowDown")
        order = sorted(sent)
        for place, item in enumerate(sent):
            source = order.index(item)
            for key in ["ArrowDown"] * (source - place) + ["Shift+ArrowUp"] * (source - place):
                keys.press(key)
            keys.press("ArrowDown")
            order.insert(place, order.pop(source))
    elif kind in (Kind.GAPS, Kind.MATCHING):
        for index, part in enumerate(sent):
            if index or kind is Kind.MATCHING:
                keys.press("Tab")
            if isinstance(part, str):
                keys.type(part)
            else:
                for _ in range(part + 1):
                    keys.press("ArrowDown")
    elif isinstance(sent, str):
        keys.type(sent)
    else:
        for place in [sent] if isinstance(sent, int) else sent:
            keys.press("abcdef"[place])
    return press(page, "Enter")


def fill_by_touch(page, kind, sent):
    if kind is Kind.SELF_GRADED:
        tap(page, "Show the answer")
    elif kind is Kind.ORDERING:
        order = sorted(sent)
        for place, item in enumerate(sent):
            for at in range(order.index(item), place, -1):
                page.get_by_role("button", name="Move up").nth(at).tap()
            order.insert(place, order.pop(order.index(item)))
    elif kind in (Kind.GAPS, Kind.MATCHING):
        for control, part in zip(page.locator(".box > :first-child").all(), sent, strict=True):
            control.fill(part) if isinstance(part, str) else control.select_option(str(part))
    elif isinstance(sent, str):
        page.get_by_label("Your answer").fill(sent)
    else:
        for place in [sent] if isinstance(sent, int) else sent:
            page.locator("label.option").nth(place).tap()


def hand_in_by_touch(page, kind, sent):
    grade = "I knew it" if sent == "right" else "I did not know it"
    tap(page, grade if kind is Kind.SELF_GRADED else "Check")
