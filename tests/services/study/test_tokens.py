from concurrent.futures import ThreadPoolExecutor

import pytest

from tutor_app import Tutor
from tutor_app.domain.marking import right_response
from tutor_app.services.study.view import NotOpen


def test_taps_from_many_threads_record_one_answer(tutor):
    session = tutor.session("Learner 1")
    token = session.next_problem().token
    with ThreadPoolExecutor(4) as pool:
        feedbacks = set(pool.map(lambda typed: session.submit(str(typed), token), range(900, 908)))
    assert (len(feedbacks), tutor.answer_count()) == (1, 1)


def test_a_restart_before_or_after_each_answer_changes_no_feedback(tutor):
    gained = []
    while asked := tutor.session("Learner 1").next_problem():
        with Tutor(tutor.path) as restarted:
            first = restarted.session("Learner 1").submit(
                right_response(asked.showing), asked.token
            )
        again = tutor.session("Learner 1")
        again.next_problem()
        count = tutor.answer_count()
        assert (again.submit("999", asked.token), tutor.answer_count()) == (first, count)
        gained += first.newly_mastered
    assert sorted(gained) == ["adding", "times"]


def test_a_retried_hint_or_skip_happens_once(tutor):
    session = tutor.session("Learner 1")
    token = session.next_problem().token
    assert session.hint(token, taken=0) == session.hint(token, taken=0) is not None
    session.skip(token)
    following = session.next_problem()
    session.skip(token)
    assert session.next_problem() == following
    with pytest.raises(NotOpen):
        session.submit("1", token)


@pytest.mark.parametrize("answered", [False, True])
def test_a_token_is_good_only_for_its_learner(tutor, answered):
    owner, other = tutor.session("Learner 1"), tutor.session("Learner 2")
    token = owner.next_problem().token
    other.next_problem()
    if answered:
        owner.submit("1", token)
    for wrong in (token, "", "not a token", "é"):
        with pytest.raises(NotOpen):
            other.submit("1", wrong)
    assert tutor.answer_count() == answered
