import re

import pytest
from PySide6.QtWidgets import QInputDialog, QMessageBox

from tests.gui.dialogs import cancel, meeting, told, typing
from tests.records import add_class, practise
from tests.studying import sums_bank
from tutor_app import Tutor
from tutor_app.gui.access.lock_dialogs import CodeDialog, NewPinDialog, PinDialog
from tutor_app.gui.importing.dialog import ImportDialog
from tutor_app.gui.teacher.enrolling import EnrolDialog
from tutor_app.services.joining.codes import PersonalCodes
from tutor_app.services.records.pin import TeacherPin
from tutor_app.services.shipped import shipped_banks

PIN = PinDialog, typing("2468")


@pytest.fixture
def workspace(window, tmp_path):
    """A class's file with a PIN, in which Learner 1 is studying."""
    tutor = Tutor(tmp_path / "class.tutor")
    tutor.import_bank(sums_bank(tmp_path))
    practise(tutor, "Learner 2", [False])
    add_class(tutor, "Learner 1", "Learner 2")
    TeacherPin(tutor).set("2468")
    tutor.backups.make()
    window.take(tutor)
    assert (window.workspace.screen_name, window.workspace.session) == ("learners", None)
    with meeting((CodeDialog, typing(PersonalCodes(tutor).of(2).lower()))):
        window.workspace.learners.chosen.emit("Learner 1")
    return window.workspace


ROUTES = {
    "the Class screen": lambda workspace, _: workspace.navigation.tabs["class"].click(),
    "the editor": lambda workspace, _: workspace.edit(),
    "a bank's Edit button": lambda workspace, _: workspace.library.editor_wanted.emit(1),
    "a new bank": lambda workspace, _: workspace.intake.write_new_bank(),
    "a shipped bank": lambda workspace, _: workspace.library.shipped_chosen.emit(
        shipped_banks()[0]
    ),
    "an import's preview": lambda workspace, folder: workspace.window().load(folder / "sums.csv"),
    "dropped results": lambda workspace, folder: workspace.window().merge([folder]),
    "a restore": lambda workspace, _: workspace.window().restore_backup(),
    "a new learner": lambda workspace, _: workspace.learners.chosen.emit("Learner 3"),
}


@pytest.mark.parametrize("route", ROUTES)
def test_every_route_asks_for_the_pin(workspace, tmp_path, route):
    with meeting((PinDialog, cancel)):
        ROUTES[route](workspace, tmp_path)
    assert (workspace.screen_name, workspace.session.learner) == ("study", "Learner 1")
    assert not {"class", "editor"} & set(workspace.pages)
    assert (len(workspace.tutor.banks()), len(workspace.tutor.learners())) == (1, 2)


def test_a_wrong_pin_says_so_and_the_right_one_lasts_until_the_teacher_leaves(workspace):
    def wrong_then_right(dialog):
        typing("1111")(dialog)
        assert dialog.fault.text.text() == "That is not the PIN."
        typing("2468")(dialog)

    with meeting((PinDialog, wrong_then_right)):
        workspace.go("class")
        workspace.edit()
        workspace.go("banks")
        workspace.go("class")
    assert workspace.screen_name == "class"
    workspace.go("study")
    for screen in ("class", "editor"):
        with meeting((PinDialog, cancel)):
            workspace.go(screen)
        assert workspace.screen_name == "study"


def test_an_errand_on_a_learners_screen_leaves_it_locked(workspace, tmp_path):
    with meeting(PIN, (ImportDialog, cancel), (PinDialog, cancel)):
        workspace.intake.load(tmp_path / "sums.csv")
        workspace.go("class")


def test_another_learners_record_needs_their_code_or_the_pin(workspace):
    def own_code(dialog):
        typing(PersonalCodes(workspace.tutor).of(2))(dialog)
        assert dialog.fault.isVisible()
        dialog.reject()

    workspace.go("learners")
    assert workspace.session is None and not workspace.learners.rename.isVisible()
    workspace.go("progress")
    assert workspace.screen_name == "learners"
    with meeting((CodeDialog, own_code), (CodeDialog, cancel)):
        workspace.learners.chosen.emit("learner 2 ")
        workspace.study(1)
    assert workspace.session is None
    with meeting((CodeDialog, lambda dialog: dialog.other.click()), PIN, (PinDialog, cancel)):
        workspace.learners.chosen.emit("Learner 2")
        workspace.go("class")
    assert workspace.session.learner == "Learner 2"


def test_no_class_is_made_without_a_pin_whose_recovery_code_works(window, tmp_path):
    workspace, codes = window.workspace, []

    def enrol(dialog):
        dialog.class_id = add_class(workspace.tutor, "Learner 1")
        dialog.done(1)

    def note_code(box):
        codes.append(re.search(r"(\w{4}-){3}\w{4}", box.text())[0])
        box.accept()

    workspace.go("class")
    workspace.pages["class"].open("roster")
    with meeting((NewPinDialog, cancel)):
        workspace.pages["class"].tab.new.click()
    assert not TeacherPin(workspace.tutor).required
    with meeting(
        (NewPinDialog, typing("2468", "2468")), (QMessageBox, note_code), (EnrolDialog, enrol)
    ):
        workspace.pages["class"].tab.new.click()
    workspace.go("learners")
    with meeting(
        (PinDialog, lambda dialog: dialog.other.click()),
        (NewPinDialog, typing(codes[0], "1357", "1357")),
        told("Your recovery code"),
    ):
        workspace.go("class")
    assert workspace.screen_name == "class" and TeacherPin(workspace.tutor).verify("1357")


def test_a_class_that_a_script_made_does_not_let_the_first_comer_choose_the_pin(window):
    add_class(window.workspace.tutor, "Learner 1")
    with meeting((PinDialog, lambda dialog: dialog.other.click()), (NewPinDialog, guess_code)):
        window.workspace.go("class")
    assert window.workspace.screen_name != "class" and not TeacherPin(window.workspace.tutor).is_set


def guess_code(dialog):
    typing("", "1357", "1357")(dialog)
    assert dialog.fault.text.text() == "That is not the recovery code."
    dialog.reject()


def test_someone_studying_alone_has_no_pin_and_can_rename_themselves(window, tmp_path):
    workspace = window.workspace
    workspace.study(workspace.tutor.import_bank(sums_bank(tmp_path)).bank_id)
    with meeting((QInputDialog, typing("Learner 9"))):
        workspace.edit()
        workspace.go("learners")
        workspace.learners.rename.click()
        workspace.go("study")
    assert (workspace.tutor.learners(), workspace.session.learner) == (["Learner 9"], "Learner 9")
