"""Full disks, read-only folders, other programs, and drives that come and go."""

import os
import shutil
import subprocess
import sys
import tempfile
import threading
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from tests.records import count_in, practise, run_sql
from tests.studying import answer, sums_bank
from tutor_app import Tutor, TutorError
from tutor_app.store.file import connection
from tutor_app.store.file.drives import on_fixed_drive

posix_only = pytest.mark.skipif(os.name != "posix", reason="sets the limits of a POSIX process")


@pytest.fixture
def path(tmp_path):
    with Tutor(tmp_path / "class.tutor") as tutor:
        tutor.import_bank(sums_bank(tmp_path))
        practise(tutor, "Learner 1", [False] * 3)
    return tutor.path


def start(script, *arguments):
    prelude = "import os, sys; from tests.records import *; from tutor_app import TutorError\n"
    command = [sys.executable, "-c", prelude + script, *map(str, arguments)]
    return subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, cwd=Path(__file__).parents[2]
    )


def output(process):
    text, _ = process.communicate(timeout=60)
    assert process.returncode == 0
    return text


def test_on_a_full_disk_an_answer_is_refused_plainly_and_can_be_given_again(path):
    with Tutor(path) as tutor:
        session = tutor.session("Learner 1")
        tutor.store.rows("PRAGMA max_page_count = 1")  # no more than it has
        saved = 3
        with pytest.raises(TutorError, match="the disk is full"):
            while True:
                answer(session, right=False)
                saved += 1
        assert tutor.answer_count() == saved
        tutor.store.rows("PRAGMA max_page_count = 100000")
        answer(session, right=False)
    assert count_in(path) == saved + 1


@posix_only
def test_writes_that_the_system_refuses_lose_nothing(path):
    script = """
import resource
tutor, saved = Tutor(sys.argv[1]), 3
session = tutor.session("Learner 1")
tutor.backups.stop()
resource.setrlimit(resource.RLIMIT_FSIZE, (150_000, 150_000))
def study():
    global saved
    while answer(session, right=False):
        saved += 1
for work in (study, tutor.backups.make, tutor.close):
    try:
        work()
    except TutorError as error:
        print(error)
print(saved)"""
    *messages, saved = output(start(script, path)).splitlines()
    assert len(messages) >= 2 and all("full" in message for message in messages)
    assert count_in(path) == int(saved)


@posix_only
def test_a_read_only_folder_gets_a_clear_message(path):
    script = """
import psutil
if os.getuid() == 0:  # to whom nothing is read-only
    os.setuid(65534)
for name in ("class.tutor", "new.tutor"):
    try:
        Tutor(os.path.join(sys.argv[1], name)).session("Learner 2")
    except TutorError as error:
        print(error)"""
    with tempfile.TemporaryDirectory() as folder:
        Path(shutil.copy(path, folder)).chmod(0o444)
        Path(folder).chmod(0o555)
        old, new = output(start(script, folder)).splitlines()
        assert [each.name for each in Path(folder).iterdir()] == ["class.tutor"]
    assert "read-only" in old and "can be written" in new


def mounted(monkeypatch, folder, fstype, opts="rw"):
    drives = [
        SimpleNamespace(mountpoint=folder.anchor, fstype="ext4", opts="rw"),
        SimpleNamespace(mountpoint=str(folder.resolve()), fstype=fstype, opts=opts),
    ]
    monkeypatch.setattr(psutil, "disk_partitions", lambda all: drives)


@pytest.mark.parametrize(
    ("fstype", "opts", "fixed"),
    [
        ("btrfs", "rw", True),
        ("NTFS", "rw,fixed", True),
        ("NTFS", "rw,removable", False),
        ("NTFS", "rw,remote", False),
        *(
            (name, "rw", False)
            for name in ("nfs4", "cifs", "smbfs", "fuse.sshfs", "exfat", "FAT32")
        ),
    ],
)
def test_kinds_of_drive(monkeypatch, tmp_path, fstype, opts, fixed):
    mounted(monkeypatch, tmp_path / "drive", fstype, opts)
    assert on_fixed_drive(tmp_path / "drive" / "a.tutor") is fixed
    assert on_fixed_drive(tmp_path / "drive 2" / "a.tutor")


def test_on_a_stick_or_a_share_every_answer_is_in_the_one_file_at_once(path, monkeypatch):
    mounted(monkeypatch, path.parent, "cifs")
    with Tutor(path) as tutor:
        practise(tutor, "Learner 1", [False] * 2)
        assert not list(path.parent.glob("class.tutor-*"))
        unplugged = shutil.copy(path, path.with_name("unplugged.tutor"))
    assert count_in(unplugged) == 5


def test_after_closing_the_one_file_holds_everything_though_a_worker_was_reading(path):
    tutor, reading = Tutor(path), threading.Event()

    def read_until_closed():
        with pytest.raises(TutorError, match="closed"), tutor.store.reading():
            while tutor.answer_count():
                reading.set()

    worker = threading.Thread(target=read_until_closed)
    worker.start()
    reading.wait()
    practise(tutor, "Learner 1", [False] * 2)
    tutor.close()
    copy = shutil.copy(path, path.with_name("copy.tutor"))
    worker.join()
    assert count_in(copy) == 5


def test_a_second_instance_and_a_command_work_beside_the_first(path, tmp_path):
    second = "with Tutor(sys.argv[1]) as t: practise(t, 'Learner 2', [False] * 40)"
    command = "from tutor_app.cli.main import main; sys.exit(main(sys.argv[1:]))"
    with Tutor(path) as tutor:
        session, given = tutor.session("Learner 1"), 3
        others = [
            start(second, path),
            start(command, "import", sums_bank(tmp_path, each=15), "--db", path),
        ]
        while any(other.poll() is None for other in others):
            answer(session, right=False)
            given += 1
            threading.Event().wait(0.02)
        assert "6 added" in "".join(map(output, others))
        assert (tutor.answer_count(), tutor.problem_count()) == (given + 40, 30)
    assert run_sql(path, "PRAGMA integrity_check") == [("ok",)]


def test_a_writer_that_never_finishes_gets_a_clear_message(path, monkeypatch):
    monkeypatch.setattr(connection, "WAIT_FOR_WRITER_SECONDS", 0.05)
    with Tutor(path) as first, Tutor(path) as second, first.store.writing():
        assert second.answer_count() == 3
        with pytest.raises(TutorError, match="another program is writing"):
            second.session("Learner 2")


def test_an_unexpected_error_in_the_middle_of_an_answer_costs_no_work(path, monkeypatch):
    with Tutor(path) as tutor:
        session, append = tutor.session("Learner 1"), tutor.store.log.append
        token = session.next_problem().token
        with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
            patch.setattr(tutor.store.log, "append", lambda new: append(new).number / 0)
            answer(session)
        assert (tutor.answer_count(), answer(session)[0].token) == (3, token)
    assert count_in(path) == 4
