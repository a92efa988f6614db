import sqlite3
from contextlib import closing

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QDialog, QInputDialog, QPushButton

from tests.gui.dialogs import cancel, meeting, told, typing
from tests.studying import sums_bank
from tutor_app.gui.access.lock_dialogs import PinDialog
from tutor_app.services.records.pin import TeacherPin


def remove(workspace, bank, how):
    workspace.go("banks")
    buttons = workspace.library.starts[bank].parent().findChildren(QPushButton)
    [menu] = [each.menu() for each in buttons if each.menu()]
    next(action for action in menu.actions() if action.text() == how).trigger()


def test_a_bank_is_hidden_while_it_is_studied_and_shown_again(window):
    workspace, library = window.workspace, window.workspace.library
    library.starts["Mathematics"].click()
    remove(workspace, "Mathematics", "Hide")
    assert "Mathematics" not in library.starts and workspace.session is None
    workspace.go("study")
    assert workspace.screen_name == "banks"
    with meeting((QInputDialog, QDialog.accept)):
        library.hidden.click()
    assert library.hidden.isHidden()
    library.starts["Mathematics"].click()
    assert workspace.pages["study"].asked


def test_deleting_needs_the_pin_and_a_yes(window, tmp_path):
    workspace, tutor = window.workspace, window.workspace.tutor
    workspace.study(tutor.import_bank(sums_bank(tmp_path)).bank_id)
    TeacherPin(tutor).set("2468")
    for how in ("Hide", "Delete…"):
        with meeting((PinDialog, cancel)):
            remove(workspace, "sums", how)
    with meeting((PinDialog, typing("2468")), told("problems (24)", "Cancel")):
        remove(workspace, "sums", "Delete…")
    assert "sums" in workspace.library.starts
    with meeting((PinDialog, typing("2468")), told("backup", "Delete the bank")):
        remove(workspace, "sums", "Delete…")
    assert tutor.banks() == [] and "sums" not in workspace.library.starts


def test_the_window_goes_on_while_another_program_writes(window, tmp_path):
    """Only the window's own timer ends the other's write, so a frozen window would fail."""
    workspace, tutor = window.workspace, window.workspace.tutor
    tutor.import_bank(sums_bank(tmp_path))
    with closing(sqlite3.connect(tutor.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        QTimer.singleShot(400, other.rollback)
        remove(workspace, "sums", "Hide")
    assert tutor.bank().hidden
