"""The parts of `python -m benchmarks`. Each runs in a process of its own, on its own copy of the
files, and prints lines of a name and a figure, with at least two spaces between them.
"""

import json
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import platformdirs
import psutil

from benchmarks.features_files import BANK, LOG, SIZES, TUTOR_FILE, Size, make
from benchmarks.window import LAUNCHES, played, show, show_launch, show_study, show_times
from tutor_app.server.addresses import LOOPBACK

API_ANSWERS = 100
IN_A_LESSON, LESSON_ROUNDS = 0.3, 4  # the share of the learners who join, and their answers


def studying(folder: Path, _: Size) -> None:
    from tutor_app.services.shipped import own_file

    platformdirs.user_data_path = lambda *_, **__: folder
    (folder / TUTOR_FILE).rename(own_file())
    played("launch", folder)  # writes the bytecode, as an installer would have
    show_launch("launch, to the list of names", [played("launch", folder) for _ in range(LAUNCHES)])
    figures = played("school", folder)
    show("signing in, to the open problem", f"{figures['first problem']:.2f} s")
    show_study("study", figures["quiet"])
    for screen in ("progress", "home", "mistakes"):
        show(f"opening the {screen} screen", f"{1000 * figures[screen]:.0f} ms")
    show("a refit in the background", f"{figures['refit']:.1f} s")
    show_study("during it", figures)
    show("during it: most memory of the refit's own process", f"{max(figures['apart']):.0f} MB")
    show("memory after it", f"{figures['megabytes'][-1]:.0f} MB")


def teaching(folder: Path, size: Size) -> None:
    from benchmarks.class_view import tour

    _start_qt()
    tour(folder / TUTOR_FILE, replay=size == SIZES["usual"])  # `class_view` times the long one


def authoring(folder: Path, _: Size) -> None:
    from benchmarks.authoring import editing, empty_window, importing
    from tutor_app import Tutor

    _start_qt()
    window = empty_window()
    with Tutor(folder / "new.tutor") as tutor:
        importing(tutor, folder / BANK, window)
        editing(tutor, window)


def commands(folder: Path, _: Size) -> None:
    for title, words in {
        "import, a bank": f"import {BANK} --db new.tutor",
        "import, the same again": f"import {BANK} --db new.tutor",
        "import, an answer log": f"import {LOG} --db log.tutor",
        "export": "export --db new.tutor --out bank.tutorbank",
        "report, as CSV": f"report --db {TUTOR_FILE} --out report.csv",
        "report, as PDF": f"report --db {TUTOR_FILE} --out report.pdf",
        "estimate": f"estimate {LOG} --out estimate",
        "evaluate": f"evaluate {LOG} --test {LOG}",
    }.items():
        began, command = time.perf_counter(), [sys.executable, "-m", "tutor_app", *words.split()]
        subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
        show(title, f"{time.perf_counter() - began:.1f} s")


def api(folder: Path, _: Size) -> None:
    from benchmarks.records import measure, timed
    from tests.studying import answer
    from tutor_app import Tutor

    with Tutor(folder / TUTOR_FILE) as tutor:
        timed("a session's first problem", lambda: tutor.session("Learner 1").next_problem())
        session, seconds = tutor.session("Learner 1"), []
        for step in range(API_ANSWERS):
            began = time.perf_counter()
            answer(session, right=step % 2 == 0)
            session.next_problem()
            seconds.append(time.perf_counter() - began)
        show_times("answer to next problem", seconds)
    measure(folder / TUTOR_FILE)


def server(folder: Path, size: Size) -> None:
    """`tutor-app serve`, with pupils on loopback who each answer every three seconds."""
    path, count = str(folder / TUTOR_FILE), round(IN_A_LESSON * size.learners)
    serve = ["serve", "--db", path, "--host", LOOPBACK, "--port", "0", "--json"]
    began = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, "-m", "tutor_app", *serve], stdout=subprocess.PIPE
    ) as serving:
        try:
            port = json.loads(serving.stdout.readline())["port"]
            show("starting", f"{time.perf_counter() - began:.2f} s")
            arguments = map(str, (path, port, count, LESSON_ROUNDS))
            command = [sys.executable, "-m", "benchmarks.classroom_pupils", *arguments]
            began = time.perf_counter()
            with subprocess.Popen(command, stdout=subprocess.PIPE) as pupils:
                pupils.stdout.readline()
                joining = time.perf_counter() - began
                figures = json.loads(pupils.stdout.read())
            memory = psutil.Process(serving.pid).memory_info().rss / 1e6
        finally:
            serving.terminate()
    show("everyone joining at once", f"{count} learners, {joining:.1f} s")
    show_times("an answer", figures["answer"])
    show_times("the next problem", figures["next"])
    show("memory", f"{memory:.0f} MB")


PARTS = {part.__name__: part for part in (studying, teaching, authoring, commands, api, server)}


def _start_qt() -> None:
    from PySide6.QtWidgets import QApplication

    from tutor_app.gui.support.smoothness import preload
    from tutor_app.gui.support.theme import theme

    QApplication([])
    theme()
    preload(for_a_newcomer=False)
    time.sleep(1)


def main(part: str, size: Size, kept: Path) -> None:
    if part == "files":
        make(kept, size)
        return
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        PARTS[part](Path(shutil.copytree(kept, Path(scratch, "files"))), size)


if __name__ == "__main__":
    main(sys.argv[1], SIZES[sys.argv[2]], Path(sys.argv[3]))
