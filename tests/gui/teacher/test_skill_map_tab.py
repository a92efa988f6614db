from functools import partial

import pytest
from openpyxl import load_workbook
from PySide6.QtWidgets import QFileDialog, QLabel

from tests.gui.driving import Key, click, press, type_text
from tests.skilled import PROBLEMS, load, misplaced, sit
from tutor_app import Tutor
from tutor_app.gui.support.theme import theme
from tutor_app.gui.teacher.growth_page import PeriodDialog
from tutor_app.gui.teacher.page import TeacherPage


@pytest.fixture
def tutor(tmp_path, monkeypatch):
    with Tutor(tmp_path / "class.tutor") as tutor:
        monkeypatch.setattr(
            tutor.background,
            "request",
            lambda bank: tutor.writer.change(partial(tutor.refit, bank)).result(),
        )
        yield tutor


@pytest.fixture
def page(qtbot, tutor):
    def opened():
        theme().dress(page := TeacherPage(tutor))
        qtbot.addWidget(page)
        page.resize(1366, 620)
        with qtbot.waitActive(page):
            page.show()
            page.activateWindow()
        page.open("map")
        qtbot.waitUntil(lambda: page.tab.view is not None)
        return page

    return opened


def test_with_too_little_data_it_says_so_and_what_would_help(qtbot, page, tutor, tmp_path):
    load(tutor, tmp_path)
    sit(tutor, range(3))
    screen = page()
    tab = screen.tab
    assert "one provisional set" in tab.in_use.text()
    assert "3 have answered, and it takes at least 8" in tab.advice.text.text()
    screen.open("refits")
    qtbot.waitUntil(screen.tab.count.isVisible)
    assert not screen.tab.count.use.isVisible()


def test_naming_a_skill_and_choosing_their_number(qtbot, page, tutor, tmp_path):
    load(tutor, tmp_path)
    sit(tutor, range(60))
    screen = page()
    tab = screen.tab
    press(Key.Key_Return)
    assert tab.matrix.cells.rowCount() == 3 + PROBLEMS // 3
    press(Key.Key_Down)
    with qtbot.waitSignal(screen.editor_wanted) as wanted:
        press(Key.Key_Return)
    assert wanted.args == [1, tab.view.blocks[0].problems[0] + 1]
    screen.open("refits")
    qtbot.waitUntil((count := screen.tab.count).isVisible)
    assert len(count.curve.right.data) >= 4
    count.count.set_value(2)
    click(count.use)
    screen.open("map")
    qtbot.waitUntil(lambda: len(tab.view.skills) == 2)
    click(tab.tabs.tabs[tab.skills])
    tab.skills.setFocus()
    press(Key.Key_Return)
    type_text("carrying")
    tab.skills.take(tab.view)  # as when a refit ends meanwhile
    press(Key.Key_Return)
    qtbot.waitUntil(lambda: "carrying" in tab.view.bank_model.skills)


@pytest.mark.parametrize("button, tags", [("accept", "skill 1"), ("dismiss", "skill 2")])
def test_settling_a_suggestion(qtbot, page, tutor, tmp_path, button, tags):
    load(tutor, tmp_path, tag=misplaced)
    sit(tutor, range(80))
    tab = page().tab
    assert tab.tabs.tabs[tab.suggestions].text() == "Suggestions (1)"
    click(tab.tabs.tabs[tab.suggestions])
    assert any("Its 80 answers" in each.text() for each in tab.suggestions.findChildren(QLabel))
    click(getattr(tab.suggestions, button))
    qtbot.waitUntil(tab.suggestions.notice.isVisible)
    assert tutor.editor().problem(5).problem.skills == (tags,)


def test_every_part_and_every_report_is_exported(
    qtbot, page, tutor, tmp_path, monkeypatch, message
):
    load(tutor, tmp_path, tag=misplaced)
    sit(tutor, range(12))
    screen, path = page(), tmp_path / "out"
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), ""))
    lengths = []
    for key in ("map", "refits"):
        screen.open(key)
        qtbot.waitUntil(lambda: screen.tab.view is not None)
        for link in screen.tab.tabs.tabs.values():
            click(link)
            screen.export_table.trigger()
            assert "out.xlsx" in message(screen)
            lengths.append(load_workbook(tmp_path / "out.xlsx").active.max_row - 1)
            (tmp_path / "out.xlsx").unlink()
    assert lengths == [PROBLEMS, 3, len(screen.tab.view.suggestions), 2, 0]
    monkeypatch.setattr(PeriodDialog, "ask", lambda _: True)
    reports = screen.export.menu().actions()[1:]
    for action, name in zip(reports, ["out.pdf"] * 4 + ["out.csv"], strict=True):
        action.trigger()
        assert name in message(screen)
        (tmp_path / name).unlink()
