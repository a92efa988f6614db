"""The file is moved while the window has it open, and the teacher walks away."""

import shutil
import sys

import pytest
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QLineEdit

from tests.gui.dialogs import cancel, meeting, told, typing
from tests.gui.driving import Key, press, type_text
from tests.records import add_class, practise
from tests.store.test_moving import move_to_another_drive, rename, replace
from tests.studying import Clock, sums_bank
from tutor_app import Tutor
from tutor_app.gui.access.idle import IDLE_SECONDS
from tutor_app.gui.access.lock_dialogs import NewPinDialog, PinDialog
from tutor_app.services.records.pin import TeacherPin
from tutor_app.store.file.backup_folder import Occasion

PIN = PinDialog, typing("2468")
movable = pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be moved")


@pytest.fixture
def tutor(window, tmp_path):
    (tmp_path / "term").mkdir()
    tutor = Tutor(tmp_path / "term" / "class.tutor", Clock())
    tutor.import_bank(sums_bank(tmp_path))
    practise(tutor, "Learner 1", [False])
    window.take(tutor)
    window.workspace.go("study")
    return tutor


@movable
@pytest.mark.parametrize(
    ("act", "words", "reply"),
    [
        (rename, "moved to", "Carry on there"),
        (replace, "replaced", "Open the new file"),
        (move_to_another_drive, "moved, deleted", "Find it…"),
        (lambda path: path.unlink() or path, "moved, deleted", "Save it again…"),
    ],
)
def test_study_carries_on_with_what_was_typed(window, tutor, monkeypatch, act, words, reply):
    type_text("987")
    new = act(tutor.path)
    for name in ("getOpenFileName", "getSaveFileName"):
        monkeypatch.setattr(QFileDialog, name, lambda *_, **__: (str(new), ""))
    with meeting(told(words, reply)):
        window.file_watch.offer()
    window.workspace.go("study")
    page = window.workspace.pages["study"]
    assert page.sheet.problem.answer.findChild(QLineEdit).text() == "987"
    page.bar.onward.click()
    assert window.preferences.last_file() == new
    with Tutor(new) as again:
        assert again.answer_count() == 2


@movable
def test_an_older_file_in_its_place_is_noticed_unasked(window, tutor, tmp_path, qtbot):
    shutil.copy(tutor.path, tmp_path / "older")
    practise(tutor, "Learner 1", [False] * 2)
    (tmp_path / "older").replace(tutor.path)
    with meeting(told("replaced", "Open the new file"), told("Answers that it lacks: 2.")):
        qtbot.waitUntil(lambda: window.workspace.tutor is not tutor, timeout=20_000)
    reopened = window.workspace.tutor
    [kept] = [each for each in reopened.backups.all() if each.occasion is Occasion.RESCUE]
    reopened.backups.restore(kept)
    assert reopened.answer_count() == 3


@pytest.fixture
def teaching(window, tutor):
    add_class(tutor, "Learner 1")
    TeacherPin(tutor).set("2468")
    with meeting(PIN):
        window.workspace.go("class")
    window.workspace.idle_lock.look()
    return window.workspace


def leave_alone(workspace, seconds=IDLE_SECONDS):
    workspace.tutor.clock.now += seconds
    workspace.idle_lock.look()
    QApplication.processEvents()


def test_the_class_screen_locks_only_when_it_is_left_alone(teaching):
    for _ in range(2):
        leave_alone(teaching, IDLE_SECONDS - 1)
        assert teaching.screen_name == "class"
        press(Key.Key_Shift)
    leave_alone(teaching)
    with meeting((PinDialog, cancel)):
        teaching.go("class")
    assert teaching.screen_name == "learners"


def is_blank(widget):
    image = widget.grab().toImage()
    points = ((x, y) for x in range(0, image.width(), 5) for y in range(0, image.height(), 5))
    return len({image.pixel(*point) for point in points}) == 1


@pytest.mark.parametrize("returns", [True, False])
def test_an_open_dialog_is_covered_until_the_pin_is_given(teaching, returns):
    page = teaching.pages["class"]
    page.open("live")
    page.tab.codes.click()
    [codes] = [each for each in page.findChildren(QDialog) if each.isVisible()]
    codes.hide()
    codes.setModal(False)  # or `meeting` would take it for the first to come
    codes.show()

    def asked(dialog):
        assert is_blank(codes)
        assert is_blank(teaching.window())
        (typing("2468") if returns else cancel)(dialog)

    with meeting((PinDialog, asked)):
        leave_alone(teaching)
        assert not is_blank(teaching.window())
    assert (codes in page.findChildren(QDialog) and codes.isVisible()) is returns
    assert teaching.screen_name == ("class" if returns else "learners")


def test_unsaved_work_in_the_editor_waits_for_the_pin(teaching):
    teaching.edit()
    editor = teaching.pages["editor"]
    editor.settings.findChild(QLineEdit).setText("Another name")
    with meeting((PinDialog, cancel), PIN):
        leave_alone(teaching)
    assert (teaching.screen_name, editor.has_unsaved_work()) == ("editor", True)
    editor.settings.save()


def test_serving_needs_a_pin_even_without_a_class(window, tutor):
    window.workspace.go("class")
    page = window.workspace.pages["class"]
    page.open("live")
    with meeting((NewPinDialog, cancel)):
        page.tab.start.click()
    assert page.tab.server is None
