"""A learner's day spans their banks, and Today never disagrees with Study."""

import random
from datetime import date, datetime, timedelta

import pytest

from tests.studying import DAY, Clock, answer, study_to_the_end, sums_bank, write_csv
from tutor_app.domain.bank import BankType
from tutor_app.domain.problem import Card, Kind, Problem
from tutor_app.services.assignments import Assignments, ChosenBy
from tutor_app.services.importing.plan import ImportChoices


@pytest.fixture
def clock():
    return Clock(datetime(2027, 3, 1, 10).timestamp())


@pytest.fixture
def tutor(empty, tmp_path, clock):
    """Banks 1 and 2 hold skills, and 3 holds cards."""
    for name in ("first", "second"):
        empty.import_bank(sums_bank(tmp_path, name))
    rows = [(f"w{n}", f"word {n}", f"mot{n}", "All") for n in range(50)]
    path = write_csv(tmp_path / "words.csv", "id,question,answer,topic", rows)
    empty.import_bank(path, ImportChoices(holds=BankType.FACTS))
    return empty


def assign(tutor, bank, skill, days):
    due = date.fromtimestamp(tutor.clock()) + timedelta(days)
    return Assignments(tutor).assign(bank, ChosenBy.SKILLS, [skill], due=due)


def worked_through(session):
    """Each run of problems on one bank's skill."""
    runs = []
    while asked := session.next_problem():
        runs.append((asked.bank, *asked.skills))
        answer(session)
    return list(dict.fromkeys(runs))


def test_start_works_through_every_bank_by_date(tutor):
    for work in ((1, "adding", 5), (2, "times", 2), (1, "times", 1)):
        assign(tutor, *work)
    session = tutor.session("A", 1)
    listed = [(each.bank.id, each.title) for each in session.today().due]
    session.start()
    assert worked_through(session) == listed == [(1, "times"), (2, "times"), (1, "adding")]
    assert session.view().ending.heading == "You have finished the work that is set"


def test_each_piece_of_work_can_be_started_first(tutor):
    assign(tutor, 1, "times", 1), assign(tutor, 2, "adding", 9)
    session = tutor.session("A", 1)
    session.next_problem()
    session.start(session.today().due[1].key)
    assert worked_through(session) == [(2, "adding"), (1, "times")]


def test_one_banks_work_is_not_called_all_the_work(tutor):
    assign(tutor, 1, "times", 1), assign(tutor, 2, "adding", 2)
    session = tutor.session("A", 1)
    assert worked_through(session) == [(1, "times")]
    ending = session.view().ending
    assert ending.heading == "That is all in “first” for now"
    assert (ending.onward.bank.name, ending.onward.title) == ("second", "adding")


def test_checks_in_other_banks_are_listed_and_come_before_free_practice(tutor, clock):
    study_to_the_end(tutor.session("A", 2))
    clock.now += 3 * DAY
    session = tutor.session("A", 1)
    session.next_problem()
    [due] = session.today().due
    assert (due.bank.name, due.title) == ("second", "Skills due a quick check: 2")
    session.start()
    assert [answer(session)[0].bank for _ in range(3)] == [2, 2, 1]
    assert (session.today().due, session.view().goal.done) == ([], 3)


@pytest.mark.parametrize("seed", range(6))
def test_today_agrees_with_study(tutor, clock, seed):
    rng, session = random.Random(seed), tutor.session("A", 1)
    assign(tutor, 1, "times", 3)
    for step in range(90):
        if step % 25 == 5:
            assign(tutor, *rng.choice([(2, "adding"), (2, "times"), (3, "All")]), rng.randrange(9))
        clock.now += rng.choice([20] * 12 + [DAY, 4 * DAY])
        today = session.today()
        for due in today.due:
            asked = session.start(due.key).problem
            assert not due.ready or asked.bank == due.bank.id
        assert (session.start().problem is not None) == today.more
        assert today.more or not any(due.ready for due in today.due)
        if today.more and rng.random() < 0.1:
            session.skip()
        elif today.more:
            answer(session, rng.random() < 0.85)


@pytest.mark.parametrize("days_studied", [(0, 1), (1,), (0,)])
def test_cards_can_be_finished_by_their_date_whatever_the_daily_limit(tutor, clock, days_studied):
    editor = tutor.editor(3)
    editor.describe("words", "", BankType.FACTS, 5)
    editor.save(Problem("dog", Kind.TEXT, answer="can", topic="All", cards=(Card("can", "dog"),)))
    assign(tutor, 3, "All", 1)
    session, start = tutor.session("A", 3), clock.now
    for day in days_studied:
        clock.now = start + day * DAY
        study_to_the_end(session)
    [task] = session.today().tasks
    assert task.completion[:2] == ((52, 52) if 1 in days_studied else (26, 52))


def test_a_review_on_its_day_counts_the_same_at_any_hour(tutor, clock):
    tutor.editor(3).describe("words", "", BankType.FACTS, 1)
    dates = set()
    for hour in (6, 14, 23):
        clock.now = datetime(2027, 3, 1, 20).timestamp()
        session = tutor.session(f"At {hour}", 3)
        study_to_the_end(session)
        state = session._states[3]
        for _ in range(3):
            clock.now = state._schedule[0, 0][1] + hour * 3600
            assert answer(session)[0].id == "w0"
        dates.add(state._schedule[0, 0][1])
    assert len(dates) == 1
