"""How long the skill map takes to open, and each kind of report to write.

The map is timed from a newly opened file, with its code loaded, until it is painted.
"""

import argparse
import os
import tempfile
import time
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QApplication

from benchmarks.class_view import timed, write_file
from tutor_app.gui.support.theme import theme
from tutor_app.gui.teacher.page import TeacherPage
from tutor_app.gui.teacher.skill_map.tab import SkillMapTab
from tutor_app.render.reports import files
from tutor_app.services.classroom.view import class_view
from tutor_app.services.tutor import Tutor

# Learners, skills, answers each, and problems a skill.
SIZES = {
    "class": (30, 10, 200, 20),
    "ten classes": (300, 10, 200, 20),
    "large bank": (30, 200, 2000, 100),
}


def open_map(tutor: Tutor) -> None:
    theme().dress(page := TeacherPage(tutor))
    page.resize(1366, 640)
    page.open("roster")
    page.show()
    QApplication.processEvents()
    timed("the skill map", lambda: page.open("map"), lambda: page.tab.view)
    tab = page.tab
    assert isinstance(tab, SkillMapTab) and tab.view.curve
    timed("every problem unfolded", tab.matrix.unfold.click, lambda: True)
    for part in (tab.skills, tab.suggestions, tab.count):
        timed(type(part).__name__.lower(), tab.tabs.tabs[part].click, lambda: True)
    page.close()


def write_reports(tutor: Tutor, folder: Path) -> None:
    learners = [each.id for each in class_view(tutor, 1).learners]
    whole_class = partial(files.write_class_report, banks=[1], class_id=None)
    for name, write in {
        "class.csv": whole_class,
        "class.xlsx": whole_class,
        "class.pdf": whole_class,
        "learner.pdf": partial(files.write_learner_reports, banks=[1], learners=learners[:1]),
        "worksheets.pdf": partial(files.write_worksheets, bank=1, learners=learners),
        "log.csv": partial(files.write_log, banks=[1], learners=learners),
    }.items():
        began = time.process_time()
        write(tutor, folder / name)
        print(f"  {name:42}CPU {time.process_time() - began:6.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", default=list(SIZES), help=" or ".join(SIZES))
    if not os.environ.get("DISPLAY"):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    sizes, application = parser.parse_args().sizes, QApplication([])
    for size in sizes:
        learners, skills, answers, each = SIZES[size]
        print(f"{learners} learners, {skills * each:,} problems, {learners * answers:,} answers")
        with tempfile.TemporaryDirectory() as folder:
            write_file(path := Path(folder, "class.tutor"), *SIZES[size])
            with Tutor(path) as tutor:
                tutor.refit()
            with Tutor(path) as tutor:
                open_map(tutor)
                write_reports(tutor, Path(folder))
    application.quit()


if __name__ == "__main__":
    main()
