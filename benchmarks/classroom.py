"""A class on loopback: each learner answers every 3 s, while one refit follows another.

The real window runs the class, with its grid in front and renewing itself. The learners are in a
second process on the same computer. The class grows until the targets are no longer met.
"""

import argparse
import json
import os
import random
import socket
import subprocess
import sys
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import platformdirs
import psutil
from PySide6.QtCore import qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from benchmarks import window_scenes
from benchmarks.classroom_pupils import EVERY_SECONDS
from tests.studying import answer
from tutor_app import Tutor
from tutor_app.estimator.warm import compile_elsewhere
from tutor_app.server.addresses import LOOPBACK
from tutor_app.services.records.pin import TeacherPin
from tutor_app.services.shipped import own_file, shipped_parts

EARLIER_ANSWERS = 20  # of each learner, so that the first refit has work to do
TARGET_MS = 100  # for 95% of answers, and for 99% of the window's pauses


def enrol(tutor: Tutor, count: int) -> None:
    rng = random.Random(count)
    for number in range(len(tutor.learners()), count):
        with tutor.store.writing():
            session = tutor.session(f"Learner {number + 1}")
            for _ in range(EARLIER_ANSWERS):
                answer(session, rng.random() < 0.6)


def free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as probe:
        return probe.getsockname()[1]


def _server_seconds() -> float:
    """Its own threads' processor time, which depends little on what else the computer is doing."""
    names = ("classroom", "writer")
    own = {thread.native_id for thread in threading.enumerate() if thread.name.startswith(names)}
    threads = psutil.Process().threads()
    return sum(each.user_time + each.system_time for each in threads if each.id in own)


def lesson(count: int, rounds: int) -> bool:
    from tests.gui.driving import sign_in_as_teacher
    from tutor_app.gui.app import start

    with Tutor(own_file()) as tutor:
        TeacherPin(tutor).clear()
        enrol(tutor, count)
    window = start(None)
    window_scenes.watch(1)
    workspace, finished = window.workspace, []
    tutor, bank = workspace.tutor, workspace.tutor.bank().id
    workspace.refits.refitted.connect(lambda: finished.append(True))
    sign_in_as_teacher(tutor)
    workspace.go("class")
    page = workspace.pages["class"]
    page.open("live")
    live = page.tab
    live.network.set_value(LOOPBACK)
    live.port.setValue(free_port())
    live.start.click()
    page.open("grid")
    last = tutor.store.log.last_number()
    arguments = map(str, (tutor.path, live.server.port, count, rounds))
    command = [sys.executable, "-m", "benchmarks.classroom_pupils", *arguments]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE) as pupils,
        ThreadPoolExecutor(1) as reader,
    ):
        joined = reader.submit(pupils.stdout.readline)
        while not joined.done():
            window_scenes.watch(0.1)
        window_scenes.figures.clear()
        finished.clear()
        began, result = _server_seconds(), reader.submit(pupils.stdout.read)
        while not result.done():  # the pupils give up in bounded time
            if not tutor.background.running:
                tutor.background.request(bank)
            window_scenes.watch(0.1)
    processor = _server_seconds() - began
    rows = tutor.store.rows("SELECT lower(hex(uuid)) FROM answers WHERE number > ?", last)
    window.close()
    if pupils.returncode:
        print(f"{count} learners: NOT MET; the class did not finish")
        return False
    figures = json.loads(result.result())
    confirmed, recorded = figures["confirmed"], [token for (token,) in rows]
    lost, extra = (
        len(set(confirmed) - set(recorded)),
        len(recorded) - len(set(confirmed) & set(recorded)),
    )
    pauses = window_scenes.figures["pauses"]
    met = not (lost or extra) and max(_ms(figures["answer"], 95), _ms(pauses, 99)) <= TARGET_MS
    print(f"{count} learners, {count / EVERY_SECONDS:.0f} answers/s: {'met' if met else 'NOT MET'}")
    for name, times in (
        ("answer", figures["answer"]),
        ("next problem", figures["next"]),
        ("window pauses", pauses),
    ):
        spread = ", ".join(f"{share}% {_ms(times, share):.0f} ms" for share in (50, 95, 99, 100))
        print(f"  {name}: {spread}")
    each = 1000 * processor / len(figures["answer"])
    resent = len(figures.get("resent", ()))
    print(f"  {len(confirmed)} confirmed, {resent} sent twice, {lost} lost, {extra} doubled")
    print(
        f"  refits finished: {len(finished)}; server processor time: {each:.1f} ms an answer",
        flush=True,
    )
    return met


def _ms(seconds: list[float], share: float) -> float:
    return 1000 * float(np.percentile(seconds, share))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--learners", type=int, nargs="+", default=[300, 400, 500, 600, 800])
    parser.add_argument("--rounds", type=int, default=10, help="answers from each learner")
    options = parser.parse_args()
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    qInstallMessageHandler(lambda *_: None)  # the offscreen platform's complaints
    application = QApplication([])
    compile_elsewhere(lambda *_: None)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        platformdirs.user_data_path = lambda *_, **__: Path(folder)
        with Tutor(own_file()) as tutor:
            tutor.import_bank(shipped_parts()[0].path)
        for count in options.learners:
            if not lesson(count, options.rounds):
                break
    application.quit()


if __name__ == "__main__":
    main()
