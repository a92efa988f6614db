"""What was edited in the app survives an import."""

import json
import random
from dataclasses import replace

import pytest

from tests.studying import write_csv
from tutor_app.cli.main import main
from tutor_app.domain.bank import BankType
from tutor_app.domain.problem import Choice, Kind, Problem
from tutor_app.services.importing.plan import ImportChoices
from tutor_app.services.records.regrading import Regrading
from tutor_app.services.study_rules import BankRules

ROW = {"id": "au", "question": "The captial of Australia?", "answer": "Sydney", "topic": "Places"}
FORMATS = [".csv", ".toml", ".tutorbank"]


@pytest.fixture
def load(empty, tmp_path):
    def load(file_wins=False, **cells):
        row = ROW | cells
        path = write_csv(tmp_path / "geo.csv", ",".join(row), [row.values()])
        return empty.import_bank(path, ImportChoices(file_wins=file_wins))

    return load


@pytest.fixture
def export(empty, tmp_path):
    def export(suffix, folder="out"):
        (tmp_path / folder).mkdir(exist_ok=True)
        empty.editor().export(path := tmp_path / folder / f"geo{suffix}")
        return path

    return export


def edit(tutor, number=1, **parts):
    tutor.editor().save(replace(now(tutor, number), **parts), number)


def now(tutor, number=1):
    return tutor.editor().problem(number).problem


def correct(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))
    return path


def test_a_typo_fixed_in_the_file_leaves_a_corrected_and_an_accepted_key(load, empty):
    load()
    session = empty.session("Learner 1")
    session.next_problem()
    session.submit("Kanberra City")
    edit(empty, answer="Canberra")
    regrading = Regrading(empty)
    regrading.apply(regrading.plan(1, accept="Kanberra City"))
    assert load(question="The capital of Australia?").conflicts == ()
    assert now(empty).question == "The capital of Australia?"
    assert now(empty).answer == "Canberra|Kanberra City"


def test_the_app_wins_a_conflict_and_keeps_winning(load, empty, export):
    load()
    edit(empty, answer="Canberra")
    [conflict] = load(answer="Perth", topic="Cities").conflicts
    assert (conflict.part, conflict.in_app, conflict.in_file) == ("answer", "Canberra", "Perth")
    assert (conflict.kept, now(empty).topic) == ("app", "Cities")
    empty.import_bank(export(".csv"))
    for key in ("Perth", "Perth", "Sydney"):
        assert load(answer=key).conflicts == ()
        assert now(empty).answer == "Canberra"


def test_the_command_reports_a_conflict_and_can_let_the_file_win(load, empty, tmp_path, capsys):
    load()
    edit(empty, answer="Canberra")
    path = correct(tmp_path / "geo.csv", "Sydney", "Perth")
    command = ["import", str(path), "--db", str(tmp_path / "class.tutor")]
    main([*command, "--dry-run"])
    assert "answer is “Canberra” in the app and “Perth” in the file" in capsys.readouterr().out
    main([*command, "--file-wins", "--json"])
    assert [each["kept"] for each in json.loads(capsys.readouterr().out)["conflicts"]] == ["file"]
    assert now(empty).answer == "Perth"


def test_a_file_may_take_back_its_own_change(load, empty):
    for key in ("Sydney", "Perth", "Sydney"):
        load(answer=key)
        edit(empty, hints=(f"Not {key}.",))
        assert now(empty).answer == key


@pytest.mark.parametrize("file_wins", [False, True])
def test_a_key_is_never_joined_to_a_question_with_other_numbers(load, empty, file_wins):
    load(question="What is 6 × 8?", answer=42)
    edit(empty, answer="48")
    assert load(file_wins, question="What is 6 × 7?", answer=42).conflicts
    expected = ("What is 6 × 7?", "42") if file_wins else ("What is 6 × 8?", "48")
    assert (now(empty).question, now(empty).answer) == expected


@pytest.mark.parametrize(
    ("then", "key", "question", "answer", "joined"),
    [
        ("Capital of Peru?", "Cusco", "Which city is the capital of Peru?", "Lima", True),
        (
            "When was the 18 July revolution?",
            "1830",
            "When was the 27 July revolution?",
            "1830|1829",
            True,
        ),
        (
            "When was the 18 July revolution?",
            "1830",
            "When was the 27 July revolution?",
            "1829",
            False,
        ),
    ],
)
def test_an_edited_key_joins_a_changed_question_if_it_still_fits(
    load, empty, then, key, question, answer, joined
):
    load(question=then, answer=key)
    edit(empty, answer=answer)
    assert bool(load(question=question, answer=key).conflicts) != joined
    assert (now(empty).question, now(empty).answer) == (question if joined else then, answer)


def test_changes_to_different_choices_are_both_kept(load, empty):
    load(**{"wrong 1": "Canberra", "wrong 2": "Pert"})
    edit(empty, choices=tuple(Choice(c.text, c.text == "Canberra") for c in now(empty).choices))
    assert load(**{"wrong 1": "Canberra", "wrong 2": "Perth"}).conflicts == ()
    assert set(now(empty).choices) == {Choice("Sydney"), Choice("Canberra", True), Choice("Perth")}


@pytest.mark.parametrize("suffix", FORMATS)
@pytest.mark.parametrize("on_record", [True, False])
@pytest.mark.parametrize("own_id", ["nz", ""])
def test_a_stale_export_undoes_nothing(load, empty, export, suffix, on_record, own_id):
    load()
    written = Problem("Largest city of New Zealand?", Kind.TEXT, own_id, "Auckland")
    number = empty.editor().save(written)
    edit(empty, answer="Melbourne")
    path = export(suffix)
    if not on_record:  # as in a file of format 1
        empty.store.execute("DELETE FROM bank_files")
    edit(empty, answer="Canberra")
    edit(empty, number, question="Seat of government?", answer="Wellington", hints=("Windy.",))
    for _ in range(2):
        report = empty.import_bank(path)
        assert (report.added, report.updated, report.conflicts) == (0, 0, ())


@pytest.mark.parametrize("suffix", FORMATS[:2])
def test_an_export_edited_elsewhere_conflicts_only_with_later_edits(load, empty, export, suffix):
    load()
    edit(empty, answer="Melbourne", topic="Towns")
    path = export(suffix)
    edit(empty, topic="Capitals")
    report = empty.import_bank(correct(correct(path, "Melbourne", "Canberra"), "Towns", "Cities"))
    assert [conflict.part for conflict in report.conflicts] == ["topic"]
    assert (now(empty).answer, now(empty).topic) == ("Canberra", "Capitals")


def test_an_export_does_not_let_the_original_file_overrule_an_edit(load, empty, export):
    load()
    edit(empty, answer="Canberra")
    export(".csv")
    assert load(answer="Perth").conflicts
    assert now(empty).answer == "Canberra"


@pytest.mark.parametrize("seed", range(8))
def test_each_part_is_the_apps_if_it_was_edited_and_else_the_files(load, empty, seed):
    rng = random.Random(seed)
    cells, edits = {"answer": "Sydney", "topic": "Places", "commentary": "Well"}, {}
    load(**cells)
    for step in "abcdefghij":
        part, value = rng.choice(list(cells)), f"Value {step}"
        if rng.random() < 0.3:
            edits[part] = value
            edit(empty, **{part: value})
        else:
            cells[part] = value
            assert [each.part for each in load(**cells).conflicts] == [part] * (part in edits)
        assert {part: getattr(now(empty), part) for part in cells} == cells | edits


def test_an_order_and_a_description_set_in_the_app_are_edits(empty, tmp_path, export):
    def load(earlier, **choices):
        sums = (
            f'[[problem]]\nquestion = "{n} + 1?"\nanswer = "{n + 1}"\nskills = ["{skill}"]\n'
            for n, skill in enumerate("abcd")
        )
        heading = f'description = "After {earlier}"\n[comes_after]\nd = ["{earlier}"]\n'
        (tmp_path / "geo.toml").write_text(heading + "".join(sums))
        return empty.import_bank(tmp_path / "geo.toml", ImportChoices(**choices)).conflicts

    load("a")
    rules = BankRules(empty, 1)
    assert (load("b"), rules.current.prerequisites) == ((), {"d": ["b"]})
    assert empty.bank().description == "After b"
    empty.editor().describe("geo", "Mine", BankType.SKILLS, 20)
    rules.set_prerequisites("d", ["a", "b"])
    stale = export(".toml")
    rules.set_prerequisites("d", [])
    assert load("b") == empty.import_bank(stale).conflicts == ()
    assert [len(load("c")) for _ in range(2)] == [1, 0]
    assert (rules.current.prerequisites, empty.bank().description) == ({"d": []}, "Mine")
    correct(tmp_path / "geo.toml", 'd = ["c"]', 'd = ["a", "c"]')
    empty.import_bank(tmp_path / "geo.toml", ImportChoices(file_wins=frozenset({"d"})))
    assert rules.current.prerequisites == {"d": ["a", "c"]}
