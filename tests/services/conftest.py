import time

import pytest

from tests.studying import Clock, sums_bank
from tutor_app import Tutor


@pytest.fixture
def clock():
    """A test that asks for it has the file's time in its own hands."""
    return Clock()


@pytest.fixture
def empty(tmp_path, request):
    clock = request.getfixturevalue("clock") if "clock" in request.fixturenames else time.time
    with Tutor(tmp_path / "class.tutor", clock=clock) as tutor:
        yield tutor


@pytest.fixture
def tutor(empty, tmp_path):
    empty.import_bank(sums_bank(tmp_path))
    return empty
