import logging
import sys
import threading
import time

import pytest
from PySide6.QtCore import QEvent, QMimeData, QObject, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QPushButton

from tests.gui.driving import CTRL, SHIFT, Key, answer, click, focused, go_on, press, type_text
from tests.gui.kinds import PROBLEMS
from tests.studying import sums_bank
from tutor_app.domain.errors import TutorError
from tutor_app.domain.problem import Kind, Problem
from tutor_app.gui import app
from tutor_app.gui.shell.crashes import CrashHook
from tutor_app.gui.support.jobs import run_with_progress
from tutor_app.gui.support.theme import theme
from tutor_app.render.colours import DARK
from tutor_app.services import demo
from tutor_app.services.error_log import log_file
from tutor_app.services.fitting import background
from tutor_app.services.shipped import own_file

NUMBER = PROBLEMS[Kind.NUMBER]


def until_cancelled(progress):
    while True:
        progress(0.4, "Working")
        time.sleep(0.005)


def test_the_demonstration_is_marked_and_kept_apart(window, study, monkeypatch):
    monkeypatch.setattr(demo, "LEARNERS", 2)
    monkeypatch.setattr(demo, "SITTINGS", 1)
    asked = study(NUMBER).asked
    press(Key.Key_3, CTRL)
    click(window.workspace.library.demonstration)
    assert window.banner.isVisible()
    assert window.workspace.pages["class"].isVisible()
    click(window.banner.leave)
    assert not window.banner.isVisible()
    assert window.workspace.tutor.learners() == ["Learner 1"]
    assert window.workspace.pages["study"].asked == asked


def test_a_new_file_is_reopened_next_time_and_never_overwrites(
    window, launch, tmp_path, monkeypatch, message
):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_, **__: (f"{tmp_path}/7.b", ""))
    press(Key.Key_N, CTRL)
    window.workspace.tutor.new_bank("Kept")
    press(Key.Key_N, CTRL)
    assert "already a file called 7.b.tutor" in message(window)
    window.close()
    assert [bank.name for bank in launch().workspace.tutor.banks()] == ["Kept"]


def test_a_file_that_is_not_ours_leaves_the_open_one(window, tmp_path, message):
    workspace, other = window.workspace, tmp_path / "notes.tutor"
    other.write_text("Not a database, but long enough to be taken for one. " * 9)
    window.load(other)
    assert "not a tutor file" in message(window)
    assert window.workspace is workspace


def test_a_damaged_own_file_is_explained(launch):
    own_file().write_text("Damaged. " * 99)
    window = launch()
    assert "not a tutor file" in window.notice.detail.text()
    assert focused().text() == "Open another file…"


def test_a_dropped_bank_is_previewed_then_studied(qtbot, window, study, tmp_path):
    study(NUMBER)
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(sums_bank(tmp_path))])

    def accept_preview():
        dialog = QApplication.activeModalWidget()
        for choice in dialog.findChildren(QPushButton) if dialog else ():
            if choice.property("role") == "primary" and choice.isVisible():
                choice.click()

    timer = QTimer(window, interval=50)
    timer.timeout.connect(accept_preview)
    timer.start()
    plain = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    window.dropEvent(QDropEvent(QPointF(9, 9), Qt.DropAction.CopyAction, data, *plain))
    qtbot.waitUntil(lambda: window.workspace.navigation.bank.text() == "sums")
    assert window.workspace.pages["study"].asked.skills in {("adding",), ("times",)}


@pytest.mark.parametrize("larger", [0, 2])
def test_every_screen_fits_a_small_laptop(window, study, larger):
    for _ in range(larger):
        press(Key.Key_Equal, CTRL)
    answer(study(NUMBER, name="A long name " * 8).asked.showing, right=False)
    for key in (Key.Key_0, Key.Key_1, Key.Key_2, Key.Key_3, Key.Key_4, Key.Key_L, Key.Key_E):
        press(key, CTRL | SHIFT if key == Key.Key_E else CTRL)
        QApplication.processEvents()
        assert (window.width(), window.height()) == (1366, 700), window.workspace.screen_name
    assert window.workspace.screen_name == "editor"


def test_no_part_flashes_up_as_a_window_of_its_own(qapp, launch, study):
    class Watcher(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Show and watched.isWidgetType() and watched.isWindow():
                shown.add(type(watched).__name__)
            return False

    shown, watcher = set(), Watcher()
    qapp.installEventFilter(watcher)
    for kind, problem in PROBLEMS.items():
        study(problem, name=kind)
    for key in (Key.Key_0, Key.Key_2, Key.Key_3, Key.Key_4, Key.Key_L):
        press(key, CTRL)
    launch()
    qapp.removeEventFilter(watcher)
    assert shown - {"_Waiting"} == {"MainWindow"}


def test_the_look_is_remembered(window, launch):
    window.preferences.choose_scheme("dark")
    press(Key.Key_Equal, CTRL)
    window.close()
    theme().choose("system", 1.0)
    assert launch().palette().window().color().name() == DARK.window
    assert theme().scale > 1


def test_a_refit_starts_by_itself_and_leaves_the_typing_alone(qtbot, window, study, monkeypatch):
    monkeypatch.setattr(background, "FEWEST_NEW_ANSWERS", 2)
    page = study(NUMBER)
    with qtbot.waitSignal(window.workspace.refits.refitted, timeout=120_000):
        for _ in range(2):
            answer(page.asked.showing, right=False)
            go_on(page)
        type_text("3/")
    assert focused().text() == "3/"
    assert page.sheet.glimpse.meters[0].status == window.workspace.session.skills()[0]


def test_a_slow_refit_shows_and_can_be_cancelled(qtbot, window, study, monkeypatch):
    monkeypatch.setattr(
        window.workspace.tutor.background, "_refit", lambda _, progress: until_cancelled(progress)
    )
    page, workspace = study(NUMBER), window.workspace
    workspace.tutor.background.request(workspace.session.bank_id)
    qtbot.waitUntil(workspace.refits.isVisible)
    assert workspace.refits.bar.value() == 40
    answer(page.asked.showing)
    assert workspace.tutor.answer_count() == 1
    click(workspace.refits.cancel)
    qtbot.waitUntil(lambda: workspace.refits.isHidden() and not workspace.tutor.background.running)


def test_a_job_gives_its_result_or_explains_its_failure(window, message):
    def fail(progress):
        raise TutorError("quiz.csv, line 3: <b>no key</b>")

    assert run_with_progress(window, "Adding", lambda progress: 1 + 1) == 2
    assert run_with_progress(window, "Failing", fail) is None
    assert message(window).endswith("quiz.csv, line 3: <b>no key</b>")


def test_a_slow_job_is_cancelled_from_its_dialog(window):
    timer = QTimer(window, interval=50)
    timer.timeout.connect(lambda: QApplication.activeModalWidget() and press(Key.Key_Escape))
    timer.start()
    assert run_with_progress(window, "Waiting", until_cancelled) is None


def test_a_crash_is_logged_and_apologised_for_once(window, monkeypatch, message):
    for owner, name in ((sys, "excepthook"), (threading, "excepthook")):
        monkeypatch.setattr(owner, name, getattr(owner, name))
    monkeypatch.setattr(logging.getLogger(), "handlers", [])
    CrashHook(window)
    for _ in range(3):
        sys.excepthook(KeyError, KeyError("the cause"), None)
    words = message(window)
    logging.getLogger().handlers[0].close()
    assert "Sorry" in words
    assert "KeyError" not in words
    assert "KeyError: 'the cause'" in log_file().read_text()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_without_a_display_there_is_a_plain_message(monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    with pytest.raises(TutorError, match="no display"):
        app.run(None)


def test_news_of_a_refit_that_comes_after_closing_is_dropped(window, study):
    page = study(PROBLEMS[Kind.NUMBER])
    refits, refreshed = window.workspace.refits, []
    page.refresh = lambda: refreshed.append(True)
    finished = background.RefitEvent(1, background.Stage.FINISHED)
    refits.listen(finished)
    window.close()
    refits.listen(finished)
    assert refreshed == [True]


def test_a_lone_learner_who_looks_in_on_class_can_still_choose_a_bank(window, study):
    study(NUMBER)
    window.workspace.go("class")
    window.workspace.go("banks")
    click(window.workspace.library.starts["Trial"])
    assert window.workspace.screen_name == "study"


def test_the_editor_leads_back_to_where_it_was_opened(window, study):
    study(NUMBER)
    for screen in ("class", "progress"):
        window.workspace.go(screen)
        window.workspace.edit()
        click(window.workspace.pages["editor"].done)
        assert window.workspace.screen_name == screen


def test_the_editor_opens_with_the_wanted_problem_in_sight(window, study, qtbot):
    study(*(Problem(f"{n} + 1", Kind.NUMBER, answer=f"{n + 1}") for n in range(60)))
    window.workspace.edit(1, 50)
    listing = window.workspace.pages["editor"].problems.finder.list
    qtbot.waitUntil(lambda: bool(listing.selected()))
    assert listing.viewport().rect().intersects(listing.visualRect(listing.currentIndex()))
