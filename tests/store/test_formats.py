"""A stored file of each format version must always open whole."""

import json
import shutil

import pytest
from sqlite_utils import Database

from tests.records import run_sql
from tests.store.make_format import FOLDER, PIN, contents, row_counts
from tests.studying import answer
from tutor_app import Tutor
from tutor_app.services.classroom.view import class_view
from tutor_app.services.records.pin import TeacherPin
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
        tutor.refit()
        assert tutor.bank_models.current(1).model.fitted_answers > 0
        assert class_view(tutor, 1)
        assert answer(tutor.session("Learner 2"))[1].verdict == "right"
    assert run_sql(path, "PRAGMA foreign_key_check") == []
