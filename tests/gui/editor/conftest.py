import pytest

from tests.studying import sums_bank
from tutor_app import Tutor
from tutor_app.gui.editor.page import EditorPage
from tutor_app.gui.support.theme import theme


@pytest.fixture
def tutor(tmp_path):
    with Tutor(tmp_path / "class.tutor") as tutor:
        tutor.import_bank(sums_bank(tmp_path))
        yield tutor


@pytest.fixture
def open_editor(qtbot, tutor):
    def opened(bank=1):
        theme().dress(page := EditorPage(tutor, bank))
        qtbot.addWidget(page)
        page.resize(1366, 620)
        with qtbot.waitActive(page):
            page.show()
        qtbot.waitUntil(lambda: page.bank.catalogue is not None)
        return page

    return opened


@pytest.fixture
def page(open_editor):
    return open_editor()


@pytest.fixture
def pane(page):
    return page.problems.pane
