import subprocess
import sys
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QInputDialog, QMessageBox

from tests.gui.dialogs import go, meeting, told, typing
from tests.gui.driving import answer, type_text
from tests.records import bank_of, files_holding, give, marks, practise
from tests.studying import sums_bank
from tutor_app import Tutor
from tutor_app.domain.errors import DamagedFile
from tutor_app.domain.problem import Kind, Problem
from tutor_app.gui import app
from tutor_app.gui.importing.dialog import ImportDialog
from tutor_app.gui.shell.restoring import RestoreDialog
from tutor_app.gui.teacher.records.home_tab import MergeDialog
from tutor_app.gui.teacher.records.regrade import RegradeDialog, offer_regrade
from tutor_app.services.fitting.background import BackgroundRefits

SUM = Problem("What is 7 × 8?", Kind.NUMBER, answer="54", skills=("times",))


@pytest.fixture
def tutor(window, monkeypatch):
    monkeypatch.setattr(BackgroundRefits, "request", lambda *_: None)
    return window.workspace.tutor


def tab(window, key):
    window.workspace.go("class")
    window.workspace.pages["class"].open(key)
    return window.workspace.pages["class"].tab


def test_saving_a_fixed_key_offers_a_regrade_that_records_can_undo(window, tutor):
    bank_of(tutor, SUM)
    give(tutor, "Learner 1", "56")
    give(tutor, "<b>Learner 2", "54")
    window.workspace.edit(1, 1)
    pane = window.workspace.pages["editor"].problems.pane

    def check(dialog):
        assert "Wrong to right: 1. Right to wrong: 1." in dialog.summary.text()
        assert dialog.table.topLevelItem(1).text(4) == "<b>Learner 2"
        go(dialog)

    with meeting((RegradeDialog, check)):
        pane.open(tutor.editor().problem(1))
        for problem in (replace(SUM, hints=("Count.",)), replace(SUM, answer="56")):
            pane.form.set_problem(problem)
            assert pane.save()
    assert marks(tutor) == [1, 0]
    records = tab(window, "records")
    records.regrades.select([0])
    records.regrades.picked.emit()
    records.undo.click()
    assert marks(tutor) == [0, 1]
    pane.form.set_problem(replace(SUM, answer="56", hints=("Count.",)))
    with meeting():  # the key is as it was, so the teacher is not asked again
        assert pane.save()


def test_a_respelt_question_waits_for_a_tick(window, tutor):
    bank_of(tutor, replace(SUM, question="Wht is 7 × 8?"))
    give(tutor, "Learner 1", "56")
    with meeting(told("No mark would change")):
        offer_regrade(window, tutor, 1, 1)
    tutor.editor().save(replace(SUM, answer="56"), 1)

    def tick(dialog):
        assert not dialog.go.isEnabled()
        dialog.table.topLevelItem(0).setCheckState(0, Qt.CheckState.Checked)
        go(dialog)

    with meeting((RegradeDialog, tick)):
        assert offer_regrade(window, tutor, 1, 1)
    assert marks(tutor) == [1]


def test_a_corrected_import_offers_a_regrade(window, tutor, tmp_path):
    tutor.import_bank(bank := sums_bank(tmp_path))
    practise(tutor, "Learner 1", [True])
    bank.write_text(bank.read_text().replace(",adding", "1,adding").replace(",times", "1,times"))
    with meeting((ImportDialog, go), (RegradeDialog, go)):
        window.load(bank)
    assert marks(tutor) == [0]


def test_learners_are_renamed_exported_merged_and_deleted(
    window, tutor, tmp_path, home, monkeypatch
):
    tutor.import_bank(sums_bank(tmp_path))
    for number in (1, 2, 3):
        practise(tutor, f"Learner {number}", [True] * number)
    window.workspace.learners.chosen.emit("Learner 1")
    roster = tab(window, "roster")
    records = roster.learner

    def on_first(action, *steps):
        roster.list.select([0])
        roster.list.picked.emit()
        with meeting(*steps):
            action.trigger()

    on_first(records.rename, (QInputDialog, typing("Learner 1b")))
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "a.csv"), ""))
    on_first(records.export, (QMessageBox, QMessageBox.close))
    assert (tmp_path / "a.csv").read_text("utf-8").count("Learner 1b,") == 1
    on_first(records.merge, (QInputDialog, QInputDialog.accept), told("into Learner 2", "Merge"))
    on_first(records.delete, told("their answers (3)", "Delete for good"))
    assert [name for _, name in roster.list.items] == ["Learner 3"]
    assert files_holding(home, "Learner 1") == files_holding(home, "Learner 2") == []
    window.workspace.go("study")
    assert window.workspace.session is None


def test_work_goes_home_and_comes_back(window, tutor, tmp_path, monkeypatch):
    tutor.import_bank(sums_bank(tmp_path))
    teachers, results = tutor.path, tmp_path / "mine.tutorresults"
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path))
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "mine"), ""))
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([str(results)], ""))
    tab(window, "home").common.click()

    window.open_file(tmp_path / "sums - everyone.tutor")
    assert window.workspace.screen_name == "learners"
    type_text("Learner 1")
    window.workspace.learners.add.click()
    answer(window.workspace.pages["study"].asked.showing)
    with meeting(told("from your teacher")):
        window.workspace.edit()
    with meeting(told("Answers in it: 1")):
        window.banner.hand_in.click()

    shown = window.workspace.tutor.store.given.numbered(1).problem
    window.open_file(teachers)
    editor = window.workspace.tutor.editor()
    [number] = (stored.number for stored in editor.problems() if stored.problem == shown)
    editor.save(replace(shown, answer="999"), number)
    with meeting((MergeDialog, go), (RegradeDialog, go)):
        tab(window, "home").merge.click()
    assert (window.workspace.tutor.learners(), marks(window.workspace.tutor)) == (
        ["Learner 1"],
        [0],
    )


@pytest.fixture
def backed_up(tmp_path):
    with Tutor(tmp_path / "class.tutor") as tutor:
        tutor.import_bank(sums_bank(tmp_path))
        practise(tutor, "Learner 1", [True])
        tutor.backups.make()
        practise(tutor, "Learner 1", [False])
    return tutor.path


def test_a_command_works_while_the_window_is_open(window, backed_up, tmp_path):
    window.open_file(backed_up)
    window.workspace.go("study")
    words = ["-m", "tutor_app", "import", sums_bank(tmp_path, each=15), "--db", backed_up]
    subprocess.run([sys.executable, *words], check=True, capture_output=True)
    answer(window.workspace.pages["study"].asked.showing)
    assert (window.workspace.tutor.problem_count(), marks(window.workspace.tutor)) == (
        30,
        [1, 0, 1],
    )


def test_a_backup_is_restored_from_the_window(window, backed_up):
    window.open_file(backed_up)
    with meeting((RestoreDialog, go), told("The backup is restored")):
        window.restore_backup()
    assert marks(window.workspace.tutor) == [1]


def test_starting_with_a_damaged_file_offers_a_restore(launch, qtbot, backed_up, monkeypatch):
    monkeypatch.setattr(app, "preload", lambda _: None)
    backed_up.write_bytes(backed_up.read_bytes()[:9000])
    qtbot.addWidget(window := app.start(backed_up))
    assert "damaged" in window.notice.detail.text()
    with meeting((RestoreDialog, go), told("class damaged")):
        window.notice.buttons[0].click()
    assert marks(window.workspace.tutor) == [1]


def test_what_the_routine_backup_runs_into_is_told(window, backed_up):
    window.open_file(backed_up)
    report = window.workspace.tutor.backups.on_failure
    with meeting(told("No backup could be made")):
        report(OSError(28, "No space left on device", "backups"))
    report(DamagedFile("class.tutor: it is damaged"))
    assert window.workspace is None and window.notice.buttons[0].text() == "Restore a backup…"
