"""A test in the browser."""

from playwright.sync_api import expect

from tests.counting import statements_of
from tests.server.browsing import PHONE, join, tap
from tutor_app.domain.problem import Kind, Problem
from tutor_app.services.assignments import Assignments, ChosenBy
from tutor_app.services.testing.class_tests import ClassTests

SUMS = [
    Problem(
        f"What is {n} + 7000?",
        Kind.NUMBER,
        f"s{n}",
        f"{n + 7000}",
        skills=("sums",),
        hints=("Secret hint",),
        commentary="Secret working",
    )
    for n in (111, 222, 333)
]


def set_test(classroom, **how):
    ids = [each.id for each in SUMS]
    return Assignments(classroom.tutor).assign(1, ChosenBy.PROBLEMS, ids, test=True, **how)


def test_no_request_gets_a_key_a_hint_or_a_verdict_before_release(serve):
    classroom = serve(*SUMS)
    pupil, test = classroom.pupil(), set_test(classroom)

    def pry(token):
        fields = {"token": token, "taken": 0, "test": test, "mistake": 1, "skill": "sums"}
        for action in [
            "hint",
            "how",
            "steps",
            "lesson",
            "turn",
            "marked",
            "retry",
            "practise",
            "place",
            "progress",
        ]:
            pupil.post(action, **fields)
        for action in ("mistakes", "today", "next"):
            pupil.ask(action)

    for response in ("1", "x = 2", "3"):
        pry(token := pupil.problem()["token"])
        assert "verdict" not in pupil.ask("answer", token=token, response=response)
    assert pupil.ask("hand_in", token=token)["handed_in"]
    pry(token)
    for secret in (b"Secret", b'"7111"', b'"7222"', b"verdict", b"right_answer"):
        assert secret not in pupil.heard
    ClassTests(classroom.tutor).release(test)
    assert pupil.ask("marked", test=test)["questions"][0]["feedback"]["right_answer"] == "7111"


def test_a_pupil_sits_it_on_a_phone_and_later_reads_the_result(serve, open_page):
    classroom, page = serve(*SUMS), open_page(PHONE)
    test = set_test(classroom, minutes=10, title="Exit ticket")
    join(page, classroom)
    field = page.get_by_label("Your answer")
    field.fill("7111")
    tap(page, "Next")
    field.fill("5")
    page.reload()
    expect(field).to_have_value("5")
    expect(page.get_by_role("timer")).to_contain_text("Time left: ")
    tap(page, "Save answer")
    tap(page, "Question 1, answered")
    expect(field).to_have_value("7111")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    tap(page, "Hand in")
    expect(page.get_by_role("dialog")).to_contain_text("not answered question 3.")
    tap(page, "Yes, hand in")
    expect(page.get_by_role("heading", name="Your test is handed in")).to_be_visible()
    ClassTests(classroom.tutor).release(test)
    page.get_by_role("navigation").get_by_role("link", name="Today").click()
    page.get_by_role("link", name="See your result").click()
    expect(page.get_by_text("You got 1 of 3 right.")).to_be_visible()
    expect(page.get_by_text("You gave no answer.")).to_be_visible()


def test_the_page_hands_in_when_time_is_up(serve, open_page):
    classroom, page = serve(*SUMS), open_page(PHONE)
    set_test(classroom, minutes=10)
    page.clock.install()
    join(page, classroom)
    session = classroom.server.room.seats[1].session
    later = session.clock() + 601
    session.clock = lambda: later
    page.clock.fast_forward("10:01")
    expect(page.get_by_role("heading", name="Time is up")).to_be_visible()


def test_saving_an_answer_takes_no_more_statements_than_practice_may(serve):
    classroom = serve(*SUMS)
    pupil, _ = classroom.pupil(), set_test(classroom, minutes=10)
    token = pupil.problem()["token"]
    for _ in SUMS:
        with statements_of(classroom.tutor) as made:
            token = pupil.ask("answer", token=token, response="77")["problem"]["token"]
        assert 0 < len(made) <= 20
