"""Which backups are kept and where, and who can read what Tutor writes."""

import csv
import logging
import os
import sys
from datetime import timedelta
from pathlib import Path

import platformdirs
import pytest

from tests.records import practise, run_sql
from tutor_app import Tutor
from tutor_app.render.reports import files
from tutor_app.services.error_log import log_file, start_logging
from tutor_app.services.records.hand_outs import HandOuts
from tutor_app.services.records.learners import LearnerRecords
from tutor_app.services.records.restoring import restore_file
from tutor_app.store.file import backup_folder
from tutor_app.store.file.backup_folder import Occasion

DAY = 86_400
with_permissions = pytest.mark.skipif(sys.platform == "win32", reason="has no permission bits")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    (folder := tmp_path / "home").mkdir()
    monkeypatch.setattr(platformdirs, "user_data_path", lambda *_, **__: folder)
    before = os.umask(0)
    yield folder
    os.umask(before)


def readable_by_others(folder):
    ours = (path for path in folder.rglob("*") if path.name not in ("sums.csv", "home"))
    return [path.name for path in ours if path.stat().st_mode & 0o077]


def test_the_backup_that_undoes_a_step_is_kept_for_thirty_days(tutor, clock):
    tutor.backups.stop()
    for name in ("Ann", "Anna"):
        practise(tutor, name, [False])
    LearnerRecords(tutor).merge("Anna", "Ann")
    [undo] = tutor.backups.all()
    for days in (0, 29):
        clock.now += days * DAY
        for _ in range(9):
            tutor.backups.make()
        assert undo.path.exists()
    later = [undo._replace(serial=n, occasion=Occasion.ROUTINE) for n in range(20, 1, -1)]
    for days, kept in ((30, True), (31, False)):
        newest = later[0]._replace(time=undo.time + timedelta(days))
        assert (undo in backup_folder.worth_keeping([newest, *later[1:], undo])) is kept


def test_a_step_that_changes_nothing_leaves_no_backup(tutor):
    for value in ("same", "same", "same"):
        tutor.backups.make(Occasion.MERGE)
        tutor.store.execute("INSERT OR IGNORE INTO settings VALUES ('note', ?)", value)
    assert [backup.serial for backup in tutor.backups.all()] == [1]


def test_an_old_backup_that_cannot_be_deleted_fails_nothing(tutor):
    tutor.backups.make()
    [stuck] = tutor.backups.all()
    stuck.path.unlink()
    stuck.path.mkdir()
    for _ in range(9):
        tutor.backups.make()
    assert [backup.serial for backup in tutor.backups.all()] == [*range(10, 2, -1), 1]


def test_a_stick_has_backups_on_the_computer_which_restore_and_forget(tutor, home, monkeypatch):
    monkeypatch.setattr(backup_folder, "on_fixed_drive", lambda _: False)
    tutor.backups.stop()
    for name in ("Ann", "Bo"):
        practise(tutor, name, [False])
    tutor.backups.make()
    [on_stick] = tutor.backups.all()
    LearnerRecords(tutor).delete("Bo")
    copies = list(home.rglob("*.tutorbackup"))
    assert [run_sql(each, "SELECT name FROM learners") for each in copies] == [[("Ann",)]] * 2
    on_stick.path.unlink()
    practise(tutor, "Ann", [False])
    tutor.backups.restore(oldest := tutor.backups.all()[-1])
    assert (oldest.path in copies, tutor.answer_count()) == (True, 1)
    assert sys.platform == "win32" or not readable_by_others(home)


@with_permissions
def test_all_that_holds_records_is_for_its_owner_alone(tutor, tmp_path, monkeypatch):
    tutor.backups.stop()
    practise(tutor, "Ann", [False])
    tutor.backups.make()
    HandOuts(tutor, 1).write_personal(tmp_path / "hand-outs")
    tutor.copy_to(tmp_path / "copy.tutor")
    for name in ("report.csv", "report.xlsx"):
        files.write_class_report(tutor, tmp_path / name, [1], None)
    monkeypatch.setattr(logging.getLogger(), "handlers", [])
    start_logging()
    logging.getLogger().error("a fault")
    logging.getLogger().handlers[0].close()
    assert log_file().exists()
    assert Path(f"{tutor.path}-wal").exists()
    assert not readable_by_others(tmp_path)
    tutor.close()
    tutor.path.write_bytes(b"damaged" * 1000)
    assert restore_file(tutor.path, tutor.backups.all()[0]).exists()
    assert not readable_by_others(tmp_path)


@with_permissions
def test_an_older_file_and_its_backups_become_private_on_opening(tutor, tmp_path):
    tutor.backups.make()
    tutor.close()
    for path in (tutor.path, tutor.backups.folder, tutor.backups.all()[0].path):
        path.chmod(0o755)
    with Tutor(tutor.path):
        assert not readable_by_others(tmp_path)


def test_the_log_for_programs_is_exact_but_starts_no_formula(tutor, tmp_path):
    for name in ("007", "3/4", "=1+1"):
        practise(tutor, name, [False])
    files.write_log(tutor, tmp_path / "log.csv", [1], [1, 2, 3])
    rows = list(csv.reader((tmp_path / "log.csv").read_text("utf-8-sig").splitlines()))
    assert [row[0] for row in rows[1:]] == ["007", "3/4", "'=1+1"]
