"""Takes the screenshots in this folder: `python -m docs.images.take_screenshots`."""

import os
import sys
import tempfile
import time
from pathlib import Path

import platformdirs
from PySide6.QtWidgets import QApplication, QWidget

from docs.images.classroom_tour import classroom_tour
from tests.gui.driving import fill_in, hand_in
from tests.studying import answer
from tutor_app.domain.progress import unwatched
from tutor_app.gui.importing.dialog import ImportDialog, preview_file
from tutor_app.gui.shell.window import MainWindow
from tutor_app.gui.support.jobs import Job

FOLDER = Path(__file__).parent
MOST_PROBLEMS = 600
SETTLING_ROUNDS = 40  # for layouts, meters and stars to stop moving
CHARTED, FIRST_TRIES = "naming fractions", (False, False, True, False)
FORCES = """question,answer,choice 1,choice 2,choice 3,choice 4,topic,hint
Which unit measures force?,newton,newton,joule,watt,pascal,Units,It is named after a scientist.
A 3 kg trolley speeds up at 2 m/s². What force acts on it?,6 N,,,,,Force and motion,F = ma
Which force slows a sliding box?,friction,,,,,Kinds of force,
What does a 5 kg bag weigh? Take g as 9.8 N/kg.,49 N,,,,,Weight,
Which force holds the Moon in its orbit?,gravity,,,,,Kinds of force,
Which instrument measures force?,,,,,,Units,
"""


def settle(window: QWidget) -> None:
    quiet = 0
    while quiet < SETTLING_ROUNDS:
        quiet = 0 if any(job.running for job in window.findChildren(Job)) else quiet + 1
        QApplication.processEvents()
        time.sleep(0.02)  # unlike Qt's wait, this lets other threads run


def take(window: QWidget, name: str) -> None:
    settle(window)
    window.grab().save(str(FOLDER / f"{name}.png"))


def is_a_sum(problem) -> bool:
    names = [misconception.name for misconception in problem.misconceptions[:1]]
    return (
        names == ["adding denominators"]
        and "$" in problem.question
        and "![" not in problem.question
    )


def learner_tour(window: MainWindow) -> None:
    """A learner who knows the course up to adding fractions."""
    take(window, "welcome")
    workspace = window.workspace
    workspace.tutor.background.stop()
    workspace.library.learn.click()
    workspace.library.starts["Mathematics"].click()
    settle(window)
    session, page = workspace.session, workspace.pages["study"]
    first_tries = iter(FIRST_TRIES)
    for _ in range(MOST_PROBLEMS):
        if (asked := session.next_problem()) is None or is_a_sum(asked.showing.problem):
            break
        answer(session, CHARTED not in asked.skills or next(first_tries, True))
    if not (asked and is_a_sum(asked.showing.problem)):
        sys.exit("The course never asked a problem fit for the picture.")
    workspace.go("progress")
    workspace.pages["progress"].choose(CHARTED)
    take(window, "progress")
    workspace.go("study")
    settle(window)
    showing = page.asked.showing
    mistake = showing.problem.misconceptions[0].answer
    fill_in(showing, mistake)
    hand_in(showing, mistake)
    take(window, "study")


def class_tour(window: MainWindow) -> None:
    window.workspace.choose_role(True)
    window.open_demonstration()
    workspace = window.workspace
    workspace.tutor.background.stop()
    workspace.go("class")
    for tab, name in (("help", "class"), ("grid", "class-grid")):
        workspace.pages["class"].open(tab)
        take(window, name)
    workspace.tutor.refit()
    workspace.pages["class"].open("map")
    take(window, "skill-map")


def authoring_tour(window: MainWindow, folder: Path) -> None:
    window.open_own_file()
    workspace, path = window.workspace, folder / "Forces.csv"
    workspace.tutor.background.stop()
    path.write_text(FORCES, encoding="utf-8")
    dialog = ImportDialog(
        window, workspace.tutor, path, preview_file(workspace.tutor, path, unwatched)
    )
    dialog.resize(1240, 560)
    dialog.show()
    take(dialog, "import-preview")
    dialog.close()
    editor = workspace.tutor.editor("Mathematics")
    shown = next(each for each in editor.problems() if is_a_sum(each.problem))
    workspace.edit(editor.bank.id, shown.number)
    take(window, "editor")


def main() -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = QApplication([])
    with tempfile.TemporaryDirectory() as folder:
        platformdirs.user_data_path = lambda *_, **__: Path(folder)
        window = MainWindow()
        window.preferences.choose_scheme("light")
        window.resize(1366, 768)
        window.show()
        window.open_last_file()
        learner_tour(window)
        class_tour(window)
        authoring_tour(window, Path(folder))
        classroom_tour(window, take, FOLDER)
        window.close()
    application.quit()


if __name__ == "__main__":
    main()
