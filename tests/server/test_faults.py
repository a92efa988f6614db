"""Retries, restarts and failures of the file."""

import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from tests.gui.kinds import PROBLEMS
from tests.server.classroom import Pupil
from tutor_app.domain.errors import TutorError
from tutor_app.domain.problem import Kind
from tutor_app.server.addresses import LOOPBACK
from tutor_app.server.running import ClassServer
from tutor_app.server.seat import ACTIONS, Seat

SUM = PROBLEMS[Kind.NUMBER]


def test_answers_sent_at_once_are_each_recorded_once_despite_others_bad_ones(serve):
    classroom = serve(SUM)
    pupils = [classroom.pupil(f"Learner {n}") for n in range(6)]
    sendings = [
        (pupil, token) for pupil in pupils for token in [pupil.problem()["token"]] * 3 + ["ab"]
    ]
    with ThreadPoolExecutor(len(sendings)) as pool:
        replies = list(pool.map(lambda s: s[0].post("answer", token=s[1], response="1"), sendings))
    assert [reply.status for reply in replies] == [200, 200, 200, 409] * 6
    assert len(classroom.log()) == 6
    assert {pupil.ask("next")["goal"]["done"] for pupil in pupils} == {1}


def test_a_repeated_hint_or_skip_counts_once(serve):
    classroom = serve(SUM)
    pupil = classroom.pupil()
    token = pupil.problem()["token"]
    assert [len(pupil.ask("hint", token=token, taken=0)["problem"]["hints"]) for _ in range(2)] == [
        1,
        1,
    ]
    assert pupil.ask("skip", token=token)["problem"] == pupil.ask("skip", token=token)["problem"]
    assert [row[:2] for row in classroom.log()] == [(None, 1)]


def test_a_restart_keeps_the_pass_the_problem_and_the_first_mark(serve):
    classroom = serve(SUM)
    pupil, code = classroom.pupil(), classroom.admission.code
    token = pupil.problem()["token"]
    pupil.ask("answer", token=token, response="2/6")
    following = pupil.problem()
    classroom.restart()
    assert pupil.ask("answer", token=token, response="3/4")["verdict"] == "wrong"
    assert (pupil.problem(), classroom.admission.code, len(classroom.log())) == (following, code, 1)


def test_times_come_from_the_host(serve):
    classroom = serve(SUM)
    pupil, before = classroom.pupil(), time.time()
    pupil.ask("answer", token=pupil.problem()["token"], response="3/4", time=5, seconds=9999)
    ((when, seconds),) = classroom.tutor.store.rows("SELECT time, seconds FROM answers")
    assert before <= when <= time.time() and seconds <= time.time() - before


def test_an_answer_that_is_not_saved_is_not_confirmed_and_can_be_sent_again(serve, monkeypatch):
    classroom = serve(SUM)
    pupil, marked = classroom.pupil(), Seat.answer
    token = pupil.problem()["token"]

    def then_fail(seat, sent):
        marked(seat, sent)
        raise TutorError(f"{classroom.tutor.path}: the disk is full")

    with monkeypatch.context() as patch:
        patch.setitem(ACTIONS, "answer", then_fail)
        reply = pupil.post("answer", token=token, response="3/4")
    assert (reply.status, classroom.log()) == (500, [])
    assert b"class.tutor" not in reply.body and "disk is full" in classroom.server.room.trouble
    assert pupil.ask("answer", token=token, response="3/4")["goal"]["done"] == 1
    assert not classroom.server.room.trouble


def test_a_problem_edited_meanwhile_is_asked_afresh(serve):
    classroom = serve(SUM)
    pupil = classroom.pupil()
    token = pupil.problem()["token"]
    tutor = classroom.tutor
    (stored,) = tutor.store.problems.of_bank(tutor.bank().id)
    tutor.editor().save(replace(stored.problem, question="New"), stored.number)
    assert pupil.problem()["question"] == "New"
    assert pupil.post("answer", token=token, response="3/4").status == 409


def test_a_taken_port_is_explained_and_closing_the_file_frees_it(serve):
    classroom = serve(SUM)
    with pytest.raises(TutorError, match=f"Port {classroom.port} is taken"):
        ClassServer(classroom.server.room, LOOPBACK, classroom.port)
    classroom.tutor.close()
    with pytest.raises(ConnectionError):
        Pupil(classroom.port).post("hello")
