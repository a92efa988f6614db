import pytest

from tests.studying import answer, sums_bank
from tutor_app import Tutor
from tutor_app.domain.errors import TutorError
from tutor_app.server.room import Room
from tutor_app.services.assignments import Assignments, ChosenBy
from tutor_app.services.classroom.view import class_view
from tutor_app.services.fitting.refit import fit_bank, store_fit
from tutor_app.services.joining.admission import Admission
from tutor_app.services.records.regrading import Regrading
from tutor_app.services.session import StudySettings


@pytest.fixture
def tutor(tmp_path):
    """Learner A has begun "kept", and then "old"."""
    with Tutor(tmp_path / "class.tutor") as tutor:
        for name in ("kept", "old"):
            bank = tutor.import_bank(sums_bank(tmp_path, name)).bank_id
            answer(tutor.visit("A", bank, StudySettings()))
        yield tutor


def counts(tutor):
    tables = tutor.store.rows("SELECT name FROM sqlite_schema WHERE type = 'table'")
    return {name: tutor.store.value(f"SELECT count(*) FROM {name}") for (name,) in tables}


def test_a_hidden_bank_is_offered_to_nobody_and_comes_back_whole(tutor):
    Assignments(tutor).assign(2, ChosenBy.SKILLS, ["adding"])
    session, before = tutor.session("A", "kept"), counts(tutor)
    assert session.today().due
    tutor.hide_bank("old")
    assert not session.today().due
    assert [bank.name for bank in session.progress().banks] == ["kept"]
    assert (tutor.shown_banks(), tutor.bank().name) == ({1: "kept"}, "kept")
    assert tutor.usual_bank("A") is Assignments(tutor).first_bank(None) is None
    with pytest.raises(TutorError, match="“old” is hidden"):
        tutor.session("A", "old")
    tutor.hide_bank("old", hidden=False)
    assert counts(tutor) == before
    assert session.today().due and tutor.usual_bank("A") == 2


@pytest.mark.parametrize("remove", [Tutor.hide_bank, Tutor.delete_bank])
def test_open_sessions_and_a_class_move_on_or_are_told(tutor, remove):
    room = Room(tutor, 2, Admission(tutor, None, True))
    begun, new = tutor.session("A", "old"), tutor.session("B", "old")
    token = begun.next_problem().token
    remove(tutor, "old")
    with pytest.raises(TutorError):
        begun.submit("1", token)
    assert answer(begun)[0].bank == room.seat_for(1, "A").session.next_problem().bank == 1
    with pytest.raises(TutorError, match="hidden or deleted"):
        new.next_problem()


def test_deleting_takes_all_that_refers_to_the_bank_and_nothing_else(tutor, tmp_path):
    for sql in (
        "CREATE TABLE notes (number INTEGER PRIMARY KEY, problem NOT NULL REFERENCES problems)",
        "CREATE TABLE replies (note NOT NULL REFERENCES notes)",
    ):
        tutor.store.execute(sql)
    before = counts(tutor)
    bank = tutor.import_bank(sums_bank(tmp_path, "last")).bank_id
    session = tutor.visit("A", bank, StudySettings())
    answer(session, right=False)
    session.overrule()
    session.submit("999", session.next_problem().token)
    problem = tutor.store.value("SELECT problem FROM answers ORDER BY number DESC")
    regrading = Regrading(tutor, bank)
    plan = regrading.plan(problem, "999")
    regrading.apply(plan, list(plan.marks))
    session.flag("odd", session.next_problem().token)
    Assignments(tutor).assign(bank, ChosenBy.SKILLS, ["adding"])
    class_view(tutor, bank, None)
    tutor.store.insert("replies", note=tutor.store.insert("notes", problem=problem))
    assert tutor.holdings("last") == (24, 2, 1) and counts(tutor)["corrections"] == 2
    tutor.delete_bank("last")
    after = counts(tutor)
    assert {name for name in after if after[name] != before[name]} <= {
        "deleted_banks",
        "sqlite_sequence",
    }
    assert tutor.store.rows("PRAGMA foreign_key_check") == []
    assert tutor.store.value("PRAGMA foreign_keys")
    assert answer(tutor.session("A", "kept"))[1].verdict
    assert tutor.new_bank("last").id > bank


def test_the_backup_brings_a_deleted_bank_back(tutor):
    tutor.delete_bank("old")
    assert tutor.answer_count() == 1
    tutor.backups.restore(next(b for b in tutor.backups.all() if "deleting" in b.occasion))
    assert tutor.holdings("old") == (24, 1, 0)


def test_a_fit_to_a_deleted_bank_is_refused(tutor):
    fit = fit_bank(tutor.store, 2, lambda *_: None)
    tutor.delete_bank("old")
    with pytest.raises(TutorError, match="has been deleted"):
        store_fit(tutor.store, fit)
