"""The open file is renamed, moved, replaced or deleted. Nothing that was confirmed is lost."""

import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from threading import Event

import platformdirs
import pytest

from tests.records import practise, run_sql
from tests.studying import sums_bank
from tutor_app import Tutor, TutorError
from tutor_app.domain.errors import MovedFile
from tutor_app.services.records.restoring import follow_file
from tutor_app.store.file import connection, place

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be moved")


def rename(path):
    return path.rename(path.with_name("7A.tutor"))


def rename_folder(path):
    return path.parent.rename(path.parent.with_name("next term")) / path.name


def move_to_another_drive(path):
    new = Path(shutil.copy(path, path.parent.parent))
    path.unlink()
    return new


def replace(path):
    return Path(shutil.copy(path, path.with_name("download"))).replace(path)


def answers_in(path):
    with Tutor(path) as tutor:
        return tutor.answer_count()


@pytest.fixture(params=["fixed drive", "stick"])
def tutor(request, tmp_path, monkeypatch):
    monkeypatch.setattr(place, "on_fixed_drive", lambda _: request.param == "fixed drive")
    monkeypatch.setattr(platformdirs, "user_data_path", lambda *_, **__: tmp_path)
    (tmp_path / "term").mkdir()
    with Tutor(tmp_path / "term" / "class.tutor") as tutor:
        tutor.import_bank(sums_bank(tmp_path))
        practise(tutor, "Learner 1", [False] * 3)
        yield tutor


on_a_fixed_drive = pytest.mark.parametrize("tutor", ["fixed drive"], indirect=True)


@contextmanager
def long_read(tutor):
    begun, done = Event(), Event()

    def read():
        with tutor.store.reading():
            tutor.answer_count()
            begun.set()
            done.wait(20)

    with ThreadPoolExecutor() as pool:
        pool.submit(read)
        begun.wait(20)
        yield
        done.set()


@pytest.mark.parametrize("act", [rename, rename_folder, move_to_another_drive, replace])
def test_no_answer_is_confirmed_afterwards_and_none_from_before_is_lost(tutor, act):
    session = tutor.session("Learner 1")
    session.next_problem()
    new = act(tutor.path)
    with pytest.raises(MovedFile, match="while it was open") as told:
        session.submit("99")
    assert told.value.found == (None if act is move_to_another_drive else new)
    with ThreadPoolExecutor() as pool, pytest.raises(MovedFile):
        pool.submit(tutor.answer_count).result()
    tutor.close()
    assert tutor.path.exists() == (act is replace)
    assert answers_in(new) == 3


def test_a_move_in_the_middle_of_a_change_undoes_it(tutor):
    with pytest.raises(MovedFile), tutor.store.writing():
        tutor.set_setting("note", "kept")
        new = rename(tutor.path)
    with Tutor(new) as again:
        assert (again.setting("note"), again.answer_count()) == (None, 3)


@pytest.mark.parametrize("act", [rename, rename_folder])
def test_a_session_carries_on_in_the_new_place_with_the_backups(tutor, act):
    tutor.backups.make()
    session, old = tutor.session("Learner 1"), tutor.path
    session.next_problem()
    with ThreadPoolExecutor(1) as worker:
        worker.submit(tutor.answer_count).result()
        new = act(old)
        assert follow_file(tutor, new)
        session.submit("99")
        assert worker.submit(tutor.answer_count).result() == 4
    assert tutor.backups.all()[0].path.parent == new.with_name(f"{new.name} backups")
    assert not list(old.parent.glob(f"{old.name}*"))
    assert answers_in(shutil.copy(new, new.with_name("copy.tutor"))) == 4


@pytest.mark.parametrize("act", [Path.unlink, lambda path: shutil.rmtree(path.parent), replace])
def test_a_file_that_is_no_more_is_kept_as_a_backup(tutor, act):
    tutor.backups.stop()
    act(tutor.path)
    with pytest.raises(MovedFile, match="is in the backup") as told:
        tutor.set_setting("note", "lost")
    assert run_sql(told.value.kept, "SELECT count(*) FROM answers") == [(3,)]


@on_a_fixed_drive
def test_a_file_that_is_written_over_is_noticed_and_left_whole(tutor, tmp_path):
    tutor.copy_to(tmp_path / "older")
    practise(tutor, "Learner 1", [False])
    shutil.copy2(tmp_path / "older", tutor.path)
    with pytest.raises(MovedFile, match="replaced"):
        tutor.set_setting("note", "lost")
    tutor.close()
    assert answers_in(tutor.path) == 3


def test_a_second_tutor_on_the_file_is_no_replacement(tutor):
    with Tutor(tutor.path) as other:
        for each in (other, tutor) * 10:
            practise(each, "Learner 1", [False])
    practise(tutor, "Learner 1", [False])
    assert tutor.answer_count() == 24


@on_a_fixed_drive
def test_answers_given_during_a_long_read_reach_the_file_when_it_ends(tutor):
    with long_read(tutor):
        practise(tutor, "Learner 1", [False] * 2)
    assert answers_in(move_to_another_drive(tutor.path)) == 5


@on_a_fixed_drive
def test_they_follow_a_file_that_is_renamed_during_that_read(tutor):
    with long_read(tutor):
        practise(tutor, "Learner 1", [False] * 2)
        new = rename(tutor.path)
    tutor.close()
    assert answers_in(new) == 5


@on_a_fixed_drive
def test_no_write_begins_in_the_turn_of_another_program(tutor, monkeypatch):
    monkeypatch.setattr(connection, "WAIT_FOR_WRITER_SECONDS", 0.05)
    refused = pytest.raises(TutorError, match="another program is writing")
    with Tutor(tutor.path) as other, other.store._place.turn(5), refused:
        tutor.set_setting("note", "early")
