"""The scenes that `window` and `features` time. Each prints its figures as JSON."""

import faulthandler
import json
import random
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

import platformdirs
import psutil
from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication, QWidget

LEARNERS, ANSWERS = 30, 60
THINKING_SECONDS, PATIENCE_SECONDS = 0.15, 240
STUDY_FIGURES = ("answer to feedback", "feedback to next problem", "pauses", "megabytes")
figures: dict = defaultdict(list)
rng = random.Random(0)


def watch(seconds: float) -> None:
    """Let the window run, and note the gaps between the ticks of a fast timer."""
    ticks = [time.perf_counter()]
    loop, timer = QEventLoop(), QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
    timer.start()
    QTimer.singleShot(round(1000 * seconds), loop.quit)
    loop.exec()
    timer.stop()
    figures["pauses"] += [later - earlier for earlier, later in pairwise(ticks)]
    figures["megabytes"].append(psutil.Process().memory_info().rss / 1e6)
    with suppress(psutil.NoSuchProcess):
        children = psutil.Process().children()
        figures["apart"].append(sum(child.memory_info().rss for child in children) / 1e6)


def painted(window: QWidget) -> None:
    while not window.windowHandle().isExposed():
        QApplication.processEvents()
    for _ in range(3):  # layout, then painting
        QApplication.processEvents()


def study(window, before_each=lambda: None, answers: int = ANSWERS) -> None:
    from tests.gui.driving import fill_in, forgo_a_second_try, go_on, hand_in, response_to

    page = window.workspace.pages["study"]
    for _ in range(answers):
        before_each()
        showing = page.asked.showing
        response = response_to(showing, rng.random() < 0.5)
        fill_in(showing, response)
        for name, act, arguments in (
            ("answer to feedback", hand_in, (showing, response)),
            ("feedback to next problem", go_on, (page,)),
        ):
            forgo_a_second_try()
            watch(THINKING_SECONDS)
            figures[name].append(timed(window, act, *arguments))


def timed(window: QWidget, act: Callable, *arguments: object) -> float:
    began = time.perf_counter()
    act(*arguments)
    painted(window)
    return time.perf_counter() - began


def study_in_a_school(window) -> None:
    """Sign in, study, look around, and study on through the whole of one refit."""
    from tutor_app.services.joining.codes import PersonalCodes

    workspace = window.workspace
    slip = PersonalCodes(workspace.tutor).slips(None)[0]

    def give_code() -> None:
        (dialog := QApplication.activeModalWidget()).attempt(slip.code)
        dialog.accept()

    def begin() -> None:
        QTimer.singleShot(0, give_code)
        workspace.learners.chosen.emit(slip.name)
        workspace.go("study")

    figures["first problem"] = timed(window, begin)
    watch(0.5)
    figures["pauses"].clear()
    study(window, answers=ANSWERS // 2)
    for screen in ("progress", "home", "mistakes", "study"):
        figures[screen] = timed(window, workspace.go, screen)
    figures["quiet"] = {name: figures.pop(name) for name in STUDY_FIGURES}
    began = time.perf_counter()
    workspace.tutor.background.request(workspace.session.bank_id)
    while workspace.tutor.background.running:
        study(window, answers=1)
    figures["refit"] = time.perf_counter() - began
    study(window, answers=1)


def make_class() -> None:
    from tests.studying import answer
    from tutor_app import Tutor
    from tutor_app.services.shipped import own_file, shipped_parts

    with Tutor(own_file()) as tutor:
        tutor.import_bank(shipped_parts()[0].path)
        for number in range(LEARNERS):
            session = tutor.session(f"Learner {number + 1}")
            for step in range(ANSWERS):
                if session.next_problem():
                    answer(session, rng.random() < 0.3 + 0.5 * step / ANSWERS)


def main(scene: str, folder: Path, spawned: float) -> None:
    faulthandler.dump_traceback_later(PATIENCE_SECONDS, exit=True)  # as behind an unforeseen dialog
    platformdirs.user_data_path = lambda *_, **__: folder
    if scene == "class":
        make_class()
        print(json.dumps({"ended": time.time()}))
        return
    application = QApplication([])
    if scene == "bare":
        window = QWidget()
        window.show()
    else:
        from tutor_app.gui.app import start

        window = start(None)
    painted(window)
    figures["painted"] = time.time() - spawned
    if scene != "bare":
        watch(1)
    if scene == "school":
        study_in_a_school(window)
    if scene == "study":
        figures["first problem"] = timed(
            window, window.workspace.library.starts["Mathematics"].click
        )
        figures["pauses"].clear()
        study(window)
        while window.workspace.tutor.background.running:
            watch(0.2)
    if scene == "refits":
        workspace = window.workspace
        workspace.learners.chosen.emit("Newcomer")
        finished = []
        workspace.refits.refitted.connect(lambda: finished.append(True))
        study(window, lambda: workspace.tutor.background.request(workspace.session.bank_id))
        figures["refits"] = len(finished)
        workspace.tutor.background.request(workspace.session.bank_id)
        watch(0.05)
    print(json.dumps(figures | {"ended": time.time()}))
    window.close()
    application.processEvents()


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), float(sys.argv[3]))
