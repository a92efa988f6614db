"""The course on the first screen, and as an offer to a file that holds one of its units."""

from tests.gui.driving import click
from tests.studying import answer
from tutor_app.gui.library import editions
from tutor_app.services.shipped import own_file, shipped_folder
from tutor_app.services.tutor import Tutor


def test_a_newcomer_is_offered_the_course_and_not_its_units(window):
    assert list(window.workspace.library.starts) == ["Mathematics", "Chemical formulas"]


def test_an_older_bank_is_offered_the_course_once_and_keeps_its_answers(launch, qtbot, monkeypatch):
    with Tutor(own_file()) as tutor:
        tutor.import_bank(shipped_folder("problem_banks") / "arithmetic.toml")
        answer(tutor.session("A"))
    window = launch()
    qtbot.waitUntil(window.workspace.editions.strip.isVisible, timeout=60_000)
    window.close()

    workspace, asked = launch().workspace, []
    qtbot.waitUntil(lambda: bool(workspace.library.offers), timeout=60_000)
    assert not workspace.editions.strip.isVisible()
    monkeypatch.setattr(editions, "confirm", lambda *words: asked.append(words[2]) or True)
    workspace.go("banks")
    click(workspace.library.updates["Mathematics"])
    assert "Whole-number arithmetic" in asked[0]
    assert [bank.name for bank in workspace.tutor.banks()] == ["Mathematics"]
    workspace.go("progress")
    listed = workspace.pages["progress"].skills
    assert sum(each.answers for each in listed.statuses) == 1
    assert listed.headings[0] == "Whole-number arithmetic"
