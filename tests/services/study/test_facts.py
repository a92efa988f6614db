from datetime import datetime
from itertools import pairwise

import pytest

from tests.studying import Clock, answer, study_to_the_end, write_csv
from tutor_app.domain.bank import BankType
from tutor_app.domain.problem import Card, Kind, Problem
from tutor_app.services.importing.plan import ImportChoices
from tutor_app.services.session import StudySettings

DAY = 24 * 60 * 60


@pytest.fixture
def clock():
    return Clock(datetime(2027, 3, 1, 10).timestamp())


@pytest.fixture
def session(empty, tmp_path, clock):
    rows = [(f"w{n}", f"word {n}", f"mot{n}", "Food" if n < 10 else "Travel") for n in range(30)]
    path = write_csv(tmp_path / "words.csv", "id,question,answer,topic", rows)
    empty.import_bank(path, ImportChoices(holds=BankType.FACTS))
    return empty.session("Learner 1", settings=StudySettings(clock=clock))


def test_new_cards_are_limited_each_day_and_progress_is_by_topic(session, clock):
    assert set(study_to_the_end(session)) == {f"w{n}" for n in range(20)}
    assert session.mastery() == {"Food": 1.0, "Travel": 0.5}
    assert session.mastered() == {"Food"}
    assert session.today().next_due == datetime(2027, 3, 2).timestamp()
    clock.now += DAY
    assert set(study_to_the_end(session)) == {f"w{n}" for n in range(20, 30)}


def test_reviews_come_at_growing_intervals(session, clock):
    days = []
    for day in range(120):
        if "w0" in study_to_the_end(session):
            days.append(day)
        clock.now += DAY
    gaps = [later - earlier for earlier, later in pairwise(days)]
    assert len(gaps) >= 3
    assert gaps == sorted(set(gaps))


def test_a_failed_card_returns_soon_and_says_nothing_of_the_others(session, clock):
    failed, _ = answer(session, right=False)
    assert answer(session)[0].id != failed.id
    clock.now += 90
    assert session.next_problem().id == failed.id


def test_a_skipped_card_waits_until_tomorrow(session, clock):
    skipped = session.next_problem().id
    session.skip()
    assert skipped not in study_to_the_end(session)
    clock.now += DAY
    assert skipped in study_to_the_end(session)


def test_a_reverse_card_is_scheduled_by_itself_on_another_day(empty, clock):
    editor = empty.editor(empty.new_bank("Words").id)
    editor.describe("Words", "", BankType.FACTS, 20)
    editor.save(Problem("dog", Kind.TEXT, answer="perro", cards=(Card("perro", "dog"),)))
    session = empty.session("Learner 1", settings=StudySettings(clock=clock))
    assert [answer(session)[0].prompt for _ in range(2)] == ["dog", "dog"]
    assert session.next_problem() is None
    assert session.mastery() == {"Words": 0.5}
    clock.now += DAY
    assert session.next_problem().prompt == "perro"
