"""How long each view of the Class screen takes to open, and whether the window pauses meanwhile.

A view is open when its figures are painted. Each is timed once from a newly opened file, with
its code loaded. It uses the display if there is one, and Qt's offscreen platform if not.
"""

import argparse
import os
import random
import tempfile
import time
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication

from tutor_app.domain.bank import Bank
from tutor_app.domain.problem import Kind, Problem
from tutor_app.formats.banks.result import ReadBank
from tutor_app.gui.support.theme import theme
from tutor_app.gui.teacher.page import TeacherPage
from tutor_app.services.assignments import Assignments, ChosenBy
from tutor_app.services.classroom.rosters import Pupil, Rosters
from tutor_app.services.classroom.view import class_view
from tutor_app.services.tutor import Tutor
from tutor_app.store.answers.log import NewAnswer
from tutor_app.store.study.open_problems import OpenProblem

SIZES = {"class": (30, 10, 200), "school": (1000, 100, 1000)}  # learners, skills, answers each
VIEWS = ("help", "grid", "problems", "assignments")


def write_file(path: Path, learners: int, skills: int, answers: int, per_skill: int = 20) -> None:
    rng = random.Random(0)
    problems = tuple(
        Problem(f"What is {n} + 1?", Kind.NUMBER, answer=str(n + 1), hints=("Count on.",),
                skills=(f"skill {n // per_skill + 1}",))
        for n in range(skills * per_skill)
    )  # fmt: skip
    with Tutor(path, clock=lambda: 1.7e9 - 1) as tutor:
        read = ReadBank(Bank("Sums", problems), "benchmark", ("",) * len(problems))
        tutor.apply_import(tutor.plan_import(read))
        Rosters(tutor).add("Class", [Pupil(f"Learner {n + 1}") for n in range(learners)])
        for week in range(min(skills, 12)):
            Assignments(tutor).assign(1, ChosenBy.SKILLS, [f"skill {week + 1}"])
        ease = [rng.uniform(0.3, 1.4) for _ in problems]
        each = answers // skills
        with tutor.store.writing():
            for step in range(answers):  # everyone at once, as in a school
                for learner in range(1, learners + 1):
                    place = step // each * per_skill + rng.randrange(per_skill)
                    right = rng.random() < ease[place] * (0.4 + 0.6 * (step % each) / each)
                    typed = str(place + (1 if right else rng.randint(2, 9)))
                    shown = OpenProblem(place + 1, 1, 0, 0, "")
                    moment = 1.7e9 + 60 * step
                    tutor.store.log.append(
                        NewAnswer(learner, 1, shown, 0, {}, moment, 20, "en", typed, right, "")
                    )


def timed(title: str, act: Callable[[], object], done: Callable[[], object]) -> None:
    ticks, cpu = [time.perf_counter()], time.process_time()
    loop, timer = QEventLoop(), QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer)

    def tick() -> None:
        ticks.append(time.perf_counter())
        if done():
            loop.quit()

    timer.timeout.connect(tick)
    timer.start()
    act()
    loop.exec()
    QApplication.processEvents()  # paints
    ticks.append(time.perf_counter())
    pause = max(later - earlier for earlier, later in pairwise(ticks))
    print(
        f"  {title:42}{1000 * (ticks[-1] - ticks[0]):7.0f} ms, "
        f"CPU {1000 * (time.process_time() - cpu):6.0f} ms, longest pause {1000 * pause:4.0f} ms"
    )


def tour(path: Path, replay: bool = True) -> None:
    with Tutor(path) as tutor:
        theme().dress(page := TeacherPage(tutor))
        page.resize(1366, 640)
        page.open("roster")
        page.show()
        QApplication.processEvents()
        for key in VIEWS:
            timed(key, lambda key=key: page.open(key), lambda: page.tab.view)
        page.open("grid")
        tab = page.tab
        timed(
            "a learner's chart and answers",
            lambda: tab.open_learner(1, tab.view.skills[0]),
            lambda: QApplication.activeModalWidget().record,
        )
        QApplication.activeModalWidget().reject()
        for title in ("a new answer", "their next answer"):
            session, before = tutor.session("Learner 1"), tab.view.learners[0].answers
            session.next_problem()
            session.submit("0")
            timed(title, tab.refresh, lambda before=before: tab.view.learners[0].answers > before)
        tutor.store.banks.touch(1)
        old = tab.view
        timed("after a refit: as it last stood", tab.refresh, lambda: tab.view is not old)
        if replay:
            timed("after a refit: everyone up to date", lambda: None, lambda: not tab.view.behind)
        page.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", default=list(SIZES), help=" or ".join(SIZES))
    if not os.environ.get("DISPLAY"):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    sizes, application = parser.parse_args().sizes, QApplication([])
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        for name, size in [("Loading the code", (3, 2, 20)), *((n, SIZES[n]) for n in sizes)]:
            path = Path(folder, f"{name}.tutor")
            write_file(path, *size)
            print(f"{name}: {size[0]} learners, {size[1]} skills, {size[0] * size[2]:,} answers")
            with Tutor(path) as tutor:
                began = time.process_time()
                class_view(tutor, 1)
                print(f"  summaries from nothing: {time.process_time() - began:.1f} s of CPU")
            tour(path)
    application.quit()


if __name__ == "__main__":
    main()
