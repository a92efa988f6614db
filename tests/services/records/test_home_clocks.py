"""Results keep their order, and believable times, whatever the clock at home said."""

import gzip
import json

import pytest

from tests.records import marks
from tests.studying import Clock, answer, sums_bank
from tutor_app import Tutor
from tutor_app.services.records.hand_outs import HandOuts
from tutor_app.services.records.learners import LearnerRecords
from tutor_app.services.records.results import hand_in, merge_results
from tutor_app.store.study.assignments import Assignment, ChosenBy

DAY, START = 86_400, Clock().now


@pytest.fixture
def school(tmp_path):
    with Tutor(tmp_path / "school.tutor", Clock()) as tutor:
        tutor.import_bank(sums_bank(tmp_path))
        answer(tutor.session("Ann"), False)
        yield tutor


def set_work(tutor, title):
    work = Assignment(0, 1, None, None, title, ChosenBy.SKILLS, ("times",), None, START)
    tutor.store.assignments.add(work, [])


def finish(tutor, assignment, learner, time):
    tutor.store.insert("finishes", assignment=assignment, learner=learner, time=time)


def finishes(tutor):
    return tutor.store.rows("SELECT assignment, time FROM finishes ORDER BY assignment")


@pytest.mark.parametrize("format_1", [False, True])
@pytest.mark.parametrize("days", [(365, 365, 365), (-365, -365, -365), (365, 1, -9), (3, 2, 1)])
def test_answers_keep_their_order_and_none_is_dated_after_it_came(school, tmp_path, days, format_1):
    path, results = HandOuts(school).write_personal(tmp_path)["Ann"], tmp_path / "a.tutorresults"
    for day, right in zip(days, (True, True, False), strict=True):
        with Tutor(path, Clock(START + day * DAY)) as home:
            answer(home.session("Ann"), right)
            hand_in(home, results)
    if format_1:
        line, _, text = gzip.decompress(results.read_bytes()).partition(b"\n")
        old = json.loads(text)
        del old["origin"], old["learners"][0]["finishes"]
        results.write_bytes(gzip.compress(line + b"\n" + json.dumps(old).encode()))
    school.clock.now += 7 * DAY
    assert [merge_results(school, [results]).added for _ in range(2)] == [3, 0]
    times = [time for (time,) in school.store.rows("SELECT time FROM answers")]
    assert max(times) <= school.clock.now
    assert format_1 or min(times) >= START
    school.clock.now += DAY
    answer(school.session("Ann"), True)
    assert marks(school) == ([1, 1, 0, 0, 1] if format_1 and days[0] < 0 else [0, 1, 1, 0, 1])


def test_finishes_travel_both_ways_and_the_earliest_stands(school, tmp_path):
    for title in "abcd":
        set_work(school, title)
    finish(school, 1, 1, START - DAY)
    path = HandOuts(school).write_personal(tmp_path)["Ann"]
    with Tutor(path, Clock(START + DAY)) as home:
        assert finishes(home) == [(1, START - DAY)]
        answer(home.session("Ann"), False)
        for assignment, day in ((2, 1), (3, 365), (4, 3)):
            finish(home, assignment, 1, START + day * DAY)
    for assignment in (2, 4):
        finish(school, assignment, 1, START + 2 * DAY)
    for _ in range(2):
        school.clock.now += 7 * DAY
        merge_results(school, [path])
        assert finishes(school) == [(n, START + d * DAY) for n, d in enumerate((-1, 1, 7, 2), 1)]


def test_merging_two_learners_keeps_the_earlier_of_each_finish(school):
    other = school.store.learners.add("Annie")
    for title in "abc":
        set_work(school, title)
    for row in ((1, 1, 5), (1, other, 3), (2, 1, 4), (2, other, 6), (3, other, 7)):
        finish(school, *row)
    LearnerRecords(school).merge("Annie", into="Ann")
    assert finishes(school) == [(1, 3), (2, 4), (3, 7)]
