"""A stored file of each format version must always open whole."""

import gzip
import json
import shutil

import pytest
from sqlite_utils import Database

from tests.records import log_of, run_sql
from tests.store.make_format import FOLDER, PIN, contents, row_counts
from tests.studying import answer
from tutor_app import Tutor
from tutor_app.services.classroom.view import class_view
from tutor_app.services.records.pin import TeacherPin
from tutor_app.services.records.results import hand_in, merge_results
from tutor_app.store.schema import migrations

VERSIONS = [migration.name for migration in migrations.pending(Database(memory=True))]


def layout(path):
    columns = "SELECT t.name, c.* FROM sqlite_schema AS t LEFT JOIN pragma_table_info(t.name) AS c"
    return {(row[0], *row[2:]) for row in run_sql(path, columns)}


@pytest.mark.parametrize("version", VERSIONS)
def test_it_opens_whole(version, tmp_path):
    path = shutil.copyfile(FOLDER / f"{version}.tutor", tmp_path / "old.tutor")
    assert all(row_counts(path).values())
    Tutor(tmp_path / "new.tutor").close()
    with Tutor(path) as tutor:
        assert layout(path) == layout(tmp_path / "new.tutor"), "see tests/store/make_format.py"
        assert contents(tutor) == json.loads((FOLDER / f"{version}.json").read_text("utf-8"))
        assert TeacherPin(tutor).verify(PIN)
        tutor.refit(1)
        assert tutor.bank_models.current(1).model.fitted_answers > 0
        assert class_view(tutor, 1)
        assert answer(tutor.session("Learner 2", 1))[1].verdict == "right"
    assert run_sql(path, "PRAGMA foreign_key_check") == []


@pytest.mark.parametrize("sent", ["results", "hand-out"])
def test_work_done_at_home_in_format_1_arrives_once_and_goes_on(sent, tmp_path):
    """Format 1 handed this out from version_1.tutor, took three answers, and handed them in."""
    home, results = tmp_path / "home.tutor", FOLDER / "version_1.tutorresults"
    home.write_bytes(gzip.decompress((FOLDER / "version_1_hand_out.tutor.gz").read_bytes()))
    with Tutor(shutil.copyfile(FOLDER / "version_1.tutor", tmp_path / "class.tutor")) as tutor:

        def merged(path):
            [arrival] = merge_results(tutor, [path]).arrivals
            return arrival.learner, arrival.added, arrival.already_here

        def work(file):
            return [row[2:] for row in log_of(file) if row[0] == "Learner 2"]

        assert merged(results if sent == "results" else home) == ("Learner 2", 3, 0)
        with Tutor(home) as at_home:
            assert [row[-1] for row in work(at_home)[-3:]] == [1, 0, 1]
            assert answer(at_home.session("Learner 2"))[1].verdict == "right"
            hand_in(at_home, tmp_path / "later.tutorresults")
            assert merged(tmp_path / "later.tutorresults") == ("Learner 2", 1, 3)
            assert merged(results) == ("Learner 2", 0, 3)
            assert work(tutor) == work(at_home)
