"""Stores a file of today's format, with every table filled: `python -m tests.store.make_format`.

Run it whenever the tables change. The files of released formats are never made again.
"""

import json
import shutil
import sys
import tempfile
from dataclasses import replace
from datetime import date
from pathlib import Path

from tests.records import give, log_of, practise, run_sql
from tests.studying import answer, study_to_the_end, sums_bank, write_csv
from tutor_app import Tutor
from tutor_app.formats.logs.answer_log import read_log
from tutor_app.services.assignments import Assignments
from tutor_app.services.classroom.rosters import Pupil, Rosters
from tutor_app.services.classroom.view import class_view
from tutor_app.services.classroom.year import SchoolYear
from tutor_app.services.importing.logs import apply_log, plan_log
from tutor_app.services.joining.codes import PersonalCodes
from tutor_app.services.records.hand_over import hand_over
from tutor_app.services.records.learners import LearnerRecords
from tutor_app.services.records.pin import TeacherPin
from tutor_app.services.records.regrading import Regrading
from tutor_app.services.records.results import merge_results
from tutor_app.services.study_rules import BankRules
from tutor_app.store.joining import Joining
from tutor_app.store.study.assignments import ChosenBy

FOLDER = Path(__file__).parent / "formats"
PIN = "2468"
PICTURE = b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'


def fill(tutor, folder):
    tutor.import_bank(sums_bank(folder))
    tutor.store.banks.add_images(1, {"dot-0123456789ab.svg": PICTURE})
    tutor.store.lessons.save(1, {"adding": "Count on from the larger number."})
    give(tutor, "Learner 2", "999").overrule()
    pupils = [Pupil(f"Learner {number}", id=str(number)) for number in range(1, 6)]
    class_id = Rosters(tutor).add("Class 1", pupils)
    study_to_the_end(tutor.session("Learner 1"))
    for name in ("Learner 2", "Learner 3", "Learner 4"):
        practise(tutor, name, [True, False, True, False])
    session = give(tutor, "Learner 2", "998")
    regrading = Regrading(tutor)
    problem = tutor.store.value("SELECT problem FROM answers ORDER BY number DESC")
    regrading.apply(regrading.plan(problem, accept="998"))
    regrading.undo()
    regrading.apply(regrading.plan(problem, accept="998"))
    LearnerRecords(tutor).merge("Learner 3", into="Learner 2")
    LearnerRecords(tutor).delete("Learner 4")
    LearnerRecords(tutor).rename("Learner 1", "First learner")
    rows = [("Learner 2", "a1", 1, "2026-03-01 09:00")]
    log = read_log(write_csv(folder / "log.csv", "learner,problem,correct,time", rows))
    apply_log(tutor, plan_log(tutor, log, "sums"))
    edit_in_the_app_and_in_a_file(tutor, folder / "sums.toml")
    tutor.refit()
    BankRules(tutor, 1).set_threshold(0.9)
    session.next_problem()
    session.flag("Is this right?")
    Assignments(tutor).assign(
        1, ChosenBy.SKILLS, ["times"], class_id=class_id, due=date(2030, 1, 1)
    )
    Assignments(tutor).assign(1, ChosenBy.PROBLEMS, [2], learner="First learner")
    study_to_the_end(tutor.session("First learner"))
    placed = tutor.session("Placed")
    placed.take_placement()
    while placed.placing():
        answer(placed)
    newcomer = tutor.session("Learner 5")
    newcomer.take_placement()
    answer(newcomer)
    tutor.delete_bank(tutor.new_bank("Gone").id)
    tutor.store.sightings.add(1, 1, 1, 0, tutor.clock())
    PersonalCodes(tutor).of(1)
    Joining(tutor.store).add_pass(bytes(32), 1, 0.0)
    through_a_year(tutor, folder)
    TeacherPin(tutor).set(PIN)
    class_view(tutor, 1, class_id)


def through_a_year(tutor, folder):
    classes = [Rosters(tutor).add(f"Class {n}", [Pupil(f"Pupil {n}", id=f"p{n}")]) for n in (2, 3)]
    assign = Assignments(tutor).assign
    assign(1, ChosenBy.PROBLEMS, ["a3"], classes=classes, test=True, minutes=5)
    answer(tutor.session("Pupil 2", 1))
    SchoolYear(tutor).move_up(classes[0], "Class 4")
    SchoolYear(tutor).archive(classes[1])
    with Tutor(folder / "colleague.tutor") as colleague:
        colleague.import_bank(sums_bank(folder))
        theirs = Rosters(colleague).add("Class 4", [Pupil("Pupil 2", id="p2")])
        hand_over(colleague, theirs, folder / "class.tutorclass")
    merge_results(tutor, [folder / "class.tutorclass"])

    for n in (1, 2):
        unit = f'name = "Unit {n}"\n[[problem]]\nquestion = "{n} + {n}"\nanswer = "{2 * n}"'
        (folder / f"{n}.toml").write_text(unit)
        tutor.import_bank(folder / f"{n}.toml")
    (folder / "course.toml").write_text('name = "Course"\nunits = ["1.toml", "2.toml"]')
    tutor.import_bank(folder / "course.toml")
    (folder / "words.txt").write_text("perro - dog\ngato - cat\npez - fish")
    tutor.import_bank(folder / "words.txt")
    reviewer = tutor.session("Placed", "words")
    reviewer.next_problem()
    reviewer.suspend()


def edit_in_the_app_and_in_a_file(tutor, path):
    editor = tutor.editor()
    BankRules(tutor, 1).set_prerequisites("times", ["adding"])
    editor.export(path)
    editor.save(replace(editor.problem(1).problem, hints=("Start at 20.",)), 1)
    text = path.read_text("utf-8").replace("Count on.", "Count up.")
    path.write_text(f'description = "Small sums."\n{text}', "utf-8")
    assert tutor.import_bank(path).conflicts


def row_counts(path):
    tables = run_sql(path, "SELECT name FROM sqlite_schema WHERE type = 'table'")
    return {name: run_sql(path, f"SELECT count(*) FROM {name}")[0][0] for (name,) in tables}


def contents(tutor):
    """What a later Tutor must still find in it, however it then lays out its tables."""
    return {
        "learners": LearnerRecords(tutor).answer_counts(),
        "problems": [[s.problem.question, s.problem.answer] for s in tutor.editor(1).problems()],
        "answers": [[row[0], row[1], row[5], row[-1]] for row in log_of(tutor)],
        "classes": [
            [c.name, *Rosters(tutor).members(c.id).values()] for c in Rosters(tutor).classes()
        ],
        "assignments": [[*a.names, str(a.due)] for a in tutor.store.assignments.of_bank(1)],
        "flags": [[flag.learner, flag.note] for flag in tutor.store.flags.of_bank(1)],
        "regrades": [[past.answers, past.undone] for past in Regrading(tutor, 1).history()],
        "tombstones": len(tutor.store.learners.tombstones()),
        "threshold": BankRules(tutor, 1).current.threshold,
        "code": PersonalCodes(tutor).of(1),
        "picture": tutor.image(1, "dot-0123456789ab.svg").decode(),
    }


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with Tutor(folder / "class.tutor") as tutor:
            fill(tutor, folder)
            tutor.copy_to(folder / "copy")
            version = tutor.store.value("SELECT name FROM _sqlite_migrations ORDER BY rowid DESC")
            expected = json.dumps(contents(tutor), indent=0)
        if empty := [table for table, count in row_counts(folder / "copy").items() if not count]:
            sys.exit(f"Add to `fill`, which leaves these tables empty: {', '.join(empty)}")
        shutil.copyfile(folder / "copy", FOLDER / f"{version}.tutor")
        (FOLDER / f"{version}.json").write_text(expected + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
