import json
import os
import subprocess
import sys
from contextlib import contextmanager

import pytest

from tests.gui.kinds import PROBLEMS
from tests.server.classroom import Pupil, add_bank
from tutor_app import Tutor
from tutor_app.cli.main import main
from tutor_app.domain.problem import Kind


@pytest.fixture
def file(tmp_path):
    with Tutor(tmp_path / "class.tutor") as tutor:
        add_bank(tutor, [PROBLEMS[Kind.NUMBER]])
        tutor.session("Learner 1")
    return str(tutor.path)


@contextmanager
def serving(file, port):
    without_qt = "import sys; sys.modules['PySide6'] = None; import tutor_app.__main__"
    command = [
        sys.executable,
        "-c",
        without_qt,
        "serve",
        "--db",
        file,
        "--port",
        str(port),
        "--json",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            yield process, json.loads(process.stdout.readline())
        finally:
            process.kill()


def test_it_serves_this_computer_only_without_qt_and_loses_nothing_when_killed(file):
    with serving(file, 0) as (_, started):
        assert started["urls"] == [f"http://127.0.0.1:{started['port']}"]
        pupil = Pupil(started["port"])
        pupil.join(started["code"], "Learner 2")
        pupil.ask("answer", token=pupil.problem()["token"], response="2/6")
    with serving(file, started["port"]) as (process, _):
        assert pupil.ask("next")["goal"]["done"] == 1
        process.terminate()
        assert process.wait(20) == 0 or os.name == "nt"
        assert process.stdout.read() == b""


def test_personal_codes_are_listed_and_reset(file, capsys):
    def codes(*words):
        assert main(["serve", "--db", file, "--json", *words]) == 0
        return json.loads(capsys.readouterr().out)["codes"]["Learner 1"]

    assert codes("--codes") == codes("--codes") != codes("--reset", "learner 1") == codes("--codes")


@pytest.mark.parametrize(
    ("words", "cause"), [(["--class", "9Z"], "no class “9Z”"), (["--reset", "X"], "no learner “X”")]
)
def test_a_wrong_name_is_explained(file, capsys, words, cause):
    assert main(["serve", "--db", file, "--port", "0", *words]) == 1
    assert cause in capsys.readouterr().err
