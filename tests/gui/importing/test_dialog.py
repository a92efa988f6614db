import threading
import time
from dataclasses import replace

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QDialog, QPushButton, QWidget

from tests.gui.driving import Key, press
from tests.gui.editor.working import click, click_row, named, pick, replying, rows, tab_stops, write
from tests.studying import answer, sums_bank, write_csv
from tutor_app import Tutor
from tutor_app.domain.bank import BankType
from tutor_app.domain.progress import unwatched
from tutor_app.gui.importing import reading
from tutor_app.gui.importing.dialog import ImportDialog, import_bank, preview_file
from tutor_app.gui.support.theme import theme

CAPITALS = [
    ("What is the capital of Frnace?", "Paris", "Europe"),
    ("What is the capital of Peru?", "Lima", "America"),
    ("Which ocean is the largest?", "Pacific", "Seas"),
]
CORRECTED = [
    ("What is the capital of France?", "Paris", "Europe"),
    CAPITALS[1],
    ("Name the longest river of Africa.", "Nile", "Africa"),
]


@pytest.fixture
def tutor(tmp_path):
    with Tutor(tmp_path / "class.tutor") as tutor:
        yield tutor


@pytest.fixture
def window(qtbot):
    qtbot.addWidget(widget := QWidget())
    theme().dress(widget)
    widget.show()
    return widget


@pytest.fixture
def preview(qtbot, tutor, window):
    def opened(path):
        dialog = ImportDialog(window, tutor, path, preview_file(tutor, path, unwatched))
        with qtbot.waitActive(dialog):
            dialog.show()
        return dialog

    return opened


@pytest.fixture
def settle(qtbot):
    return lambda dialog: qtbot.waitUntil(dialog.go.isEnabled)


@pytest.fixture
def corrected(tutor, tmp_path, preview):
    path = tmp_path / "capitals.csv"
    tutor.import_bank(write_csv(path, "question,answer,topic", CAPITALS))
    answer(tutor.session("Learner 1"))
    return preview(write_csv(path, "question,answer,topic", CORRECTED))


def questions(tutor, bank=None):
    return {s.number: s.problem.question for s in tutor.editor(bank).problems() if not s.retired}


def tabs(dialog):
    return [tab.text() for tab in dialog.contents.tabs.tabs.values() if tab.isVisible()]


def when_open(wanted, act):
    """Act on the modal dialog that is about to open."""

    def look():
        dialog = QApplication.activeModalWidget()
        act(dialog) if isinstance(dialog, wanted) else QTimer.singleShot(5, look)

    look()


def test_a_clean_file_takes_one_click(tutor, window, tmp_path):
    seen = []

    def accept(dialog):
        contents = dialog.contents
        notices = (contents.about_file, contents.trouble, contents.likeness)
        seen.extend((tutor.banks(), dialog.go.text(), any(n.isVisible() for n in notices)))
        dialog.go.click()

    when_open(ImportDialog, accept)
    assert import_bank(window, tutor, sums_bank(tmp_path)) == tutor.bank("sums").id
    assert seen == [[], "Import 24 problems", False] and tutor.problem_count() == 24


def test_cancelling_writes_nothing(tutor, window, tmp_path):
    when_open(ImportDialog, lambda dialog: dialog.cancel.click())
    assert import_bank(window, tutor, sums_bank(tmp_path)) is None
    assert tutor.banks() == []


def test_a_slow_read_is_in_the_background_and_can_be_cancelled(tutor, window, monkeypatch):
    threads = []

    def endless(path, roles, progress):
        threads.append(threading.current_thread())
        while True:
            progress(0.5, "Reading questions")
            time.sleep(0.005)

    monkeypatch.setattr(reading, "read_file", endless)
    when_open(QDialog, lambda waiting: waiting.findChild(QPushButton).click())
    assert import_bank(window, tutor, sums_bank(tutor.path.parent)) is None
    assert threads[0] is not threading.main_thread()


def test_a_file_that_is_no_bank_is_explained(tutor, window, tmp_path):
    (tmp_path / "photo.bin").write_bytes(bytes(range(256)))
    with replying("OK") as said:
        assert import_bank(window, tutor, tmp_path / "photo.bin") is None
    assert "photo.bin" in said[0]


def test_problems_show_with_their_key_and_enter_only_tries_them(preview, tutor, tmp_path):
    dialog = preview(sums_bank(tmp_path))
    entries = dialog.contents.entries
    click_row(entries.list, 3)
    assert rows(entries.list)[3] == "Work out 2 times 3.\n→ 6"
    assert entries.trial.view.question.markdown == "Work out 2 times 3."
    assert "6" in entries.trial.key.markdown
    write(named(entries, "Your answer"), "6")
    press(Key.Key_Return)
    assert entries.trial.feedback.heading.text() == "Right"
    press(Key.Key_Return)
    assert dialog.isVisible() and tutor.banks() == []
    assert all(tab_stops(dialog.go))


def test_every_skip_warning_and_missing_picture_is_listed_by_line(preview, tmp_path):
    lines = [("1 + 1?", "2"), ("", "7"), ("1 + 1?", "2"), ("See ![](gone.png)", "3")]
    dialog = preview(write_csv(tmp_path / "rough.csv", "question,answer", lines))
    contents = dialog.contents
    assert dialog.summary.text() == "3 to add  ·  1 skipped"
    assert "1 problem will be held back" in contents.trouble.text.text()
    assert rows(contents.entries.list)[2].endswith("picture missing")
    click(contents.trouble.action)
    endings = [text.splitlines()[1:] for text in rows(contents.remarks.list)]
    assert endings == [["line 3", "skipped"], ["line 4", "warning"], ["line 5", "warning"]]
    click_row(contents.remarks.list, 1)
    assert contents.remarks.trial.view.question.markdown == "1 + 1?"


def test_the_first_choice_notice_and_changing_the_columns(preview, settle, tutor, tmp_path):
    lines = [("Largest?", "1", "9", "9"), ("Smallest?", "8", "2", "2")]
    dialog = preview(write_csv(tmp_path / "t.csv", "question,choice 1,choice 2,level", lines))
    contents = dialog.contents
    assert "first choice" in contents.about_file.text.text()
    click(contents.about_file.action)
    pick(named(contents, "Use of “level”"), "Right answer")
    assert not dialog.go.isEnabled()
    settle(dialog)
    assert contents.about_file.isHidden()
    click(dialog.go)
    problems = [stored.problem for stored in tutor.editor().problems()]
    assert [c.text for problem in problems for c in problem.choices if c.right] == ["9", "2"]


def test_a_table_with_unknown_headings_can_be_given_its_columns(preview, settle, tmp_path):
    lines = [("x 1", "What is 1 + 1?", "2"), ("x 7", "What is 2 + 2?", "4")]
    dialog = preview(write_csv(tmp_path / "t.csv", "foo,bar,baz", lines))
    assert "which column holds the answer" in dialog.contents.question.cause.text()
    click(named(dialog, "None of these: choose the columns myself"))
    assert dialog.contents.columns.isVisible() and not dialog.go.isEnabled()
    pick(named(dialog, "Use of “bar”"), "Question")
    pick(named(dialog, "Use of “baz”"), "Right answer")
    settle(dialog)
    assert dialog.summary.text() == "2 to add"


def test_a_corrected_file_updates_and_keeps_what_it_lacks(corrected, tutor):
    assert corrected.summary.text().split("  ·  ") == [
        "1 to add",
        "1 to update",
        "1 unchanged",
        "1 kept, though not in the file",
    ]
    click(corrected.contents.likeness.action)
    sides = corrected.contents.near.comparison
    assert sides.old.question.markdown == CAPITALS[0][0]
    assert sides.new.question.markdown == CORRECTED[0][0]
    assert "“Frnace?” → “France?”" in sides.changes.text.text()
    click(corrected.go)
    assert questions(tutor)[1] == CORRECTED[0][0] and len(questions(tutor)) == 4
    assert tutor.answer_count() == 1


def test_a_near_match_can_be_refused_and_taken_back(corrected, settle, tutor):
    near = corrected.contents.near
    click(corrected.contents.likeness.action)
    for summary in ("2 to add", "1 to add", "2 to add"):
        click(near.same)
        settle(corrected)
        assert corrected.summary.text().startswith(summary) and near.isVisible()
    click(corrected.go)
    assert questions(tutor)[1] == CAPITALS[0][0] and len(questions(tutor)) == 5


def test_missing_problems_are_retired_only_when_asked(corrected, settle, tutor):
    click(named(corrected, "Not in the file (1)"))
    click(corrected.contents.missing.retire)
    settle(corrected)
    assert corrected.summary.text().endswith("1 to retire")
    click(corrected.go)
    assert sorted(questions(tutor)) == [1, 2, 4]


def test_adding_as_a_new_bank_instead(corrected, settle, tutor):
    click(corrected.options.as_new)
    settle(corrected)
    assert tabs(corrected) == ["Problems (3)", "Columns (3)"]
    click(corrected.go)
    assert tutor.bank(corrected.bank_id).name == "capitals (2)"
    assert list(questions(tutor, "capitals").values()) == [row[0] for row in CAPITALS]


def test_the_name_topics_and_facts_are_the_users_to_choose(preview, settle, tutor, tmp_path, qtbot):
    path = write_csv(tmp_path / "capitals.csv", "question,answer,topic", CAPITALS)
    dialog = preview(path)
    write(dialog.options.name, "")
    qtbot.waitUntil(dialog.failure.isVisible)
    assert "needs a name" in dialog.failure.text.text() and not dialog.go.isEnabled()
    write(dialog.options.name, "Geography")
    click(dialog.options.topics)
    settle(dialog)
    click(dialog.go)
    assert [skill.name for skill in tutor.editor("Geography").skills()] == [r[2] for r in CAPITALS]

    words = [("perro", "dog"), ("gato", "cat"), ("rojo", "red")]
    dialog = preview(write_csv(tmp_path / "words.csv", "question,answer", words))
    assert dialog.options.holds.facts.isChecked() and not dialog.options.topics.isVisible()
    click(dialog.options.holds.skills)
    settle(dialog)
    click(dialog.go)
    assert tutor.bank("words").holds is BankType.SKILLS


def test_a_bank_that_changed_meanwhile_is_previewed_again(corrected, settle, tutor):
    tutor.editor().tag([2], add=["capitals"])
    with replying("OK") as said:
        click(corrected.go)
    assert "changed" in said[0] and corrected.bank_id is None
    settle(corrected)
    click(corrected.go)
    assert tutor.editor().problem(2).problem.skills == ("capitals",) and corrected.bank_id == 1


def test_only_the_rows_in_sight_are_described(preview, tmp_path, qtbot):
    dialog = preview(sums_bank(tmp_path, each=500))
    listing = dialog.contents.entries.list
    click_row(listing, 999)
    listing.repaint()
    assert 0 < listing.model().lines.cache_info().misses < 40


@pytest.mark.parametrize(("take", "key"), [(False, "Lima|Limaq"), (True, "Cusco")])
def test_a_conflict_is_shown_and_the_file_may_win_it(preview, settle, tutor, tmp_path, take, key):
    path = write_csv(tmp_path / "capitals.csv", "question,answer,topic", CAPITALS)
    tutor.import_bank(path)
    editor = tutor.editor()
    editor.save(replace(editor.problem(2).problem, answer="Lima|Limaq"), 2)
    path.write_text(path.read_text().replace("Lima", "Cusco"))
    dialog = preview(path)
    conflicts = dialog.contents.conflicts
    click(dialog.contents.dispute.action)
    assert "“Lima|Limaq” → “Cusco”" in conflicts.comparison.changes.text.text()
    if take:
        click(conflicts.take)
        settle(dialog)
    assert "Conflicts (1)" in tabs(dialog) and conflicts.take.isChecked() == take
    click(dialog.go)
    assert editor.problem(2).problem.answer == key


@pytest.mark.parametrize(("take", "lesson"), [(False, "Mine."), (True, "Newer.")])
def test_a_lesson_in_conflict_is_shown_too(preview, settle, tutor, tmp_path, take, lesson):
    path = tmp_path / "sums.toml"
    text = '[lessons]\nadding = "{}"\n[[problem]]\nskill = "adding"\nquestion = "1 + 1"\nanswer = 2'
    path.write_text(text.format("Old."))
    tutor.import_bank(path)
    tutor.editor().save_lesson("adding", "Mine.")
    path.write_text(text.format("Newer."))
    dialog = preview(path)
    conflicts = dialog.contents.conflicts
    click(dialog.contents.dispute.action)
    sides = conflicts.comparison.old, conflicts.comparison.new
    assert [side.question.accessibleName() for side in sides] == ["Mine.", "Newer."]
    if take:
        click(conflicts.take)
        settle(dialog)
    click(dialog.go)
    assert tutor.editor().lessons() == {"adding": lesson}
