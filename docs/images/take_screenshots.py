"""Takes the screenshots in this folder: `python -m docs.images.take_screenshots`."""

import os
import sys
import tempfile
import time
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

import platformdirs
from PySide6.QtWidgets import QApplication, QWidget

from docs.images.classroom_tour import classroom_tour
from tests.gui.driving import Key, answer, fill_in, go_on, hand_in, press, response_to
from tests.records import bank_of, give
from tutor_app.domain.problem import Kind, Problem
from tutor_app.domain.progress import unwatched
from tutor_app.gui.importing.dialog import ImportDialog, preview_file
from tutor_app.gui.shell.window import MainWindow
from tutor_app.gui.support.jobs import Job
from tutor_app.gui.teacher.records.regrade import RegradeDialog
from tutor_app.services.assignments import Assignments, ChosenBy
from tutor_app.services.records.regrading import Regrading
from tutor_app.services.tutor import IN_MEMORY, Tutor

FOLDER = Path(__file__).parent
MOST_PROBLEMS = 300
SETTLING_SECONDS = 0.6  # for the meters and the stars to stop moving
SKILL = "adding and subtracting"
FORCES = """question,answer,choice 1,choice 2,choice 3,choice 4,topic,hint
Which unit measures force?,newton,newton,joule,watt,pascal,Units,It is named after a scientist.
A 3 kg trolley speeds up at 2 m/s². What force acts on it?,6 N,,,,,Force and motion,F = ma
Which force slows a sliding box?,friction,,,,,Kinds of force,
What does a 5 kg bag weigh? Take g as 9.8 N/kg.,49 N,,,,,Weight,
Which force holds the Moon in its orbit?,gravity,,,,,Kinds of force,
Which instrument measures force?,,,,,,Units,
"""


def take(window: QWidget, name: str) -> None:
    settled = time.monotonic() + SETTLING_SECONDS
    while time.monotonic() < settled:
        if any(job.running for job in window.findChildren(Job)):
            settled = time.monotonic() + SETTLING_SECONDS
        QApplication.processEvents()
        time.sleep(0.02)  # unlike Qt's wait, this lets other threads run
    window.grab().save(str(FOLDER / f"{name}.png"))


def study_until(page, wanted) -> None:
    """Failing at one skill keeps the bank from being mastered first."""
    for _ in range(MOST_PROBLEMS):
        plain = page.sheet.glimpse.goal.text() != "9 of 10 problems"  # no remark on the goal
        if plain and wanted(page.asked.showing.problem):
            return
        answer(page.asked.showing, right=SKILL not in page.asked.skills)
        go_on(page)
    sys.exit("The bank never asked a problem fit for the picture.")


def is_a_sum(problem) -> bool:
    names = [misconception.name for misconception in problem.misconceptions[:1]]
    return (
        names == ["adding denominators"]
        and "$" in problem.question
        and "![" not in problem.question
    )


def tour(window: MainWindow) -> None:
    take(window, "welcome")
    window.workspace.tutor.background.stop()
    window.workspace.library.starts["Fractions"].click()
    page = window.workspace.pages["study"]
    study_until(page, is_a_sum)
    showing = page.asked.showing
    mistake = showing.problem.misconceptions[0].answer
    fill_in(showing, mistake)
    hand_in(showing, mistake)
    take(window, "study")

    go_on(page)
    window.preferences.choose_scheme("dark")
    study_until(page, lambda problem: problem.choices and problem.hints)
    press(Key.Key_F1)
    fill_in(page.asked.showing, response_to(page.asked.showing, right=True))
    take(window, "hint-dark")

    window.preferences.choose_scheme("light")
    window.open_demonstration()
    tutor = window.workspace.tutor
    tutor.background.stop()
    class_tour(window)
    midway = min(tutor.learners(), key=lambda name: abs(len(tutor.session(name).mastered()) - 5))
    window.workspace.learners.chosen.emit(midway)
    window.workspace.pages["progress"].choose(min(window.workspace.session.mastered()))
    take(window, "progress")
    assignments_tour(window)
    window.choose_language("ja")
    take(window, "japanese")
    window.choose_language("en")
    window.workspace.tutor.background.stop()


def class_tour(window: MainWindow) -> None:
    for tab, name in (("help", "class"), ("grid", "class-grid"), ("problems", "class-problems")):
        window.workspace.pages["class"].open(tab)
        take(window, name)
    window.workspace.tutor.refit()
    window.workspace.pages["class"].open("map")
    take(window, "skill-map")
    window.workspace.pages["class"].open("models")
    window.workspace.pages["class"].tab.start.click()
    take(window, "compare")


def assignments_tour(window: MainWindow) -> None:
    workspace = window.workspace
    skills, assignments = list(workspace.session.mastery()), Assignments(workspace.tutor)
    for week, chosen in enumerate((skills[:3], skills[3:8]), 1):
        due = date.today() + timedelta(weeks=week - 1, days=1)
        assignments.assign(
            workspace.session.bank_id, ChosenBy.SKILLS, chosen, due=due, title=f"Week {week}"
        )
    workspace.go("home")
    take(window, "home")
    workspace.go("class")
    workspace.pages["class"].open("assignments")
    take(window, "assignments")


def regrade_tour(window: MainWindow) -> None:
    with Tutor(IN_MEMORY) as tutor:
        problem = Problem("Wht is 7 × 8?", Kind.NUMBER, answer="54", skills=("times",))
        bank_of(tutor, problem)
        for number, response in enumerate(["56", "54", "56", "48", "56", "54"], 1):
            give(tutor, f"Learner {number}", response)
            tutor.editor().save(replace(problem, question="What is 7 × 8?"), 1)
        tutor.editor().save(replace(problem, question="What is 7 × 8?", answer="56"), 1)
        dialog = RegradeDialog(window, Regrading(tutor).plan())
    dialog.resize(1040, 340)
    dialog.show()
    take(dialog, "regrade")
    dialog.close()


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
    editor = workspace.tutor.editor("Fractions")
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
        tour(window)
        regrade_tour(window)
        authoring_tour(window, Path(folder))
        classroom_tour(window, take, FOLDER)
        window.close()
    application.quit()


if __name__ == "__main__":
    main()
