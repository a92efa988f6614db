from datetime import date

import pytest
from PySide6.QtCore import QDate
from PySide6.QtWidgets import QApplication, QFileDialog, QInputDialog, QLabel

from tests.cli.test_report import pages_of
from tests.gui.dialogs import go, meeting, told, typing
from tests.gui.driving import click, sign_in_as_teacher
from tests.gui.teacher.test_class_screen import screen as screen
from tests.studying import DAY, Clock, study_to_the_end, sums_bank
from tutor_app import Tutor
from tutor_app.gui.teacher.growth_page import PeriodDialog
from tutor_app.gui.teacher.records.home_tab import MergeDialog
from tutor_app.services.classroom.rosters import Pupil, Rosters


@pytest.fixture
def tutor(tmp_path):
    with Tutor(tmp_path / "class.tutor", clock := Clock()) as tutor:
        tutor.import_bank(sums_bank(tmp_path))
        Rosters(tutor).add("7B", [Pupil("Able"), Pupil("Idle")])
        study_to_the_end(tutor.session("Able"))
        clock.now += 40 * DAY
        yield tutor


def choosing(monkeypatch, path):
    for question in ("getSaveFileName", "getOpenFileName"):
        monkeypatch.setattr(QFileDialog, question, lambda *_, **__: (str(path), ""))


def test_a_learners_page_follows_its_dates_on_screen_and_paper(
    screen, tutor, qtbot, monkeypatch, tmp_path
):
    tab = screen(tutor, "roster").tab
    tab.list.setCurrentIndex(tab.list.model().index(0, 0))
    click(tab.page)
    dialog = QApplication.activeModalWidget()

    def says(words):
        labels = dialog.page.findChildren(QLabel)
        return any(words in each.text() for each in labels if each.isVisible())

    qtbot.waitUntil(lambda: says("They mastered 2 new skills."))
    dialog.page.dates.choice.set_value(4)
    qtbot.waitUntil(lambda: says("Able did no work"))
    choosing(monkeypatch, tmp_path / "able.pdf")
    dialog._print()
    QApplication.activeModalWidget().accept()  # that it is saved
    assert "Able did no work" in pages_of(tmp_path / "able.pdf")[0]
    dialog.page.dates.choice.set_value(-1)
    dialog.page.dates.last.setDate(QDate(2020, 1, 5))
    qtbot.waitUntil(lambda: dialog.page.growth.first == dialog.page.growth.last == date(2020, 1, 5))
    dialog.tabs.open(dialog.closer)
    qtbot.waitUntil(lambda: bool(dialog.answers.items))
    dialog.reject()


def test_a_page_each_for_the_class(screen, tutor, monkeypatch, tmp_path):
    page = screen(tutor, "roster")
    choosing(monkeypatch, tmp_path / "evening.pdf")
    with meeting((PeriodDialog, go), told("Saved as", "OK")):
        page._export("learner_reports")
    assert len(pages_of(tmp_path / "evening.pdf")) == 2


def test_a_class_moves_up_is_archived_and_comes_back(screen, tutor):
    page = screen(tutor, "roster")
    with meeting((QInputDialog, typing("8B"))):
        click(page.tab.move_up)
    assert page.classes.currentText() == "8B"
    with meeting(told("Archive the class 8B?", "Archive")):
        click(page.tab.archive)
    assert (page.classes.count(), page.tab.list.items) == (1, [])
    assert page.tab.bring_back.isVisible()
    page.tab.bring_back.menu().actions()[0].trigger()
    assert (page.classes.currentText(), len(page.tab.list.items)) == ("8B", 2)


def test_a_class_goes_to_a_colleague(screen, tutor, monkeypatch, tmp_path):
    choosing(monkeypatch, tmp_path / "7B.tutorclass")
    click(screen(tutor, "roster").tab.hand_over)
    with Tutor(tmp_path / "colleague.tutor") as colleague:
        sign_in_as_teacher(colleague)
        page = screen(colleague, "roster")
        with meeting((MergeDialog, go)):
            page.tab.take_in.click()
        assert (page.classes.currentText(), len(page.tab.list.items)) == ("7B", 2)
        assert colleague.answer_count() == tutor.answer_count()
