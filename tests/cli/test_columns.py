import shlex

import pytest

from tutor_app import Tutor
from tutor_app.cli.main import main
from tutor_app.domain.errors import TutorError

UNSURE = "Mammal?,trout,frog,whale,2\nMetal?,wood,iron,glass,1\n"


@pytest.fixture
def bank(tmp_path):
    (tmp_path / "my quiz.csv").write_text(UNSURE)
    return tmp_path / "my quiz.csv"


def right_texts(tutor):
    problems = [stored.problem for stored in tutor.editor().problems()]
    return [choice.text for problem in problems for choice in problem.choices if choice.right]


@pytest.mark.parametrize(("way", "right"), [(0, ["whale", "iron"]), (1, ["frog", "wood"])])
def test_each_command_that_is_offered_works(bank, tmp_path, capsys, way, right):
    db = tmp_path / "a.tutor"
    assert main(["import", str(bank), "--db", str(db), "--name", "Year 7"])
    message = capsys.readouterr().err
    assert "from 0 or from 1" in message and not db.exists()
    commands = [line for line in message.splitlines() if line.startswith("  tutor-app")]
    assert main(shlex.split(commands[way].replace("\\", "/"))[1:]) == 0
    with Tutor(db) as tutor:
        assert (right_texts(tutor), tutor.banks()[0].name) == (right, "Year 7")


def test_the_api_takes_columns(bank, tmp_path):
    with Tutor(tmp_path / "a.tutor") as tutor:
        for columns in (None, {"question": 1}):  # which is not what is in doubt
            with pytest.raises(TutorError, match="'position-from-0': '5'"):
                tutor.import_bank(bank, columns=columns)
        with pytest.raises(TutorError, match=r'no column "Key"\. It has: 1 Mammal'):
            tutor.import_bank(bank, columns={"answer": "Key"})
        with pytest.raises(TutorError, match='cannot be "riddle"'):
            tutor.import_bank(bank, columns={"riddle": 1})
        tutor.import_bank(bank, columns={"answer": 2, "wrong choice": "3-4", "ignore": 5})
        assert right_texts(tutor) == ["trout", "wood"]
