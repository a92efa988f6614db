"""The classroom's pictures, for `take_screenshots`. They need Chromium."""

import random
import tempfile
import time
from collections.abc import Callable
from datetime import date, timedelta
from pathlib import Path

from playwright.sync_api import sync_playwright
from PySide6.QtGui import QImage, QPainter

from tests.gui.driving import sign_in_as_teacher
from tests.server.browsing import PHONE, answer_by_keys, join, launch, press
from tests.server.classroom import Classroom, as_sent
from tests.studying import answer
from tutor_app.domain.marking import wrong_response
from tutor_app.gui.shell.window import MainWindow
from tutor_app.server.addresses import LOOPBACK
from tutor_app.services.assignments import Assignments, ChosenBy
from tutor_app.services.classroom.rosters import Pupil, Rosters
from tutor_app.services.shipped import shipped_banks
from tutor_app.services.tutor import Tutor

GAP = 24
WEEKS = ["place value"], ["rounding", "times tables"], ["naming fractions", "equivalent fractions"]


def classroom_tour(window: MainWindow, take: Callable, folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        classroom = Classroom(Path(scratch) / "Class.tutor")
        classroom.tutor.import_bank(shipped_banks()[0].path)
        _a_class_at_work(classroom.tutor)
        window.take(classroom.tutor)
        classroom.tutor.background.stop()
        sign_in_as_teacher(classroom.tutor)
        window.workspace.go("class")
        window.workspace.pages["class"].open("assignments")
        take(window, "markbook")
        window.workspace.pages["class"].open("live")
        live = window.workspace.pages["class"].tab
        live.network.set_value(LOOPBACK)
        live.newcomers.setChecked(True)
        live.start.click()
        classroom.url, classroom.admission = live.server.urls[0], live.server.room.admission
        with sync_playwright() as playwright:
            screens = _on_a_phone(launch(playwright).new_context(**PHONE).new_page(), classroom)
        take(window, "start-class")
        window.open_own_file()
    width, height = PHONE["viewport"].values()
    picture = QImage(len(screens) * (width + GAP) - GAP, height, QImage.Format.Format_ARGB32)
    picture.fill(0)
    with QPainter(picture) as painter:
        for place, screen in enumerate(screens):
            painter.drawImage(place * (width + GAP), 0, QImage.fromData(screen))
    picture.save(str(folder / "phone.png"))


def _a_class_at_work(tutor: Tutor) -> None:
    names, rng = [f"Learner {number}" for number in range(2, 10)], random.Random(1)
    class_id = Rosters(tutor).add("7B", [Pupil(name) for name in names])
    for week, skills in enumerate(WEEKS, 1):
        due = date.today() + timedelta(weeks=week)
        Assignments(tutor).assign(
            tutor.bank(), ChosenBy.SKILLS, skills, class_id=class_id, due=due, title=f"Week {week}"
        )
    now = [time.time()]
    with Tutor(tutor.path, clock=lambda: now[0]) as in_lessons:
        for name in names:
            session, now[0] = in_lessons.session(name), time.time()
            for _ in range(rng.randrange(5, 45)):
                if session.next_problem():
                    now[0] += rng.randrange(20, 70)
                    answer(session, rng.random() < 0.85)


def _on_a_phone(page, classroom: Classroom) -> list[bytes]:
    join(page, classroom)
    session, rng = classroom.tutor.session("Learner 1"), random.Random(1)
    for step in range(12):
        answer(session, rng.random() < step / 6)
    page.reload()
    page.locator("#question").wait_for()
    press(page, "F1")
    screens = [page.screenshot()]
    showing = classroom.showing()
    answer_by_keys(page, showing.problem.kind, as_sent(showing, wrong_response(showing, rng)))
    screens.append(page.screenshot())
    page.emulate_media(color_scheme="dark")
    page.get_by_role("link", name="Progress").click()
    page.get_by_text("skills mastered").first.wait_for()
    return [*screens, page.screenshot()]
