"""Starts the window."""

import os
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from tutor_app.domain.errors import DamagedFile, TutorError
from tutor_app.gui.shell.crashes import CrashHook
from tutor_app.gui.shell.window import MainWindow
from tutor_app.gui.support.language import use_language
from tutor_app.gui.support.preferences import Preferences
from tutor_app.gui.support.smoothness import preload
from tutor_app.services.tutor import Tutor


def run(path: Path | None) -> int:
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(map(os.environ.get, displays)):
        raise TutorError("there is no display for the window; --help lists the other commands")
    application = QApplication.instance() or QApplication(["tutor-app"])
    application.setApplicationName("Tutor")
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # every answer is already on disk
    window = start(path)
    CrashHook(window)
    status = application.exec()
    window.close()
    return status


def start(path: Path | None) -> MainWindow:
    """Show the window. A file that was named but cannot be opened is an error of the command."""
    use_language(Preferences().language)
    try:
        tutor = Tutor(path) if path else None
    except DamagedFile:
        tutor = None  # the window offers a backup
    window = MainWindow()
    window.show()
    if tutor:
        window.take(tutor)
    elif path:
        window.open_file(path)
    else:
        window.open_last_file()
    newcomer = not (window.workspace and window.workspace.tutor.banks())
    QTimer.singleShot(50, window, lambda: preload(newcomer))  # after the first frame
    return window
