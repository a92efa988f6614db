"""On a phone, nothing is cut."""

import random
import re
from dataclasses import replace
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.server import wide
from tests.server.browsing import PHONE, join, press
from tests.server.classroom import as_sent
from tests.worded import course
from tutor_app.domain.marking import key_text, mark_response, right_response, wrong_response
from tutor_app.domain.problem import Kind, Problem
from tutor_app.domain.showing import show
from tutor_app.domain.verdict import Verdict
from tutor_app.formats.banks.read import read_bank
from tutor_app.server.files import MEDIA_TYPES
from tutor_app.server.views import Views
from tutor_app.services.shipped import shipped_banks
from tutor_app.services.study.view import Asked, Feedback

WIDTHS = 320, 360
HIDDEN = Path(__file__).with_name("hidden.js").read_text(encoding="utf-8")
# Each problem takes the place of the open one, drawn by the page's own modules.
SHOW_ALL = """async (cases) => {
  const { ANSWERS } = await import("/answers/index.js");
  const { el, icon, put, rich } = await import("/dom.js");
  const { verdict } = await import("/feedback.js");
  const asked = document.querySelector(".asked");
  const below = document.querySelector(".problem").nextElementSibling;
  await document.fonts.load("1em 'Tutor Maths'");
  const faults = [];
  for (const { name, problem, hints, draft, feedback } of cases) {
    const look = async (when) => {
      const loading = [...document.images].filter((image) => !image.complete);
      await Promise.all(loading.map((it) => new Promise((on) => (it.onload = it.onerror = on))));
      faults.push(...hidden().map((fault) => `${name}, ${when}: ${fault}`));
    };
    const question = rich(problem.question, "div.question");
    const answer = ANSWERS[problem.kind](problem, { draft, question, once: (action) => action });
    put(asked, question, answer.element);
    const notes = hints.map((html) => el("div.note", {}, icon("hint"), rich(html)));
    put(below, el("section.panel.accent.hints.stack", {}, notes));
    await look("asked");
    answer.lock(feedback);
    put(below, verdict(feedback, true));
    await look("marked");
  }
  return faults;
}"""


def turn(page, width, height=640):
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("new Promise((done) => requestAnimationFrame(() => done()))")


def hidden_on(page):
    page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
    return page.evaluate(HIDDEN)


def join_at_320(page, classroom):
    """In any language, and with a long name."""
    turn(page, 320)
    page.goto(f"{classroom.url}/#code={classroom.admission.code}")
    page.locator("input:focus").fill(wide.WORD[:30])
    assert not hidden_on(page)
    page.keyboard.press("Enter")
    page.locator(".issued").wait_for()
    assert not hidden_on(page)
    page.locator("button.primary").press("Enter")
    page.locator("#question").wait_for()


def case(views, problem, right):
    showing = show(problem, 0)
    response = right_response(showing) if right else wrong_response(showing, random.Random(0))
    marked = mark_response(showing, response)
    # Called wrong even when right, so that the key is drawn too.
    commentary = f"{marked.commentary}\n\n{showing.problem.commentary}"
    feedback = Feedback(Verdict.WRONG, commentary, key_text(showing), marked.parts, closes=True)
    return {
        "name": problem.question[:40],
        "problem": views.problem(Asked("", (), "", 0, showing, problem)),
        "hints": [views.html(hint, 0) for hint in showing.problem.hints],
        "draft": as_sent(showing, response),
        "feedback": views.feedback(feedback, showing, 0),
    }


@pytest.fixture
def phone(serve, open_page):
    def opened(problem, **device):
        page = open_page(PHONE | device)
        join(page, serve(problem))
        return page

    return opened


@pytest.fixture
def hidden_in(phone):
    """Shows (problem, its bank's pictures) pairs at each width, before and after marking."""

    def faults(problems, right=False):
        cases, pictures = [], {}
        for problem, images in problems:
            views = Views()
            cases.append(case(views, problem, right))
            for label, (_, name) in views.pictures.items():
                pictures[label] = name, images.get(name)

        def send_picture(route):
            name, content = pictures[route.request.url.rpartition("/")[2]]
            route.fulfill(body=content or b"", content_type=MEDIA_TYPES.get(Path(name).suffix))

        page, found = phone(wide.FACTORS), []
        page.route("**/picture/*", send_picture)
        page.evaluate(f"() => {{ window.hidden = (\n{HIDDEN}) }}")
        for width in WIDTHS:
            turn(page, width)
            found += [f"{width} px, {fault}" for fault in page.evaluate(SHOW_ALL, cases)]
        return found

    return faults


def problems_in(path):
    bank = read_bank(path).bank
    return [(problem, bank.images) for problem in bank.problems]


def test_every_shipped_problem_is_whole(hidden_in):
    problems = [each for bank in shipped_banks() for each in problems_in(bank.path)]
    assert len(problems) > 100
    assert not hidden_in(problems)


def test_what_is_wider_than_a_phone_is_whole(hidden_in):
    """Answered rightly, as the keys are what is long."""
    assert not hidden_in([(each, wide.PICTURES) for each in wide.PROBLEMS], right=True)


def test_a_sample_of_imported_problems_is_whole(hidden_in, shared):
    rng, sample = random.Random(0), []
    listed = (shared / "formats/expected.csv").read_text(encoding="utf-8").splitlines()[1:]
    for path in rng.sample([shared / "formats" / row.partition(",")[0] for row in listed], 40):
        problems = problems_in(path)
        sample += rng.sample(problems, min(2, len(problems)))
    for path in sorted(shared.glob("data/worded/*.*")):
        sample += rng.sample(problems_in(path), 40)
    assert not hidden_in(sample)


def test_choices_stand_side_by_side_only_while_they_fit(phone):
    page = phone(wide.FACTORS)
    for width, rows in ((360, 2), (740, 1), (320, 2)):
        turn(page, width)
        assert not hidden_on(page)
        assert len({each.bounding_box()["y"] for each in page.locator(".option").all()}) == rows


def test_a_broken_formula_says_the_same_and_is_whole_again_when_there_is_room(phone):
    page = phone(Problem("\n\n".join(wide.FORMULAS), Kind.TEXT, answer="a"))
    question, lines = page.locator("#question"), page.locator("#question p:first-child mtr")
    turn(page, 1200)
    text, markup = question.text_content(), re.sub(' (style|class)=""', "", question.inner_html())
    assert not lines.count()
    turn(page, 320)
    assert not hidden_on(page) and question.text_content() == text
    assert lines.count() > 1 and all(line[0] in "=+" for line in lines.all_text_contents())
    turn(page, 1200)
    assert re.sub(' (style|class)=""', "", question.inner_html()) == markup


def test_what_can_be_neither_broken_nor_shrunk_is_marked_as_scrolling(phone):
    page = phone(Problem(wide.MATRIX, Kind.TEXT, answer="a"))
    assert [fault.partition(":")[0] for fault in hidden_on(page)] == ["scrolls"]


def test_typing_in_a_table_keeps_the_focus_and_the_text_whole(phone):
    page = phone(wide.PROBLEMS[-1])
    page.keyboard.type(wide.WORD)
    expect(page.locator("input:focus")).to_have_value(wide.WORD)
    page.keyboard.press("Tab")
    assert not hidden_on(page)


@pytest.mark.parametrize("size", [(320, 568), (640, 320)])
def test_the_reminder_is_on_the_screen_when_it_appears(phone, size):
    page = phone(replace(wide.FACTORS, question="A long passage. " * 150))
    turn(page, *size)
    page.get_by_role("button", name="Check").tap()
    reminder = page.get_by_text("Choose an answer first.")
    expect(reminder).to_be_in_viewport(ratio=1)
    assert reminder.evaluate(
        """(it) => {
          const { x, y, width, height } = it.getBoundingClientRect();
          return document.elementFromPoint(x + width / 2, y + height / 2) === it;
        }"""
    )


@pytest.mark.parametrize("locale", ["en-GB", "ja-JP"])
def test_every_screen_is_whole_at_320(serve, open_page, locale):
    problem = Problem(
        wide.FORMULAS[0], Kind.TEXT, answer=wide.WORD, hints=("1", "2"), skills=(wide.WORD,)
    )
    classroom, page = serve(problem, name=wide.WORD), open_page(PHONE | {"locale": locale})
    join_at_320(page, classroom)
    for key in ("F1", "x", "Enter"):
        press(page, key)
        assert not hidden_on(page)
        assert page.locator(".actions").bounding_box()["height"] < 80  # one row of buttons
    for screen, part in (("today", ".sheet"), ("progress", ".chart"), ("mistakes", "article")):
        page.goto(f"{classroom.url}/#{screen}")
        page.locator(part).first.wait_for()
        assert not hidden_on(page)


@pytest.mark.parametrize("locale", ["en-GB", "ja-JP"])
def test_the_ending_is_whole_at_320(serve, open_page, locale):
    problem = Problem("1 + 1", Kind.NUMBER, answer="2", skills=(wide.WORD,))
    page = open_page(PHONE | {"locale": locale})
    join_at_320(page, serve(problem, name=wide.WORD))
    for _ in range(40):
        if page.locator(".empty").count():
            break
        page.keyboard.type("2")
        for _ in ("check", "next"):
            press(page, "Enter")
            assert not hidden_on(page)
    expect(page.locator(".empty")).to_be_visible()


def test_progress_lists_many_groups_under_their_units(serve, open_page):
    classroom = serve(*(Problem(text, Kind.NUMBER, answer=str(key)) for text, key in course()))
    join(page := open_page(PHONE), classroom)
    page.get_by_role("link", name="Progress").click()
    page.locator("button.skill").first.wait_for()
    units = dict.fromkeys(classroom.tutor.bank_models.current(1).units.values())
    assert page.locator(".skills h2").all_inner_texts() == list(units)
    assert len(units) >= 5 and page.locator("button.skill").count() == 25
