"""An answer's cost in statements, and who waits for a slow write."""

import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing

import pytest

from tests.counting import statements_of
from tests.studying import answer
from tutor_app import TutorError
from tutor_app.services.assignments import Assignments, ChosenBy
from tutor_app.services.mastery.bank_model import TRACER


def test_an_answer_and_the_next_problem_take_at_most_20_statements(tutor):
    Assignments(tutor).assign(1, ChosenBy.SKILLS, ["times", "adding"])
    session = tutor.session("A")
    asked = session.next_problem()
    for right in (False, True, False, *[True] * 40):
        with statements_of(tutor) as made:
            session.submit(asked.showing.problem.answer if right else "0")
            asked = session.next_problem()
        assert 0 < len(made) <= 20
        if not asked:
            break
    assert session.today().tasks[0].completion.finished


def test_reading_waits_for_no_write_and_one_failure_spoils_no_other(tutor):
    first, second, third = sessions = [tutor.session(name) for name in "ABC"]
    tokens = [session.next_problem().token for session in sessions]
    with closing(sqlite3.connect(tutor.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        saved = [
            tutor.writer.study(lambda: first.answer("1", tokens[0])),
            tutor.writer.study(lambda: second.answer("1", tokens[1])),
            tutor.writer.study(lambda: third.answer("1", "not open")),
        ]
        assert tutor.writer.study(first.view).result(0).problem.token == tokens[0]
        assert tutor.writer.study(third.today).result(0).more
        assert not wait(saved, 0.05).done
    assert [each.result(30).feedback.verdict for each in saved[:2]] == ["wrong"] * 2
    with pytest.raises(TutorError, match="no longer open"):
        saved[2].result(30)
    assert (tutor.answer_count(), second.view().goal.done) == (2, 1)


def test_joining_during_a_refit_does_not_discard_it(tutor):
    session, done = tutor.session("A"), threading.Event()
    for step in range(12):
        answer(session, step % 3 == 0)

    def join():
        joined = []
        while not done.wait(0.001):
            joined = [*joined[-20:], tutor.session("A")]
        return joined

    with ThreadPoolExecutor(1) as pool:
        joining = pool.submit(join)
        try:
            tutor.refit()
        finally:
            done.set()
    assert tutor.store.models.place(1, TRACER).answer_count == 12
    assert {str(each.mastery()) for each in joining.result()} == {str(session.mastery())}
