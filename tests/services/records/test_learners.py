import pytest

from tests.records import add_class, files_holding, give, log_of, marks, practise
from tutor_app import Tutor, TutorError
from tutor_app.services.classroom.view import class_view
from tutor_app.services.records.learners import LearnerRecords
from tutor_app.store.classes import Classes
from tutor_app.store.file import restoring

NAME, TYPED = "Learner to be forgotten", "987654321"


@pytest.fixture
def records(tutor):
    return LearnerRecords(tutor)


def test_renaming_keeps_the_record_and_refuses_a_name_in_use(tutor, records):
    mastery = practise(tutor, "Learner 1", [True, False]).mastery()
    tutor.session("Learner 2")
    with pytest.raises(TutorError, match="already"):
        records.rename("Learner 1", "learner  2")
    records.rename("learner 1", "LEARNER 1")
    records.rename("Learner 1", "学習者")
    assert tutor.learners() == ["学習者", "Learner 2"]
    assert tutor.session("学習者").mastery() == mastery


def test_merging_gives_one_history_in_the_order_of_time(tutor, records):
    moved = practise(tutor, "Learner 1", [False, False])
    stays = practise(tutor, "Learner 2", [True, True])
    class_id = add_class(tutor, "Learner 1")
    moved.next_problem()
    moved.flag("odd")
    before = [row[1:] for row in log_of(tutor)]
    records.merge("Learner 1", into="Learner 2")

    assert log_of(tutor) == [("Learner 2", *row) for row in before]
    assert stays.mastery() == tutor.session("Learner 2").mastery()
    assert sum(status.answers for status in stays.skills()) == 4
    assert Classes(tutor.store).members(class_id) == [records.number("Learner 2")]
    assert [flag.learner for flag in tutor.store.flags.of_bank(1)] == ["Learner 2"]
    assert tutor.store.value("SELECT count(*) FROM learner_merges") == 1
    with pytest.raises(TutorError, match="two different"):
        records.merge("Learner 2", "learner 2")


def leave_traces(tutor):
    practise(tutor, "Learner 1", [True, False, True])
    for _ in range(20):
        session = give(tutor, NAME, TYPED)
    session.overrule()
    session.next_problem()
    session.flag(f"{NAME} was here")
    add_class(tutor, NAME)
    tutor.store.learners.note_visit(NAME, 1)
    class_view(tutor, 1)  # which stores a summary of each learner
    tutor.backups.make()
    return session


def test_deleting_leaves_no_byte_in_the_file_or_its_backups(tutor, records, tmp_path):
    session = leave_traces(tutor)
    records.rename(NAME, NAME + " later")
    assert files_holding(tmp_path, NAME) and files_holding(tmp_path, TYPED)
    records.delete(NAME + " later")

    assert files_holding(tmp_path, NAME) == files_holding(tmp_path, TYPED) == []
    assert marks(tutor) == [1, 0, 1]
    tutor.session("Learner 3")
    with pytest.raises(TutorError):
        session.submit("1")
    tutor.backups.restore(tutor.backups.all()[-1])
    assert (tutor.learners(), marks(tutor)) == (["Learner 1"], [1, 0, 1])


def test_every_table_about_learners_goes_with_them(tutor):
    references = tutor.store.rows(
        """SELECT name, "from", "table", on_delete FROM sqlite_schema, pragma_foreign_key_list(name)
           WHERE "table" IN ('learners', 'answers')"""
    )
    assert {rule for *_, rule in references} == {"CASCADE"}
    named = (
        "SELECT t.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE c.name = 'learner'"
    )
    assert {name for (name,) in tutor.store.rows(named)} <= {name for name, *_ in references}


def test_a_backup_from_elsewhere_does_not_bring_them_back(tutor, records, tmp_path):
    leave_traces(tutor)
    backup = tutor.backups.all()[0]
    kept_elsewhere = backup.path.read_bytes()
    records.delete(NAME)
    backup.path.write_bytes(kept_elsewhere)
    tutor.backups.restore(backup)
    assert tutor.learners() == ["Learner 1"]
    assert files_holding(tmp_path, NAME) == [backup.path.name]


def test_answers_that_a_backup_has_under_another_name_go_too(tutor, records, tmp_path):
    leave_traces(tutor)
    records.merge(NAME, into="Learner 1")
    tutor.backups.restore(tutor.backups.all()[0])
    records.delete(NAME)
    assert files_holding(tmp_path, TYPED) == []


def test_a_deletion_cut_short_is_finished_later(tutor, records, tmp_path, monkeypatch):
    leave_traces(tutor)
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(restoring, "finish_deletions", lambda *_: 1 / 0)
        records.delete(NAME)
    tutor.close()
    assert files_holding(tmp_path, NAME)
    with Tutor(tutor.path) as again:
        again.backups.start()
        again.backups.finish_deletions()
    assert files_holding(tmp_path, NAME) == []


def test_an_export_has_their_answers_and_no_others(tutor, records):
    give(tutor, "Learner 1", TYPED).overrule()
    practise(tutor, "Learner 2", [True])
    table = records.export("Learner 1")
    [row] = (dict(zip(table.header, row, strict=True)) for row in table.rows)
    assert (row["answer"], row["mark"], row["first mark"]) == (TYPED, "right", "wrong")
    assert row["question"] == tutor.store.given.numbered(1).problem.question
