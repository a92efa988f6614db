import os
import subprocess
import sys

import pytest

from tests.conftest import ROOT

TESTS = """
import pytest

def test_data(shared): ...
def test_program(): pytest.skip("needs pdftotext, from Poppler")
def test_system(): pytest.skip("this account cannot make links")
"""


@pytest.mark.parametrize(
    ("ci", "summary"), [("", "3 skipped"), ("true", "1 failed, 1 skipped, 1 error")]
)
def test_only_under_ci_does_a_missing_need_fail(tmp_path, ci, summary):
    folder = tmp_path / "clone" / "tests"
    folder.mkdir(parents=True)
    (folder / "conftest.py").write_bytes((ROOT / "tests" / "conftest.py").read_bytes())
    (folder / "test_needs.py").write_text(TESTS)
    command = [sys.executable, "-m", "pytest", "-q", str(folder)]
    done = subprocess.run(
        command, env={**os.environ, "CI": ci}, capture_output=True, text=True, check=False
    )
    assert summary in done.stdout
    assert bool(done.returncode) == bool(ci)
