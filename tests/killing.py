"""Kills a process in the middle of its work, then looks at what it left.

`python -m tests.killing WORK FILE` is that process. It prints a line for each step that is done.
"""

import itertools
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch
from uuid import uuid4

from sqlite_utils import Migrations

from tests.records import bank_of, files_holding, give, marks, run_sql
from tests.studying import answer
from tutor_app import Tutor
from tutor_app.domain.problem import Kind, Problem
from tutor_app.formats.results import read_results, write_results
from tutor_app.services.records.hand_outs import HandOuts
from tutor_app.services.records.learners import LearnerRecords
from tutor_app.services.records.regrading import Regrading
from tutor_app.services.records.results import hand_in, merge_results
from tutor_app.store import schema
from tutor_app.store.file import opening

SUM = Problem("What is 7 × 8?", Kind.NUMBER, "sum", "54", skills=("times",))
ANSWERS = 60  # that the file starts with, and that each results file holds
PROBLEMS_AN_IMPORT = 150
LONGEST_RUN_SECONDS = 0.4


class Answering:
    def step(self, tutor, step):
        answer(tutor.session(f"Learner {step % 3}"), right=False)

    def steps_done(self, tutor):
        return tutor.answer_count() - ANSWERS


class Importing:
    def step(self, tutor, step):
        """Changes every key, and adds one more problem."""
        count = PROBLEMS_AN_IMPORT + step
        bank_of(tutor, *(replace(SUM, id=f"p{n}", answer=str(step)) for n in range(count)))

    def steps_done(self, tutor):
        keys = [stored.problem.answer for stored in tutor.editor().problems()[1:]]
        step = int(keys[0]) if keys else 0
        assert keys == [str(step)] * (PROBLEMS_AN_IMPORT + step if step else 0)
        return step


class Regrades:
    def step(self, tutor, step):
        regrading = Regrading(tutor)
        regrading.apply(regrading.plan(1, accept="56")) if step % 2 else regrading.undo()

    def steps_done(self, tutor):
        step = tutor.store.value("SELECT count(*) FROM regrades")
        assert marks(tutor) == [step % 2] * ANSWERS
        assert tutor.editor().problem(1).problem.answer == ("54|56" if step % 2 else "54")
        return step


class Merging:
    def step(self, tutor, step):
        """Results from a new learner, and then that learner into another."""
        if step % 2 == 0:
            LearnerRecords(tutor).merge(f"New learner {step // 2}", into="Learner 0")
            return
        path = tutor.path.with_name("home.tutorresults")
        results = read_results(path)
        [work] = results.learners
        work.name = f"New learner {step // 2 + 1}"  # a name that was merged would still find them
        for each in (work, *work.answers):
            each.uuid = uuid4().bytes
        write_results(results, path)
        merge_results(tutor, [path])

    def steps_done(self, tutor):
        counts = LearnerRecords(tutor).answer_counts()
        merges = tutor.store.value("SELECT count(*) FROM learner_merges")
        assert counts.pop("Learner 0") == ANSWERS * (1 + merges)
        assert counts in ({}, {f"New learner {merges + 1}": ANSWERS})
        return 2 * merges + len(counts)


class Deleting:
    def step(self, tutor, step):
        give(tutor, f"Leaver {step}.", "1")
        LearnerRecords(tutor).delete(f"Leaver {step}.")

    def steps_done(self, tutor):
        tutor.backups.finish_deletions()
        step = len(tutor.store.learners.tombstones())
        assert not files_holding(tutor.path.parent, f"Leaver {step}.")
        return step


class Migrating:
    def step(self, tutor, step):
        with later_versions(step):
            Tutor(tutor.path).close()

    def steps_done(self, tutor):
        """Opening it has brought it up to the version that it was on its way to."""
        columns = tutor.store.rows("SELECT name FROM pragma_table_info('problem_versions')")
        added = [name for (name,) in columns if name.startswith("added_")]
        for name in added:
            assert tutor.store.rows(f"SELECT DISTINCT {name} FROM problem_versions") == [(1,)]
        assert tutor.backups.all()[0].occasion == "before updating"
        return len(added)


WORK = {
    "answering": Answering(),
    "importing": Importing(),
    "regrading": Regrades(),
    "merging": Merging(),
    "deleting": Deleting(),
    "migrating": Migrating(),
}


@contextmanager
def later_versions(count):
    """As a later Tutor would be. Each of its migrations rebuilds a table that answers refer to."""
    migrations = Migrations(schema.migrations.name)
    migrations()(schema.version_1)
    migrations()(schema.version_2)
    migrations()(schema.version_3)
    for version in range(count):

        def migrate(db, column=f"added_{version}"):
            db.table("problem_versions").add_column(column, int)
            db.table("problem_versions").transform()
            db.execute(f"UPDATE problem_versions SET {column} = 1")

        migrations(name=f"later_{version}")(migrate)
    with patch.object(opening, "migrations", migrations):
        yield


def prepare(folder):
    with Tutor(folder / "class.tutor") as tutor:
        bank_of(tutor, SUM)
        HandOuts(tutor).write_common(folder / "home.tutor")
        with Tutor(folder / "home.tutor") as home:
            for _ in range(ANSWERS):
                give(tutor, "Learner 0", "56")
                give(home, "New learner", "56")
            hand_in(home, folder / "home.tutorresults")


def kill_and_check(name, path, rng):
    """Gives the number of steps that the process had confirmed."""
    command = [sys.executable, "-m", "tests.killing", name, str(path)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[1]) as child:
        assert child.stdout.readline(), "it did not start"
        killer = threading.Timer(rng.uniform(0, LONGEST_RUN_SECONDS), child.kill)
        started = time.monotonic()
        killer.start()
        confirmed = child.stdout.read().count(b"\n")
        assert time.monotonic() - started >= killer.interval * 0.9, "it failed by itself"
    with later_versions(confirmed + 1 if name == "migrating" else 0), Tutor(path) as tutor:
        assert WORK[name].steps_done(tutor) in (confirmed, confirmed + 1)
        assert tutor.answer_count() >= ANSWERS
        backups = tutor.backups.all()
    for file in (path, *(backup.path for backup in backups)):
        assert run_sql(file, "PRAGMA integrity_check") == [("ok",)]
        assert run_sql(file, "PRAGMA foreign_key_check") == []
    return confirmed


def work_until_killed(name, path):
    tutor = Tutor(path)
    print("ready", flush=True)
    for step in itertools.count(1):
        WORK[name].step(tutor, step)
        print(step, flush=True)


if __name__ == "__main__":
    work_until_killed(*sys.argv[1:])
