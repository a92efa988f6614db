import pytest
from PySide6.QtWidgets import QFileDialog

from tests.gui.driving import CTRL, SHIFT
from tests.gui.editor.working import choose, click, click_row, named, pick, replying, rows, write
from tests.gui.kinds import PROBLEMS
from tests.studying import sums_bank
from tutor_app.domain.bank import BankType
from tutor_app.gui.support.theme import theme
from tutor_app.services.importing.banks import read_file

LEAVINGS = {
    "another problem": lambda page: click_row(page.problems.finder.list, 3),
    "a new problem": lambda page: click(page.problems.finder.new),
    "retiring": lambda page: click(page.problems.pane.retire),
    "another tab": lambda page: click(named(page.tabs, "Skills")),
    "the window": lambda page: page.can_leave(),
}


def first_answer(tutor):
    return tutor.editor().problems()[0].problem.answer


def counts(tutor):
    return {skill.name: skill.problems for skill in tutor.editor().skills()}


@pytest.mark.parametrize("leave", LEAVINGS.values(), ids=LEAVINGS)
def test_unsaved_edits_are_never_lost_silently(page, pane, tutor, leave):
    write(pane.form.fields["answer"], "99")
    with replying("Keep editing"):
        assert not leave(page)
    assert pane.isVisible() and pane.form.problem().answer == "99" and first_answer(tutor) == "21"
    assert page.problems.finder.list.selected() == [pane.stored]
    with replying("Save"):
        leave(page)
    assert first_answer(tutor) == "99"
    assert page.can_leave()


def test_discarding_goes_on_to_the_chosen_problem(page, pane, tutor):
    write(pane.form.fields["answer"], "99")
    with replying("Discard the changes"):
        click_row(page.problems.finder.list, 3)
    assert (first_answer(tutor), pane.stored.problem.id) == ("21", "t2")


def test_an_edit_that_cannot_be_saved_keeps_the_page(page, pane):
    write(pane.form.fields["answer"], "")
    with replying("Save"):
        assert not page.can_leave()
    assert pane.form.faults["key"].isVisible()


def test_a_refusal_by_the_bank_is_explained_and_the_edit_kept(page, pane):
    click(named(pane, "Id"))
    write(pane.form.fields["id"], "t1")
    with replying("OK") as said:
        click(pane.save_button)
    assert "already has the id “t1”" in said[0] and pane.unsaved


def test_edits_outlast_a_search_and_a_change_from_elsewhere(page, pane, tutor, tmp_path, qtbot):
    finder = page.problems.finder
    write(pane.form.fields["answer"], "99")
    write(finder.search, "treble")
    qtbot.waitUntil(lambda: len(finder.list.items) == 12)
    tutor.import_bank(sums_bank(tmp_path, each=13))
    page.refresh()
    qtbot.waitUntil(lambda: len(finder.list.items) == 13)
    assert pane.isVisible() and pane.form.problem().answer == "99"


def test_search_and_filters(page, pane, qtbot):
    finder = page.problems.finder
    write(finder.search, "11")
    qtbot.waitUntil(lambda: finder.count.text() == "2 problems")
    pick(finder.skill, "times")
    assert rows(finder.list) == ["Work out 11 times 3.\nNumber · times"]
    assert pane.stored.problem.id == "t11"
    pick(finder.kind, "Matching")
    assert not finder.list.items and not pane.isVisible()


def test_bulk_tagging_topics_and_retiring(page, tutor, qtbot):
    finder, bulk = page.problems.finder, page.problems.bulk
    click_row(finder.list, 2, SHIFT)
    click_row(finder.list, 5, CTRL)
    assert bulk.heading.text() == "4 problems selected"
    write(bulk.skill, "starter")
    click(bulk.add)
    pick(bulk.old_skill, "times")
    click(bulk.remove)
    assert counts(tutor) == {"adding": 12, "starter": 4, "times": 10}
    write(bulk.topic, "Week 1")
    click(bulk.set_topic)
    topics = [s.problem.id for s in tutor.editor().problems() if s.problem.topic == "Week 1"]
    assert topics == ["a1", "t1", "a2", "t3"]
    click(bulk.retire)
    assert tutor.problem_count() == len(finder.list.items) == 20
    pick(finder.state, "Retired")
    click(finder.select_all)
    qtbot.waitUntil(bulk.isVisible)
    click(named(bulk, "Restore"))
    assert tutor.problem_count() == 24


def test_retiring_and_restoring_one_problem(page, pane, tutor):
    click(pane.retire)
    assert tutor.problem_count() == 23 and pane.retired.isVisible()
    click(named(pane, "Restore"))
    assert tutor.problem_count() == 24 and page.problems.finder.list.selected() == [pane.stored]


def test_renaming_needs_no_confirmation_and_merging_does(page, pane, tutor):
    skills = page.skills
    click(named(page.tabs, "Skills"))
    write(skills.name, "sums")
    click(named(skills, "Rename"))
    assert counts(tutor) == {"sums": 12, "times": 12}
    assert pane.form.problem().skills == ("sums",) and not pane.unsaved
    write(skills.name, "Times")
    with replying("Cancel"):
        click(named(skills, "Merge…"))
    assert len(counts(tutor)) == 2
    click_row(skills.list, 1, CTRL)
    write(skills.name, "number")
    with replying("Merge") as said:
        click(named(skills, "Merge…"))
    assert "“sums”, “times”" in said[0] and counts(tutor) == {"number": 24}


def test_a_skill_with_too_few_problems_is_pointed_out(page, pane):
    assert page.too_few.isHidden()
    write(named(pane, "Skill 1"), "<b>lone</b>")
    click(pane.save_button)
    click(page.too_few)
    assert rows(page.skills.list)[0] == "<b>lone</b>\n1 problem\ntoo few"
    assert page.skills.note.isVisible()
    click_row(page.skills.list, 0)
    click(page.skills.see)
    assert [stored.problem.id for stored in page.problems.finder.list.items] == ["a1"]


def test_bank_settings(page, tutor):
    settings = page.settings
    click(named(page.tabs, "Bank settings"))
    write(settings.name, "Tables")
    write(settings.description, "For year 3")
    click(settings.holds.facts)
    write(settings.new_cards, "7")
    with replying("Save"):
        assert page.can_leave()
    bank = tutor.bank()
    assert (bank.name, bank.description, bank.holds) == ("Tables", "For year 3", BankType.FACTS)
    assert (bank.new_cards_per_day, page.title.text()) == (7, "Tables")


def test_an_empty_bank_says_what_to_do(open_editor, tutor):
    page = open_editor(tutor.new_bank("Own").id)
    click(named(page, "Write a problem"))
    assert page.problems.pane.form.question.hasFocus()
    click(page.problems.pane.discard_button)
    assert named(page, "Write a problem") and page.can_leave()


def test_exporting_and_the_notes_on_csv(page, tutor, tmp_path, monkeypatch):
    for problem in PROBLEMS.values():
        tutor.editor().save(problem)
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "v1.2"), ""))
    with replying("OK") as said:
        choose(page.export, "Tutor bank")
    exported = read_file(tmp_path / "v1.2.tutorbank").bank.problems
    assert list(exported) == [stored.problem for stored in tutor.editor().problems()]
    assert "cannot hold" not in said[0]
    with replying("OK") as said:
        choose(page.export, "Spreadsheet")
    assert "cannot hold" in said[0] and "misconception" in said[0].lower()
    (tmp_path / "v1.2.csv").write_text("mine")
    with replying("Cancel"):
        choose(page.export, "Spreadsheet")
    assert (tmp_path / "v1.2.csv").read_text() == "mine"


def test_it_fits_a_small_screen_and_a_new_look_is_no_edit(page, pane):
    try:
        theme().choose("dark", 1.3)
        size = page.minimumSizeHint()
        assert size.width() <= 1366 and size.height() <= 600
        assert not pane.unsaved
    finally:
        theme().choose("system", 1.0)
