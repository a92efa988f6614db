import pytest

from tests.server.browsing import DESKTOP, chromium_path, launch
from tests.server.classroom import Classroom, add_bank
from tutor_app.server.addresses import LOOPBACK
from tutor_app.services.study_rules import BankRules


@pytest.fixture
def unstarted(tmp_path):
    classroom = Classroom(tmp_path / "class.tutor")
    yield classroom
    classroom.tutor.close()


@pytest.fixture
def serve(unstarted):
    def serving(*problems, second_tries=False, **settings):
        bank = add_bank(unstarted.tutor, problems, **settings)
        BankRules(unstarted.tutor, bank).set_second_tries(second_tries)
        return unstarted.start()

    return serving


@pytest.fixture(scope="module")
def browser():
    if chromium_path() is None:
        pytest.skip("needs Chromium on the PATH (on Debian: apt install chromium)")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def open_page(browser):
    """Every test also fails on a script error, a breach of policy, or a request to elsewhere."""
    contexts, faults = [], []

    def opened(device=DESKTOP, beside=None):
        """With `beside`, it is another tab of that page's browser."""
        if beside is None:
            contexts.append(browser.new_context(**device))
        page = (beside.context if beside else contexts[-1]).new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda m: "Content Security" in m.text and faults.append(m.text))
        page.on("request", lambda r: f"//{LOOPBACK}:" in r.url or faults.append(r.url))
        return page

    yield opened
    for context in contexts:
        context.close()
    assert not faults
