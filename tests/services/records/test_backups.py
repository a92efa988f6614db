import sqlite3
import threading
import time
from datetime import datetime, timedelta
from pathlib import Path

import pytest

from tests.killing import later_versions
from tests.records import add_class, count_in, marks, practise, run_sql
from tests.studying import sums_bank
from tutor_app import Tutor, TutorError
from tutor_app.domain.errors import DamagedFile
from tutor_app.services.classroom.rosters import Rosters
from tutor_app.services.joining.admission import Admission
from tutor_app.services.joining.codes import PersonalCodes, class_code
from tutor_app.services.joining.passes import SignedOut
from tutor_app.services.records import backups
from tutor_app.services.records.learners import LearnerRecords
from tutor_app.services.records.pin import TeacherPin
from tutor_app.services.records.restoring import backups_of, restore_file
from tutor_app.store.file import opening
from tutor_app.store.file.backup_folder import Backup, Occasion, worth_keeping


def wait_until(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.fixture
def path(tutor):
    """A closed file of three answers, with a backup of the first two."""
    practise(tutor, "Learner 1", [True, False])
    tutor.backups.make()
    practise(tutor, "Learner 1", [True])
    tutor.close()
    return tutor.path


def test_routine_backups_come_by_themselves_and_no_answer_waits_for_one(path, monkeypatch):
    monkeypatch.setattr(backups, "SECONDS_BETWEEN_BACKUPS", 0)
    copying, may_finish = threading.Event(), threading.Event()
    with Tutor(path) as tutor:

        def slow_copy(draft, copy=tutor.store.copy_to):
            with tutor.store.reading():
                tutor.answer_count()
                copying.set()
                assert may_finish.wait(20)
            copy(draft)

        monkeypatch.setattr(tutor.store, "copy_to", slow_copy)
        tutor.session("Learner 1")
        assert copying.wait(20)
        practise(tutor, "Learner 1", [False] * 2)
        may_finish.set()
        wait_until(lambda: len(tutor.backups.all()) == 2)
    assert run_sql(backups_of(path)[0].path, "SELECT count(*) FROM answers") == [(5,)]


def test_no_routine_backup_follows_within_the_hour(path):
    with Tutor(path) as tutor:
        practise(tutor, "Learner 1", [True])
    assert len(backups_of(path)) == 1


def test_a_year_of_backups_thins_out_to_recent_ones_days_and_months():
    kept, first = [], datetime(2027, 1, 1)
    for serial in range(365 * 3):
        occasion = Occasion.MIGRATION if serial == 5 else Occasion.ROUTINE
        made = Backup(serial, first + timedelta(hours=8 * serial), occasion, Path())
        kept = sorted(worth_keeping([made, *kept]), reverse=True)
    assert [backup.serial for backup in kept[:8]] == list(range(1094, 1086, -1))
    assert {backup.time.day for backup in kept if backup.time.month == 12} == set(range(25, 32))
    assert {backup.time.month for backup in kept} == {1, 7, 8, 9, 10, 11, 12}
    assert len(kept) <= 22


def test_old_backups_leave_the_folder_and_nothing_else_does(tutor):
    tutor.backups.make()
    (tutor.backups.folder / "notes.txt").touch()
    for _ in range(10):
        tutor.backups.make()
    assert [backup.serial for backup in tutor.backups.all()] == list(range(11, 3, -1))
    assert len(list(tutor.backups.folder.iterdir())) == 9


def test_one_is_made_before_each_destructive_action(tutor, tmp_path):
    for name in ("Learner 1", "Learner 2"):
        tutor.session(name)
    bank = sums_bank(tmp_path)
    bank.write_text(bank.read_text().replace("Count on", "Count up"))
    tutor.import_bank(bank)
    LearnerRecords(tutor).merge("Learner 1", "Learner 2")
    LearnerRecords(tutor).delete("Learner 2")
    tutor.editor().rename_skills(["times"], "adding")
    Rosters(tutor).delete(add_class(tutor))
    tutor.backups.restore(tutor.backups.all()[0])
    occasions = [backup.occasion.split()[1] for backup in reversed(tutor.backups.all())]
    assert occasions == ["importing", *["merging", "deleting"] * 2, "restoring"]


def test_a_migration_is_backed_up_first_and_not_begun_without_that(path):
    folder = backups_of(path)[0].path.parent
    folder.rename(folder.with_name("aside"))
    folder.touch()
    with later_versions(1), pytest.raises(TutorError, match="backup could not be written"):
        Tutor(path)
    assert count_in(path) == 3
    folder.unlink()
    with later_versions(1):
        assert count_in(path) == 3
        [backup] = backups_of(path)
        applied = run_sql(backup.path, "SELECT name FROM _sqlite_migrations")
        assert applied == [("version_1",), ("version_2",), ("version_3",)]
        restore_file(path, backup)
        assert count_in(path) == 3


def test_a_restore_can_itself_be_undone_and_other_programs_follow_it(path):
    with Tutor(path) as other:
        session = other.session("Learner 1")
        restore_file(path, backups_of(path)[0])
        assert sum(status.answers for status in session.skills()) == 2
        restore_file(path, backups_of(path)[0])
        assert marks(other) == [1, 0, 1]


def spoil_answers(path):
    [(page,)] = run_sql(path, "SELECT rootpage FROM sqlite_schema WHERE name = 'answers'")
    data = path.read_bytes()
    return data[: (page - 1) * 4096] + b"\xff" * 4096 + data[page * 4096 :]


@pytest.mark.parametrize(
    "spoil",
    [
        spoil_answers,
        lambda path: path.read_bytes()[:20_000],
        lambda path: bytes(4096) + path.read_bytes()[4096:],
        lambda path: b"",
    ],
)
def test_a_damaged_file_is_left_alone_and_kept_when_a_backup_takes_its_place(path, spoil):
    path.write_bytes(damaged := spoil(path))
    with pytest.raises(DamagedFile, match="restore a backup"):
        Tutor(path)
    kept = restore_file(path, backups_of(path)[0])
    assert kept.read_bytes() == damaged
    assert count_in(path) == 2


@pytest.mark.parametrize("damaged", [False, True])
def test_a_restore_brings_back_no_old_pin_code_or_pass_and_no_deleted_learner(tutor, damaged):
    for name in ("Learner 1", "Learner 2", "Learner 3", "Learner 4"):
        practise(tutor, name, [True])
    codes, records = PersonalCodes(tutor), LearnerRecords(tutor)
    TeacherPin(tutor).set("1111")
    admission = Admission(tutor, None, takes_newcomers=False)
    admitted = admission.join("", admission.code, "Learner 1", codes.slips(None)[0].code)
    tutor.backups.make()
    [backup] = tutor.backups.all()
    merged_code = codes.reset(3)
    records.merge("Learner 3", "Learner 2")
    records.delete("Learner 4")
    TeacherPin(tutor).set("2468")
    code, class_now = codes.reset(1), class_code(tutor, None, renew=True)
    tutor.close()
    if damaged:
        tutor.path.write_bytes(spoil_answers(tutor.path))
    restore_file(tutor.path, backup)
    with Tutor(tutor.path) as restored:
        assert restored.learners() == ["Learner 1", "Learner 2", "Learner 3"]
        assert TeacherPin(restored).verify("2468")
        assert [PersonalCodes(restored).of(each) for each in (1, 3)] == [code, merged_code]
        door_now = Admission(restored, None, takes_newcomers=False)
        assert door_now.code == class_now
        door_now.code = admission.code
        with pytest.raises(SignedOut, match="no longer knows"):
            door_now.passes.holder(admitted.given)


def test_damage_in_a_large_file_is_found_by_its_backup_and_never_copied(path, monkeypatch):
    monkeypatch.setattr(opening, "CHECKED_ON_OPENING_BYTES", 0)
    monkeypatch.setattr(backups, "SECONDS_BETWEEN_BACKUPS", 0)
    path.write_bytes(spoil_answers(path))
    with Tutor(path) as tutor:
        failures = []
        tutor.backups.on_failure = failures.append
        tutor.backups.start()
        wait_until(lambda: failures)
    assert isinstance(failures[0], DamagedFile)
    [backup] = backups_of(path)
    restore_file(path, backup)
    assert count_in(path) == 2


def test_a_damaged_backup_is_refused_and_a_sound_one_is_not_opened_as_a_file(path):
    [backup] = backups_of(path)
    with pytest.raises(TutorError, match="this is a backup"):
        Tutor(backup.path)
    backup.path.write_bytes(spoil_answers(backup.path))
    with pytest.raises(TutorError, match="try an older one"):
        restore_file(path, backup)
    assert count_in(path) == 3


def test_another_programs_open_database_is_refused_without_a_touch(tmp_path):
    theirs = sqlite3.connect(tmp_path / "theirs.db")
    theirs.executescript("PRAGMA journal_mode = WAL; CREATE TABLE notes (text)")
    (crashed := tmp_path / "crashed").mkdir()
    files = {crashed / file.name: file.read_bytes() for file in tmp_path.glob("theirs.*")}
    theirs.close()
    for file, data in files.items():
        file.write_bytes(data)
    with pytest.raises(TutorError, match="not a tutor file"):
        Tutor(crashed / "theirs.db")
    assert {file: file.read_bytes() for file in crashed.iterdir()} == files
