"""One class, all its banks; and what an answer costs."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from playwright.sync_api import expect

from tests.counting import statements_of
from tests.server.browsing import PHONE, join
from tests.server.classroom import add_bank
from tutor_app.domain.problem import Kind, Problem
from tutor_app.services.assignments import Assignments, ChosenBy

SUMS = [Problem(f"{n} + 1", Kind.NUMBER, answer=f"{n + 1}", skills=("sums",)) for n in range(9)]
WORD = Problem("Capital of Peru?", Kind.TEXT, answer="Lima", skills=("capitals",))


def test_today_shows_work_set_in_another_bank_without_a_reload(serve, open_page):
    classroom, page = serve(*SUMS), open_page(PHONE)
    other, unset = (add_bank(classroom.tutor, [WORD], name) for name in ("Places", "Exam"))
    join(page, classroom)
    page.get_by_role("link", name="Today").click()
    expect(page.get_by_role("button", name="Start")).to_have_count(1)
    Assignments(classroom.tutor).assign(other, ChosenBy.SKILLS, ["capitals"], title="Week 1")
    page.get_by_role("button", name="Start: Week 1, Places").click()
    expect(page.locator(".question")).to_have_text(WORD.question)
    pupil = classroom.pupil("Learner 2")
    for action in ("start", "progress", "practise"):
        pupil.ask(action, bank=unset, work=0)
    assert b"Exam" not in pupil.heard


def test_an_answer_and_the_next_problem_take_at_most_20_statements(serve):
    classroom = serve(*SUMS)
    pupil = classroom.pupil()
    token = pupil.problem()["token"]
    for _ in range(5):
        with statements_of(classroom.tutor) as made:
            pupil.ask("answer", token=token, response="77")
            token = pupil.problem()["token"]
        assert 0 < len(made) <= 20


def test_a_slow_write_delays_no_read(serve):
    classroom = serve(*SUMS)
    writing, reading = classroom.pupil("A"), classroom.pupil("B")
    token, before = writing.problem()["token"], reading.problem()
    with ThreadPoolExecutor(1) as pool:
        with closing(sqlite3.connect(classroom.tutor.path, isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            answered = pool.submit(writing.ask, "answer", token=token, response="77")
            for _ in range(20):
                assert reading.problem() == before
                assert reading.ask("today")["more"]
            assert not answered.done()
        assert answered.result()["verdict"] == "wrong"
