from datetime import date, timedelta

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from tests.gui.driving import CTRL, Key, click, press, type_text
from tests.studying import study_to_the_end, sums_bank
from tutor_app.gui.teacher.assignments import tab as assignments_tab
from tutor_app.store.study.assignments import ChosenBy
from tutor_app.store.study.rules import MasteryModel


@pytest.fixture
def screen(window, tmp_path):
    window.workspace.tutor.import_bank(sums_bank(tmp_path))
    press(Key.Key_4, CTRL)
    return window.workspace.pages["class"]


def in_dialog(work):
    def run():
        dialog = QApplication.activeModalWidget()
        try:
            work(dialog)
        finally:
            if dialog.isVisible():
                dialog.reject()

    QTimer.singleShot(0, run)


def test_a_teacher_takes_up_a_bank_without_becoming_a_learner(window):
    workspace = window.workspace
    click(workspace.navigation.tabs["class"])
    click(workspace.pages["class"].notice.buttons[0])
    click(workspace.library.starts["Mathematics"])
    assert (workspace.screen_name, workspace.pages["class"].banks.currentText()) == (
        "class",
        "Mathematics",
    )
    assert workspace.tutor.learners() == []


def test_work_is_set_followed_redated_and_removed(qtbot, screen, monkeypatch):
    def choose(dialog):
        assert not dialog.save.isEnabled()
        click(dialog.tabs.tabs[dialog.ticks[ChosenBy.PROBLEMS]])
        dialog.ticks[ChosenBy.PROBLEMS].search.setText("TIMES out 11")
        click(dialog.tick_all)
        click(dialog.save)

    def undate(dialog):
        dialog.dates.undated.setChecked(True)
        click(dialog.save)

    screen.open("assignments")
    tab = screen.tab
    qtbot.waitUntil(tab.notice.isVisible)
    in_dialog(choose)
    click(tab.notice.buttons[0])
    qtbot.waitUntil(lambda: len(tab.columns) == 1)
    assert tab.chosen.assignment.due == date.today() + timedelta(weeks=1)
    tab.tutor.session("B")
    assert study_to_the_end(tab.tutor.session("A")) == ["t11"]
    qtbot.waitUntil(lambda: tab.heading.text() == "Chosen problems: 1 of 2 finished")
    assert [(row[0], row[7]) for row in tab.table().rows] == [
        ("A", "Finished"),
        ("B", "Not started"),
    ]
    in_dialog(undate)
    click(tab.dates)
    qtbot.waitUntil(lambda: tab.chosen.assignment.due is None)
    monkeypatch.setattr(assignments_tab, "confirm", lambda *_: True)
    click(tab.remove)
    qtbot.waitUntil(lambda: not tab.columns)


def test_rules_are_set_from_the_keyboard_and_a_circle_is_never_offered(screen):
    screen.open("rules")
    tab = screen.tab
    tab.earlier.list.setFocus()
    type_text(" ")
    tab.threshold.setFocus()
    press(Key.Key_Up)
    tab.model.setFocus()
    press(Key.Key_Down)
    rules = tab.tutor.bank_models.current(1).rules
    assert (rules.threshold, rules.model) == (0.9, MasteryModel.BKT)
    assert rules.prerequisites == {"adding": ["times"]}
    assert "Slip 10%" in tab.parameters.text()
    tab.skills.setFocus()
    press(Key.Key_Down)
    assert tab.earlier.list.count() == 0
