import gzip
from dataclasses import replace

import pytest

from tutor_app import Tutor
from tutor_app.domain.errors import TutorError
from tutor_app.domain.showing import show, with_parts
from tutor_app.formats.banks.read import read_bank
from tutor_app.services.importing.plan import ImportChoices
from tutor_app.services.records.hand_outs import HandOuts
from tutor_app.services.records.learners import LearnerRecords
from tutor_app.services.records.results import hand_in, merge_results

PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'
BANK = """name = "Shapes"
[lessons]
"Area" = "Multiply the sides. ![a dot](dot.svg)"
"perimeter" = "Add the sides."

[[problem]]
id = "guided"
skill = "perimeter"
variables = { a = "3..9" }
question = "Find the perimeter of a rectangle <<a>> by 2."
answer = "<<2*a + 4>>"
steps = [
  { question = "Add two sides that meet.", answer = "<<a + 2>>", hint = "Long and short." },
  { question = "What next?", choices = ["double", "halve"], answer = "double" },
]

[[problem]]
id = "parts"
skill = "area"
question = "A rectangle is 3 by 4."

[[problem.part]]
question = "Sketch it.\\n\\nFind its area."
answer = 12

[[problem.part]]
question = "Halve that."
answer = 6
commentary = "Half of 12 is 6."

[[problem]]
id = "square"
skill = "area"
question = "Find the area of a square of side 5."
answer = 25
"""


@pytest.fixture
def path(tmp_path):
    (tmp_path / "dot.svg").write_text(PICTURE)
    (tmp_path / "shapes.toml").write_text(BANK)
    return tmp_path / "shapes.toml"


@pytest.fixture
def tutor(tmp_path, path):
    with Tutor(tmp_path / "class.tutor") as tutor:
        report = tutor.import_bank(path)
        assert (report.added, report.lessons, report.warnings) == (3, 2, ())
        yield tutor


def rewrite(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))
    return path


def held(tutor):
    return [each.problem for each in tutor.editor().problems()], tutor.editor().lessons()


def test_parts_get_their_labels(tutor):
    problem = tutor.editor().problem(2).problem
    first, second = (each.problem for each in with_parts(show(problem, 0)))
    assert first.question == "A rectangle is 3 by 4.\n\n**(a)** Sketch it.\n\nFind its area."
    assert (first.answer, second.question, second.answer) == ("12", "**(b)** Halve that.", "6")


@pytest.mark.parametrize("suffix", [".toml", ".tutorbank"])
def test_an_export_holds_them_all(tutor, tmp_path, suffix):
    (tmp_path / "out").mkdir()
    tutor.editor().export(out := tmp_path / "out" / f"copy{suffix}")
    bank = read_bank(out).bank
    assert (list(bank.problems), bank.lessons) == held(tutor)
    (picture,) = bank.images
    assert picture in bank.lessons["area"]


def test_a_table_says_what_it_lacks_and_takes_nothing_away(tutor, tmp_path):
    problems, lessons = held(tutor)
    notes = " ".join(note.reason for note in tutor.editor().export(tmp_path / "Shapes.csv"))
    assert "lessons" in notes and "Steps" in notes
    report = tutor.import_bank(rewrite(tmp_path / "Shapes.csv", ",12", ",13"))
    assert (report.added, report.updated) == (0, 1)
    problems[1] = replace(problems[1], answer="13")
    assert held(tutor) == (problems, lessons)


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ('3 by 4."', '3 by 4."\nanswer = 7', '"answer" goes inside a part'),
        ("answer = 6\n", "", "Part (b): There is no answer"),
        ('answer = "double"', 'answer = "treble"', "Step 2: The answer"),
        ('hint = "Long', 'hnit = "Long', "not a key of a step"),
        ('"Area" =', '"Volume" =', "no skill called “Volume”"),
    ],
)
def test_a_slip_is_named(path, old, new, reason):
    read = read_bank(rewrite(path, old, new))
    note = (read.skipped + read.warnings)[0]
    assert reason in note.reason and note.where.startswith("line ")


def test_edits_to_different_steps_are_both_kept(tutor, path):
    editor = tutor.editor()
    problem = editor.problem(1).problem
    first, second = problem.steps
    editor.save(replace(problem, steps=(first, replace(second, hints=("Twice.",)))), 1)
    assert not tutor.import_bank(rewrite(path, "Long and short.", "One of each.")).conflicts
    hints = [step.hints for step in editor.problem(1).problem.steps]
    assert hints == [("One of each.",), ("Twice.",)]


@pytest.mark.parametrize("own", ["Walk round it.", ""])
def test_a_lesson_edited_in_the_app_survives_its_file(tutor, path, own):
    editor = tutor.editor()
    editor.save_lesson("perimeter", own)
    assert not tutor.import_bank(path).conflicts
    report = tutor.import_bank(rewrite(path, " the sides.", " all sides."))
    assert [(c.where, c.part, c.kept) for c in report.conflicts] == [("perimeter", "lesson", "app")]
    assert editor.lessons().get("perimeter", "") == own
    assert editor.lessons()["area"].startswith("Multiply all sides.")
    assert not tutor.import_bank(path).conflicts
    read = read_bank(rewrite(path, "Add all", "Sum all"))
    tutor.apply_import(tutor.plan_import(read, ImportChoices(file_wins=True)))
    assert editor.lessons()["perimeter"] == "Sum all sides."


def test_a_corrected_export_is_taken_and_a_stale_one_is_not(tutor, tmp_path):
    editor, out = tutor.editor(), tmp_path / "copy.toml"
    editor.save_lesson("perimeter", "Walk round it.")
    editor.export(out)
    assert not tutor.import_bank(rewrite(out, "Walk", "Run")).conflicts
    assert editor.lessons()["perimeter"] == "Run round it."
    editor.save_lesson("perimeter", "Hop round it.")
    assert not tutor.import_bank(out).conflicts
    assert editor.lessons()["perimeter"] == "Hop round it."


def test_a_lesson_follows_a_rename_in_the_app(tutor, path):
    editor = tutor.editor()
    editor.rename_skills(["perimeter"], "edges")
    assert editor.lessons()["edges"] == "Add the sides."
    tutor.import_bank(rewrite(path, "Add the sides.", "Add them."))
    assert (set(editor.lessons()), editor.lessons()["edges"]) == ({"area", "edges"}, "Add them.")


def test_an_edited_lesson_follows_a_rename_in_the_file(tutor, path):
    tutor.editor().save_lesson("perimeter", "Walk round it.")
    assert not tutor.import_bank(rewrite(path, '"perimeter"', '"edges"')).conflicts
    assert tutor.editor().lessons()["edges"] == "Walk round it."


def test_lessons_follow_a_split_and_a_merge(tutor):
    editor = tutor.editor()
    area = editor.lessons()["area"]
    editor.tag([3], add=["squares"], remove=["area"])
    assert editor.lessons()["squares"] == editor.lessons()["area"] == area
    editor.rename_skills(["area", "squares", "perimeter"], "measuring")
    assert editor.lessons() == {"measuring": f"{area}\n\n---\n\nAdd the sides."}


def test_saving_a_lesson_tells_readers_and_needs_a_skill(tutor):
    editor = tutor.editor()
    revision = editor.bank.revision
    editor.save_lesson("area", "Count squares.")
    assert editor.bank.revision > revision
    with pytest.raises(TutorError):
        editor.save_lesson("volume", "Count cubes.")


@pytest.mark.parametrize(("card", "refused"), [(1, False), (2, True)])
def test_lessons_go_home_and_a_parts_answer_comes_back(tutor, tmp_path, card, refused):
    tutor.editor().retire([1, 3])
    HandOuts(tutor).write_common(tmp_path / "home.tutor")
    with Tutor(tmp_path / "home.tutor") as home:
        assert home.store.lessons.of_bank(1) == tutor.editor().lessons()
        session = home.session("Learner 1")
        session.next_problem()
        session.submit("6")
        hand_in(home, results := tmp_path / "home.tutorresults")
    text = gzip.decompress(results.read_bytes())
    results.write_bytes(gzip.compress(text.replace(b'"card":0', b'"card":%d' % card)))
    assert bool(merge_results(tutor, [results]).refused) == refused
    if not refused:
        (row,) = LearnerRecords(tutor).export("Learner 1").rows
        assert row[4].endswith("**(b)** Halve that.")
