"""A deck's review history from Anki, and suspended cards."""

import zipfile

import pytest

from tests.formats.banks.anki.collection import CREATED, collection
from tutor_app import Tutor
from tutor_app.domain.errors import TutorError
from tutor_app.services.assignments import Assignments, ChosenBy
from tutor_app.services.importing.plan import ImportChoices
from tutor_app.services.records.hand_outs import HandOuts
from tutor_app.services.records.learners import LearnerRecords
from tutor_app.store.classes import Classes

DAY = 86_400
NOW = CREATED + 1000 * DAY
NOTES = [("mature", "a", ""), ("due", "b", ""), ("paused", "c", ""), ("new", "d", "")]
HISTORY = f"""
    UPDATE cards SET type = 2, queue = 2, due = 1060, ivl = 90, factor = 2500 WHERE nid = 1;
    UPDATE cards SET type = 2, queue = 2, odue = 998, ivl = 40, data = '{{"s":45,"d":4}}'
        WHERE nid = 2;
    UPDATE cards SET queue = -1 WHERE nid = 3;
    INSERT INTO revlog VALUES ({(NOW - 30 * DAY) * 1000}, 10, 3);
    INSERT INTO revlog VALUES ({(NOW - 42 * DAY) * 1000}, 20, 3);
"""


def deck(folder, change=HISTORY):
    with zipfile.ZipFile(path := folder / "zoo.apkg", "w") as package:
        package.writestr("collection.anki21", collection(NOTES, change=change))
    return path


@pytest.fixture
def now():
    return [NOW]


@pytest.fixture
def tutor(tmp_path, now):
    with Tutor(tmp_path / "own.tutor", clock=lambda: now[0]) as opened:
        yield opened


def asked_today(session):
    asked = {}
    while problem := session.next_problem():
        asked[problem.prompt] = session.submit(problem.showing.problem.answer)
    return list(asked)


def test_cards_carry_on_where_they_stood(tmp_path, tutor, now):
    assert "carry on: 2. Suspended: 1" in tutor.import_bank(deck(tmp_path)).history
    session = tutor.session("Ana")
    assert session.view().total.words == "2 of 4 cards learned"
    assert asked_today(session) == ["due", "new"]
    tutor.import_bank(deck(tmp_path))
    assert asked_today(session) == []
    now[0] += 58 * DAY
    assert asked_today(session) == ["new"]
    now[0] += 3 * DAY
    assert asked_today(session) == ["mature"]


def test_a_second_import_brings_only_what_has_changed_in_anki(tmp_path, tutor):
    tutor.import_bank(deck(tmp_path))
    session = tutor.session("Ana")
    session.bring_back()
    later = f"""UPDATE cards SET odue = 1100 WHERE nid = 2;
        UPDATE cards SET queue = -1 WHERE nid = 4;
        INSERT INTO revlog VALUES ({(NOW - DAY) * 1000}, 20, 3)"""
    tutor.import_bank(deck(tmp_path, HISTORY + later))
    assert asked_today(session) == ["paused"]
    tutor.import_bank(deck(tmp_path))
    assert session.today().reviews_due == 0


@pytest.mark.parametrize("class_first", [True, False])
def test_pupils_start_afresh(tmp_path, tutor, class_first):
    if class_first:
        Classes(tutor.store).add("7B")
    report = tutor.import_bank(deck(tmp_path))
    assert any("history is left out" in note.reason for note in report.warnings) == class_first
    if not class_first:
        Classes(tutor.store).add("7B")
    assert len(asked_today(tutor.session("Ben"))) == 4
    tutor.import_bank(deck(tmp_path), ImportChoices(history_for="Teacher"))
    assert asked_today(tutor.session("Teacher")) == ["due", "new"]
    assert len(asked_today(tutor.session("Cy"))) == 4


def test_a_card_is_suspended_and_brought_back(tmp_path, tutor):
    tutor.import_bank(deck(tmp_path, ""))
    session = tutor.session("Ana")
    first = session.next_problem()
    second = session.suspend(first.token).problem
    assert session.suspend(first.token).problem.token == second.token
    session.submit("no idea")
    session.suspend()
    assert [card.question for card in session.suspended()] == ["due", "mature"]
    assert (session.today().suspended, session.mistakes()) == (2, [])
    assert asked_today(tutor.session("Ana")) == ["paused", "new"]
    session.bring_back([session.suspended()[1].id])
    assert asked_today(session) == ["mature"]
    assert len(asked_today(tutor.session("Ben"))) == 4
    tutor.delete_bank("Zoo")
    assert not tutor.store.value("SELECT count(*) FROM card_states")


def test_work_that_is_set_cannot_be_put_aside(tmp_path, tutor):
    tutor.import_bank(deck(tmp_path, ""))
    session = tutor.session("Ana")
    while session.next_problem():
        session.suspend()
    assert session.today().practisable == []
    Assignments(tutor).assign(tutor.bank().id, ChosenBy.TOPICS, ["Cats"])
    assert not session.view().may_suspend
    with pytest.raises(TutorError, match="work that is set"):
        session.suspend()
    assert asked_today(session) == ["mature", "paused"]


def test_the_cards_follow_their_learner(tmp_path, tutor):
    tutor.import_bank(deck(tmp_path), ImportChoices(history_for="Ana"))
    tutor.session("Anna")
    LearnerRecords(tutor).merge("Ana", "Anna")
    session = tutor.session("Anna")
    assert (session.today().suspended, session.today().reviews_due) == (1, 1)
    assert session.progress().chart.status.solved == 1
    with Tutor(HandOuts(tutor).write_personal(tmp_path)["Anna"], clock=tutor.clock) as home:
        assert asked_today(home.session("Anna")) == ["due", "new"]
    with Tutor(HandOuts(tutor).write_common(tmp_path / "all.tutor"), clock=tutor.clock) as home:
        assert len(asked_today(home.session("Ben"))) == 4
    LearnerRecords(tutor).delete("Anna")
    assert not tutor.store.value("SELECT count(*) FROM card_states")
