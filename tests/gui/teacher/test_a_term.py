"""A class with two banks, from September's homework to the next year."""

import csv
from collections import Counter
from dataclasses import replace
from datetime import date, timedelta

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFileDialog, QInputDialog, QMessageBox

from tests.cli.test_report import pages_of
from tests.gui.dialogs import go, meeting, told, typing
from tests.gui.driving import Key, click, press, sign_in_as_teacher, type_text
from tests.studying import DAY, Clock, answer, study_to_the_end, sums_bank
from tutor_app import Tutor
from tutor_app.gui.teacher.assignments.audience import Whom
from tutor_app.gui.teacher.assignments.dialog import AssignDialog, DatesDialog
from tutor_app.gui.teacher.growth_page import PeriodDialog
from tutor_app.gui.teacher.testing import result_tab
from tutor_app.gui.teacher.testing.dialog import Sat, SetTestDialog
from tutor_app.services.assignments import Assignments, ChosenBy
from tutor_app.services.classroom.rosters import Pupil, Rosters
from tutor_app.services.testing.class_tests import ClassTests


@pytest.fixture
def tutor(tmp_path):
    tutor = Tutor(tmp_path / "class.tutor", clock=Clock())
    for name in ("sums", "more sums", "unused"):
        tutor.import_bank(sums_bank(tmp_path, name))
    Rosters(tutor).add("7B", [Pupil(name) for name in ("Able", "Idle", "Lost")])
    Rosters(tutor).add("8A", [Pupil("Other")])
    study_to_the_end(tutor.session("Able", 1))
    for _ in range(6):
        answer(tutor.session("Lost", 2), right=False)
    return tutor


@pytest.fixture
def page(window, tutor):
    window.take(tutor)
    sign_in_as_teacher(tutor)
    window.workspace.go("class")
    return window.workspace.pages["class"]


def opened(qtbot, page, key):
    page.open(key)
    return settled(qtbot, page.tab)


def settled(qtbot, tab):
    old = tab.view
    tab.refresh()
    qtbot.waitUntil(lambda: tab.view not in (old, None) and not tab.view.behind)
    return tab


def cells(grid, column):
    return [grid.cells.index(row, column).data() for row in range(grid.cells.rowCount())]


def tick(ticks, *values):
    for value in values:
        ticks.list.item(ticks.values.index(value)).setCheckState(Qt.CheckState.Checked)


def test_the_grid_has_the_classs_banks_and_a_cell_opens_in_its_own(qtbot, page):
    tab = opened(qtbot, page, "grid")
    assert [part.bank_name for part in tab.view.by_bank] == ["sums", "more sums"]
    assert tab.view.skills[::3] == ["adding (sums)", "times (more sums)"]
    weak = [data for at in (3, 4) if (data := tab.grid.cells.index(2, at)).data() == "Needs work"]
    tab.grid.activated.emit(weak[0])
    dialog = QApplication.activeModalWidget()
    qtbot.waitUntil(lambda: dialog.record is not None)
    assert dialog.answers.items and not any(each.correct for each in dialog.answers.items)
    dialog.reject()


def test_a_group_is_given_work_in_its_own_bank(qtbot, page, tutor):
    [line] = (each for each in opened(qtbot, page, "help").groups if each.isVisible())
    assert (line.heading.text().startswith("Teach again"), line.names.text()) == (True, "Lost")
    with meeting((AssignDialog, lambda _: press(Key.Key_Return))):
        click(line.set)
    [work] = tutor.store.assignments.of_bank(2)
    assert (work.names, tutor.store.assignments.audience(work.id)) == ((line.few.skill,), ["Lost"])


@pytest.mark.parametrize(
    ("whom", "ticked", "audience"),
    [
        (Whom.THE_CLASS, [], ["7B"]),
        (Whom.CLASSES, [2], ["7B", "8A"]),
        (Whom.LEARNERS, ["Idle", "Able"], ["Able", "Idle"]),
        (Whom.NEEDING, [], ["Lost"]),
    ],
)
def test_work_goes_to_those_who_are_chosen(qtbot, page, tutor, whom, ticked, audience):
    dialog = AssignDialog(page, tutor, 2, 1)
    dialog.open()
    dialog.audience.whom.set_value(whom)
    dialog.skills.tick_listed()
    assert dialog.save.isEnabled() == (whom in (Whom.THE_CLASS, Whom.CLASSES))
    tick(dialog.audience.ticks, *ticked)
    qtbot.waitUntil(dialog.save.isEnabled)
    click(dialog.save)
    assert tutor.store.assignments.audience(dialog.assigned) == audience


def test_the_markbook_tells_effort_from_absence_and_work_is_managed_in_it(qtbot, page, tutor):
    today = date.fromtimestamp(tutor.clock())
    work = Assignments(tutor).assign(2, ChosenBy.PROBLEMS, ["a12"], class_id=1, due=today)
    answer(tutor.session("Lost", 2), right=False)
    tutor.clock.now += 3 * DAY
    answer(tutor.session("Able", 2))
    tab = opened(qtbot, page, "assignments")
    assert cells(tab.grid, 0) == [
        "Finished late, today\n1 of 1 right",
        "Not started, overdue",
        "Started, overdue\n0 of 1 right",
    ]

    def heading_after(action):
        click(action)
        return settled(qtbot, tab).grid.cells.columns[0][1].detail

    assert heading_after(tab.pin) == "Do this now"
    assert heading_after(tab.close_work) == "Closed"
    assert heading_after(tab.close_work).startswith("Was due")

    def postpone(dialog):
        dialog.dates.starts.setDate(dialog.dates.starts.date().addDays(4))
        click(dialog.save)
        assert "cannot be due before" in dialog.fault.text.text()
        dialog.dates.due.setDate(dialog.dates.due.date().addDays(9))
        click(dialog.save)

    with meeting((DatesDialog, postpone)):
        click(tab.dates)
    assert settled(qtbot, tab).grid.cells.columns[0][1].detail == "Starts tomorrow"
    assert tutor.store.assignments.get(work).due == today + timedelta(days=9)


def test_an_exit_ticket_is_set_watched_and_released(qtbot, page, tutor, monkeypatch):
    monkeypatch.setattr(result_tab, "_CLOCK_MS", 20)

    def set_it(dialog):
        assert not dialog.save.isEnabled()
        tick(dialog.skills, "adding")
        qtbot.waitUntil(lambda: len(dialog.swaps) == 5)
        before = list(dialog.paper)
        dialog.swaps[1].click()
        assert [a == b for a, b in zip(before, dialog.paper, strict=True)].count(False) == 1
        assert dialog.paper[1] not in before
        paper.extend(dialog.paper)
        dialog.minutes.setValue(5)
        click(dialog.save)

    paper, tab = [], opened(qtbot, page, "assignments")
    with meeting((SetTestDialog, set_it)):
        click(tab.notice.buttons[1])
    able, lost = tutor.session("Able", 1), tutor.session("Lost", 1)
    answer(lost)
    asked = []
    for _ in paper:
        asked.append(able.next_problem().number)
        able.submit("999")
    tab = settled(qtbot, page.tab)
    assert (asked, cells(tab.grid, 0)) == (paper, ["0", "Not started", "1 answered"])
    qtbot.waitUntil(lambda: "Able: adding before the test: mastered" in tab.surprises.text())
    assert tab.wrong.itemAt(0).itemAt(1).widget().accessibleName() == "999"
    tutor.clock.now += 290
    press(Key.Key_Down)
    tutor.clock.now += 20
    qtbot.waitUntil(lambda: "Handed in: 2 of 3  ·  Mean: 0.5 out of 5" in tab.summary.text())
    today = opened(qtbot, page, "help")
    click(today.unreleased.action)
    settled(qtbot, tab)
    with meeting(told("sees their marks", "Release")):
        click(tab.release)
    assert tutor.store.assignments.get(tab.test).released is not None
    assert opened(qtbot, page, "help").unreleased.isHidden()


def test_a_paper_test_is_printed_and_its_marks_typed(qtbot, page, tutor, monkeypatch, tmp_path):
    dialog = SetTestDialog(page, tutor, 1, 1)
    dialog.questions.setValue(3)
    dialog.skills.tick_listed()
    dialog.when.set_value(Sat.ON_PAPER)
    qtbot.waitUntil(dialog.save.isEnabled)
    dialog.save.click()
    assert not tutor.store.assignments.get(dialog.assigned).is_open(tutor.clock())
    page.open_test(dialog.assigned)
    tab = settled(qtbot, page.tab)
    click(tab.type_marks)
    type_text("111")
    press(Key.Key_Backspace)
    type_text("0")
    press(Key.Key_Return)
    press(Key.Key_Return)
    type_text("0 1")

    def marks():
        return [each.marks for each in ClassTests(tutor).result(tab.test, 1).scripts]

    assert marks() == [(True, True, False), (None,) * 3, (None,) * 3]
    with meeting(told("Save the marks", "Cancel"), told("Save the marks", "Save")):
        page.open("help")
        assert page.tab is tab
        page.open("help")
    assert marks()[2] == (False, None, True)
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "t.pdf"), ""))
    page.open_test(tab.test)
    click(settled(qtbot, tab).type_marks)
    tab.grid.go_to(tutor.learner_id("Lost"), 0)
    type_text("   ")  # it was another pupil's paper
    press(Key.Key_Return)
    assert cells(settled(qtbot, tab).grid, 0) == ["2", "No marks", "No marks"]
    with meeting((QMessageBox, QMessageBox.close)):
        settled(qtbot, tab).print.click()
    assert (tmp_path / "t.pdf").exists()


def test_a_problem_shows_whole_while_it_is_chosen(page, tutor):
    editor = tutor.editor(1)
    long = "A long story. " * 40 + "How many?"
    editor.save(replace(editor.problem(2).problem, question=long), 2)
    dialog = AssignDialog(page, tutor, 1, 1)
    dialog.tabs.open(dialog.problems)
    dialog.problems.list.setCurrentRow(1)
    preview = dialog.problems.whole.itemAt(0).widget()
    assert (preview.question.accessibleName(), preview.key.accessibleName()) == (long, "Key: 3")


def test_a_whole_term_agrees_with_what_each_pupil_did(qtbot, page, tutor, monkeypatch, tmp_path):
    Rosters(tutor).add("9C", [Pupil(name) for name in ("Keen", "Never", "Stops", "Tardy")])
    page.enter()
    page.classes.set_value(3)
    page.classes.activated.emit(2)
    tried, right = Counter(), Counter()

    def do(name, week, bank, *marks):
        session = tutor.session(name, bank)
        for mark in marks:
            session.next_problem()
            tutor.clock.now += 60
            answer(session, mark)
            tried[name, week] += 1
            right[name, week] += mark

    def exported(what, name, *steps):
        monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / name), ""))
        with meeting(*steps, told("Saved as", "OK")):
            page._export(what)
        if name.endswith(".pdf"):
            return pages_of(tmp_path / name)
        return list(csv.DictReader((tmp_path / name).read_text("utf-8-sig").splitlines()))

    for number in range(1, 5):
        week, bank = f"Week {number}", 1 + number % 2
        due = date.fromtimestamp(tutor.clock()) + timedelta(2)
        problem = f"{'at'[number > 2]}{number}"
        Assignments(tutor).assign(
            bank, ChosenBy.PROBLEMS, [problem], class_id=3, due=due, title=week
        )
        do("Keen", week, bank, True)
        do("Stops", week, bank, *[False] * (number == 1))
        tutor.clock.now += 4 * DAY
        do("Tardy", week, bank, True)
        tutor.clock.now += 3 * DAY

    book = exported("markbook", "book.csv")
    states = {"Keen": "Finished", "Tardy": "Finished late"}
    for row in book:
        whose = row["learner"], row["assignment"]
        state = states.get(whose[0], "Started" if tried[whose] else "Not started")
        figures = [float(row[name]) for name in ("tried", "right", "minutes", "late")]
        assert figures == [tried[whose], right[whose], tried[whose], state != "Finished"]
        assert row["status"] == state
    assert len(book) == 16 and "Week 4" in "".join(exported("markbook", "book.pdf"))
    assert len(exported("log", "log.csv")) == tried.total()
    report = "".join(exported("class_report", "class.pdf"))
    assert "9C: sums" in report and "9C: more sums" in report and "unused" not in report
    needing = opened(qtbot, page, "help").view.needing_help
    seen = {row.name: only.seen for row in needing for only in row.observations}
    assert [len(row.observations) for row in needing] == [1, 1]
    assert seen.keys() == {"Never", "Stops"} and "never answered" in seen["Never"]
    assert "Days since their last answer: 28." in seen["Stops"]
    keen, never, *_ = exported("learner_reports", "evening.pdf", (PeriodDialog, go))
    assert "Keen" in keen and "Tardy" not in keen and "Never did no work" in never

    page.open("roster")
    with meeting((QInputDialog, typing("10C"))):
        click(page.tab.move_up)
    assert opened(qtbot, page, "help").view.needing_help == []
    kept = exported("markbook", "kept.csv")
    assert [(r["tried"], r["finished"]) for r in kept] == [
        (r["tried"], r["finished"]) for r in book
    ]
    page.open("roster")
    with meeting(told("Archive the class", "Archive")):
        click(page.tab.archive)
    page.classes.set_value(None)
    page.classes.activated.emit(2)
    assert len(page.tab.list.items) == 4
    page.tab.with_archived.click()  # since they too may have to be deleted for good
    assert len(page.tab.list.items) == 8


def test_one_who_worked_on_something_else_is_told_from_one_who_did_nothing(qtbot, page, tutor):
    for problem, pinned in (("t12", True), ("a12", False)):
        Assignments(tutor).assign(2, ChosenBy.PROBLEMS, [problem], class_id=1, pinned=pinned)
    answer(tutor.session("Lost", 2), right=False)
    grid = opened(qtbot, page, "assignments").grid
    assert cells(grid, 0)[1:] == ["Not started", "Not started\nOther problems done: 1"]
