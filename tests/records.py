"""Banks of one problem, and looks inside a tutor file, for tests of keeping records."""

import sqlite3
from contextlib import closing

from tests.studying import answer, next_or_chosen
from tutor_app import Tutor
from tutor_app.domain.bank import Bank
from tutor_app.formats.banks.result import ReadBank
from tutor_app.store.answers.log import CORRECT, IN_ORDER
from tutor_app.store.classes import Classes


def bank_of(tutor, *problems):
    read = ReadBank(Bank("Trial", problems), "test", ("here",) * len(problems))
    tutor.apply_import(tutor.plan_import(read))


def give(tutor, learner, response):
    """`response` may be a function of the showing."""
    session = tutor.session(learner)
    showing = next_or_chosen(session).showing
    session.submit(response(showing) if callable(response) else response)
    return session


def practise(tutor, learner, marks):
    session = tutor.session(learner)
    for right in marks:
        answer(session, right)
    return session


def marks(tutor):
    return [mark for (mark,) in tutor.store.rows(f"SELECT {CORRECT} FROM answers {IN_ORDER}")]


def log_of(tutor):
    """The log, without the numbers and uuids that only this file gives it."""
    return tutor.store.rows(
        f"""SELECT (SELECT name FROM learners WHERE learners.number = learner), time, device,
            sequence, content, response, drawn, hints, seconds, {CORRECT}
            FROM answers JOIN problem_versions USING (problem, version) {IN_ORDER}"""
    )


def add_class(tutor, *names):
    classes = Classes(tutor.store)
    class_id = classes.add("Class 1")
    known = tutor.store.learners.all()
    classes.enrol(class_id, [known.get(name) or tutor.store.learners.add(name) for name in names])
    return class_id


def run_sql(path, sql):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(sql).fetchall()


def files_holding(folder, text):
    files = (path for path in folder.rglob("*") if path.is_file())
    return [path.name for path in files if text.encode() in path.read_bytes()]


def count_in(path):
    with Tutor(path) as tutor:
        return tutor.answer_count()
