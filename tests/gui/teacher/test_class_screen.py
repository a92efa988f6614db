import threading
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from tests.gui.dialogs import meeting
from tests.gui.driving import Key, click, press
from tests.studying import answer, next_or_chosen, study_to_the_end, sums_bank
from tutor_app import Tutor
from tutor_app.gui.support.theme import theme
from tutor_app.gui.teacher import following, roster_tab
from tutor_app.gui.teacher.enrolling import EnrolDialog
from tutor_app.gui.teacher.live.codes import CodesDialog
from tutor_app.gui.teacher.page import TeacherPage
from tutor_app.services.classroom.rosters import Pupil, Rosters
from tutor_app.services.classroom.simulated import SimulatedPupil


@pytest.fixture
def tutor(tmp_path):
    with Tutor(tmp_path / "class.tutor") as tutor:
        tutor.import_bank(sums_bank(tmp_path))
        yield tutor


@pytest.fixture
def class_of_three(tutor):
    Rosters(tutor).add("7B", [Pupil(name) for name in ("Able", "<b>Idle", "Lost")])
    study_to_the_end(tutor.session("Able"))
    lost = tutor.session("Lost")
    for _ in range(30):
        next_or_chosen(lost)
        lost.submit("999")
    return tutor


@pytest.fixture
def screen(qtbot):
    def opened(tutor, key):
        theme().dress(page := TeacherPage(tutor))
        qtbot.addWidget(page)
        page.resize(1366, 620)
        with qtbot.waitActive(page):
            page.show()
            page.activateWindow()
        page.open(key)
        qtbot.waitUntil(lambda: getattr(page.tab, "view", True) is not None)
        qtbot.waitUntil(lambda: not getattr(getattr(page.tab, "view", None), "behind", 0))
        return page

    return opened


def learner_dialog(qtbot):
    dialog = QApplication.activeModalWidget()
    qtbot.waitUntil(lambda: dialog.record is not None)
    return dialog


def test_the_first_screen_says_who_needs_help_and_opens_their_answers(
    screen, class_of_three, qtbot
):
    tab = screen(class_of_three, "help").tab
    assert tab.title.text() == "1 of 3 may need you"
    assert "Not started: <b>Idle" in tab.absent.text()
    assert {row[0] for row in tab.table().rows} == {"Lost"}
    press(Key.Key_Return)
    dialog = learner_dialog(qtbot)
    assert dialog.detail.chart.status.name == tab.list.items[0].observations[0].skill
    assert dialog.problem.given.accessibleName() == "Answered: 999"
    assert "Rapid guessing" in dialog.noticed.text.text()
    dialog.reject()


def test_the_grid_sorts_exports_as_sorted_and_opens_a_cell(screen, class_of_three, qtbot):
    tab = screen(class_of_three, "grid").tab
    grid = tab.grid

    def names():
        return [row[0] for row in tab.table().rows]

    assert names() == ["<b>Idle", "Able", "Lost"]
    grid.top.sectionClicked.emit(2)
    assert names() == ["Lost", "Able", "<b>Idle"]
    assert [grid.cells.index(row, 2).data() for row in range(3)] == [
        "Needs work",
        "Mastered",
        "Not started",
    ]
    grid.top.sectionClicked.emit(2)
    assert names() == ["Able", "Lost", "<b>Idle"]
    cell = grid.visualRect(grid.cells.index(1, 2)).center()
    QTest.mouseClick(grid.viewport(), Qt.MouseButton.LeftButton, pos=cell)
    dialog = learner_dialog(qtbot)
    assert (dialog.windowTitle(), dialog.detail.chart.status.name) == ("Lost", "times")
    assert len(dialog.answers.items) == dialog.detail.chart.status.answers
    dialog.reject()


def test_the_grid_follows_another_program_and_keeps_its_place(screen, class_of_three, qtbot):
    tab = screen(class_of_three, "grid").tab
    press(Key.Key_Down)
    press(Key.Key_Right)

    def elsewhere():
        with Tutor(class_of_three.path) as other:
            answer(other.session("<b>Idle"))
            Rosters(other).add("7B", [Pupil("Aaron")])

    thread = threading.Thread(target=elsewhere)
    thread.start()
    thread.join()
    qtbot.waitUntil(lambda: len(tab.view.learners) == 4)
    assert tab.view.learners[0].answers == 1
    current = tab.grid.currentIndex()
    assert (tab.grid.cells.learners[current.row()].name, current.column()) == ("Able", 1)


def test_an_export_waits_for_learners_who_are_behind(screen, class_of_three, monkeypatch):
    monkeypatch.setattr(following, "_AT_FIRST_SECONDS", 0)
    monkeypatch.setattr(following, "_LATER_SECONDS", 0)
    tab = screen(class_of_three, "grid").tab
    tab.view = replace(tab.view, behind=1, learners=tab.view.learners[:1], cells=tab.view.cells[:1])
    assert [row[-1] for row in tab.table().rows] == ["not started", "mastered", "needs work"]


def test_each_skill_has_a_curve(screen, class_of_three):
    tab = screen(class_of_three, "grid").tab
    click(tab.curves)
    press(Key.Key_Right)
    press(Key.Key_Right)
    assert tab.curve.name.text() == "times"
    assert tab.curve.chart.curve.getData()[1].tolist() == list(tab.view.curves[1].held)
    assert [row[0] for row in tab.table().rows] == ["adding", "times"]


@pytest.mark.parametrize(
    ("key", "heading"),
    [("help", "No answers yet"), ("problems", "No problem stands out")],
)
def test_an_empty_view_says_what_comes_next(screen, tutor, key, heading):
    assert screen(tutor, key).tab.notice.heading.text() == "Nobody here yet"
    Rosters(tutor).add("7B", [Pupil("Learner 1")])
    notice = screen(tutor, key).tab.notice
    assert (notice.isVisible(), notice.heading.text()) == (True, heading)


def test_a_roster_is_imported_and_a_namesake_is_asked_about(screen, tutor, tmp_path, monkeypatch):
    Rosters(tutor).add("7A", [Pupil("Sam Lee")])
    (tmp_path / "7B.csv").write_text("Surname;Forename\nRay;Ann\nLee;Sam\n")
    page = screen(tutor, "roster")

    def fill_in(dialog):
        dialog.show()
        dialog.load(tmp_path / "7B.csv")
        question = dialog.preview.item(0)
        assert question.text() == "Sam Lee (2): the same person as Sam Lee in 7A?"
        question.setCheckState(Qt.CheckState.Checked)
        click(dialog.save)
        return dialog.result()

    monkeypatch.setattr(EnrolDialog, "exec", fill_in)
    monkeypatch.setattr(roster_tab, "ready_for_a_class", lambda *_: True)
    click(page.tab.new)
    assert (page.classes.currentText(), page.tab.title.text()) == ("7B", "7B: 2 learners")
    assert tutor.learners() == ["Sam Lee", "Ann Ray"]


def test_a_typed_namesake_is_shown_before_it_is_taken_for_anyone(screen, tutor):
    Rosters(tutor).add("7A", [Pupil("Sam Lee")])
    dialog = EnrolDialog(screen(tutor, "roster"), tutor, "7A")
    dialog.open()
    dialog.names.setPlainText("Sam Lee")
    click(dialog.save)
    assert dialog.isVisible()
    dialog.preview.item(0).setCheckState(Qt.CheckState.Unchecked)
    click(dialog.save)
    assert tutor.learners() == ["Sam Lee", "Sam Lee (2)"]


def test_a_doubted_key_leads_to_the_editor_and_to_accepting(screen, tutor, qtbot, monkeypatch):
    editor = tutor.editor()
    editor.retire(each.number for each in editor.problems()[10:])
    stored = editor.problems()[4]
    editor.save(replace(stored.problem, answer="5"), stored.number)
    for n in range(12):
        learner = SimulatedPupil(tutor, f"Learner {n}", n, 1.8e9)
        learner.held, learner.true_problems = {"adding", "times"}, {"a3": stored.problem}
        learner.study(12)
    page = screen(tutor, "problems")
    tab = page.tab
    qtbot.waitUntil(lambda: not tab.view.behind)
    assert "Check the key" in tab.doubt.text.text()
    with qtbot.waitSignal(page.editor_wanted) as wanted:
        click(tab.fix)
    assert wanted.args == [1, stored.number]
    accepted = []
    monkeypatch.setattr(
        "tutor_app.gui.teacher.records.regrade.offer_regrade", lambda *a: accepted.append(a[2:])
    )
    # Those of an earlier view may still be waiting to be deleted.
    *_, accept = (b for b in tab.findChildren(QPushButton) if "Accept" in b.accessibleName())
    qtbot.waitUntil(accept.isVisible)
    click(accept)
    assert accepted == [(1, stored.number, "23")]


def test_the_roster_has_the_codes_that_learners_are_asked_for(screen, class_of_three):
    def read(dialog):
        listed.extend(dialog.list.items)
        dialog.accept()

    listed, roster = [], screen(class_of_three, "roster").tab
    with meeting((CodesDialog, read)):
        roster.codes.click()
    assert len(listed) == 3
