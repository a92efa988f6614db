"""How long the import preview and the editor take, and keep the window waiting, with large banks.

A pause is the longest gap between two ticks of a 2 ms timer in the window's thread.
"""

import argparse
import csv
import gc
import os
import sys
import tempfile
import time
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path

if sys.platform == "linux" and not os.environ.get("DISPLAY"):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtCore import QEvent, QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from tutor_app import Tutor
from tutor_app.gui.editor.page import EditorPage
from tutor_app.gui.editor.trial_view import TrialView
from tutor_app.gui.importing.dialog import ImportDialog, preview_file
from tutor_app.gui.support.jobs import run_with_progress
from tutor_app.gui.support.theme import theme
from tutor_app.gui.widgets.basics import column, holder


def write_bank(path: Path, count: int) -> Path:
    with path.open("w", newline="", encoding="utf-8") as file:
        rows = csv.writer(file)
        rows.writerow(["question", "answer", "choice 1", "choice 2", "choice 3", "skills", "hint"])
        for n in range(count):
            choices = [f"{3 * n + offset} apples" for offset in range(3)]
            question = f"Three baskets hold {n} apples each. How many are there in all?"
            rows.writerow([question, choices[0], *choices, f"skill {n % 200}", "Multiply."])
    return path


def measure(name: str, act: Callable[[], object], done: Callable[[], bool] = lambda: True) -> None:
    loop, timer = QEventLoop(), QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer)
    ticks: list[float] = []
    timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
    timer.start()
    ticks.append(time.perf_counter())
    act()
    for _ in range(3):  # layout and painting follow in later rounds of events
        loop.processEvents()
    while not done():
        QTimer.singleShot(5, loop.quit)
        loop.exec()
    ticks.append(time.perf_counter())
    timer.stop()
    pause = max(later - earlier for earlier, later in pairwise(ticks))
    print(f"  {name:<34}{ticks[-1] - ticks[0]:6.2f} s, longest pause {1000 * pause:4.0f} ms")


def empty_window() -> QWidget:
    theme().dress(window := holder(column()))
    window.resize(1366, 620)
    window.show()
    return window


def discard(screen: QWidget) -> None:
    """So that one step's memory does not slow the next one's garbage collection."""
    screen.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def importing(tutor: Tutor, path: Path, window: QWidget) -> None:
    made: list = []

    def read() -> None:
        made.append(run_with_progress(window, "", lambda p: preview_file(tutor, path, p)))

    def show() -> None:
        made.append(ImportDialog(window, tutor, path, made[0]))
        made[1].show()

    measure("read and plan", read)
    measure("show the preview", show, lambda: bool(made[1].findChild(TrialView)))
    dialog = made[1]
    listing = dialog.contents.entries.list
    measure("go to the last question", lambda: listing.selectRow(len(listing.items) - 1))
    measure("change a choice", dialog.options.holds.skills.click, dialog.go.isEnabled)
    measure("import", dialog.go.click)
    discard(dialog)


def editing(tutor: Tutor, window: QWidget) -> None:
    pages: list[EditorPage] = []

    def show() -> None:
        pages.append(EditorPage(tutor, tutor.bank().id))
        window.layout().addWidget(pages[0])

    measure("open the editor", show, lambda: pages[0].bank.catalogue is not None)
    tab = pages[0].problems
    finder, pane = tab.finder, tab.pane
    count = len(finder.list.items)
    measure("go to another problem", lambda: finder.list.selectRow(count // 2))
    measure("type a letter", lambda: pane.form.question.insertPlainText("x"))
    measure("save", pane.save_button.click)
    measure(
        "search", lambda: finder.search.setText("hold 77"), lambda: len(finder.list.items) < count
    )
    measure("clear the search", finder.search.clear, lambda: len(finder.list.items) == count)
    measure("select all", finder.select_all.click, tab.bulk.isVisible)
    tab.bulk.skill.setText("multiplying")
    measure("tag all", tab.bulk.add.click)
    discard(pages[0])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", default=[2000, 10_000, 20_000])
    sizes = parser.parse_args().sizes
    application = QApplication([])
    window = empty_window()
    for count in sizes:
        print(f"{count:,} problems")
        with tempfile.TemporaryDirectory() as folder, Tutor(Path(folder) / "b.tutor") as tutor:
            importing(tutor, write_bank(Path(folder) / "bank.csv", count), window)
            gc.collect()
            editing(tutor, window)
    application.quit()


if __name__ == "__main__":
    main()
