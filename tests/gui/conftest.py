import inspect
import threading
import traceback

import platformdirs
import pytest
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QMessageBox

from tutor_app.domain.bank import Bank
from tutor_app.formats.banks.result import ReadBank
from tutor_app.gui.shell.window import MainWindow
from tutor_app.gui.support.language import ENGLISH, use_language
from tutor_app.gui.support.theme import theme
from tutor_app.services.fitting import background
from tutor_app.services.study_rules import BankRules
from tutor_app.store.file.connection import Connection


@pytest.fixture(autouse=True)
def _no_change_on_the_windows_thread(monkeypatch):
    """There, another program's write would freeze the window. Making a file is no such change."""
    begin, culprits = Connection._turn, []

    def watched(connection):
        if threading.current_thread() is threading.main_thread():
            for frame, line in traceback.walk_stack(inspect.currentframe().f_back):
                module = frame.f_globals["__name__"]
                if module.startswith("tutor_app.gui"):
                    culprits.append(f"{module}:{line}")
                opening = frame.f_code.co_qualname == "Tutor.__init__"
                if opening or module.startswith(("tutor_app.gui", "tests", "test_")):
                    break
        return begin(connection)

    monkeypatch.setattr(Connection, "_turn", watched)
    yield
    assert not culprits


@pytest.fixture
def home(monkeypatch, tmp_path):
    """The user's data folder."""
    folder = tmp_path / "home"
    folder.mkdir()
    monkeypatch.setattr(platformdirs, "user_data_path", lambda *_, **__: folder)
    return folder


@pytest.fixture
def launch(qtbot, home, monkeypatch):
    """Opens the window as the program does. Refits start only when a test asks for one."""
    monkeypatch.setattr(background, "FEWEST_NEW_ANSWERS", 10**9)
    QLocale.setDefault(QLocale("en_GB"))

    def opened():
        window = MainWindow()
        qtbot.addWidget(window)
        window.resize(1366, 700)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        window.open_last_file()
        return window

    yield opened
    theme().choose("system", 1.0)
    use_language(ENGLISH)


@pytest.fixture
def window(launch):
    return launch()


@pytest.fixture
def study(window):
    """Puts problems in a new bank, and gives the study screen for it."""

    def studying(*problems, name="Trial", second_tries=False, **settings):
        tutor = window.workspace.tutor
        read = ReadBank(Bank(name, problems, **settings), "test", ("here",) * len(problems))
        bank = tutor.apply_import(tutor.plan_import(read)).bank_id
        BankRules(tutor, bank).set_second_tries(second_tries)
        window.workspace.study(bank)
        return window.workspace.pages["study"]

    return studying


@pytest.fixture
def message(qtbot):
    """Waits for a message over the window, dismisses it, and gives its words."""

    def read(window):
        def boxes():
            return [box for box in window.findChildren(QMessageBox) if box.isVisible()]

        qtbot.waitUntil(lambda: bool(boxes()))
        (box,) = boxes()
        words = box.text()
        box.accept()
        return words

    return read
