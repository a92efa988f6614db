"""The classroom's pictures, for `take_screenshots`. They need Chromium."""

import random
import tempfile
from collections.abc import Callable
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
from tutor_app.services.shipped import shipped_banks

GAP = 24


def classroom_tour(window: MainWindow, take: Callable, folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        classroom = Classroom(Path(scratch) / "Class.tutor")
        classroom.tutor.import_bank(shipped_banks()[0].path)
        window.take(classroom.tutor)
        classroom.tutor.background.stop()
        sign_in_as_teacher(classroom.tutor)
        window.workspace.go("class")
        window.workspace.pages["class"].open("live")
        live = window.workspace.pages["class"].tab
        live.network.set_value(LOOPBACK)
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


def _on_a_phone(page, classroom: Classroom) -> list[bytes]:
    join(page, classroom)
    session, rng = classroom.tutor.session("Learner 1"), random.Random(1)
    for step in range(30):
        answer(session, rng.random() < step / 25)
    page.reload()
    page.locator("#question").wait_for()
    press(page, "F1")
    screens = [page.screenshot()]
    showing = classroom.showing()
    answer_by_keys(page, showing.problem.kind, as_sent(showing, wrong_response(showing, rng)))
    screens.append(page.screenshot())
    page.emulate_media(color_scheme="dark")
    page.get_by_role("link", name="Progress").click()
    page.locator(".chart").wait_for()
    return [*screens, page.screenshot()]
